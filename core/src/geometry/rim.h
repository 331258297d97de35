#pragma once

#include "geometry/convex.h"

namespace graze {

/// A boundary feature, in the terms of contact manifolds: an edge, or the arc around a vertex.
/// It is a stretch of a convex outline, straight or round, with both its ends. A place on it is given by the distance
/// along the line from the point nearest the origin, or by the angle in radians.
class Rim {
public:
    /// The side that leaves a corner, and the arc around it.
    static Rim side(const Convex& convex, std::size_t corner);
    static Rim arc(const Convex& convex, std::size_t corner);

    [[nodiscard]] bool isArc() const { return m_radius > 0; }
    [[nodiscard]] Vec2 pointAt(double place) const;
    [[nodiscard]] Interval range() const { return m_range; }
    [[nodiscard]] double placeNearest(Vec2 point) const;
    [[nodiscard]] double nearestToOrigin() const;
    /// Holds the rim, though not tightly for an arc.
    [[nodiscard]] Box box() const;
    [[nodiscard]] Rim part(Interval range) const;
    /// In pixels.
    [[nodiscard]] double size() const { return (m_range.end - m_range.start) * (isArc() ? m_radius : 1); }
    [[nodiscard]] Edge edge() const;

    /// Whether any of the rim lies more than `inset` inside the obstacle. If so, `remains` holds the ranges that do
    /// not, which may be single points.
    bool cut(const Convex& obstacle, double inset, std::vector<Interval>& remains) const;

private:
    bool cutLine(const Convex& obstacle, double inset, std::vector<Interval>& remains) const;
    bool cutArc(const Convex& obstacle, double inset, std::vector<Interval>& remains) const;
    [[nodiscard]] std::vector<double> arcCrossings(const Convex& obstacle, double inset) const;
    [[nodiscard]] double angleNearest(Vec2 direction) const;
    /// The same angle, less than a turn after the start of the range.
    [[nodiscard]] double unwound(double angle) const;

    Vec2 m_base; ///< The line's point nearest the origin, or the arc's center.
    Vec2 m_direction;
    double m_radius = 0;
    Interval m_range;
};

} // namespace graze
