#include "base/base64.h"

#include <array>
#include <cstdint>

namespace graze {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// For each byte its value as a digit, or -1.
constexpr std::array<std::int8_t, 256> base64Values = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < base64Digits.size(); ++i) {
        values[static_cast<unsigned char>(base64Digits[i])] = static_cast<std::int8_t>(i);
    }
    return values;
}();

} // namespace

std::string toBase64(std::string_view bytes)
{
    std::string text;
    text.reserve((bytes.size() + 2) / 3 * 4);
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (bitCount += 8; bitCount >= 6; bitCount -= 6) {
            text += base64Digits[bits >> (bitCount - 6) & 63];
        }
    }
    if (bitCount > 0) {
        text += base64Digits[bits << (6 - bitCount) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::optional<std::string> fromBase64(std::string_view text)
{
    std::string bytes;
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char letter : text) {
        if (const std::int8_t digit = base64Values[static_cast<unsigned char>(letter)]; digit >= 0) {
            bits = bits << 6 | static_cast<std::uint8_t>(digit);
            bitCount += 6;
        } else if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos) {
            return std::nullopt;
        }
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes += static_cast<char>(bits >> bitCount);
        }
    }
    return bytes;
}

} // namespace graze
