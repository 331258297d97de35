#pragma once

#include "formats/tiled/model.h"

#include <algorithm>

/// What an export needs of Tiled's formats: embedded tilesets, and layers of rectangles, ellipses, polygons and tiles.
namespace graze::tiled {

inline constexpr const char* writtenVersion = "1.8";

[[nodiscard]] std::string mapXml(const Map& map);
[[nodiscard]] std::string mapJson(const Map& map);
[[nodiscard]] std::string tilesetXml(const Tileset& tileset);
[[nodiscard]] std::string tilesetJson(const Tileset& tileset);

/// Gives the global id of a tile in one of the map's tilesets.
class GidTable {
public:
    GidTable() = default;
    explicit GidTable(const Tilesets& tilesets)
    {
        for (const auto& [first, tileset] : tilesets) {
            m_first[tileset.get()] = first;
        }
    }

    [[nodiscard]] std::string text(const TileRef& tile) const
    {
        return std::to_string((m_first.at(tile.tileset.get()) + tile.id) | tile.flags);
    }

private:
    std::map<const Tileset*, std::uint32_t> m_first;
};

/// The objects are numbered from 1, in order.
[[nodiscard]] inline int nextObjectId(const Map& map)
{
    return map.layers.empty() || map.layers.back().objects.empty() ? 1 : map.layers.back().objects.back().id + 1;
}

} // namespace graze::tiled
