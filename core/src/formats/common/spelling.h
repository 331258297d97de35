#pragma once

#include <graze/geometry.h>

#include <string>
#include <string_view>
#include <vector>

/// Pieces of text that several exports write.
namespace graze {

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// At most so many of them, joined, and then `…` if there are more.
[[nodiscard]] std::string firstFew(std::vector<std::string> names, std::size_t most);

/// `x, y`
[[nodiscard]] std::string pairText(Vec2 point);

inline std::string boolText(bool value)
{
    return value ? "true" : "false";
}

/// XML has no way to write most control characters, or U+FFFE and U+FFFF. They become U+FFFD.
[[nodiscard]] std::string allowedInXml(std::string_view text);

/// `name` with `_` for each control character and each of `forbidden`. Never empty.
[[nodiscard]] std::string without(std::string name, std::string_view forbidden);

} // namespace graze
