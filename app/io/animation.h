#pragma once

#include "io/animation_layout.h"

#include <graze/image.h>

#include <functional>

namespace graze::app {

/// Draws the patches one over another, as browsers do. The caller has checked the layout's size.
[[nodiscard]] Result<ImageFrames> composeAnimation(const AnimationLayout& layout,
                                                   const std::function<Result<Image>(const Patch&)>& decode);

} // namespace graze::app
