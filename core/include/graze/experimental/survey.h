#pragma once

#include <graze/asset.h>
#include <graze/job.h>

#include <optional>
#include <span>
#include <vector>

namespace graze {

/// How well an asset's colliders follow its art, and what they cost. Hitboxes count for neither.
struct Survey {
    /// As a fit's error, on the worst of the frames that have both art and colliders with an area. None if no frame
    /// has.
    std::optional<double> error;
    int frame = 0;    ///< That frame, or else the first with a collider.
    int vertices = 0; ///< Of polygons, on the frame that has the most.
    bool bare = true; ///< No frame has a collider.
};

/// One for each asset, on all cores.
[[nodiscard]] Result<std::vector<Survey>> survey(std::span<const Shared<Asset>> assets, const Job& job = {});

} // namespace graze
