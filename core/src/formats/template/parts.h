#pragma once

#include <graze/problem.h>

#include <string>
#include <vector>

namespace graze {

/// A stretch of a Mustache template.
struct TemplatePart {
    enum class Kind { Text, Escaped, Unescaped, Section, InvertedSection };
    Kind kind = Kind::Text;
    std::string text; ///< Or the name in a tag.
    int line = 0;
    std::vector<TemplatePart> parts; ///< Of a section.
};

/// A line that holds only comments and the tags of sections leaves nothing. A refusal gives the line but not the file.
[[nodiscard]] Result<std::vector<TemplatePart>> parseTemplate(const std::string& text);

} // namespace graze
