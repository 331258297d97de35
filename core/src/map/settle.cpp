#include "map/cell_shape.h"
#include "map/tile_index.h"
#include "map/tile_properties.h"

#include <graze/experimental/layer_list.h>
#include <graze/experimental/names.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>
#include <unordered_map>

namespace graze {
namespace {

class TileSettler {
public:
    TileSettler(const Scene& scene, std::span<const Shared<Asset>> before)
        : m_scene(scene), m_map(*scene.settings.map), m_layers(layersInEffect(m_map)), m_index(scene.assets, before),
          m_assets(scene.assets), m_isWanted(m_assets.size(), true)
    {
        for (std::size_t place = 0; place < m_assets.size(); ++place) {
            m_names.reserve(m_assets[place]->name);
            if (isCopy(place)) {
                m_copies[m_index.originalOf(place)].push_back(place);
                m_isWanted[place] = false;
            }
        }
        spreadEdits(before);
    }

    std::optional<TileUpdate> update()
    {
        TileUpdate result;
        for (SpriteId id = 0; id < m_scene.sprites.size(); ++id) {
            const Sprite& sprite = m_scene.sprites[id];
            if (const std::optional<std::size_t> place = m_index.placeOf(sprite.asset)) {
                const std::size_t wanted = assetFor(sprite, *place);
                if (m_assets[wanted].get() != sprite.asset.get()) {
                    result.sprites.push_back(id);
                    result.given.push_back(m_assets[wanted]);
                }
            }
        }
        for (std::size_t place = 0; place < m_assets.size(); ++place) {
            if (m_isWanted[place]) {
                result.assets.push_back(m_assets[place]);
            }
        }
        const bool isIdle = result.sprites.empty() && std::ranges::equal(result.assets, m_scene.assets, {},
                                                                         &Shared<Asset>::get, &Shared<Asset>::get);
        return isIdle ? std::nullopt : std::optional(std::move(result));
    }

private:
    [[nodiscard]] bool isCopy(std::size_t place) const { return m_index.originalOf(place) != place; }

    /// Gives the shapes of an edited asset to the other assets of its tile that were not edited too.
    void spreadEdits(std::span<const Shared<Asset>> before)
    {
        std::unordered_map<std::string_view, const Asset*> byName;
        for (const Shared<Asset>& asset : before) {
            byName.emplace(asset->name, asset.get());
        }
        std::vector<bool> isEdited(m_assets.size());
        std::unordered_map<std::size_t, Asset> edits; // By main asset.
        for (std::size_t place = 0; place < m_assets.size(); ++place) {
            const Asset& asset = *m_assets[place];
            const auto old = byName.find(asset.name);
            if (old == byName.end()) {
                isEdited[place] = !before.empty() && hasEditedTileShapes(asset);
            } else {
                // What a tileset brings, it brings to each stretch itself.
                isEdited[place] =
                    asset.colliders != old->second->colliders && asset.link->colliders == old->second->link->colliders;
            }
            if (!isEdited[place]) {
                continue;
            }
            Asset edit = asset;
            if (isCopy(place) && old != byName.end()) {
                std::vector<Collider> drawn = asset.collidersOrDefault();
                std::erase_if(drawn, [&](const Collider& each) {
                    return std::ranges::count(*old->second->colliders, each.geometry, &Collider::geometry) > 0;
                });
                edit.colliders = std::move(drawn);
            }
            if (!isCopy(place) || !hasNoShapes(edit)) {
                edits.emplace(m_index.mainOf(place), std::move(edit));
            }
        }
        for (std::size_t place = 0; place < m_assets.size(); ++place) {
            const auto edit = edits.find(m_index.mainOf(place));
            if (edit != edits.end() && !isEdited[place] && !isCopy(place)) {
                m_assets[place] = withShapesOf(*m_assets[place], edit->second);
            }
        }
    }

    std::size_t assetFor(const Sprite& sprite, std::size_t place)
    {
        const std::size_t tile = m_index.originalOf(place);
        if (!hasNoShapes(*m_assets[tile])) {
            return tile;
        }
        const Vec2 frame = sprite.asset->frameSize();
        if (!isMapTile(m_scene, sprite)) {
            // The user's duplicate of a solid cell stays solid.
            const bool isFilled = isCopy(place) && !hasNoShapes(*sprite.asset);
            return isFilled ? copyOf(tile, sprite.asset->collidersOrDefault().front().shape(frame)) : tile;
        }
        const MapLayer& layer = m_layers[sprite.mapLayer];
        const bool isCell = layer.kind == MapLayer::Kind::Tiles;
        // A solid group leaves its objects as they are.
        const bool isDeclared = isCell ? layer.solid : m_map.layers[sprite.mapLayer].solid;
        if (layer.passable || (!isDeclared && !m_properties.hasAny(sprite, m_map.solidProperties))) {
            return tile;
        }
        const auto [known, isNew] =
            m_byPose.try_emplace({tile, isCell, sprite.scale, sprite.rotation, sprite.flipX, sprite.flipY});
        if (isNew) {
            Sprite bare = sprite;
            bare.asset = m_assets[tile];
            known->second = copyOf(tile, isCell ? cellInFrame(m_map, bare) : Rect{0, 0, frame.x, frame.y});
        }
        return known->second;
    }

    /// A copy that has this shape already keeps its name and its place.
    std::size_t copyOf(std::size_t tile, const Shape& shape)
    {
        Asset copy = *m_assets[tile];
        const Vec2 frame = copy.frameSize();
        Collider fill{.layer = firstLayerOf(m_scene.settings.level.layer)};
        fill.setShape(shape, frame);
        copy.colliders = std::vector{fill};
        copy.link = {};
        copy.solidCopyOf = copy.name;
        copy.kept.given = 0;

        std::vector<std::size_t>& copies = m_copies[tile];
        const auto same = std::ranges::find_if(copies, [&](std::size_t place) {
            const std::vector<Collider>& colliders = *m_assets[place]->colliders;
            return colliders.size() == 1 && colliders.front().shape(frame) == shape;
        });
        if (same == copies.end()) {
            copy.name = m_names.take(copy.name + " solid");
            m_assets.emplace_back(std::move(copy));
            m_isWanted.push_back(true);
            return copies.emplace_back(m_assets.size() - 1);
        }
        Shared<Asset>& old = m_assets[*same];
        copy.name = old->name;
        if (!m_isWanted[*same] && (copy != *old || copy.art->image != old->art->image)) {
            old = std::move(copy);
        }
        m_isWanted[*same] = true;
        return *same;
    }

    const Scene& m_scene;
    const TileMap& m_map;
    std::vector<MapLayer> m_layers;
    TileIndex m_index;
    std::vector<Shared<Asset>> m_assets; ///< The scene's in their places, then new copies.
    std::vector<bool> m_isWanted;
    UniqueNames m_names;
    TilePropertyCache m_properties;
    std::unordered_map<std::size_t, std::vector<std::size_t>> m_copies; ///< By tile.
    std::map<std::tuple<std::size_t, bool, double, double, bool, bool>, std::size_t> m_byPose;
};

} // namespace

std::optional<TileUpdate> tileUpdate(const Scene& scene, std::span<const Shared<Asset>> before)
{
    return scene.settings.map ? TileSettler(scene, before).update() : std::nullopt;
}

void settleTiles(Scene& scene, std::span<const Shared<Asset>> before)
{
    if (std::optional<TileUpdate> update = tileUpdate(scene, before)) {
        for (std::size_t i = 0; i < update->sprites.size(); ++i) {
            scene.sprites[update->sprites[i]].asset = std::move(update->given[i]);
        }
        scene.assets = std::move(update->assets);
    }
}

} // namespace graze
