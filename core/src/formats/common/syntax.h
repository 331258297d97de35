#pragma once

#include "base/text.h"

#include <graze/experimental/cause.h>

/// What the readers of JSON and of XML both refuse.
namespace graze {

inline constexpr Cause nestedTooDeeply{"nested-too-deeply",
                                       GRAZE_TEXT("Problem", "The data is nested more than %1 levels deep.")};
inline constexpr Cause keyTwice{"key-twice",
                                GRAZE_TEXT("Problem", "The key “%1” is given twice. Keep the one that you mean.")};
inline constexpr Cause curlyQuote{"curly-quote",
                                  GRAZE_TEXT("Problem", "%1 is not a straight quotation mark. Replace it with \".")};
inline constexpr Cause notNumber{"not-a-number",
                                 GRAZE_TEXT("Problem", "Expected a finite number, such as 12.5, but found: %1")};
inline constexpr Cause notWhole{"not-whole", GRAZE_TEXT("Problem", "Expected a whole number but found: %1")};
inline constexpr Cause notFlag{"not-a-flag", GRAZE_TEXT("Problem", "Expected true or false but found: %1")};

/// What word processors and input methods put in place of `"`.
constexpr bool isCurlyQuote(char32_t c)
{
    return (c >= 0x2018 && c <= 0x201f) || (c >= 0x300c && c <= 0x300f) || c == 0xff02 || c == 0xab || c == 0xbb;
}

/// A refusal that names the first such mark in the text, if there is one.
inline std::optional<Problem> curlyQuoteIn(std::string_view text)
{
    for (; !text.empty(); text.remove_prefix(1)) {
        if (const CodePoint next = firstCodePoint(text); isCurlyQuote(next.value)) {
            return Problem{curlyQuote, {std::string(text.substr(0, next.bytes))}};
        }
    }
    return std::nullopt;
}

} // namespace graze
