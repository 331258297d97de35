#pragma once

#include "formats/aseprite/bytes.h"

#include <cstdint>
#include <map>
#include <string>

namespace graze::aseprite {

/// What the artist attached to a sprite, layer, cel, tag or slice.
struct UserData {
    std::string text;
    std::uint32_t color = 0; ///< 0xAARRGGBB. A transparent one is none.
    std::string properties;  ///< A JSON object, or empty.
};

/// The names of the extensions that keep properties of their own, by their numbers in the file.
using Extensions = std::map<std::uint32_t, std::string>;

[[nodiscard]] UserData readUserData(Bytes& bytes, const Extensions& extensions);

} // namespace graze::aseprite
