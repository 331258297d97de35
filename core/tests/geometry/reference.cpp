#include "geometry/reference.h"

#include <gtest/gtest.h>

#include <sstream>

namespace graze::test {

namespace {

/// Sides that cross count as negative, by as far as the nearest end reaches past the other's line.
double segmentGap(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const auto distance = [](Vec2 from, Vec2 to, Vec2 point) {
        return length(nearestOnSegment(from, to, point) - point);
    };
    const double ends = std::min({distance(a, b, c), distance(a, b, d), distance(c, d, a), distance(c, d, b)});
    const auto parts = [](Vec2 from, Vec2 to, Vec2 p, Vec2 q) {
        const Vec2 along = unitOr(to - from, {});
        const double first = cross(along, p - from);
        const double second = cross(along, q - from);
        return first * second < 0 ? std::min(std::abs(first), std::abs(second)) : 0;
    };
    const double crossing = std::min(parts(a, b, c, d), parts(c, d, a, b));
    return crossing > 1e-12 ? -crossing : ends;
}

} // namespace

std::string describe(const Figure& figure)
{
    std::ostringstream text;
    text.precision(17);
    for (const Vec2 point : figure.points) {
        text << '{' << point.x << ", " << point.y << "}, ";
    }
    text << "radius " << figure.radius;
    return text.str();
}

Figure::Figure(const Shape& shape)
{
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const std::array<Vec2, 4> four = corners(*rect);
        points.assign(four.begin(), four.end());
    } else if (const auto* circle = std::get_if<Circle>(&shape)) {
        points = {circle->center};
        radius = circle->radius;
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        points = {capsule->from, capsule->to};
        radius = capsule->radius;
    } else {
        points = std::get<Polygon>(shape).points;
        open = std::get<Polygon>(shape).open;
    }
    if (open) {
        const std::vector<Vec2> there = points;
        points.insert(points.end(), there.rbegin() + 1, there.rend() - 1);
    }
}

double Figure::distanceTo(Vec2 point) const
{
    double nearest = 1e300;
    bool inside = false;
    Vec2 from = points.back();
    for (const Vec2 to : points) {
        nearest = std::min(nearest, length(nearestOnSegment(from, to, point) - point));
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return (inside && radius == 0 && !open ? -nearest : nearest) - radius;
}

double Figure::area() const
{
    if (radius > 0) {
        return radius * (std::numbers::pi * radius + 2 * length(points.back() - points.front()));
    }
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        twice += cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    return std::abs(twice) / 2;
}

double bruteGap(const Figure& a, const Figure& b, Vec2 move)
{
    double gap = 1e300;
    for (const Vec2 point : a.points) {
        gap = std::min(gap, b.distanceTo(point - move) - a.radius);
    }
    for (const Vec2 point : b.points) {
        gap = std::min(gap, a.distanceTo(point + move) - b.radius);
    }
    for (std::size_t i = 0; i < a.points.size(); ++i) {
        for (std::size_t j = 0; j < b.points.size(); ++j) {
            const double sides = segmentGap(a.points[i], a.points[(i + 1) % a.points.size()], b.points[j] + move,
                                            b.points[(j + 1) % b.points.size()] + move);
            gap = std::min(gap, sides - a.radius - b.radius);
        }
    }
    return gap;
}

Trial::Trial(const Shape& first, const Placement& firstPlacement, const Shape& second, const Placement& secondPlacement)
    : bodyA(first), bodyB(second), a(bodyA, firstPlacement), b(bodyB, secondPlacement),
      shapeA(placed(first, firstPlacement)), shapeB(placed(second, secondPlacement)), figureA(shapeA), figureB(shapeB)
{
}

void forEachTrial(int rounds, const std::function<void(const Trial&, RandomShapes&)>& check)
{
    rounds = roundsOf(rounds);
    RandomShapes random(rounds);
    const auto run = [&](const Trial& trial) {
        check(trial, random);
        if (testing::Test::HasFailure()) {
            ADD_FAILURE() << "a: " << describe(trial.figureA) << "\nb: " << describe(trial.figureB);
        }
        return !testing::Test::HasFailure();
    };
    for (int round = 0; round < rounds; ++round) {
        for (const ShapeKind kindA : allShapeKinds) {
            for (const ShapeKind kindB : allShapeKinds) {
                const Placement turn({}, {}, 1, random.coin() ? 0 : random.real(0, 360), false, false);
                const auto onGrid = [&] {
                    const Shape shape = random.gridShape();
                    return placed(shape, random.gridPlacement(random.gridPoint(-3, 3)));
                };
                if (!run({random.shape(kindA), random.placement(random.point(-15, 15)), random.shape(kindB),
                          random.placement(random.point(-15, 15))}) ||
                    !run({onGrid(), turn, onGrid(), turn})) {
                    return;
                }
            }
        }
    }
}

} // namespace graze::test
