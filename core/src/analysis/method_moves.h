#pragma once

#include "pixels/mask.h"

#include <graze/job.h>
#include <graze/scene.h>

/// Where a method says that two sprites hit. Both sprites must stand at (0, 0), so that a move of b is its position.
/// `method` is auditable.
namespace graze {

/// Holds every move at which they hit. Quick, whatever their size.
[[nodiscard]] PixelBox methodReach(const Sprite& a, const Sprite& b, Method method);

/// A bit for each move in `window` at which they hit. Once the job is cancelled, the answer is not whole.
[[nodiscard]] Mask methodMoves(const Sprite& a, const Sprite& b, Method method, const SceneSettings& settings,
                               const PixelBox& window, const Job& job);

} // namespace graze
