#pragma once

#include "detect/broad_phase.h"

#include <graze/body.h>

#include <algorithm>
#include <functional>

namespace graze {

/// A box that moves in a straight line, as time goes from 0 to 1. For a ray it is hardly more than a point.
class PassingBox {
public:
    /// The box's way along one axis.
    struct Axis {
        Axis(double low, double high, double move)
            : speed(std::abs(move) < creep ? creep : move), slowness(1 / speed), front(speed > 0 ? high : low),
              back(speed > 0 ? low : high)
        {
        }

        [[nodiscard]] double frontAt(double time) const { return front + speed * time; }
        [[nodiscard]] double backAt(double time) const { return back + speed * time; }
        /// When it shares something with the range from `low` to `high`.
        [[nodiscard]] Interval timesIn(double low, double high) const
        {
            return {((speed > 0 ? low : high) - front) * slowness, ((speed > 0 ? high : low) - back) * slowness};
        }

        /// Stands in for no move at all, which would need a case of its own.
        static constexpr double creep = 1e-100;
        double speed;
        double slowness;
        double front; ///< The edge that leads, at the start.
        double back;
    };

    PassingBox(const Box& start, Vec2 move) : x(start.left, start.right, move.x), y(start.top, start.bottom, move.y) {}

    /// When it meets the box. The start is above the end if it never does.
    [[nodiscard]] Interval timesIn(const Box& box) const
    {
        const Interval inX = x.timesIn(box.left, box.right);
        const Interval inY = y.timesIn(box.top, box.bottom);
        return {std::max({inX.start, inY.start, 0.0}), std::min({inX.end, inY.end, 1.0})};
    }

    Axis x;
    Axis y;
};

/// Hears of bounds on the way, and returns the time after which no more are of interest.
using PassingVisitor = std::function<double(SpriteId)>;

} // namespace graze
