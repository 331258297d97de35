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
constexpr double usualFrameMilliseconds = 100;
/// A clip that repeats for longer than so many steps is written as a loop.
constexpr long long maxUnrolledSteps = 10'000;

double durationOf(const Asset& asset, int frame)
{
    const std::vector<double>& durations = asset.art->durations;
    return durations.empty() ? usualFrameMilliseconds : durations[frame];
}

} // namespace

FrameRun runOf(const Asset& asset, const Clip& clip)
{
    using enum Clip::Direction;
    const int count = clip.last - clip.first + 1;
    const bool backward = clip.direction == Reverse || clip.direction == PingPongReverse;
    const bool pingPong = count > 1 && (clip.direction == PingPong || clip.direction == PingPongReverse);
    const int period = pingPong ? 2 * count - 2 : count;
    // Each way of a ping-pong counts as a repeat, and the frame at the turn is shown once.
    const long long unrolled = pingPong ? 1 + 1LL * clip.repeat * (count - 1) : 1LL * clip.repeat * count;

    FrameRun run;
    run.loops = clip.repeat == 0 || unrolled > std::max<long long>(maxUnrolledSteps, period);
    for (int step = 0; step < (run.loops ? period : unrolled); ++step) {
        const int phase = step % period;
        const int along = phase < count ? phase : period - phase;
        const int frame = backward ? clip.last - along : clip.first + along;
        run.steps.push_back({frame, durationOf(asset, frame)});
    }
    return run;
}

FrameRun runOf(const Sprite& sprite)
{
    if (!sprite.animation) {
        return {{{sprite.frame, usualFrameMilliseconds}}};
    }
    const Asset& asset = *sprite.asset;
    const Animation& animation = *sprite.animation;
    const int last = animation.last.value_or(asset.frames - 1);
    // Ticks that only stand in for the asset's uneven durations give way to them.
    const std::span<const double> durations = asset.art->durations;
    const bool ownPace = durations.empty() ||
                         ticksFor(durations.subspan(animation.first, last - animation.first + 1)) != animation.ticks;

    FrameRun run;
    std::unordered_set<int> seen;
    for (int frame = sprite.frame; seen.insert(frame).second;) {
        run.steps.push_back({frame, ownPace ? animation.ticks * tickMilliseconds : durationOf(asset, frame)});
        const long long next = static_cast<long long>(frame) + animation.step;
        frame = next > last ? animation.first : next < animation.first ? last : static_cast<int>(next);
    }
    return run;
}

} // namespace graze
