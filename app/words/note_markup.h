#pragma once

#include <QString>

#include <optional>

namespace graze::app {

/// A note as Qt's rich text, or none if it has no formatting. It knows `**bold**`, `*italic*`, code in backticks, lines
/// that start with `# `, `- ` or `1. `, and blocks of code between lines of three backticks. Line breaks stay. All else
/// is text, HTML and links too, so a note never loads anything.
[[nodiscard]] std::optional<QString> noteHtml(const QString& note);

} // namespace graze::app
