#pragma once

#include "detect/method.h"

#include <graze/experimental/basics.h>

#include <initializer_list>

/// What several methods share.
namespace graze {

constexpr Answer answerOf(bool hit)
{
    return hit ? Answer::Hit : Answer::NoHit;
}

constexpr Rect toRect(const Box& box)
{
    return {box.left, box.top, box.width(), box.height()};
}

[[nodiscard]] SpriteContact spriteContact(const Contact& contact, bool hit, Vec2 centerA, Vec2 centerB);
/// How two ranges on a line stand to each other. The normal is `axis` or its opposite.
[[nodiscard]] Contact contactAlong(Vec2 axis, Interval a, Interval b);
/// Empty if the box has no area.
[[nodiscard]] Region regionOf(const Box& box);

/// Whether it holds is worked out from the numbers.
[[nodiscard]] Step lessThan(Step::Kind kind, std::vector<double> left, std::vector<double> right);

// A cause is found by asking what the pixels would say without it.

/// False where they cannot be compared.
[[nodiscard]] bool pixelsWouldHit(const Sprite& a, const Sprite& b);
/// A plain sprite that is this shape, given in world coordinates.
[[nodiscard]] Sprite spriteOf(const Shape& shape);
/// Whether the pixels would agree with a wrong verdict if neither sprite were turned or flipped.
[[nodiscard]] bool turnIsToBlame(const Question& question, Verdict::Judgment judgment);
/// Whether the art of the two touches, while the overlap of the shapes that stand for it holds no pixel center.
[[nodiscard]] bool thinnessIsToBlame(const Question& question, const Shape& a, const Shape& b);
/// Why a test of the upright frames missed, where it was not for a turn.
[[nodiscard]] Verdict::Reason blameFramesForMiss(const Question& question);

/// A C++ initializer such as `{1.5, 2}`, whose numbers read back exactly.
[[nodiscard]] std::string initializer(std::initializer_list<double> values);
/// The position, size and scale as floats, such as `{1.5f, 2.0f, 64.0f, 64.0f, 1.0f}`.
[[nodiscard]] std::string floatInitializer(const Sprite& sprite);
/// The last line of a snippet, which calls `function` and says what comes out.
[[nodiscard]] std::string exampleCall(const std::string& function, const std::string& a, const std::string& b,
                                      const Explanation& explanation);
/// None unless both shapes are circles or upright rectangles.
[[nodiscard]] std::optional<std::string> shapeSnippet(const Explanation& explanation);

} // namespace graze
