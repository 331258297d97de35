#pragma once

#include <graze/asset.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

/// Small helpers for UTF-8 text. None depends on the locale.
namespace graze {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr char lowerAscii(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Folds ASCII letters only.
constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lowerAscii(x) == lowerAscii(y); });
}

[[nodiscard]] std::string lowerAscii(std::string_view text);
/// Without spaces, tabs and line breaks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// At most about 40 bytes of it, on one line, to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

/// A finite decimal number and nothing else.
[[nodiscard]] std::optional<double> parsePlainNumber(std::string_view text);
/// A finite decimal number. Spaces around it, a plus sign and full-width digits are fine.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);
/// `true` or `false` in any letter case, or `1` or `0`.
[[nodiscard]] std::optional<bool> parseFlag(std::string_view text);

/// `#rgb`, `#rrggbb` or `#rrggbbaa`, with or without the `#`, or one of the basic color names of CSS.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);
/// `#rrggbb`, or `#rrggbbaa` unless it is opaque.
[[nodiscard]] std::string colorText(Color color);

struct CodePoint {
    char32_t value = 0;
    std::size_t bytes = 0; ///< 0 where the text does not start with valid UTF-8.
};

[[nodiscard]] CodePoint firstCodePoint(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);

/// The character that two UTF-16 units stand for, if they are a pair.
constexpr std::optional<char32_t> joinSurrogates(char32_t high, char32_t low)
{
    if (high < 0xd800 || high > 0xdbff || low < 0xdc00 || low > 0xdfff) {
        return std::nullopt;
    }
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

} // namespace graze
