#pragma once

#include "geometry/chains.h"

#include <vector>

namespace graze {

/// A polygon cut into convex pieces of a few corners each, or a polyline cut into its segments, with a tree of boxes
/// over them. All is measured from `origin`.
struct Pieces {
    /// A leaf holds one piece. Any other node is followed by its first child.
    struct Node {
        Vec2 center;
        Vec2 half;
        int secondChild = 0; ///< 0 in a leaf.
        int firstCorner = 0;
        int cornerCount = 0;
    };

    /// A polygon without area, or a polyline without length, gets no nodes.
    explicit Pieces(const Polygon& polygon);

    [[nodiscard]] std::span<const Corner> cornersOf(const Node& leaf) const
    {
        return std::span(corners).subspan(leaf.firstCorner, leaf.cornerCount);
    }

    Vec2 origin;
    std::vector<Corner> corners;
    std::vector<Node> nodes;
    /// A convex polygon as one leaf, however many pieces the tree cuts it into. A concave one has no corners here.
    Node whole;
    std::vector<Vec2> tips; ///< The outline's convex corners: only they can lie on its bounds.
    /// An outline of many sides also has a tighter box for each node, and a tree over its sides.
    std::vector<OrientedBox> tightBoxes;
    Chains chains;
    bool open = false; ///< Of a polyline. Each piece has two corners, as the core of a capsule has.
};

inline constexpr std::size_t mostSmallPoints = 128;

/// A large polygon is cut only once for all the bodies, in any world or thread, that have it at the same time.
[[nodiscard]] std::shared_ptr<const Pieces> sharedPieces(const Polygon& polygon);

/// Of an outline with so many points that its depth and its overlaps are found in ways of their own.
inline bool isLarge(const Body& body)
{
    return body.pieces() != nullptr && body.pieces()->chains.points.size() > mostSmallPoints + 1;
}

/// Such a body is of the kind `Concave`, however few its segments.
inline bool isPolyline(const Body& body)
{
    return body.pieces() != nullptr && body.pieces()->open;
}

} // namespace graze
