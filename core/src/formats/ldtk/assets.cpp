#include "formats/ldtk/assets.h"

#include "formats/common/outlines.h"
#include "formats/ldtk/collision_layers.h"
#include "formats/ldtk/links.h"
#include "formats/tiled/assets.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/json_writer.h>

namespace graze::ldtk {
namespace {

std::vector<double> numbersOfPatch(const Patch& patch)
{
    const FrameSource& source = patch.source;
    return {1.0 * source.x,      1.0 * source.y,    1.0 * source.width,
            1.0 * source.height, patch.box.width(), patch.box.height()};
}

} // namespace

template <class Make>
const Shared<Asset>& AssetMaker::once(Key key, const Make& make)
{
    const auto [entry, isNew] = m_made.try_emplace(std::move(key));
    if (isNew) {
        Asset asset = make();
        m_progress.addBytes(tiled::bytesPerAsset + 4 * (asset.name.size() + asset.art->file.size()));
        asset.name = m_names.take(asset.name.empty() ? "asset" : asset.name);
        entry->second = m_assets.emplace_back(std::move(asset));
    }
    return entry->second;
}

Asset AssetMaker::showing(const std::string& name, const std::string& image, const Patch& patch)
{
    Art art = m_input.art(image, m_folder);
    art.written.clear(); // It may be a path of the artist's machine.
    art.atlas = {patch.source};
    art.stretch = {patch.box.width() / patch.source.width, patch.box.height() / patch.source.height};
    return {.name = name,
            .width = patch.source.width,
            .height = patch.source.height,
            .art = std::move(art),
            .colliders = std::vector<Collider>{},
            .link = Source{.part = imagePart}};
}

const Shared<Asset>& AssetMaker::cell(const GridValue& value, int size)
{
    return once({{}, value.name, {}, {1.0 * size}}, [&] {
        Asset asset{.name = value.name, .width = size, .height = size};
        asset.colliders = std::vector{Collider{.layer = value.name, .oneWay = isOneWay(value)}};
        if (!value.group.empty()) {
            asset.kept = tiled::asKept({{"group", jsonString(value.group)}});
        }
        return asset;
    });
}

const Shared<Asset>& AssetMaker::tile(const Tile& tile)
{
    const Tileset& tileset = *tile.art.tileset;
    const FrameSource& source = tile.art.source;
    return once({tileset.name, {}, tileset.image, {1.0 * source.x, 1.0 * source.y}}, [&] {
        Asset asset = showing(tileset.name + " " + std::to_string(tile.id), tileset.image,
                              {source, {0, 0, 1.0 * source.width, 1.0 * source.height}});
        if (const auto properties = tileset.tiles.find(tile.id); properties != tileset.tiles.end()) {
            m_progress.addBytes(tiled::bytesOf(properties->second));
            asset.kept = tiled::asKept(properties->second);
        }
        return asset;
    });
}

const Shared<Asset>& AssetMaker::picture(const std::string& name, const std::string& image, const Patch& patch)
{
    return once({name, {}, image, numbersOfPatch(patch)}, [&] { return showing(name, image, patch); });
}

const Shared<Asset>& AssetMaker::entity(const Entity& entity, const std::string& layer, const Patch* art)
{
    const EntityType& type = entity.type;
    const std::string image = art != nullptr ? entity.art->tileset->image : "";
    const Patch frame = art != nullptr ? *art : Patch{{}, {0, 0, type.size.x, type.size.y}};
    std::vector<double> numbers = numbersOfPatch(frame);
    numbers.insert(numbers.end(), {type.size.x, type.size.y, type.pivot.x, type.pivot.y});
    return once({entity.name, layer, image, std::move(numbers)}, [&] {
        const std::string name =
            entity.name + (entity.isResized ? " " + numberText(type.size.x) + "x" + numberText(type.size.y) : "");
        Asset asset = art != nullptr ? showing(name, image, frame)
                                     : Asset{.name = name, .width = type.size.x, .height = type.size.y};
        const Vec2 corner = Vec2{} - Vec2{frame.box.left, frame.box.top};
        const Vec2 half = type.size / 2;
        const Shape shape = type.isRound ? ellipseShape(corner + half, {half.x, 0}, {0, half.y}, tiled::curveTolerance)
                                         : Rect{corner.x, corner.y, type.size.x, type.size.y};
        asset.pivot = corner + stretched(type.size, type.pivot);
        Collider collider{.layer = layer};
        collider.setShape(shape, asset.frameSize());
        asset.colliders = std::vector{std::move(collider)};
        return asset;
    });
}

} // namespace graze::ldtk
