#include "analysis/primitive_search.h"

#include "analysis/minimax.h"

#include <graze/experimental/basics.h>

#include <limits>

namespace graze {
namespace {

/// The error is the highest of many smooth functions, one for each place. So each step takes them for planes, and goes
/// to the lowest point within a reach that shrinks whenever they prove wrong.
///
/// The parameters are all lengths: the center's x and y, half the thickness, half the length without the round ends,
/// and how far the turn moves a point at the silhouette's edge.
class PrimitiveSearch {
public:
    PrimitiveSearch(ErrorGauge& gauge, Primitive kind, std::optional<double> ground, const Job& job)
        : m_gauge(gauge), m_kind(kind), m_ground(turns() ? std::nullopt : ground), m_size(gauge.size()), m_job(job)
    {
    }

    /// The error has many hollows, so every start gets a short search, and only the best ones a long one.
    std::optional<RoundedRect> run(double useless)
    {
        struct Round {
            std::size_t kept;
            Precision precision;
            double reach; ///< As a share of the size.
            int steps;
            double doubt; ///< How much later rounds may still gain, in the same measure.
        };
        const std::array rounds{
            Round{99, Precision::Rough, 1 / 12.0, 4, 1 / 30.0}, Round{4, Precision::Rough, 1 / 24.0, 6, 1 / 150.0},
            Round{2, Precision::Fine, 1 / 60.0, 6, 1 / 600.0}, Round{1, Precision::Fine, 1 / 150.0, 8, 1}};
        std::vector<Trial> trials = starts();
        // The bounds of a rectangle fit it exactly, and a search only comes near them.
        const RoundedRect bounds = shapeAt(trials.front().at);
        if (m_gauge.error(bounds, Precision::Fine, edgeTolerance) <= edgeTolerance) {
            return bounds;
        }
        for (const Round& round : rounds) {
            trials.resize(std::min(trials.size(), round.kept));
            for (Trial& trial : trials) {
                trial = improved(trial.at, round.precision, round.reach * m_size, m_job.stopped() ? 0 : round.steps);
            }
            std::ranges::stable_sort(trials, {}, &Trial::score);
            const double hopeless = useless + round.doubt * m_size + 0.05;
            std::erase_if(trials, [&](const Trial& trial) { return trial.error > hopeless; });
            if (trials.empty()) {
                return std::nullopt;
            }
        }
        return shapeAt(trials.front().at);
    }

private:
    using Precision = ErrorGauge::Precision;

    struct Trial {
        Parameters at{};
        double error = 0;
        double score = 0;
    };

    [[nodiscard]] bool turns() const { return m_kind == Primitive::Rect || m_kind == Primitive::Capsule; }
    [[nodiscard]] bool isRound() const { return m_kind != Primitive::Rect && m_kind != Primitive::UprightRect; }
    [[nodiscard]] bool stands() const { return m_kind == Primitive::StandingCapsule; }

    [[nodiscard]] RoundedRect shapeAt(const Parameters& at) const
    {
        const double turn = at[4] / (m_size / 2);
        RoundedRect shape{.center = {at[0], m_ground ? *m_ground - at[2] - (stands() ? at[3] : 0) : at[1]},
                          .axis = stands() ? Vec2{0, 1} : Vec2{1, 0},
                          .half = {at[3], isRound() ? 0 : at[2]},
                          .radius = isRound() ? at[2] : 0};
        if (turns()) {
            shape.axis = {std::cos(turn), std::sin(turn)};
        }
        return shape;
    }

    [[nodiscard]] Plane planeOf(const ErrorGauge::Strain& strain) const
    {
        const double sinking = m_ground ? strain.byCenter.y : 0;
        return {strain.error,
                {strain.byCenter.x, strain.byCenter.y - sinking,
                 (isRound() ? strain.byRadius : strain.byHalf.y) - sinking, strain.byHalf.x - (stands() ? sinking : 0),
                 strain.byTurn / (m_size / 2)}};
    }

    /// Often one spot sets the error and leaves a side free. A slight pull keeps that side at the edge of the art.
    [[nodiscard]] Plane pullOn(const RoundedRect& shape) const
    {
        const Box art = extent(shape.axis);
        const Vec2 offset = Vec2{dot(shape.axis, shape.center), cross(shape.axis, shape.center)} - art.center();
        const Vec2 excess = shape.half + Vec2{shape.radius - art.width() / 2, shape.radius - art.height() / 2};
        const double weight = 0.02 / m_size;
        return planeOf({.error = weight * (dot(offset, offset) + dot(excess, excess)),
                        .byCenter = (shape.axis * offset.x + perpendicular(shape.axis) * offset.y) * (2 * weight),
                        .byHalf = excess * (2 * weight),
                        .byRadius = (excess.x + excess.y) * 2 * weight});
    }

    /// If its score is below `toBeat`, the planes become those around it.
    Trial tried(const Parameters& at, Precision precision, double reach, double toBeat)
    {
        const RoundedRect shape = shapeAt(at);
        const Plane pull = pullOn(shape);
        const double error = m_gauge.measure(shape, precision, toBeat - pull.value, 2.5 * reach, m_strains);
        if (error + pull.value < toBeat) {
            m_planes.assign(1, pull);
            for (const ErrorGauge::Strain& strain : m_strains) {
                Plane& plane = m_planes.emplace_back(planeOf(strain));
                plane.value += pull.value;
                for (std::size_t i = 0; i < plane.slope.size(); ++i) {
                    plane.slope[i] += pull.slope[i];
                }
            }
        }
        return {at, error, error + pull.value};
    }

    Trial improved(const Parameters& start, Precision precision, double reach, int steps)
    {
        Trial best = tried(start, precision, reach, std::numeric_limits<double>::infinity());
        const double thinnest = m_size * 1e-5;
        for (int turn = 0; turn < steps; ++turn) {
            const Parameters most{reach, m_ground ? 0 : reach, reach, m_kind == Primitive::Circle ? 0 : reach,
                                  turns() ? reach : 0};
            const Parameters least{-most[0], -most[1], std::max(-most[2], thinnest - best.at[2]),
                                   std::max(-most[3], (isRound() ? 0 : thinnest) - best.at[3]), -most[4]};
            const MinimaxStep step = minimaxStep(m_planes, least, most);
            const double hope = best.score - step.value;
            if (hope < (precision == Precision::Fine ? 0.002 : m_size / 2000)) {
                break;
            }
            Parameters at = best.at;
            std::ranges::transform(at, step.move, at.begin(), std::plus());
            const Trial next = tried(at, precision, reach, best.score);
            reach *= best.score - next.score > hope / 3 ? 1 : next.score < best.score ? 0.6 : 0.4;
            best = next.score < best.score ? next : best;
        }
        return best;
    }

    /// The silhouette's bounds, with x along the axis.
    [[nodiscard]] Box extent(Vec2 axis) const
    {
        const double endless = std::numeric_limits<double>::infinity();
        Box box{endless, endless, -endless, -endless};
        for (const Vec2 corner : m_gauge.hull()) {
            box = united(box, boxAt({dot(axis, corner), cross(axis, corner)}));
        }
        return box;
    }

    /// The silhouette's bounds along the axis, at these shares of their thickness and their length.
    [[nodiscard]] Trial boundsAlong(Vec2 axis, double across = 1, double along = 1) const
    {
        const Box box = extent(axis);
        const Vec2 center = axis * box.center().x + perpendicular(axis) * box.center().y;
        double thickness = box.height() * across / 2;
        double halfLength = box.width() * along / 2;
        if (m_kind == Primitive::Circle) {
            halfLength = thickness = (thickness + halfLength) / 2;
        }
        thickness = isRound() ? std::min(thickness, halfLength) : thickness;
        return {{center.x, center.y, thickness, isRound() ? halfLength - thickness : halfLength,
                 std::atan2(axis.y, axis.x) * m_size / 2}};
    }

    [[nodiscard]] Vec2 narrowestAxis() const
    {
        Vec2 narrowest{1, 0};
        double least = extent(narrowest).height();
        Vec2 last = m_gauge.hull().back();
        for (const Vec2 corner : m_gauge.hull()) {
            const Vec2 axis = unitOr(corner - last, {1, 0});
            if (const double thickness = extent(axis).height(); thickness < least) {
                least = thickness;
                narrowest = axis;
            }
            last = corner;
        }
        return narrowest;
    }

    [[nodiscard]] std::vector<Trial> starts() const
    {
        const Vec2 axis = turns() ? narrowestAxis() : stands() ? Vec2{0, 1} : Vec2{1, 0};
        std::vector<Trial> trials{boundsAlong(axis)};
        // Art with bays leaves several places where a thin shape can lie.
        const bool hasBays = m_gauge.lowerBound() > m_size / 40;
        if (turns()) {
            for (int degrees = 0; degrees < (isRound() ? 180 : 90); degrees += hasBays ? 15 : 30) {
                trials.push_back(boundsAlong(directionOf(degrees), 0.8, 0.9));
            }
        } else if (hasBays) {
            trials.push_back(boundsAlong(axis, 0.5, 0.8));
            trials.push_back(boundsAlong(axis, 0.8, 0.5));
            for (const Vec2 shift : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
                Trial& trial = trials.emplace_back(boundsAlong(axis, 0.7, 0.7));
                trial.at[0] += shift.x * m_size / 10;
                trial.at[1] += shift.y * m_size / 10;
            }
        }
        return trials;
    }

    ErrorGauge& m_gauge;
    Primitive m_kind;
    std::optional<double> m_ground;
    double m_size;
    const Job& m_job;
    std::vector<ErrorGauge::Strain> m_strains;
    std::vector<Plane> m_planes;
};

} // namespace

std::optional<RoundedRect> searchPrimitive(ErrorGauge& gauge, Primitive kind, std::optional<double> ground,
                                           double useless, const Job& job)
{
    return PrimitiveSearch(gauge, kind, ground, job).run(useless);
}

} // namespace graze
