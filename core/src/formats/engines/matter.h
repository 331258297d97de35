#pragma once

#include "formats/engines/bodies.h"

#include <span>

/// Colliders as the parts of a body of Matter, which knows only convex polygons.
namespace graze {

/// Pixels by which a polygon may differ from the capsule or the line that it stands for.
inline constexpr double matterTolerance = 0.25;

/// A collider on the art as its picture has it, before any stretch.
struct MatterFixture {
    const BodyCollider* source = nullptr;
    std::optional<Circle> circle;
    std::vector<std::vector<Vec2>> polygons; ///< Of a circle, the one that Matter makes of it.
    std::optional<double> density;           ///< Above 0.
};

/// `colliders` are all of the asset's, and must outlive the result.
[[nodiscard]] std::vector<MatterFixture> matterFixturesOf(const Asset& asset,
                                                          const std::vector<BodyCollider>& colliders);

/// What a frame without colliders gets, because Matter would make it a solid square. It has no source.
[[nodiscard]] MatterFixture placeholderAt(Vec2 place);

/// Phaser puts a sprite's origin on its body's center of mass. But where that is the middle of the body's bounds, it
/// takes the middle of the frame. This is what it must then add, in shares of the frame's size.
[[nodiscard]] Vec2 originOffsetOf(std::span<const MatterFixture* const> fixtures, Vec2 frameSize);

} // namespace graze
