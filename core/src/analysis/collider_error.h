#pragma once

#include <graze/asset.h>
#include <graze/job.h>

#include <optional>

namespace graze {

/// What `Fit::error` is, for the colliders that the asset has on this frame. None without colliders or without art.
[[nodiscard]] std::optional<double> colliderError(const Asset& asset, int frame, const Job& job);

} // namespace graze
