#pragma once

#include "io/image_layout.h"

#include <QByteArray>
#include <QRect>

#include <string>
#include <string_view>
#include <vector>

/// Takes an animated GIF, WebP or PNG apart, without decoding it. Qt's readers put the frames together wrongly where an
/// opaque patch is cleared for the next frame, so they are only given the patches.
namespace graze::app {

/// What one frame draws on the canvas.
struct Patch {
    enum class Afterward { Stays, IsCleared, IsUndone };
    QRect place;
    double duration = 0;   ///< Milliseconds, as the file says.
    bool replaces = false; ///< Its transparent pixels too.
    Afterward afterward = Afterward::Stays;
    std::string_view data;    ///< Views into the file.
    std::string_view control; ///< A GIF's block that names the transparent color.
};

struct AnimationLayout {
    QSize canvas;
    int plays = 1; ///< 0 is forever.
    std::vector<Patch> patches;
    std::string pngColors; ///< The chunks of a PNG's palette and transparency.
};

/// A still image has at most one patch. It stops one patch past the limit on frames.
[[nodiscard]] AnimationLayout animationLayoutOf(ImageKind kind, std::string_view bytes);

/// The patch as a still image of the same kind.
[[nodiscard]] QByteArray fileOfPatch(ImageKind kind, std::string_view bytes, const AnimationLayout& layout,
                                     const Patch& patch);

} // namespace graze::app
