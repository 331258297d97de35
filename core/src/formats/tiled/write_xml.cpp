#include "base/text.h"
#include "formats/common/spelling.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/writers.h"

#include <graze/experimental/cause.h>

#include <pugixml.hpp>

#include <sstream>

namespace graze::tiled {
namespace {

/// Attributes with an empty value are left out.
pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                          std::initializer_list<std::pair<const char*, std::string>> attributes = {})
{
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) {
            element.append_attribute(key) = allowedInXml(value).c_str();
        }
    }
    return element;
}

std::string unless(double usual, double value)
{
    return value == usual ? "" : numberText(value);
}

void addProperties(pugi::xml_node owner, const Properties& properties)
{
    const pugi::xml_node list = properties.empty() ? pugi::xml_node() : addElement(owner, "properties");
    for (const auto& [name, json] : properties) {
        const TypedValue value = typedValue(json);
        addElement(list, "property",
                   {{"name", name}, {"type", value.type == "string" ? "" : value.type}, {"value", value.text}});
    }
}

void addPicture(pugi::xml_node owner, const Picture& picture)
{
    if (!picture.source.empty()) {
        addElement(owner, "image",
                   {{"source", picture.source},
                    {"trans", picture.transparent ? colorText(*picture.transparent).substr(1, 6) : ""},
                    {"width", std::to_string(picture.width)},
                    {"height", std::to_string(picture.height)}});
    }
}

void addObjects(pugi::xml_node group, const std::vector<Object>& objects, const GidTable& gids)
{
    for (const Object& object : objects) {
        const pugi::xml_node element = addElement(group, "object",
                                                  {{"id", std::to_string(object.id)},
                                                   {"name", object.name},
                                                   {"type", object.type},
                                                   {"gid", object.tile.tileset ? gids.text(object.tile) : ""},
                                                   {"x", numberText(object.position.x)},
                                                   {"y", numberText(object.position.y)},
                                                   {"width", unless(0, object.size.x)},
                                                   {"height", unless(0, object.size.y)},
                                                   {"rotation", unless(0, object.rotation)},
                                                   {"visible", object.visible ? "" : "0"}});
        addProperties(element, object.properties);
        if (object.kind == Object::Kind::Ellipse) {
            addElement(element, "ellipse");
        } else if (hasPoints(object)) {
            addElement(element, object.kind == Object::Kind::Polyline ? "polyline" : "polygon",
                       {{"points", pointsText(*object.points)}});
        }
    }
}

void addTileElement(pugi::xml_node tileset, int id, const Tile& tile)
{
    const pugi::xml_node element = addElement(tileset, "tile", {{"id", std::to_string(id)}, {"type", tile.type}});
    addProperties(element, tile.properties);
    addPicture(element, tile.picture);
    if (!tile.shapes.empty()) {
        addObjects(addElement(element, "objectgroup", {{"draworder", "index"}}), tile.shapes, {});
    }
    const pugi::xml_node animation = tile.animation.empty() ? pugi::xml_node() : addElement(element, "animation");
    for (const AnimationFrame& frame : tile.animation) {
        addElement(animation, "frame",
                   {{"tileid", std::to_string(frame.tile)}, {"duration", numberText(frame.milliseconds)}});
    }
}

/// `firstGid` is 0 for a file of its own.
void addTileset(pugi::xml_node parent, const Tileset& tileset, std::uint32_t firstGid)
{
    const pugi::xml_node element = addElement(parent, "tileset",
                                              {{"version", firstGid == 0 ? writtenVersion : ""},
                                               {"firstgid", unless(0, firstGid)},
                                               {"name", tileset.name},
                                               {"tilewidth", std::to_string(tileset.tileWidth)},
                                               {"tileheight", std::to_string(tileset.tileHeight)},
                                               {"spacing", unless(0, tileset.spacing)},
                                               {"margin", unless(0, tileset.margin)},
                                               {"tilecount", std::to_string(tileset.count)},
                                               {"columns", std::to_string(tileset.columns)}});
    addPicture(element, tileset.picture);
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile != Tile{}) {
            addTileElement(element, id, tile);
        }
    }
}

std::string documentText(pugi::xml_document& document)
{
    document.prepend_child(pugi::node_comment).set_value(" Exported by Graze ");
    pugi::xml_node declaration = document.prepend_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace

std::string mapXml(const Map& map)
{
    pugi::xml_document document;
    const pugi::xml_node root = addElement(document, "map",
                                           {{"version", writtenVersion},
                                            {"orientation", "orthogonal"},
                                            {"renderorder", "right-down"},
                                            {"width", std::to_string(map.columns)},
                                            {"height", std::to_string(map.rows)},
                                            {"tilewidth", std::to_string(map.tileWidth)},
                                            {"tileheight", std::to_string(map.tileHeight)},
                                            {"infinite", "0"},
                                            {"nextlayerid", std::to_string(map.layers.size() + 1)},
                                            {"nextobjectid", std::to_string(nextObjectId(map))}});
    addProperties(root, map.properties);
    for (const auto& [firstGid, tileset] : map.tilesets) {
        addTileset(root, *tileset, firstGid);
    }
    const GidTable gids(map.tilesets);
    int id = 0;
    for (const Layer& layer : map.layers) {
        const pugi::xml_node group =
            addElement(root, "objectgroup",
                       {{"id", std::to_string(++id)},
                        {"name", layer.name},
                        {"draworder", "index"},
                        {"color", layer.color ? colorText(*layer.color) : ""},
                        {"tintcolor", layer.style.tint == Color{} ? "" : colorText(layer.style.tint)},
                        {"opacity", unless(1, layer.style.opacity)},
                        {"locked", layer.style.locked ? "1" : ""}});
        addObjects(group, layer.objects, gids);
    }
    return documentText(document);
}

std::string tilesetXml(const Tileset& tileset)
{
    pugi::xml_document document;
    addTileset(document, tileset, 0);
    return documentText(document);
}

} // namespace graze::tiled
