#pragma once

#include "analysis/silhouette.h"

namespace graze {

/// A rectangle grown by a radius. A circle has no half size, a capsule only a half length, and a rectangle no radius.
struct RoundedRect {
    Vec2 center;
    Vec2 axis{1, 0};
    Vec2 half;
    double radius = 0;

    /// To the rectangle before it is grown, and 0 inside that.
    [[nodiscard]] double squaredDistanceToCore(Vec2 point) const;
};

/// Estimates the Hausdorff distance from convex shapes to one silhouette, quickly enough to try thousands.
///
/// The point of the silhouette farthest from a convex shape is a corner of its hull. The point of the shape farthest
/// from the silhouette is on the shape's edge, or else in the middle of a bay or a gap that the shape covers.
class ErrorGauge {
public:
    enum class Precision { Rough, Fine };

    /// The silhouette must not be empty, and must outlive the gauge.
    explicit ErrorGauge(const Silhouette& silhouette);

    [[nodiscard]] const std::vector<Vec2>& hull() const { return m_hull; }
    /// The longer side of the silhouette's bounds.
    [[nodiscard]] double size() const { return m_size; }
    /// About the most by which a rough error is off.
    [[nodiscard]] double roughness() const { return m_spacing * 0.75; }
    /// No convex shape has a smaller error than this.
    [[nodiscard]] double lowerBound() const;
    [[nodiscard]] double error(const RoundedRect& shape, Precision precision);

private:
    struct Peak {
        Vec2 point;
        double distance = 0;
    };

    double atNode(int x, int y);
    [[nodiscard]] double roughDistance(Vec2 point);
    [[nodiscard]] Peak climbed(Peak peak, double step) const;
    void findPeaks();
    template <class Path>
    [[nodiscard]] double farthestOn(const Path& path, double span, double least, Precision precision);

    const Silhouette& m_silhouette;
    std::vector<Vec2> m_hull;
    double m_size = 0;
    std::vector<Peak> m_peaks;

    /// Distances to the silhouette at the nodes of a grid, each worked out when first asked for.
    std::vector<float> m_grid;
    Vec2 m_origin;
    double m_spacing = 0;
    int m_columns = 0;
    int m_rows = 0;
};

} // namespace graze
