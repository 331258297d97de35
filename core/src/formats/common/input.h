#pragma once

#include "formats/common/image_cache.h"

#include <graze/disk.h>
#include <graze/experimental/guarded.h>
#include <graze/import_options.h>

#include <map>
#include <set>

namespace graze {

/// What a reader has of the world while one file is opened. It remembers every file that is read through it.
class Input {
public:
    /// `files` must outlive this.
    explicit Input(const Files& files, Job job = {}, ImportOptions options = {})
        : m_files(files), m_job(std::move(job)), m_options(std::move(options))
    {
    }

    /// The whole file. Refuses one over the size limit, and names the file in any refusal.
    [[nodiscard]] Result<std::string> bytes(const std::string& path);
    /// The same, through `decodeText`.
    [[nodiscard]] Result<std::string> text(const std::string& path);
    /// See `ImageCache::art`.
    [[nodiscard]] Art art(const std::string& written, const std::string& folder, Art kind = {});
    /// See `decodedFrames`.
    [[nodiscard]] Result<ImageFrames> frames(const std::string& path);

    [[nodiscard]] bool exists(const std::string& path) const { return m_files.find(path).has_value(); }
    /// See `resolvePath`.
    [[nodiscard]] std::string resolve(std::string_view written, const std::string& folder) const;

    /// Counts the file at an absolute path among the sources, without reading it.
    void noteSource(const std::string& path);

    /// Throws `Cancelled` once the caller has had enough. Call it in every loop that can be long.
    void stopIfCancelled() const { graze::stopIfCancelled(m_job); }

    [[nodiscard]] const Files& files() const { return m_files; }
    [[nodiscard]] const Job& job() const { return m_job; }
    [[nodiscard]] const ImportOptions& options() const { return m_options; }
    /// One for each missing or broken image so far.
    [[nodiscard]] const std::vector<Problem>& imageWarnings() const { return m_images.warnings(); }
    /// Absolute, each once, in the order of reading.
    [[nodiscard]] const std::vector<std::string>& sources() const { return m_sources; }

private:
    /// A file that was read through a symbolic link may have its art beside itself or beside the link.
    [[nodiscard]] const std::string& folderHolding(std::string_view written, const std::string& folder) const;

    const Files& m_files;
    Job m_job;
    ImportOptions m_options;
    ImageCache m_images;
    std::vector<std::string> m_sources;
    std::set<std::string> m_noted;
    std::map<std::string, std::string> m_linkedFolders; ///< Both ways.
};

} // namespace graze
