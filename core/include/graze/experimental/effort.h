#pragma once

#include <graze/world.h>

#include <vector>

/// Guesses at what a question to a world costs, by which a window decides what to leave to another thread. An effort is
/// about a microsecond, and errs on the high side. The guesses are quick, and depend on the scene alone.
namespace graze {

/// Of `testedShapes` or `pixelOutline`, and of drawing what they give.
[[nodiscard]] double outlineEffort(const World& world, SpriteId sprite);
/// Of the pair's `contacts`, and of their regions.
[[nodiscard]] double contactEffort(const World& world, Pair pair);
/// Of `explain`, which asks every method.
[[nodiscard]] double explanationEffort(const World& world, Pair pair);
/// Of a tick of play, in which the two dearest sprites may meet.
[[nodiscard]] double tickEffort(const World& world);

/// Sprites of which one is `World::nearest`, found with at most so much effort. It is that one alone, unless some were
/// too dear to measure. Then the likeliest comes first.
[[nodiscard]] std::vector<SpriteId> nearestCandidates(const World& world, SpriteId sprite, double effort);

} // namespace graze
