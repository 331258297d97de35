#pragma once

#include "words/text.h"

#include <graze/experimental/sync.h>

/// The words for what a sync leaves to a person.
namespace graze::app {

/// A sentence that says why the frame is marked.
[[nodiscard]] Text reviewReasonText(const Asset& asset, const ReviewMark& mark);

/// What was drawn on a removed frame, by name or else by layer: "blade, hurt, muzzle".
[[nodiscard]] QString drawnOnText(const RemovedFrame& removed);

/// The warnings from opening a scene, without those about what its sync has mended or reports itself.
[[nodiscard]] std::vector<Problem> warningsThatLast(std::vector<Problem> warnings, const SyncedScene& synced);

} // namespace graze::app
