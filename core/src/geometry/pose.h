#pragma once

#include "geometry/pieces.h"

#include <graze/experimental/basics.h>

#include <bit>

namespace graze {

/// From the placement's anchor to where the body's origin lands.
inline Vec2 leverOf(const PlacedBody& body)
{
    const Placement& placement = body.placement();
    return placement.turn(body.body().origin() - placement.pivot()) * placement.scale();
}

inline Vec2 originOf(const PlacedBody& body)
{
    return body.placement().anchor() + leverOf(body);
}

/// From a's origin to b's. The large numbers cancel first, so it is as precise at 10⁷ as at 0.
inline Vec2 offsetBetween(const PlacedBody& a, const PlacedBody& b)
{
#if defined(__GNUC__)
    // The same sums as below, on x and y at once. They are most of the work for a pair of circles.
    using Both = double __attribute__((vector_size(16)));
    const auto both = [](Vec2 v) { return std::bit_cast<Both>(v); };
    const auto lever = [&](const PlacedBody& body) {
        const Placement& placement = body.placement();
        const Both arm = both(body.body().origin()) - both(placement.pivot());
        return (both(placement.xAxis()) * arm[0] + both(placement.yAxis()) * arm[1]) * placement.scale();
    };
    const Both offset = (both(b.placement().anchor()) - both(a.placement().anchor())) + (lever(b) - lever(a));
    return {offset[0], offset[1]};
#else
    return (b.placement().anchor() - a.placement().anchor()) + (leverOf(b) - leverOf(a));
#endif
}

inline bool hasConcave(const PlacedBody& a, const PlacedBody& b)
{
    return a.body().kind() == Body::Kind::Concave || b.body().kind() == Body::Kind::Concave;
}

/// A rectangle's corners around its center, in frame coordinates.
[[nodiscard]] std::array<Corner, 4> rectCorners(const Body& rect);

/// A placed body as a tree of convex pieces, turned and scaled as in the world, but with its origin at `center`.
/// Node 0 is the root. Pieces are worked out when they are asked for.
class Pose {
public:
    /// With `uncut`, the body must be convex, and is one piece however large.
    Pose(const PlacedBody& body, Vec2 center, bool uncut = false);

    [[nodiscard]] bool isLeaf(int node) const { return m_nodes == nullptr || m_nodes[node].secondChild == 0; }
    [[nodiscard]] std::array<int, 2> children(int node) const { return {node + 1, m_nodes[node].secondChild}; }
    /// Holds all the pieces below the node, though not tightly once turned.
    [[nodiscard]] Box box(int node) const
    {
        if (m_nodes == nullptr) {
            return boxAround(m_center, m_reach);
        }
        const Pieces::Node& local = m_nodes[node];
        return boxAround(place(local.center), reachOf(m_xAxis * local.half.x, m_yAxis * local.half.y) * m_scale);
    }
    [[nodiscard]] Convex piece(int leaf, CornerBuffer& buffer) const;

    /// In the body's own coordinates. Null unless it has many sides, and is cut.
    [[nodiscard]] const Chains* chains() const
    {
        return isLeaf(0) || m_body->pieces()->chains.nodes.empty() ? nullptr : &m_body->pieces()->chains;
    }
    /// Only a body with chains has one that is tighter than `box`.
    [[nodiscard]] OrientedBox tightBox(int node) const;

    [[nodiscard]] const Body& body() const { return *m_body; }
    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] Vec2 turn(Vec2 direction) const { return m_xAxis * direction.x + m_yAxis * direction.y; }
    [[nodiscard]] Vec2 place(Vec2 point) const { return m_center + turn(point) * m_scale; }
    [[nodiscard]] OrientedBox placed(const OrientedBox& box) const
    {
        return {place(box.center), turn(box.axis), box.half * m_scale};
    }

    /// Calls `visit(leaf)` for each piece whose box meets `area`.
    template <class Visit>
    void forEachPieceIn(const Box& area, const Visit& visit, int node = 0) const
    {
        if (!meets(box(node), area)) {
            return;
        }
        if (isLeaf(node)) {
            visit(node);
            return;
        }
        for (const int child : children(node)) {
            forEachPieceIn(area, visit, child);
        }
    }

private:
    void placeCorners(std::span<const Corner> corners, CornerBuffer& buffer) const;

    const Body* m_body;
    const Pieces::Node* m_nodes = nullptr;
    Vec2 m_center;
    Vec2 m_xAxis;
    Vec2 m_yAxis;
    double m_scale;
    Vec2 m_reach; ///< Half the bounds of a body that has no nodes.
};

/// Negative inside the box. No shape within the box has a lower signed distance.
inline double signedDistance(const Box& box, Vec2 point)
{
    const double x = std::max(box.left - point.x, point.x - box.right);
    const double y = std::max(box.top - point.y, point.y - box.bottom);
    return x > 0 && y > 0 ? length(Vec2{x, y}) : std::max(x, y);
}

/// A leaf of each body.
struct PiecePair {
    int a = 0;
    int b = 0;
    bool operator<(const PiecePair& other) const { return std::pair(a, b) < std::pair(other.a, other.b); }
};

/// Two bodies measured from a's origin.
class PosedPair {
public:
    PosedPair(const PlacedBody& a, const PlacedBody& b);

    [[nodiscard]] const Pose& a() const { return m_a; }
    [[nodiscard]] const Pose& b() const { return m_b; }
    [[nodiscard]] bool isConvex() const { return m_a.isLeaf(0) && m_b.isLeaf(0); }
    /// A length that is only rounding noise for bodies of this size. Pieces that overlap by less merely touch, which
    /// is what lets a peg leave a slot that it fits exactly. The price is that a body thinner than this can slip along
    /// a seam of a concave one. For a polyline, `obstacle` seals those seams.
    [[nodiscard]] double slack() const { return m_slack; }
    /// Where any two pieces overlap by more than this, the bodies are sure to overlap by more than `touchDepth`.
    [[nodiscard]] double sureDepth() const { return touchDepth + 4 * m_slack + m_seal; }
    /// How much larger than true the obstacles are all around. It is 0 but for two polylines.
    [[nodiscard]] double skin() const { return m_skin; }

    /// Holds all the obstacles.
    [[nodiscard]] Box moves() const { return Branch{{}, m_a.box(0), m_b.box(0)}.moves(m_seal); }
    /// The moves of b at which the two pieces meet.
    [[nodiscard]] Convex obstacle(PiecePair pieces, CornerBuffer& buffer) const;

    /// Branch and bound over pairs of pieces. `rank(box)` gets a box that holds the obstacles of some pairs, and gives
    /// the lowest score that any of them could have. `visit(pieces)` is called, lowest ranks first, while the rank is
    /// below `cutoff`, which it may lower.
    template <class Rank, class Visit>
    void search(const double& cutoff, const Rank& rank, const Visit& visit) const
    {
        searchWhere(
            cutoff, rank, [](PiecePair) { return true; }, visit);
    }

    /// `search` by the signed distance of the obstacles from `move`. It leaves out more, but keeps the order.
    template <class Visit>
    void searchAround(Vec2 move, const double& cutoff, const Visit& visit) const
    {
        const bool isTight = m_a.chains() != nullptr || m_b.chains() != nullptr;
        const auto mayReach = [&](PiecePair nodes) { return !isTight || leastSeparation(nodes, move) < cutoff; };
        searchWhere(
            cutoff, [move](const Box& box) { return signedDistance(box, move); }, mayReach, visit);
    }

private:
    struct Branch {
        PiecePair nodes;
        Box a;
        Box b;

        [[nodiscard]] Box moves(double margin) const
        {
            return grown({a.left - b.right, a.top - b.bottom, a.right - b.left, a.bottom - b.top}, margin);
        }
    };

    /// No pieces below the nodes have a lower separation, once b has moved.
    [[nodiscard]] double leastSeparation(PiecePair nodes, Vec2 move) const;

    template <class Rank, class Filter, class Visit>
    void searchWhere(const double& cutoff, const Rank& rank, const Filter& filter, const Visit& visit) const
    {
        const Branch root{{}, m_a.box(0), m_b.box(0)};
        if (rank(root.moves(m_seal)) < cutoff) {
            descend(root, cutoff, rank, filter, visit);
        }
    }

    template <class Rank, class Filter, class Visit>
    void descend(const Branch& branch, const double& cutoff, const Rank& rank, const Filter& filter,
                 const Visit& visit) const
    {
        const bool leafA = m_a.isLeaf(branch.nodes.a);
        const bool leafB = m_b.isLeaf(branch.nodes.b);
        if (leafA && leafB) {
            visit(branch.nodes);
            return;
        }
        const bool splitA =
            leafB || (!leafA && branch.a.width() + branch.a.height() > branch.b.width() + branch.b.height());
        const auto branchAt = [&](int child) {
            return splitA ? Branch{{child, branch.nodes.b}, m_a.box(child), branch.b}
                          : Branch{{branch.nodes.a, child}, branch.a, m_b.box(child)};
        };
        const std::array<int, 2> children = splitA ? m_a.children(branch.nodes.a) : m_b.children(branch.nodes.b);
        const std::array<Branch, 2> branches{branchAt(children[0]), branchAt(children[1])};
        const std::array<double, 2> ranks{rank(branches[0].moves(m_seal)), rank(branches[1].moves(m_seal))};
        const std::size_t first = ranks[1] < ranks[0] ? 1 : 0;
        for (const std::size_t i : {first, 1 - first}) {
            if (ranks[i] < cutoff && filter(branches[i].nodes)) {
                descend(branches[i], cutoff, rank, filter, visit);
            }
        }
    }

    Pose m_a;
    Pose m_b;
    double m_slack;
    double m_seal = 0; ///< How far an obstacle may reach over a seam.
    double m_skin = 0;
};

} // namespace graze
