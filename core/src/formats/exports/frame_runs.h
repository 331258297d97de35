#pragma once

#include <graze/scene.h>

#include <vector>

namespace graze {

/// An animation spelled out, for formats that know no steps or directions.
struct FrameRun {
    struct Step {
        int frame = 0;
        double milliseconds = 0;
    };
    std::vector<Step> steps;
    bool loops = true;
};

[[nodiscard]] FrameRun runOf(const Asset& asset, const Clip& clip);
/// From the sprite's present frame, until a frame comes again. One step if the sprite is not animated.
[[nodiscard]] FrameRun runOf(const Sprite& sprite);

/// The ticks a frame that come nearest to the pace of these durations, of which there is at least one.
[[nodiscard]] int ticksFor(const std::vector<double>& durations);

} // namespace graze
