#pragma once

#include <graze/experimental/lesson.h>
#include <graze/experimental/trace.h>
#include <graze/job.h>

#include <optional>
#include <string>
#include <vector>

/// Judges a student's work. The *task* is the teacher's scene, and the *start* is the task as it stands at one step.
/// Only what a goal allows is taken from the student, and put into the start; all else is the teacher's.
namespace graze {

/// Sprites that the scene lacks are passed over. The scene may come out invalid.
void applySetup(Scene& scene, const SceneSetup& setup);
/// The task with the `start` of each step up to this one applied, and without an answer.
[[nodiscard]] Result<Scene> startOf(const Scene& task, std::size_t step);
/// What a student who has `work` gets on coming to a step: its start, if the step arranges sprites or asks about them,
/// and otherwise the work with the step's `start` applied.
[[nodiscard]] Result<Scene> enteringStep(const Scene& task, std::size_t step, Scene work);
/// What turns the sprites, the method and continuous detection of `from` into those of `to`.
[[nodiscard]] SceneSetup setupBetween(const Scene& from, const Scene& to);

/// It is met by a reply.
[[nodiscard]] bool isQuestion(const Goal& goal);
/// The first reply stands, right or wrong.
[[nodiscard]] bool takesOneReply(const Goal& goal);
[[nodiscard]] std::vector<Freedom> freedomsOf(const Goal& goal);
/// Those that it names, or else the pinned pair, as far as its kind is about sprites.
[[nodiscard]] std::vector<std::string> spritesOf(const Goal& goal, const SceneSettings& start);

/// All that the goal takes from a student's scene.
[[nodiscard]] SceneSetup observe(const Scene& work, const Scene& start, const Goal& goal);
/// The name of a sprite that matters to the goal, and was added, removed or changed in a way that does not count.
[[nodiscard]] std::optional<std::string> uncountedChange(const Scene& work, const Scene& start, const Goal& goal);

struct GoalCheck {
    bool met = false;
    /// The quantity, the error, the number of findings, how often the event happened, the algorithm's number of steps,
    /// or the right reply.
    std::optional<double> value;
    int vertices = 0; ///< Of an `Error`: the most that one of its sprites has.
    int ticks = 0;    ///< Of a `Play`: when it was met.
};

/// May take seconds. It refuses a goal that cannot be judged, and a proof that makes no valid scene.
[[nodiscard]] Result<GoalCheck> checkGoal(const Scene& start, const Goal& goal, const Proof& proof,
                                          const Job& job = {});

/// Why answers to it cannot be marked: it has no goals, or lacks art or a sprite that a goal needs.
[[nodiscard]] Result<void> validateTask(const Scene& task);

struct GoalMark {
    enum class Basis {
        None,  ///< The answer has no proof of the goal, and its scene does not meet it.
        Proof, ///< Which may well fail.
        Scene, ///< The goal holds in the answer's scene as it stands.
    };
    std::string id;
    Basis basis = Basis::None;
    GoalCheck check;
};

/// Judges the answer's proofs by the task's goals, in their order. It has no use for the answer's own lesson, rules or
/// art, so that may have been opened without images.
[[nodiscard]] Result<std::vector<GoalMark>> markAnswer(const Scene& task, const Scene& answer, const Job& job = {});

} // namespace graze
