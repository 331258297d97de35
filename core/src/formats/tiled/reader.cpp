#include "formats/tiled/reader.h"

#include "base/text.h"
#include "formats/common/text_file.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/grid.h"
#include "formats/tiled/properties.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/paths.h>

namespace graze::tiled {
namespace {

constexpr Cause unknownOrientation{
    "tiled-orientation",
    GRAZE_TEXT("Problem",
               "The map's orientation is \"%1\". Graze opens orthogonal, isometric, staggered and hexagonal maps.")};
constexpr Cause includesItself{"tiled-cycle",
                               GRAZE_TEXT("Problem", "\"%1\" includes itself, directly or through other files.")};
constexpr Cause includesTooDeep{"tiled-nesting",
                                GRAZE_TEXT("Problem", "Files include one another more than %1 levels deep.")};
constexpr Cause missingFile{"tiled-missing-file",
                            GRAZE_TEXT("Problem", "The tileset or template \"%1\" was not found.")};
constexpr Cause wrongKind{"tiled-wrong-kind", GRAZE_TEXT("Problem", "\"%1\" is not a Tiled file of the type \"%2\".")};

constexpr Cause blendingSkipped{"tiled-blend-mode",
                                GRAZE_TEXT("Problem", "%1 layers are drawn without their blend modes."),
                                "%1 layer is drawn without its blend mode."};

Color multiplied(Color a, Color b)
{
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {product(a.red, b.red), product(a.green, b.green), product(a.blue, b.blue), product(a.alpha, b.alpha)};
}

std::optional<MapLayer::Kind> layerKindOf(const std::string& type)
{
    if (type == "layer" || type == "tilelayer") {
        return MapLayer::Kind::Tiles;
    }
    if (type == "objectgroup") {
        return MapLayer::Kind::Objects;
    }
    if (type == "imagelayer") {
        return MapLayer::Kind::Image;
    }
    return type == "group" ? std::optional(MapLayer::Kind::Group) : std::nullopt;
}

/// Whether the value is `other`, and not the `usual` one.
bool chooses(const Node& node, std::string_view key, const std::string& usual, const std::string& other)
{
    const std::string value = lowerAscii(node.text(key));
    if (!value.empty() && value != usual && value != other) {
        node.refuseValue(value, key);
    }
    return value == other;
}

void readOrientation(Map& map, const Node& node)
{
    const std::string name = node.text("orientation", "orthogonal");
    if (equalsIgnoringCase(name, "isometric")) {
        map.orientation = TileMap::Orientation::Isometric;
    } else if (equalsIgnoringCase(name, "staggered") || equalsIgnoringCase(name, "hexagonal")) {
        map.orientation =
            equalsIgnoringCase(name, "staggered") ? TileMap::Orientation::Staggered : TileMap::Orientation::Hexagonal;
        map.staggersColumns = chooses(node, "staggeraxis", "y", "x");
        map.staggersEven = chooses(node, "staggerindex", "odd", "even");
        map.hexSide = node.whole("hexsidelength", 0, 0, limits::coordinate);
    } else if (!equalsIgnoringCase(name, "orthogonal")) {
        node.refuse(unknownOrientation, {excerpt(name)});
    }
}

} // namespace

std::string documentKind(const Node& root)
{
    const Json json = root.json();
    if (std::string kind = root.kind(); !kind.empty()) {
        return kind;
    }
    return json["layers"] ? "map" : json["object"] ? "template" : json["tilewidth"] || json["tiles"] ? "tileset" : "";
}

std::string classOf(const Node& node, const std::string& fallback)
{
    const std::string type = node.text("class", node.text("type"));
    return type.empty() ? fallback : type;
}

std::string Reader::referenceOf(const Node& node, std::string_view key) const
{
    return m_input.resolve(node.text(key), node.folder());
}

Reader::Reader(const std::string& path, Input& input, Progress& progress)
    : m_input(input), m_progress(progress), m_including{absolutePath(path)}
{
}

Map Reader::map(const Node& node)
{
    Map map;
    readOrientation(map, node);
    node.require("tilewidth");
    node.require("tileheight");
    map.columns = node.whole("width", 0);
    map.rows = node.whole("height", 0);
    map.tileWidth = node.whole("tilewidth", 1, 1, limits::coordinate);
    map.tileHeight = node.whole("tileheight", 1, 1, limits::coordinate);
    map.infinite = node.flag("infinite", false);
    map.type = node.text("class");
    map.properties = properties(node);
    if (const std::optional<Color> background = node.color("backgroundcolor")) {
        map.properties.try_emplace("background_color", '"' + colorText(*background) + '"');
    }
    map.tilesets = tilesets(node);
    map.file = absolutePath(node.document().path());
    addLayers(map, node, {}, -1);
    const std::string renderOrder = lowerAscii(node.text("renderorder"));
    for (Layer& layer : map.layers) {
        Grid(map).sort(layer.cells, renderOrder);
    }
    map.linkedIds.assign(m_linkedIds.begin(), m_linkedIds.end());
    return map;
}

void Reader::addLayers(Map& map, const Node& parent, const LayerStyle& inherited, int group)
{
    for (const Node& node : parent.children("", "layers")) {
        const std::string type = node.kind();
        const std::optional<MapLayer::Kind> kind = layerKindOf(type);
        if (!kind) {
            if (type != "tileset" && type != "properties" && type != "editorsettings") {
                m_progress.note(layerSkipped, excerpt(node.text("name", type)));
            }
            continue;
        }
        const auto index = static_cast<int>(map.tree.size());
        map.tree.push_back({.name = node.text("name"),
                            .kind = *kind,
                            .parent = group,
                            .visible = node.flag("visible", true),
                            .locked = node.flag("locked", false)});
        if (kind == MapLayer::Kind::Group) {
            addLayers(map, node, style(node, inherited), index);
        } else {
            map.layers.push_back(layer(node, map, style(node, inherited)));
            map.layers.back().inTree = index;
        }
    }
}

Layer Reader::layer(const Node& node, const Map& map, LayerStyle style)
{
    Layer layer{
        .name = node.text("name"), .style = std::move(style), .color = node.color("color"), .line = node.line()};
    const std::string kind = node.kind();
    if (kind == "objectgroup") {
        const std::vector<Node> objects = node.children("object", "objects");
        m_progress.addSprites(static_cast<double>(objects.size()));
        for (const Node& child : objects) {
            layer.objects.push_back(object(child, map.tilesets));
        }
        if (lowerAscii(node.text("draworder")) != "index") {
            std::ranges::stable_sort(layer.objects, {}, [](const Object& object) { return object.position.y; });
        }
    } else if (kind == "imagelayer") {
        layer.picture = picture(node);
        layer.repeatsX = node.flag("repeatx", false);
        layer.repeatsY = node.flag("repeaty", false);
        if (!node.has("offsetx") && !node.has("offsety")) { // Old maps place an image layer by x and y.
            layer.style.offset = layer.style.offset + Vec2{node.number("x", 0), node.number("y", 0)};
        }
    } else {
        layer.cells = readCells(node, map, m_progress);
    }
    return layer;
}

LayerStyle Reader::style(const Node& node, const LayerStyle& inherited)
{
    if (node.number("parallaxx", 1) != 1 || node.number("parallaxy", 1) != 1) {
        m_progress.note(parallaxSkipped);
    }
    if (lowerAscii(node.text("mode", "normal")) != "normal") {
        m_progress.note(blendingSkipped);
    }
    Properties own = properties(node);
    if (const std::string type = node.text("class"); !type.empty()) {
        own.try_emplace("layer_class", jsonString(type));
    }
    m_progress.addBytes(sizeof(Layer) + bytesOf(inherited.properties));
    return {.offset = inherited.offset + Vec2{node.number("offsetx", 0), node.number("offsety", 0)},
            .opacity = inherited.opacity * node.number("opacity", 1, 0, 1),
            .tint = multiplied(inherited.tint, node.color("tintcolor").value_or(Color{})),
            .visible = inherited.visible && node.flag("visible", true),
            .locked = inherited.locked || node.flag("locked", false),
            .properties = merged(std::move(own), inherited.properties)};
}

void Reader::include(const Node& from, std::string_view key, std::string_view kind,
                     const std::function<void(const Node&)>& read)
{
    const std::string path = referenceOf(from, key);
    if (std::ranges::find(m_including, path) != m_including.end()) {
        from.refuse(includesItself, {from.text(key)}, key);
    }
    if (m_including.size() > limits::nesting) {
        from.refuse(includesTooDeep, {std::to_string(limits::nesting)}, key);
    }
    if (!m_input.exists(path)) {
        from.refuse(missingFile, {from.text(key)}, key);
    }
    const Result<std::string> text = m_input.text(path);
    if (!text) {
        throw Refused(inFile(text.error(), path).value());
    }
    m_progress.addBytes(text->size());
    const Document document(*text, path);
    if (documentKind(document.root()) != kind) {
        from.refuse(wrongKind, {from.text(key), std::string(kind)}, key);
    }
    m_including.push_back(path);
    read(document.root());
    m_including.pop_back();
}

} // namespace graze::tiled
