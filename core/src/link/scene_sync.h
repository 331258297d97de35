#pragma once

#include <graze/experimental/sync.h>

namespace graze {

/// An asset of a scene that is to be synced.
struct SyncItem {
    Shared<Asset> asset;
    std::string name;
    Asset linked; ///< The same, with the link that it is to follow.
    bool isNewLink = false;
};

/// Each of the scene's assets once, named ones first, and not yet with `linked`.
[[nodiscard]] std::vector<SyncItem> assetsOf(const Scene& scene, const std::function<bool(const Asset&)>& isWanted);

/// Throws `Cancelled`.
[[nodiscard]] Result<SyncedScene> syncItems(const Scene& scene, std::vector<SyncItem> items, const Files& files,
                                            const Job& job);

} // namespace graze
