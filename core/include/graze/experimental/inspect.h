#pragma once

#include <graze/world.h>

#include <vector>

/// What a canvas asks of a world beyond its hits.
namespace graze {

struct TestedShape {
    Shape shape;       ///< In world coordinates. Under `span` it is the upright frame, of which only x counts.
    int collider = -1; ///< Under `shape`.
};

/// What the scene's method compares. Empty under `pixel`: see `pixelOutline`.
[[nodiscard]] std::vector<TestedShape> testedShapes(const World& world, SpriteId sprite);

/// Straight edges around the world pixels that the sprite covers, as far as they lie in `area`.
/// For a view that is zoomed out, a `grain` above 1 gives far fewer, around squares of that many pixels a side.
[[nodiscard]] std::vector<Edge> pixelOutline(const World& world, SpriteId sprite, const Box& area, int grain = 1);

/// The world pixels in `area` that both cover, as a box for each run in a row. `grain` is as above.
[[nodiscard]] std::vector<Box> sharedPixels(const World& world, Pair pair, const Box& area, int grain = 1);

/// Whether the sprite is in any hit. Quick enough to ask of every sprite on screen.
[[nodiscard]] bool isHit(const World& world, SpriteId sprite);

struct IndexReport {
    std::vector<Box> cells;    ///< The spatial index's cells that reach into the area.
    std::vector<Pair> tested;  ///< Pairs in the area whose bounds meet, so that the method is asked about them.
    std::size_t lastTests = 0; ///< Pairs that the last update or rebuild gave to the method.
    double lastMilliseconds = 0;
};

/// Each list stops at `limit`.
[[nodiscard]] IndexReport indexReport(const World& world, const Box& area, std::size_t limit);

} // namespace graze
