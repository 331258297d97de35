#pragma once

#include <graze/asset.h>

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graze {

/// Keys with their values as Godot spells them. Those with an empty value are left out.
using GodotProperties = std::vector<std::pair<std::string, std::string>>;

/// Collects the sections of a `.tscn` file, and spells values for Godot 3 or 4.
class GodotFile {
public:
    explicit GodotFile(int version) : m_isFour(version == 4) {}

    [[nodiscard]] bool isFour() const { return m_isFour; }
    /// Picks the spelling for this version.
    [[nodiscard]] std::string pick(std::string three, std::string four) const;

    [[nodiscard]] static std::string string(std::string_view text);
    [[nodiscard]] static std::string dictionary(const GodotProperties& entries);
    /// Such as `Vector2(1, 2)`.
    [[nodiscard]] std::string call(std::string_view type, const std::string& arguments) const;
    [[nodiscard]] std::string vector(Vec2 point) const;
    [[nodiscard]] std::string points(const std::vector<Vec2>& points) const;
    [[nodiscard]] std::string color(Color color, double opacity) const;
    /// A node's metadata. The values are JSON, which Godot reads as its own.
    [[nodiscard]] GodotProperties metadata(const GodotProperties& entries) const;

    /// These give the reference to the resource. Equal ones are written once.
    [[nodiscard]] std::string texture(const std::string& path);
    [[nodiscard]] std::string resource(const std::string& type, const GodotProperties& properties);

    /// `parent` is empty for the root.
    void addNode(const std::string& name, const std::string& type, const std::string& parent,
                 const GodotProperties& properties);

    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] std::string id(std::size_t number) const;

    bool m_isFour;
    std::map<std::string, std::size_t> m_textureIds;
    std::map<std::string, std::size_t> m_resourceIds;
    std::string m_textures;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace graze
