#pragma once

#include <graze/geometry.h>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace graze {

struct Pieces;

/// A valid shape made ready for questions, in frame coordinates. Make one per collider of an asset, and use it for
/// every sprite through `PlacedBody`. It never changes, so any number of threads may share it. Copies are cheap.
/// Circles, capsules and rectangles take no heap.
class Body {
public:
    enum class Kind { Circle, Capsule, Rect, Convex, Concave };

    explicit Body(const Shape& shape);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isRound() const { return m_kind == Kind::Circle || m_kind == Kind::Capsule; }
    [[nodiscard]] Vec2 centroid() const { return m_centroid; }
    /// What the body's own numbers are measured from: the centroid, or for a polygon the center of its bounds.
    [[nodiscard]] Vec2 origin() const { return m_origin; }
    /// Of a circle or a capsule, otherwise 0.
    [[nodiscard]] double radius() const { return m_radius; }
    /// The unit direction of a rectangle's width or of a capsule's spine.
    [[nodiscard]] Vec2 axis() const { return m_axis; }
    /// Half a rectangle's size; for a capsule, half its spine and 0; for a polygon, half its bounds.
    [[nodiscard]] Vec2 half() const { return m_half; }
    /// Of a polygon, otherwise null.
    [[nodiscard]] const Pieces* pieces() const { return m_pieces.get(); }

private:
    Kind m_kind = Kind::Circle;
    double m_radius = 0;
    Vec2 m_origin;
    Vec2 m_axis{1, 0};
    Vec2 m_half;
    Vec2 m_centroid;
    std::shared_ptr<const Pieces> m_pieces;
};

/// A body where a sprite puts it. Cheap to make for each question: `overlaps({body, placement}, ...)`.
/// The body must outlive it.
class PlacedBody {
public:
    PlacedBody(const Body& body, const Placement& placement) : m_body(&body), m_placement(placement) {}
    PlacedBody(Body&&, const Placement&) = delete;

    [[nodiscard]] const Body& body() const { return *m_body; }
    [[nodiscard]] const Placement& placement() const { return m_placement; }
    [[nodiscard]] PlacedBody moved(Vec2 by) const { return {*m_body, m_placement.moved(by)}; }
    [[nodiscard]] Vec2 centroid() const { return m_placement.toWorld(m_body->centroid()); }

private:
    const Body* m_body;
    Placement m_placement;
};

/// Both ends belong to it.
struct Interval {
    double start = 0;
    double end = 0;
    bool operator==(const Interval&) const = default;
};

// All answers are in world coordinates.

/// Tight.
[[nodiscard]] Box bounds(const PlacedBody& body);
/// True inside the body and on its edge.
[[nodiscard]] bool contains(const PlacedBody& body, Vec2 point);
/// Replaces `covered` with the x ranges, sorted and apart, in which the line at height `y` is inside the body or on
/// its edge. They agree with `contains`.
void coveredAt(const PlacedBody& body, double y, std::vector<Interval>& covered);

/// The verdict: always equal to `collide(a, b).relation() == Relation::Overlapping`, and much cheaper.
[[nodiscard]] bool overlaps(const PlacedBody& a, const PlacedBody& b);
/// The gap, or the shortest move of `b` that frees all of it.
[[nodiscard]] Contact collide(const PlacedBody& a, const PlacedBody& b);
/// The same, or none if the gap is more than `margin`. Cheaper for polygons that are far apart.
[[nodiscard]] std::optional<Contact> collideWithin(const PlacedBody& a, const PlacedBody& b, double margin);
/// The nearest points, on a and on b, of bodies that do not overlap.
[[nodiscard]] std::array<Vec2, 2> nearestPoints(const PlacedBody& a, const PlacedBody& b);

/// Equal to `overlap(a, b).area` within rounding, and cheaper.
[[nodiscard]] double overlapArea(const PlacedBody& a, const PlacedBody& b);
[[nodiscard]] Region overlap(const PlacedBody& a, const PlacedBody& b);

/// The shadows of two bodies on a line, measured from `AxisTrial::origin`.
struct Shadows {
    Vec2 direction; ///< Unit length. Of the line's two directions, the one in which b clears a sooner.
    Interval a;
    Interval b;
    double overlap = 0; ///< `a.end - b.start`: how far b must move to clear a. Negative where the line parts them.
};

/// The separating axis test of a pair.
struct AxisTrial {
    Vec2 origin; ///< The centroid of a.
    /// Parallel axes are listed once. First come the normals of a's sides, then b's, then, where one is round, the
    /// line through the nearest points of the cores (for two circles, the only axis).
    /// With a concave body they are those of the deepest or nearest pair of convex pieces, and so are the shadows.
    std::vector<Shadows> axes;
    /// The axis of least overlap. For convex bodies that overlap, it holds the contact's depth and normal. Two corners
    /// that face each other may be farther apart than any axis shows.
    int deciding = -1;
    bool whole = true; ///< False with a concave body, whose depth may be more than the axes show.
};

[[nodiscard]] AxisTrial tryAxes(const PlacedBody& a, const PlacedBody& b);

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
