#include "analysis/error_gauge.h"

#include <graze/experimental/basics.h>

namespace graze {

double RoundedRect::squaredDistanceToCore(Vec2 point) const
{
    const Vec2 offset = point - center;
    const Vec2 beyond{std::max(std::abs(dot(offset, axis)) - half.x, 0.0),
                      std::max(std::abs(cross(axis, offset)) - half.y, 0.0)};
    return dot(beyond, beyond);
}

ErrorGauge::ErrorGauge(const Silhouette& silhouette) : m_silhouette(silhouette), m_hull(silhouette.hull())
{
    const Box box = silhouette.bounds();
    m_size = std::max(box.width(), box.height());
    // A power of two puts the nodes on the corners of pixels.
    m_spacing = std::exp2(std::ceil(std::log2(m_size / 160)));
    const int margin = int(m_size / 2 / m_spacing);
    m_origin = Vec2{box.left, box.top} - Vec2{m_spacing, m_spacing} * margin;
    m_columns = int(box.width() / m_spacing) + 2 * margin + 2;
    m_rows = int(box.height() / m_spacing) + 2 * margin + 2;
    m_grid.assign(std::size_t(m_columns) * m_rows, -1);
    findPeaks();
}

double ErrorGauge::atNode(int x, int y)
{
    float& node = m_grid[std::size_t(y) * m_columns + x];
    if (node < 0) {
        node = float(m_silhouette.distance(m_origin + Vec2{double(x), double(y)} * m_spacing));
    }
    return node;
}

double ErrorGauge::roughDistance(Vec2 point)
{
    const Vec2 at = (point - m_origin) * (1 / m_spacing);
    if (!(at.x >= 0 && at.y >= 0 && at.x < m_columns - 1 && at.y < m_rows - 1)) {
        return m_silhouette.distance(point);
    }
    const int x = int(at.x);
    const int y = int(at.y);
    const float* above = &m_grid[std::size_t(y) * m_columns + x];
    const float* below = above + m_columns;
    if (std::min({above[0], above[1], below[0], below[1]}) < 0) {
        for (int corner = 0; corner < 4; ++corner) {
            atNode(x + corner % 2, y + corner / 2);
        }
    }
    const auto between = [](double a, double b, double share) { return a + (b - a) * share; };
    return between(between(above[0], above[1], at.x - x), between(below[0], below[1], at.x - x), at.y - y);
}

ErrorGauge::Peak ErrorGauge::climbed(Peak peak, double step) const
{
    // The way up is often a narrow ridge, so the directions tried turn from one step to the next.
    for (int turn = 0; turn < 12; ++turn) {
        const Vec2 from = peak.point;
        for (int direction = 0; direction < 6; ++direction) {
            const Vec2 point = from + directionOf(direction * 60 + turn * 23) * step;
            const double distance = m_silhouette.distance(point);
            peak = distance > peak.distance ? Peak{point, distance} : peak;
        }
        step *= 0.7;
    }
    return peak;
}

void ErrorGauge::findPeaks()
{
    const int stride = 3;
    const int margin = int(m_size / 2 / m_spacing);
    for (int y = margin; y < m_rows - margin; y += stride) {
        for (int x = margin; x < m_columns - margin; x += stride) {
            const double height = atNode(x, y);
            bool highest = height > 0;
            for (int next = 0; next < 9 && highest; ++next) {
                highest = atNode(x + (next % 3 - 1) * stride, y + (next / 3 - 1) * stride) <= height;
            }
            if (highest) {
                m_peaks.push_back({m_origin + Vec2{double(x), double(y)} * m_spacing, height});
            }
        }
    }
    std::stable_sort(m_peaks.begin(), m_peaks.end(), [](Peak a, Peak b) { return a.distance > b.distance; });
    m_peaks.resize(std::min<std::size_t>(m_peaks.size(), 24));
    for (Peak& peak : m_peaks) {
        peak = climbed(peak, m_spacing);
    }
}

/// The greatest distance on a path that moves no faster than its parameter, which runs from 0 to `span`, or `least`
/// if that is more. From a point that falls short by d, the next d of the path can be skipped.
template <class Path>
double ErrorGauge::farthestOn(const Path& path, double span, double least, Precision precision)
{
    const bool rough = precision == Precision::Rough;
    const double shortest = rough ? 1.5 * m_spacing : std::max({std::min(m_spacing, 0.3), m_size / 2000, least / 60});
    for (double along = 0; along < span;) {
        const Vec2 point = path(along);
        double distance = roughDistance(point);
        if (!rough) {
            const double most = distance + roughness();
            distance = most < least ? most : m_silhouette.distance(point);
        }
        least = std::max(least, distance);
        along += std::max(least - distance, shortest);
    }
    return least;
}

double ErrorGauge::lowerBound() const
{
    // A convex shape within e of all the art is within e of its hull, and so the hull is within 2e of the art.
    double farthest = 0;
    Vec2 last = m_hull.back();
    for (const Vec2 corner : m_hull) {
        farthest = std::max(farthest, m_silhouette.distance((last + corner) / 2));
        last = corner;
    }
    return farthest / 2;
}

double ErrorGauge::error(const RoundedRect& shape, Precision precision)
{
    double worst = 0;
    for (const Vec2 corner : m_hull) {
        worst = std::max(worst, shape.squaredDistanceToCore(corner));
    }
    worst = std::max(std::sqrt(worst) - shape.radius, 0.0);
    for (const Peak& peak : m_peaks) {
        if (peak.distance > worst) {
            const double outside = std::sqrt(shape.squaredDistanceToCore(peak.point)) - shape.radius;
            worst = std::max(worst, peak.distance - std::max(outside, 0.0));
        }
    }
    Vec2 outward = shape.axis;
    Vec2 half = shape.half;
    for (int side = 0; side < 4; ++side) {
        const Vec2 onward = perpendicular(outward);
        const Vec2 corner = shape.center + outward * half.x + onward * half.y;
        const Vec2 start = corner + outward * shape.radius - onward * (2 * half.y);
        const auto straight = [&](double along) { return start + onward * along; };
        const auto quarterCircle = [&](double along) {
            const double t = along / (2 * shape.radius);
            return corner + (outward * (1 - t * t) + onward * (2 * t)) * (shape.radius / (1 + t * t));
        };
        worst = farthestOn(straight, 2 * half.y, worst, precision);
        worst = farthestOn(quarterCircle, 2 * shape.radius, worst, precision);
        outward = onward;
        half = {half.y, half.x};
    }
    return worst;
}

} // namespace graze
