#include "formats/godot/file.h"

#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>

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

} // namespace

std::string GodotFile::pick(std::string three, std::string four) const
{
    return m_isFour ? std::move(four) : std::move(three);
}

std::string GodotFile::string(std::string_view text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            literal += '\\';
        }
        literal += letter == '\0' ? ' ' : letter; // A zero byte would end the file.
    }
    return literal + "\"";
}

std::string GodotFile::call(std::string_view type, const std::string& arguments) const
{
    return std::string(type) + (m_isFour ? "(" + arguments + ")" : "( " + arguments + " )");
}

std::string GodotFile::vector(Vec2 point) const
{
    return call("Vector2", pairText(point));
}

std::string GodotFile::points(const std::vector<Vec2>& points) const
{
    std::vector<std::string> pairs;
    pairs.reserve(points.size());
    for (const Vec2 point : points) {
        pairs.push_back(pairText(point));
    }
    return call(pick("PoolVector2Array", "PackedVector2Array"), joined(pairs));
}

std::string GodotFile::color(Color color, double opacity) const
{
    const auto channel = [](double value) { return numberText(std::round(value / 255 * 1e6) / 1e6); };
    return call("Color", joined({channel(color.red), channel(color.green), channel(color.blue),
                                 channel(color.alpha * opacity)}));
}

std::string GodotFile::dictionary(const GodotProperties& entries)
{
    JsonWriter json;
    json.object();
    for (const auto& [key, value] : entries) {
        json.raw(key, value);
    }
    return json.end().take();
}

GodotProperties GodotFile::metadata(const GodotProperties& entries) const
{
    GodotProperties separate;
    GodotProperties together;
    for (const auto& [key, value] : entries) {
        if (!value.empty()) {
            separate.emplace_back("metadata/" + key, value);
            together.emplace_back(key, value);
        }
    }
    return m_isFour || together.empty() ? separate : GodotProperties{{"__meta__", dictionary(together)}};
}

std::string GodotFile::id(std::size_t number) const
{
    return m_isFour ? string(std::to_string(number)) : std::to_string(number);
}

std::string GodotFile::texture(const std::string& path)
{
    const auto [entry, isNew] = m_textureIds.try_emplace(path, m_textureIds.size() + 1);
    if (isNew) {
        m_textures += "\n[ext_resource type=" + string(pick("Texture", "Texture2D")) + " path=" + string(path) +
                      " id=" + id(entry->second) + "]\n";
    }
    return call("ExtResource", id(entry->second));
}

std::string GodotFile::resource(const std::string& type, const GodotProperties& properties)
{
    const std::string lines = propertyLines(properties);
    const auto [entry, isNew] = m_resourceIds.try_emplace(type + "\n" + lines, m_resourceIds.size() + 1);
    if (isNew) {
        m_resources += "\n[sub_resource type=" + string(type) + " id=" + id(entry->second) + "]\n" + lines;
    }
    return call("SubResource", id(entry->second));
}

void GodotFile::addNode(const std::string& name, const std::string& type, const std::string& parent,
                        const GodotProperties& properties)
{
    m_nodes += "\n[node name=" + string(name) + " type=" + string(type) +
               (parent.empty() ? "" : " parent=" + string(parent)) + "]\n" + propertyLines(properties);
}

std::string GodotFile::text() const
{
    const std::size_t steps = m_textureIds.size() + m_resourceIds.size() + 1;
    return "[gd_scene load_steps=" + std::to_string(steps) + " format=" + pick("2", "3") + "]\n" + m_textures +
           m_resources + m_nodes;
}

} // namespace graze
