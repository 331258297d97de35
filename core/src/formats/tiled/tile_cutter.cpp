#include "formats/tiled/tile_cutter.h"

#include "formats/common/outlines.h"
#include "formats/tiled/one_way.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "scene/frame_lists.h"

#include <graze/experimental/paths.h>
#include <graze/experimental/physics.h>
#include <graze/polygon.h>
#include <graze/scene.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace graze {
namespace {

/// The picture of a larger plain shape is stretched.
constexpr double maxSilhouetteSide = 512;

/// In whole pixels.
Vec2 tileSizeOf(const Asset& asset)
{
    const Vec2 size = asset.hasImage() ? asset.unstretchedSize() : asset.frameSize();
    const auto whole = [&](double side) {
        return std::ceil(asset.hasImage() ? side : std::min(side, maxSilhouetteSide));
    };
    return {whole(size.x), whole(size.y)};
}

/// From a tile's pixels to the frame.
Vec2 tileStretchOf(const Asset& asset)
{
    const Vec2 size = tileSizeOf(asset);
    return asset.hasImage() ? asset.art->stretch : Vec2{asset.frameSize().x / size.x, asset.frameSize().y / size.y};
}

/// The objects that stand for a collider in a tile's collision editor.
std::vector<tiled::Object> colliderObjects(const Asset& asset, const Collider& collider, double scale,
                                           const ExportOptions& options)
{
    std::vector<tiled::Object> objects;
    for (const Shape& piece : exportedPieces(collider.shape(asset.frameSize()), options)) {
        tiled::Object& object = objects.emplace_back(tiled::keptOpen(
            tiled::objectOf(piece, tileStretchOf(asset), tiled::curveTolerance / std::max(scale, 1.0))));
        object.type = tiled::classOfLayer(collider.layer);
        object.properties = tiled::fromKept(collider.kept);
        tiled::setOneWay(object.properties, collider.oneWay);
        object.name = collider.name.empty() ? tiled::takeText(object.properties, "name") : collider.name;
    }
    return objects;
}

std::set<int> framesToCut(const Asset& asset, const std::vector<FrameRun>& animations, bool onlyShown)
{
    std::set<int> frames;
    for (int frame = 0; !onlyShown && frame < asset.frames; ++frame) {
        frames.insert(frames.end(), frame);
    }
    for (const FrameRun& run : animations) {
        for (const FrameRun::Step& step : run.steps) {
            frames.insert(step.frame);
        }
    }
    return frames;
}

/// By frame, a tile with all but its picture and its animation.
std::map<int, tiled::Tile> frameTiles(const Asset& asset, const std::set<int>& frames, double scale,
                                      const ExportOptions& options)
{
    tiled::Tile shared{.properties = tiled::fromKept(asset.kept)};
    shared.type = tiled::takeText(shared.properties, "class");
    const std::vector<Collider>& colliders = asset.collidersOrDefault();
    std::vector<std::vector<tiled::Object>> objects(colliders.size());
    std::ranges::transform(colliders, objects.begin(),
                           [&](const Collider& collider) { return colliderObjects(asset, collider, scale, options); });
    const FrameLists lists(colliders);
    std::map<int, tiled::Tile> tiles;
    for (const int frame : frames) {
        std::vector<tiled::Object>& shapes = tiles.emplace_hint(tiles.end(), frame, shared)->second.shapes;
        for (const int index : lists.on(frame)) {
            for (const tiled::Object& object : objects[index]) {
                shapes.push_back(object);
                shapes.back().id = static_cast<int>(shapes.size());
            }
        }
    }
    return tiles;
}

void animateTiles(std::map<int, tiled::Tile>& tiles, const std::vector<int>& idOfFrame,
                  const std::vector<FrameRun>& animations)
{
    for (const FrameRun& run : animations) {
        std::vector<tiled::AnimationFrame>& frames = tiles[idOfFrame[run.steps.front().frame]].animation;
        if (!frames.empty() || run.steps.size() == 1) {
            continue;
        }
        for (const FrameRun::Step& step : run.steps) {
            frames.push_back({idOfFrame[step.frame], std::clamp(std::round(step.milliseconds), 1.0, 1e7)});
        }
    }
}

bool isWholeImage(const Asset& asset, int frame)
{
    const Image& image = *asset.art->image;
    return asset.source(frame) == FrameSource{.width = image.width, .height = image.height} &&
           tileSizeOf(asset) == Vec2{1.0 * image.width, 1.0 * image.height};
}

/// The asset's image as Tiled would cut it, without a path.
tiled::Tileset gridOver(const Asset& asset)
{
    const Art& art = *asset.art;
    tiled::Tileset sheet{.picture = {.width = art.image->width, .height = art.image->height},
                         .tileWidth = static_cast<int>(tileSizeOf(asset).x),
                         .tileHeight = static_cast<int>(tileSizeOf(asset).y),
                         .margin = art.margin,
                         .spacing = art.spacing};
    sheet.columns = sheet.fitting(art.image->width, sheet.tileWidth);
    sheet.count = sheet.columns * sheet.fitting(art.image->height, sheet.tileHeight);
    return sheet;
}

std::optional<int> cellOf(const tiled::Tileset& sheet, const FrameSource& source)
{
    const int pitchX = sheet.tileWidth + sheet.spacing;
    const int pitchY = sheet.tileHeight + sheet.spacing;
    const int column = std::max(0, source.x - sheet.margin) / pitchX;
    const int row = std::max(0, source.y - sheet.margin) / pitchY;
    const FrameSource cell{sheet.margin + column * pitchX, sheet.margin + row * pitchY, sheet.tileWidth,
                           sheet.tileHeight};
    if (source != cell || column >= sheet.columns || row >= sheet.count / sheet.columns) {
        return std::nullopt;
    }
    return row * sheet.columns + column;
}

/// Whether `tiles` can join the sheet: its grid is the same, and none of their cells is something else already.
bool canJoin(const tiled::Tileset& sheet, const tiled::Tileset& wanted)
{
    const auto grid = [](const tiled::Tileset& set) {
        return std::tie(set.picture, set.tileWidth, set.tileHeight, set.margin, set.spacing);
    };
    return grid(sheet) == grid(wanted) && std::ranges::all_of(wanted.tiles, [&](const auto& tile) {
               const auto present = sheet.tiles.find(tile.first);
               return present == sheet.tiles.end() || present->second == tile.second;
           });
}

} // namespace

TileCutter::TileCutter(const ExportRequest& request, bool useSheets)
    : m_request(request), m_useSheets(useSheets), m_pictures(request),
      m_collection(std::make_shared<tiled::Tileset>(
          tiled::Tileset{.name = stemOf(request.path), .tileWidth = 1, .tileHeight = 1}))
{
}

Result<AssetTiles> TileCutter::add(const NamedAsset& named, const std::vector<FrameRun>& animations, double scale,
                                   bool onlyShown)
{
    const Asset& asset = *named.asset;
    // Tiled can show a marker for a lost picture and keep its path, but frames cannot be cut from one.
    const bool isCut = asset.frames > 1 || !asset.art->atlas.empty();
    if (const Result<void> readable = requireImage(asset, ImageNeed::Pixels); isCut && !readable) {
        return tl::unexpected(readable.error());
    }
    std::map<int, tiled::Tile> frames =
        frameTiles(asset, framesToCut(asset, animations, onlyShown), scale, m_request.options);
    std::optional<AssetTiles> tiles;
    if (m_useSheets && asset.art->image && !isWholeImage(asset, 0)) {
        tiles = addToSheet(named, frames, animations);
    }
    if (!tiles) {
        tiles = addToCollection(named, std::move(frames), animations);
    }
    tiles->box = stretched(tileSizeOf(asset), tileStretchOf(asset));
    return std::move(*tiles);
}

std::optional<AssetTiles> TileCutter::addToSheet(const NamedAsset& named, const std::map<int, tiled::Tile>& frames,
                                                 const std::vector<FrameRun>& animations)
{
    const Asset& asset = *named.asset;
    tiled::Tileset wanted = gridOver(asset);
    std::vector<int> ids(asset.frames, -1);
    for (const auto& [frame, tile] : frames) {
        const std::optional<int> id = cellOf(wanted, asset.source(frame));
        if (!id || wanted.tiles.try_emplace(*id, tile).first->second != tile) {
            return std::nullopt;
        }
        ids[frame] = *id;
    }
    animateTiles(wanted.tiles, ids, animations);
    const bool usable = isPngFile(*asset.art, m_request.files);
    wanted.picture.source = m_request.pathTo(usable ? asset.art->file : m_pictures.sheet(asset));
    wanted.picture.transparent = usable ? asset.art->colorKey : std::nullopt;

    for (const std::shared_ptr<tiled::Tileset>& sheet : m_sheets) {
        if (canJoin(*sheet, wanted)) {
            sheet->tiles.merge(wanted.tiles);
            return AssetTiles{sheet, std::move(ids)};
        }
    }
    wanted.name = asset.art->atlas.empty() ? named.name : stemOf(asset.art->file);
    return AssetTiles{m_sheets.emplace_back(std::make_shared<tiled::Tileset>(std::move(wanted))), std::move(ids)};
}

AssetTiles TileCutter::addToCollection(const NamedAsset& named, std::map<int, tiled::Tile> frames,
                                       const std::vector<FrameRun>& animations)
{
    const auto width = static_cast<int>(tileSizeOf(*named.asset).x);
    const auto height = static_cast<int>(tileSizeOf(*named.asset).y);
    std::vector<int> ids(named.asset->frames, -1);
    for (auto& [frame, tile] : frames) {
        tile.picture = {.source = m_request.pathTo(pictureOf(named, frame)), .width = width, .height = height};
        ids[frame] = m_collection->count++;
        m_collection->tiles[ids[frame]] = std::move(tile);
    }
    animateTiles(m_collection->tiles, ids, animations);
    m_collection->tileWidth = std::max(m_collection->tileWidth, width);
    m_collection->tileHeight = std::max(m_collection->tileHeight, height);
    return {m_collection, std::move(ids)};
}

std::string TileCutter::pictureOf(const NamedAsset& named, int frame)
{
    const Asset& asset = *named.asset;
    const Art& art = *asset.art;
    if (!asset.hasImage()) {
        return m_pictures.silhouette(asset, frame, named.name, tileSizeOf(asset));
    }
    const bool asItIs = !art.image || (isWholeImage(asset, frame) && !art.colorKey && isPngFile(art, m_request.files));
    return asItIs ? art.file : m_pictures.frame(asset, frame);
}

tiled::Tilesets TileCutter::tilesets() const
{
    tiled::Tilesets tilesets;
    std::uint32_t firstGid = 1;
    for (const std::shared_ptr<tiled::Tileset>& sheet : m_sheets) {
        tilesets[firstGid] = sheet;
        firstGid += sheet->count;
    }
    if (m_collection->count > 0) {
        tilesets[firstGid] = m_collection;
    }
    return tilesets;
}

} // namespace graze
