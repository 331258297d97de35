#pragma once

#include <graze/problem.h>

#include <optional>
#include <string>
#include <string_view>

namespace graze {

/// How much of a file `adviceOn` looks at.
inline constexpr std::size_t adviceBytes = 4096;

/// For a file that could not be opened: what to do instead, if its first bytes or its name show it to be another
/// program's own.
[[nodiscard]] std::optional<Problem> adviceOn(std::string_view bytes, const std::string& path);

} // namespace graze
