#pragma once

#include <graze/experimental/programs.h>

#include <optional>
#include <string>
#include <vector>

namespace graze::test {

/// Runs the programs in one process, and gives what each printed. None if the language is not installed.
/// It throws if they do not compile without warnings, or do not run to their end.
[[nodiscard]] std::optional<std::vector<std::string>> runPrograms(CodeLanguage language,
                                                                  const std::vector<std::string>& programs);

} // namespace graze::test
