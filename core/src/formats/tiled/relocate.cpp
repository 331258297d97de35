#include "formats/tiled/relocate.h"

#include "formats/common/xml.h"
#include "formats/tiled/json_text.h"
#include "formats/tiled/xml_text.h"
#include <graze/experimental/json_writer.h>

namespace graze::tiled {
namespace {

std::string_view pathAttributeOf(const XmlText& element)
{
    if (element.isNamed("property") || element.isNamed("item")) {
        return element.attribute("type") == "file" ? "value" : "";
    }
    return element.isNamed("image")    ? "source"
           : element.isNamed("object") ? "template"
           : element.isNamed("export") ? "target"
                                       : "";
}

void relocate(XmlText& element, const PathChange& change)
{
    const std::string_view key = pathAttributeOf(element);
    if (const std::optional<std::string> path = element.attribute(key); path && change(*path) != *path) {
        element.set(key, change(*path));
    }
    for (std::size_t index = 0; index < element.size(); ++index) {
        XmlText child = element.child(index);
        relocate(child, change);
        element.replace(index, child);
    }
}

void relocateMember(JsonText& object, std::string_view key, const PathChange& change)
{
    if (const std::string path = object.string(key); change(path) != path) {
        object.set(key, jsonString(change(path)));
    }
}

/// Before Tiled 1.2, the types of properties stand in an object of their own, which is laid out as the values are.
void relocateByTypes(JsonText& values, const JsonText& types, const PathChange& change)
{
    for (std::size_t index = 0; index < types.size(); ++index) {
        const std::optional<std::size_t> place = values.find(types.key(index));
        if (place && values.isContainer(*place) && types.isContainer(index)) {
            JsonText inner = values.child(*place);
            relocateByTypes(inner, types.child(index), change);
            values.replace(*place, inner);
        } else if (types.string(types.key(index)) == "file") {
            relocateMember(values, types.key(index), change);
        }
    }
}

/// Within properties, the keys are the user's own.
void relocate(JsonText& container, const PathChange& change, bool inProperties)
{
    if (!inProperties) {
        for (const char* key : {"image", "template", "target"}) {
            relocateMember(container, key, change);
        }
    } else if (container.string("type") == "file") {
        relocateMember(container, "value", change);
    }
    for (std::size_t index = 0; index < container.size(); ++index) {
        if (!container.isContainer(index)) {
            continue;
        }
        const std::string& key = container.key(index);
        const bool holdsProperties = key == "properties" || key == "tileproperties";
        JsonText child = container.child(index);
        relocate(child, change, inProperties || holdsProperties || key.ends_with("propertytypes"));
        const auto types = container.find(key == "properties" ? "propertytypes" : "tilepropertytypes");
        if (holdsProperties && types && container.isContainer(*types)) {
            relocateByTypes(child, container.child(*types), change);
        }
        container.replace(index, child);
    }
}

} // namespace

std::string relocated(std::string_view text, const PathChange& change)
{
    if (looksLikeXml(text)) {
        XmlText document = XmlText::document(text);
        relocate(document, change);
        return document.text();
    }
    JsonText document = JsonText::document(text);
    relocate(document, change, false);
    return document.text();
}

} // namespace graze::tiled
