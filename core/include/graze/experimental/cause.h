#pragma once

#include <graze/problem.h>

#include <string>
#include <utility>
#include <vector>

/// Marks a cause's sentence for the translation tools: `GRAZE_TEXT("Problem", "The file is empty.")`.
#define GRAZE_TEXT(context, text) text

namespace graze {

inline tl::unexpected<Problem> refusal(Cause cause, std::vector<std::string> arguments = {}, Place place = {})
{
    return tl::unexpected<Problem>(Problem{cause, std::move(arguments), std::move(place)});
}

/// The shortest text that reads back as the same number, in every locale.
[[nodiscard]] std::string numberText(double value);
void appendNumber(std::string& text, double value);

} // namespace graze
