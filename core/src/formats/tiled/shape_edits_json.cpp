#include "formats/tiled/properties.h"
#include "formats/tiled/shape_edits.h"
#include "formats/tiled/shapes.h"
#include <graze/experimental/json_writer.h>

#include <graze/experimental/cause.h>

namespace graze::tiled {
namespace {

constexpr std::string_view emptyGroupJson =
    R"({"draworder":"index","id":2,"name":"","objects":[],"opacity":1,"type":"objectgroup","visible":true,"x":0,"y":0})";
constexpr std::string_view emptyObjectJson =
    R"({"height":0,"id":0,"name":"","rotation":0,"visible":true,"width":0,"x":0,"y":0})";

void setFlag(JsonText& entry, const std::string& name, const std::string& value)
{
    JsonText list = entry.member("properties", "[]");
    std::size_t index = 0;
    while (index < list.size() && !(list.isContainer(index) && list.child(index).string("name") == name)) {
        ++index;
    }
    if (list.isObject()) { // As before Tiled 1.2.
        list.set(name, value);
    } else {
        if (index == list.size()) {
            list.insert(index, R"({"name":)" + jsonString(name) + "}");
        }
        JsonText property = list.child(index);
        property.set("type", jsonString("bool"));
        property.set("value", value);
        list.replace(index, property);
    }
    entry.replace("properties", list);
}

void editObject(JsonText& entry, const Object& before, const Object& after, std::string_view classKey)
{
    for (const auto& [key, value] : changedNumbers(before, after)) {
        entry.set(key, numberText(value));
    }
    if (after.type != before.type) {
        entry.set(entry.find("class") ? "class" : entry.find("type") ? "type" : classKey, jsonString(after.type));
    }
    if (after.kind != before.kind) {
        entry.unset(before.kind == Object::Kind::Rect || before.kind == Object::Kind::Tile ? "gid"
                                                                                           : markerOf(before.kind));
        if (!markerOf(after.kind).empty()) {
            entry.set(markerOf(after.kind), "true");
        }
    }
    if (hasPoints(after) && (after.kind != before.kind || after.points != before.points)) {
        entry.set(markerOf(after.kind), pointsJson(*after.points));
    }
    for (const auto& [name, value] : changedFlags(before, after)) {
        setFlag(entry, name, value);
    }
}

void appendObject(JsonText& objects, const Object& object, std::string_view classKey)
{
    objects.insert(objects.size(), emptyObjectJson);
    JsonText entry = objects.child(objects.size() - 1);
    entry.set("name", jsonString(object.name));
    entry.set(classKey, "\"\"");
    if (!object.properties.empty()) {
        entry.set("properties", propertiesJson(object.properties));
    }
    editObject(entry, {.properties = object.properties}, object, classKey);
    objects.replace(objects.size() - 1, entry);
}

void editObjects(JsonText& objects, const TileEdit& edit, std::string_view classKey)
{
    const JsonText original = objects;
    std::vector<bool> stays(objects.size());
    for (const EditedObject& edited : edit.after) {
        if (!edited.origin) {
            appendObject(objects, edited.object, classKey);
            continue;
        }
        JsonText entry = original.child(*edited.origin);
        editObject(entry, asWritten(edit.before.at(*edited.origin)), asWritten(edited.object), classKey);
        if (edited.isCopy) {
            objects.insert(objects.size(), "{}");
        } else {
            stays[*edited.origin] = true;
        }
        objects.replace(edited.isCopy ? objects.size() - 1 : *edited.origin, entry);
    }
    for (std::size_t i = stays.size(); i-- > 0;) {
        if (!stays[i]) {
            objects.erase(i);
        }
    }
}

/// Whether the group has nothing but what Tiled gives each new one.
bool isPlainGroup(const JsonText& group)
{
    const JsonText plain = JsonText::document(emptyGroupJson);
    for (std::size_t index = 0; index < group.size(); ++index) {
        if (!plain.find(group.key(index))) {
            return false;
        }
    }
    return group.string("name").empty() && group.text().find('/') == std::string::npos;
}

void editTile(JsonText& tile, const TileEdit& edit, std::string_view classKey)
{
    JsonText group = tile.member("objectgroup", emptyGroupJson);
    JsonText objects = group.member("objects", "[]");
    editObjects(objects, edit, classKey);
    group.replace("objects", objects);
    if (objects.size() == 0 && isPlainGroup(group)) {
        tile.unset("objectgroup");
    } else {
        tile.replace("objectgroup", group);
    }
}

} // namespace

void applyEdit(JsonText& tileset, const TilesetEdit& edit)
{
    JsonText tiles = tileset.member("tiles", edit.isOldJson ? "{}" : "[]");
    const std::map<int, std::size_t> entries = edit.entries();
    const bool keepsEmpty = edit.needsEveryEntry() || entries.size() < tiles.size();
    // By index and ID, so that the last is made first and moves none of the others.
    std::map<std::pair<std::size_t, int>, const TileEdit*, std::greater<>> order;
    for (const auto& [id, change] : edit.tiles) {
        order[{entries.contains(id) ? entries.at(id) : edit.placeFor(id), id}] = &change;
    }
    for (const auto& [place, change] : order) {
        const auto [index, id] = place;
        if (!entries.contains(id)) {
            tiles.insert(index, tiles.isObject() ? "{}" : R"({"id":)" + std::to_string(id) + "}", std::to_string(id));
        }
        JsonText tile = tiles.child(index);
        editTile(tile, *change, edit.classKey);
        if (tile.size() == (tile.find("id") ? 1U : 0U) && !keepsEmpty) {
            tiles.erase(index);
        } else {
            tiles.replace(index, tile);
        }
    }
    if (tiles.size() == 0) {
        tileset.unset("tiles");
    } else {
        tileset.replace("tiles", tiles);
    }
}

} // namespace graze::tiled
