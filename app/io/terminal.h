#pragma once

#include <cstdio>
#include <string_view>

namespace graze::app {

/// On Windows, keeps line ends as they are written, and lets a program that has no console print to its parent's.
void setUpStandardStreams();

[[nodiscard]] bool isTerminal(std::FILE* stream);

/// Writes whole characters of UTF-8 at once. A Windows console shows them whatever its code page. False if it failed.
bool writeText(std::FILE* stream, std::string_view text);

} // namespace graze::app
