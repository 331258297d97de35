#pragma once

#include <graze/scene.h>

namespace graze {

/// The line of `text` that holds what `validate` refused in the scene that was read from it. Finding it afterwards
/// spares every scene that is fine the cost of remembering lines.
[[nodiscard]] int lineOfProblem(std::string_view text, const Scene& scene, const Problem& problem);

} // namespace graze
