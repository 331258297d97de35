#include "base/text.h"

#include <graze/experimental/json_writer.h>

namespace graze {
namespace {

void appendEscaped(std::string& json, char c)
{
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    constexpr std::string_view digits = "0123456789abcdef";
    if (const std::size_t at = special.find(c); at != std::string_view::npos) {
        json += {'\\', letters[at]};
    } else {
        json += {'\\', 'u', '0', '0', digits[c >> 4], digits[c & 15]};
    }
}

} // namespace

void appendJsonString(std::string& json, std::string_view text)
{
    json += '"';
    std::size_t plain = 0;
    while (plain < text.size()) {
        const auto byte = static_cast<unsigned char>(text[plain]);
        const bool special = byte < ' ' || byte == '"' || byte == '\\';
        const std::size_t bytes = special ? 0 : byte < 0x80 ? 1 : firstCodePoint(text.substr(plain)).bytes;
        if (bytes > 0) {
            plain += bytes;
            continue;
        }
        json += text.substr(0, plain);
        if (special) {
            appendEscaped(json, text[plain]);
        } else {
            appendUtf8(json, 0xfffd);
        }
        text.remove_prefix(plain + 1);
        plain = 0;
    }
    json += text;
    json += '"';
}

std::string jsonString(std::string_view text)
{
    std::string json;
    appendJsonString(json, text);
    return json;
}

} // namespace graze
