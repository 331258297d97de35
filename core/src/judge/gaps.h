#pragma once

#include <graze/experimental/judge.h>

/// The textbook tests, of which the right and the wrong functions are made. Each gives a gap in place of a verdict:
/// below 0 for a hit, above 0 for none, and 0 where the choice of < or <= decides. So "and" is the larger of two gaps,
/// "or" the smaller, and "not" the negative.
namespace graze::judge {

using Outline = std::span<const Vec2>;

[[nodiscard]] double gapOnX(const Box& a, const Box& b);
[[nodiscard]] double gapOnY(const Box& a, const Box& b);
[[nodiscard]] double boxGap(const Box& a, const Box& b);
[[nodiscard]] Vec2 nearestIn(const Box& box, Vec2 point);

/// From a vertex to the next, and from the last to the first.
[[nodiscard]] inline Vec2 edgeOf(Outline outline, std::size_t index)
{
    return outline[(index + 1) % outline.size()] - outline[index];
}
/// The unit normal of each edge. They point out of an outline that runs clockwise on screen.
[[nodiscard]] std::vector<Vec2> normalsOf(Outline outline);

struct Shadow {
    double least = 0;
    double most = 0;
};
[[nodiscard]] Shadow shadowOf(Outline outline, Vec2 axis);
[[nodiscard]] double shadowGap(Shadow a, Shadow b);
/// The largest on any of the axes.
[[nodiscard]] double gapOnAxes(Outline a, Outline b, std::span<const Vec2> axes);

[[nodiscard]] double distanceToOutline(Vec2 point, Outline outline);
/// How many edges a ray to the right crosses. A vertex on the ray counts as above it.
[[nodiscard]] int crossingsOf(Vec2 point, Outline outline, bool closed = true);
[[nodiscard]] double pointGap(Vec2 point, Outline outline);

/// The right function.
[[nodiscard]] double gapOf(const Case& subject);

} // namespace graze::judge
