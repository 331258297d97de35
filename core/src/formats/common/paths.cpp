#include "base/text.h"
#include "formats/common/path_search.h"
#include "formats/common/system_path.h"

#include <graze/experimental/paths.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

namespace graze {
namespace {

namespace fs = std::filesystem;

/// A backslash that JSON took for the start of an escape, as in `art\rock.png`, is a separator too.
std::string withSlashes(std::string_view written)
{
    constexpr std::string_view controls = "\b\f\n\r\t";
    constexpr std::string_view letters = "bfnrt";
    std::string path;
    for (const char c : written) {
        if (const std::size_t control = controls.find(c); control != std::string_view::npos) {
            path += {'/', letters[control]};
        } else {
            path += c == '\\' ? '/' : c;
        }
    }
    return path;
}

bool isPresent(const Files& files, const fs::path& path)
{
    return files.find(utf8Path(path)).has_value();
}

bool startsWithDrive(std::string_view path)
{
    return path.size() > 2 && lowerAscii(path[0]) >= 'a' && lowerAscii(path[0]) <= 'z' && path.substr(1, 2) == ":/";
}

/// libstdc++ on Windows takes `//server/share` for `/server/share`. So the network is given a drive that cannot exist.
#if defined(_WIN32) && defined(__GLIBCXX__)
constexpr bool networkNeedsDrive = true;
#else
constexpr bool networkNeedsDrive = false;
#endif
constexpr std::string_view networkDrive = "*:";

bool startsWithServer(std::string_view path)
{
    return path.find_first_not_of("/\\") == 2;
}

/// `target`, with the folders that it shares with `base` in the letter case that they have there.
fs::path spelledLike(const fs::path& target, const fs::path& base)
{
    const auto isSame = [](const fs::path& a, const fs::path& b) {
        return foldedName(utf8Path(a)) == foldedName(utf8Path(b));
    };
    const auto [ownRest, baseRest] = std::mismatch(target.begin(), target.end(), base.begin(), base.end(), isSame);
    const fs::path shared = std::accumulate(base.begin(), baseRest, fs::path(), std::divides());
    return std::accumulate(ownRest, target.end(), shared, std::divides());
}

} // namespace

fs::path nativePath(std::string_view path)
{
    return networkNeedsDrive && startsWithServer(path) ? systemPath(std::string(networkDrive).append(path.substr(1)))
                                                       : systemPath(path);
}

std::string utf8Path(const fs::path& path)
{
    const std::u8string generic = path.generic_u8string();
    std::string text(generic.begin(), generic.end());
    if constexpr (networkNeedsDrive) {
        if (text.starts_with(networkDrive)) {
            text.replace(0, networkDrive.size(), "/");
        } else if (!text.starts_with("//") && path.native().starts_with(fs::path("\\\\").native())) {
            text.insert(0, "/"); // As the system gave it.
        }
    }
    return text;
}

std::string absolutePath(const std::string& path)
{
    std::error_code error;
    fs::path absolute = fs::absolute(nativePath(path.empty() ? "." : path), error);
    if constexpr (networkNeedsDrive) {
        absolute = nativePath(utf8Path(absolute)); // The current folder may be on the network.
    }
    absolute = absolute.lexically_normal();
    return error ? path : utf8Path(absolute.has_filename() ? absolute : absolute.parent_path());
}

std::string folderOf(const std::string& path)
{
    return utf8Path(nativePath(absolutePath(path)).parent_path());
}

std::string realFolderOf(const std::string& path, const Files& files)
{
    const std::string folder = folderOf(path);
    const std::string real = files.realPath(path);
    // A link to a pipe, such as `/dev/stdin`, leads to no file.
    return files.find(real) && folderOf(real) != absolutePath(files.realPath(folder)) ? folderOf(real) : folder;
}

std::string fileNameOf(std::string_view path)
{
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

std::string stemOf(std::string_view path)
{
    return utf8Path(nativePath(fileNameOf(path)).stem());
}

std::string extensionOf(std::string_view path)
{
    return lowerAscii(utf8Path(nativePath(fileNameOf(path)).extension()));
}

std::string resolvePath(std::string_view written, const std::string& folder, const Files& files)
{
    const std::string path = withoutFileScheme(withSlashes(written));
    const fs::path base = nativePath(absolutePath(folder));
    if (startsWithDrive(path) && !nativePath(path).is_absolute()) {
        return utf8Path(findByTail(files, path, base).value_or(nativePath(path)));
    }
    const fs::path joined = base / nativePath(path);
    const fs::path plain = joined.lexically_normal();
    if (isPresent(files, plain)) {
        return utf8Path(plain);
    }
    // In a folder that is a link, `..` leads somewhere else than the path reads.
    if (std::string real = files.realPath(utf8Path(joined)); files.find(real)) {
        return real;
    }
    std::optional<fs::path> found = findInAnySpelling(files, plain);
    // Where its folder is there, the path is this machine's, and the file is simply missing.
    const bool isRooted = nativePath(path).has_root_directory() || path.starts_with("~/");
    if (!found && isRooted && !folder.empty() &&
        (!plain.parent_path().has_relative_path() || !isPresent(files, plain.parent_path()))) {
        found = findByTail(files, path, base);
    }
    return utf8Path(found.value_or(plain));
}

std::string relativePath(const std::string& file, const std::string& folder, const Files& files)
{
    const fs::path target = nativePath(file);
    if (folder.empty() || !target.is_absolute()) {
        return file;
    }
    const fs::path base = nativePath(absolutePath(folder));
    fs::path relative = (isWindows ? spelledLike(target, base) : target).lexically_relative(base);
    if (isPresent(files, target) && isPresent(files, base) && !isPresent(files, base / relative)) {
        relative = nativePath(files.realPath(file)).lexically_relative(nativePath(files.realPath(folder)));
    }
    return relative.empty() ? file : utf8Path(relative);
}

} // namespace graze
