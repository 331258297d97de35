#include "code/templates.h"

#include "base/text.h"
#include "formats/common/spelling.h"

#include <algorithm>

namespace graze {
namespace {

std::vector<std::string_view> codeLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

/// That of `a.core`, in `a.core}, 2};`.
std::size_t placeholderLength(std::string_view text)
{
    const auto isInName = [](char c) { return c == '.' || (lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z'); };
    return std::ranges::find_if_not(text, isInName) - text.begin();
}

std::string filledCodeLine(std::string_view line, const CodeLookup& lookup)
{
    const std::size_t lead = line.find_first_not_of(" /#");
    const std::string_view margin =
        line.substr(0, lead != std::string_view::npos && line[lead] == '$' ? lead : line.find_first_not_of(' '));
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t size = line[at] == '$' ? placeholderLength(line.substr(at + 1)) : 0;
        if (size == 0) {
            text += line[at];
            continue;
        }
        const std::string value = lookup(line.substr(at + 1, size));
        const std::vector<std::string_view> rows = codeLinesOf(value);
        text += rows.front();
        for (std::size_t index = 1; index < rows.size(); ++index) {
            const bool staysBlank = rows[index].empty() && index + 1 < rows.size();
            text.append("\n").append(staysBlank ? "" : margin).append(rows[index]);
        }
        at += size;
    }
    return text;
}

} // namespace

std::string_view CodeParts::part(std::string_view name) const
{
    const std::string heading = "@part " + std::string(name) + "\n";
    const std::size_t found = m_templates.find(heading);
    if (found == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = m_templates.substr(found + heading.size());
    return trimmed(rest.substr(0, rest.find("@part ")));
}

std::string CodeParts::fill(const std::vector<std::string_view>& names, std::string_view separator,
                            const CodeLookup& lookup)
{
    constexpr std::string_view importMark = "@import ";
    std::vector<std::string> texts;
    for (const std::string_view name : names) {
        if (part(name).empty()) {
            continue;
        }
        std::vector<std::string> lines;
        for (const std::string_view line : codeLinesOf(part(name))) {
            if (line.starts_with(importMark)) {
                m_imports.insert(line.substr(importMark.size()));
            } else {
                lines.push_back(filledCodeLine(line, lookup));
            }
        }
        texts.push_back(joined(lines, "\n"));
    }
    return joined(texts, separator);
}

std::string CodeParts::imports() const
{
    std::vector<std::string> lines(m_imports.begin(), m_imports.end());
    // Python's `import` comes before its `from`, and `using System;` before what is inside it.
    std::stable_partition(lines.begin(), lines.end(), [](const std::string& line) {
        return line.starts_with("import") || line == "using System;";
    });
    return joined(lines, "\n");
}

} // namespace graze
