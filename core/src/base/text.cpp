#include "base/text.h"

#include <array>
#include <charconv>

#ifdef GRAZE_FAST_FLOAT
#include <fast_float/fast_float.h>
#endif

namespace graze {
namespace {

/// Turns what Chinese input methods type into ASCII.
std::string halfWidth(std::string_view text)
{
    std::string plain;
    while (!text.empty()) {
        const CodePoint next = firstCodePoint(text);
        if (next.value >= 0xff01 && next.value <= 0xff5e) {
            plain += static_cast<char>(next.value - 0xfee0);
        } else if (next.value == 0x3000 || next.value == 0xa0) {
            plain += ' ';
        } else if (next.value == 0x2212) {
            plain += '-';
        } else {
            plain += next.bytes == 1 ? text.front() : '?';
        }
        text.remove_prefix(std::max<std::size_t>(next.bytes, 1));
    }
    return plain;
}

std::string_view hexOfColorName(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 20> names{{
        {"white", "ffffff"},   {"silver", "c0c0c0"}, {"gray", "808080"},    {"grey", "808080"},   {"black", "000000"},
        {"red", "ff0000"},     {"maroon", "800000"}, {"orange", "ffa500"},  {"yellow", "ffff00"}, {"olive", "808000"},
        {"lime", "00ff00"},    {"green", "008000"},  {"cyan", "00ffff"},    {"aqua", "00ffff"},   {"teal", "008080"},
        {"magenta", "ff00ff"}, {"blue", "0000ff"},   {"fuchsia", "ff00ff"}, {"navy", "000080"},   {"purple", "800080"},
    }};
    for (const auto& [known, hex] : names) {
        if (equalsIgnoringCase(name, known)) {
            return hex;
        }
    }
    return name;
}

} // namespace

std::string lowerAscii(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower) {
        c = lowerAscii(c);
    }
    return lower;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string excerpt(std::string_view text)
{
    std::string part;
    while (!text.empty() && part.size() < 40) {
        const CodePoint next = firstCodePoint(text);
        appendUtf8(part, next.value < ' ' ? U' ' : next.value);
        text.remove_prefix(std::max<std::size_t>(next.bytes, 1));
    }
    return text.empty() ? part : part + "…";
}

std::optional<double> parseNumber(std::string_view text)
{
    std::string plain;
    if (std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; })) {
        plain = halfWidth(text);
        text = plain;
    }
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    return parsePlainNumber(text);
}

std::optional<double> parsePlainNumber(std::string_view text)
{
#ifdef GRAZE_FAST_FLOAT
    using fast_float::from_chars;
#else
    using std::from_chars;
#endif
    double value = 0;
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::optional<bool> parseFlag(std::string_view text)
{
    text = trimmed(text);
    if (text == "1" || equalsIgnoringCase(text, "true")) {
        return true;
    }
    if (text == "0" || equalsIgnoringCase(text, "false")) {
        return false;
    }
    return std::nullopt;
}

std::optional<Color> parseColor(std::string_view text)
{
    text = hexOfColorName(trimmed(text));
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    if (text.size() != 3 && text.size() != 6 && text.size() != 8) {
        return std::nullopt;
    }
    const std::size_t digits = text.size() == 3 ? 1 : 2;
    std::array<std::uint8_t, 4> channels{255, 255, 255, 255};
    for (std::size_t i = 0; i * digits < text.size(); ++i) {
        const char* const first = text.data() + i * digits;
        if (std::from_chars(first, first + digits, channels[i], 16).ptr != first + digits) {
            return std::nullopt;
        }
        channels[i] = static_cast<std::uint8_t>(digits == 1 ? channels[i] * 17 : channels[i]);
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string colorText(Color color)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t channel : {color.red, color.green, color.blue, color.alpha}) {
        text += digits[channel >> 4];
        text += digits[channel & 15];
    }
    return color.alpha == 255 ? text.substr(0, 7) : text;
}

CodePoint firstCodePoint(std::string_view text)
{
    if (text.empty()) {
        return {};
    }
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return {lead, 1};
    }
    const std::size_t bytes = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < bytes) {
        return {};
    }
    char32_t value = lead & (0x7fU >> bytes);
    for (std::size_t i = 1; i < bytes; ++i) {
        if ((text[i] & 0xc0) != 0x80) {
            return {};
        }
        value = value << 6 | (text[i] & 0x3fU);
    }
    const bool overlong = (bytes == 3 && value < 0x800) || (bytes == 4 && value < 0x10000);
    const bool surrogate = value >= 0xd800 && value <= 0xdfff;
    return overlong || surrogate || value > 0x10ffff ? CodePoint{} : CodePoint{value, bytes};
}

void appendUtf8(std::string& text, char32_t codePoint)
{
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xff80U >> following | codePoint >> (6 * following));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | (codePoint >> (6 * i) & 0x3fU));
    }
}

} // namespace graze
