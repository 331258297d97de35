#include "formats/common/outlines.h"
#include "formats/common/spelling.h"
#include "formats/godot/bodies.h"
#include "formats/godot/shapes.h"
#include "formats/godot/tile_sources.h"
#include "formats/godot/values.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/timing.h>
#include <graze/experimental/user_data.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

constexpr Cause noTilesAtAll{
    "godot-no-tiles",
    GRAZE_TEXT("Problem", "The scene has no pictures to make tiles of. Open a tileset, or add a sheet with a grid.")};
constexpr Cause linesThickened{
    "godot-tile-lines",
    GRAZE_TEXT("Problem",
               "%1 polylines become strips 1 px thick, because Godot's tiles have no lines. The first is in “%2”."),
    "%1 polyline, in “%2”, becomes a strip 1 px thick, because Godot's tiles have no lines."};
constexpr Cause tileShapesStilled{
    "godot-tile-animations",
    GRAZE_TEXT("Problem", "%1 animated tiles keep the colliders of their first frame throughout. The first is “%2”."),
    "%1 animated tile, “%2”, keeps the colliders of its first frame throughout."};
constexpr Cause tileAreasSolid{
    "godot-tile-areas",
    GRAZE_TEXT("Problem",
               "Godot's tiles cannot be areas, so the layer “%1” will stop every body whose mask includes it.")};

/// How far a polygon may lie inside a round collider, in pixels.
constexpr double tileTolerance = 0.1;

/// A strip for each segment, below it, so that what walks on the line stands at the same height.
std::vector<std::vector<Vec2>> stripsAlong(const std::vector<Vec2>& line)
{
    std::vector<std::vector<Vec2>> strips;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto [from, to] =
            line[i - 1].x <= line[i].x ? std::pair(line[i - 1], line[i]) : std::pair(line[i], line[i - 1]);
        if (from != to) {
            const Vec2 down = perpendicular(unitOr(to - from, {}));
            strips.push_back({from, to, to + down, from + down});
        }
    }
    return strips;
}

/// Godot's number for the type of a value that it spells so.
int variantTypeOf(const std::string& value)
{
    switch (value.front()) {
    case 'n': return 0;
    case 't':
    case 'f': return 1;
    case '"': return 4;
    case '{': return 27;
    case '[': return 28;
    default: return value.find_first_of(".e") == std::string::npos ? 2 : 3;
    }
}

std::string wholeVector(int x, int y)
{
    return "Vector2i(" + std::to_string(x) + ", " + std::to_string(y) + ")";
}

class TilesetWriter {
public:
    TilesetWriter(const ExportRequest& request, GodotTarget& target, std::map<int, TileSource> sources)
        : m_request(request), m_target(target), m_sources(std::move(sources)), m_file(GodotSpelling(4))
    {
        std::map<std::pair<int, int>, std::size_t> countOfSize;
        std::set<const Asset*> seen;
        for (const auto& [id, source] : m_sources) {
            countOfSize[{source.width, source.height}] += source.cells.size();
            for (const auto& [cell, tiles] : source.cells) {
                for (const GodotTile& tile : tiles) {
                    if (seen.insert(tile.named->asset).second) {
                        gatherLayers(*tile.named);
                    }
                }
            }
        }
        const auto byCount = [](const auto& entry) { return entry.second; };
        std::tie(m_cellWidth, m_cellHeight) = std::ranges::max_element(countOfSize, {}, byCount)->first;
        if (const Vec2 cell = request.whole.settings.map->cellSize; cell.x >= 1 && cell.y >= 1) {
            m_cellWidth = static_cast<int>(cell.x);
            m_cellHeight = static_cast<int>(cell.y);
        }
    }

    std::string text()
    {
        GodotProperties properties = gridProperties();
        int index = 0;
        std::set<std::string> areas;
        for (const auto& [key, layer] : m_physics) {
            const std::string prefix = "physics_layer_" + std::to_string(index++) + "/";
            append(properties, {{prefix + "collision_layer", std::to_string(layer->bit())},
                                {prefix + "collision_mask", std::to_string(layer->mask)},
                                {prefix + "physics_material", key.second.reference(m_file)}});
            if (layer->body == LayerSettings::Body::Area && areas.insert(layer->name).second) {
                m_target.summary().add({tileAreasSolid, {layer->name}, {}});
            }
        }
        index = 0;
        for (const auto& [name, type] : m_dataTypes) {
            const std::string prefix = "custom_data_layer_" + std::to_string(index++) + "/";
            append(properties, {{prefix + "name", godotString(name)}, {prefix + "type", std::to_string(type)}});
        }
        for (const auto& [id, source] : m_sources) {
            properties.emplace_back("sources/" + std::to_string(id), sourceReference(source));
        }
        return m_file.resourceText({"TileSet", properties});
    }

private:
    /// A tile set's physics layer has one surface, so ice and rock on one collision layer are two of them.
    using PhysicsKey = std::pair<int, GodotSurface>;

    [[nodiscard]] PhysicsKey keyOf(const Collider& collider) const
    {
        return {m_target.layers()[collider.layer].number, GodotSurface::of(collider)};
    }

    void gatherLayers(const NamedAsset& named)
    {
        for (const Collider& collider : named.asset->collidersOrDefault()) {
            m_physics[keyOf(collider)] = &m_target.layers()[collider.layer];
            const auto* polygon = std::get_if<Polygon>(&collider.geometry);
            m_target.summary().count(linesThickened, polygon != nullptr && polygon->open ? 1 : 0, named.name);
        }
        for (const Extra& entry : userData(named.asset->kept)) {
            const int type = variantTypeOf(godotValue(entry.json));
            int& common = m_dataTypes.try_emplace(entry.key, type).first->second;
            common = common == type ? type : 0;
        }
        m_dataTypes.erase("");
    }

    [[nodiscard]] GodotProperties gridProperties() const
    {
        using enum TileMap::Orientation;
        const TileMap& map = *m_request.whole.settings.map;
        const bool hasFlatTop = std::ranges::count(map.cellOutline, 0, &Vec2::y) > 1;
        return {{"tile_shape", map.orientation == Orthogonal  ? ""
                               : map.orientation == Hexagonal ? "3"
                                                              : "1"},
                {"tile_layout", map.orientation == Isometric ? "5" : ""},
                {"tile_offset_axis", map.orientation == Hexagonal && hasFlatTop ? "1" : ""},
                {"tile_size", wholeVector(m_cellWidth, m_cellHeight)}};
    }

    std::string sourceReference(const TileSource& source)
    {
        GodotProperties properties{
            {"texture", m_file.external("Texture2D", m_request.pathTo(source.picture))},
            {"margins", source.margin == 0 ? "" : wholeVector(source.margin, source.margin)},
            {"separation", source.spacing == 0 ? "" : wholeVector(source.spacing, source.spacing)},
            {"texture_region_size", wholeVector(source.width, source.height)}};
        for (const auto& [cell, tiles] : source.cells) {
            m_request.stopIfCancelled();
            const std::string at = std::to_string(cell.second) + ":" + std::to_string(cell.first) + "/";
            if (source.animationColumns > 0) {
                addAnimation(properties, at, source, *tiles.front().named);
            }
            std::vector<GodotProperties> written;
            for (const GodotTile& tile : tiles) {
                GodotProperties own = tileProperties(source, tile);
                if (std::ranges::find(written, own) == written.end()) {
                    const std::string number = std::to_string(written.size());
                    const std::string prefix = at + number + "/";
                    properties.emplace_back(at + number, number);
                    for (const auto& [key, value] : written.emplace_back(std::move(own))) {
                        properties.emplace_back(prefix + key, value);
                    }
                }
            }
        }
        return m_file.resource({"TileSetAtlasSource", properties});
    }

    void addAnimation(GodotProperties& properties, const std::string& at, const TileSource& source,
                      const NamedAsset& named)
    {
        const Asset& asset = *named.asset;
        properties.emplace_back(at + "animation_columns", std::to_string(source.animationColumns));
        for (int frame = 0; frame < asset.frames; ++frame) {
            properties.emplace_back(at + "animation_frame_" + std::to_string(frame) + "/duration",
                                    godotFloat(durationOf(*asset.art, frame) / 1000));
        }
        bool changes = false;
        const GodotProperties first = tileProperties(source, {&named, 0});
        for (int frame = 1; frame < asset.frames && !changes; ++frame) {
            changes = tileProperties(source, {&named, frame}) != first;
        }
        m_target.summary().count(tileShapesStilled, changes ? 1 : 0, named.name);
    }

    /// Godot centers a picture on its cell, and a map stands it in the cell's bottom-left corner.
    [[nodiscard]] GodotProperties tileProperties(const TileSource& source, const GodotTile& tile) const
    {
        const Asset& asset = *tile.named->asset;
        const int left = (m_cellWidth - source.width) / 2 - static_cast<int>(asset.tileOffset.x);
        const int up = (source.height - m_cellHeight) / 2 - static_cast<int>(asset.tileOffset.y);
        GodotProperties properties{{"texture_origin", left == 0 && up == 0 ? "" : wholeVector(left, up)}};
        const Vec2 center{source.width / 2.0 + left, source.height / 2.0 + up};
        std::map<std::string, int> countOfLayer;
        for (const Collider& collider : asset.collidersOrDefault()) {
            if (!collider.existsOn(tile.frame)) {
                continue;
            }
            const std::string layer = std::to_string(std::distance(m_physics.begin(), m_physics.find(keyOf(collider))));
            for (const std::vector<Vec2>& points : polygonsOf(asset, collider, center)) {
                const std::string prefix =
                    "physics_layer_" + layer + "/polygon_" + std::to_string(countOfLayer[layer]++) + "/";
                append(properties, {{prefix + "points", m_file.points(points)},
                                    {prefix + "one_way", collider.oneWay ? "true" : ""}});
            }
        }
        for (const Extra& entry : userData(asset.kept)) {
            if (const auto layer = m_dataTypes.find(entry.key); layer != m_dataTypes.end()) {
                properties.emplace_back("custom_data_" + std::to_string(std::distance(m_dataTypes.begin(), layer)),
                                        godotValue(entry.json));
            }
        }
        return properties;
    }

    /// In the tile's own pixels, from `center`.
    [[nodiscard]] std::vector<std::vector<Vec2>> polygonsOf(const Asset& asset, const Collider& collider,
                                                            Vec2 center) const
    {
        const Vec2 shrink = asset.hasImage() ? Vec2{1 / asset.art->stretch.x, 1 / asset.art->stretch.y} : Vec2{1, 1};
        const auto inTile = [&](std::vector<Vec2> points) {
            std::ranges::transform(points, points.begin(), [&](Vec2 at) { return stretched(at, shrink) - center; });
            return points;
        };
        const Shape shape = collider.shape(asset.frameSize());
        const auto* polygon = std::get_if<Polygon>(&shape);
        if (polygon != nullptr && polygon->open) {
            return stripsAlong(inTile(polygon->points));
        }
        std::vector<std::vector<Vec2>> polygons;
        const Polygon outline{outlineOf(Polygon{inTile(flattened(shape, tileTolerance))})};
        for (const Shape& part : exportedPieces(outline, m_request.options)) {
            for (Shape& piece : godotPieces(part)) {
                polygons.push_back(std::move(std::get<Polygon>(piece).points));
            }
        }
        return polygons;
    }

    const ExportRequest& m_request;
    GodotTarget& m_target;
    std::map<int, TileSource> m_sources;
    GodotFile m_file;
    int m_cellWidth = 0;
    int m_cellHeight = 0;
    std::map<PhysicsKey, const EngineLayer*> m_physics;
    std::map<std::string, int> m_dataTypes; ///< By the name of the tiles' own data. 0 stands for any.
};

} // namespace

Result<Export> exportGodotTileset(const ExportRequest& request)
{
    Result<GodotTarget> target = GodotTarget::of(request);
    if (!target) {
        return tl::unexpected(target.error());
    }
    const AssetList list = listAssets(request.scene);
    std::map<int, TileSource> sources = tileSources(list, *target);
    if (sources.empty()) {
        return requireImages(request.scene, ImageNeed::Pixels).and_then([]() -> Result<Export> {
            return refusal(noTilesAtAll);
        });
    }
    return target->finish(TilesetWriter(request, *target, std::move(sources)).text());
}

} // namespace graze
