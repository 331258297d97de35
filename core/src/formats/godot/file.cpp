#include "formats/godot/file.h"

#include "formats/common/spelling.h"
#include "formats/godot/values.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace graze {
namespace {

std::string propertyLines(const GodotProperties& properties)
{
    std::string lines;
    for (const auto& [key, value] : properties) {
        if (!value.empty()) {
            lines.append(key).append(" = ").append(value).append("\n");
        }
    }
    return lines;
}

/// Without a negative zero.
std::string plainPairText(Vec2 point)
{
    return pairText(point + Vec2{});
}

} // namespace

void append(GodotProperties& properties, GodotProperties more)
{
    std::ranges::move(more, std::back_inserter(properties));
}

std::string GodotSpelling::pick(std::string three, std::string four) const
{
    return m_isFour ? std::move(four) : std::move(three);
}

std::string GodotSpelling::call(std::string_view type, const std::string& arguments) const
{
    return std::string(type) + (m_isFour ? "(" + arguments + ")" : "( " + arguments + " )");
}

std::string GodotSpelling::vector(Vec2 point) const
{
    return call("Vector2", plainPairText(point));
}

std::string GodotSpelling::points(const std::vector<Vec2>& points) const
{
    std::vector<std::string> pairs(points.size());
    std::ranges::transform(points, pairs.begin(), plainPairText);
    return call(pick("PoolVector2Array", "PackedVector2Array"), joined(pairs));
}

std::string GodotSpelling::color(Color color, double opacity) const
{
    const auto channel = [](double value) { return numberText(std::round(value / 255 * 1e6) / 1e6); };
    return call("Color", joined({channel(color.red), channel(color.green), channel(color.blue),
                                 channel(color.alpha * opacity)}));
}

std::string GodotSpelling::dictionary(const GodotProperties& entries)
{
    std::vector<std::string> parts;
    for (const auto& [key, value] : entries) {
        if (!value.empty()) {
            parts.push_back(godotString(key) + ": " + value);
        }
    }
    return "{" + joined(parts) + "}";
}

GodotProperties GodotSpelling::metadata(const GodotProperties& entries) const
{
    GodotProperties separate;
    for (const auto& [key, value] : entries) {
        if (!value.empty()) {
            separate.emplace_back("metadata/" + key, value);
        }
    }
    return m_isFour || separate.empty() ? separate : GodotProperties{{"__meta__", dictionary(entries)}};
}

std::string GodotFile::id(std::size_t number) const
{
    return pick(std::to_string(number), godotString(std::to_string(number)));
}

std::string GodotFile::external(const std::string& type, const std::string& path)
{
    const auto [entry, isNew] = m_externalIds.try_emplace(path, m_externalIds.size() + 1);
    if (isNew) {
        m_externals += "\n[ext_resource type=" + godotString(type) + " path=" + godotString(path) +
                       " id=" + id(entry->second) + "]\n";
    }
    return call("ExtResource", id(entry->second));
}

std::size_t GodotFile::addResource(const std::string& type, const std::string& lines)
{
    m_resources += "\n[sub_resource type=" + godotString(type) + " id=" + id(++m_resourceCount) + "]\n" + lines;
    return m_resourceCount;
}

std::string GodotFile::resource(const GodotResource& resource)
{
    const std::string lines = propertyLines(resource.properties);
    std::size_t& number = m_sharedIds[resource.type + "\n" + lines];
    if (number == 0) {
        number = addResource(resource.type, lines);
    }
    return call("SubResource", id(number));
}

std::string GodotFile::ownResource(GodotResource resource)
{
    resource.properties.emplace(resource.properties.begin(), "resource_local_to_scene", "true");
    return call("SubResource", id(addResource(resource.type, propertyLines(resource.properties))));
}

void GodotFile::addNode(const std::string& name, const std::string& type, const std::string& parent,
                        const GodotProperties& properties)
{
    m_nodes += "\n[node name=" + godotString(name) + (type.empty() ? "" : " type=" + godotString(type)) +
               (parent.empty() ? "" : " parent=" + godotString(parent)) + "]\n" + propertyLines(properties);
}

void GodotFile::addInstance(const std::string& name, const std::string& scene, const GodotProperties& properties)
{
    m_nodes += "\n[node name=" + godotString(name) + " parent=\".\" instance=" + scene + "]\n";
    m_nodes += propertyLines(properties);
}

void GodotFile::makeEditable(const std::string& instance)
{
    m_editables += "\n[editable path=" + godotString(instance) + "]\n";
}

std::string GodotFile::header(const std::string& tag) const
{
    const std::size_t steps = m_externalIds.size() + m_resourceCount + 1;
    return "[" + tag + " load_steps=" + std::to_string(steps) + " format=" + pick("2", "3") +
           "]\n; Exported by Graze. The next export replaces this file.\n";
}

std::string GodotFile::sceneText() const
{
    return header("gd_scene") + m_externals + m_resources + m_nodes + m_editables;
}

std::string GodotFile::resourceText(const GodotResource& main) const
{
    return header("gd_resource type=" + godotString(main.type)) + m_externals + m_resources + "\n[resource]\n" +
           propertyLines(main.properties);
}

} // namespace graze
