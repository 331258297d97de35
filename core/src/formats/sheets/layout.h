#pragma once

#include <graze/scene.h>

namespace graze {

/// Puts the sprites in rows, far enough apart that nothing hits, and grows the world to hold them.
void layOut(Scene& scene);

} // namespace graze
