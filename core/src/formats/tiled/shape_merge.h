#pragma once

#include <graze/asset.h>

#include <cstddef>
#include <optional>
#include <vector>

/// A tile's colliders when both the user and Tiled may have changed them. `base` is what was read, `mine` what the
/// scene has, and `theirs` what the file has now.
namespace graze::tiled {

/// Equal but for the digits that Tiled rounds off. A shape also equals the polygon that is written for it.
[[nodiscard]] bool isSameShape(const Shape& a, const Shape& b);
/// The same shapes on the same layers and frames, in any order.
[[nodiscard]] bool haveSameShapes(const std::vector<Collider>& a, const std::vector<Collider>& b, Vec2 frameSize);

struct MergedColliders {
    std::vector<Collider> colliders;
    /// A shape was changed on both sides, so both versions are kept; or on one and deleted on the other, so it stays.
    bool conflict = false;
    std::vector<std::optional<std::size_t>> origins; ///< For each collider, the one of `theirs` that it stands for.
};

[[nodiscard]] MergedColliders mergeColliders(const std::vector<Collider>& base, const std::vector<Collider>& mine,
                                             const std::vector<Collider>& theirs, Vec2 frameSize);

/// The shapes of `saved`, into which `mine` has been written, with the order of `mine` and what Tiled cannot hold of
/// it.
[[nodiscard]] std::vector<Collider> collidersAsSaved(const std::vector<Collider>& base,
                                                     const std::vector<Collider>& mine,
                                                     const std::vector<Collider>& saved, Vec2 frameSize);

} // namespace graze::tiled
