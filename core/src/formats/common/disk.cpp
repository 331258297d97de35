#include "formats/common/system_path.h"

#include <graze/disk.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <system_error>

namespace graze {
namespace {

constexpr Cause noSuchFile{"no-such-file", GRAZE_TEXT("Problem", "The file does not exist.")};
constexpr Cause isFolder{"is-folder", GRAZE_TEXT("Problem", "This is a folder, not a file.")};
constexpr Cause unreadableFile{"unreadable-file",
                               GRAZE_TEXT("Problem", "The file cannot be read. Check its permissions.")};

/// What the paths in a folder start with.
std::string prefixOf(const std::string& folder)
{
    const std::string path = absolutePath(folder);
    return path.ends_with('/') ? path : path + '/';
}

class MemoryDisk {
public:
    explicit MemoryDisk(std::map<std::string, std::string>&& contents)
    {
        for (auto& [path, bytes] : contents) {
            m_contents[absolutePath(path)] = std::move(bytes);
        }
    }

    [[nodiscard]] Result<std::string> read(const std::string& path, std::size_t most) const
    {
        if (const auto file = m_contents.find(absolutePath(path)); file != m_contents.end()) {
            return file->second.substr(0, most);
        }
        return refusal(find(path) ? isFolder : noSuchFile);
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const
    {
        const std::string prefix = prefixOf(folder);
        std::vector<std::string> names;
        for (auto at = m_contents.lower_bound(prefix); at != m_contents.end() && at->first.starts_with(prefix); ++at) {
            std::string name = at->first.substr(prefix.size(), at->first.find('/', prefix.size()) - prefix.size());
            if (names.empty() || names.back() != name) {
                names.push_back(std::move(name));
            }
        }
        return names;
    }

    [[nodiscard]] std::optional<FileInfo> find(const std::string& path) const
    {
        if (const auto file = m_contents.find(absolutePath(path)); file != m_contents.end()) {
            return FileInfo{.size = file->second.size()};
        }
        const std::string prefix = prefixOf(path);
        const auto inside = m_contents.lower_bound(prefix);
        if (inside != m_contents.end() && inside->first.starts_with(prefix)) {
            return FileInfo{.isFolder = true};
        }
        return std::nullopt;
    }

private:
    std::map<std::string, std::string> m_contents;
};

} // namespace

Result<std::string> disk::read(const std::string& path, std::size_t most)
{
    std::error_code error;
    if (std::filesystem::status(systemPath(path), error).type() == std::filesystem::file_type::not_found) {
        return refusal(noSuchFile);
    }
    const FileInfo info = find(path).value_or(FileInfo());
    if (info.isFolder) {
        return refusal(isFolder);
    }
    // A pipe has no size, and a file may grow, so the size is only a first guess.
    std::size_t room = std::min<std::uint64_t>(info.size > 0 ? info.size + 1 : 1 << 16, most);
    std::ifstream file(systemPath(path), std::ios::binary);
    std::string bytes;
    while (file && bytes.size() < most) {
        const std::size_t filled = bytes.size();
        bytes.resize(room);
        file.read(bytes.data() + filled, static_cast<std::streamsize>(room - filled));
        bytes.resize(filled + static_cast<std::size_t>(file.gcount()));
        room = room > most / 4 ? most : room * 2;
    }
    if (!file && (!file.eof() || file.bad())) {
        return refusal(unreadableFile);
    }
    return bytes;
}

std::vector<std::string> disk::list(const std::string& folder)
{
    using Entries = std::filesystem::directory_iterator;
    std::vector<std::string> names;
    std::error_code error;
    for (Entries at(systemPath(folder), error); at != Entries(); at.increment(error)) {
        try {
            names.push_back(utf8Path(at->path().filename()));
        } catch (const std::system_error&) {
            continue; // Windows allows half a surrogate pair in a name, which UTF-8 cannot spell.
        }
    }
    return names;
}

std::optional<FileInfo> disk::find(const std::string& path)
{
    const std::filesystem::path native = systemPath(path);
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(native, error);
    if (!std::filesystem::exists(status)) {
        return std::nullopt;
    }
    const std::uintmax_t size = std::filesystem::file_size(native, error);
    return FileInfo{std::filesystem::is_directory(status), error ? 0 : size};
}

std::string disk::realPath(const std::string& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(nativePath(path), error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(nativePath(utf8Path(absolute)), error);
    return error ? absolutePath(path) : utf8Path(real);
}

Files memoryFiles(std::map<std::string, std::string> contents, ImageLoader image)
{
    const auto memory = std::make_shared<const MemoryDisk>(std::move(contents));
    return {.read = [memory](const std::string& path, std::size_t most) { return memory->read(path, most); },
            .list = [memory](const std::string& folder) { return memory->list(folder); },
            .find = [memory](const std::string& path) { return memory->find(path); },
            .realPath = absolutePath,
            .image = std::move(image)};
}

} // namespace graze
