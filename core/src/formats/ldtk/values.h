#pragma once

#include "formats/tiled/node.h"

#include <graze/limits.h>

#include <string_view>
#include <vector>

/// Values that LDtk spells as lists of numbers. A wrong one throws `Refused`.
namespace graze::ldtk {

/// The list `key`, which is absent or has `count` numbers from `least` to `most`.
[[nodiscard]] std::vector<double> numbersOf(const tiled::Node& node, std::string_view key, std::size_t count,
                                            double least = -limits::coordinate, double most = limits::coordinate);
/// `[x, y]`, which is required.
[[nodiscard]] Vec2 pointOf(const tiled::Node& node, std::string_view key);
/// An item of the list `key`: a whole number that is not negative.
[[nodiscard]] int countOf(Json item, const tiled::Node& node, std::string_view key);
/// `[x, y, width, height]` in an image, rounded to whole pixels. None if it is absent or empty.
[[nodiscard]] std::optional<FrameSource> partOf(const tiled::Node& node, std::string_view key);

} // namespace graze::ldtk
