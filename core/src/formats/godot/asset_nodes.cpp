#include "formats/godot/asset_nodes.h"

#include "formats/godot/slots.h"
#include "formats/godot/values.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause bodiesPushEachOther{
    "godot-nested-bodies",
    GRAZE_TEXT(
        "Problem",
        "%1 assets have a moving body and another body, which will push each other. The first is “%2”. Make one layer an area, or ignore that pair of layers."),
    "%1 asset, “%2”, has a moving body and another body, which will push each other. Make one layer an area, or ignore that pair of layers."};
constexpr Cause materialsMerged{
    "godot-materials",
    GRAZE_TEXT(
        "Problem",
        "%1 rigid bodies have colliders that differ in friction or restitution, and Godot takes one of each for a body. The first is “%2”."),
    "%1 rigid body, “%2”, has colliders that differ in friction or restitution, and Godot takes one of each for a body."};

class TreeBuilder {
public:
    TreeBuilder(GodotFile& file, const GodotAsset& asset, Summary& summary)
        : m_file(file), m_in(asset), m_asset(*asset.named.asset), m_summary(summary),
          m_rootBody(rootBodyOf(asset.bodies, asset.options))
    {
        m_names[""].reserve("AnimationPlayer");
    }

    GodotTree build()
    {
        m_tree.root = m_rootBody != nullptr ? bodyNode(*m_rootBody) : GodotNode{.type = "Node2D"};
        addLook();
        addBodies();
        addPoints();
        return std::move(m_tree);
    }

private:
    std::string add(GodotNode node, const std::string& wanted, const std::string& parent = {})
    {
        node.name = m_names[parent].take(godotName(wanted));
        node.parent = parent;
        return m_tree.nodes.emplace_back(std::move(node)).name;
    }

    void addLook()
    {
        if (!m_in.picture.texture.empty()) {
            add(pictureNode(m_file, m_asset, m_in.picture, m_in.pose.builtIn().toWorld({1, 1})), "Sprite");
        } else if (!m_asset.hasImage() && m_in.options.outlines == ExportOptions::Outlines::None) {
            for (GodotNode& node : fillNodes(m_file, m_asset, m_in.pose)) {
                add(std::move(node), "Fill");
            }
        }
    }

    GodotNode bodyNode(const GodotBody& body)
    {
        GodotNode node{.type = body.type(m_file),
                       .properties = {{"collision_layer", std::to_string(body.layer->bit())},
                                      {"collision_mask", std::to_string(body.layer->mask)}}};
        if (body.kind == LayerSettings::Body::Static || body.kind == LayerSettings::Body::Rigid) {
            node.properties.emplace_back("physics_material_override", surfaceOf(body).reference(m_file));
        }
        if (body.kind == LayerSettings::Body::Rigid) {
            append(node.properties, massProperties(body));
        }
        return node;
    }

    /// The first that is not the default.
    GodotSurface surfaceOf(const GodotBody& body)
    {
        GodotSurface chosen;
        for (const Collider* collider : body.colliders) {
            chosen = chosen == GodotSurface() ? GodotSurface::of(*collider) : chosen;
        }
        const auto differs = [&](const Collider* collider) { return GodotSurface::of(*collider) != chosen; };
        m_summary.count(materialsMerged, std::ranges::any_of(body.colliders, differs) ? 1 : 0, m_in.named.name);
        return chosen;
    }

    /// By itself, Godot would take a polygon's weight to lie on the pivot.
    [[nodiscard]] GodotProperties massProperties(const GodotBody& body) const
    {
        const GodotMass mass = massOf(m_asset, body, m_in.options);
        const double scale = m_in.pose.scale;
        return {{"mass", mass.kilograms ? godotFloat(*mass.kilograms * scale * scale) : ""},
                {"center_of_mass_mode", m_file.pick("", "1")},
                {"center_of_mass", m_file.pick("", m_file.vector(m_in.pose.builtIn().toWorld(mass.center)))}};
    }

    void addBodies()
    {
        std::map<const GodotBody*, std::string> nameOf;
        bool pushes = false;
        for (const GodotBody& body : m_in.bodies) {
            if (&body != m_rootBody) {
                nameOf[&body] = add(bodyNode(body), body.layer->name);
                pushes = pushes || (m_rootBody != nullptr && body.isSolid() &&
                                    (m_rootBody->layer->mask & body.layer->bit()) != 0);
            }
        }
        m_summary.count(bodiesPushEachOther, pushes ? 1 : 0, m_in.named.name);

        std::vector<ColliderNode> shapes = shapeNodes(m_file, m_asset, m_in.options, m_in.pose, m_in.bodies);
        // Named boxes come first, so that none loses its name to a made-up one.
        std::stable_partition(shapes.begin(), shapes.end(),
                              [](const ColliderNode& each) { return !each.collider->name.empty(); });
        for (ColliderNode& shape : shapes) {
            const std::string& parent = nameOf[shape.body];
            std::string name = shape.collider->name;
            if (name.empty() && parent.empty() && m_rootBody->moves()) {
                name = shape.collider->layer;
            } else if (name.empty()) {
                // A whole scene counts through all layers, as the paths in its users' scripts do.
                const bool countsAll = m_in.options.asset.empty() && shape.index > 0;
                name = countsAll ? "Shape " + std::to_string(shape.index + 1) : "Shape";
            }
            add(std::move(shape.node), name, parent);
        }
    }

    void addPoints()
    {
        const std::vector<NamedPoint>& points = *m_asset.points;
        std::vector<SlotClaim> claims;
        claims.reserve(points.size());
        for (const NamedPoint& point : points) {
            claims.push_back({godotString(point.name), &point.frames});
        }
        for (const GodotSlot& slot : GodotSlot::assign(claims, m_asset.frames)) {
            const std::string& name = points[slot.members().front()].name;
            std::vector<GodotProperties> places;
            std::vector<GodotProperties> metadata;
            for (const std::size_t member : slot.members()) {
                const Vec2 position = m_in.pose.builtIn().toWorld(points[member].position - m_asset.pivotOrCenter());
                places.push_back({{"position", m_file.vector(position)}});
                metadata.push_back({{"graze_name", godotName(name) == name ? "" : godotString(name)},
                                    {"properties", godotData(points[member].kept)}});
            }
            GodotNode node{.type = m_file.pick("Position2D", "Marker2D")};
            slot.key(node, places, {{"position", m_file.vector({})}});
            slot.keyMetadata(node, m_file, metadata);
            slot.keyPresence(node, "visible", true);
            add(std::move(node), name);
        }
    }

    GodotFile& m_file;
    const GodotAsset& m_in;
    const Asset& m_asset;
    Summary& m_summary;
    const GodotBody* m_rootBody;
    GodotTree m_tree;
    std::map<std::string, UniqueNames> m_names; ///< By parent.
};

} // namespace

const GodotBody* rootBodyOf(const std::vector<GodotBody>& bodies, const ExportOptions& options)
{
    if (options.outlines != ExportOptions::Outlines::None && bodies.size() == 1) {
        return bodies.data();
    }
    const auto found = std::ranges::find_if(bodies, &GodotBody::moves);
    return found == bodies.end() ? nullptr : &*found;
}

GodotTree assetNodes(GodotFile& file, const GodotAsset& asset, Summary& summary)
{
    return TreeBuilder(file, asset, summary).build();
}

} // namespace graze
