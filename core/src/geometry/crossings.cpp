#include "geometry/crossings.h"

#include <bit>

namespace graze {

namespace {

/// The steps from the present move whose shadow on `normal` is in `room`.
struct Slab {
    Vec2 normal;
    Interval room;

    [[nodiscard]] bool holdsWell() const { return std::min(-room.start, room.end) > touchDepth; }
    /// How far it reaches from a step, in a direction.
    [[nodiscard]] double reach(Vec2 from, Vec2 direction) const
    {
        const double rate = dot(direction, normal);
        const double height = dot(from, normal);
        return (rate > 0 ? room.end - height : height - room.start) / std::abs(rate);
    }
};

/// The steps at which the other's ends, measured from a chain's start, lie on opposite sides of its strip.
Slab slabAcross(Vec2 normal, Interval sway, Vec2 otherFirst, Vec2 otherLast)
{
    const double first = dot(otherFirst, normal);
    const double last = dot(otherLast, normal);
    return {normal, {sway.end - std::max(first, last) + touchDepth, sway.start - std::min(first, last) - touchDepth}};
}

/// A step of b shifts a's ends the other way.
Slab seenFromB(const Slab& slab)
{
    return {-slab.normal, slab.room};
}

Convex parallelogramOf(const std::array<Slab, 2>& slabs, Vec2 move, CornerBuffer& buffer)
{
    const bool inOrder = cross(slabs[0].normal, slabs[1].normal) > 0;
    const Slab& one = slabs[inOrder ? 0 : 1];
    const Slab& other = slabs[inOrder ? 1 : 0];
    const std::array<Vec2, 4> normals{one.normal, other.normal, -one.normal, -other.normal};
    const std::array<double, 4> heights{one.room.end, other.room.end, -one.room.start, -other.room.start};
    buffer.clear();
    for (std::size_t i = 0; i < 4; ++i) {
        const std::size_t before = (i + 3) % 4;
        const double along =
            (heights[before] - heights[i] * dot(normals[before], normals[i])) / cross(normals[i], normals[before]);
        buffer.add({move + normals[i] * heights[i] + perpendicular(normals[i]) * along, normals[i]});
    }
    return {buffer.corners()};
}

/// The points of a leaf where they are.
class LeafPoints {
public:
    LeafPoints(const Pose& pose, const Chains& chains, const Chains::Node& leaf, Vec2 move)
        : m_sides(leaf.last - leaf.first)
    {
        // The last point is repeated, so that no loop has a length that is hard to predict.
        for (int i = 0; i <= Chains::maxLeafSides; ++i) {
            m_points[i] = pose.place(chains.points[std::min(leaf.first + i, leaf.last)]) + move;
        }
    }

    [[nodiscard]] Vec2 operator[](int i) const { return m_points[i]; }

    [[nodiscard]] int sides() const { return m_sides; }

    /// Bit j is set if the line through `from` and `to` parts the ends of side j.
    [[nodiscard]] unsigned sidesAcross(Vec2 from, Vec2 to) const
    {
        const double level = cross(to - from, from);
        unsigned beyond = 0;
        for (int i = 0; i <= Chains::maxLeafSides; ++i) {
            beyond |= unsigned(cross(to - from, m_points[i]) > level) << i;
        }
        return (beyond ^ beyond >> 1) & ((1U << Chains::maxLeafSides) - 1);
    }

private:
    int m_sides;
    std::array<Vec2, Chains::maxLeafSides + 1> m_points;
};

class CrossingSearch {
public:
    CrossingSearch(const PosedPair& pair, Vec2 move)
        : m_pair(pair), m_a(*pair.a().chains()), m_b(*pair.b().chains()), m_move(move), m_outward(unitOr(move, {1, 0}))
    {
    }

    std::optional<Convex> find(CornerBuffer& buffer)
    {
        visit(ofA(m_a.nodes.front()), ofB(m_b.nodes.front()));
        if (m_bestScore == 0) {
            return std::nullopt;
        }
        return m_bestPieces ? m_pair.obstacle(*m_bestPieces, buffer) : parallelogramOf(m_bestSlabs, m_move, buffer);
    }

private:
    struct Placed {
        const Chains::Node* node = nullptr;
        OrientedBox box;
    };

    [[nodiscard]] Placed ofA(const Chains::Node& node) const { return {&node, m_pair.a().placed(node.box)}; }
    [[nodiscard]] Placed ofB(const Chains::Node& node) const
    {
        const OrientedBox box = m_pair.b().placed(node.box);
        return {&node, {box.center + m_move, box.axis, box.half}};
    }

    /// The best reaches far outward, and is wide there.
    void offer(const std::array<Slab, 2>& slabs, std::optional<PiecePair> pieces)
    {
        const auto reach = [&](Vec2 from, Vec2 direction) {
            return std::min(slabs[0].reach(from, direction), slabs[1].reach(from, direction));
        };
        const double ahead = reach({}, m_outward);
        const Vec2 halfway = m_outward * (ahead / 2);
        const double score =
            ahead * (reach(halfway, perpendicular(m_outward)) + reach(halfway, -perpendicular(m_outward)));
        if (score > m_bestScore) {
            m_bestScore = score;
            m_bestSlabs = slabs;
            m_bestPieces = pieces;
        }
    }

    bool tryChains(const Chains::Node& a, const Chains::Node& b)
    {
        const Pose& poseA = m_pair.a();
        const Pose& poseB = m_pair.b();
        const auto scaled = [](Interval sway, double scale) { return Interval{sway.start * scale, sway.end * scale}; };
        const Vec2 firstA = poseA.place(m_a.points[a.first]);
        const Vec2 firstB = poseB.place(m_b.points[b.first]) + m_move;
        const Vec2 lastB = poseB.place(m_b.points[b.last]) + m_move;
        const Slab acrossA =
            slabAcross(poseA.turn(a.normal), scaled(a.sway, poseA.scale()), firstB - firstA, lastB - firstA);
        if (!acrossA.holdsWell()) {
            return false;
        }
        const Vec2 lastA = poseA.place(m_a.points[a.last]);
        const Slab acrossB =
            slabAcross(poseB.turn(b.normal), scaled(b.sway, poseB.scale()), firstA - firstB, lastA - firstB);
        if (!acrossB.holdsWell()) {
            return false;
        }
        offer({acrossA, seenFromB(acrossB)}, std::nullopt);
        return true;
    }

    /// The obstacle of two sides' pieces holds the parallelogram of those sides.
    void trySides(const Chains::Node& leafA, const Chains::Node& leafB)
    {
        const LeafPoints a(m_pair.a(), m_a, leafA, {});
        const LeafPoints b(m_pair.b(), m_b, leafB, m_move);
        for (int i = 0; i < a.sides(); ++i) {
            for (unsigned across = b.sidesAcross(a[i], a[i + 1]); across != 0; across &= across - 1) {
                const int j = std::countr_zero(across);
                const Vec2 alongB = b[j + 1] - b[j];
                if (cross(alongB, a[i] - b[j]) * cross(alongB, a[i + 1] - b[j]) >= 0) {
                    continue;
                }
                const Slab acrossA =
                    slabAcross(unitOr(perpendicular(a[i + 1] - a[i]), {}), {}, b[j] - a[i], b[j + 1] - a[i]);
                const Slab acrossB = slabAcross(unitOr(perpendicular(alongB), {}), {}, a[i] - b[j], a[i + 1] - b[j]);
                if (acrossA.holdsWell() && acrossB.holdsWell()) {
                    offer({acrossA, seenFromB(acrossB)},
                          PiecePair{m_a.owners[leafA.first + i], m_b.owners[leafB.first + j]});
                }
            }
        }
    }

    void visit(const Placed& a, const Placed& b)
    {
        m_triesLeft += m_bestScore > 0 ? -1 : 1;
        if (tryChains(*a.node, *b.node)) {
            return;
        }
        const bool leafA = a.node->secondChild == 0;
        const bool leafB = b.node->secondChild == 0;
        if (leafA && leafB) {
            trySides(*a.node, *b.node);
            return;
        }
        const bool splitA = leafB || (!leafA && a.box.half.x + a.box.half.y > b.box.half.x + b.box.half.y);
        if (splitA) {
            visitBoth(ofA(a.node[1]), b, ofA(m_a.nodes[a.node->secondChild]), b);
        } else {
            visitBoth(a, ofB(b.node[1]), a, ofB(m_b.nodes[b.node->secondChild]));
        }
    }

    /// The pair whose boxes overlap more deeply goes first.
    void visitBoth(const Placed& oneA, const Placed& oneB, const Placed& otherA, const Placed& otherB)
    {
        const double one = separationOf(oneA.box, oneB.box);
        const double other = separationOf(otherA.box, otherB.box);
        const bool inOrder = one <= other;
        if (std::min(one, other) < 0 && m_triesLeft > 0) {
            visit(inOrder ? oneA : otherA, inOrder ? oneB : otherB);
        }
        if (std::max(one, other) < 0 && m_triesLeft > 0) {
            visit(inOrder ? otherA : oneA, inOrder ? otherB : oneB);
        }
    }

    const PosedPair& m_pair;
    const Chains& m_a;
    const Chains& m_b;
    Vec2 m_move;
    Vec2 m_outward;
    int m_triesLeft = 0; ///< The search for a better crossing may take as long as that for the first did.
    double m_bestScore = 0;
    std::array<Slab, 2> m_bestSlabs;
    std::optional<PiecePair> m_bestPieces;
};

} // namespace

std::optional<Convex> crossingAt(const PosedPair& pair, Vec2 move, CornerBuffer& buffer)
{
    if (pair.a().chains() == nullptr || pair.b().chains() == nullptr) {
        return std::nullopt;
    }
    return CrossingSearch(pair, move).find(buffer);
}

} // namespace graze
