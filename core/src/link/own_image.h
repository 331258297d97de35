#pragma once

#include <graze/asset.h>
#include <graze/job.h>

namespace graze {

/// For an asset whose source is its own image: what `art`, which holds that image as it is now, gives under the
/// asset's cut. The grid follows the image's size, and the canvas too where the pictures show it. Throws `Cancelled`.
[[nodiscard]] Asset cutAgain(const Asset& asset, const Art& art, const Job& job);

} // namespace graze
