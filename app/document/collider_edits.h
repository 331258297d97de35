#pragma once

#include "document/transaction.h"

#include <QStringList>

/// Edits of an asset and its colliders. They reach every sprite that shares the asset.
namespace graze::app {

using Colliders = std::vector<Collider>;

[[nodiscard]] Asset withColliders(Asset asset, const std::function<void(Colliders&)>& edit);
[[nodiscard]] Asset withShape(const Asset& asset, int collider, const Shape& shape);
/// On an image, the first collider takes the place of the rectangle that stood for none.
[[nodiscard]] Asset withNewCollider(Asset asset, Collider collider);

/// Sets whether the collider exists on the frames from `first` to `last`.
void setExists(Collider& collider, int frameCount, int first, int last, bool exists);

/// Moves the pivot, and each sprite so that its art stays where it is.
bool movePivot(Transaction& edit, SpriteId user, Asset asset, Vec2 pivot);

/// One undo step. Frames that no longer exist are dropped from sprites, colliders and animations.
bool editAsset(Document& document, SpriteId user, const Text& name, const std::function<void(Asset&)>& edit);
void editCollider(Document& document, SpriteId user, int collider, const Text& name,
                  const std::function<void(Collider&)>& edit);

/// Moves the collider, or one of its vertices where `vertex` is not -1, by a step on screen.
void nudgeCollider(Document& document, SpriteId user, int collider, int vertex, Vec2 by);
/// Removes the collider, or one of its vertices where `vertex` is not -1.
void deleteCollider(Document& document, SpriteId user, int collider, int vertex);
/// Halfway along the polygon's edge that starts at `vertex`.
void insertVertex(Document& document, SpriteId user, int collider, int vertex);

/// Gives each selected sprite's asset one collider that follows its frame.
void giveBound(Document& document, bool round);
/// The colliders of the frame before that this frame lacks, as copies that can be changed on their own.
void copyFromPreviousFrame(Document& document, SpriteId user);

/// Sets the selected sprites' frames. Leafing through them is one undo step.
void showFrame(Document& document, const std::function<int(const Sprite&)>& frame);

[[nodiscard]] std::size_t userCount(const Scene& scene, const Shared<Asset>& asset);
/// The layers that colliders or the ignored pairs name, sorted.
[[nodiscard]] std::vector<std::string> layersOf(const Scene& scene);

/// The layers of the asset, and the usual ones.
[[nodiscard]] QStringList layerSuggestions(const Asset& asset);

} // namespace graze::app
