#include <graze/experimental/timing.h>
#include <graze/play.h>

#include <algorithm>
#include <limits>
#include <numeric>

namespace graze {
namespace {

bool turnsBack(const Clip& clip)
{
    return clip.first < clip.last &&
           (clip.direction == Clip::Direction::PingPong || clip.direction == Clip::Direction::PingPongReverse);
}

} // namespace

double durationOf(const Art& art, int frame)
{
    return frame >= 0 && frame < std::ssize(art.durations) ? art.durations[frame] : usualDuration;
}

double ticksIn(double milliseconds)
{
    return milliseconds * ticksPerSecond / 1000;
}

int ticksFor(std::span<const double> durations)
{
    const double mean = std::accumulate(durations.begin(), durations.end(), 0.0) / durations.size();
    return static_cast<int>(std::clamp(std::round(ticksIn(mean)), 1.0, 1e6));
}

bool isInClip(const Clip& clip, int frame)
{
    return clip.first <= frame && frame <= clip.last;
}

bool startsAtEnd(const Clip& clip)
{
    return clip.direction == Clip::Direction::Reverse || clip.direction == Clip::Direction::PingPongReverse;
}

std::vector<int> onePassOf(const Clip& clip)
{
    const int count = clip.last - clip.first + 1;
    const int period = turnsBack(clip) ? 2 * count - 2 : count;
    std::vector<int> frames;
    for (int step = 0; step < period; ++step) {
        const int along = step < count ? step : period - step;
        frames.push_back(startsAtEnd(clip) ? clip.last - along : clip.first + along);
    }
    return frames;
}

std::vector<int> framesOfMove(const Clip& clip)
{
    std::vector<int> frames = onePassOf(clip);
    if (turnsBack(clip) && clip.repeat > 0) {
        frames.push_back(frames.front());
    }
    return frames;
}

long long stepsOf(const Clip& clip)
{
    const long long count = clip.last - clip.first + 1;
    // Each way of a ping-pong counts as a repeat, and the frame at the turn is shown once.
    return turnsBack(clip) && clip.repeat > 0 ? 1 + clip.repeat * (count - 1) : clip.repeat * count;
}

int startOf(const Clip& clip)
{
    return startsAtEnd(clip) ? clip.last : clip.first;
}

const Clip* clipNamed(const Art& art, std::string_view name)
{
    const auto found = name.empty() ? art.animations.end() : std::ranges::find(art.animations, name, &Clip::name);
    return found == art.animations.end() ? nullptr : &*found;
}

const Clip* clipHolding(const Art& art, int frame)
{
    const auto found =
        std::ranges::find_if(art.animations, [frame](const Clip& clip) { return isInClip(clip, frame); });
    return found == art.animations.end() ? nullptr : &*found;
}

const Clip* clipPlayedBy(const Sprite& sprite)
{
    return clipNamed(*sprite.asset->art, sprite.animation->name);
}

std::pair<int, int> framesPlayedBy(const Sprite& sprite)
{
    if (const Clip* clip = clipPlayedBy(sprite)) {
        return {clip->first, clip->last};
    }
    return sprite.animation
               ? std::pair(sprite.animation->first, sprite.animation->last.value_or(sprite.asset->frames - 1))
               : std::pair(sprite.frame, sprite.frame);
}

Animation animationOf(const Clip& clip, const Art& art)
{
    const Clip* meant = clipNamed(art, clip.name);
    return meant != nullptr && *meant == clip ? Animation{.name = clip.name} : steadyAnimationOf(clip, art);
}

Animation steadyAnimationOf(const Clip& clip, const Art& art)
{
    const std::span<const double> durations =
        art.durations.empty() ? std::span(&usualDuration, 1)
                              : std::span(art.durations).subspan(clip.first, clip.last - clip.first + 1);
    return {.first = clip.first, .last = clip.last, .step = startsAtEnd(clip) ? -1 : 1, .ticks = ticksFor(durations)};
}

void keepPlaying(Sprite& sprite, const Asset& before)
{
    if (sprite.animation->name.empty() || clipPlayedBy(sprite) != nullptr) {
        return;
    }
    const Art& art = *sprite.asset->art;
    const Clip* old = clipNamed(*before.art, sprite.animation->name);
    if (old == nullptr || old->first >= sprite.asset->frames) {
        sprite.animation = {};
        return;
    }
    const auto renamed = std::ranges::find_if(art.animations, [&](const Clip& clip) {
        return clip.first == old->first && clip.last == old->last && clipNamed(*before.art, clip.name) == nullptr;
    });
    Animation animation =
        renamed != art.animations.end() ? animationOf(*renamed, art) : steadyAnimationOf(*old, *before.art);
    if (animation.last) {
        animation.last = std::min(*animation.last, sprite.asset->frames - 1);
    }
    animation.kept.extras = sprite.animation->kept.extras;
    sprite.animation = std::move(animation);
}

ClipClock::ClipClock(const Clip& clip, const Art& art) : m_frames(onePassOf(clip)), m_heldFrame(m_frames.back())
{
    double time = 0;
    for (const int frame : m_frames) {
        m_ends.push_back(time += durationOf(art, frame));
    }
    if (const long long steps = stepsOf(clip); steps > 0) {
        const long long passes = (steps - 1) / std::ssize(m_frames);
        const long long last = (steps - 1) % std::ssize(m_frames);
        m_end = static_cast<double>(passes) * time + m_ends[last];
        m_heldFrame = m_frames[last];
    } else if (time > 0) {
        m_end = std::numeric_limits<double>::infinity();
    }
}

int ClipClock::frameAt(double milliseconds) const
{
    const double time = std::max(milliseconds, 0.0) + clockSlack;
    if (time >= m_end) {
        return m_heldFrame;
    }
    return m_frames[std::ranges::upper_bound(m_ends, std::fmod(time, m_ends.back())) - m_ends.begin()];
}

} // namespace graze
