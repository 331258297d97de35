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

void append(GodotProperties& properties, GodotProperties more);

/// Spells what differs between Godot 3 and 4.
class GodotSpelling {
public:
    explicit GodotSpelling(int version) : m_isFour(version == 4) {}

    [[nodiscard]] bool isFour() const { return m_isFour; }
    [[nodiscard]] std::string pick(std::string three, std::string four) const;

    /// Such as `Vector2(1, 2)`.
    [[nodiscard]] std::string call(std::string_view type, const std::string& arguments) const;
    [[nodiscard]] std::string vector(Vec2 point) const;
    [[nodiscard]] std::string points(const std::vector<Vec2>& points) const;
    [[nodiscard]] std::string color(Color color, double opacity) const;
    /// The properties that give a node this metadata.
    [[nodiscard]] GodotProperties metadata(const GodotProperties& entries) const;
    [[nodiscard]] static std::string dictionary(const GodotProperties& entries);

private:
    bool m_isFour;
};

/// A resource that is in no file yet.
struct GodotResource {
    std::string type;
    GodotProperties properties;
    bool operator==(const GodotResource&) const = default;
};

/// Collects the sections of a `.tscn` or a `.tres` file.
class GodotFile : public GodotSpelling {
public:
    explicit GodotFile(const GodotSpelling& spelling) : GodotSpelling(spelling) {}

    /// These give the reference to the resource. Equal ones are written once.
    [[nodiscard]] std::string external(const std::string& type, const std::string& path);
    [[nodiscard]] std::string resource(const GodotResource& resource);
    /// A resource that one node will change: no other node shares it, and each instance of the scene gets a copy.
    [[nodiscard]] std::string ownResource(GodotResource resource);

    /// `parent` is empty for the root. Without a `type`, it changes a node of an instance.
    void addNode(const std::string& name, const std::string& type, const std::string& parent,
                 const GodotProperties& properties);
    /// Below the root. `scene` comes from `external`.
    void addInstance(const std::string& name, const std::string& scene, const GodotProperties& properties);
    /// Without it, Godot's editor would drop the changes to an instance's nodes on saving.
    void makeEditable(const std::string& instance);

    [[nodiscard]] std::string sceneText() const;
    [[nodiscard]] std::string resourceText(const GodotResource& main) const;

private:
    [[nodiscard]] std::string id(std::size_t number) const;
    [[nodiscard]] std::string header(const std::string& tag) const;
    std::size_t addResource(const std::string& type, const std::string& lines);

    std::map<std::string, std::size_t> m_externalIds;
    std::map<std::string, std::size_t> m_sharedIds;
    std::size_t m_resourceCount = 0;
    std::string m_externals;
    std::string m_resources;
    std::string m_nodes;
    std::string m_editables;
};

} // namespace graze
