#include "code/dialects.h"

#include "code/templates.h"
#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/match.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace graze {
namespace {

constexpr auto codeLanguageTable = std::to_array<CodeLanguageInfo>({
    {CodeLanguage::Cpp, "cpp", "C++", ".cpp"},
    {CodeLanguage::CSharp, "csharp", "C#", ".cs"},
    {CodeLanguage::Python, "python", "Python", ".py"},
    {CodeLanguage::JavaScript, "javascript", "JavaScript", ".js"},
});

std::string singleFloatText(double value)
{
    std::array<char, 64> buffer{};
    const std::string digits(buffer.data(),
                             std::to_chars(buffer.data(), buffer.data() + buffer.size(), float(value)).ptr);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

/// Each line takes items up to `width`, and at least one.
std::string itemLines(const std::vector<std::string>& items, std::string_view indent, std::size_t width)
{
    std::vector<std::string> lines;
    for (const std::string& item : items) {
        if (lines.empty() || lines.back().size() + item.size() > width) {
            lines.push_back(std::string(indent) + item + ",");
        } else {
            lines.back() += " " + item + ",";
        }
    }
    return lines.empty() ? "" : "\n" + joined(lines, "\n") + "\n";
}

} // namespace

std::span<const CodeLanguageInfo> codeLanguages()
{
    return codeLanguageTable;
}

const CodeLanguageInfo& infoOf(CodeLanguage language)
{
    return codeLanguageTable.at(static_cast<std::size_t>(language));
}

std::optional<CodeLanguage> codeLanguageFromId(std::string_view id)
{
    const auto found = std::ranges::find(codeLanguageTable, id, &CodeLanguageInfo::id);
    return found != codeLanguageTable.end() ? std::optional(found->language) : std::nullopt;
}

Dialect dialectOf(CodeLanguage language)
{
    switch (language) {
    case CodeLanguage::Cpp: break;
    case CodeLanguage::CSharp: return {csharpTemplates, "    ", "\n\n", "new Vec2(", ")", " ", true};
    case CodeLanguage::Python: return {pythonTemplates, "    ", "\n\n\n", "Vec2(", ")", "", false};
    case CodeLanguage::JavaScript: return {javascriptTemplates, "  ", "\n\n", "vec(", ")", "", false};
    }
    return {cppTemplates, "    ", "\n\n", "{", "}", "", true};
}

std::string Dialect::spell(const CodeValue& value) const
{
    constexpr std::size_t width = 76;
    // Adding 0 turns -0 into 0.
    const auto vector = [&](Vec2 v) {
        return std::string(beforeVector) + pairText(v + Vec2()) + std::string(afterVector);
    };
    return match(
        value, [](double number) { return numberText(number); },
        [&](SingleFloat number) { return hasFloats ? singleFloatText(number.value) : numberText(number.value); },
        vector,
        [&](const std::vector<Vec2>& points) {
            std::vector<std::string> items(points.size());
            std::ranges::transform(points, items.begin(), vector);
            const std::string line = std::string(listPadding) + joined(items) + std::string(listPadding);
            return line.size() <= width ? line : itemLines(items, indent, width);
        },
        [&](std::vector<std::string> rows) {
            for (std::string& row : rows) {
                row.insert(0, 1, '"').push_back('"');
            }
            return itemLines(rows, indent, 0);
        });
}

} // namespace graze
