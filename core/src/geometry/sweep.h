#pragma once

#include "geometry/body.h"

#include <optional>
#include <vector>

namespace graze {

struct Impact {
    double time = 0;   ///< From 0 to 1. The depth is `touchDepth` then, and more just after.
    Vec2 normal{1, 0}; ///< Unit length. Moving b along it parts the two.
};

/// The first moment at which the two overlap by more than `touchDepth`, while b moves straight by `move` and a stands
/// still. If both move, pass b's move minus a's. A pair that overlaps at the start gives time 0 and its contact's
/// normal; one that overlaps at the end always gives a time; one that only touches, or slides along, gives none.
[[nodiscard]] std::optional<Impact> firstOverlap(const PlacedBody& a, const PlacedBody& b, Vec2 move);

/// The whole-pixel moves from `(first, y)` to `(last, y)`, both included.
struct MoveRun {
    int y = 0;
    int first = 0;
    int last = 0;
    bool operator==(const MoveRun&) const = default;
};

/// Every whole-pixel move for which `overlaps(a, b.moved(move))`, sorted by y and then x; no two runs meet.
/// Time and memory grow with the sum of the two heights, so check the bounds against any limit first.
[[nodiscard]] std::vector<MoveRun> overlappingMoves(const PlacedBody& a, const PlacedBody& b);

} // namespace graze
