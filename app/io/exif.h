#pragma once

#include "io/image_layout.h"

#include <graze/image.h>

#include <string_view>

namespace graze::app {

/// How the file's EXIF data says that its picture is stored: from 1, upright, to 8. JPEG, PNG and WebP can say so.
[[nodiscard]] int exifOrientation(ImageKind kind, std::string_view bytes);

/// The picture as viewers show it.
[[nodiscard]] Image turnedUpright(const Image& stored, int orientation);

} // namespace graze::app
