#pragma once

#include <graze/geometry.h>

#include <optional>
#include <span>
#include <vector>

namespace graze {

/// 1 if a, b, c turn clockwise on screen, -1 if the other way, 0 if they are in line. Exact, whatever the rounding.
[[nodiscard]] int turnOf(Vec2 a, Vec2 b, Vec2 c);

/// A distance that is only rounding noise at the size of these coordinates.
[[nodiscard]] double noiseOf(std::span<const Vec2> points);

[[nodiscard]] bool liesBetween(Vec2 before, Vec2 point, Vec2 after, double noise);

/// A point that the segments ab and cd share.
[[nodiscard]] std::optional<Vec2> meetingOf(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// A point at which a closed outline touches or crosses itself. It is simple if there is none.
[[nodiscard]] std::optional<Vec2> selfMeetingOf(std::span<const Vec2> outline);

/// The polygon's true corners, clockwise on screen: no repeated points, and none in the middle of a side.
/// A polyline keeps its direction and its ends.
[[nodiscard]] std::vector<Vec2> outlineOf(const Polygon& polygon);

/// Puts the topmost point first, and of several the leftmost, so that equal loops have equal lists.
void startAtTop(std::vector<Vec2>& points);

/// Whether the way turns from upward to level or downward. An outline that always turns to one side does so once in
/// each lap: a convex one once, and a pentagram twice.
constexpr bool isPeak(Vec2 arriving, Vec2 leaving)
{
    return arriving.y < 0 && leaving.y >= 0;
}

/// Whether it turns clockwise at every corner, and goes around only once.
[[nodiscard]] bool isConvexOutline(std::span<const Vec2> outline);

/// Corners of an outline by their index, clockwise.
using Loop = std::vector<int>;

/// Cuts a simple outline along diagonals into convex loops, few and fat. With `allowStraight`, a loop may run straight
/// through one of its corners, which saves more pieces. `maxVertices` is 0 for any number.
[[nodiscard]] std::vector<Loop> partition(std::span<const Vec2> outline, int maxVertices, bool allowStraight);

} // namespace graze
