#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace graze {

[[nodiscard]] std::string toBase64(std::string_view bytes);
/// Spaces, line breaks and padding are skipped wherever they stand. None for any other stray character.
[[nodiscard]] std::optional<std::string> fromBase64(std::string_view text);

} // namespace graze
