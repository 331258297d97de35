#include "base/text.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>

namespace graze::tiled {
namespace {

constexpr Cause embeddedSkipped{
    "tiled-embedded-image", GRAZE_TEXT("Problem", "%1 images are skipped, because they are stored inside the file."),
    "%1 image is skipped, because it is stored inside the file."};
constexpr Cause terrainSkipped{
    "tiled-terrain",
    GRAZE_TEXT("Problem",
               "%1 tilesets have terrain sets, which Graze does not use. Saving shapes to a tileset keeps them."),
    "%1 tileset has terrain sets, which Graze does not use. Saving shapes to the tileset keeps them."};

std::optional<Vec2> alignmentOf(const Node& tileset)
{
    const std::string name = lowerAscii(tileset.text("objectalignment", "unspecified"));
    if (name == "unspecified") {
        return std::nullopt;
    }
    const double x = name.ends_with("left") ? 0 : name.ends_with("right") ? 1 : 0.5;
    const double y = name.starts_with("top") ? 0 : name.starts_with("bottom") ? 1 : 0.5;
    if (x == 0.5 && y == 0.5 && name != "center") {
        tileset.refuseValue(name, "objectalignment");
    }
    return Vec2{x, y};
}

int pixels(const Node& node, std::string_view key, int least = 0)
{
    return node.whole(key, least, least, limits::imageSide);
}

void readGrid(Tileset& tileset, const Node& node)
{
    node.require("tilewidth");
    node.require("tileheight");
    tileset.tileWidth = pixels(node, "tilewidth", 1);
    tileset.tileHeight = pixels(node, "tileheight", 1);
    tileset.margin = pixels(node, "margin");
    tileset.spacing = pixels(node, "spacing");
    tileset.columns = pixels(node, "columns");
    tileset.count = node.whole("tilecount", 0);
}

std::optional<Vec2> isometricGridOf(const Node& tileset)
{
    const Node grid = tileset.child("grid");
    if (lowerAscii(grid.text("orientation")) != "isometric") {
        return std::nullopt;
    }
    if (const Vec2 size{1.0 * pixels(grid, "width"), 1.0 * pixels(grid, "height")}; size.x > 0 && size.y > 0) {
        return size;
    }
    return Vec2{1.0 * pixels(tileset, "tilewidth", 1), 1.0 * pixels(tileset, "tileheight", 1)};
}

/// Before Tiled 1.2, JSON had the id as the tile's key.
int tileId(const Node& tile)
{
    const std::optional<double> key = parseNumber(tile.json().key());
    return tile.whole("id", static_cast<int>(std::clamp(key.value_or(0), 0.0, 1e9)));
}

} // namespace

Tilesets Reader::tilesets(const Node& owner)
{
    Tilesets tilesets;
    for (const Node& node : owner.children("tileset", "tilesets")) {
        tilesets[node.whole("firstgid", 1, 1)] = tileset(node);
    }
    return tilesets;
}

std::shared_ptr<const Tileset> Reader::tileset(const Node& node)
{
    if (!node.text("source").empty()) {
        const std::string path = referenceOf(node, "source");
        if (!m_tilesets.contains(path)) {
            include(node, "source", "tileset", [&](const Node& root) { m_tilesets.emplace(path, tileset(root)); });
        }
        return m_tilesets.at(path);
    }
    auto result = std::make_shared<Tileset>();
    result->name = node.text("name");
    if (const std::string container = documentKind(node.document().root()); container != "template") {
        result->file = absolutePath(node.document().path());
        result->embeddedAs = container == "map" ? std::optional(m_embeddedNames.take(result->name)) : std::nullopt;
    }
    result->type = node.text("class");
    result->properties = properties(node);
    result->picture = picture(node);
    if (result->isSheet()) {
        readGrid(*result, node);
    }
    const Node offset = node.child("tileoffset");
    result->offset = {offset.number("x", 0), offset.number("y", 0)};
    result->alignment = alignmentOf(node);
    result->fillsCell = lowerAscii(node.text("tilerendersize")) == "grid";
    result->keepsAspect = lowerAscii(node.text("fillmode")) == "preserve-aspect-fit";
    result->isometricGrid = isometricGridOf(node);
    for (const Node& child : node.children("tile", "tiles")) {
        result->tiles[result->listed.emplace_back(tileId(child))] = tile(child);
    }
    for (const Node& old : node.children("tileproperties", "tileproperties")) {
        for (const Json member : old.json()) {
            result->tiles[tileId(old)].properties[member.key()] = member.json();
        }
    }
    if (node.child("wangsets") || node.child("terraintypes") || node.child("terrains")) {
        m_progress.note(terrainSkipped);
    }
    return result;
}

Tile Reader::tile(const Node& node)
{
    Tile tile{.type = classOf(node), .properties = properties(node), .picture = picture(node)};
    if (node.has("width") && node.has("height")) {
        tile.part = {pixels(node, "x"), pixels(node, "y"), pixels(node, "width", 1), pixels(node, "height", 1)};
    }
    const Node group = node.child("objectgroup");
    const Properties inherited = properties(group);
    for (const Node& child : group.children("object", "objects")) {
        m_progress.addBytes(sizeof(Object) + bytesOf(inherited));
        Object& shape = tile.shapes.emplace_back(asTileShape(object(child, {})));
        shape.properties = merged(std::move(shape.properties), inherited);
    }
    for (const Node& frame : (node.xml() ? node.child("animation") : node).children("frame", "animation")) {
        tile.animation.push_back({frame.whole("tileid", 0), frame.number("duration", 0, 0)});
    }
    return tile;
}

Picture Reader::picture(const Node& owner)
{
    if (!owner.xml()) {
        return {owner.text("image"), owner.folder(), pixels(owner, "imagewidth"), pixels(owner, "imageheight"),
                owner.color("transparentcolor")};
    }
    const Node image = owner.child("image");
    if (image.child("data")) {
        m_progress.note(embeddedSkipped);
    }
    return {image.text("source"), owner.folder(), pixels(image, "width"), pixels(image, "height"),
            image.color("trans")};
}

} // namespace graze::tiled
