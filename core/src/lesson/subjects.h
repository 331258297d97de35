#pragma once

#include <graze/experimental/goals.h>

/// What a goal is judged on.
namespace graze {

/// Sprites that it does not name can change its outcome.
[[nodiscard]] bool isAboutWholeScene(const Goal& goal);
/// Whether a change of this kind to its sprites can change its outcome.
[[nodiscard]] bool dependsOn(const Goal& goal, const SceneSettings& start, Freedom change);
/// The ids of `spritesOf`. It refuses one that the scene lacks, and fewer than the goal needs.
[[nodiscard]] Result<std::vector<SpriteId>> subjectsOf(const Goal& goal, const Scene& start);

/// The start under the goal's method, with as much of `setup` as the goal allows.
[[nodiscard]] Result<Scene> judgedScene(const Scene& start, const Goal& goal, const SceneSetup& setup);

} // namespace graze
