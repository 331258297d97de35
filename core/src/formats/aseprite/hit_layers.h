#pragma once

#include "formats/aseprite/renderer.h"

#include <graze/job.h>

#include <string>
#include <vector>

/// Artists paint hitboxes on layers named `hit`, `hurt`, `hitbox…` or `hurtbox…`, or in groups of such a name.
namespace graze::aseprite {

/// The names of those layers and groups, each once. What such a group holds is not listed.
[[nodiscard]] std::vector<std::string> hitLayerNames(const Document& document);

/// A collider for each patch of paint on them, named after its layer, on the frames that show that patch.
[[nodiscard]] Result<std::vector<Collider>> paintedColliders(const Document& document, Renderer& renderer,
                                                             const Job& job);

} // namespace graze::aseprite
