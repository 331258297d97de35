#pragma once

#include "document/transaction.h"

#include <QStringList>

/// Edits of an asset and its colliders. They reach every sprite that shares the asset.
namespace graze::app {

using Colliders = std::vector<Collider>;

[[nodiscard]] Asset withColliders(Asset asset, const std::function<void(Colliders&)>& edit);

/// One undo step. Frames that no longer exist are dropped from sprites, colliders and animations.
bool editAsset(Document& document, SpriteId user, const Text& name, const std::function<void(Asset&)>& edit);

/// Sets the selected sprites' frames. Leafing through them is one undo step.
void showFrame(Document& document, const std::function<int(const Sprite&)>& frame, Run run = Run::Frame);

[[nodiscard]] std::size_t userCount(const Scene& scene, const Shared<Asset>& asset);
/// The layers that colliders or the ignored pairs name, sorted.
[[nodiscard]] std::vector<std::string> layersOf(const Scene& scene);

/// The layers of the asset, and the usual ones.
[[nodiscard]] QStringList layerSuggestions(const Asset& asset);

} // namespace graze::app
