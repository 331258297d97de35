#include "formats/aseprite/own_data.h"

#include "base/text.h"
#include "formats/sheets/own_data.h"

#include <graze/experimental/json_writer.h>

#include <algorithm>
#include <set>

namespace graze::aseprite {
namespace {

bool hasColor(const UserData& data)
{
    return Rgba::of(data.color).alpha > 0;
}

UserData withoutColor(UserData data)
{
    data.color = 0;
    return data;
}

/// Calls `add(key, json)` for each part that it has.
template <class Add>
void forEachPart(const UserData& data, const Add& add)
{
    if (hasColor(data)) {
        const Rgba color = Rgba::of(data.color);
        const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
        const std::string text = colorText({byte(color.red), byte(color.green), byte(color.blue), byte(color.alpha)});
        add("color", jsonString(color.alpha == 255 ? text + "ff" : text));
    }
    if (!data.text.empty()) {
        add("data", jsonString(data.text));
    }
    if (!data.properties.empty()) {
        add("properties", data.properties);
    }
}

OwnData ownDataOf(const UserData& data)
{
    OwnData own;
    forEachPart(data, [&own](std::string_view key, const std::string& json) { own.add(key, json); });
    return own;
}

void writeUserData(JsonWriter& writer, const UserData& data)
{
    forEachPart(data, [&writer](std::string_view key, const std::string& json) { writer.raw(key, json); });
}

/// By layer, each list still open. Cels that are linked share their data, which is given once.
std::map<int, JsonWriter> celLists(const Document& document)
{
    std::map<int, JsonWriter> lists;
    std::set<const UserData*> given;
    for (std::size_t frame = 0; frame < document.frames.size(); ++frame) {
        for (const auto& [layer, cel] : document.frames[frame].cels) {
            const bool hasData = !isBlank(*cel.data) && given.insert(cel.data.get()).second;
            if (!hasData && cel.zIndex == 0) {
                continue;
            }
            JsonWriter& list = lists.contains(layer) ? lists[layer] : lists[layer].list();
            list.object().field("frame", frame);
            if (cel.opacity != 255) {
                list.field("opacity", cel.opacity);
            }
            if (cel.zIndex != 0) {
                list.field("zIndex", cel.zIndex);
            }
            if (hasData) {
                writeUserData(list, *cel.data);
            }
            list.end();
        }
    }
    return lists;
}

std::string layersJson(const Document& document, std::map<int, JsonWriter> cels)
{
    // A group's name is repeated for all that it holds.
    constexpr std::size_t longestGroupName = 256;
    JsonWriter list;
    list.list();
    for (int index = 0; index < std::ssize(document.layers); ++index) {
        const Layer& layer = document.layers[index];
        if (!layer.isVisible && isBlank(layer.data) && !cels.contains(index)) {
            continue;
        }
        list.object().field("name", layer.name);
        if (layer.parent >= 0) {
            list.field("group", std::string_view(document.layers[layer.parent].name).substr(0, longestGroupName));
        }
        if (!layer.isGroup) {
            list.field("opacity", layer.opacity).field("blendMode", blendNames[static_cast<int>(layer.blend)]);
        }
        writeUserData(list, layer.data);
        list.raw("cels", cels.contains(index) ? cels[index].end().take() : "").end();
    }
    return list.end().take();
}

} // namespace

bool isBlank(const UserData& data)
{
    return !hasColor(data) && data.text.empty() && data.properties.empty();
}

Kept keptOf(const UserData& data)
{
    return ownDataOf(data).kept();
}

Kept keptOf(const Tag& tag)
{
    return ownDataOf(withoutColor(tag.data)).kept();
}

Kept keptOf(const KeyedSlice& slice, const SliceKey& key)
{
    OwnData own = ownDataOf(withoutColor(slice.data));
    if (const std::optional<Rect>& center = key.center) {
        JsonWriter json;
        json.object().field("x", center->x).field("y", center->y).field("w", center->width).field("h", center->height);
        own.add("center", json.end().take());
    }
    if (key.pivot) {
        own.add("pivot", JsonWriter().object().field("x", key.pivot->x).field("y", key.pivot->y).end().take());
    }
    return own.kept();
}

Kept keptOf(const Document& document)
{
    OwnData own = ownDataOf(document.data);
    std::map<int, JsonWriter> cels = celLists(document);
    if (!cels.empty() || !std::ranges::all_of(document.layers, isBlank, &Layer::data)) {
        own.add("layers", layersJson(document, std::move(cels)));
    }
    return own.kept();
}

} // namespace graze::aseprite
