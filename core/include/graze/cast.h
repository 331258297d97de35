#pragma once

#include <graze/world.h>

#include <functional>
#include <optional>
#include <vector>

/// Rays and sprites sent along a straight line. They meet colliders, whatever the scene's method is, and only to touch
/// one is not a hit. A cast whose numbers are not finite hits nothing.
namespace graze {

struct CastHit {
    SpriteId sprite = 0;
    int collider = 0; ///< Index in the asset's colliders.
    /// How much of the way lies before the two touch, from 0 to 1. It is 0 if they overlap at the start.
    double fraction = 0;
    /// Unit length, and pointing back at the caster. After a start inside, it is the caster's shortest way out.
    Vec2 normal{1, 0};
    /// Where the two touch; of sides that meet flat, the middle of what they share. After a start inside, it is the
    /// ray's start, or the spot that the sprite would rest on after its shortest way out.
    Vec2 point;
    int casterCollider = -1; ///< Which of a cast sprite's colliders hit. -1 for a ray.
    bool operator==(const CastHit&) const = default;
};

/// Whether a cast may hit this collider of this sprite. It is asked only about those near the path, in no set order.
/// An empty one allows all.
using CastFilter = std::function<bool(SpriteId sprite, const Collider& collider)>;

/// The first collider met of each sprite, nearest first. Hits within `touchDepth` of the nearest of them tie: they get
/// its fraction, and come in the scene's order. A ray hits a polyline by crossing it.
[[nodiscard]] std::vector<CastHit> castRay(const World& world, Vec2 from, Vec2 to, const CastFilter& filter = {});
/// The first of those. It does not look at what lies behind it.
[[nodiscard]] std::optional<CastHit> firstRayHit(const World& world, Vec2 from, Vec2 to, const CastFilter& filter = {});

/// The same for a sprite that would move `by` so much, without turning. It passes through the layers that its own
/// ignore. The scene does not change.
[[nodiscard]] std::vector<CastHit> castSprite(const World& world, SpriteId sprite, Vec2 by,
                                              const CastFilter& filter = {});
[[nodiscard]] std::optional<CastHit> firstSpriteHit(const World& world, SpriteId sprite, Vec2 by,
                                                    const CastFilter& filter = {});

} // namespace graze
