#pragma once

#include <graze/scene.h>

#include <span>
#include <string_view>
#include <utility>
#include <vector>

/// The timing of named animations, in milliseconds and frame by frame. A sprite plays one by its name, or else a run
/// of frames at one pace, in ticks.
namespace graze {

/// Milliseconds for a frame whose file gives none.
inline constexpr double usualDuration = 100;
/// Milliseconds. Durations of whole ticks, such as 16.666…, do not add up exactly, and must not come a tick late.
inline constexpr double clockSlack = 1e-6;

/// Milliseconds.
[[nodiscard]] double durationOf(const Art& art, int frame);
/// Not rounded.
[[nodiscard]] double ticksIn(double milliseconds);
/// The ticks a frame that come nearest to the pace of these durations, of which there is at least one.
[[nodiscard]] int ticksFor(std::span<const double> durations);

[[nodiscard]] bool isInClip(const Clip& clip, int frame);
/// Whether it plays its last frame first.
[[nodiscard]] bool startsAtEnd(const Clip& clip);
/// The frames of one pass in playing order, such that it can loop: a ping-pong of 0 to 3 gives 0 1 2 3 2 1.
[[nodiscard]] std::vector<int> onePassOf(const Clip& clip);
/// The frames by which a move is timed: one pass, and for a ping-pong that ends, its first frame once more.
[[nodiscard]] std::vector<int> framesOfMove(const Clip& clip);
/// How many frames the clip shows before it holds the last, or 0 if it never ends.
[[nodiscard]] long long stepsOf(const Clip& clip);
[[nodiscard]] int startOf(const Clip& clip);

/// The first of that name, or null. An empty name finds none.
[[nodiscard]] const Clip* clipNamed(const Art& art, std::string_view name);
/// The first that holds the frame, or null.
[[nodiscard]] const Clip* clipHolding(const Art& art, int frame);
/// Null unless the sprite's animation has a name.
[[nodiscard]] const Clip* clipPlayedBy(const Sprite& sprite);
/// The lowest and the highest frame of the sprite's animation, or its one frame twice.
[[nodiscard]] std::pair<int, int> framesPlayedBy(const Sprite& sprite);

/// Plays the clip by its name. Where that is empty or means another clip, it is `steadyAnimationOf`.
[[nodiscard]] Animation animationOf(const Clip& clip, const Art& art);
/// The nearest to the clip without its name: one way, for ever, at its mean pace.
[[nodiscard]] Animation steadyAnimationOf(const Clip& clip, const Art& art);

/// Call it after the sprite's asset has replaced `before`. If the animation that the sprite names is gone, the sprite
/// takes the one with the same frames under a new name, or else plays what is left of them at a steady pace.
void keepPlaying(Sprite& sprite, const Asset& before);

/// Tells which frame a clip shows when, with its durations, direction and repeats.
class ClipClock {
public:
    ClipClock(const Clip& clip, const Art& art);

    /// A frame's span holds its start and not its end. After the last repeat, the last frame stays.
    [[nodiscard]] int frameAt(double milliseconds) const;

private:
    std::vector<int> m_frames;  ///< Of one pass.
    std::vector<double> m_ends; ///< Of their spans.
    double m_end = 0;           ///< Of the last repeat.
    int m_heldFrame = 0;
};

} // namespace graze
