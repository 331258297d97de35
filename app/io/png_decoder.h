#pragma once

#include <graze/image.h>

#include <optional>
#include <string_view>

namespace graze::app {

/// None if the file is damaged. Qt's reader would also let libpng print why, in English. Check the size first.
[[nodiscard]] std::optional<Image> decodePng(std::string_view bytes);

} // namespace graze::app
