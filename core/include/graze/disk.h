#pragma once

#include <graze/image.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// Paths are UTF-8, with forward slashes.
namespace graze {

struct FileInfo {
    bool isFolder = false;
    std::uint64_t size = 0; ///< Bytes, or 0 where that is not known.
};

/// The real disk.
namespace disk {
[[nodiscard]] Result<std::string> read(const std::string& path, std::size_t most);
[[nodiscard]] std::vector<std::string> list(const std::string& folder);
[[nodiscard]] std::optional<FileInfo> find(const std::string& path);
[[nodiscard]] std::string realPath(const std::string& path);
} // namespace disk

/// The library's only way to files. It never writes one. As made, it reads the real disk and decodes no images.
/// For files in an archive, replace the first four members together.
struct Files {
    /// The file's bytes, or its first `most`.
    std::function<Result<std::string>(const std::string& path, std::size_t most)> read = disk::read;
    /// The names in a folder, in any order.
    std::function<std::vector<std::string>(const std::string& folder)> list = disk::list;
    /// None if nothing is there.
    std::function<std::optional<FileInfo>(const std::string& path)> find = disk::find;
    /// The absolute path with links followed, as far as it exists.
    std::function<std::string(const std::string& path)> realPath = disk::realPath;
    /// Without it, images are not read at all.
    ImageLoader image;
    /// Without it, an animated image is its first frame, and no image is turned as its EXIF data says.
    FramesLoader frames;
};

/// Files that exist only in memory: their bytes by path. Relative paths start from the current folder.
[[nodiscard]] Files memoryFiles(std::map<std::string, std::string> contents, ImageLoader image = {});

} // namespace graze
