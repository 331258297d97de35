#pragma once

#include "formats/common/asset_list.h"
#include "formats/godot/bodies.h"
#include "formats/godot/node.h"

#include <compare>

namespace graze {

/// What an asset's scene must allow for, because Godot would get it wrong from the transform of the instance.
struct GodotPose {
    /// These three are built into the nodes, since a rigid body drops its own scale.
    double scale = 1;
    bool mirroredX = false;
    bool mirroredY = false;
    /// These three are the instance's, and one-way shapes undo them, so as to keep facing up.
    double rotation = 0;
    bool flipX = false;
    bool flipY = false;

    [[nodiscard]] Placement builtIn() const { return {{}, {}, scale, 0, mirroredX, mirroredY}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): it means the 0 that the compiler compares with.
    friend std::partial_ordering operator<=>(const GodotPose&, const GodotPose&) = default;
};

/// A node with the first of the colliders that take turns in it.
struct ColliderNode {
    GodotNode node; ///< Without a name or a parent.
    const Collider* collider = nullptr;
    const GodotBody* body = nullptr;
    std::size_t index = 0; ///< Of that collider's shape among `exportedShapes`.
};

/// The shape, or its convex pieces where Godot would fail to cut it: where its outline touches itself.
[[nodiscard]] std::vector<Shape> godotPieces(const Shape& shape);

/// The collision shapes, which point into `bodies`.
[[nodiscard]] std::vector<ColliderNode> shapeNodes(const GodotSpelling& spell, const Asset& asset,
                                                   const ExportOptions& options, const GodotPose& pose,
                                                   const std::vector<GodotBody>& bodies);
/// What shows of a plain shape.
[[nodiscard]] std::vector<GodotNode> fillNodes(const GodotSpelling& spell, const Asset& asset, const GodotPose& pose);

} // namespace graze
