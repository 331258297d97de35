#pragma once

#include <cmath>
#include <variant>
#include <vector>

/// Units are pixels. x grows to the right and y grows down. Angles are degrees, clockwise on screen.
namespace graze {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    friend constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
    friend constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
    friend double length(Vec2 a) { return std::sqrt(dot(a, a)); }
};

/// Upright bounds.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    [[nodiscard]] constexpr double width() const { return right - left; }
    [[nodiscard]] constexpr double height() const { return bottom - top; }
    [[nodiscard]] constexpr Vec2 center() const { return {(left + right) / 2, (top + bottom) / 2}; }
    bool operator==(const Box&) const = default;
};

/// `x`, `y` is the top-left corner before the rectangle is turned about its own center.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double rotation = 0;
    bool operator==(const Rect&) const = default;
};

struct Circle {
    Vec2 center;
    double radius = 0;
    bool operator==(const Circle&) const = default;
};

/// A segment grown by a radius. `from` may equal `to`.
struct Capsule {
    Vec2 from;
    Vec2 to;
    double radius = 0;
    bool operator==(const Capsule&) const = default;
};

/// Simple, convex or not, in either winding. Repeated and collinear points are fine.
/// Its outline may touch itself, but not cross itself.
struct Polygon {
    std::vector<Vec2> points;
    bool open = false; ///< A polyline: a chain of two or more points, which has no area and may cross itself.
    bool operator==(const Polygon&) const = default;
};

using Shape = std::variant<Rect, Circle, Capsule, Polygon>;

/// Where a frame lands in the world: its point `p` goes to `position + s·pivot + R·s·F·(p − pivot)`.
class Placement {
public:
    Placement() = default;
    /// Multiples of 90° are exact.
    Placement(Vec2 position, Vec2 pivot, double scale, double rotation, bool flipX, bool flipY);

    [[nodiscard]] Vec2 toWorld(Vec2 point) const { return m_anchor + turn(point - m_pivot) * m_scale; }
    [[nodiscard]] Vec2 toFrame(Vec2 point) const { return m_pivot + turnBack(point - m_anchor) / m_scale; }
    /// Flips and turns a direction of the frame, and keeps its length.
    [[nodiscard]] Vec2 turn(Vec2 direction) const { return m_xAxis * direction.x + m_yAxis * direction.y; }
    [[nodiscard]] Vec2 turnBack(Vec2 direction) const { return {dot(direction, m_xAxis), dot(direction, m_yAxis)}; }

    [[nodiscard]] Placement moved(Vec2 by) const
    {
        Placement result = *this;
        result.m_anchor = m_anchor + by;
        return result;
    }

    /// Where the pivot lands.
    [[nodiscard]] Vec2 anchor() const { return m_anchor; }
    [[nodiscard]] Vec2 pivot() const { return m_pivot; }
    [[nodiscard]] double scale() const { return m_scale; }
    /// The unit directions that the frame's own x and y take in the world.
    [[nodiscard]] Vec2 xAxis() const { return m_xAxis; }
    [[nodiscard]] Vec2 yAxis() const { return m_yAxis; }

private:
    Vec2 m_anchor;
    Vec2 m_pivot;
    Vec2 m_xAxis{1, 0};
    Vec2 m_yAxis{0, 1};
    double m_scale = 1;
};

/// A gap or an overlap no larger than this, in pixels, is only a touch.
inline constexpr double touchDepth = 1e-6;

enum class Relation { Apart, Touching, Overlapping };

/// How two shapes stand to each other.
struct Contact {
    double separation = 0; ///< The gap when positive, minus the depth when negative.
    Vec2 normal{1, 0};     ///< Unit length, never NaN. Moving b along it parts the two.

    [[nodiscard]] constexpr Relation relation() const
    {
        if (separation < -touchDepth) {
            return Relation::Overlapping;
        }
        return separation > touchDepth ? Relation::Apart : Relation::Touching;
    }
};

/// A straight line, or an arc where `radius` is above 0.
struct Edge {
    Vec2 from;
    Vec2 to;
    Vec2 center;
    double radius = 0;
    double sweep = 0;  ///< Degrees from `from` to `to` about `center`. A whole circle has 360.
    bool seam = false; ///< It only parts two pieces of the region, and is not on its outline.
};

/// Pieces that do not overlap one another. Each is a closed loop, clockwise on screen.
struct Region {
    std::vector<std::vector<Edge>> pieces;
    double area = 0;
};

/// The same kind of shape, in world coordinates.
[[nodiscard]] Shape placed(const Shape& shape, const Placement& placement);
[[nodiscard]] Box bounds(const Shape& shape);
[[nodiscard]] Vec2 centroid(const Shape& shape);
/// True inside the shape and on its edge.
[[nodiscard]] bool contains(const Shape& shape, Vec2 point);

/// The gap, or the shortest move of `b` that frees all of it. Ties get the same answer on every run.
[[nodiscard]] Contact collide(const Shape& a, const Shape& b);
/// What both shapes cover, with arcs as true arcs.
[[nodiscard]] Region overlap(const Shape& a, const Shape& b);

} // namespace graze
