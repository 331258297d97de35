#pragma once

#include <graze/scene.h>

#include <span>

/// Art is timed in milliseconds and frame by frame; play has one pace, in ticks.
namespace graze {

/// Milliseconds for a frame whose file gives none.
inline constexpr double usualDuration = 100;

/// The ticks a frame that come nearest to the pace of these durations, of which there is at least one.
[[nodiscard]] int ticksFor(std::span<const double> durations);

/// The durations of the clip's frames, or a single usual one where the art has none.
[[nodiscard]] std::span<const double> durationsOf(const Clip& clip, const Art& art);

/// The nearest that play comes to the clip: one way, at its mean pace.
[[nodiscard]] Animation animationOf(const Clip& clip, const Art& art);

} // namespace graze
