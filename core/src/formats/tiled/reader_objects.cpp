#include "base/text.h"
#include "formats/common/spelling.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/reader.h"
#include "scene/checks.h"

#include <graze/experimental/json_writer.h>

#include <array>
#include <limits>

namespace graze::tiled {
namespace {

constexpr double anyNumber = std::numeric_limits<double>::max();

/// `x,y`
Vec2 parsePoint(std::string_view text, const Node& node)
{
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parseNumber(text.substr(0, comma));
    const std::optional<double> y = parseNumber(text.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y) {
        node.refuseValue(text, "points");
    }
    if (const double largest = std::abs(*x) > std::abs(*y) ? *x : *y; std::abs(largest) > limits::coordinate) {
        node.refuse(outOfRange, {numberText(largest), numberText(-limits::coordinate), numberText(limits::coordinate)},
                    "points");
    }
    return {*x, *y};
}

/// Leaves the template's shape where the object names none.
void readShape(Object& object, const Node& node, const Tilesets& tilesets)
{
    using enum Object::Kind;
    constexpr std::array<std::pair<std::string_view, Object::Kind>, 6> kinds{{{"ellipse", Ellipse},
                                                                              {"capsule", Capsule},
                                                                              {"polygon", Polygon},
                                                                              {"polyline", Polyline},
                                                                              {"point", Point},
                                                                              {"text", Text}}};
    for (const auto& [name, kind] : kinds) {
        const Node marker = node.child(name);
        if (marker && (marker.json().kind() != JsonKind::Flag || marker.json().flag() == true)) {
            object.kind = kind;
        }
    }
    if (const Node chain = node.child(object.kind == Polyline ? "polyline" : "polygon")) {
        object.points = pointsOf(chain);
    }
    if (const std::uint32_t gid = parseGid(node.text("gid", "0"), node, "gid"); (gid & ~flagBits) != 0) {
        object.kind = Object::Kind::Tile;
        object.tile = tileOf(tilesets, gid);
    }
}

} // namespace

std::vector<Vec2> pointsOf(const Node& chain)
{
    std::vector<Vec2> points;
    const auto add = [&](Vec2 point) {
        if (points.size() == limits::polygonPoints) {
            chain.refuse(tooManyPoints, {std::to_string(limits::polygonPoints)}, "polygon");
        }
        points.push_back(point);
    };
    if (!chain.xml()) {
        for (const Node& point : chain.items("polygon")) {
            add({point.number("x", 0), point.number("y", 0)});
        }
        return points;
    }
    const std::string spelled = chain.text("points");
    for (std::string_view rest = trimmed(spelled); !rest.empty();) {
        const std::size_t end = std::min(rest.find(' '), rest.size());
        add(parsePoint(rest.substr(0, end), chain));
        rest = trimmed(rest.substr(end));
    }
    return points;
}

std::string plainValue(const Node& property)
{
    const std::string type = lowerAscii(property.text("type"));
    if (type == "bool") {
        return property.flag("value", false) ? "true" : "false";
    }
    const std::string text = property.text("value", property.xml().text().get());
    const bool isNumber = type == "int" || type == "float" || type == "object";
    const std::optional<double> number = isNumber ? parseNumber(text) : std::nullopt;
    return number ? numberText(*number) : jsonString(text);
}

bool isListEntry(Json entry)
{
    return entry["type"].isString() && entry["value"] && entry.size() == (entry["propertytype"] ? 3U : 2U);
}

Object Reader::object(const Node& node, const Tilesets& tilesets)
{
    Object object;
    if (!node.text("template").empty()) {
        const std::string path = referenceOf(node, "template");
        if (!m_templates.contains(path)) {
            include(node, "template", "template",
                    [&](const Node& root) { m_templates.emplace(path, objectTemplate(root)); });
        }
        object = m_templates.at(path);
        object.isInstance = true;
        m_progress.addBytes(object.name.size() + object.type.size() + bytesOf(object.properties));
    }
    object.id = node.whole("id", 0);
    object.line = node.line();
    object.name = node.text("name", object.name);
    object.type = classOf(node, object.type);
    object.position = {node.number("x", 0), node.number("y", 0)};
    object.size = {node.number("width", object.size.x), node.number("height", object.size.y)};
    object.rotation = node.number("rotation", object.rotation, -anyNumber, anyNumber);
    object.opacity = node.number("opacity", object.opacity, 0, 1);
    object.visible = node.flag("visible", object.visible);
    object.properties = merged(properties(node), std::move(object.properties));
    readShape(object, node, tilesets);
    return object;
}

Object Reader::objectTemplate(const Node& node)
{
    const Node content = node.child("object");
    if (!content) {
        node.refuse(missingKey, {"object"});
    }
    Tilesets own;
    if (const Node used = node.child("tileset")) {
        own[used.whole("firstgid", 1, 1)] = tileset(used);
    }
    return object(content, own);
}

Properties Reader::properties(const Node& owner)
{
    Properties properties;
    const Node list = owner.child("properties");
    if (list.json().isObject()) { // As before Tiled 1.2.
        for (const Json member : list.json()) {
            properties[member.key()] = jsonValue(member);
        }
        return properties;
    }
    for (const Node& property : (owner.xml() ? list : owner).children("property", "properties")) {
        properties[property.text("name")] = propertyValue(property);
    }
    return properties;
}

std::string Reader::propertyValue(const Node& property)
{
    const std::string type = lowerAscii(property.text("type"));
    if (type == "object") {
        m_linkedIds.insert(property.whole("value", 0));
    }
    if (!property.xml()) {
        return jsonValue(property.json()["value"]);
    }
    if (type == "class") {
        return asJson(properties(property));
    }
    if (type == "list") {
        std::string items;
        for (const Node& item : property.children("item", "value")) {
            items += (items.empty() ? "" : ", ") + propertyValue(item);
        }
        return "[" + items + "]";
    }
    return plainValue(property);
}

/// As the same value reads from XML.
std::string Reader::jsonValue(Json value, std::string_view type)
{
    if (value.isObject()) {
        Properties members;
        for (const Json member : value) {
            members[member.key()] = jsonValue(member);
        }
        return asJson(members);
    }
    if (value.isArray()) {
        std::vector<std::string> items;
        for (const Json entry : value) {
            items.push_back(isListEntry(entry) ? jsonValue(entry["value"], entry["type"].text()) : jsonValue(entry));
        }
        return "[" + joined(items) + "]";
    }
    const std::optional<double> number = value.kind() == JsonKind::Number ? value.number() : std::nullopt;
    if (number && type == "object") {
        m_linkedIds.insert(static_cast<int>(std::clamp(*number, 0.0, 1e9)));
    }
    return number && std::abs(*number) < 0x1p53 ? numberText(*number) : value.json();
}

} // namespace graze::tiled
