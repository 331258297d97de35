#pragma once

#include "geometry/convex.h"
#include "geometry/oriented_box.h"

#include <vector>

namespace graze {

struct Pieces;

/// A tree over the sides of an outline, in the order of a walk along them (Ballard's strip tree). Seams are left out.
struct Chains {
    static constexpr int maxLeafSides = 8;

    /// A leaf is an unbroken chain of a few sides. Any other node is followed by its first child.
    struct Node {
        OrientedBox box;
        int secondChild = 0; ///< 0 in a leaf.
        int first = 0;       ///< In `points`.
        int last = 0;
        Vec2 normal;   ///< Of the line through its ends. It is 0 where the chain is broken or closed.
        Interval sway; ///< How far from that line the sides stray, along the normal.
    };

    Chains() = default;
    explicit Chains(const Pieces& pieces);

    std::vector<Node> nodes; ///< The first is the root.
    std::vector<Vec2> points;
    bool unbroken = false;   ///< Each two neighboring points are the ends of a side.
    std::vector<int> owners; ///< For each point, the node of the piece whose side starts there.
};

} // namespace graze
