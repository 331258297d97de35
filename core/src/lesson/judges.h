#pragma once

#include <graze/experimental/goals.h>

#include <algorithm>
#include <limits>

namespace graze {

/// A goal, and the scene that is to meet it.
struct GoalCase {
    const Goal& goal;
    const Proof& proof;
    const Scene& scene;            ///< From `judgedScene`.
    std::vector<SpriteId> sprites; ///< From `subjectsOf`.
    const Job& job;

    /// The earlier sprite first.
    [[nodiscard]] Pair pair() const
    {
        return {std::min(sprites.front(), sprites.back()), std::max(sprites.front(), sprites.back())};
    }

    [[nodiscard]] bool isInRange(double value) const
    {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        return value >= goal.least.value_or(-infinity) - touchDepth &&
               value <= goal.most.value_or(infinity) + touchDepth;
    }
};

[[nodiscard]] Result<GoalCheck> judgeError(const GoalCase& given);
[[nodiscard]] Result<GoalCheck> judgePlay(const GoalCase& given);
[[nodiscard]] Result<GoalCheck> judgeTrace(const GoalCase& given);
[[nodiscard]] Result<GoalCheck> judgeRay(const GoalCase& given);

/// The goal's quantity. None where the scene has no such thing, as a miss has no fraction.
[[nodiscard]] Result<std::optional<double>> quantityIn(const GoalCase& given);

} // namespace graze
