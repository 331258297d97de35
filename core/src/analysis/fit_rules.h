#pragma once

#include "analysis/silhouette.h"

#include <optional>

namespace graze {

/// What the shapes for one silhouette must keep to, besides a small error. Lines are counted in pixels of the art.
struct FitRules {
    bool pixelArt = false; ///< Upright, on whole pixels, within the walls, and as symmetric as the art.
    bool tile = false;     ///< They also meet the walls exactly where the art does.
    bool upright = false;
    PixelBox walls;            ///< The frame, less what would lie outside it in a mirror of the art.
    std::optional<int> ground; ///< Where their lowest point lies.
    bool mirrorX = false;      ///< Left and right are alike. Only for pixel art, as is the next.
    bool mirrorY = false;

    /// The rules for a silhouette, or for one of its parts, under these.
    [[nodiscard]] FitRules forArt(const Silhouette& art) const;
    /// Whether the art is a tile that reaches a wall.
    [[nodiscard]] bool meetsWall(const Silhouette& art) const;
    /// Whether shapes that keep the rules of a frame like this one keep these too. Not for tiles.
    [[nodiscard]] bool admit(const std::vector<Shape>& shapes, const Silhouette& art) const;
};

/// In the middle line of a box, left to right or top to bottom.
[[nodiscard]] Shape mirroredShape(const Shape& shape, const Box& box, bool inX, bool inY);

[[nodiscard]] Box boundsOfShapes(const std::vector<Shape>& shapes);

} // namespace graze
