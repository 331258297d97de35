#include "formats/paths.h"

#include "scene/text.h"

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

bool isPresent(const fs::path& path)
{
    std::error_code error;
    return fs::exists(path, error);
}

/// The only entry of `folder` that differs from `name` in letter case at most.
std::optional<fs::path> entryInAnyCase(const fs::path& folder, const std::string& name)
{
    std::optional<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); at != fs::directory_iterator(); at.increment(error)) {
        if (equalsIgnoringCase(utf8Path(at->path().filename()), name)) {
            if (found) {
                return std::nullopt;
            }
            found = at->path();
        }
    }
    return found;
}

std::optional<fs::path> findInAnyCase(const fs::path& path)
{
    fs::path found = path.root_path();
    for (const fs::path& part : path.relative_path()) {
        std::optional<fs::path> next = isPresent(found / part) ? found / part : entryInAnyCase(found, utf8Path(part));
        if (!next) {
            return std::nullopt;
        }
        found = std::move(*next);
    }
    return found;
}

bool startsWithDrive(std::string_view path)
{
    return path.size() > 2 && lowerAscii(path[0]) >= 'a' && lowerAscii(path[0]) <= 'z' && path.substr(1, 2) == ":/";
}

/// Another system's drive means nothing here, but the art usually traveled with the file that names it.
std::string resolveForeign(const std::string& path, const fs::path& folder)
{
    constexpr int deepest = 32;
    std::size_t slash = path.find('/');
    for (int depth = 0; depth < deepest && slash != std::string::npos; ++depth, slash = path.find('/', slash + 1)) {
        if (const auto found = findInAnyCase((folder / nativePath(path.substr(slash + 1))).lexically_normal())) {
            return utf8Path(*found);
        }
    }
    return path;
}

} // namespace

fs::path nativePath(std::string_view path)
{
    return std::u8string(path.begin(), path.end());
}

std::string utf8Path(const fs::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string absolutePath(const std::string& path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(nativePath(path.empty() ? "." : path), error).lexically_normal();
    return error ? path : utf8Path(absolute.has_filename() ? absolute : absolute.parent_path());
}

std::string folderOf(const std::string& path)
{
    return utf8Path(nativePath(absolutePath(path)).parent_path());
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

bool fileExists(const std::string& path)
{
    return isPresent(nativePath(path));
}

std::string resolvePath(std::string_view written, const std::string& folder)
{
    const std::string path = withSlashes(written);
    const fs::path base = nativePath(absolutePath(folder));
    if (startsWithDrive(path) && !nativePath(path).is_absolute()) {
        return resolveForeign(path, base);
    }
    const fs::path joined = base / nativePath(path);
    const fs::path plain = joined.lexically_normal();
    if (isPresent(plain)) {
        return utf8Path(plain);
    }
    // In a folder that is a link, `..` leads somewhere else than the path reads.
    std::error_code error;
    if (const fs::path real = fs::canonical(joined, error); !error) {
        return utf8Path(real);
    }
    return utf8Path(findInAnyCase(plain).value_or(plain));
}

std::string relativePath(const std::string& file, const std::string& folder)
{
    const fs::path target = nativePath(file);
    if (folder.empty() || !target.is_absolute()) {
        return file;
    }
    const fs::path base = nativePath(absolutePath(folder));
    fs::path relative = target.lexically_relative(base);
    if (isPresent(target) && isPresent(base) && !isPresent(base / relative)) {
        std::error_code error;
        relative = fs::relative(target, base, error);
    }
    return relative.empty() ? file : utf8Path(relative);
}

} // namespace graze
