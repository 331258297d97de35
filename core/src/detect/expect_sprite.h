#pragma once

#include <graze/experimental/prefetch.h>
#include <graze/scene.h>

namespace graze {

/// Starts to fetch the sprite's asset, pose and motion, which lie in two lines of the cache.
inline void expectSprite(const Sprite& sprite)
{
    prefetch(&sprite.asset);
    prefetch(&sprite.motion);
}

} // namespace graze
