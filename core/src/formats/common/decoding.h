#pragma once

#include <graze/disk.h>

#include <string>

/// Asks the caller's decoders, and takes only answers that make sense.
namespace graze {

/// As it is stored.
[[nodiscard]] Result<Image> decodedImage(const std::string& path, const Files& files);

/// At least one picture, all of one size. Without `Files::frames`, it is the one that `Files::image` gives.
[[nodiscard]] Result<ImageFrames> decodedFrames(const std::string& path, const Files& files);

} // namespace graze
