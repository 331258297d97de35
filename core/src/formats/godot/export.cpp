#include "formats/common/asset_list.h"
#include "formats/common/export_request.h"
#include "formats/godot/animations.h"
#include "formats/godot/asset_nodes.h"
#include "formats/godot/target.h"
#include "formats/godot/values.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/experimental/paths.h>

#include <map>
#include <set>

namespace graze {
namespace {

constexpr Cause picturesLeftOut{
    "godot-missing-pictures",
    GRAZE_TEXT("Problem", "%1 assets were exported without a picture, because their images could not be read."),
    "%1 asset was exported without a picture, because its image could not be read."};

constexpr const char* playerName = "AnimationPlayer";

/// A nameless shape that stands still, such as an object of a map, is not worth a file.
bool isWrittenInPlace(const Asset& asset)
{
    return asset.name.empty() && !asset.hasImage() && asset.frames == 1;
}

GodotPose poseOf(const Sprite& sprite, const std::vector<GodotBody>& bodies, const ExportOptions& options)
{
    GodotPose pose;
    const GodotBody* root = rootBodyOf(bodies, options);
    if (root != nullptr && root->kind == LayerSettings::Body::Rigid) {
        return {.scale = sprite.scale, .mirroredX = sprite.flipX, .mirroredY = sprite.flipY};
    }
    const double rotation = std::fmod(sprite.rotation, 360);
    if ((rotation != 0 || sprite.flipY) && std::ranges::any_of(*sprite.asset->colliders, &Collider::oneWay)) {
        pose = {.rotation = rotation, .flipX = sprite.flipX, .flipY = sprite.flipY};
    }
    return pose;
}

/// An asset's scene, as its instances need to know it.
struct AssetScene {
    std::string path;
    std::vector<GodotNode> nodes;
};

/// What the sprites of one asset share.
struct AssetUse {
    std::vector<GodotBody> bodies;
    GodotAnimations animations;
    std::set<std::string> played; ///< By its sprites. The empty name stands for nothing.
    std::map<GodotPose, AssetScene> scenes;

    /// The scene starts by itself what all its sprites play.
    [[nodiscard]] std::string autoplay() const { return played.size() == 1 ? *played.begin() : ""; }
};

class GodotWriter {
public:
    GodotWriter(const ExportRequest& request, GodotTarget& target, int version)
        : m_request(request), m_scene(request.scene), m_target(target), m_list(listAssets(request.scene)),
          m_file(GodotSpelling(version))
    {
        const BodyChooser chooser(request, target.layers());
        for (const NamedAsset& named : m_list.assets) {
            m_uses.push_back({godotBodiesOf(named, chooser), GodotAnimations(*named.asset), {}, {}});
            target.summary().count(picturesLeftOut, named.asset->hasImage() && !named.asset->art->image ? 1 : 0);
        }
        for (std::size_t id = 0; id < m_scene.sprites.size(); ++id) {
            AssetUse& use = m_uses[m_list.ofSprite[id]];
            use.played.insert(use.animations.nameFor(m_scene.sprites[id]));
            m_names.reserve(m_scene.sprites[id].name);
        }
    }

    /// One asset, or a level's outlines, is the root itself.
    Export writeAlone()
    {
        const Sprite& sprite = m_scene.sprites.front();
        const std::size_t asset = m_list.ofSprite.front();
        const bool isAsset = m_request.options.outlines == ExportOptions::Outlines::None;
        writeAsset(m_file, folderOf(m_request.path), asset, {},
                   isAsset ? m_list.assets[asset].name : stemOf(m_request.path),
                   isAsset ? GodotProperties{} : placeOf(sprite, {}));
        return m_target.finish(m_file.sceneText());
    }

    Export writeWhole()
    {
        m_file.addNode(godotName(stemOf(m_request.path)), "Node2D", "",
                       m_file.metadata({{"properties", godotData(m_scene.settings.kept)}}));
        for (std::size_t asset = 0; asset < m_list.assets.size(); ++asset) {
            if (!m_list.assets[asset].asset->name.empty()) {
                sceneOf(asset, {});
            }
        }
        for (std::size_t id = 0; id < m_scene.sprites.size(); ++id) {
            m_request.stopIfCancelled();
            addSprite(m_scene.sprites[id], m_list.ofSprite[id]);
        }
        if (const auto motion = motionWarning(m_scene)) {
            m_target.summary().add(*motion);
        }
        return m_target.finish(m_file.sceneText());
    }

private:
    GodotTree treeOf(GodotFile& file, const std::string& folder, std::size_t index, const GodotPose& pose)
    {
        const NamedAsset& named = m_list.assets[index];
        GodotPicture picture;
        if (named.asset->art->image) {
            const std::string path = relativePath(m_target.sheetOf(*named.asset), folder, m_request.files);
            picture = {file.external(file.pick("Texture", "Texture2D"), path), m_pixelArt.isPixelArt(*named.asset)};
        }
        return assetNodes(file, {named, m_request.options, m_uses[index].bodies, pose, picture}, m_target.summary());
    }

    static void addNodes(GodotFile& file, const std::vector<GodotNode>& nodes, const std::string& root)
    {
        for (const GodotNode& node : nodes) {
            file.addNode(node.name, node.type, parentPath(node, root), node.propertiesOn(file, 0));
        }
    }

    static std::string parentPath(const GodotNode& node, const std::string& root)
    {
        return node.parent.empty() ? root : root == "." ? node.parent : root + "/" + node.parent;
    }

    std::vector<GodotNode> writeAsset(GodotFile& file, const std::string& folder, std::size_t index,
                                      const GodotPose& pose, const std::string& name, GodotProperties ofRoot = {})
    {
        const Asset& asset = *m_list.assets[index].asset;
        GodotTree tree = treeOf(file, folder, index, pose);
        append(ofRoot, tree.root.properties);
        append(ofRoot, file.metadata({{"asset_properties", godotData(asset.kept)}}));
        file.addNode(godotName(name), tree.root.type, "", ofRoot);
        addNodes(file, tree.nodes, ".");
        if (hasPlayer(asset)) {
            GodotProperties player = m_uses[index].animations.player(file, tree.nodes);
            const std::string autoplay = m_uses[index].autoplay();
            player.emplace_back("autoplay", autoplay.empty() ? "" : godotString(autoplay));
            file.addNode(playerName, "AnimationPlayer", ".", player);
        }
        return std::move(tree.nodes);
    }

    static bool hasPlayer(const Asset& asset) { return asset.frames > 1; }

    const AssetScene& sceneOf(std::size_t index, const GodotPose& pose)
    {
        const auto [entry, isNew] = m_uses[index].scenes.try_emplace(pose);
        if (isNew) {
            const std::string& name = m_list.assets[index].name;
            GodotFile file(static_cast<const GodotSpelling&>(m_file));
            entry->second.nodes = writeAsset(file, m_target.sideFiles().folder(), index, pose, name);
            // A posed scene must not take the name of another asset's.
            const std::string stem = pose == GodotPose{} ? name : name + "-posed";
            entry->second.path = m_request.pathTo(m_target.sideFiles().add(stem, ".tscn", file.sceneText()));
        }
        return entry->second;
    }

    /// The sprite's node stands on its pivot, so that flips, scale and rotation apply to all below it.
    [[nodiscard]] GodotProperties placeOf(const Sprite& sprite, const GodotPose& pose) const
    {
        const Vec2 flips{sprite.flipX != pose.mirroredX ? -1.0 : 1.0, sprite.flipY != pose.mirroredY ? -1.0 : 1.0};
        const Vec2 scale = flips * (sprite.scale / pose.scale);
        const Vec2 position = sprite.placement().anchor();
        return {{"position", position == Vec2{} ? "" : m_file.vector(position)},
                {"rotation", sprite.rotation == 0 ? "" : godotFloat(toRadians(std::fmod(sprite.rotation, 360)))},
                {"scale", scale == Vec2{1, 1} ? "" : m_file.vector(scale)}};
    }

    void addSprite(const Sprite& sprite, std::size_t index)
    {
        const std::string allowed = godotName(sprite.name);
        const std::string name = allowed == sprite.name ? allowed : m_names.take(allowed);
        const GodotPose pose = poseOf(sprite, m_uses[index].bodies, m_request.options);
        const bool inPlace = isWrittenInPlace(*sprite.asset);
        const bool tinted = sprite.color != Color{} || sprite.opacity != 1;
        GodotProperties properties{{"visible", sprite.visible ? "" : "false"},
                                   {"modulate", tinted ? m_file.color(sprite.color, sprite.opacity) : ""}};
        append(properties, placeOf(sprite, pose));
        // In Godot 3, an instance's metadata replaces all of its scene's.
        append(properties,
               m_file.metadata({{"graze_name", name != sprite.name ? godotString(sprite.name) : ""},
                                {"properties", godotData(sprite.kept)},
                                {"asset_properties", inPlace || !m_file.isFour() ? godotData(sprite.asset->kept) : ""},
                                {"_edit_group_", inPlace ? "true" : ""},
                                {"_edit_lock_", sprite.locked ? "true" : ""}}));
        if (inPlace) {
            const GodotTree tree = treeOf(m_file, folderOf(m_request.path), index, pose);
            append(properties, tree.root.properties);
            m_file.addNode(name, tree.root.type, ".", properties);
            addNodes(m_file, tree.nodes, name);
            return;
        }
        const AssetScene& scene = sceneOf(index, pose);
        m_file.addInstance(name, m_file.external("PackedScene", scene.path), properties);
        if (hasPlayer(*sprite.asset)) {
            addFrameChanges(sprite, name, scene, m_uses[index]);
        }
    }

    /// Makes an instance show the sprite's frame, and play its animation.
    void addFrameChanges(const Sprite& sprite, const std::string& name, const AssetScene& scene, AssetUse& use)
    {
        bool changed = false;
        for (const GodotNode& node : scene.nodes) {
            if (const GodotProperties changes = node.changesOn(m_file, sprite.frame); !changes.empty()) {
                m_file.addNode(node.name, "", parentPath(node, name), changes);
                changed = true;
            }
        }
        const std::string played = use.animations.nameFor(sprite);
        if (changed || played != use.autoplay()) {
            m_file.addNode(playerName, "", name,
                           {{"reset_on_save", changed ? "false" : ""},
                            {"autoplay", played != use.autoplay() ? godotString(played) : ""}});
            m_file.makeEditable(name);
        }
    }

    const ExportRequest& m_request;
    const Scene& m_scene;
    GodotTarget& m_target;
    AssetList m_list;
    std::vector<AssetUse> m_uses; ///< As in `m_list`.
    GodotFile m_file;
    PixelArtFinder m_pixelArt;
    UniqueNames m_names;
};

Result<Export> exportGodot(const ExportRequest& request, int version)
{
    Result<GodotTarget> target = GodotTarget::of(request);
    if (!target) {
        return tl::unexpected(target.error());
    }
    GodotWriter writer(request, *target, version);
    const bool isPart = !request.options.asset.empty() || request.options.outlines != ExportOptions::Outlines::None;
    return isPart && request.scene.sprites.size() == 1 ? writer.writeAlone() : writer.writeWhole();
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
