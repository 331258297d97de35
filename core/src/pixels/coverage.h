#pragma once

#include "pixels/mask.h"

#include <graze/scene.h>

#include <memory>
#include <optional>

namespace graze {

/// Why the sprite's pixels cannot be had: its image is missing or broken.
[[nodiscard]] std::optional<Problem> missingPixels(const Sprite& sprite);

/// Holds every world pixel that the sprite covers. It is found without looking at the image.
[[nodiscard]] PixelBox coverageBounds(const Sprite& sprite);

/// The world pixels in `window` that the sprite covers. The mask's block is `window`, so keep that small.
[[nodiscard]] Mask coveredPixels(const Sprite& sprite, const PixelBox& window);

/// Keeps the masks of frames and poses that were asked for lately, within a bound on memory.
/// Any number of threads may use it at once.
class MaskCache {
public:
    MaskCache();
    ~MaskCache();

    class Impl;
    [[nodiscard]] Impl& impl() const { return *m_impl; }

private:
    std::unique_ptr<Impl> m_impl;
};

/// Whether some world pixel is covered by both. Refuses a missing image, and shared bounds above the limit.
[[nodiscard]] Result<bool> pixelsHit(const Sprite& a, const Sprite& b, const MaskCache& cache);

} // namespace graze
