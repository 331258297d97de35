#include "formats/tiled/scene_builder.h"

#include "formats/common/frame_runs.h"
#include "formats/common/json_tree.h"
#include "formats/common/outlines.h"
#include "formats/tiled/grid.h"
#include "formats/tiled/properties.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/timing.h>
#include <graze/scene.h>

namespace graze::tiled {
namespace {

constexpr Cause tileMissing{
    "tiled-missing-tiles",
    GRAZE_TEXT("Problem", "%1 tiles are skipped, because no tileset has a picture for them. The first is “%2”."),
    "%1 tile, “%2”, is skipped, because no tileset has a picture for it."};
constexpr Cause tileWithoutShape{
    "tiled-no-colliders",
    GRAZE_TEXT(
        "Problem",
        "%1 tiles have no collision shape, so the shape method passes over them. The pixel method tests their art."),
    "%1 tile has no collision shape, so the shape method passes over it. The pixel method tests its art."};
constexpr Cause repeatBounded{"tiled-repeating-images",
                              GRAZE_TEXT("Problem", "%1 repeating image layers now end at the map's edge."),
                              "%1 repeating image layer now ends at the map's edge."};

/// Shapes are seen through, as in Tiled, and are gray unless their layer has a color.
constexpr Color usualShapeColor{0xA0, 0xA0, 0xA4};
constexpr std::uint8_t shapeAlpha = 0x80;

void animate(Sprite& sprite)
{
    if (const Art& art = *sprite.asset->art; !art.animations.empty()) {
        sprite.animation = animationOf(art.animations.front(), art);
    }
}

/// The box that a tile fills.
struct TileBox {
    Vec2 anchor;
    Vec2 alignment; ///< Of the anchor, as a fraction of the size.
    Vec2 size;      ///< A side of 0 is the tile's own.
    double rotation = 0;
};

class MapBuilder {
public:
    MapBuilder(const Map& map, AssetMaker& assets, Progress& progress)
        : m_map(map), m_grid(map), m_assets(assets), m_progress(progress)
    {
    }

    Scene build()
    {
        readSettings();
        std::size_t count = 0;
        for (const Layer& layer : m_map.layers) {
            count += layer.cells.size() + layer.objects.size();
            nameObjects(layer);
        }
        m_scene.sprites.reserve(count);
        UniqueNames layerNames;
        for (const Layer& layer : m_map.layers) {
            const std::string name = layerNames.take(layer.name.empty() ? "layer" : layer.name);
            addCells(layer, name);
            for (const Object& object : layer.objects) {
                addObject(layer, object);
            }
            if (!layer.picture.source.empty()) {
                addBackdrop(layer, name);
            }
        }
        m_scene.assets = m_assets.takeNamed();
        if (m_scene.settings.map && !m_stayHidden.empty()) {
            TileMap map = *m_scene.settings.map;
            map.stayHidden = std::move(m_stayHidden);
            m_scene.settings.map = std::move(map);
        }
        return std::move(m_scene);
    }

private:
    void readSettings()
    {
        SceneSettings& settings = m_scene.settings;
        if (const Box box = m_grid.bounds(); box.width() > 0 && box.height() > 0) {
            settings.world = {.width = box.width(), .height = box.height(), .origin = {box.left, box.top}};
        }
        if (!m_map.file.empty()) {
            settings.map = TileMap{.file = m_map.file,
                                   .orientation = m_map.orientation,
                                   .cellSize = m_grid.cellSize(),
                                   .cellOutline = m_grid.cellOutline(),
                                   .layers = m_map.tree};
        }
        if (const Result<void> valid = validate(settings); !valid) {
            throw Refused(valid.error());
        }
        Properties properties = withClass(m_map.properties, m_map.type);
        Properties others = properties;
        if (const Result<JsonDocument> ignored = JsonDocument::parse(takeText(others, ignoreProperty))) {
            for (const Json pair : ignored->root()) {
                if (pair.size() == 2) {
                    settings.ignore.emplace_back((*pair.begin()).text(), (*++pair.begin()).text());
                }
            }
        }
        settings.kept = asKept(settings.ignore.empty() ? properties : others);
    }

    /// The first object of each name keeps it, whatever names are made up later.
    void nameObjects(const Layer& layer)
    {
        for (const Object& object : layer.objects) {
            if (!object.name.empty() && m_firstOfName.try_emplace(object.name, &object).second) {
                m_names.reserve(object.name);
            }
        }
    }

    /// The number is the object's id, by which it can be found in Tiled.
    std::string nameOf(const Object& object, const std::string& fallback)
    {
        if (!object.name.empty() && m_firstOfName.at(object.name) == &object) {
            return object.name;
        }
        const std::string& stem = !object.name.empty() ? object.name : !object.type.empty() ? object.type : fallback;
        return m_names.take((stem.empty() ? "object" : stem) + (object.id > 0 ? " #" + std::to_string(object.id) : ""));
    }

    static Sprite spriteOn(const Layer& layer, const Kept& kept)
    {
        const LayerStyle& style = layer.style;
        return {.opacity = style.opacity,
                .color = style.tint,
                .visible = style.visible,
                .locked = style.locked,
                .kept = kept,
                .mapLayer = layer.inTree};
    }

    void add(Sprite sprite, int line)
    {
        m_progress.addBytes(sprite.name.size());
        if (Result<void> valid = validate(sprite); !valid) {
            valid.error().place.line = line;
            throw Refused(valid.error());
        }
        m_scene.sprites.push_back(std::move(sprite));
    }

    [[nodiscard]] const AssetMaker::TileAsset* assetOf(const TileRef& tile)
    {
        const AssetMaker::TileAsset* made = tile.tileset ? &m_assets.tile(*tile.tileset, tile.id) : nullptr;
        return made != nullptr && made->asset ? made : nullptr;
    }

    /// An even stretch is the sprite's scale. Any other needs an asset of its own.
    void stretchTile(Sprite& sprite, const TileRef& tile, const AssetMaker::TileAsset& plain, Vec2 stretch)
    {
        const bool even = std::abs(stretch.x - stretch.y) <= 1e-9 * stretch.x;
        if (even && (stretch.x <= 1 || !plain.hasCurves)) {
            sprite.asset = plain.asset;
            sprite.scale = stretch.x;
        } else {
            sprite.asset = m_assets.tile(*tile.tileset, tile.id, even ? Vec2{stretch.x, stretch.x} : stretch).asset;
        }
    }

    void addTile(Sprite sprite, const TileRef& tile, const TileBox& box, int line)
    {
        const AssetMaker::TileAsset* plain = assetOf(tile);
        if (plain == nullptr) {
            m_progress.note(tileMissing, sprite.name);
            return;
        }
        const Vec2 size{box.size.x == 0 ? plain->size.x : box.size.x, box.size.y == 0 ? plain->size.y : box.size.y};
        Vec2 stretch{std::abs(size.x) / plain->size.x, std::abs(size.y) / plain->size.y};
        if (tile.tileset->keepsAspect) {
            stretch.x = stretch.y = std::min(stretch.x, stretch.y);
        }
        stretchTile(sprite, tile, *plain, stretch);

        // Flips mirror the picture within its box, and leave the tileset's offset alone.
        Vec2 center = stretched(size, Vec2{0.5, 0.5} - box.alignment) + stretched(tile.tileset->offset, stretch);
        sprite.flipX = ((tile.flags & flippedX) != 0) != (size.x < 0);
        sprite.flipY = ((tile.flags & flippedY) != 0) != (size.y < 0);
        sprite.rotation = box.rotation;
        if (m_map.orientation == TileMap::Orientation::Hexagonal) {
            sprite.rotation +=
                ((tile.flags & flippedDiagonally) != 0 ? 60 : 0) + ((tile.flags & turnedByThird) != 0 ? 120 : 0);
        } else if ((tile.flags & flippedDiagonally) != 0) {
            sprite.flipX = std::exchange(sprite.flipY, !sprite.flipX);
            sprite.rotation += 90;
            center = center + Vec2{1, 1} * ((size.y - size.x) / 2); // It keeps its bottom-left corner.
        }
        const Vec2 half =
            tile.tileset->keepsAspect ? plain->size * stretch.x / 2 : Vec2{std::abs(size.x), std::abs(size.y)} / 2;
        sprite.position = box.anchor + (rotated(center, box.rotation) - half);
        animate(sprite);
        if (sprite.asset->colliders->empty()) {
            m_progress.note(tileWithoutShape);
        }
        add(std::move(sprite), line);
    }

    /// Named by layer, column and row, as Tiled's status bar shows them.
    void addCells(const Layer& layer, const std::string& name)
    {
        const Kept kept = asKept(layer.style.properties);
        const Vec2 cellSize{1.0 * m_map.tileWidth, 1.0 * m_map.tileHeight};
        for (const Cell cell : layer.cells) {
            Sprite sprite = spriteOn(layer, kept);
            sprite.name = m_names.take(name + " " + std::to_string(cell.x) + "," + std::to_string(cell.y));
            const TileRef tile = tileOf(m_map.tilesets, cell.gid);
            const Vec2 bottomLeft = layer.style.offset + m_grid.bottomLeft(cell);
            const bool fills = tile.tileset && tile.tileset->fillsCell;
            addTile(std::move(sprite), tile, {bottomLeft, {0, 1}, fills ? cellSize : Vec2{}}, layer.line);
        }
    }

    Kept keptOf(const Layer& layer, const Object& object, const std::string& type)
    {
        Properties properties = merged(withClass(object.properties, type), layer.style.properties);
        if (object.id > 0 && std::ranges::binary_search(m_map.linkedIds, object.id)) {
            properties.try_emplace("tiled_id", std::to_string(object.id));
        }
        m_progress.addBytes(bytesOf(properties));
        return asKept(properties);
    }

    void addObject(const Layer& layer, const Object& object)
    {
        const AssetMaker::TileAsset* tile = assetOf(object.tile);
        const std::string& type = object.type.empty() && tile != nullptr ? tile->type : object.type;
        Sprite sprite = spriteOn(layer, keptOf(layer, object, type));
        sprite.name = nameOf(object, !type.empty() ? type : tile != nullptr ? tile->asset->name : layer.name);
        if (!sprite.visible && !object.visible) {
            m_stayHidden.push_back(sprite.name);
        }
        sprite.visible = sprite.visible && object.visible;
        sprite.opacity *= object.opacity;
        const std::optional<Projection> projection = m_grid.projection();
        const Vec2 anchor = layer.style.offset + (projection ? projection->placed(object.position) : object.position);
        if (object.kind == Object::Kind::Tile) {
            const Vec2 usual{projection ? 0.5 : 0, 1};
            const Vec2 alignment = object.tile.tileset ? object.tile.tileset->alignment.value_or(usual) : usual;
            addTile(std::move(sprite), object.tile, {anchor, alignment, object.size, object.rotation}, object.line);
            return;
        }
        Object inheriting = object;
        inheriting.properties = merged(object.properties, layer.style.properties);
        const AssetMaker::ShapeAsset& shape = m_assets.shape(inheriting, sprite.name, projection);
        if (shape.asset) {
            const Vec2 half = shape.asset->frameSize() / 2;
            sprite.asset = shape.asset;
            sprite.position = anchor + (rotated(shape.corner + half, object.rotation) - half);
            sprite.rotation = object.rotation;
            sprite.color = layer.color.value_or(usualShapeColor);
            sprite.color.alpha = shapeAlpha;
            add(std::move(sprite), object.line);
        }
    }

    void addBackdrop(const Layer& layer, const std::string& name)
    {
        Sprite sprite = spriteOn(layer, asKept(layer.style.properties));
        sprite.asset = m_assets.backdrop(layer.picture);
        const Vec2 size = sprite.asset->frameSize();
        const Box world = m_scene.settings.world.box();
        Vec2 start = layer.style.offset;
        Vec2 copies{1, 1};
        if (layer.repeatsX) {
            start.x -= std::ceil((start.x - world.left) / size.x) * size.x;
            copies.x = std::ceil((world.right - start.x) / size.x);
        }
        if (layer.repeatsY) {
            start.y -= std::ceil((start.y - world.top) / size.y) * size.y;
            copies.y = std::ceil((world.bottom - start.y) / size.y);
        }
        if (layer.repeatsX || layer.repeatsY) {
            m_progress.note(repeatBounded);
        }
        m_progress.addSprites(copies.x * copies.y);
        for (int row = 0; row < copies.y; ++row) {
            for (int column = 0; column < copies.x; ++column) {
                sprite.name = m_names.take(name);
                sprite.position = start + Vec2{column * size.x, row * size.y};
                add(sprite, layer.line);
            }
        }
    }

    const Map& m_map;
    Grid m_grid;
    AssetMaker& m_assets;
    Progress& m_progress;
    Scene m_scene;
    std::vector<std::string> m_stayHidden;
    UniqueNames m_names;
    std::unordered_map<std::string_view, const Object*> m_firstOfName;
};

/// The frame and all that reaches out of it.
Box reachOf(const Asset& asset)
{
    const Vec2 size = asset.frameSize();
    Box box{0, 0, size.x, size.y};
    for (const Collider& collider : *asset.colliders) {
        box = united(box, bounds(collider.shape(size)));
    }
    return {std::floor(box.left), std::floor(box.top), std::ceil(box.right), std::ceil(box.bottom)};
}

} // namespace

Scene sceneOf(const Map& map, AssetMaker& assets, Progress& progress)
{
    return MapBuilder(map, assets, progress).build();
}

Scene sceneOf(const Tileset& tileset, AssetMaker& assets, Progress& progress)
{
    constexpr double gap = 8;
    const std::vector<int> ids = assets.tileIds(tileset);
    const int sheetColumns = tileset.isSheet() ? assets.gridOf(tileset).first : 0;
    const std::size_t columns = sheetColumns > 0 ? sheetColumns : static_cast<int>(std::ceil(std::sqrt(ids.size())));
    Scene scene;
    Vec2 next{gap, gap};
    Vec2 extent;
    for (const int id : ids) {
        const Shared<Asset>& asset = assets.tile(tileset, id).asset;
        if (!asset) {
            progress.note(tileMissing, std::to_string(id));
            continue;
        }
        if (!scene.sprites.empty() && scene.sprites.size() % columns == 0) {
            next = {gap, extent.y};
        }
        const Box reach = reachOf(*asset);
        scene.sprites.push_back({.name = asset->name, .asset = asset, .position = next - Vec2{reach.left, reach.top}});
        animate(scene.sprites.back());
        next.x += reach.width() + gap;
        extent = {std::max(extent.x, next.x), std::max(extent.y, next.y + reach.height() + gap)};
    }
    if (!scene.sprites.empty()) {
        scene.settings.world = {extent.x, extent.y};
    }
    scene.assets = assets.takeNamed();
    return scene;
}

} // namespace graze::tiled
