#pragma once

#include <graze/experimental/judge.h>

#include <cmath>

namespace graze::judge {

[[nodiscard]] Box boxOf(const Figure& figure);
/// The corners of a rectangle, or else the figure's points.
[[nodiscard]] std::vector<Vec2> outlineOf(const Figure& figure);
/// The largest of its numbers, whatever their signs.
[[nodiscard]] double magnitudeOf(const Case& subject);
/// Not too thin for floats to tell its shape, and simple or convex as the exercise promises.
[[nodiscard]] bool isWellFormed(const Figure& figure, Exercise exercise);

/// The positions that a map covers: well past those at which the boxes meet, and past the case's own.
[[nodiscard]] Box mappedArea(const Case& subject);

void shift(Figure& figure, Vec2 by);
void shift(Case& subject, Vec2 by);

/// Calls `visit` with each coordinate and size of a figure, in the order of its line.
template <class SomeFigure, class Visit>
void forEachNumber(SomeFigure& figure, const Visit& visit)
{
    for (auto& point : figure.points) {
        visit(point.x);
        visit(point.y);
    }
    for (auto& size : figure.sizes) {
        visit(size);
    }
}

/// With `change(number)` in place of every number.
template <class Change>
[[nodiscard]] Case withNumbers(Case subject, const Change& change)
{
    for (Figure* figure : {&subject.a, &subject.b}) {
        forEachNumber(*figure, [&](double& number) { number = change(number); });
    }
    return subject;
}

[[nodiscard]] inline double snapped(double value, double grid)
{
    return std::round(value / grid) * grid;
}

[[nodiscard]] inline Vec2 snapped(Vec2 point, double grid)
{
    return {snapped(point.x, grid), snapped(point.y, grid)};
}

[[nodiscard]] inline bool hasFractions(const Case& subject)
{
    return withNumbers(subject, [](double number) { return std::trunc(number); }) != subject;
}

/// One answer for each case, or the problem.
[[nodiscard]] Result<std::vector<bool>> ask(const Answerer& answer, std::span<const Case> cases);

} // namespace graze::judge
