#pragma once

#include <graze/experimental/basics.h>
#include <graze/polygon.h>

#include <array>
#include <cstdint>
#include <random>

namespace graze::test {

enum class ShapeKind { UprightRect, TurnedRect, Circle, Capsule, Convex, Concave, Sliver, Tangle };

inline constexpr std::array allShapeKinds{ShapeKind::UprightRect, ShapeKind::TurnedRect, ShapeKind::Circle,
                                          ShapeKind::Capsule,     ShapeKind::Convex,     ShapeKind::Concave,
                                          ShapeKind::Sliver,      ShapeKind::Tangle};

/// Valid shapes and placements from a seed. Each shape lies roughly within the frame from (0, 0) to (size, size).
/// It uses no standard distribution, since those differ between libraries.
class RandomShapes {
public:
    explicit RandomShapes(std::uint64_t seed) : m_engine(seed) {}

    double real(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    /// Both ends included.
    int whole(int low, int high) { return low + static_cast<int>(m_engine() % static_cast<unsigned>(high - low + 1)); }
    bool coin() { return whole(0, 1) == 1; }
    Vec2 point(double low, double high) { return {real(low, high), real(low, high)}; }
    Vec2 gridPoint(int low, int high) { return {1.0 * whole(low, high), 1.0 * whole(low, high)}; }

    Shape shape(double size = 40) { return shape(allShapeKinds[m_engine() % allShapeKinds.size()], size); }

    Shape shape(ShapeKind kind, double size = 40)
    {
        const Vec2 corner = point(0, size / 4);
        const Vec2 sides = point(size / 8, size * 3 / 4);
        switch (kind) {
        case ShapeKind::UprightRect: return Rect{corner.x, corner.y, sides.x, sides.y};
        case ShapeKind::TurnedRect: return Rect{corner.x, corner.y, sides.x, sides.y, real(-180, 180)};
        case ShapeKind::Circle: return Circle{point(size * 0.4, size * 0.6), real(size / 10, size / 2)};
        case ShapeKind::Capsule: return Capsule{point(0, size), point(0, size), real(size / 20, size / 4)};
        case ShapeKind::Convex: return convex(whole(3, 20), size);
        case ShapeKind::Concave: return star(whole(5, 14), size);
        case ShapeKind::Sliver: return sliver(size);
        case ShapeKind::Tangle: break;
        }
        return tangle(whole(5, 12), [&] { return point(0, size); });
    }

    /// Small whole coordinates, so that edges are often shared, points in line, and fits exact.
    Shape gridShape(int size = 8)
    {
        switch (whole(0, 4)) {
        case 0: return Rect{1.0 * whole(0, 2), 1.0 * whole(0, 2), 1.0 * whole(1, size), 1.0 * whole(1, size)};
        case 1: return Circle{gridPoint(2, size - 2), whole(1, size) / 2.0};
        case 2: return Capsule{gridPoint(0, size / 2) * 2, gridPoint(0, size / 2) * 2, whole(1, size / 2) / 2.0};
        case 3: return skyline(size);
        default: return tangle(whole(3, 9), [&] { return gridPoint(0, size); });
        }
    }

    /// Corners on an ellipse.
    Polygon convex(int count, double size)
    {
        const Vec2 radii = point(size / 4, size / 2);
        Polygon polygon;
        for (int i = 0; i < count; ++i) {
            const Vec2 direction = directionOf(360 * (i + real(0, 0.8)) / count);
            polygon.points.push_back({size / 2 + direction.x * radii.x, size / 2 + direction.y * radii.y});
        }
        return polygon;
    }

    /// Corners all around the center, at `inner` to 1 times the full reach, in either winding.
    Polygon star(int count, double size, double inner = 0.2)
    {
        const double turn = coin() ? 360 : -360;
        Polygon polygon;
        for (int i = 0; i < count; ++i) {
            const Vec2 direction = directionOf(turn * (i + real(0, 0.8)) / count);
            polygon.points.push_back(Vec2{size / 2, size / 2} + direction * (real(inner, 1) * size / 2));
        }
        return polygon;
    }

    /// A triangle between 10⁻⁵ and 10⁻¹ px thick.
    Polygon sliver(double size)
    {
        const Vec2 from = point(0, size / 4);
        const Vec2 along = point(size / 2, size * 3 / 4);
        const Vec2 lift = perpendicular(along) * (std::pow(10, real(-5, -1)) / length(along));
        return {{from, from + along, from + along * real(0, 1) + lift}};
    }

    /// Columns one pixel wide on a common floor, with the repeated and collinear points that this leaves.
    Polygon skyline(int size)
    {
        Polygon polygon{{{1.0 * size, 1.0 * size}, {0, 1.0 * size}}};
        for (int x = 0; x < size; ++x) {
            const double top = whole(0, (size - 1) / 2) * 2;
            polygon.points.insert(polygon.points.end(), {{1.0 * x, top}, {x + 1.0, top}});
        }
        return polygon;
    }

    /// A simple polygon of any form, with hooks and pockets: points join it wherever they cause no crossing.
    template <class NextPoint>
    Polygon tangle(int count, const NextPoint& nextPoint)
    {
        Polygon polygon;
        while (faultOf(polygon)) {
            polygon.points = {nextPoint(), nextPoint(), nextPoint()};
        }
        for (int tries = 0; tries < 10 * count && static_cast<int>(polygon.points.size()) < count; ++tries) {
            Polygon larger = polygon;
            const int place = whole(0, static_cast<int>(polygon.points.size()) - 1);
            larger.points.insert(larger.points.begin() + place, nextPoint());
            if (!faultOf(larger) && !touchesItself(larger)) {
                polygon = std::move(larger);
            }
        }
        return polygon;
    }

    /// Any flip, scale and rotation, near `position`.
    Placement placement(Vec2 position, double size = 40)
    {
        return {position,
                point(size / 4, size * 3 / 4),
                coin() ? 1 : real(0.5, 2),
                coin() ? 90.0 * whole(0, 3) : real(-360, 360),
                coin(),
                coin()};
    }

    /// Keeps whole coordinates whole.
    Placement gridPlacement(Vec2 position, int size = 8)
    {
        return {position, Vec2{size / 2.0, size / 2.0}, 1, 90.0 * whole(0, 3), coin(), coin()};
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace graze::test
