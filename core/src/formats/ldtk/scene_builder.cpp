#include "formats/ldtk/scene_builder.h"

#include "formats/common/outlines.h"
#include "formats/ldtk/assets.h"
#include "formats/ldtk/collision_layers.h"
#include "formats/ldtk/layout.h"
#include "formats/tiled/properties.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/paths.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>

namespace graze::ldtk {
namespace {

constexpr Cause tilesWithoutImage{
    "ldtk-missing-tiles",
    GRAZE_TEXT("Problem",
               "%1 tiles are skipped, because their tileset is missing or has no image file. The first is “%2”."),
    "%1 tile, “%2”, is skipped, because its tileset is missing or has no image file."};

/// How much of its color a plain shape has. One that stands for art which is drawn anyway has none.
constexpr std::uint8_t filledAlpha = 0xC0;
constexpr std::uint8_t hollowAlpha = 0x20;

Color withAlpha(Color color, std::uint8_t alpha)
{
    color.alpha = alpha;
    return color;
}

class ProjectBuilder {
public:
    ProjectBuilder(const Project& project, Input& input, tiled::Progress& progress)
        : m_project(project), m_progress(progress), m_assets(project.folder, input, progress), m_layers(project)
    {
    }

    Scene build()
    {
        const bool hasWorlds = m_project.worlds.size() > 1;
        for (const World& world : m_project.worlds) {
            const int group = hasWorlds ? addMapLayer(world.name, MapLayer::Kind::Group, -1) : -1;
            m_worldPrefix = hasWorlds ? world.name + " " : "";
            for (const Level& level : world.levels) {
                addLevel(level, group);
            }
        }
        finishSettings(m_scene.settings);
        m_scene.assets = m_assets.take();
        return std::move(m_scene);
    }

private:
    void finishSettings(SceneSettings& settings)
    {
        if (const std::optional<Box> bounds = boundsOf(m_project)) {
            settings.world = {
                .width = bounds->width(), .height = bounds->height(), .origin = {bounds->left, bounds->top}};
        }
        std::string solid;
        for (const std::string& layer : m_layers.solid()) {
            solid = withLayer(solid, layer);
            settings.layers.push_back({.name = layer, .body = LayerSettings::Body::Static});
        }
        std::ranges::sort(settings.layers, {}, &LayerSettings::name);
        settings.level.layer = solid.empty() ? settings.level.layer : solid;
        const auto usual = std::ranges::max_element(m_tilesBySize, {}, [](const auto& each) { return each.second; });
        const double cellSize = usual == m_tilesBySize.end() ? m_project.cellSize : usual->first;
        settings.map = TileMap{.file = m_project.file, .cellSize = {cellSize, cellSize}, .layers = std::move(m_tree)};
    }

    int addMapLayer(const std::string& name, MapLayer::Kind kind, int parent, bool visible = true)
    {
        m_progress.addBytes(sizeof(MapLayer) + name.size());
        m_tree.push_back({.name = name, .kind = kind, .parent = parent, .visible = visible});
        return static_cast<int>(m_tree.size()) - 1;
    }

    /// Starts a layer of the map, and gives what its sprites have in common. Their positions start from its corner.
    Sprite startLayer(const Level& level, const Layer& layer, const std::string& name, MapLayer::Kind kind, int group)
    {
        return {.name = m_worldPrefix + level.name + " " + name,
                .position = level.position + layer.offset,
                .opacity = layer.opacity,
                .visible = layer.visible,
                .mapLayer = addMapLayer(name, kind, group, layer.visible)};
    }

    /// A copy of `base` that is moved by `offset`.
    Sprite& add(const Sprite& base, const std::string& name, const Shared<Asset>& asset, Vec2 offset)
    {
        m_progress.addBytes(name.size());
        Sprite& sprite = m_scene.sprites.emplace_back(base);
        sprite.name = m_names.take(name);
        sprite.asset = asset;
        sprite.position = base.position + offset;
        return sprite;
    }

    static std::string nameAt(const Sprite& base, int column, int row)
    {
        return base.name + " " + std::to_string(column) + "," + std::to_string(row);
    }

    void addLevel(const Level& level, int parent)
    {
        const int group = addMapLayer(level.name, MapLayer::Kind::Group, parent);
        m_tree.back().kept = tiled::asKept(level.properties);
        if (level.background) {
            const std::string name = stemOf(level.background->image);
            addPatches(startLayer(level, {}, name, MapLayer::Kind::Image, group), name, level.background->image,
                       patchesOf(*level.background, m_progress));
        }
        for (const Layer& layer : level.layers) {
            if (layer.type != nullptr && layer.type->hasParallax) {
                m_progress.note(tiled::parallaxSkipped);
            }
            const std::size_t before = m_scene.sprites.size();
            if (layer.kind == Layer::Kind::Tiles || !layer.tiles.empty()) {
                const std::string name = layer.kind == Layer::Kind::Tiles ? layer.name : layer.name + " tiles";
                addTiles(startLayer(level, layer, name, MapLayer::Kind::Tiles, group), layer);
            }
            if (layer.kind == Layer::Kind::IntGrid) {
                const bool hasArt = m_scene.sprites.size() > before && m_scene.sprites.back().asset->art->image;
                addCells(startLayer(level, layer, layer.name, MapLayer::Kind::Tiles, group), layer, hasArt);
            } else if (layer.kind == Layer::Kind::Entities) {
                const Sprite base = startLayer(level, layer, layer.name, MapLayer::Kind::Objects, group);
                const std::string collisionLayer = m_layers.ofEntities(layer);
                for (const Entity& entity : layer.entities) {
                    addEntity(base, entity, collisionLayer);
                }
            }
        }
    }

    void addPatches(const Sprite& base, const std::string& assetName, const std::string& image,
                    std::span<const Patch> patches)
    {
        for (const Patch& patch : patches) {
            add(base, base.name, m_assets.picture(assetName, image, patch), {patch.box.left, patch.box.top});
        }
    }

    void addTiles(const Sprite& base, const Layer& layer)
    {
        m_tilesBySize[layer.cellSize] += layer.tiles.size();
        const auto cellAt = [&](double place) { return static_cast<int>(std::floor(place / layer.cellSize)); };
        for (const Tile& tile : layer.tiles) {
            const std::string name = nameAt(base, cellAt(tile.position.x), cellAt(tile.position.y));
            if (!tile.art.hasImage()) {
                m_progress.note(tilesWithoutImage, name);
                continue;
            }
            Sprite& sprite = add(base, name, m_assets.tile(tile), tile.position);
            sprite.flipX = tile.flipX;
            sprite.flipY = tile.flipY;
            sprite.opacity *= tile.opacity;
        }
    }

    void addCells(const Sprite& base, const Layer& layer, bool hasArt)
    {
        m_tilesBySize[layer.cellSize] += layer.cells.size();
        std::map<int, std::pair<Shared<Asset>, Color>> looks;
        for (const Cell cell : layer.cells) {
            auto& [asset, color] = looks[cell.value];
            if (!asset) {
                const GridValue value = valueOf(layer, cell.value);
                asset = m_assets.cell(value, layer.cellSize);
                color = withAlpha(value.color, hasArt ? 0 : filledAlpha);
            }
            const Vec2 corner = Vec2{1.0 * cell.x, 1.0 * cell.y} * layer.cellSize;
            add(base, nameAt(base, cell.x, cell.y), asset, corner).color = color;
        }
    }

    /// Art in one piece is the entity's own. Art in several is drawn behind it.
    void addEntity(Sprite base, const Entity& entity, const std::string& collisionLayer)
    {
        const EntityType& type = entity.type;
        const std::string name = entity.name.empty() ? "entity" : entity.name;
        base.position = base.position + entity.position - stretched(type.size, type.pivot);
        std::vector<Patch> patches;
        if (entity.art && entity.art->hasImage()) {
            patches = patchesOf(entity.art->source, type, m_progress);
            base.opacity *= type.tileOpacity;
        } else if (entity.art && (entity.art->tileset == nullptr || !entity.art->tileset->isBuiltIn)) {
            m_progress.note(tilesWithoutImage, name);
        }
        if (patches.size() > 1) {
            base.name = name + " art";
            addPatches(base, base.name, entity.art->tileset->image, patches);
        }
        const Patch* own = patches.size() == 1 ? patches.data() : nullptr;
        Sprite& sprite = add(base, name, m_assets.entity(entity, collisionLayer, own),
                             own != nullptr ? Vec2{own->box.left, own->box.top} : Vec2{});
        if (own == nullptr) {
            sprite.color = withAlpha(type.color, !patches.empty() ? 0 : type.isHollow ? hollowAlpha : filledAlpha);
        }
        sprite.kept = tiled::asKept(entity.properties);
    }

    const Project& m_project;
    tiled::Progress& m_progress;
    AssetMaker m_assets;
    CollisionLayers m_layers;
    Scene m_scene;
    std::vector<MapLayer> m_tree;
    UniqueNames m_names;
    std::string m_worldPrefix;                ///< Two worlds may have levels of one name.
    std::map<int, std::size_t> m_tilesBySize; ///< Each layer has a grid of its own, and the map takes the commonest.
};

} // namespace

Scene sceneOf(const Project& project, Input& input, tiled::Progress& progress)
{
    return ProjectBuilder(project, input, progress).build();
}

} // namespace graze::ldtk
