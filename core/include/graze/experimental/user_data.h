#pragma once

#include <graze/asset.h>

#include <string>
#include <string_view>
#include <vector>

/// The user's own data of an object, which files call `properties`, entry by entry.
namespace graze {

/// In the file's order, with numbers and strings to the letter. Where `properties` is no object, it is one entry of
/// that name.
[[nodiscard]] std::vector<Extra> userData(const Kept& kept);
/// Unknown keys stay. Without entries there is no `properties`.
[[nodiscard]] Kept withUserData(Kept kept, const std::vector<Extra>& entries);

/// The JSON of what a person typed: a number, `true`, `false`, `null`, text in quotes, a list or an object as it
/// stands, and anything else as text.
[[nodiscard]] std::string jsonOfTyped(std::string_view text);
/// What to type for a value. Text has quotes only where it would otherwise be read as something else, or not fit a
/// line.
[[nodiscard]] std::string typedOfJson(std::string_view json);

} // namespace graze
