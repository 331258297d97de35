#pragma once

#include "drawing/camera.h"
#include "drawing/theme.h"

#include <graze/world.h>

#include <vector>

namespace graze::app {

/// How much is drawn. It drops as the count in view grows, so that a frame takes about the same time.
enum class Detail {
    Full,     ///< Antialiased, with center lines and labels.
    Regions,  ///< Thin outlines and flat overlap regions.
    Outlines, ///< Thin outlines; sprites that hit are tinted.
    Dots,     ///< Sprites that hit are tinted.
};

/// The render context: what one painted frame shows, through which camera, at which level of detail. All layers share
/// it.
struct Sight {
    /// `patience` multiplies the counts at which detail drops, for pictures that need not be quick.
    Sight(const World& shown, const Camera& view, const Theme& colors, double ratio, std::size_t patience = 1);

    const World& world;
    Camera camera;
    Theme theme;
    double pixelRatio;
    bool patient;
    std::vector<SpriteId> sprites; ///< Those in view, in drawing order.
    Detail detail = Detail::Dots;
    std::span<const SpriteId> selection; ///< Ascending. It keeps its full detail in a crowd.
    std::vector<Pair> hits;              ///< Those in view, where the detail shows regions.
    bool showsHits = true;               ///< Not in a level, whose tiles may overlap as they like.

    /// A width in view pixels that is a whole number of device pixels.
    [[nodiscard]] double hairline() const { return std::max(1.0, std::round(pixelRatio)) / pixelRatio; }
};

} // namespace graze::app
