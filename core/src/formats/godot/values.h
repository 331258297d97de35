#pragma once

#include <graze/asset.h>

#include <string>
#include <string_view>

/// Values as both Godot 3 and Godot 4 read them.
namespace graze {

/// In quotes and in raw UTF-8, since Godot 4 garbles `\u` escapes.
[[nodiscard]] std::string godotString(std::string_view text);

/// With a point or an exponent, so that Godot does not take it for an integer.
[[nodiscard]] std::string godotFloat(double value);

/// The value of strict JSON text. A number that Godot cannot hold becomes a string of its digits.
[[nodiscard]] std::string godotValue(std::string_view json);

/// The user's own data, or empty.
[[nodiscard]] std::string godotData(const Kept& kept);

/// `text` without the characters that Godot forbids in the name of a node.
[[nodiscard]] std::string godotName(const std::string& text);

} // namespace graze
