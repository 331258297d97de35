#include "formats/tiled/properties.h"
#include "formats/tiled/shape_edits.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/cause.h>

#include <array>

namespace graze::tiled {
namespace {

constexpr std::array<std::string_view, 13> objectAttributes{
    "id", "template", "name", "type", "class", "gid", "x", "y", "width", "height", "rotation", "opacity", "visible"};
constexpr std::array<std::string_view, 2> plainAttributes{"id", "draworder"};

void changeKind(XmlText& element, Object::Kind from, Object::Kind to)
{
    element.unset("gid");
    if (const std::vector<std::size_t> old = element.find(markerOf(from)); !old.empty()) {
        element.erase(old.front());
    }
    if (!markerOf(to).empty()) {
        element.append(element.newChild(markerOf(to)));
    }
}

void setFlag(XmlText& element, const std::string& name, const std::string& value)
{
    if (element.find("properties").empty()) {
        element.insert(0, element.newChild("properties"));
    }
    const std::size_t place = element.find("properties").front();
    XmlText list = element.child(place);
    std::size_t index = 0;
    while (index < list.size() && list.child(index).attribute("name") != name) {
        ++index;
    }
    if (index == list.size()) {
        list.append(list.newChild("property"));
    }
    constexpr std::array<std::string_view, 3> order{"name", "type", "value"};
    XmlText property = list.child(index);
    property.set("name", name, order);
    property.set("type", "bool", order);
    property.set("value", value, order);
    list.replace(index, property);
    element.replace(place, list);
}

void setPoints(XmlText& element, std::string_view marker, const std::vector<Vec2>& points)
{
    if (element.find(marker).empty()) {
        element.append(element.newChild(marker));
    }
    const std::size_t index = element.find(marker).front();
    XmlText polygon = element.child(index);
    polygon.set("points", pointsText(points));
    element.replace(index, polygon);
}

void editObject(XmlText& element, const Object& before, const Object& after, std::string_view classKey)
{
    for (const auto& [key, value] : changedNumbers(before, after)) {
        if (value == 0 && key != "x" && key != "y" && !before.isInstance) {
            element.unset(key);
        } else {
            element.set(key, numberText(value), objectAttributes);
        }
    }
    if (after.type != before.type) {
        const std::string_view key = element.attribute("class")  ? "class"
                                     : element.attribute("type") ? "type"
                                                                 : classKey;
        if (after.type.empty()) {
            element.unset("class");
            element.unset("type");
        } else {
            element.set(key, after.type, objectAttributes);
        }
    }
    if (after.kind != before.kind) {
        changeKind(element, before.kind, after.kind);
    }
    if (hasPoints(after) && (after.kind != before.kind || after.points != before.points)) {
        setPoints(element, markerOf(after.kind), *after.points);
    }
    for (const auto& [name, value] : changedFlags(before, after)) {
        setFlag(element, name, value);
    }
}

XmlText newObject(const XmlText& group, const Object& object, std::string_view classKey)
{
    XmlText element = group.newChild("object");
    element.set("x", "0");
    element.set("y", "0");
    if (!object.name.empty()) {
        element.set("name", object.name, objectAttributes);
    }
    if (!object.properties.empty()) {
        XmlText list = element.newChild("properties");
        for (const auto& [name, json] : object.properties) {
            const TypedValue value = typedValue(json);
            XmlText property = list.newChild("property");
            property.set("name", name);
            if (value.type != "string") {
                property.set("type", value.type);
            }
            property.set("value", value.text);
            list.append(property);
        }
        element.append(list);
    }
    editObject(element, {.properties = object.properties}, object, classKey);
    return element;
}

void editGroup(XmlText& group, const TileEdit& edit, std::string_view classKey)
{
    const XmlText original = group;
    const std::vector<std::size_t> places = group.find("object");
    std::vector<bool> stays(places.size());
    for (const EditedObject& edited : edit.after) {
        if (!edited.origin) {
            group.append(newObject(group, edited.object, classKey));
            continue;
        }
        XmlText element = original.child(places.at(*edited.origin));
        editObject(element, asWritten(edit.before[*edited.origin]), asWritten(edited.object), classKey);
        if (edited.isCopy) {
            group.append(element);
        } else {
            group.replace(places[*edited.origin], element);
            stays[*edited.origin] = true;
        }
    }
    for (std::size_t i = places.size(); i-- > 0;) {
        if (!stays[i]) {
            group.erase(places[i]);
        }
    }
}

void editTile(XmlText& tile, const TileEdit& edit, std::string_view classKey)
{
    if (tile.find("objectgroup").empty()) {
        XmlText group = tile.newChild("objectgroup");
        group.set("draworder", "index");
        group.set("id", "2");
        const std::vector<std::size_t> animations = tile.find("animation");
        tile.insert(animations.empty() ? tile.size() : animations.front(), group);
    }
    const std::size_t index = tile.find("objectgroup").front();
    XmlText group = tile.child(index);
    editGroup(group, edit, classKey);
    if (group.holdsOnly(plainAttributes)) {
        tile.erase(index);
    } else {
        tile.replace(index, group);
    }
}

/// After the tile before it, or where Tiled has its tiles: between the image and the terrain sets.
std::size_t placeOfTile(const XmlText& tileset, const std::vector<std::size_t>& places, std::size_t among)
{
    if (!places.empty()) {
        return among == 0 ? places.front() : places[among - 1] + 1;
    }
    const std::vector<std::size_t> terrainSets = tileset.find("wangsets");
    return terrainSets.empty() ? tileset.size() : terrainSets.front();
}

} // namespace

void applyEdit(XmlText& tileset, const TilesetEdit& edit)
{
    const std::vector<std::size_t> places = tileset.find("tile");
    const std::map<int, std::size_t> entries = edit.entries();
    const bool keepsEmpty = edit.needsEveryEntry() || entries.size() < places.size();
    // By index and ID, so that the last is made first and moves none of the others. No text means to erase.
    std::map<std::pair<std::size_t, int>, std::optional<XmlText>, std::greater<>> moves;
    for (const auto& [id, change] : edit.tiles) {
        const auto entry = entries.find(id);
        const bool isNew = entry == entries.end();
        XmlText tile = isNew ? tileset.newChild("tile") : tileset.child(places.at(entry->second));
        if (isNew) {
            tile.set("id", std::to_string(id));
        }
        editTile(tile, change, edit.classKey);
        if (isNew) {
            moves.emplace(std::pair(placeOfTile(tileset, places, edit.placeFor(id)), id), std::move(tile));
        } else if (tile.holdsOnly(plainAttributes) && !keepsEmpty) {
            moves.emplace(std::pair(places[entry->second], id), std::nullopt);
        } else {
            tileset.replace(places[entry->second], tile);
        }
    }
    for (const auto& [place, tile] : moves) {
        if (tile) {
            tileset.insert(place.first, *tile);
        } else {
            tileset.erase(place.first);
        }
    }
}

} // namespace graze::tiled
