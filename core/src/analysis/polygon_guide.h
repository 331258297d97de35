#pragma once

#include "analysis/corridor.h"
#include "analysis/fit_rules.h"

#include <graze/job.h>

namespace graze {

/// Turns the rules for one island into pins and limits for the search of its polygon. Symmetric art is searched for
/// one half or one quarter, which is then mirrored.
class GuidedOutline {
public:
    GuidedOutline(const Silhouette& island, const FitRules& rules);

    [[nodiscard]] const std::vector<Vec2>& outline() const { return m_outline; }
    /// Whether any polygon within the tolerance will do.
    [[nodiscard]] bool isFree() const;
    /// Keeps those vertices of the shapes that were fitted to `before` around which the art is the same.
    void follow(const Silhouette& before, const std::vector<Shape>& shapes, const Silhouette& now, double tolerance);

    /// See `shortestPolygon`.
    [[nodiscard]] std::optional<Polygon> search(double tolerance, int effort, const Job& job) const;

private:
    [[nodiscard]] Vec2 at(int index) const { return m_outline[index % m_outline.size()]; }
    void pinWalls(const Box& walls);
    /// The first and the last point of the outline at that height.
    void addEnds(double level, std::vector<int>& indices) const;
    void pinMirrors();
    [[nodiscard]] Polygon unfolded(std::vector<Vec2> chain) const;

    std::vector<Vec2> m_outline;
    Box m_bounds;
    Vec2 m_pixel;
    bool m_mirrorX;
    bool m_mirrorY;
    PolygonGuide m_guide;
    std::vector<int> m_feet; ///< Points of the outline, of which one must be a vertex.
    int m_from = 0;          ///< The pins between which the part that is searched lies.
    int m_to = 0;
};

} // namespace graze
