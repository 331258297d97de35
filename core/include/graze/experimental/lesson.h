#pragma once

#include <graze/experimental/timeline.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What a scene holds of a lesson, and of a student's work on it. `goals.h` judges them.
namespace graze {

/// New values for a sprite. What is left out stays as it is.
struct SpriteSetup {
    std::string name;
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> rotation;
    std::optional<bool> flipX;
    std::optional<bool> flipY;
    std::optional<int> frame;
    std::optional<double> scale;
    std::optional<Vec2> size; ///< Of a plain shape.
    std::optional<std::vector<Collider>> colliders;
    std::optional<Motion> motion;
    Kept kept;
    bool operator==(const SpriteSetup&) const = default;
};

/// New values for a scene. What is left out stays as it is.
struct SceneSetup {
    std::optional<Method> method;
    std::optional<bool> continuous;
    std::optional<LabSettings> lab;
    std::vector<SpriteSetup> sprites;
    Kept kept;
    bool operator==(const SceneSetup&) const = default;
};

/// Something that a student may change to meet a goal.
enum class Freedom {
    Move,
    Turn, ///< And flip.
    Frame,
    Size, ///< The scale, and the sides of a plain shape.
    Colliders,
    Motion,
    Continuous,
    Lab, ///< The ray, the cast and the size of the grid's cells.
};

struct Goal {
    enum class Kind {
        Apart,
        Touching, ///< Or no further from it than `most`.
        Overlapping,
        FalseHit,
        Miss,
        Measure, ///< `quantity` is from `least` to `most`.
        /// Of one sprite's colliders against its art, or of a pair on the error map, is at most `most`, with at most
        /// `vertices` for each sprite.
        Error,
        Method,  ///< `method` is chosen.
        Predict, ///< The student says whether the pair hits, before that shows.
        Number,  ///< The student types one from `least` to `most`, or else the value of `quantity`.
        Choice,  ///< The student picks `choices[right]`.
        Play,    ///< `event` happens `least` times, within `most` ticks.
        Trace,   ///< The student steps `algorithm` to its end, where it answers `hit`.
        Ray,     ///< The ray or the cast meets the sprite first, or as `hit` says misses it.
        Level,   ///< The level check has at most `most` findings of the kinds in `findings`.
    };
    enum class Quantity { Depth, Gap, Distance, Area, Angle, Fraction, Pairs, Tests, Steps, CellSize, Speed };
    enum class Event {
        Hit,
        FalseHit,
        Part,  ///< A hit ends.
        Stick, ///< A hit lasts for half a second.
        Clear, ///< `least` ticks pass without a hit.
        End,   ///< The run ends.
    };

    Kind kind = Kind::Overlapping;
    std::string id;    ///< Ties a student's evidence to it. Left out, it is its place, such as "2.1".
    Translations text; ///< Left out, the editor words it.
    /// Left out, they are the pinned pair.
    std::vector<std::string> sprites;
    /// Left out, it is the one that the task has at this step, whichever the student has chosen.
    std::optional<Method> method;
    std::string algorithm; ///< An `AlgorithmInfo::id`.
    std::optional<Quantity> quantity;
    Event event = Event::Hit;
    std::vector<std::string> findings; ///< As `findingId` gives them. Left out, all kinds count.
    std::optional<double> least;
    std::optional<double> most;
    std::optional<int> vertices; ///< A circle counts 1, a capsule 2 and a rectangle 4.
    std::optional<bool> hit;
    std::vector<Translations> choices;
    int right = 0;
    std::optional<std::vector<Freedom>> allow; ///< Left out, it depends on the kind: see `freedomsOf`.
    Translations after;                        ///< Shown once the goal is met, or its question answered.
    Kept kept;
    bool operator==(const Goal&) const = default;
};

struct LessonStep {
    Translations text;
    Translations hint;
    SceneSetup start; ///< Applied when the student comes to the step.
    std::vector<Goal> goals;
    Kept kept;
    bool operator==(const LessonStep&) const = default;
};

struct Lesson {
    std::vector<LessonStep> steps;
    Kept kept;
    bool operator==(const Lesson&) const = default;
};

/// How things stood when a goal was met or its question answered. It holds no verdict: that is worked out again.
struct Proof {
    std::string goal; ///< Its `goalId`.
    SceneSetup scene;
    std::optional<double> reply; ///< The number, the index of the choice, or 1 for a hit and 0 for none.
    int steps = 0;               ///< The ticks played, or the steps of the algorithm that were taken.
    std::vector<PlayInput> keys;
    Kept kept;
    bool operator==(const Proof&) const = default;
};

struct LessonAnswer {
    std::string student;
    std::string task;    ///< The lesson's own file, as an absolute path in UTF-8. Or empty.
    std::string written; ///< The path as the scene spelled it.
    int step = 0;        ///< Where the student was.
    std::vector<Proof> proofs;
    Kept kept;

    /// Compares what a scene file holds: not the path's spelling.
    bool operator==(const LessonAnswer& other) const;
};

inline constexpr std::size_t mostLessonSteps = 200;
inline constexpr std::size_t mostGoalsOfStep = 50;
/// Ten minutes.
inline constexpr int mostGoalTicks = 36'000;

/// The goal's own `id`, or its place. Both indexes count from 0.
[[nodiscard]] std::string goalId(const Lesson& lesson, std::size_t step, std::size_t goal);

/// Follows a sprite's new name in its names by language, the lesson and the answer.
void renameInLesson(SceneSettings& settings, const std::string& oldName, const std::string& newName);

} // namespace graze
