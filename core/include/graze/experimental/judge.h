#pragma once

#include <graze/scene.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Tests a learner's own collision function. Nothing here starts a process: the caller answers the cases.
namespace graze::judge {

enum class Exercise { RectRect, CircleCircle, CircleRect, PolygonPolygon, PointPolygon };

/// The right answer where two shapes only touch.
enum class TouchRule { Either, Hit, Miss };

/// A shape as a line of input spells it.
struct Figure {
    enum class Kind { Point, Rect, Circle, Polygon };
    Kind kind = Kind::Point;
    std::vector<Vec2> points;  ///< The point, the top-left corner, the center, or the vertices.
    std::vector<double> sizes; ///< The width and the height, or the radius.
    bool operator==(const Figure&) const = default;
};

struct ExerciseInfo {
    Exercise exercise = Exercise::RectRect;
    std::string_view id;   ///< As commands spell it.
    std::string_view line; ///< What the numbers of a case are.
    Figure::Kind a = Figure::Kind::Rect;
    Figure::Kind b = Figure::Kind::Rect;
};

/// In the order of `Exercise`.
[[nodiscard]] std::span<const ExerciseInfo> exercises();
[[nodiscard]] const ExerciseInfo& infoOf(Exercise exercise);

struct Case {
    Exercise exercise = Exercise::RectRect;
    Figure a;
    Figure b;
    bool operator==(const Case&) const = default;
};

/// Without a line break.
[[nodiscard]] std::string lineOf(const Case& subject);
[[nodiscard]] Relation relationOf(const Case& subject);
/// None where both answers are right.
[[nodiscard]] std::optional<bool> rightAnswer(const Case& subject, TouchRule rule);
/// Whether no right function in 32-bit floats can get it wrong: the shapes are clear of touching, or touch in a way
/// that such a function works out without rounding.
[[nodiscard]] bool isFair(const Case& subject);

/// All are fair, and each known mistake is wrong on some. The same on every machine.
[[nodiscard]] std::vector<Case> casesFor(Exercise exercise, std::uint64_t seed);

/// Gives one answer for each line, true for a hit. Each call stands for one run of the learner's program.
using Answerer = std::function<Result<std::vector<bool>>(const std::vector<std::string>& lines)>;

struct Mistake {
    std::string_view id; ///< Never changes between releases.
    /// Cause and cure in English, and the key to their translations in the context "Judge".
    const char* advice = "";
};

struct Counterexample {
    Case subject;
    bool expected = false; ///< The function said the opposite.
    bool repeats = true;   ///< It said so again when it was given this case alone.
};

struct Report {
    int passed = 0;
    int falseHits = 0;
    int misses = 0;
    /// Set only if a function with this mistake gives the same answers.
    const Mistake* mistake = nullptr;
    std::optional<Counterexample> counterexample;
    TouchRule touches = TouchRule::Either; ///< How the function answered them: `Either` is now so and now so.

    [[nodiscard]] int failed() const { return falseHits + misses; }
};

struct Options {
    Exercise exercise = Exercise::RectRect;
    TouchRule touching = TouchRule::Either;
    std::uint64_t seed = 1;
};

/// Runs the cases, and shrinks a failure to a small case with round numbers. That takes one call of `answer` for a
/// right function, two for most known mistakes, and never more than eight. The first problem of `answer` is the result.
[[nodiscard]] Result<Report> examine(const Options& options, const Answerer& answer);

/// Two sprites, pinned for the stepper with an algorithm that gets them right.
[[nodiscard]] Scene sceneOf(const Case& subject, const std::string& nameA, const std::string& nameB);
/// The case that two sprites make now, on a grid of 1/64 px. None if their colliders do not suit the exercise.
[[nodiscard]] std::optional<Case> caseOf(Exercise exercise, const Sprite& a, const Sprite& b);

/// The middle of the figure that a map moves: the point if there is one, otherwise the second.
[[nodiscard]] Vec2 positionOf(const Case& subject);

/// A function's answers for a grid of positions of one figure around the other.
struct AnswerMap {
    enum class Cell : std::uint8_t { Unasked, RightHit, RightMiss, FalseHit, Miss };
    Case subject;
    Vec2 origin; ///< The position that the first cell stands for, which is at its middle.
    double step = 1;
    int columns = 0;
    int rows = 0;
    std::vector<Cell> cells; ///< Row by row. A case that is not fair is not asked.

    /// Whether the case differs from the map's only in its position.
    [[nodiscard]] bool suits(const Case& other) const;
    /// None for a case that is no cell, or was not asked.
    [[nodiscard]] std::optional<bool> answerTo(const Case& other) const;
};

/// Calls `answer` once, with at most 129 × 129 cases.
[[nodiscard]] Result<AnswerMap> mapAnswers(const Case& subject, TouchRule rule, const Answerer& answer);

} // namespace graze::judge
