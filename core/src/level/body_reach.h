#pragma once

#include "level/figure.h"
#include "level/space.h"

namespace graze::level {

/// What stops a body.
struct Walls {
    Rings solid;
    Rings chains;
};

/// Where a body's middle can be and go.
struct Roaming {
    Vec2 start;
    Box body; ///< Its bounds, from its middle.
    std::vector<Segment> hatches;
    Rings places;
};

/// The colliders that the body has on its frame and that the scene does not let pass through the layer. A map's tile
/// without shapes has its frame.
[[nodiscard]] std::vector<Shape> bumpersOf(const Scene& scene, const Sprite& body, const std::string& layer);

/// Adds the escape and the sprites that cannot be reached to `findings`. The body needs a bumper.
[[nodiscard]] LevelReach reachOf(const Parts& parts, const Rings& solid, SpriteId body, const LevelSettings& settings,
                                 std::vector<LevelFinding>& findings, const Job& job);

/// Sets `leaks` and `wayOut`, which stay empty unless the body can get wholly out of the world.
void findLeaks(const Roaming& roaming, const Walls& walls, const Box& world, LevelReach& reach, const Job& job);

/// `space` holds the places of the figure's middle, and is flooded from its start.
[[nodiscard]] std::vector<LevelPassage> passagesOf(const Walls& walls, const Figure& figure, const Space& space,
                                                   const Parts& parts, double tolerance, const Job& job);

/// Without what `clearance` added.
[[nodiscard]] double withoutClearance(double pixels);
[[nodiscard]] Vec2 withoutClearance(Vec2 point);

} // namespace graze::level
