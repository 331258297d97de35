#pragma once

#include <graze/world.h>

#include <vector>

namespace graze {

/// A sprite at a position, which need not be the one it has in the scene.
struct Spot {
    SpriteId sprite = 0;
    Vec2 position;

    [[nodiscard]] Spot moved(Vec2 by) const { return {sprite, position + by}; }
};

/// Under `shape`, a collider of each of two sprites. Under the other methods a sprite is one part, number 0.
struct Parts {
    int a = 0;
    int b = 0;
    bool operator==(const Parts&) const = default;
};

/// A face of a wall, which is never one that another piece of the wall hides.
struct Surface {
    Vec2 normal; ///< Unit length, out of the wall.
    SpriteId sprite = 0;
};

/// The shortest move that takes a sprite out of a wall.
struct Exit {
    Vec2 move;                     ///< Zero for a sprite that is outside already.
    std::vector<Surface> surfaces; ///< Those that it comes out by: one, or two in an inner corner.
};

/// The first moment at which a pair overlaps in a tick, or at which one presses on the other.
struct FirstHit {
    Pair pair;
    double time = 0;
    Parts parts;
    Vec2 positionA;
    Vec2 positionB;
};

} // namespace graze
