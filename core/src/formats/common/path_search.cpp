#include "formats/common/path_search.h"

#include "base/text.h"

#include <graze/experimental/paths.h>

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <vector>

namespace graze {
namespace {

bool isAsciiName(std::string_view name)
{
    return std::ranges::all_of(name, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

/// With accents decomposed. What is not UTF-8 stays as it is.
std::string normalizedName(const std::string& name, bool foldsCase)
{
    if (isAsciiName(name)) {
        return foldsCase ? lowerAscii(name) : name;
    }
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &mapped,
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | (foldsCase ? UTF8PROC_CASEFOLD : 0)));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? name : std::string(mapped, mapped + size);
}

bool normalizesTo(const std::string& name, const std::string& wanted, bool foldsCase)
{
    return (name.size() == wanted.size() || !isAsciiName(name)) && normalizedName(name, foldsCase) == wanted;
}

std::optional<std::string> entryInAnySpelling(const Files& files, const std::filesystem::path& folder,
                                              const std::string& name)
{
    if (files.find(utf8Path(folder / nativePath(name)))) {
        return name;
    }
    std::vector<std::string> entries = files.list(utf8Path(folder));
    for (const bool foldsCase : {true, false}) {
        const std::string wanted = normalizedName(name, foldsCase);
        std::erase_if(entries, [&](const std::string& entry) { return !normalizesTo(entry, wanted, foldsCase); });
        if (entries.size() == 1) {
            return entries.front();
        }
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> findFrom(const Files& files, std::filesystem::path found,
                                              const std::filesystem::path& rest)
{
    for (const std::filesystem::path& part : rest) {
        const std::optional<std::string> entry = entryInAnySpelling(files, found, utf8Path(part));
        if (!entry) {
            return std::nullopt;
        }
        found /= nativePath(*entry);
    }
    return found.lexically_normal();
}

} // namespace

std::string foldedName(const std::string& name)
{
    return normalizedName(name, true);
}

std::optional<std::filesystem::path> findInAnySpelling(const Files& files, const std::filesystem::path& path)
{
    return findFrom(files, path.root_path(), path.relative_path());
}

std::optional<std::filesystem::path> findByTail(const Files& files, const std::string& path,
                                                const std::filesystem::path& folder)
{
    constexpr std::size_t mostParts = 32;
    constexpr int mostFoldersUp = 6;
    std::vector<std::filesystem::path> tails; // The shortest first.
    std::filesystem::path tail;
    for (std::filesystem::path head = nativePath(path).lexically_normal();
         head.has_filename() && head.has_parent_path() && tails.size() < mostParts; head = head.parent_path()) {
        tail = tail.empty() ? head.filename() : head.filename() / tail;
        tails.push_back(tail);
    }
    std::filesystem::path above = folder;
    for (int up = 0; up <= mostFoldersUp; ++up, above = above.parent_path()) {
        // Far up, a file of the same name is more likely a stranger, unless its folder's name agrees too.
        const std::size_t fewestParts = up <= 1 ? 1 : 2;
        const std::vector<std::string> entries = files.list(utf8Path(above));
        for (std::size_t parts = tails.size(); parts >= fewestParts; --parts) {
            const std::string first = foldedName(utf8Path(*tails[parts - 1].begin()));
            if (std::ranges::none_of(entries,
                                     [&first](const std::string& entry) { return normalizesTo(entry, first, true); })) {
                continue;
            }
            if (std::optional<std::filesystem::path> found = findFrom(files, above, tails[parts - 1])) {
                return found;
            }
        }
        if (!above.has_relative_path()) {
            break;
        }
    }
    return std::nullopt;
}

std::string withoutFileScheme(const std::string& url)
{
    if (!equalsIgnoringCase(std::string_view(url).substr(0, 6), "file:/")) {
        return url;
    }
    std::string_view rest = std::string_view(url).substr(5);
    if (equalsIgnoringCase(rest.substr(0, 12), "//localhost/")) {
        rest.remove_prefix(11);
    } else if (rest.starts_with("///")) {
        rest.remove_prefix(2);
    }
    if (const std::size_t slashes = rest.find_first_not_of('/');
        slashes < rest.size() && rest.substr(slashes + 1, 2) == ":/") {
        rest.remove_prefix(slashes); // Before a drive.
    }
    std::string path;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = rest.data() + at + 1;
        const bool isEscape = rest[at] == '%' && at + 2 < rest.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte >= ' ';
        path += isEscape ? static_cast<char>(byte) : rest[at];
        at += isEscape ? 2 : 0;
    }
    // Escapes of another encoding would give a path that no scene can hold.
    for (std::string_view unread = path; !unread.empty(); unread.remove_prefix(firstCodePoint(unread).bytes)) {
        if (firstCodePoint(unread).bytes == 0) {
            return std::string(rest);
        }
    }
    return path;
}

} // namespace graze
