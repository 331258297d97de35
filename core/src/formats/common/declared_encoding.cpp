#include "formats/common/declared_encoding.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace graze {
namespace {

/// In lower case, and without the dashes that people put in different places.
std::string declaredName(std::string_view bytes)
{
    constexpr std::size_t longestDeclaration = 256;
    std::string declaration = lowerAscii(trimmed(bytes.substr(0, longestDeclaration)));
    declaration.resize(declaration.starts_with("<?xml") ? std::min(declaration.find('>'), declaration.size()) : 0);
    const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (open == std::string::npos) {
        return {};
    }
    std::string name = declaration.substr(open + 1, declaration.find(declaration[open], open + 1) - open - 1);
    std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
    return name;
}

/// Windows puts letters where Latin-1 has control codes, and its programs write them under either name.
char32_t fromWindows1252(unsigned char byte)
{
    constexpr std::u32string_view from80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    static_assert(from80.size() == 32);
    return byte >= 0x80 && byte < 0xa0 ? from80[byte - 0x80] : byte;
}

char32_t fromLatin9(unsigned char byte)
{
    const std::size_t changed = std::u32string_view(U"¤¦¨´¸¼½¾").find(byte);
    return changed == std::u32string_view::npos ? byte : U"€ŠšŽžŒœŸ"[changed];
}

} // namespace

std::optional<std::string> fromDeclaredEncoding(std::string_view bytes)
{
    const std::string name = declaredName(bytes);
    const bool isLatin9 = name == "iso885915" || name == "latin9";
    constexpr auto western = std::to_array<std::string_view>({"iso88591", "latin1", "l1", "windows1252", "cp1252"});
    if (!isLatin9 && std::ranges::count(western, name) == 0) {
        return std::nullopt;
    }
    std::string text;
    text.reserve(bytes.size());
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        appendUtf8(text, isLatin9 ? fromLatin9(byte) : fromWindows1252(byte));
    }
    return text;
}

} // namespace graze
