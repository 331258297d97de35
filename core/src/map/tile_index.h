#pragma once

#include <graze/scene.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace graze {

/// The same for all stretches of one tile of a Tiled tileset. Empty for any other asset.
[[nodiscard]] std::string tileKeyOf(const Asset& asset);

[[nodiscard]] inline bool hasNoShapes(const Asset& asset)
{
    return asset.collidersOrDefault().empty();
}

/// Which of a scene's assets are one tile. Assets are given by their place in the list.
class TileIndex {
public:
    /// `before` is the list before an edit, by which a solid copy finds a tile that was renamed.
    explicit TileIndex(std::span<const Shared<Asset>> assets, std::span<const Shared<Asset>> before = {});

    /// None for a sprite's own asset.
    [[nodiscard]] std::optional<std::size_t> placeOf(const Shared<Asset>& asset) const
    {
        const Slot& slot = m_places[slotOf(asset.get())];
        return slot.asset != nullptr ? std::optional(slot.place) : std::nullopt;
    }
    /// The tile that a solid copy stands for. Any other asset, and a copy whose tile is missing, is itself.
    [[nodiscard]] std::size_t originalOf(std::size_t place) const { return m_originals[place]; }
    /// The one that speaks for all of a tile's assets: the unstretched one, or else the first.
    [[nodiscard]] std::size_t mainOf(std::size_t place) const { return m_mains[m_originals[place]]; }

private:
    struct Slot {
        const Asset* asset = nullptr;
        std::size_t place = 0;
    };

    /// The asset's, or the free one that it would get.
    [[nodiscard]] std::size_t slotOf(const Asset* asset) const
    {
        const std::size_t mask = m_places.size() - 1;
        std::size_t slot = (std::uint64_t(std::hash<const Asset*>()(asset)) * 0x9e3779b97f4a7c15 >> 32) & mask;
        while (m_places[slot].asset != asset && m_places[slot].asset != nullptr) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /// Open addressing, since it is asked about every cell of a map.
    std::vector<Slot> m_places;
    std::vector<std::size_t> m_originals;
    std::vector<std::size_t> m_mains;
};

} // namespace graze
