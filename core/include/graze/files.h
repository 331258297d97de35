#pragma once

#include <graze/disk.h>
#include <graze/import_options.h>
#include <graze/job.h>
#include <graze/scene.h>

#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// The newest version of the `.graze` format. A scene is saved in the oldest that has all the keys which it needs.
inline constexpr int formatVersion = 2;

struct LoadedScene {
    Scene scene;
    std::vector<Problem> warnings;
    bool imported = false;    ///< The file was another tool's, so a `.graze` must not be saved over it.
    bool hadComments = false; ///< Saving will drop them.
    /// Every file that was read or looked for: the one opened, its tilesets, templates, pages and images. Absolute.
    std::vector<std::string> sources;
};

/// Opens a file in any format that Graze reads, told by content, or a folder of frames. Paths are UTF-8. A missing or
/// broken image is a warning.
[[nodiscard]] Result<LoadedScene> openScene(const std::string& path, const Files& files, const Job& job = {},
                                            const ImportOptions& options = {});

/// `openScene` on the real disk. Without a loader, images are not read at all.
[[nodiscard]] Result<LoadedScene> loadScene(const std::string& path, const ImageLoader& loader = {});

/// Reads `.graze` text whose image paths start from `folder`.
[[nodiscard]] Result<LoadedScene> parseScene(std::string_view text, const std::string& folder,
                                             const ImageLoader& loader = {});

/// The scene as `.graze` text for a file in `folder`; with an empty one, image paths are absolute.
/// The same scene always gives the same bytes.
[[nodiscard]] std::string sceneText(const Scene& scene, const std::string& folder);
/// The same, with paths as they lead through `files`.
[[nodiscard]] Result<std::string> sceneText(const Scene& scene, const std::string& folder, const Files& files,
                                            const Job& job = {});

} // namespace graze
