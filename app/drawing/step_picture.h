#pragma once

#include "drawing/camera.h"
#include "drawing/picture.h"
#include "drawing/theme.h"

#include <graze/experimental/trace.h>

#include <memory>
#include <optional>

namespace graze::app {

/// The part of a picture that shows the scene.
struct SceneView {
    Camera camera;
    double scale = 1;
    std::function<void(QPainter&, const Camera&)> paint;
};

[[nodiscard]] Picture plainPicture(const SceneView& view);

/// As in the Lab: the code, the values, the second view and the table stand beside the view, and the step's sentence,
/// or the refusal, under both. The view gets taller where those need it, unless `height` gives the whole picture's.
/// The world must outlive the picture.
[[nodiscard]] Picture stepPicture(SceneView view, const World& world, const TraceInput& input,
                                  std::shared_ptr<const Result<Trace>> run, const Theme& theme,
                                  std::optional<double> height = {});

} // namespace graze::app
