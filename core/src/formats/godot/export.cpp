#include "formats/common/asset_list.h"
#include "formats/common/export_request.h"
#include "formats/common/pictures.h"
#include "formats/godot/nodes.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/experimental/paths.h>

namespace graze {
namespace {

constexpr Cause tooManyLayers{"godot-layers",
                              GRAZE_TEXT("Problem", "Godot has %1 collision layers, and the scene uses %2.")};
constexpr Cause picturesLeftOut{
    "godot-missing-pictures",
    GRAZE_TEXT("Problem", "%1 assets were exported without a picture, because their images could not be read."),
    "%1 asset was exported without a picture, because its image could not be read."};
constexpr Cause assetsLeftOut{"godot-unused-assets",
                              GRAZE_TEXT("Problem", "%1 assets were left out, because no sprite uses them."),
                              "%1 asset was left out, because no sprite uses it."};

constexpr std::size_t godotLayerCount = 32;

/// `default` is Godot's first layer, and the others follow in the order of their first use.
Result<GodotLayers> numberLayers(const Scene& scene, const AssetList& list)
{
    std::vector<std::string> order;
    std::set<std::string> seen;
    for (const NamedAsset& named : list.assets) {
        for (const Collider& collider : named.asset->collidersOrDefault()) {
            if (named.used && seen.insert(collider.layer).second) {
                order.insert(collider.layer == "default" ? order.begin() : order.end(), collider.layer);
            }
        }
    }
    if (order.size() > godotLayerCount) {
        return refusal(tooManyLayers, {std::to_string(godotLayerCount), std::to_string(order.size())});
    }
    GodotLayers layers;
    for (std::size_t own = 0; own < order.size(); ++own) {
        GodotLayer& layer = layers[order[own]];
        layer.bit = 1U << own;
        for (std::size_t other = 0; other < order.size(); ++other) {
            layer.mask |= scene.settings.ignores(order[own], order[other]) ? 0 : 1U << other;
        }
    }
    return layers;
}

/// The Godot project that holds `folder`, or else the folder itself. Godot loads nothing from outside it.
std::string projectFolder(const std::string& folder, const Files& files)
{
    for (auto at = nativePath(folder); at.has_relative_path(); at = at.parent_path()) {
        if (files.find(utf8Path(at / "project.godot"))) {
            return utf8Path(at);
        }
    }
    return folder;
}

class GodotWriter {
public:
    GodotWriter(const ExportRequest& request, int version)
        : m_request(request), m_scene(request.scene), m_project(projectFolder(folderOf(request.path), request.files)),
          m_file(version), m_pictures(request)
    {
    }

    Export write(const AssetList& list, const GodotLayers& layers)
    {
        m_file.addNode(godotName(stemOf(m_request.path)), "Node2D", "",
                       m_file.metadata({{"properties", propertiesOf(m_scene.settings.kept)}}));
        std::vector<std::vector<GodotNode>> nodes;
        for (const NamedAsset& named : list.assets) {
            nodes.push_back(named.used ? godotNodes(m_file, *named.asset, texture(*named.asset), layers,
                                                    m_request.options.convexVertices)
                                       : std::vector<GodotNode>{});
        }
        for (const Sprite& sprite : m_scene.sprites) {
            m_names.reserve(sprite.name);
        }
        for (std::size_t id = 0; id < m_scene.sprites.size(); ++id) {
            m_request.stopIfCancelled();
            addSprite(m_scene.sprites[id], nodes[list.ofSprite[id]]);
        }
        Export result{m_pictures.take(), warnings(list)};
        result.files.push_back({m_request.path, m_file.text()});
        return result;
    }

private:
    /// Godot passes over files and folders whose names start with a dot.
    [[nodiscard]] bool godotCanUse(const Art& art) const
    {
        const std::string inProject = relativePath(art.file, m_project, m_request.files);
        return !art.colorKey && !nativePath(inProject).has_root_path() &&
               ("/" + inProject).find("/.") == std::string::npos && isPngFile(art, m_request.files);
    }

    std::string texture(const Asset& asset)
    {
        if (!asset.art->image) {
            return {};
        }
        const std::string picture = godotCanUse(*asset.art) ? asset.art->file : m_pictures.sheet(asset);
        return m_file.texture(m_request.pathTo(picture));
    }

    /// The sprite's node stands on its pivot, so that flips, scale and rotation apply to all below it.
    [[nodiscard]] GodotProperties spriteProperties(const Sprite& sprite, bool renamed) const
    {
        const Vec2 scale = Vec2{sprite.flipX ? -1.0 : 1.0, sprite.flipY ? -1.0 : 1.0} * sprite.scale;
        const bool tinted = sprite.color != Color{} || sprite.opacity != 1;
        GodotProperties properties{
            {"visible", sprite.visible ? "" : "false"},
            {"modulate", tinted ? m_file.color(sprite.color, sprite.opacity) : ""},
            {"position", m_file.vector(sprite.placement().anchor())},
            {"rotation", sprite.rotation == 0 ? "" : numberText(toRadians(std::fmod(sprite.rotation, 360)))},
            {"scale", scale == Vec2{1, 1} ? "" : m_file.vector(scale)}};
        const GodotProperties metadata = m_file.metadata({{"graze_name", renamed ? GodotFile::string(sprite.name) : ""},
                                                          {"properties", propertiesOf(sprite.kept)},
                                                          {"asset_properties", propertiesOf(sprite.asset->kept)},
                                                          {"_edit_group_", "true"},
                                                          {"_edit_lock_", sprite.locked ? "true" : ""}});
        properties.insert(properties.end(), metadata.begin(), metadata.end());
        return properties;
    }

    void addSprite(const Sprite& sprite, const std::vector<GodotNode>& nodes)
    {
        const std::string allowed = godotName(sprite.name);
        const std::string name = allowed == sprite.name ? allowed : m_names.take(allowed);
        m_file.addNode(name, "Node2D", ".", spriteProperties(sprite, name != sprite.name));
        for (const GodotNode& node : nodes) {
            GodotProperties properties = node.properties;
            for (const GodotTrack& track : node.tracks) {
                properties.emplace_back(track.property, track.valueOn(sprite.frame));
            }
            m_file.addNode(node.name, node.type, node.parent.empty() ? name : name + "/" + node.parent, properties);
        }
        if (sprite.asset->frames > 1) {
            m_file.addNode("AnimationPlayer", "AnimationPlayer", name, godotAnimations(m_file, sprite, nodes));
        }
    }

    [[nodiscard]] std::vector<Problem> warnings(const AssetList& list) const
    {
        const auto lacksPicture = [](const NamedAsset& named) {
            return named.used && named.asset->hasImage() && !named.asset->art->image;
        };
        std::vector<Problem> warnings;
        if (const auto count = std::ranges::count_if(list.assets, lacksPicture); count > 0) {
            warnings.push_back({picturesLeftOut, {std::to_string(count)}, {}});
        }
        if (const auto count = std::ranges::count(list.assets, false, &NamedAsset::used); count > 0) {
            warnings.push_back({assetsLeftOut, {std::to_string(count)}, {}});
        }
        if (const auto motion = motionWarning(m_scene)) {
            warnings.push_back(*motion);
        }
        return warnings;
    }

    const ExportRequest& m_request;
    const Scene& m_scene;
    std::string m_project;
    GodotFile m_file;
    SidePictures m_pictures;
    UniqueNames m_names;
};

Result<Export> exportGodot(const ExportRequest& request, int version)
{
    const AssetList list = listAssets(request.scene);
    return numberLayers(request.scene, list).map([&](const GodotLayers& layers) {
        return GodotWriter(request, version).write(list, layers);
    });
}

} // namespace

Result<Export> exportGodot4(const ExportRequest& request)
{
    return exportGodot(request, 4);
}

Result<Export> exportGodot3(const ExportRequest& request)
{
    return exportGodot(request, 3);
}

} // namespace graze
