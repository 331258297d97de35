#pragma once

#include <graze/experimental/reach.h>

#include <QString>

#include <span>

/// Frame data in words, for the command and the editor.
namespace graze::app {

/// Its name, or words for the run of all frames.
[[nodiscard]] QString moveTitle(const Clip& clip);
/// With at most two decimals, and none that are 0.
[[nodiscard]] QString shortNumber(double value);
/// Milliseconds and ticks: "100 (6)".
[[nodiscard]] QString phaseText(MovePhase phase);
/// "12 to 46".
[[nodiscard]] QString rangeText(Interval range);
/// "12 to 20, 31 to 46", or a word for none.
[[nodiscard]] QString rangesText(std::span<const Interval> ranges);
[[nodiscard]] QString reachText(const Move& move);
/// Whether `frameListText` gives one number. A ping-pong may show one frame twice.
[[nodiscard]] bool isOneFrame(std::span<const ActiveFrame> frames);
/// Each once, in playing order, with runs joined: "4–6, 9".
[[nodiscard]] QString frameListText(std::span<const ActiveFrame> frames);

} // namespace graze::app
