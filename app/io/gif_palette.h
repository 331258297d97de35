#pragma once

#include <QRgb>

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace graze::app {

/// How many pixels have each color.
using ColorCounts = std::unordered_map<QRgb, std::uint32_t>;

struct GifPalette {
    std::vector<QRgb> colors;
    std::unordered_map<QRgb, std::uint8_t> indexOf; ///< For each color that was counted.
};

/// At most `most` colors, which is at most 256. If there are no more than that, all are exact. Otherwise those of
/// large flat areas still are, so that a background neither flickers nor shows where a sprite has passed.
[[nodiscard]] GifPalette paletteFor(const ColorCounts& counts, std::size_t most);

} // namespace graze::app
