#include <graze/experimental/timing.h>
#include <graze/play.h>

#include <algorithm>
#include <numeric>

namespace graze {

int ticksFor(std::span<const double> durations)
{
    const double mean = std::accumulate(durations.begin(), durations.end(), 0.0) / durations.size();
    return static_cast<int>(std::clamp(std::round(mean * ticksPerSecond / 1000), 1.0, 1e6));
}

std::span<const double> durationsOf(const Clip& clip, const Art& art)
{

    return art.durations.empty() ? std::span(&usualDuration, 1)
                                 : std::span(art.durations).subspan(clip.first, clip.last - clip.first + 1);
}

Animation animationOf(const Clip& clip, const Art& art)
{
    const bool backward =
        clip.direction == Clip::Direction::Reverse || clip.direction == Clip::Direction::PingPongReverse;
    return {
        .first = clip.first, .last = clip.last, .step = backward ? -1 : 1, .ticks = ticksFor(durationsOf(clip, art))};
}

} // namespace graze
