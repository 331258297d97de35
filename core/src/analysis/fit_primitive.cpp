#include "analysis/fit_primitive.h"

#include "analysis/minimize.h"
#include "analysis/tidy_numbers.h"

#include <graze/experimental/basics.h>

#include <limits>

namespace graze {
namespace {

using Precision = ErrorGauge::Precision;

/// So much more error is the price of shorter numbers, or of an upright rectangle.
constexpr double negligibleError = 0.03;

/// The search for one kind of shape. Its parameters are all lengths: the center's x and y, half the thickness, half
/// the whole length, and how far the turn moves a point at the silhouette's edge.
class PrimitiveSearch {
public:
    enum class Kind { Circle, UprightRect, Rect, Capsule };

    PrimitiveSearch(ErrorGauge& gauge, Kind kind, const Job& job) : m_gauge(gauge), m_kind(kind), m_job(job) {}

    /// The error has many hollows, so every start gets a short search, and only the best ones a long one.
    std::optional<RoundedRect> run(double useless)
    {
        std::vector<Trial> trials = starts();
        const double size = m_gauge.size();
        for (const auto& [kept, step] : {std::pair(99, size / 8), {6, -size / 12}, {3, size / 24}, {2, -size / 50}}) {
            trials.resize(std::min<std::size_t>(trials.size(), kept));
            for (Trial& trial : trials) {
                trial = improved(trial, Precision::Rough, step, kept > 6 ? 40 : 70);
            }
            std::stable_sort(trials.begin(), trials.end(),
                             [](const auto& a, const auto& b) { return a.value < b.value; });
        }
        if (trials.front().value > useless + m_gauge.roughness()) {
            return std::nullopt;
        }
        // The rough error can hide that a start was exact, as the bounds of a rectangle are.
        Trial best = polished(trials.front());
        for (const Trial& start : starts()) {
            const double error = score(start.at, Precision::Fine);
            best = error < best.value ? Trial{start.at, error} : best;
        }
        return shapeAt(improved(best, Precision::Fine, -size / 300, 50).at);
    }

private:
    [[nodiscard]] RoundedRect shapeAt(const Parameters& at) const
    {
        const double least = m_gauge.size() * 1e-5;
        const double across = std::max(std::abs(at[2]), least);
        const double along = std::max(std::abs(at[3]), least);
        const double turn = at[4] / (m_gauge.size() / 2);
        RoundedRect shape{.center = {at[0], at[1]}, .axis = {std::cos(turn), std::sin(turn)}, .half = {along, across}};
        if (m_kind == Kind::Circle || m_kind == Kind::Capsule) {
            shape.half = {m_kind == Kind::Circle ? 0 : std::max(along - across, 0.0), 0};
            shape.radius = across;
        }
        return shape;
    }

    /// Often one spot sets the error and leaves a side free. A slight pull keeps that side at the edge of the art.
    double score(const Parameters& at, Precision precision)
    {
        if (m_job.stopped()) {
            return 0;
        }
        const RoundedRect shape = shapeAt(at);
        const Box art = extent(shape.axis);
        const Vec2 offset = Vec2{dot(shape.axis, shape.center), cross(shape.axis, shape.center)} - art.center();
        const Vec2 excess = shape.half + Vec2{shape.radius - art.width() / 2, shape.radius - art.height() / 2};
        return m_gauge.error(shape, precision) + 0.02 * (dot(offset, offset) + dot(excess, excess)) / m_gauge.size();
    }

    Trial improved(const Trial& start, Precision precision, double step, int iterations)
    {
        const std::size_t count = m_kind == Kind::Circle ? 3 : m_kind == Kind::UprightRect ? 4 : 5;
        return minimize([&](const Parameters& at) { return score(at, precision); }, start.at, count, step, iterations);
    }

    /// A simplex can stall in a narrow valley, so it starts afresh for as long as that pays.
    Trial polished(Trial trial)
    {
        trial.value = score(trial.at, Precision::Fine);
        double step = m_gauge.size() / 60;
        for (int round = 0; round < 6; ++round) {
            const double before = trial.value;
            trial = improved(trial, Precision::Fine, step, 60);
            if (before - trial.value < negligibleError) {
                break;
            }
            step *= -0.8;
        }
        return trial;
    }

    /// The silhouette's bounds, with x along the axis.
    [[nodiscard]] Box extent(Vec2 axis) const
    {
        const double endless = std::numeric_limits<double>::infinity();
        Box box{endless, endless, -endless, -endless};
        for (const Vec2 corner : m_gauge.hull()) {
            const Vec2 p{dot(axis, corner), cross(axis, corner)};
            box = united(box, {p.x, p.y, p.x, p.y});
        }
        return box;
    }

    [[nodiscard]] Parameters boundsAlong(Vec2 axis) const
    {
        const Box box = extent(axis);
        const Vec2 center = axis * box.center().x + perpendicular(axis) * box.center().y;
        return {center.x, center.y, box.height() / 2, box.width() / 2, std::atan2(axis.y, axis.x) * m_gauge.size() / 2};
    }

    [[nodiscard]] Parameters narrowestBounds() const
    {
        Parameters narrowest = boundsAlong({1, 0});
        Vec2 last = m_gauge.hull().back();
        for (const Vec2 corner : m_gauge.hull()) {
            const Parameters bounds = boundsAlong(unitOr(corner - last, {1, 0}));
            narrowest = bounds[2] < narrowest[2] ? bounds : narrowest;
            last = corner;
        }
        return narrowest;
    }

    [[nodiscard]] std::vector<Trial> starts() const
    {
        const bool turns = m_kind == Kind::Rect || m_kind == Kind::Capsule;
        std::vector<Trial> trials{{turns ? narrowestBounds() : boundsAlong({1, 0})}};
        const int distinctDegrees = m_kind == Kind::UprightRect ? 1 : m_kind == Kind::Rect ? 90 : 180;
        for (int degrees = 0; degrees < distinctDegrees; degrees += m_kind == Kind::Circle ? 45 : 15) {
            Parameters at = boundsAlong(directionOf(degrees));
            at[2] *= 0.8;
            at[3] *= 0.9;
            trials.push_back({at});
        }
        return trials;
    }

    ErrorGauge& m_gauge;
    Kind m_kind;
    const Job& m_job;
};

RoundedRect asRounded(const Circle& circle)
{
    return {.center = circle.center, .radius = circle.radius};
}

RoundedRect asRounded(const Capsule& capsule)
{
    const Vec2 spine = capsule.to - capsule.from;
    return {capsule.from + spine / 2, unitOr(spine, {1, 0}), {length(spine) / 2, 0}, capsule.radius};
}

RoundedRect asRounded(const Rect& rect)
{
    const Vec2 half{rect.width / 2, rect.height / 2};
    return {Vec2{rect.x, rect.y} + half, directionOf(rect.rotation), half};
}

/// `rounded(steps)` gives the found shape in multiples of `1 / steps`.
template <class Rounded>
auto tidiest(ErrorGauge& gauge, const RoundedRect& found, const Rounded& rounded)
{
    const double allowed = gauge.error(found, Precision::Fine) + std::min(negligibleError, gauge.size() / 200);
    for (const double steps : {1, 2, 10, 100}) {
        if (gauge.error(asRounded(rounded(steps)), Precision::Fine) <= allowed) {
            return rounded(steps);
        }
    }
    return rounded(1000);
}

double roundedSize(double size, double steps)
{
    return std::max(roundedTo(size, steps), 1 / steps);
}

Rect tidyRect(ErrorGauge& gauge, const RoundedRect& found)
{
    const double quarters = std::round(angleOf(found.axis) / 90);
    const double rotation = angleOf(found.axis) - 90 * quarters;
    const Vec2 half = int(quarters) % 2 == 0 ? found.half : Vec2{found.half.y, found.half.x};
    return tidiest(gauge, found, [&](double steps) {
        const Vec2 size{roundedSize(2 * half.x, steps), roundedSize(2 * half.y, steps)};
        const Vec2 corner = roundedTo(found.center - size / 2, steps);
        return Rect{corner.x, corner.y, size.x, size.y, roundedTo(rotation, steps)};
    });
}

Circle tidyCircle(ErrorGauge& gauge, const RoundedRect& found)
{
    return tidiest(gauge, found, [&](double steps) {
        return Circle{roundedTo(found.center, steps), roundedSize(found.radius, steps)};
    });
}

Capsule tidyCapsule(ErrorGauge& gauge, const RoundedRect& found)
{
    const Vec2 reach = found.axis * (found.axis.x + found.axis.y < 0 ? -found.half.x : found.half.x);
    return tidiest(gauge, found, [&](double steps) {
        return Capsule{roundedTo(found.center - reach, steps), roundedTo(found.center + reach, steps),
                       roundedSize(found.radius, steps)};
    });
}

std::optional<RoundedRect> bestRect(ErrorGauge& gauge, const Job& job, double useless)
{
    const std::optional<RoundedRect> upright =
        PrimitiveSearch(gauge, PrimitiveSearch::Kind::UprightRect, job).run(useless);
    const double toBeat = upright ? gauge.error(*upright, Precision::Fine) - 2 * negligibleError : useless;
    if (toBeat < 0) {
        return upright;
    }
    const std::optional<RoundedRect> turned = PrimitiveSearch(gauge, PrimitiveSearch::Kind::Rect, job).run(toBeat);
    return turned && gauge.error(*turned, Precision::Fine) < toBeat ? turned : upright;
}

} // namespace

std::optional<Shape> fitPrimitive(ErrorGauge& gauge, FitShape kind, const Job& job, double useless)
{
    if (kind == FitShape::Rect) {
        const std::optional<RoundedRect> found = bestRect(gauge, job, useless);
        return found ? std::optional<Shape>(tidyRect(gauge, *found)) : std::nullopt;
    }
    const auto round = kind == FitShape::Circle ? PrimitiveSearch::Kind::Circle : PrimitiveSearch::Kind::Capsule;
    const std::optional<RoundedRect> found = PrimitiveSearch(gauge, round, job).run(useless);
    if (!found) {
        return std::nullopt;
    }
    return kind == FitShape::Circle ? Shape(tidyCircle(gauge, *found)) : Shape(tidyCapsule(gauge, *found));
}

} // namespace graze
