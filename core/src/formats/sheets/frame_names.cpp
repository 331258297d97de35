#include "formats/sheets/frame_names.h"

#include "base/text.h"

#include <graze/experimental/paths.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

constexpr std::string_view nameSeparators = " _-./#:";

bool isSeparator(char c)
{
    return nameSeparators.find(c) != std::string_view::npos;
}

/// Whether `plain` ends in the tag's name and a number, which a tag of one frame may lack. A tag's name may itself end
/// in digits, so the number is read here.
std::optional<FrameName> endingInTag(const std::string& plain, const Clip& tag, bool needsHash)
{
    constexpr std::size_t longestNumber = 16; // With its separators.
    const std::size_t start = plain.size() - std::min(plain.size(), tag.name.size() + longestNumber);
    const std::size_t found = std::string_view(plain).substr(start).rfind(tag.name);
    const std::size_t at = found == std::string_view::npos ? found : start + found;
    if (at == std::string::npos ||
        (needsHash ? at == 0 || plain[at - 1] != '#' : at > 0 && !isSeparator(plain[at - 1]))) {
        return std::nullopt;
    }
    const std::size_t end = at + tag.name.size();
    const NumberedName rest = splitNumber(plain.substr(end));
    if (!std::ranges::all_of(rest.stem, isSeparator) || (!rest.number && tag.first != tag.last)) {
        return std::nullopt;
    }
    return FrameName{.stem = plain.substr(0, end), .tag = tag.name, .number = rest.number};
}

} // namespace

std::string withoutImageExtension(const std::string& name)
{
    constexpr auto extensions =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp", ".psd", ".svg",
                                         ".tif", ".tiff", ".ase", ".aseprite"});
    const std::string extension = extensionOf(name);
    return std::ranges::count(extensions, extension) > 0 ? name.substr(0, name.size() - extension.size()) : name;
}

std::string withoutSeparators(const std::string& stem)
{
    return stem.substr(0, stem.find_last_not_of(nameSeparators) + 1);
}

NumberedName splitNumber(const std::string& name, std::size_t mostDigits)
{
    const std::string plain = withoutImageExtension(name);
    const std::size_t digits = std::min(plain.size() - (plain.find_last_not_of("0123456789") + 1), mostDigits);
    const std::size_t stemSize = plain.size() - digits;
    return {plain.substr(0, stemSize), digits > 0 ? std::optional(std::stoi(plain.substr(stemSize))) : std::nullopt,
            digits};
}

FrameName readFrameName(const std::string& name, std::span<const Clip> tags)
{
    const std::string plain = withoutImageExtension(name);
    const std::string extension = extensionOf(name);
    const NumberedName parts = splitNumber(name);
    const bool isNumbered = parts.number && parts.stem.ends_with(' ');
    const std::size_t hash = plain.find(" #");
    const bool namesFile =
        (extension == ".ase" || extension == ".aseprite") && (isNumbered || !parts.number || hash != std::string::npos);

    FrameName read{.stem = parts.stem, .number = parts.number};
    for (const Clip& tag : tags) {
        if (auto tagged = tag.name.size() > read.tag.size() ? endingInTag(plain, tag, namesFile) : std::nullopt) {
            read = std::move(*tagged);
        }
    }
    if (read.tag.empty() && hash != std::string::npos && plain != name) {
        read.stem = isNumbered ? parts.stem : plain;
        read.number = isNumbered ? parts.number : std::nullopt;
        read.tag = trimmed(std::string_view(read.stem).substr(std::min(hash + 2, read.stem.size())));
    }
    if (namesFile) {
        read.source = trimmed(std::string_view(read.stem).substr(0, hash));
    }
    read.isUsual = plain != name && (isNumbered ? parts.digits == std::to_string(*parts.number).size() : namesFile);
    return read;
}

} // namespace graze
