#pragma once

#include <graze/play.h>

#include <string>

/// What met in a begin, in the same words for every language.
namespace graze::app {

/// Whether any sprite has several frames or a collider on a named layer. Otherwise the texts below tell nothing.
[[nodiscard]] bool hasFramesOrLayers(const Scene& scene);

/// "4 × 0".
[[nodiscard]] std::string framesText(const Event& event);
/// "hit × hurt, body × body". Empty unless the method is `shape`.
[[nodiscard]] std::string layersText(const Scene& scene, const Event& event);

} // namespace graze::app
