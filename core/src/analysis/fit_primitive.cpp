#include "analysis/fit_primitive.h"

#include "analysis/primitive_search.h"
#include "analysis/tidy_numbers.h"

#include <graze/experimental/basics.h>

namespace graze {
namespace {

/// So much more error is the price of shorter numbers.
constexpr double negligibleError = 0.03;

/// A turn clearly helps if it leaves at most this share of the error, and takes off at least so many pixels.
constexpr double turnedShare = 0.75;
constexpr double leastGainOfTurn = 0.3;

double roundedSize(double size, double steps)
{
    return std::max(roundedTo(size, steps), 1 / steps);
}

/// In multiples of `1 / steps`.
Shape roundedShape(FitShape kind, const RoundedRect& found, double steps)
{
    if (kind == FitShape::Circle) {
        return Circle{roundedTo(found.center, steps), roundedSize(found.radius, steps)};
    }
    if (kind == FitShape::Capsule) {
        const Vec2 reach = found.axis * (found.axis.x + found.axis.y < 0 ? -found.half.x : found.half.x);
        return Capsule{roundedTo(found.center - reach, steps), roundedTo(found.center + reach, steps),
                       roundedSize(found.radius, steps)};
    }
    const double quarters = std::round(angleOf(found.axis) / 90);
    const Vec2 half = int(quarters) % 2 == 0 ? found.half : Vec2{found.half.y, found.half.x};
    const Vec2 size{roundedSize(2 * half.x, steps), roundedSize(2 * half.y, steps)};
    const Vec2 corner = roundedTo(found.center - size / 2, steps);
    return Rect{corner.x, corner.y, size.x, size.y, roundedTo(angleOf(found.axis) - 90 * quarters, steps)};
}

class PrimitiveFitter {
public:
    PrimitiveFitter(ErrorGauge& gauge, FitShape kind, const FitRules& rules, const Job& job)
        : m_gauge(gauge), m_kind(kind), m_mayTurn(kind != FitShape::Circle && !rules.upright), m_job(job)
    {
        if (rules.ground) {
            m_ground = gauge.silhouette().corner(0, *rules.ground).y;
        }
    }

    std::optional<Shape> fit(double useless)
    {
        std::optional<Found> turned;
        std::optional<Found> best = upright(useless);
        if (m_mayTurn && (!best || best->error > leastGainOfTurn)) {
            turned = search(m_kind == FitShape::Rect ? Primitive::Rect : Primitive::Capsule,
                            best ? std::min(best->error * turnedShare, best->error - leastGainOfTurn) : useless);
        }
        // An upright shape that is of no use may still be too good to give way to a turned one.
        if (turned && (best || !upright(std::max(turned->error / turnedShare, turned->error + leastGainOfTurn)))) {
            best = turned;
        }
        return best ? std::optional(tidiest(withFreeSidesOnArt(*best))) : std::nullopt;
    }

private:
    struct Found {
        RoundedRect shape;
        double error = 0;
    };

    [[nodiscard]] double errorOf(const RoundedRect& shape,
                                 double enough = std::numeric_limits<double>::infinity()) const
    {
        return m_gauge.error(shape, ErrorGauge::Precision::Fine, enough);
    }

    [[nodiscard]] std::optional<Found> search(Primitive kind, double useless) const
    {
        std::optional<RoundedRect> shape = searchPrimitive(m_gauge, kind, m_ground, useless, m_job);
        if (!shape) {
            return std::nullopt;
        }
        if (m_ground) {
            shape->center.y = *m_ground - shape->radius -
                              reachOf(shape->axis * shape->half.x, perpendicular(shape->axis) * shape->half.y).y;
        }
        const double error = errorOf(*shape);
        return error <= useless + edgeTolerance ? std::optional(Found{*shape, error}) : std::nullopt;
    }

    [[nodiscard]] std::optional<Found> upright(double useless) const
    {
        if (m_kind != FitShape::Capsule) {
            return search(m_kind == FitShape::Circle ? Primitive::Circle : Primitive::UprightRect, useless);
        }
        const Box box = m_gauge.silhouette().bounds();
        const bool isTall = box.height() >= box.width();
        const std::optional<Found> first =
            search(isTall ? Primitive::StandingCapsule : Primitive::LyingCapsule, useless);
        const std::optional<Found> second = search(isTall ? Primitive::LyingCapsule : Primitive::StandingCapsule,
                                                   first ? first->error - negligibleError : useless);
        return second ? second : first;
    }

    /// A side of an upright rectangle that does not set the error goes to the edge of the art.
    [[nodiscard]] Found withFreeSidesOnArt(Found found) const
    {
        if (m_kind != FitShape::Rect || found.shape.axis != Vec2{1, 0}) {
            return found;
        }
        const Box art = m_gauge.silhouette().bounds();
        for (double Box::*side : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
            Box box = boxAround(found.shape.center, found.shape.half);
            box.*side = side == &Box::bottom ? m_ground.value_or(art.bottom) : art.*side;
            const RoundedRect moved{.center = box.center(), .half = {box.width() / 2, box.height() / 2}};
            if (box.width() > 0 && box.height() > 0 && errorOf(moved, found.error + 0.005) <= found.error + 0.005) {
                found.shape = moved;
            }
        }
        return found;
    }

    [[nodiscard]] Shape onGround(const Shape& shape) const
    {
        if (!m_ground) {
            return shape;
        }
        const Shape moved = translated(shape, {0, *m_ground - bounds(shape).bottom});
        return roundedShape(m_kind, asRounded(moved), exactSteps);
    }

    [[nodiscard]] Shape tidiest(const Found& found) const
    {
        const double allowed = found.error + std::min(negligibleError, m_gauge.size() / 200);
        for (const double steps : {1, 2, 10, 100}) {
            Shape shape = onGround(roundedShape(m_kind, found.shape, steps));
            if (errorOf(asRounded(shape), allowed) <= allowed) {
                return shape;
            }
        }
        return onGround(roundedShape(m_kind, found.shape, 1000));
    }

    ErrorGauge& m_gauge;
    FitShape m_kind;
    bool m_mayTurn;
    std::optional<double> m_ground;
    const Job& m_job;
};

} // namespace

std::optional<Shape> fitPrimitive(ErrorGauge& gauge, FitShape kind, const FitRules& rules, const Job& job,
                                  double useless)
{
    return PrimitiveFitter(gauge, kind, rules, job).fit(useless);
}

} // namespace graze
