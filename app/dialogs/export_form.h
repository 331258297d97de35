#pragma once

#include "exports/targets.h"

#include <optional>

class QWidget;

namespace graze::app {

struct ExportChoice {
    QString format; ///< A `Target::id`.
    ExportOptions options;
    bool remember = true;
    bool isSaved = false;    ///< It is one of the scene's already, so its format stays.
    bool wholeScene = false; ///< For a picture: not only what the canvas has in view.
    int scale = 1;           ///< Of a picture.
};

/// Lets the user change `choice`, which then holds only options that its format heeds. None if they back out.
[[nodiscard]] std::optional<Target> askExportChoice(QWidget* parent, const Scene& scene, ExportChoice& choice);

} // namespace graze::app
