#include "base/text.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/writers.h"

#include <graze/experimental/json_writer.h>

namespace graze::tiled {
namespace {

void writeColor(JsonWriter& json, std::string_view key, Color color)
{
    json.field(key, colorText(color).substr(0, 7));
}

void writePicture(JsonWriter& json, const Picture& picture)
{
    if (picture.source.empty()) {
        return;
    }
    json.field("image", picture.source).field("imagewidth", picture.width).field("imageheight", picture.height);
    if (picture.transparent) {
        writeColor(json, "transparentcolor", *picture.transparent);
    }
}

void writeObject(JsonWriter& json, const Object& object, const GidTable& gids)
{
    json.object().field("id", object.id).field("name", object.name).field("type", object.type);
    json.raw("gid", object.tile.tileset ? gids.text(object.tile) : "");
    json.field("x", object.position.x).field("y", object.position.y);
    json.field("width", object.size.x).field("height", object.size.y);
    json.field("rotation", object.rotation).field("visible", object.visible);
    if (object.kind == Object::Kind::Ellipse) {
        json.field("ellipse", true);
    }
    json.raw(object.kind == Object::Kind::Polyline ? "polyline" : "polygon",
             object.points->empty() ? "" : pointsJson(*object.points));
    json.raw("properties", propertiesJson(object.properties));
    json.end();
}

/// `id` is 0 for the shapes of a tile.
void writeLayer(JsonWriter& json, const Layer& layer, int id, const GidTable& gids)
{
    json.object().field("type", "objectgroup");
    if (id != 0) {
        json.field("id", id);
    }
    json.field("name", layer.name).field("draworder", "index").field("x", 0).field("y", 0).field("visible", true);
    json.field("opacity", layer.style.opacity);
    if (layer.color) {
        writeColor(json, "color", *layer.color);
    }
    if (layer.style.tint != Color{}) {
        writeColor(json, "tintcolor", layer.style.tint);
    }
    if (layer.style.locked) {
        json.field("locked", true);
    }
    json.list("objects", JsonWriter::Layout::Lines);
    for (const Object& object : layer.objects) {
        writeObject(json, object, gids);
    }
    json.end().end();
}

void writeTile(JsonWriter& json, int id, const Tile& tile)
{
    json.object().field("id", id);
    if (!tile.type.empty()) {
        json.field("type", tile.type);
    }
    writePicture(json, tile.picture);
    json.raw("properties", propertiesJson(tile.properties));
    if (!tile.animation.empty()) {
        json.list("animation");
        for (const AnimationFrame& frame : tile.animation) {
            json.object().field("tileid", frame.tile).field("duration", frame.milliseconds).end();
        }
        json.end();
    }
    if (!tile.shapes.empty()) {
        Layer shapes;
        shapes.objects = tile.shapes;
        writeLayer(json.key("objectgroup"), shapes, 0, {});
    }
    json.end();
}

/// Into an open object, which it closes.
void writeTileset(JsonWriter& json, const Tileset& tileset)
{
    json.field("name", tileset.name);
    json.field("tilewidth", tileset.tileWidth).field("tileheight", tileset.tileHeight);
    json.field("spacing", tileset.spacing).field("margin", tileset.margin);
    json.field("tilecount", tileset.count).field("columns", tileset.columns);
    writePicture(json, tileset.picture);
    json.list("tiles", JsonWriter::Layout::Lines);
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile != Tile{}) {
            writeTile(json, id, tile);
        }
    }
    json.end().end();
}

/// Tiled passes over the comment, and drops it on saving.
JsonWriter& startFile(JsonWriter& json, const char* type)
{
    return json.object().field("type", type).field("version", writtenVersion).field("comment", "Exported by Graze");
}

} // namespace

std::string mapJson(const Map& map)
{
    JsonWriter json({.endsWithNewline = true});
    startFile(json, "map");
    json.field("orientation", "orthogonal").field("renderorder", "right-down");
    json.field("width", map.columns).field("height", map.rows);
    json.field("tilewidth", map.tileWidth).field("tileheight", map.tileHeight).field("infinite", false);
    json.field("nextlayerid", map.layers.size() + 1).field("nextobjectid", nextObjectId(map));
    json.raw("properties", propertiesJson(map.properties));
    json.list("tilesets", JsonWriter::Layout::Lines);
    for (const auto& [firstGid, tileset] : map.tilesets) {
        writeTileset(json.object().field("firstgid", firstGid), *tileset);
    }
    json.end().list("layers", JsonWriter::Layout::Lines);
    const GidTable gids(map.tilesets);
    int id = 0;
    for (const Layer& layer : map.layers) {
        writeLayer(json, layer, ++id, gids);
    }
    return json.end().end().take();
}

std::string tilesetJson(const Tileset& tileset)
{
    JsonWriter json({.endsWithNewline = true});
    writeTileset(startFile(json, "tileset"), tileset);
    return json.take();
}

} // namespace graze::tiled
