#pragma once

#include "pixels/mask.h"

#include <graze/analysis.h>
#include <graze/experimental/basics.h>

#include <array>
#include <vector>

namespace graze::test {

/// Measures a fit's error by trying points, and shares no code with the fit's own measure.
class SampledError {
public:
    explicit SampledError(const Asset& asset, int frame = 0)
        : m_opaque(opaqueMask(asset, frame)), m_pixel(asset.art->stretch), m_outside(grown(m_opaque.bounds(), 1))
    {
        const PixelBox box = m_outside.bounds();
        std::vector<std::array<int, 2>> open{{-1, -1}};
        while (!open.empty()) {
            const int x = open.back()[0];
            const int y = open.back()[1];
            open.pop_back();
            if (m_opaque.at(x, y)) {
                m_shore.push_back({x * m_pixel.x, y * m_pixel.y, (x + 1) * m_pixel.x, (y + 1) * m_pixel.y});
            } else if (x >= box.left && x < box.right && y >= box.top && y < box.bottom && !m_outside.at(x, y)) {
                m_outside.set(x, y);
                open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
            }
        }
    }

    /// Never too large. It tries a grid of this spacing, and the shapes' outlines four times as closely.
    [[nodiscard]] double of(const std::vector<Shape>& shapes, double spacing = 0.25) const
    {
        std::vector<Capsule> strokes;
        Box box{0, 0, m_opaque.bounds().right * m_pixel.x, m_opaque.bounds().bottom * m_pixel.y};
        for (const Shape& shape : shapes) {
            addStrokes(shape, strokes);
            box = united(box, bounds(shape));
        }
        double error = 0;
        for (const Capsule& stroke : strokes) {
            const double span = length(stroke.to - stroke.from) + 2 * std::numbers::pi * stroke.radius;
            const int steps = int(span * 4 / spacing) + 1;
            for (int step = 0; step <= steps; ++step) {
                error = beyond(error, pointOn(stroke, double(step) / steps));
            }
        }
        for (int row = int(box.top / spacing); row * spacing <= box.bottom; ++row) {
            for (int column = int(box.left / spacing); column * spacing <= box.right; ++column) {
                const Vec2 point{column * spacing, row * spacing};
                bool covered = false;
                for (const Shape& shape : shapes) {
                    covered = covered || contains(shape, point);
                }
                if (covered != filled(point)) {
                    error = covered ? beyond(error, point) : std::max(error, distanceTo(strokes, point));
                }
            }
        }
        return error;
    }

private:
    static void addStrokes(const Shape& shape, std::vector<Capsule>& strokes)
    {
        std::vector<Vec2> points;
        if (const auto* circle = std::get_if<Circle>(&shape)) {
            strokes.push_back({circle->center, circle->center, circle->radius});
        } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
            const Vec2 side = perpendicular(unitOr(capsule->to - capsule->from, {})) * capsule->radius;
            strokes.insert(strokes.end(), {{capsule->from, capsule->from, capsule->radius},
                                           {capsule->to, capsule->to, capsule->radius}});
            points = {capsule->from + side, capsule->to + side, capsule->to - side, capsule->from - side};
        } else if (const auto* rect = std::get_if<Rect>(&shape)) {
            const std::array<Vec2, 4> four = corners(*rect);
            points.assign(four.begin(), four.end());
        } else {
            points = std::get<Polygon>(shape).points;
        }
        for (std::size_t i = 0; i < points.size(); ++i) {
            strokes.push_back({points[i], points[(i + 1) % points.size()]});
        }
    }

    /// A stroke is a side or a circle.
    static Vec2 pointOn(const Capsule& stroke, double share)
    {
        return stroke.from + (stroke.to - stroke.from) * share + directionOf(360 * share) * stroke.radius;
    }

    static double distanceTo(const std::vector<Capsule>& strokes, Vec2 point)
    {
        double least = 1e18;
        for (const Capsule& stroke : strokes) {
            least = std::min(least, length(point - nearestOnSegment(stroke.from, stroke.to, point)) - stroke.radius);
        }
        return least;
    }

    [[nodiscard]] bool filled(Vec2 point) const
    {
        for (int corner = 0; corner < 4; ++corner) {
            const int x = int(std::floor(point.x / m_pixel.x + (corner % 2 == 0 ? -1e-9 : 1e-9)));
            const int y = int(std::floor(point.y / m_pixel.y + (corner < 2 ? -1e-9 : 1e-9)));
            if (x >= 0 && y >= 0 && x < m_opaque.bounds().right && y < m_opaque.bounds().bottom &&
                !m_outside.at(x, y)) {
                return true;
            }
        }
        return false;
    }

    /// The point's distance to the silhouette, or `known` if that is more.
    [[nodiscard]] double beyond(double known, Vec2 point) const
    {
        double least = filled(point) ? 0 : 1e18;
        // Points come in order, so the search starts at the pixel that ended the last one.
        for (std::size_t tried = 0; tried < m_shore.size() && least > known * known; ++tried) {
            const Box& pixel = m_shore[m_lastShore];
            const double x = point.x < pixel.left ? pixel.left - point.x : std::max(point.x - pixel.right, 0.0);
            const double y = point.y < pixel.top ? pixel.top - point.y : std::max(point.y - pixel.bottom, 0.0);
            least = std::min(least, x * x + y * y);
            m_lastShore = (m_lastShore + (least > known * known ? 1 : 0)) % m_shore.size();
        }
        return std::max(known, std::sqrt(least));
    }

    Mask m_opaque;
    Vec2 m_pixel;
    Mask m_outside;
    std::vector<Box> m_shore; ///< The opaque pixels next to the outside.
    mutable std::size_t m_lastShore = 0;
};

inline Fit fitOf(const Asset& asset, const FitOptions& options)
{
    return fit(asset, {0}, options).value().front();
}

} // namespace graze::test
