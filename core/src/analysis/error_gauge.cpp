#include "analysis/error_gauge.h"

#include <graze/experimental/basics.h>

namespace graze {

/// One measurement of one shape.
class ErrorGauge::Survey {
public:
    Survey(const ErrorGauge& gauge, const RoundedRect& shape, Precision precision, double enough, double band,
           std::vector<Strain>* strains)
        : m_gauge(gauge), m_shape(shape), m_fine(precision == Precision::Fine), m_enough(enough), m_band(band),
          m_strains(strains)
    {
    }

    [[nodiscard]] double worst() const { return m_worst; }
    [[nodiscard]] bool isOver() const { return m_worst > m_enough; }

    void addHull()
    {
        double farthest = 0;
        for (const Vec2 corner : m_gauge.m_hull) {
            farthest = std::max(farthest, m_shape.squaredDistanceToCore(corner));
        }
        m_worst = std::max(std::sqrt(farthest) - m_shape.radius, 0.0);
        if (m_strains != nullptr && !isOver()) {
            for (const Vec2 corner : m_gauge.m_hull) {
                const Outside at = outside(corner);
                note(at.distance, -at.normal, at.core, -1);
            }
        }
    }

    void addPeak(const Peak& peak)
    {
        if (peak.distance > least()) {
            const Outside at = outside(peak.point);
            const double share = at.distance > 0 ? 1 : 0;
            note(peak.distance - at.distance * share, at.normal * share, at.core, share);
        }
    }

    void addEdge()
    {
        Vec2 outward = m_shape.axis;
        Vec2 half = m_shape.half;
        for (int side = 0; side < 4 && !isOver(); ++side) {
            const Vec2 onward = perpendicular(outward);
            const Vec2 corner = outward * half.x + onward * half.y;
            walk(2 * half.y, [&](double along) { return Place{corner - onward * along, outward}; });
            walk(2 * m_shape.radius, [&](double along) {
                const double t = along / (2 * m_shape.radius);
                return Place{corner, (outward * (1 - t * t) + onward * (2 * t)) * (1 / (1 + t * t))};
            });
            outward = onward;
            half = {half.y, half.x};
        }
    }

private:
    /// On the shape's edge.
    struct Place {
        Vec2 core; ///< From the center, before the shape is grown.
        Vec2 normal;
    };
    struct Outside {
        Vec2 core;
        Vec2 normal;
        double distance = 0; ///< Negative inside.
    };
    struct Sample {
        double along = 0;
        Vec2 point;
        Vec2 nearest;
        double distance = 0;
    };

    /// Smaller errors are of no interest.
    [[nodiscard]] double least() const { return m_worst - m_band; }

    [[nodiscard]] Outside outside(Vec2 point) const
    {
        const Vec2 offset = point - m_shape.center;
        const Vec2 across = perpendicular(m_shape.axis);
        const Vec2 local{dot(offset, m_shape.axis), dot(offset, across)};
        const Vec2 half = m_shape.half;
        const Vec2 core =
            m_shape.axis * std::clamp(local.x, -half.x, half.x) + across * std::clamp(local.y, -half.y, half.y);
        const Vec2 beyond{std::abs(local.x) - half.x, std::abs(local.y) - half.y};
        if (std::max(beyond.x, beyond.y) > edgeTolerance) {
            const double distance = length(offset - core);
            return {core, (offset - core) * (1 / distance), distance - m_shape.radius};
        }
        const Vec2 normal =
            beyond.x > beyond.y ? m_shape.axis * std::copysign(1.0, local.x) : across * std::copysign(1.0, local.y);
        return {core, normal, std::max(beyond.x, beyond.y) - m_shape.radius};
    }

    /// The error grows as the shape's point at `core` moves along `push`.
    void note(double error, Vec2 push, Vec2 core, double byRadius)
    {
        m_worst = std::max(m_worst, error);
        if (m_strains == nullptr || error < least()) {
            return;
        }
        const Vec2 axis = m_shape.axis;
        // Without a half size, the core's point is the center, and growing moves it the way that the edge faces.
        const Vec2 side = core + push * (byRadius * 1e-6);
        const Vec2 byHalf{dot(axis, push) * std::copysign(1.0, dot(axis, side)),
                          cross(axis, push) * std::copysign(1.0, cross(axis, side))};
        m_strains->push_back({error, push, byHalf, byRadius, cross(core, push)});
    }

    Sample sample(const Place& place, double along, bool isCorner)
    {
        Sample result{along, m_shape.center + place.core + place.normal * m_shape.radius};
        result.nearest = m_gauge.m_silhouette.nearest(result.point);
        result.distance = length(result.point - result.nearest);
        if (result.distance > std::max(least(), 0.0)) {
            const Vec2 away = (result.point - result.nearest) * (1 / result.distance);
            // An edge that slides along itself covers the same points.
            const double facing = dot(away, place.normal);
            note(result.distance, isCorner ? away : place.normal * facing, place.core, facing);
        }
        return result;
    }

    /// Where the distance rises after `a` and falls before `b`, its top is about as far from both their nearest points.
    template <class Path>
    void climbBetween(const Path& path, const Sample& a, const Sample& b, int depth)
    {
        const Vec2 chord = b.point - a.point;
        const bool rises = a.distance == 0 || dot(a.point - a.nearest, chord) > edgeTolerance;
        const bool falls = b.distance == 0 || dot(b.point - b.nearest, chord) < -edgeTolerance;
        const double apart = dot(chord, b.nearest - a.nearest);
        if (depth == 0 || !rises || !falls || apart <= 0) {
            return;
        }
        const double share = (dot(a.point - b.nearest, a.point - b.nearest) - a.distance * a.distance) / (2 * apart);
        const double top = length(a.point + chord * share - a.nearest);
        if (share > 0 && share < 1 && top > least() && top > std::max(a.distance, b.distance) + 0.005) {
            const double along = a.along + (b.along - a.along) * share;
            const Sample middle = sample(path(along), along, false);
            if (middle.distance > 0 && middle.distance < top - 0.02) {
                climbBetween(path, a, middle, depth - 1);
                climbBetween(path, middle, b, depth - 1);
            }
        }
    }

    /// The path moves no faster than its parameter, which runs from 0 to `span`. So from a point that falls short by
    /// d, the next d of it can be skipped.
    template <class Path>
    void walk(double span, const Path& path)
    {
        if (span <= 0 || isOver()) {
            return;
        }
        const double size = m_gauge.m_size;
        const double shortest = m_fine ? std::max({std::min(size / 24, 1.0), size / 500, m_worst / 5}) : size / 10;
        const bool hasCorners = m_shape.radius == 0;
        Sample last = sample(path(0.0), 0, hasCorners);
        while (last.along < span && !isOver()) {
            const double along = std::min(last.along + std::max(least() - last.distance, shortest), span);
            const Sample next = sample(path(along), along, hasCorners && along == span);
            climbBetween(path, last, next, m_fine ? 3 : 1);
            last = next;
        }
    }

    const ErrorGauge& m_gauge;
    const RoundedRect& m_shape;
    bool m_fine;
    double m_enough;
    double m_band;
    std::vector<Strain>* m_strains;
    double m_worst = 0;
};

ErrorGauge::ErrorGauge(const Silhouette& silhouette) : m_silhouette(silhouette), m_hull(silhouette.hull())
{
    const Box box = silhouette.bounds();
    m_size = std::max(box.width(), box.height());
}

ErrorGauge::Peak ErrorGauge::climbed(Peak peak, double step) const
{
    // The way up is often a narrow ridge, so the directions tried turn from one step to the next.
    const Vec2 sixth = directionOf(60);
    for (int turn = 0; turn < 12; ++turn) {
        const Vec2 from = peak.point;
        Vec2 move = directionOf(turn * 23) * step;
        for (int direction = 0; direction < 6; ++direction) {
            const double distance = m_silhouette.distance(from + move);
            peak = distance > peak.distance ? Peak{from + move, distance} : peak;
            move = move * sixth.x + perpendicular(move) * sixth.y;
        }
        step *= 0.7;
    }
    return peak;
}

std::vector<ErrorGauge::Peak> ErrorGauge::findPeaks() const
{
    std::vector<Peak> peaks;
    // Art that lies on both sides of a peak leaves a gap in some row or column.
    if (m_silhouette.pixels().isOrthoconvex()) {
        return peaks;
    }
    const Box box = m_silhouette.bounds();
    const double spacing = m_size / 32;
    const int columns = int(box.width() / spacing) + 4;
    const int rows = int(box.height() / spacing) + 4;
    const auto pointAt = [&](int x, int y) { return Vec2{box.left, box.top} + Vec2{x - 1.0, y - 1.0} * spacing; };
    std::vector<double> heights(std::size_t(columns) * rows, -1);
    const auto heightAt = [&](int x, int y) {
        double& height = heights[std::size_t(y) * columns + x];
        return height = height < 0 ? m_silhouette.distance(pointAt(x, y)) : height;
    };
    for (int y = 1; y < rows - 1; ++y) {
        for (int x = 1; x < columns - 1; ++x) {
            const double height = heightAt(x, y);
            bool highest = height > 0;
            for (int next = 0; next < 9 && highest; ++next) {
                highest = heightAt(x + next % 3 - 1, y + next / 3 - 1) <= height;
            }
            if (highest) {
                peaks.push_back({pointAt(x, y), height});
            }
        }
    }
    std::stable_sort(peaks.begin(), peaks.end(), [](Peak a, Peak b) { return a.distance > b.distance; });
    peaks.resize(std::min<std::size_t>(peaks.size(), 24));
    for (Peak& peak : peaks) {
        peak = climbed(peak, spacing / 3);
    }
    return peaks;
}

double ErrorGauge::lowerBound() const
{
    // A convex shape within e of all the art is within e of its hull, and so the hull is within 2e of the art.
    double farthest = 0;
    Vec2 last = m_hull.back();
    for (const Vec2 corner : m_hull) {
        for (const double share : {0.3, 0.5, 0.7}) {
            farthest = std::max(farthest, m_silhouette.distance(last + (corner - last) * share));
        }
        last = corner;
    }
    return farthest / 2;
}

double ErrorGauge::run(Survey survey)
{
    survey.addHull();
    if (survey.isOver()) {
        return survey.worst();
    }
    if (!m_peaks) {
        m_peaks = findPeaks();
    }
    for (const Peak& peak : *m_peaks) {
        survey.addPeak(peak);
    }
    survey.addEdge();
    return survey.worst();
}

double ErrorGauge::error(const RoundedRect& shape, Precision precision, double enough)
{
    return run(Survey(*this, shape, precision, enough, 0, nullptr));
}

double ErrorGauge::measure(const RoundedRect& shape, Precision precision, double enough, double band,
                           std::vector<Strain>& strains)
{
    strains.clear();
    const double worst = run(Survey(*this, shape, precision, enough, band, &strains));
    std::erase_if(strains, [&](const Strain& strain) { return strain.error < worst - band; });
    return worst;
}

} // namespace graze
