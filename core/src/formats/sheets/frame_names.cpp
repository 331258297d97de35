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

FrameNames::FrameNames(std::span<const Clip> tags)
{
    constexpr std::size_t longestSought = 256;
    for (const Clip& tag : tags) {
        m_tags[tag.name] |= tag.first == tag.last;
        m_longestTag = std::max(m_longestTag, std::min(tag.name.size(), longestSought));
    }
}

/// The longest tag that only a number follows, which a tag of one frame may lack. A tag's name may itself end in
/// digits, so the number is read here.
std::optional<FrameName> FrameNames::endingInTag(std::string_view plain, bool needsHash) const
{
    constexpr std::size_t longestNumber = 16; // With its separators.
    constexpr std::size_t mostDigits = 9;
    std::optional<FrameName> best;
    std::size_t digits = 0;
    for (std::size_t end = plain.size(); end > 0 && plain.size() - end <= longestNumber && digits <= mostDigits;
         --end) {
        for (std::size_t at = end - std::min(end, m_longestTag); at + (best ? best->tag.size() : 0) < end; ++at) {
            const bool startsWord = needsHash ? at > 0 && plain[at - 1] == '#' : at == 0 || isSeparator(plain[at - 1]);
            const auto tag = startsWord ? m_tags.find(plain.substr(at, end - at)) : m_tags.end();
            if (tag != m_tags.end() && (digits > 0 || tag->second)) {
                best = FrameName{.stem = std::string(plain.substr(0, end)),
                                 .tag = std::string(tag->first),
                                 .number = splitNumber(std::string(plain.substr(end))).number};
            }
        }
        if (isDigit(plain[end - 1]) && digits == plain.size() - end) {
            ++digits;
        } else if (!isSeparator(plain[end - 1])) {
            break;
        }
    }
    return best;
}

FrameName FrameNames::read(const std::string& name) const
{
    const std::string plain = withoutImageExtension(name);
    const std::string extension = extensionOf(name);
    const NumberedName parts = splitNumber(name);
    const bool isNumbered = parts.number && parts.stem.ends_with(' ');
    const std::size_t hash = plain.find(" #");
    const bool namesFile =
        (extension == ".ase" || extension == ".aseprite") && (isNumbered || !parts.number || hash != std::string::npos);

    FrameName read = endingInTag(plain, namesFile).value_or(FrameName{.stem = parts.stem, .number = parts.number});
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
