#pragma once

#include "formats/common/input.h"
#include "formats/frames/runs.h"

#include <graze/experimental/cause.h>

namespace graze {

inline constexpr Cause crowdedFolder{
    "crowded-folder",
    GRAZE_TEXT("Problem", "The folder and its subfolders hold more than the limit of %1 files. Choose a smaller one.")};

/// A run whose files are given by their paths from the folder that was opened.
struct FolderRun {
    NumberedRun run;   ///< Named after its subfolder, where it has one to itself.
    std::string owner; ///< The path of the folder whose sprite it animates. Empty for the one that was opened.
};

struct FolderListing {
    std::vector<FolderRun> runs;
    std::vector<std::string> others; ///< Pictures without a number.
    std::size_t misnamed = 0;        ///< Pictures and subfolders whose names a scene file cannot hold.
};

/// The pictures in a folder and its subfolders, in natural order. Where `only` is not empty, they are those in the
/// folder itself that it names, or whose run's pattern it holds.
[[nodiscard]] Result<FolderListing> listPictures(const std::string& folder, const std::vector<std::string>& only,
                                                 const Input& input);

/// What `only` must be for just these files of the folder. A whole run is given by its pattern, so that it can grow.
[[nodiscard]] std::vector<std::string> onlyFor(const std::vector<std::string>& names, const std::string& folder,
                                               const Files& files);

} // namespace graze
