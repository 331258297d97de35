#include "map/asset_match.h"

#include "map/tile_index.h"

#include <map>
#include <string>
#include <utility>

namespace graze {
namespace {

/// Assets with equal clues are the same. One without text tells nothing.
using AssetClue = std::pair<std::string, std::vector<double>>;

/// Which part of its image it shows, how large, and about which pivot.
std::vector<double> cutOf(const Asset& asset)
{
    const FrameSource source = asset.source(0);
    const Vec2 size = asset.frameSize();
    const Vec2 pivot = asset.pivotOrCenter();
    return {1.0 * source.x, 1.0 * source.y, size.x, size.y, pivot.x, pivot.y, asset.art->stretch.x};
}

AssetClue clueByTile(const Asset& asset)
{
    return {tileKeyOf(asset), {asset.art->stretch.x, asset.art->stretch.y}};
}

AssetClue clueByName(const Asset& asset)
{
    return {asset.name, cutOf(asset)};
}

AssetClue clueByImage(const Asset& asset)
{
    return {asset.art->file, cutOf(asset)};
}

} // namespace

std::vector<std::optional<std::size_t>> matchAssets(std::span<const Shared<Asset>> old,
                                                    std::span<const Shared<Asset>> fresh)
{
    std::vector<std::optional<std::size_t>> matches(fresh.size());
    std::vector<bool> isTaken(old.size());
    for (const auto clueOf : {clueByTile, clueByName, clueByImage}) {
        std::map<AssetClue, std::size_t> places;
        for (std::size_t place = 0; place < old.size(); ++place) {
            if (AssetClue clue = clueOf(*old[place]);
                !clue.first.empty() && !isTaken[place] && old[place]->solidCopyOf.empty()) {
                places.emplace(std::move(clue), place);
            }
        }
        for (std::size_t now = 0; now < fresh.size(); ++now) {
            if (const auto found = matches[now] ? places.end() : places.find(clueOf(*fresh[now]));
                found != places.end()) {
                matches[now] = found->second;
                isTaken[found->second] = true;
                places.erase(found);
            }
        }
    }
    return matches;
}

} // namespace graze
