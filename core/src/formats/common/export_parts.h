#pragma once

#include "formats/common/export_request.h"

namespace graze {

/// That asset alone, and one sprite of it with its pivot at the origin. A sprite's name means its asset.
[[nodiscard]] Result<Scene> sceneOfAsset(const Scene& scene, const std::string& name);

/// One for each collider that keeps a piece too thin for Box2D 3.
[[nodiscard]] std::vector<Problem> sliverWarnings(const ExportRequest& request);

} // namespace graze
