#pragma once

#include <string>
#include <string_view>
#include <vector>

/// How users' text is made safe for a file whose language Graze does not know.
namespace graze {

enum class Escape { Backslash, Xml, Csv };

/// By the extension of the file to write, or by a template that declares XML.
[[nodiscard]] Escape escapeFor(const std::string& path, std::string_view templateText);

/// What stands between double quotes to mean the text.
[[nodiscard]] std::string escapedText(std::string_view text, Escape escape);

/// For each name one that code can use, and all different: `left foot` gives `LeftFoot`, which few keywords look like.
[[nodiscard]] std::vector<std::string> identifiersFor(const std::vector<std::string>& names);

} // namespace graze
