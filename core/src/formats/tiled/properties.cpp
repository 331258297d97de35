#include "formats/tiled/properties.h"

#include "formats/common/asset_list.h"
#include "formats/common/json_tree.h"

#include <graze/experimental/json_writer.h>

namespace graze::tiled {

Properties merged(Properties own, Properties inherited)
{
    if (own.size() >= inherited.size()) {
        own.merge(inherited);
        return own;
    }
    for (auto& [name, json] : own) {
        inherited[name] = std::move(json);
    }
    return inherited;
}

Properties withClass(Properties properties, const std::string& type)
{
    if (!type.empty()) {
        properties.try_emplace(properties.contains("class") ? "tiled_class" : "class", jsonString(type));
    }
    return properties;
}

Properties tileProperties(const Tileset& tileset, const Tile& tile)
{
    Properties properties = merged(withClass(tile.properties, tile.type), tileset.properties);
    if (!tileset.type.empty()) {
        properties.try_emplace("tileset_class", jsonString(tileset.type));
    }
    return properties;
}

std::string takeText(Properties& properties, const std::string& name)
{
    const auto found = properties.find(name);
    if (found == properties.end() || !found->second.starts_with('"')) {
        return {};
    }
    return typedValue(properties.extract(found).mapped()).text;
}

std::size_t bytesOf(const Properties& properties)
{
    std::size_t bytes = 0;
    for (const auto& [name, json] : properties) {
        bytes += 2 * sizeof(Properties::value_type) + name.size() + json.size();
    }
    return bytes;
}

std::string asJson(const Properties& properties)
{
    JsonWriter json;
    json.object();
    for (const auto& [name, value] : properties) {
        json.raw(name, value);
    }
    return json.end().take();
}

Kept asKept(const Properties& properties)
{
    return properties.empty() ? Kept{} : Kept{.extras = std::vector<Extra>{{"properties", asJson(properties)}}};
}

Properties fromKept(const Kept& kept)
{
    const std::string json = propertiesOf(kept);
    if (json.empty()) {
        return {};
    }
    const Result<JsonDocument> document = JsonDocument::parse(json);
    if (!document || !document->root().isObject()) {
        return {{"properties", json}};
    }
    Properties properties;
    for (const Json member : document->root()) {
        properties[member.key()] = member.json();
    }
    return properties;
}

TypedValue typedValue(const std::string& json)
{
    const Result<JsonDocument> document = JsonDocument::parse("[" + json + "]");
    const Json value = document ? *document->root().begin() : Json();
    switch (value.kind()) {
    case JsonKind::String: return {"string", value.text()};
    case JsonKind::Flag: return {"bool", json};
    case JsonKind::Number: {
        const bool isInt =
            json.find_first_of(".eE") == std::string::npos && std::abs(value.number().value_or(0)) < 0x1p31;
        return {isInt ? "int" : "float", json};
    }
    default: return {"string", json};
    }
}

std::string propertiesJson(const Properties& properties)
{
    JsonWriter json;
    json.list();
    for (const auto& [name, text] : properties) {
        const TypedValue value = typedValue(text);
        json.object().field("name", name).field("type", value.type);
        json.raw("value", value.type == "string" ? jsonString(value.text) : value.text).end();
    }
    return properties.empty() ? "" : json.end().take();
}

} // namespace graze::tiled
