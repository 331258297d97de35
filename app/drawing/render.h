#pragma once

#include <graze/experimental/level.h>
#include <graze/world.h>

#include <QByteArray>
#include <QImage>

#include <optional>

/// A scene as the editor shows it. Both need a `QGuiApplication`, for text.
namespace graze::app {

struct RenderOptions {
    std::optional<Box> area; ///< By default the world and every sprite.
    double zoom = 1;         ///< Lowered where the picture would pass `maxSide`.
    int maxSide = 8192;
    bool artOnly = false; ///< Only the sprites, on a transparent background.
    /// Drawn in place of the hits. It must be the answer to the scene's own `LevelSettings`.
    const LevelCheck* level = nullptr;
};

[[nodiscard]] QImage renderImage(const World& world, const RenderOptions& options = {});
[[nodiscard]] QByteArray renderSvg(const World& world, const RenderOptions& options = {});

} // namespace graze::app
