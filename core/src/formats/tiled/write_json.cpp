#include "base/text.h"
#include "formats/common/spelling.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/writers.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>

namespace graze::tiled {
namespace {

std::string colorJson(Color color)
{
    return jsonString(colorText(color).substr(0, 7));
}

std::string propertiesJson(const Properties& properties)
{
    std::vector<std::string> items;
    for (const auto& [name, json] : properties) {
        const TypedValue value = typedValue(json);
        items.push_back(jsonObject({{"name", jsonString(name)},
                                    {"type", jsonString(value.type)},
                                    {"value", value.type == "string" ? jsonString(value.text) : value.text}}));
    }
    return items.empty() ? "" : jsonArray(items);
}

void addPictureFields(JsonFields& fields, const Picture& picture)
{
    if (!picture.source.empty()) {
        fields.emplace_back("image", jsonString(picture.source));
        fields.emplace_back("imagewidth", std::to_string(picture.width));
        fields.emplace_back("imageheight", std::to_string(picture.height));
        fields.emplace_back("transparentcolor", picture.transparent ? colorJson(*picture.transparent) : "");
    }
}

std::string objectJson(const Object& object, const GidTable& gids)
{
    std::vector<std::string> points;
    for (const Vec2 point : *object.points) {
        points.push_back(jsonObject({{"x", numberText(point.x)}, {"y", numberText(point.y)}}));
    }
    return jsonObject({{"id", std::to_string(object.id)},
                       {"name", jsonString(object.name)},
                       {"type", jsonString(object.type)},
                       {"gid", object.tile.tileset ? gids.text(object.tile) : ""},
                       {"x", numberText(object.position.x)},
                       {"y", numberText(object.position.y)},
                       {"width", numberText(object.size.x)},
                       {"height", numberText(object.size.y)},
                       {"rotation", numberText(object.rotation)},
                       {"visible", boolText(object.visible)},
                       {"ellipse", object.kind == Object::Kind::Ellipse ? "true" : ""},
                       {"polygon", points.empty() ? "" : jsonArray(points)},
                       {"properties", propertiesJson(object.properties)}});
}

/// `id` is 0 for the shapes of a tile.
std::string layerJson(const Layer& layer, int id, const GidTable& gids)
{
    std::vector<std::string> objects;
    for (const Object& object : layer.objects) {
        objects.push_back(objectJson(object, gids));
    }
    return jsonObject({{"type", "\"objectgroup\""},
                       {"id", id == 0 ? "" : std::to_string(id)},
                       {"name", jsonString(layer.name)},
                       {"draworder", "\"index\""},
                       {"x", "0"},
                       {"y", "0"},
                       {"visible", "true"},
                       {"opacity", numberText(layer.style.opacity)},
                       {"color", layer.color ? colorJson(*layer.color) : ""},
                       {"tintcolor", layer.style.tint == Color{} ? "" : colorJson(layer.style.tint)},
                       {"locked", layer.style.locked ? "true" : ""},
                       {"objects", jsonLines(objects, id == 0 ? 3 : 2)}});
}

std::string tileJson(int id, const Tile& tile)
{
    std::vector<std::string> frames;
    for (const AnimationFrame& frame : tile.animation) {
        frames.push_back(
            jsonObject({{"tileid", std::to_string(frame.tile)}, {"duration", numberText(frame.milliseconds)}}));
    }
    JsonFields fields{{"id", std::to_string(id)}, {"type", tile.type.empty() ? "" : jsonString(tile.type)}};
    addPictureFields(fields, tile.picture);
    fields.emplace_back("properties", propertiesJson(tile.properties));
    fields.emplace_back("animation", frames.empty() ? "" : jsonArray(frames));
    fields.emplace_back("objectgroup", tile.shapes.empty() ? "" : layerJson({.objects = tile.shapes}, 0, {}));
    return jsonObject(fields);
}

std::string tilesetJson(const Tileset& tileset, std::uint32_t firstGid)
{
    std::vector<std::string> tiles;
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile != Tile{}) {
            tiles.push_back(tileJson(id, tile));
        }
    }
    JsonFields fields{
        {"firstgid", std::to_string(firstGid)},           {"name", jsonString(tileset.name)},
        {"tilewidth", std::to_string(tileset.tileWidth)}, {"tileheight", std::to_string(tileset.tileHeight)},
        {"spacing", std::to_string(tileset.spacing)},     {"margin", std::to_string(tileset.margin)},
        {"tilecount", std::to_string(tileset.count)},     {"columns", std::to_string(tileset.columns)}};
    addPictureFields(fields, tileset.picture);
    fields.emplace_back("tiles", jsonLines(tiles, 2));
    return jsonObject(fields);
}

} // namespace

std::string mapJson(const Map& map)
{
    std::vector<std::string> tilesets;
    for (const auto& [firstGid, tileset] : map.tilesets) {
        tilesets.push_back(tilesetJson(*tileset, firstGid));
    }
    const GidTable gids(map.tilesets);
    std::vector<std::string> layers;
    for (const Layer& layer : map.layers) {
        layers.push_back(layerJson(layer, static_cast<int>(layers.size()) + 1, gids));
    }
    return jsonObject({{"type", "\"map\""},
                       {"version", jsonString(writtenVersion)},
                       {"orientation", "\"orthogonal\""},
                       {"renderorder", "\"right-down\""},
                       {"width", std::to_string(map.columns)},
                       {"height", std::to_string(map.rows)},
                       {"tilewidth", std::to_string(map.tileWidth)},
                       {"tileheight", std::to_string(map.tileHeight)},
                       {"infinite", "false"},
                       {"nextlayerid", std::to_string(map.layers.size() + 1)},
                       {"nextobjectid", std::to_string(nextObjectId(map))},
                       {"properties", propertiesJson(map.properties)},
                       {"tilesets", jsonLines(tilesets, 1)},
                       {"layers", jsonLines(layers, 1)}}) +
           "\n";
}

} // namespace graze::tiled
