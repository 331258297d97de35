#include "formats/godot/tile_sources.h"

#include "formats/common/frame_grid.h"
#include "formats/tiled/links.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace graze {
namespace {

constexpr Cause noTilesMade{
    "godot-not-tiles",
    GRAZE_TEXT("Problem", "%1 assets are left out of the tile set, because they have no picture. The first is “%2”."),
    "%1 asset, “%2”, is left out of the tile set, because it has no picture."};

/// A larger plain shape is no tile.
constexpr double largestPlainTile = 512;

/// A named plain shape, such as a kind of wall, is drawn as its colliders.
bool canBeTile(const Asset& asset)
{
    const Vec2 size = asset.frameSize();
    return asset.hasImage() ? asset.art->image != nullptr
                            : !asset.name.empty() && std::max(size.x, size.y) <= largestPlainTile;
}

TileSource sourceSizedFor(const Asset& asset)
{
    const Vec2 size = asset.hasImage() ? asset.unstretchedSize() : asset.frameSize();
    return {.width = static_cast<int>(std::ceil(size.x)), .height = static_cast<int>(std::ceil(size.y))};
}

/// The row and column, if the frame is a whole cell of the grid that the asset's margin and spacing give.
std::optional<std::pair<int, int>> cellInSheet(const Asset& asset, int frame)
{
    const Art& art = *asset.art;
    const TileSource grid = sourceSizedFor(asset);
    const FrameSource source = asset.source(frame);
    const int column = std::max(0, source.x - art.margin) / (grid.width + art.spacing);
    const int row = std::max(0, source.y - art.margin) / (grid.height + art.spacing);
    const FrameSource cell{art.margin + column * (grid.width + art.spacing),
                           art.margin + row * (grid.height + art.spacing),
                           grid.width,
                           grid.height,
                           0,
                           0,
                           false,
                           source.kept};
    const bool fits = art.image && cell.x + cell.width <= art.image->width && cell.y + cell.height <= art.image->height;
    return fits && source == cell ? std::optional(std::pair(row, column)) : std::nullopt;
}

Image framesOnGrid(const Asset& asset, const TileSource& source)
{
    FrameGrid grid(source.width, source.height, asset.frames, source.animationColumns);
    for (int frame = 0; frame < asset.frames; ++frame) {
        grid.place(frame, frameImage(asset, frame));
    }
    return grid.take();
}

class SourceGatherer {
public:
    explicit SourceGatherer(GodotTarget& target) : m_target(target) {}

    void add(const NamedAsset& named)
    {
        const Asset& asset = *named.asset;
        const std::optional<tiled::TilePart> part = tiled::TilePart::of(*asset.link);
        if (!canBeTile(asset)) {
            // Nobody takes a map's nameless objects for tiles.
            m_target.summary().count(noTilesMade, asset.hasImage() || !asset.name.empty() ? 1 : 0, named.name);
        } else if (!part) {
            for (int frame = 0; frame < asset.frames; ++frame) {
                addStill({&named, frame}, 0);
            }
        } else if (m_tilesSeen.emplace(asset.link->file, asset.link->part, asset.solidCopyOf.empty()).second) {
            // A map has an asset for each size that a tile is stretched to, and the first will do.
            addTiledTile(named, part->id);
        }
    }

    std::map<int, TileSource> take() { return std::move(m_sources); }

private:
    void addTiledTile(const NamedAsset& named, int id)
    {
        const Asset& asset = *named.asset;
        if (asset.frames == 1) {
            addStill({&named, 0}, asset.art->atlas.empty() ? id + 1 : 0);
            return;
        }
        const std::vector<int> shown = tiled::tilesShown(asset);
        if (const auto own = std::ranges::find(shown, id); own != shown.end()) {
            addStill({&named, static_cast<int>(own - shown.begin())}, 0);
        }
        // In Godot the frames of an animation are neighbors, and are no tiles themselves.
        TileSource source = sourceSizedFor(asset);
        source.animationColumns = static_cast<int>(std::ceil(std::sqrt(asset.frames)));
        source.picture = m_target.sideFiles().add(named.name, ".png", framesOnGrid(asset, source));
        sourceLike(std::move(source), id + 1).cells[{0, 0}].push_back({&named, 0});
    }

    void addStill(GodotTile tile, int wantedId)
    {
        const Asset& asset = *tile.named->asset;
        TileSource source = sourceSizedFor(asset);
        const std::optional<std::pair<int, int>> cell = cellInSheet(asset, tile.frame);
        if (cell) {
            std::string& sheet = m_sheetOf[&asset];
            source.picture = sheet.empty() ? sheet = m_target.sheetOf(asset) : sheet;
            source.margin = asset.art->margin;
            source.spacing = asset.art->spacing;
        } else if (asset.hasImage()) {
            source.picture = m_target.sideFiles().frame(asset, tile.frame);
        } else {
            const Vec2 size{1.0 * source.width, 1.0 * source.height};
            source.picture = m_target.sideFiles().silhouette(asset, tile.frame, tile.named->name, size);
        }
        sourceLike(std::move(source), wantedId).cells[cell.value_or(std::pair(0, 0))].push_back(tile);
    }

    TileSource& sourceLike(TileSource source, int wantedId)
    {
        const auto [entry, isNew] =
            m_idOfGrid.try_emplace({source.picture, source.width, source.height, source.margin, source.spacing});
        if (isNew) {
            for (entry->second = wantedId; m_sources.contains(entry->second);) {
                ++entry->second;
            }
            m_sources[entry->second] = std::move(source);
        }
        return m_sources[entry->second];
    }

    GodotTarget& m_target;
    std::map<int, TileSource> m_sources;
    std::map<std::tuple<std::string, int, int, int, int>, int> m_idOfGrid;
    std::map<const Asset*, std::string> m_sheetOf;
    std::set<std::tuple<std::string, std::string, bool>> m_tilesSeen;
};

} // namespace

std::map<int, TileSource> tileSources(const AssetList& list, GodotTarget& target)
{
    SourceGatherer gatherer(target);
    for (const NamedAsset& named : list.assets) {
        gatherer.add(named);
    }
    return gatherer.take();
}

} // namespace graze
