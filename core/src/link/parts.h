#pragma once

#include <graze/asset.h>
#include <graze/job.h>

#include <span>
#include <vector>

namespace graze {

/// Which of a file's assets, its parts, some linked assets are now.
struct FoundParts {
    /// For each linked asset. None if it is gone. Where the file has split up its frames, they are joined again.
    std::vector<Shared<Asset>> parts;
    std::vector<Shared<Asset>> unused;
};

/// By pixels first, then by name, then by likeness. All have their records. Throws `Cancelled`.
[[nodiscard]] FoundParts findParts(std::span<const Asset> linked, const std::vector<Shared<Asset>>& parts,
                                   const Job& job);

} // namespace graze
