#include "base/text.h"
#include "formats/common/spelling.h"
#include "formats/tiled/json_text.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/respell.h"
#include "formats/tiled/schema.h"
#include "formats/tiled/shapes.h"
#include <graze/experimental/json_writer.h>

#include <charconv>
#include <limits>

namespace graze::tiled {
namespace {

/// By key, as JSON text.
using JsonMembers = Properties;

std::string arrayJson(const std::vector<std::string>& items)
{
    return "[" + joined(items) + "]";
}

std::string numberJson(const Node& node, std::string_view key)
{
    constexpr double any = std::numeric_limits<double>::max();
    return numberText(node.number(key, 0, -any, any));
}

/// `0,1,,2`, where a gap is −1. Before Tiled 1.5, a Wang ID has a hexadecimal digit for each number, last first.
std::string numbersJson(const Node& node, std::string_view key)
{
    const std::string text = node.text(key);
    std::vector<std::string> numbers;
    if (text.starts_with("0x")) {
        std::uint32_t digits = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
        for (int shift = 0; shift < 32; shift += 4) {
            numbers.push_back(std::to_string(digits >> shift & 15));
        }
        return arrayJson(numbers);
    }
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(',', at), text.size());
        numbers.push_back(numberText(parseNumber(std::string_view(text).substr(at, end - at)).value_or(-1)));
        at = end + 1;
    }
    return arrayJson(numbers);
}

std::string fieldJson(const Node& node, const SchemaField& field)
{
    switch (field.kind) {
    case SchemaField::Kind::Number: return numberJson(node, field.key);
    case SchemaField::Kind::Flag: return boolText(node.flag(field.key, false));
    case SchemaField::Kind::Numbers: return numbersJson(node, field.key);
    case SchemaField::Kind::Text: break;
    }
    return jsonString(node.text(field.key));
}

std::string typedJson(const Node& property);

std::string valueJson(const Node& property)
{
    const std::string type = lowerAscii(property.text("type"));
    if (type == "class") {
        JsonMembers members;
        for (const Node& member : property.child("properties").children("property", {})) {
            members[member.text("name")] = valueJson(member);
        }
        return asJson(members);
    }
    if (type == "list") {
        std::vector<std::string> items;
        for (const Node& item : property.children("item", {})) {
            items.push_back(typedJson(item));
        }
        return arrayJson(items);
    }
    return plainValue(property);
}

/// A property, or an item of a list.
std::string typedJson(const Node& property)
{
    JsonMembers members{{"type", jsonString(property.text("type", "string"))}, {"value", valueJson(property)}};
    for (const char* key : {"name", "propertytype"}) {
        if (property.has(key)) {
            members[key] = jsonString(property.text(key));
        }
    }
    return asJson(members);
}

void addImageMembers(JsonMembers& members, const Node& image, Summary& summary)
{
    if (image.child("data")) {
        summary.count(unknownPartDropped, 1, "data");
    }
    members["image"] = jsonString(image.text("source"));
    for (const std::string side : {"width", "height"}) {
        if (image.has(side)) {
            members["image" + side] = numberJson(image, side);
        }
    }
    if (const std::optional<Color> key = image.color("trans")) {
        members["transparentcolor"] = jsonString(colorText(*key));
    }
}

JsonMembers membersOf(const Node& node, Summary& summary);

void addSingle(JsonMembers& members, const Node& child, Summary& summary)
{
    const std::string kind = child.kind();
    if (kind == "image") {
        addImageMembers(members, child, summary);
    } else if (kind == "properties") {
        std::vector<std::string> items;
        for (const Node& property : child.children("property", {})) {
            items.push_back(typedJson(property));
        }
        members[kind] = arrayJson(items);
    } else if (kind == "polygon" || kind == "polyline") {
        members[kind] = pointsJson(pointsOf(child));
    } else if (kind == "ellipse" || kind == "capsule" || kind == "point") {
        members[kind] = "true";
    } else {
        members[kind] = asJson(membersOf(child, summary));
    }
}

void addChildMembers(JsonMembers& members, const Node& node, Summary& summary)
{
    const std::vector<SchemaChild>& known = schemaOf(node.kind()).children;
    std::map<std::string, std::vector<std::string>> lists;
    for (const Node& child : node.children({}, {})) {
        const std::string kind = child.kind();
        const auto rule = std::ranges::find_if(known, [&](const SchemaChild& each) {
            return kind == (each.wrapper.empty() ? each.element : each.wrapper);
        });
        if (rule == known.end()) {
            summary.count(unknownPartDropped, 1, excerpt(kind));
        } else if (rule->list.empty()) {
            addSingle(members, child, summary);
        } else {
            for (const Node& item : rule->wrapper.empty() ? std::vector{child} : child.children(rule->element, {})) {
                lists[std::string(rule->list)].push_back(asJson(membersOf(item, summary)));
            }
        }
    }
    for (const auto& [key, items] : lists) {
        members[key] = arrayJson(items);
    }
}

JsonMembers membersOf(const Node& node, Summary& summary)
{
    const std::string kind = node.kind();
    const std::vector<SchemaField>& fields = schemaOf(kind).fields;
    JsonMembers members;
    for (const SchemaField& field : fields) {
        if (node.has(field.key)) {
            members.emplace(field.key, fieldJson(node, field));
        } else if (!field.usual.empty() && !node.has("template")) {
            members.emplace(field.key, field.usual);
        }
    }
    for (const pugi::xml_attribute attribute : node.xml().attributes()) {
        if (!members.contains(lowerAscii(attribute.name()))) {
            summary.count(unknownPartDropped, 1, excerpt(attribute.name()));
        }
    }
    if (kind == "tileset" || kind == "objectgroup") {
        members["type"] = jsonString(kind);
    }
    if (kind == "objectgroup") {
        members["objects"] = "[]";
    } else if (kind == "text") {
        members["text"] = jsonString(node.xml().text().get());
    }
    addChildMembers(members, node, summary);
    return members;
}

} // namespace

std::string respelledAsJson(const Node& xmlTileset, Summary& summary)
{
    return JsonLayout().laidOut(asJson(membersOf(xmlTileset, summary)));
}

} // namespace graze::tiled
