#include "formats/tiled/assets.h"

#include "formats/tiled/links.h"
#include "formats/tiled/one_way.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/polylines.h>
#include <graze/limits.h>

#include <numeric>

namespace graze::tiled {
namespace {

constexpr Cause curveApproximated{
    "tiled-ellipses", GRAZE_TEXT("Problem", "%1 ellipses or other curves are tested as polygons, within 0.25 px."),
    "%1 ellipse or other curve is tested as a polygon, within 0.25 px."};
constexpr Cause animationStilled{
    "tiled-animations",
    GRAZE_TEXT("Problem",
               "%1 animated tiles show only their first frame, because their frames differ in image or in size."),
    "%1 animated tile shows only its first frame, because its frames differ in image or in size."};

/// A point of a polygon, with its share of the convex pieces that the polygon is cut into for testing.
constexpr std::size_t bytesPerPoint = 4 * sizeof(Vec2);

std::string tileName(const Tileset& tileset, int id)
{
    const Tile& tile = tileset.tile(id);
    const std::string stem = tileset.isSheet() || tile.part ? "" : stemOf(tile.picture.source);
    return stem.empty() ? (tileset.name.empty() ? "tile" : tileset.name) + " " + std::to_string(id) : stem;
}

Collider countedCollider(const Shape& shape, const Object& object, Vec2 frameSize, Progress& progress)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    progress.addBytes(sizeof(Collider) + object.type.size() +
                      (polygon != nullptr ? bytesPerPoint * polygon->points.size() : 0));
    return colliderOf(shape, object, frameSize);
}

Source linkTo(const Tileset& tileset, int id, const std::vector<int>& shown, const Asset& asset)
{
    Source link{.file = tileset.file, .part = TilePart{id, tileset.embeddedAs}.text(), .colliders = asset.colliders};
    for (const int tile : shown) {
        link.frames.push_back({.name = std::to_string(tile)});
    }
    return link;
}

} // namespace

AssetMaker::Cutout AssetMaker::wholeOf(const Picture& picture)
{
    Art art = m_input.art(picture.source, picture.folder);
    art.written.clear(); // It may be a path of the artist's machine.
    art.colorKey = picture.transparent;
    const FrameSource source{.width = art.image ? art.image->width : picture.width,
                             .height = art.image ? art.image->height : picture.height};
    return {std::move(art), source};
}

std::pair<int, int> AssetMaker::gridOf(const Tileset& sheet)
{
    const FrameSource whole = wholeOf(sheet.picture).source;
    if (whole.width == 0 || whole.height == 0) {
        return {sheet.columns, sheet.columns > 0 ? sheet.count : 0};
    }
    const int columns = sheet.fitting(whole.width, sheet.tileWidth);
    return {columns, columns * sheet.fitting(whole.height, sheet.tileHeight)};
}

std::vector<int> AssetMaker::tileIds(const Tileset& tileset)
{
    std::vector<int> ids;
    if (tileset.isSheet()) {
        const int count = gridOf(tileset).second;
        m_progress.addSprites(count);
        m_progress.expectBytes(count * bytesPerAsset);
        ids.resize(count);
        std::iota(ids.begin(), ids.end(), 0);
    }
    const int inGrid = static_cast<int>(ids.size());
    for (const auto& entry : tileset.tiles) {
        if (entry.first >= inGrid) {
            ids.push_back(entry.first);
        }
    }
    return ids;
}

std::optional<FrameSource> AssetMaker::placeOf(const Tileset& tileset, int id)
{
    const std::optional<Cutout> cutout = cutoutOf(tileset, id);
    return cutout ? std::optional(cutout->source) : std::nullopt;
}

std::optional<AssetMaker::Cutout> AssetMaker::cutoutOf(const Tileset& tileset, int id)
{
    if (!tileset.isSheet()) {
        const Tile& tile = tileset.tile(id);
        if (tile.picture.source.empty()) {
            return std::nullopt;
        }
        Cutout cutout = wholeOf(tile.picture);
        cutout.source = tile.part.value_or(cutout.source);
        return cutout;
    }
    const auto [columns, count] = gridOf(tileset);
    if (id >= count) {
        return std::nullopt;
    }
    const auto start = [&](int index, int side) {
        return static_cast<int>(std::min(tileset.margin + 1.0 * index * (side + tileset.spacing), limits::coordinate));
    };
    Cutout cutout = wholeOf(tileset.picture);
    cutout.art.margin = tileset.margin;
    cutout.art.spacing = tileset.spacing;
    cutout.source = {start(id % columns, tileset.tileWidth), start(id / columns, tileset.tileHeight), tileset.tileWidth,
                     tileset.tileHeight};
    return cutout;
}

/// Gives the asset its art, size and frames, and returns the tile of each frame. None if the tile has no picture.
std::vector<int> AssetMaker::cutFrames(Asset& asset, const Tileset& tileset, int id, Vec2 stretch)
{
    const std::vector<AnimationFrame>& animation = tileset.tile(id).animation;
    const int shown = !animation.empty() && cutoutOf(tileset, animation.front().tile) ? animation.front().tile : id;
    const std::optional<Cutout> first = cutoutOf(tileset, shown);
    if (!first) {
        return {};
    }
    m_progress.addBytes(animation.size() * bytesPerAsset);
    Art art = first->art;
    std::vector<int> tiles;
    for (const AnimationFrame& frame : animation) {
        const std::optional<Cutout> next = cutoutOf(tileset, frame.tile);
        if (next && next->art.file == art.file && next->source.width == first->source.width &&
            next->source.height == first->source.height) {
            tiles.push_back(frame.tile);
            art.atlas.push_back(next->source);
            art.durations.push_back(frame.milliseconds);
        }
    }
    if (tiles.size() < animation.size() && stretch == Vec2{1, 1}) {
        m_progress.note(animationStilled);
    }
    if (tiles.size() < std::max<std::size_t>(animation.size(), 2)) {
        tiles = {shown};
        art.durations.clear();
        art.atlas.assign(tileset.isSheet() || tileset.tile(shown).part ? 1 : 0, first->source);
    } else {
        art.animations.push_back({.name = "default", .last = static_cast<int>(tiles.size()) - 1});
    }
    if (first->source.width > 0 && first->source.height > 0) {
        asset.width = first->source.width;
        asset.height = first->source.height;
    }
    art.stretch = stretch;
    asset.art = std::move(art);
    asset.frames = static_cast<int>(tiles.size());
    return tiles;
}

std::vector<Collider> AssetMaker::collidersOf(const Tileset& tileset, int id, Vec2 stretch, TileAsset& made)
{
    std::vector<Collider> colliders;
    const std::optional<Projection> projection = projectionOf(tileset, made.size.y / stretch.y);
    for (const Object& object : tileset.tile(id).shapes) {
        const Object shown = projected(object, projection, stretch);
        const auto [usable, isNew] = m_usableShapes.try_emplace(&object, true);
        if (const std::optional<Cause> why = isNew ? whyNoShape(shown) : std::nullopt) {
            m_progress.note(*why, tileName(tileset, id));
            usable->second = false;
        }
        if (!usable->second) {
            continue;
        }
        const Shape shape = shapeOf(shown, stretch);
        if (isApproximation(object, shape)) {
            m_progress.note(curveApproximated);
            made.hasCurves = true;
        }
        m_progress.addBytes(object.name.size() + bytesOf(object.properties));
        colliders.push_back(countedCollider(shape, object, made.size, m_progress));
        colliders.back().kept = keptOf(object);
    }
    return colliders;
}

std::vector<Collider> AssetMaker::collidersOnFrames(const Tileset& tileset, int id, const std::vector<int>& shown,
                                                    Vec2 stretch, TileAsset& made)
{
    if (!tileset.framesBringShapes(id, shown)) {
        return collidersOf(tileset, id, stretch, made);
    }
    std::vector<Collider> colliders;
    for (const auto& [tile, frames] : framesByTile(shown)) {
        for (Collider& collider : collidersOf(tileset, tile, stretch, made)) {
            m_progress.addBytes(sizeof(int) * frames.size());
            collider.frames = frames;
            colliders.push_back(std::move(collider));
        }
    }
    return colliders;
}

std::vector<Collider> AssetMaker::tileColliders(const Tileset& tileset, int id, const Asset& linked)
{
    TileAsset made{.size = linked.frameSize()};
    return collidersOnFrames(tileset, id, tilesShown(linked), linked.art->stretch, made);
}

AssetMaker::TileAsset AssetMaker::makeTile(const Tileset& tileset, int id, Vec2 stretch)
{
    Asset asset;
    const std::vector<int> frames = cutFrames(asset, tileset, id, stretch);
    if (frames.empty()) {
        return {};
    }
    const Tile& tile = tileset.tile(id);
    TileAsset made{.size = asset.frameSize(), .type = tile.type};
    asset.colliders = collidersOnFrames(tileset, id, frames, stretch, made);
    if (!tileset.file.empty()) {
        asset.link = linkTo(tileset, id, frames, asset);
    }

    const Properties properties = tileProperties(tileset, tile);
    m_progress.addBytes(bytesOf(properties));
    asset.kept = asKept(properties);
    asset.tileOffset = tileset.offset;
    asset.name = tileName(tileset, id);
    if (stretch != Vec2{1, 1}) {
        asset.name += " " + numberText(std::round(made.size.x)) + "x" + numberText(std::round(made.size.y));
    }
    made.asset = addNamed(std::move(asset));
    return made;
}

const AssetMaker::TileAsset& AssetMaker::tile(const Tileset& tileset, int id, Vec2 stretch)
{
    const auto [entry, isNew] = m_tiles.try_emplace({&tileset, id, stretch.x, stretch.y});
    if (isNew) {
        entry->second = makeTile(tileset, id, stretch);
    }
    return entry->second;
}

const AssetMaker::ShapeAsset& AssetMaker::shape(const Object& object, const std::string& name,
                                                const std::optional<Projection>& projection)
{
    const auto [entry, isNew] = m_shapes.try_emplace(
        {object.kind, object.size.x, object.size.y, object.points.get(), object.type, isOneWay(object.properties)});
    ShapeAsset& made = entry->second;
    const auto atAnchor = [&] {
        return projected({.kind = object.kind, .size = object.size, .points = object.points},
                         projection ? std::optional(Projection{.cell = projection->cell}) : std::nullopt);
    };
    if (isNew) {
        made.note = whyNoShape(atAnchor());
    }
    if (isNew && !made.note) {
        const Shape shape = shapeOf(atAnchor());
        const Box box = frameAround(shape);
        const Vec2 size{box.width(), box.height()};
        made.corner = {box.left, box.top};
        made.note = isApproximation(object, shape) ? std::optional(curveApproximated) : std::nullopt;
        made.asset =
            Asset{.width = size.x,
                  .height = size.y,
                  .colliders = std::vector{countedCollider(translated(shape, -made.corner), object, size, m_progress)}};
    }
    if (made.note) {
        m_progress.note(*made.note, name);
    }
    return made;
}

Shared<Asset> AssetMaker::backdrop(const Picture& picture)
{
    Cutout whole = wholeOf(picture);
    Asset asset{.name = stemOf(picture.source), .art = std::move(whole.art), .colliders = std::vector<Collider>{}};
    asset.link = Source{.part = std::string(imageLayerPart)};
    if (whole.source.width > 0 && whole.source.height > 0) {
        asset.width = whole.source.width;
        asset.height = whole.source.height;
    }
    return addNamed(std::move(asset));
}

Shared<Asset> AssetMaker::addNamed(Asset asset)
{
    m_progress.addBytes(bytesPerAsset + 2 * (asset.name.size() + asset.art->file.size()));
    asset.name = m_names.take(asset.name);
    return m_named.emplace_back(std::move(asset));
}

} // namespace graze::tiled
