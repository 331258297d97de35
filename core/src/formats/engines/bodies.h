#pragma once

#include "formats/common/physics.h"

/// What the exports to Matter, love.physics and pymunk have in common.
namespace graze {

/// With the bodies that `ExportLayers::chooseBodies` gives.
[[nodiscard]] Result<ExportLayers> physicsLayersOf(const ExportRequest& request);
/// Masks here let all unknown layers through, so numbers only matter to a lone asset that ignores some.
void warnOfLooseNumbers(std::vector<Problem>& warnings, const ExportRequest& request, const ExportLayers& layers);

/// An area. Where the scene does not say, `hit` and `hurt` are areas, and any other layer is solid.
[[nodiscard]] bool isSensorLayer(const EngineLayer& layer);

/// The layer's mask with the bits that no layer has, so that it also hits the game's own categories.
[[nodiscard]] std::uint32_t openMaskOf(const EngineLayer& layer, const ExportLayers& layers);

/// A collider in frame coordinates. Polygons are clockwise, and a capsule without length is a circle.
struct BodyCollider {
    const Collider* collider = nullptr;
    const EngineLayer* layer = nullptr;
    std::optional<LayerSettings::Body> body;
    Material material;
    Shape whole;
    std::vector<Shape> pieces; ///< A closed polygon's convex pieces, an outline's slabs, or else the whole.
};

/// In the asset's order. A piece has at most `mostVertices`, or fewer if the options say so.
[[nodiscard]] std::vector<BodyCollider> bodyCollidersOf(const Asset& asset, const ExportLayers& layers,
                                                        ExportOptions options, int mostVertices);

/// What one body with all these colliders is: what the liveliest of their solid layers says, if any does, and an area
/// if all are sensors.
[[nodiscard]] std::optional<LayerSettings::Body> bodyKindOf(const std::vector<BodyCollider>& colliders);

/// The animations that have a name which means them.
[[nodiscard]] std::vector<const Clip*> playableClips(const Asset& asset);

/// Without the last digits that subtracting and scaling leave, which only make a file hard to read.
[[nodiscard]] Vec2 withoutNoise(Vec2 point);

/// Adds the warning, with the count as its argument, unless that is 0.
void warnOfCount(std::vector<Problem>& warnings, Cause cause, long long count);

} // namespace graze
