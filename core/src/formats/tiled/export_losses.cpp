#include "formats/tiled/export_losses.h"

#include "formats/tiled/links.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/paths.h>

namespace graze::tiled {
namespace {

constexpr Cause cellsAsObjects{
    "export-tile-layers",
    GRAZE_TEXT(
        "Problem",
        "Tile layers are not kept: %1 cells became tile objects. To change only the tiles' shapes, save them to their tileset instead."),
    "Tile layers are not kept: %1 cell became a tile object. To change only the tiles' shapes, save them to their tileset instead."};
constexpr Cause backdropsAsObjects{"export-image-layers",
                                   GRAZE_TEXT("Problem", "%1 image layers became tile objects. The first is “%2”."),
                                   "%1 image layer, “%2”, became a tile object."};
constexpr Cause tilesRenumbered{
    "export-tile-ids",
    GRAZE_TEXT(
        "Problem",
        "%1 tiles get other IDs, so maps that use their old tilesets cannot use the new one. The first is “%2”."),
    "%1 tile, “%2”, gets another ID, so maps that use its old tileset cannot use the new one."};
constexpr Cause tilesetsRemade{
    "export-tilesets",
    GRAZE_TEXT(
        "Problem",
        "%1 tilesets are made anew from the scene's tiles, without terrain sets, probabilities, offsets or the types of properties. The first is “%2”."),
    "%1 tileset, “%2”, is made anew from the scene's tiles, without terrain sets, probabilities, offsets or the types of properties."};
constexpr Cause pointsDropped{"export-tiled-points",
                              GRAZE_TEXT("Problem", "%1 named points are left out. The first is in “%2”."),
                              "%1 named point, in “%2”, is left out."};

/// As the import names a cell: `Walls 12,7`.
bool isCellName(std::string_view name)
{
    const std::string_view place = name.substr(name.rfind(' ') + 1);
    return place.find(',') != std::string_view::npos &&
           place.find_first_not_of("-0123456789,") == std::string_view::npos;
}

} // namespace

ExportLosses::ExportLosses(const AssetList& list)
{
    std::set<std::pair<std::string, std::optional<std::string>>> tilesets;
    for (const NamedAsset& named : list.assets) {
        m_summary.count(capsulesApproximated, std::ranges::count_if(*named.asset->colliders, [](const Collider& each) {
                            const auto* capsule = std::get_if<Capsule>(&each.geometry);
                            return capsule != nullptr && capsule->from != capsule->to;
                        }));
        countPoints(named, m_summary);
        const Source& link = *named.asset->link;
        if (const auto part = TilePart::of(link); part && tilesets.emplace(link.file, part->embeddedAs).second) {
            m_summary.count(tilesetsRemade, 1, part->embeddedAs.value_or(fileNameOf(link.file)));
        }
        m_summary.count(backdropsAsObjects, link.part == imageLayerPart && named.used ? 1 : 0, named.name);
    }
}

void ExportLosses::addSprites(const Scene& scene)
{
    m_summary.count(cellsAsObjects, std::ranges::count_if(scene.sprites, [](const Sprite& sprite) {
                        return isCellName(sprite.name) && isTile(*sprite.asset->link);
                    }));
}

void ExportLosses::addTiles(const NamedAsset& named, const std::vector<int>& idOfFrame)
{
    const Source& link = *named.asset->link;
    const std::optional<TilePart> part = TilePart::of(link);
    if (part && (idOfFrame != tilesShown(*named.asset) || idOfFrame.front() != part->id) &&
        m_renumbered.emplace(link.file, link.part).second) {
        m_summary.count(tilesRenumbered, 1, named.name);
    }
}

void countPoints(const NamedAsset& named, Summary& summary)
{
    summary.count(pointsDropped, named.asset->points->size(), named.name);
}

} // namespace graze::tiled
