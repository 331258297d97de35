#pragma once

#include "analysis/run_rows.h"

#include <vector>

namespace graze {

/// The area that a fit aims at: pixels as squares, or as oblongs where the art is stretched, without enclosed holes.
/// Points and distances are in frame coordinates.
class Silhouette {
public:
    enum class Joined { BySides, BySidesOrCorners };

    /// Fills the holes of `opaque`. A gap between pixels that touch at a corner is no way out of a hole.
    Silhouette(const RunRows& opaque, Vec2 pixelSize);

    [[nodiscard]] bool empty() const { return m_pixels.empty(); }
    [[nodiscard]] std::size_t runCount() const { return m_pixels.runCount(); }
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] const RunRows& pixels() const { return m_pixels; }
    /// The top-left corner of a pixel.
    [[nodiscard]] Vec2 corner(int x, int y) const { return {x * m_pixelSize.x, y * m_pixelSize.y}; }
    [[nodiscard]] Box frameBox(const PixelBox& box) const;
    /// The point itself inside. It takes time in proportion to the distance.
    [[nodiscard]] Vec2 nearest(Vec2 point) const;
    [[nodiscard]] double distance(Vec2 point) const { return length(nearest(point) - point); }
    /// The corners of the convex hull, clockwise on screen.
    [[nodiscard]] std::vector<Vec2> hull() const;

    [[nodiscard]] std::vector<Silhouette> islands(Joined joined = Joined::BySidesOrCorners) const;
    /// The islands that are left after a cut across the longer side. It must be more than one pixel.
    [[nodiscard]] std::vector<Silhouette> halves() const;

    /// Of one island: every pixel corner on its edge, clockwise on screen. Where two pixels touch only at a corner,
    /// it passes that corner twice.
    [[nodiscard]] std::vector<Vec2> outline() const;
    /// Only the points of `outline` where it turns.
    [[nodiscard]] Polygon turns() const;

private:
    Silhouette() = default;
    [[nodiscard]] Silhouette part(RunRows pixels) const;
    [[nodiscard]] std::vector<Vec2> trace(bool onlyTurns) const;

    RunRows m_pixels;
    Vec2 m_pixelSize;
};

} // namespace graze
