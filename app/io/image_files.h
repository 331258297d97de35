#pragma once

#include <graze/asset.h>
#include <graze/disk.h>

#include <QImage>
#include <QStringList>

namespace graze::app {

/// The program's `ImageLoader`: PNG, TGA, BMP, GIF, JPEG and WebP, told by content. Safe on any thread.
[[nodiscard]] Result<Image> decodeImage(const std::string& path);

/// The program's `FramesLoader`, for the same kinds of file. Safe on any thread.
[[nodiscard]] Result<ImageFrames> decodeFrames(const std::string& path);

/// The real disk, with those two decoders.
[[nodiscard]] const Files& programFiles();

/// Art for a newly added image: upright, and of an animation or an Aseprite file only the first frame.
[[nodiscard]] Result<Art> stillArtOf(const std::string& path);

[[nodiscard]] bool isAnimatedImage(const std::string& path);

/// Whether the file starts like an image that `decodeImage` reads.
[[nodiscard]] bool looksLikeImage(const QString& path);

/// A copy, as `Format_ARGB32`.
[[nodiscard]] QImage toQImage(const Image& image);

} // namespace graze::app
