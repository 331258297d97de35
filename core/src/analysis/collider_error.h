#pragma once

#include <graze/asset.h>
#include <graze/job.h>

#include <optional>
#include <vector>

namespace graze {

/// What `Fit::error` is, for these shapes on a frame of the asset. Polylines do not count. None without other shapes or
/// without art.
[[nodiscard]] std::optional<double> errorOnFrame(const Asset& asset, int frame, std::vector<Shape> shapes,
                                                 const Job& job);
/// The same for the colliders that the asset has there.
[[nodiscard]] std::optional<double> colliderError(const Asset& asset, int frame, const Job& job);

} // namespace graze
