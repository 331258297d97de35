#pragma once

#include <graze/experimental/guarded.h>
#include <graze/experimental/paths.h>
#include <graze/formats.h>

namespace graze {

/// All that an exporter is given. The scene is valid.
struct ExportRequest {
    const Scene& scene;
    std::string path; ///< Absolute.
    ExportOptions options;
    const Files& files;
    const Job& job;
    const Scene& whole = scene; ///< Where `scene` is one asset or the outlines, the scene that it came from.

    /// How the exported file refers to `file`.
    [[nodiscard]] std::string pathTo(const std::string& file) const
    {
        return relativePath(file, folderOf(path), files);
    }
    /// Throws `Cancelled` once the caller has had enough. Call it in every loop that can be long.
    void stopIfCancelled() const { graze::stopIfCancelled(job); }
};

} // namespace graze
