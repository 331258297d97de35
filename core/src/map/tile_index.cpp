#include "map/tile_index.h"

#include "records/recording.h"

#include <graze/experimental/write_back.h>

#include <bit>
#include <numeric>
#include <string_view>
#include <unordered_map>

namespace graze {

std::string tileKeyOf(const Asset& asset)
{
    // The number of a tile that is gone may be another's by now.
    return isLinkedTile(asset) && !isGone(asset) ? asset.link->file + '\n' + asset.link->part : std::string();
}

TileIndex::TileIndex(std::span<const Shared<Asset>> assets, std::span<const Shared<Asset>> before)
    : m_places(std::bit_ceil(8 * assets.size() + 1)), m_originals(assets.size()), m_mains(assets.size())
{
    std::iota(m_originals.begin(), m_originals.end(), 0);
    std::iota(m_mains.begin(), m_mains.end(), 0);
    std::unordered_map<std::string_view, std::size_t> byName;
    std::unordered_map<std::string, std::size_t> byKey;
    std::vector<std::string> keys;
    for (std::size_t place = 0; place < assets.size(); ++place) {
        const Asset& asset = *assets[place];
        if (Slot& slot = m_places[slotOf(&asset)]; slot.asset == nullptr) {
            slot = {&asset, place};
        }
        if (asset.solidCopyOf.empty()) {
            byName[asset.name] = place;
            if (before.size() == assets.size()) {
                byName.emplace(before[place]->name, place);
            }
        }
        std::size_t& main = byKey.try_emplace(keys.emplace_back(tileKeyOf(asset)), place).first->second;
        if (asset.art->stretch == Vec2{1, 1} && assets[main]->art->stretch != Vec2{1, 1}) {
            main = place;
        }
    }
    for (std::size_t place = 0; place < assets.size(); ++place) {
        const Asset& asset = *assets[place];
        if (const auto original = byName.find(asset.solidCopyOf); original != byName.end()) {
            m_originals[place] = original->second;
        }
        // A second asset of a tile at the same stretch was added on purpose, and goes its own way.
        if (const std::size_t main = byKey.at(keys[place]);
            !keys[place].empty() && asset.art->stretch != assets[main]->art->stretch) {
            m_mains[place] = main;
        }
    }
}

} // namespace graze
