#pragma once

#include "canvas/tools/gesture.h"
#include "drawing/art_cache.h"

#include <memory>
#include <optional>

namespace graze::app {

/// What a layout adds to the canvas. One that shares it with an asset that is shown alone is asked only then, so the
/// world's coordinates are the frame's.
class StageLayer {
public:
    StageLayer() = default;
    virtual ~StageLayer() = default;
    StageLayer(const StageLayer&) = delete;
    StageLayer& operator=(const StageLayer&) = delete;

    /// Under the art of an asset that is shown alone, but over that of a level.
    virtual void paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache) = 0;
    /// For a press that meets no handle and no collider. Null if it means nothing here either.
    [[nodiscard]] virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    /// What a press there would do, for the status bar.
    [[nodiscard]] virtual std::optional<Text> hint(const Pointer& pointer) const = 0;
    /// It points at something on the selection's outline, which handles would cover.
    [[nodiscard]] virtual bool hidesHandles() const { return false; }
};

} // namespace graze::app
