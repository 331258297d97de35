#pragma once

#include <graze/geometry.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Pieces of text that several exports write.
namespace graze {

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// `x, y`
[[nodiscard]] std::string pairText(Vec2 point);

inline std::string boolText(bool value)
{
    return value ? "true" : "false";
}

/// `name` with `_` for each control character and each of `forbidden`. Never empty.
[[nodiscard]] std::string without(std::string name, std::string_view forbidden);

/// Keys with their values as JSON text.
using JsonFields = std::vector<std::pair<std::string_view, std::string>>;

/// On one line, but for the line breaks in the values. Fields with an empty value are left out.
[[nodiscard]] std::string jsonObject(const JsonFields& fields);
[[nodiscard]] std::string jsonArray(const std::vector<std::string>& items);
/// An array with an item on each line, indented by `depth` levels.
[[nodiscard]] std::string jsonLines(const std::vector<std::string>& items, int depth);

} // namespace graze
