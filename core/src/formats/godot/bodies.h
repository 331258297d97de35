#pragma once

#include "formats/common/body_chooser.h"
#include "formats/godot/file.h"

#include <compare>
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

/// A static layer becomes a body for each surface.
struct GodotBody : LayerBody {
    [[nodiscard]] std::string type(const GodotSpelling& spell) const;
};

[[nodiscard]] std::vector<GodotBody> godotBodiesOf(const NamedAsset& named, const BodyChooser& chooser);

struct GodotMass {
    std::optional<double> kilograms; ///< None if no collider has a density.
    Vec2 center;                     ///< From the pivot.
};

/// Of the body on the asset's first frame.
[[nodiscard]] GodotMass massOf(const Asset& asset, const GodotBody& body, const ExportOptions& options);

} // namespace graze
