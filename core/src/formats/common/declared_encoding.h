#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace graze {

/// As UTF-8, XML whose declaration names Latin-1, Latin-9 or Windows-1252. None for any other text.
[[nodiscard]] std::optional<std::string> fromDeclaredEncoding(std::string_view bytes);

} // namespace graze
