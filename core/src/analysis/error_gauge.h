#pragma once

#include "analysis/rounded_rect.h"
#include "analysis/silhouette.h"

#include <limits>
#include <optional>

namespace graze {

/// Estimates the Hausdorff distance from convex shapes to one silhouette, quickly enough to try hundreds.
///
/// The point of the silhouette farthest from a convex shape is a corner of its hull. The point of the shape farthest
/// from the silhouette is on the shape's edge, or else in the middle of a bay or a gap that the shape covers.
class ErrorGauge {
public:
    enum class Precision { Rough, Fine };

    /// The error at one place, and how it grows with each measure of the shape.
    struct Strain {
        double error = 0;
        Vec2 byCenter;
        Vec2 byHalf;
        double byRadius = 0;
        double byTurn = 0; ///< In radians.
    };

    /// The silhouette must not be empty, and must outlive the gauge.
    explicit ErrorGauge(const Silhouette& silhouette);

    [[nodiscard]] const Silhouette& silhouette() const { return m_silhouette; }
    [[nodiscard]] const std::vector<Vec2>& hull() const { return m_hull; }
    /// The longer side of the silhouette's bounds.
    [[nodiscard]] double size() const { return m_size; }
    /// No convex shape has a smaller error than this.
    [[nodiscard]] double lowerBound() const;
    /// It stops as soon as it has found more than `enough`.
    [[nodiscard]] double error(const RoundedRect& shape, Precision precision,
                               double enough = std::numeric_limits<double>::infinity());
    /// The same, and `strains` become the places whose error is within `band` of it.
    double measure(const RoundedRect& shape, Precision precision, double enough, double band,
                   std::vector<Strain>& strains);

private:
    struct Peak {
        Vec2 point;
        double distance = 0;
    };
    class Survey;

    [[nodiscard]] Peak climbed(Peak peak, double step) const;
    [[nodiscard]] std::vector<Peak> findPeaks() const;
    double run(Survey survey);

    const Silhouette& m_silhouette;
    std::vector<Vec2> m_hull;
    double m_size = 0;
    std::optional<std::vector<Peak>> m_peaks; ///< Found when first needed.
};

} // namespace graze
