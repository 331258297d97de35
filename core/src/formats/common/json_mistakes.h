#pragma once

#include <graze/problem.h>

#include <string_view>

namespace graze {

enum class Expected { Value, Key, Colon, CommaInArray, CommaInObject, ClosingQuote, End };

/// Names the likeliest slip, where JSON text holds something else at `offset`. `lastString` is the part of `text`
/// that was last read as a string, with its quotes.
[[nodiscard]] Problem jsonMistake(std::string_view text, std::size_t offset, Expected expected,
                                  std::string_view lastString);

} // namespace graze
