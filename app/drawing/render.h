#pragma once

#include "drawing/picture.h"
#include "drawing/theme.h"

#include <graze/experimental/level.h>
#include <graze/experimental/timeline.h>
#include <graze/world.h>

#include <cstddef>
#include <cstdint>
#include <graze/experimental/trace.h>
#include <optional>
#include <vector>

/// A scene as the editor shows it.
namespace graze::app {

struct RenderOptions {
    std::optional<Box> area; ///< By default the world and every sprite.
    double zoom = 1;         ///< As on the canvas: words and lines keep their size.
    /// Enlarges the whole picture. Words and lines never shrink, nor grow so large that they crowd out the scene.
    double scale = 1;
    int maxSide = 8192;   ///< Of the scene's part of the picture. The scale gives way to it first, then the zoom.
    bool artOnly = false; ///< Only the sprites, on a transparent background.
    /// Drawn in place of the hits. It must be the answer to the scene's own `LevelSettings`.
    const LevelCheck* level = nullptr;
    Theme theme = Theme::light();
    double gridStep = 0;
    std::size_t patience = 200;    ///< See `Sight`.
    const Timeline* run = nullptr; ///< The one that the world is of.

    std::vector<SpriteId> explained; ///< A pair, or a sprite that is held against its nearest neighbor.
    bool evidence = true;
    bool hidesVerdict = false;     ///< Nothing shows what hits.
    std::optional<TraceInput> lab; ///< Its step takes the place of the hits, and has its code beside it.
    bool withCode = true;
    std::uint64_t step = lastStep;
    std::optional<double> height; ///< Of a picture of the Lab, which otherwise depends on the step.
};

/// The world, and all that the options point to, must outlive it.
[[nodiscard]] Picture pictureOf(const World& world, const RenderOptions& options = {});
[[nodiscard]] QImage renderImage(const World& world, const RenderOptions& options = {});

} // namespace graze::app
