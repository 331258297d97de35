#pragma once

#include <graze/disk.h>

#include <filesystem>
#include <string>
#include <string_view>

/// Paths are UTF-8 strings with forward slashes.
namespace graze {

[[nodiscard]] std::filesystem::path nativePath(std::string_view path);
[[nodiscard]] std::string utf8Path(const std::filesystem::path& path);

/// From the current folder, and without `.` and `..`.
[[nodiscard]] std::string absolutePath(const std::string& path);
/// The absolute path of the folder that holds a file.
[[nodiscard]] std::string folderOf(const std::string& path);
/// The same, but for a symbolic link the folder of the file that it leads to.
[[nodiscard]] std::string realFolderOf(const std::string& path, const Files& files);
/// `a/b.c.png` has the name `b.c.png`, the stem `b.c` and the extension `.png`, which is given in lower case.
[[nodiscard]] std::string fileNameOf(std::string_view path);
[[nodiscard]] std::string stemOf(std::string_view path);
[[nodiscard]] std::string extensionOf(std::string_view path);

/// The absolute path that `written` means in a file in `folder`. Backslashes and `file:` URLs are fine. Where no
/// such file exists, but exactly one in another letter case or Unicode form does, it is that one. Another machine's
/// absolute path is looked for by its end, in `folder` and above it.
[[nodiscard]] std::string resolvePath(std::string_view written, const std::string& folder, const Files& files);

/// How a file in `folder` refers to `file`. It stays absolute if `folder` is empty or on another drive.
[[nodiscard]] std::string relativePath(const std::string& file, const std::string& folder, const Files& files);

} // namespace graze
