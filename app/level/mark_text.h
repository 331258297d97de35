#pragma once

#include "drawing/level_marks.h"
#include "words/text.h"

namespace graze::app {

/// Such as "Crack, 0.5 px".
[[nodiscard]] Text markTitle(const LevelMark& mark);
/// The name of the sprite that causes it, or that it is about. `scene` is the one that was checked.
[[nodiscard]] QString markSubject(const LevelMark& mark, const Scene& scene);
/// A sentence or two on what is wrong there.
[[nodiscard]] Text markDetail(const LevelMark& mark, const Scene& scene);
/// What the snap would change, and how much it would mend.
[[nodiscard]] Text mendDetail(const LevelMend& mend, const Scene& scene);

} // namespace graze::app
