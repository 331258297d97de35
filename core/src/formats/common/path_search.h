#pragma once

#include <graze/disk.h>

#include <filesystem>
#include <optional>
#include <string>

/// Finds files whose paths were written on another system.
namespace graze {

/// The same for names that differ only in letter case or in how their accents are composed.
[[nodiscard]] std::string foldedName(const std::string& name);

/// The file at an absolute path whose parts may differ in letter case, as on Windows, or in how their accents are
/// composed, as on macOS. None if a part could be either of two.
[[nodiscard]] std::optional<std::filesystem::path> findInAnySpelling(const Files& files,
                                                                     const std::filesystem::path& path);

/// Another machine's path means nothing here, but the art usually traveled with the file in `folder` that names it.
/// Looks for the longest end of `path` in that folder, and then in those above it.
[[nodiscard]] std::optional<std::filesystem::path> findByTail(const Files& files, const std::string& path,
                                                              const std::filesystem::path& folder);

/// The path in a `file:` URL. Anything else stays as it is.
[[nodiscard]] std::string withoutFileScheme(const std::string& url);

} // namespace graze
