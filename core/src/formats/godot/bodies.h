#pragma once

#include "formats/common/physics.h"
#include "formats/godot/file.h"

#include <compare>
#include <map>
#include <string>
#include <vector>

namespace graze {

/// What Godot has once for a whole body, with its defaults.
struct GodotSurface {
    double friction = 1;
    double bounce = 0;

    [[nodiscard]] static GodotSurface of(const Collider& collider);
    /// Of its `PhysicsMaterial` in `file`. Empty for the defaults.
    [[nodiscard]] std::string reference(GodotFile& file) const;
    // NOLINTNEXTLINE(modernize-use-nullptr): it means the 0 that the compiler compares with.
    friend std::partial_ordering operator<=>(const GodotSurface&, const GodotSurface&) = default;
};

/// What one layer of an asset becomes. A static one becomes a body for each surface.
struct GodotBody {
    const EngineLayer* layer = nullptr;
    LayerSettings::Body kind = LayerSettings::Body::Area;
    std::vector<const Collider*> colliders;

    [[nodiscard]] bool isSolid() const { return kind != LayerSettings::Body::Area; }
    /// A character or a rigid body.
    [[nodiscard]] bool moves() const { return isSolid() && kind != LayerSettings::Body::Static; }
    [[nodiscard]] std::string type(const GodotSpelling& spell) const;
};

/// Chooses the kind of body where the scene's `layers` do not.
class BodyChooser {
public:
    BodyChooser(const ExportRequest& request, const ExportLayers& layers);

    /// The asset's layers, in the order of their first use.
    [[nodiscard]] std::vector<GodotBody> bodiesOf(const NamedAsset& named) const;

private:
    const ExportLayers& m_layers;
    std::string m_solidLayers;
    bool m_isOneAsset;
    bool m_isLevel = false;
    std::map<std::string, LayerSettings::Body> m_movers; ///< By asset: what the motion of its sprites calls for.
};

struct GodotMass {
    std::optional<double> kilograms; ///< None if no collider has a density.
    Vec2 center;                     ///< From the pivot.
};

/// Of the body on the asset's first frame.
[[nodiscard]] GodotMass massOf(const Asset& asset, const GodotBody& body, const ExportOptions& options);

} // namespace graze
