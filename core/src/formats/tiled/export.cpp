#include "formats/common/export_request.h"
#include "formats/tiled/export_losses.h"
#include "formats/tiled/one_way.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/tile_cutter.h"
#include "formats/tiled/tileset_copy.h"
#include "formats/tiled/writers.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/names.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/physics.h>
#include <graze/experimental/timing.h>
#include <graze/polygon.h>

#include <array>

namespace graze {
namespace {

/// Tiled's animations always loop.
FrameRun loopOf(const Asset& asset, Clip clip)
{
    clip.repeat = 0;
    return runOf(asset, clip);
}

/// The frame whose tile carries the sprite's animation.
int openingFrame(const Sprite& sprite)
{
    const Clip* clip = clipPlayedBy(sprite);
    return clip != nullptr ? startOf(*clip) : sprite.frame;
}

std::vector<FrameRun> clipRuns(const Asset& asset)
{
    std::vector<FrameRun> runs;
    runs.reserve(asset.art->animations.size());
    for (const Clip& clip : asset.art->animations) {
        runs.push_back(loopOf(asset, clip));
    }
    return runs;
}

/// Any other sprite is a tile, which holds its colliders together.
bool isOneShape(const Asset& asset, const ExportOptions& options)
{
    const std::vector<Collider>& colliders = asset.collidersOrDefault();
    return !asset.hasImage() && asset.frames == 1 && colliders.size() == 1 && colliders.front().existsOn(0) &&
           exportedPieces(colliders.front().shape(asset.frameSize()), options).size() == 1;
}

/// A size near 32 px that divides the side, or else the whole side.
int cellSizeFor(int side)
{
    for (int away = 0; away <= 24; ++away) {
        for (const int size : {32 - away, 32 + away}) {
            if (side % size == 0) {
                return size;
            }
        }
    }
    return side;
}

tiled::Map emptyMap(const SceneSettings& settings)
{
    const auto width = static_cast<int>(std::ceil(settings.world.width));
    const auto height = static_cast<int>(std::ceil(settings.world.height));
    tiled::Map map{.tileWidth = cellSizeFor(width), .tileHeight = cellSizeFor(height)};
    map.columns = width / map.tileWidth;
    map.rows = height / map.tileHeight;
    map.properties = tiled::fromKept(settings.kept);
    if (!settings.ignore.empty()) {
        map.properties[tiled::ignoreProperty] = jsonString(ignoredLayersJson(settings));
    }
    return map;
}

tiled::Object shapeObject(const Sprite& sprite)
{
    const Collider& collider = sprite.asset->collidersOrDefault().front();
    const Shape shape = placed(collider.shape(sprite.asset->frameSize()), sprite.placement());
    tiled::Object object = tiled::objectOf(shape, {1, 1}, tiled::curveTolerance);
    object.type = tiled::classOfLayer(collider.layer);
    object.properties = tiled::merged(tiled::merged(tiled::fromKept(sprite.kept), tiled::fromKept(collider.kept)),
                                      tiled::fromKept(sprite.asset->kept));
    tiled::setOneWay(object.properties, collider.oneWay);
    if (const auto type = object.properties.find("class");
        type != object.properties.end() && type->second == jsonString(object.type)) {
        object.properties.erase(type);
    }
    return object;
}

/// Tiled flips a tile within its box, and turns the box about its bottom-left corner.
tiled::Object tileObject(const Sprite& sprite, const AssetTiles& tiles)
{
    const Vec2 size = tiles.box * sprite.scale;
    const Vec2 center = sprite.placement().toWorld(tiles.box / 2);
    const std::uint32_t flags = (sprite.flipX ? tiled::flippedX : 0) | (sprite.flipY ? tiled::flippedY : 0);
    tiled::Object object{.kind = tiled::Object::Kind::Tile,
                         .position = tiled::rounded(center + rotated({-size.x / 2, size.y / 2}, sprite.rotation)),
                         .size = tiled::rounded(size),
                         .rotation = sprite.rotation,
                         .tile = {tiles.tileset, tiles.idOfFrame[openingFrame(sprite)], flags},
                         .properties = tiled::fromKept(sprite.kept)};
    object.type = tiled::takeText(object.properties, "class");
    return object;
}

/// Tint, opacity and locks belong to layers in Tiled, so a sprite that differs from the one before starts a layer.
tiled::Layer& layerFor(tiled::Map& map, const Sprite& sprite, UniqueNames& names)
{
    const Color color{sprite.color.red, sprite.color.green, sprite.color.blue};
    const tiled::LayerStyle style{
        .opacity = sprite.opacity * (sprite.color.alpha / 255.0), .tint = color, .locked = sprite.locked};
    if (map.layers.empty() || map.layers.back().style != style) {
        map.layers.push_back({names.take("Sprites"), style, color == Color{} ? std::nullopt : std::optional(color)});
    }
    return map.layers.back();
}

/// An animation belongs to a tile in Tiled, so sprites that start on one frame and play differently need that tile
/// more than once. The first copy of an asset has all its frames, and each further one only those that it shows.
struct AssetCopies {
    /// The opening frame, and how the sprite plays on from it.
    using Play = std::pair<int, std::array<int, 4>>;

    double scale = 1;
    std::map<Play, std::size_t> copyOf;
    std::map<int, std::size_t> playsFrom;    ///< By opening frame.
    std::vector<std::vector<FrameRun>> runs; ///< By copy, like `tiles`.
    std::vector<AssetTiles> tiles;

    static Play playOf(const Sprite& sprite)
    {
        if (const Clip* clip = clipPlayedBy(sprite)) {
            // No run of frames has 0 ticks.
            return {startOf(*clip), {clip->first, clip->last, static_cast<int>(clip->direction) + 1, 0}};
        }
        const Animation& range = *sprite.animation;
        return {sprite.frame, sprite.animation
                                  ? std::array{range.first, range.last.value_or(-1), range.step, range.ticks}
                                  : std::array<int, 4>{}};
    }

    void add(const Sprite& sprite)
    {
        scale = std::max(scale, sprite.scale);
        const auto [entry, isNew] = copyOf.try_emplace(playOf(sprite));
        if (isNew) {
            entry->second = playsFrom[openingFrame(sprite)]++;
            runs.resize(std::max(runs.size(), entry->second + 1));
            const Clip* clip = clipPlayedBy(sprite);
            runs[entry->second].push_back(clip != nullptr ? loopOf(*sprite.asset, *clip) : runOf(sprite));
        }
    }
};

/// By asset. One that is a single shape, and has a sprite, gets no tiles.
Result<std::vector<AssetCopies>> cutTiles(const Scene& scene, const AssetList& list, TileCutter& cutter,
                                          const ExportOptions& options)
{
    std::vector<AssetCopies> all(list.assets.size());
    for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
        if (!isOneShape(*scene.sprites[id].asset, options)) {
            all[list.ofSprite[id]].add(scene.sprites[id]);
        }
    }
    for (std::size_t asset = 0; asset < all.size(); ++asset) {
        AssetCopies& copies = all[asset];
        if (!list.assets[asset].used) {
            copies.runs.emplace_back();
        }
        for (const std::vector<FrameRun>& runs : copies.runs) {
            Result<AssetTiles> tiles = cutter.add(list.assets[asset], runs, copies.scale, !copies.tiles.empty());
            if (!tiles) {
                return tl::unexpected(tiles.error());
            }
            copies.tiles.push_back(std::move(*tiles));
        }
    }
    return all;
}

Result<Export> exportMap(const ExportRequest& request, std::string (*text)(const tiled::Map&))
{
    const Scene& scene = request.scene;
    const AssetList list = listAssets(scene);
    TileCutter cutter(request, true);
    const Result<std::vector<AssetCopies>> uses = cutTiles(scene, list, cutter, request.options);
    if (!uses) {
        return tl::unexpected(uses.error());
    }
    tiled::Map map = emptyMap(scene.settings);
    map.tilesets = cutter.tilesets();
    UniqueNames layerNames;
    for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
        const Sprite& sprite = scene.sprites[id];
        request.stopIfCancelled();
        const AssetCopies& copies = (*uses)[list.ofSprite[id]];
        tiled::Object object = copies.tiles.empty()
                                   ? shapeObject(sprite)
                                   : tileObject(sprite, copies.tiles[copies.copyOf.at(AssetCopies::playOf(sprite))]);
        object.id = static_cast<int>(id) + 1;
        object.name = sprite.name;
        object.visible = sprite.visible;
        layerFor(map, sprite, layerNames).objects.push_back(std::move(object));
    }
    tiled::ExportLosses losses(list);
    losses.addSprites(scene);
    for (std::size_t asset = 0; asset < uses->size(); ++asset) {
        if (const std::vector<AssetTiles>& tiles = (*uses)[asset].tiles; !tiles.empty()) {
            losses.addTiles(list.assets[asset], tiles.front().idOfFrame);
        }
    }
    Export result{cutter.takePictures(), losses.warnings()};
    result.files.push_back({request.path, text(map)});
    if (const auto motion = motionWarning(scene)) {
        result.warnings.push_back(*motion);
    }
    return result;
}

/// A file holds one tileset, so assets that do not share one sheet are cut into single pictures.
Result<Export> exportNewTileset(const ExportRequest& request, bool asJson, bool useSheets)
{
    const Scene& scene = request.scene;
    const AssetList list = listAssets(scene);
    std::vector<std::vector<FrameRun>> runs;
    runs.reserve(list.assets.size());
    for (const NamedAsset& named : list.assets) {
        runs.push_back(clipRuns(*named.asset));
    }
    for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
        if (runs[list.ofSprite[id]].empty() && scene.sprites[id].animation) {
            runs[list.ofSprite[id]].push_back(runOf(scene.sprites[id]));
        }
    }
    TileCutter cutter(request, useSheets);
    tiled::ExportLosses losses(list);
    for (std::size_t asset = 0; asset < list.assets.size(); ++asset) {
        const Result<AssetTiles> tiles = cutter.add(list.assets[asset], runs[asset], 1);
        if (!tiles) {
            return tl::unexpected(tiles.error());
        }
        losses.addTiles(list.assets[asset], tiles->idOfFrame);
    }
    const tiled::Tilesets tilesets = cutter.tilesets();
    if (tilesets.size() > 1) {
        return exportNewTileset(request, asJson, false);
    }
    tiled::Tileset tileset =
        tilesets.empty() ? tiled::Tileset{.tileWidth = 1, .tileHeight = 1} : *tilesets.begin()->second;
    tileset.name = stemOf(request.path);
    Export result{cutter.takePictures(), losses.warnings()};
    result.files.push_back({request.path, asJson ? tilesetJson(tileset) : tilesetXml(tileset)});
    return result;
}

Result<Export> exportTileset(const ExportRequest& request, bool asJson)
{
    Summary summary;
    if (std::optional<std::string> copy = tiled::copyOfTileset(request, asJson, summary)) {
        return Export{{{request.path, std::move(*copy)}}, summary.problems()};
    }
    return exportNewTileset(request, asJson, true).map([&](Export made) {
        std::ranges::move(summary.problems(), std::back_inserter(made.warnings));
        return made;
    });
}

} // namespace

Result<Export> exportTiledMap(const ExportRequest& request)
{
    return exportMap(request, tiled::mapXml);
}

Result<Export> exportTiledJsonMap(const ExportRequest& request)
{
    return exportMap(request, tiled::mapJson);
}

Result<Export> exportTiledTileset(const ExportRequest& request)
{
    return exportTileset(request, false);
}

Result<Export> exportTiledJsonTileset(const ExportRequest& request)
{
    return exportTileset(request, true);
}

} // namespace graze
