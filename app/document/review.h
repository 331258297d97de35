#pragma once

#include "document/document.h"

/// What syncs have left for a person to look at, and the undo steps that settle it.
namespace graze::app {

struct ReviewItem {
    Shared<Asset> asset;
    bool isRemoved = false; ///< Then `index` is into the link's `removed`, and otherwise into its `review`.
    std::size_t index = 0;

    [[nodiscard]] const ReviewMark& mark() const { return asset->link->review[index]; }
    [[nodiscard]] const RemovedFrame& removed() const { return asset->link->removed[index]; }
};

[[nodiscard]] std::vector<ReviewItem> reviewItems(const Scene& scene);

/// The frame's colliders as they lay on the mark's earlier picture, which it must have. Those that a sync moved along
/// with the picture are back in their old place.
[[nodiscard]] std::vector<Collider> collidersBefore(const Asset& asset, const ReviewMark& mark);

/// Takes a mark off, or discards a removed frame's colliders.
void settle(Document& document, const ReviewItem& item);
/// Takes all marks off. The colliders of removed frames stay listed, since settling those loses something.
void acceptAllMarks(Document& document);
void restoreRemoved(Document& document, const ReviewItem& item, int frame);

/// Replaces one of the scene's assets, in one undo step.
void replaceAsset(Document& document, const Shared<Asset>& before, const Asset& after, const Text& name);

} // namespace graze::app
