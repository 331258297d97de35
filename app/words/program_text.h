#pragma once

#include <graze/experimental/programs.h>

#include <QString>

namespace graze::app {

/// The program of Copy as Code, commented in the current language.
[[nodiscard]] Result<QString> programText(const World& world, const TraceInput& input, CodeLanguage language);

} // namespace graze::app
