#include "formats/template/escapes.h"

#include "base/text.h"
#include "formats/common/spelling.h"

#include <graze/experimental/json_writer.h>
#include <graze/experimental/names.h>
#include <graze/experimental/paths.h>

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

void replaceEvery(std::string& text, std::string_view old, std::string_view fresh)
{
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
}

std::string withBackslashes(std::string_view text)
{
    std::string quoted = jsonString(text);
    // C# and older JavaScript take these for line breaks.
    replaceEvery(quoted, "\u0085", "\\u0085");
    replaceEvery(quoted, "\u2028", "\\u2028");
    replaceEvery(quoted, "\u2029", "\\u2029");
    return quoted.substr(1, quoted.size() - 2);
}

std::string withEntities(std::string_view text)
{
    constexpr std::string_view special = "&<>\"'\t\n\r";
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#9;", "&#10;", "&#13;"};
    std::string xml;
    for (const char letter : allowedInXml(text)) {
        if (const std::size_t index = special.find(letter); index != std::string_view::npos) {
            xml += entities[index];
        } else {
            xml += letter;
        }
    }
    return xml;
}

std::string identifierFor(std::string_view name)
{
    std::string id;
    bool startsWord = true;
    while (!name.empty()) {
        const CodePoint point = firstCodePoint(name);
        name.remove_prefix(std::max<std::size_t>(point.bytes, 1));
        const auto code = static_cast<utf8proc_int32_t>(point.value);
        const bool isLetter = point.bytes > 0 && utf8proc_category_string(code)[0] == 'L';
        const bool isKept = isLetter || (point.bytes == 1 && isDigit(static_cast<char>(code)));
        if (isKept) {
            appendUtf8(id, startsWord ? utf8proc_toupper(code) : code);
        }
        startsWord = !isKept;
    }
    return id.empty() || isDigit(id.front()) ? "_" + id : id;
}

} // namespace

Escape escapeFor(const std::string& path, std::string_view templateText)
{
    constexpr auto markup = std::to_array<std::string_view>({".xml", ".html", ".htm", ".svg", ".plist"});
    const std::string extension = extensionOf(path);
    if (std::ranges::find(markup, extension) != markup.end() || trimmed(templateText).starts_with("<?xml")) {
        return Escape::Xml;
    }
    return extension == ".csv" ? Escape::Csv : Escape::Backslash;
}

std::string escapedText(std::string_view text, Escape escape)
{
    switch (escape) {
    case Escape::Backslash: return withBackslashes(text);
    case Escape::Xml: return withEntities(text);
    case Escape::Csv: break;
    }
    std::string doubled(text);
    replaceEvery(doubled, "\"", "\"\"");
    return doubled;
}

std::vector<std::string> identifiersFor(const std::vector<std::string>& names)
{
    UniqueNames unique;
    std::vector<std::string> ids;
    ids.reserve(names.size());
    for (const std::string& name : names) {
        std::ranges::replace(ids.emplace_back(unique.take(identifierFor(name))), ' ', '_');
    }
    return ids;
}

} // namespace graze
