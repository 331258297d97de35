#pragma once

#include "link/parts.h"

#include <graze/disk.h>

#include <set>

namespace graze {

/// Reads sources as they are now.
class SourceReader {
public:
    /// Both must outlive this.
    SourceReader(const Files& files, const Job& job) : m_files(files), m_job(job) {}

    /// What the source gives for each of `linked`, which share it and have their records. It is recorded by the same
    /// color key, and what is drawn on it is stretched alike. Refuses a source that is missing or broken; a part
    /// whose image is has a `fault`. Throws `Cancelled`.
    [[nodiscard]] Result<FoundParts> read(std::span<const Asset> linked);

    /// Every asset that the file holds, with its records.
    [[nodiscard]] Result<std::vector<Shared<Asset>>> partsOf(const std::string& file, const ImportOptions& options);

    /// Every file and folder that was read or looked for.
    [[nodiscard]] std::vector<std::string> sources() const { return {m_sources.begin(), m_sources.end()}; }

private:
    [[nodiscard]] Result<FoundParts> readOwnImage(std::span<const Asset> linked);
    [[nodiscard]] Result<FoundParts> readTiles(std::span<const Asset> linked);

    const Files& m_files;
    const Job& m_job;
    std::set<std::string> m_sources;
};

/// The file that a linked asset follows.
[[nodiscard]] inline const std::string& sourceFileOf(const Asset& asset)
{
    return asset.link->file.empty() ? asset.art->file : asset.link->file;
}

} // namespace graze
