#pragma once

#include <graze/formats.h>
#include <graze/scene.h>

namespace graze::level {

/// `outlineScene`, laid out as the format needs it. Adds to `warnings` if that cannot hold loops.
[[nodiscard]] Result<Scene> outlineSceneFor(const Format& format, const Scene& scene, ExportOptions options,
                                            std::vector<Problem>& warnings, const Job& job);

} // namespace graze::level
