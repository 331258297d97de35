#include "formats/common/frame_runs.h"

#include <graze/experimental/timing.h>
#include <graze/play.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace graze {
namespace {

constexpr double tickMilliseconds = 1000.0 / ticksPerSecond;
/// A clip that repeats for longer than so many steps is written as a loop.
constexpr long long maxUnrolledSteps = 10'000;

} // namespace

FrameRun runOf(const Asset& asset, const Clip& clip)
{
    const std::vector<int> pass = onePassOf(clip);
    const long long period = std::ssize(pass);
    const long long unrolled = stepsOf(clip);

    FrameRun run;
    run.loops = unrolled == 0 || unrolled > std::max(maxUnrolledSteps, period);
    for (long long step = 0; step < (run.loops ? period : unrolled); ++step) {
        const int frame = pass[step % period];
        run.steps.push_back({frame, durationOf(*asset.art, frame)});
    }
    return run;
}

FrameRun runOf(const Sprite& sprite)
{
    if (!sprite.animation) {
        return {{{sprite.frame, usualDuration}}};
    }
    const Asset& asset = *sprite.asset;
    if (const Clip* clip = clipPlayedBy(sprite)) {
        return runOf(asset, *clip);
    }
    const Animation& animation = *sprite.animation;
    const int last = animation.last.value_or(asset.frames - 1);
    // Ticks that only stand in for the asset's uneven durations give way to them.
    const std::span<const double> durations = asset.art->durations;
    const bool ownPace = durations.empty() ||
                         ticksFor(durations.subspan(animation.first, last - animation.first + 1)) != animation.ticks;

    FrameRun run;
    std::unordered_set<int> seen;
    for (int frame = sprite.frame; seen.insert(frame).second;) {
        run.steps.push_back({frame, ownPace ? animation.ticks * tickMilliseconds : durationOf(*asset.art, frame)});
        const long long next = static_cast<long long>(frame) + animation.step;
        frame = next > last ? animation.first : next < animation.first ? last : static_cast<int>(next);
    }
    return run;
}

} // namespace graze
