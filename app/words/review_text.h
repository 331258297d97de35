#pragma once

#include "words/text.h"

#include <graze/asset.h>

/// The words for what a sync leaves to a person.
namespace graze::app {

/// A sentence that says why the frame is marked.
[[nodiscard]] Text reviewReasonText(ReviewMark::Reason reason);

/// What was drawn on a removed frame, by name or else by layer: "blade, hurt, muzzle".
[[nodiscard]] QString drawnOnText(const RemovedFrame& removed);

} // namespace graze::app
