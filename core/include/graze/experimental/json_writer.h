#pragma once

#include <string>
#include <string_view>

/// Numbers are written by `appendNumber` and `numberText` in scene/cause.h.
namespace graze {

/// In quotes, with only what JSON requires escaped. Bytes that are not UTF-8 become U+FFFD.
void appendJsonString(std::string& json, std::string_view text);
[[nodiscard]] std::string jsonString(std::string_view text);

} // namespace graze
