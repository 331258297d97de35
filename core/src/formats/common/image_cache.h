#pragma once

#include <graze/asset.h>
#include <graze/disk.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace graze {

/// Decodes each image file once, however many assets use it.
class ImageCache {
public:
    /// Where `files` has no image loader, no image is read and none is at fault. `files` must outlive this.
    explicit ImageCache(const Files& files) : m_files(files) {}

    /// An `Art` with `file`, `written`, `image` and `fault` set, for a path as a file in `folder` spells it.
    [[nodiscard]] Art art(const std::string& written, const std::string& folder);

    /// One for each missing or broken file so far.
    [[nodiscard]] const std::vector<Problem>& warnings() const { return m_warnings; }

private:
    [[nodiscard]] Art load(const std::string& file);

    const Files& m_files;
    std::unordered_map<std::string, std::string> m_resolved;
    std::unordered_map<std::string, Art> m_loaded;
    std::vector<Problem> m_warnings;
};

} // namespace graze
