#include "base/text.h"
#include "formats/common/spelling.h"
#include "formats/tiled/json_text.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/reader.h"
#include "formats/tiled/respell.h"
#include "formats/tiled/schema.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/xml_text.h"

#include <algorithm>
#include <set>

namespace graze::tiled {
namespace {

std::string attributeText(Json value, SchemaField::Kind kind)
{
    if (kind == SchemaField::Kind::Flag) {
        return value.flag() == true ? "1" : "0";
    }
    if (!value.isArray()) {
        return value.text();
    }
    std::vector<std::string> numbers;
    for (const Json number : value) {
        numbers.push_back(number.number() == -1 ? "" : number.text());
    }
    return joined(numbers, ",");
}

/// JSON does not say the types of a class's members. Tiled takes them from the project.
std::string typeOfValue(Json value)
{
    return value.isObject() ? "class" : value.isArray() ? "list" : typedValue(value.json()).type;
}

void setValue(XmlText& element, Json value, const std::string& givenType, Json customType);

void appendMembers(XmlText& owner, Json values, Json types)
{
    XmlText list = owner.newChild("properties");
    for (const Json entry : values) {
        XmlText property = list.newChild("property");
        if (values.isObject()) {
            property.set("name", entry.key());
            setValue(property, entry, types[entry.key()].text(), {});
        } else {
            property.set("name", entry["name"].text());
            setValue(property, entry["value"], entry["type"].text(), entry["propertytype"]);
        }
        list.append(property);
    }
    if (list.size() > 0) {
        owner.append(list);
    }
}

void setValue(XmlText& element, Json value, const std::string& givenType, Json customType)
{
    if (const std::string type = givenType.empty() ? typeOfValue(value) : givenType; type != "string" && value) {
        element.set("type", type);
    }
    if (customType) {
        element.set("propertytype", customType.text());
    }
    if (value.isObject()) {
        appendMembers(element, value, {});
    } else if (!value.isArray()) {
        element.set("value", value.text());
    }
    for (const Json entry : value.isArray() ? value : Json()) {
        XmlText item = element.newChild("item");
        if (isListEntry(entry)) {
            setValue(item, entry["value"], entry["type"].text(), entry["propertytype"]);
        } else {
            setValue(item, entry, {}, {});
        }
        element.append(item);
    }
}

void appendImage(XmlText& owner, Json json)
{
    XmlText image = owner.newChild("image");
    image.set("source", json["image"].text());
    if (const std::string key = json["transparentcolor"].text(); !key.empty()) {
        image.set("trans", key.substr(key.starts_with('#') ? 1 : 0));
    }
    for (const std::string side : {"width", "height"}) {
        if (const Json size = json["image" + side]) {
            image.set(side, size.text());
        }
    }
    owner.append(image);
}

XmlText elementOf(const XmlText& parent, std::string_view name, const Node& node, Summary& summary);

void appendSingle(XmlText& element, std::string_view name, const Node& owner, Summary& summary)
{
    const Json value = owner.json()[name];
    if (name == "image") {
        appendImage(element, owner.json());
    } else if (name == "properties") {
        appendMembers(element, value, owner.json()["propertytypes"]);
    } else if (name == "polygon" || name == "polyline") {
        XmlText chain = element.newChild(name);
        chain.set("points", pointsText(pointsOf(owner.child(name))));
        element.append(chain);
    } else if (value.flag() != false) {
        element.append(elementOf(element, name, owner.child(name), summary));
    }
}

void appendList(XmlText& element, const SchemaChild& rule, const Node& owner, Summary& summary)
{
    XmlText wrapper = element.newChild(rule.wrapper);
    XmlText& parent = rule.wrapper.empty() ? element : wrapper;
    std::vector<Node> items = owner.children({}, rule.list);
    std::ranges::stable_sort(items, {}, [](const Node& item) { return parseNumber(item.json().key()).value_or(0); });
    for (const Node& item : items) {
        parent.append(elementOf(parent, rule.element, item, summary));
    }
    if (wrapper.size() > 0) {
        element.append(wrapper);
    }
}

XmlText elementOf(const XmlText& parent, std::string_view name, const Node& node, Summary& summary)
{
    const SchemaElement& schema = schemaOf(name);
    const Json json = node.json();
    std::set<std::string_view> known{"type", "text", "imagewidth", "imageheight", "transparentcolor", "propertytypes"};
    XmlText element = parent.newChild(name);
    if (name == "tile" && !json.key().empty()) { // As before Tiled 1.2.
        element.set("id", json.key());
    }
    for (const SchemaField& field : schema.fields) {
        known.insert(field.key);
        const bool needed = json["template"] || (field.key == "name" && !name.starts_with("object"));
        if (const Json value = json[field.key]; value && (needed || value.json() != field.usual)) {
            element.set(field.key, attributeText(value, field.kind));
        }
    }
    for (const SchemaChild& rule : schema.children) {
        known.insert(rule.list.empty() ? rule.element : rule.list);
        if (!rule.list.empty()) {
            appendList(element, rule, node, summary);
        } else if (json[rule.element]) {
            appendSingle(element, rule.element, node, summary);
        }
    }
    if (name == "text") {
        element.setContent(json["text"].text());
    }
    for (const Json member : json) {
        if (!known.contains(lowerAscii(member.key()))) {
            summary.count(unknownPartDropped, 1, excerpt(member.key()));
        }
    }
    return element;
}

/// Before Tiled 1.2, the tiles' properties stand apart from the tiles.
std::string withPropertiesInTiles(Json tileset)
{
    JsonText text = JsonText::document(tileset.json());
    if (!tileset["tileproperties"].isObject() || tileset["tiles"].isArray()) {
        return text.text();
    }
    JsonText tiles = text.member("tiles", "{}");
    for (const std::string key : {"properties", "propertytypes"}) {
        for (const Json entry : tileset["tile" + key]) {
            JsonText tile = tiles.member(entry.key(), "{}");
            tile.set(key, entry.json());
            tiles.replace(entry.key(), tile);
        }
        text.unset("tile" + key);
    }
    text.replace("tiles", tiles);
    return text.text();
}

} // namespace

std::string respelledAsXml(const Node& jsonTileset, Summary& summary)
{
    const Document given(withPropertiesInTiles(jsonTileset.json()), jsonTileset.document().path());
    XmlText document = XmlText::document(std::string(xmlDeclaration) + "\n<tileset/>\n");
    document.replace(0, elementOf(document, "tileset", given.root(), summary));
    return document.text();
}

} // namespace graze::tiled
