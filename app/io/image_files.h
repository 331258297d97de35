#pragma once

#include <graze/image.h>

#include <QImage>
#include <QStringList>

namespace graze::app {

/// The program's `ImageLoader`: PNG, TGA, BMP, GIF, JPEG and WebP, told by content. Safe on any thread.
[[nodiscard]] Result<Image> decodeImage(const std::string& path);

/// Whether the file starts like an image that `decodeImage` reads.
[[nodiscard]] bool looksLikeImage(const QString& path);

/// A copy, as `Format_ARGB32`.
[[nodiscard]] QImage toQImage(const Image& image);

} // namespace graze::app
