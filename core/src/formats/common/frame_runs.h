#pragma once

#include <graze/scene.h>

#include <span>
#include <vector>

namespace graze {

/// An animation spelled out, for formats that know no steps or directions.
struct FrameRun {
    struct Step {
        int frame = 0;
        double milliseconds = 0;
        bool operator==(const Step&) const = default;
    };
    std::vector<Step> steps;
    bool loops = true;
    bool operator==(const FrameRun&) const = default;
};

[[nodiscard]] FrameRun runOf(const Asset& asset, const Clip& clip);
/// Its named animation, or else from its present frame until a frame comes again.
/// One step if the sprite is not animated.
[[nodiscard]] FrameRun runOf(const Sprite& sprite);

} // namespace graze
