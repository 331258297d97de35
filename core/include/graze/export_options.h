#pragma once

#include <string>

namespace graze {

/// Choices in exporting a scene. A saved export remembers them.
struct ExportOptions {
    /// How a level's merged solid is written in place of the sprites.
    enum class Outlines { None, Loops, Rectangles };

    int convexVertices = 0;    ///< 3 or more cuts polygons into convex pieces with at most so many vertices.
    std::string asset;         ///< Only this asset, with its pivot at the origin. All, if empty.
    double pixelsPerMeter = 0; ///< Above 0, convex pieces are made fit for Box2D 3 at this scale.
    std::string templateFile;  ///< For the format `template`: the absolute path of a Mustache file.
    bool yUp = false;          ///< For a template: y grows upward.
    double pixelsPerUnit = 1;  ///< For a template: lengths are divided by it.
    Outlines outlines = Outlines::None;
    std::string solidLayer = "default"; ///< With `outlines`: the collision layer that is merged.
    std::string body;                   ///< With `outlines`: a sprite that is no part of the solid.
    bool operator==(const ExportOptions&) const = default;
};

} // namespace graze
