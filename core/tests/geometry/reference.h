#pragma once

#include "support/random_shapes.h"
#include "support/rounds.h"

#include <graze/body.h>

#include <functional>
#include <string>

/// Slow, plain answers that share no code with the convex pieces and Minkowski differences under test.
namespace graze::test {

/// A shape as a closed outline, a segment or a point, grown by a radius. A polyline is walked there and back.
struct Figure {
    explicit Figure(const Shape& shape);

    /// Negative inside.
    [[nodiscard]] double distanceTo(Vec2 point) const;
    [[nodiscard]] double area() const;

    std::vector<Vec2> points;
    double radius = 0;
    bool open = false;
};

std::string describe(const Figure& figure);

/// The gap once b has moved. Where they overlap it is negative, though it is not the depth.
double bruteGap(const Figure& a, const Figure& b, Vec2 move = {});

/// Two random shapes, placed.
struct Trial {
    Trial(const Shape& first, const Placement& firstPlacement, const Shape& second, const Placement& secondPlacement);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    Body bodyA;
    Body bodyB;
    PlacedBody a;
    PlacedBody b;
    Shape shapeA; ///< In the world.
    Shape shapeB;
    Figure figureA;
    Figure figureB;
};

/// Checks `rounds` trials for every pair of kinds, and about as many again on the whole-pixel grid, half of those
/// turned as one so that rounding blurs what was exact. Stops at the first that fails, and shows its shapes.
void forEachTrial(int rounds, const std::function<void(const Trial&, RandomShapes&)>& check);

} // namespace graze::test
