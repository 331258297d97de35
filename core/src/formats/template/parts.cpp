#include "formats/template/parts.h"

#include "base/text.h"
#include "formats/common/text_file.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <kainjow/mustache.hpp>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <optional>
#include <span>

namespace graze {
namespace {

using Component = kainjow::mustache::component<std::string>;
using TagType = kainjow::mustache::tag_type;

constexpr Cause unclosedTag{"template-tag", GRAZE_TEXT("Problem", "A tag of the template starts here and never ends.")};
constexpr Cause unclosedSection{"template-section",
                                GRAZE_TEXT("Problem", "The section “%1” starts here, and {{/%1}} does not end it.")};
constexpr Cause unopenedSection{"template-section-end", GRAZE_TEXT("Problem", "{{/%1}} ends no section.")};
constexpr Cause badDelimiters{"template-delimiters",
                              GRAZE_TEXT("Problem", "New delimiters are set like this: {{=[[ ]]=}}.")};
constexpr Cause tripleBraces{
    "template-braces",
    GRAZE_TEXT("Problem",
               "Three braces start a tag for unescaped text. For a brace before a tag, put a space between them.")};
constexpr Cause partialTag{"template-partial",
                           GRAZE_TEXT("Problem", "A template is one file, and cannot take in the partial “%1”.")};
constexpr Cause deepSections{"template-nesting",
                             GRAZE_TEXT("Problem", "The template's sections nest more than %1 deep.")};

/// Where the first section starts that nests too deep. The library recurses once for each level and copies the
/// section's text, so this comes before it, and finds the tags as it does.
std::optional<std::size_t> tooDeepSection(const std::string& text)
{
    using kainjow::mustache::trim;
    std::string opening = "{{";
    std::string closing = "}}";
    int depth = 0;
    for (std::size_t at = text.find(opening); at != std::string::npos;) {
        const bool isTriple = opening == "{{" && closing == "}}" && text.compare(at, 3, "{{{") == 0;
        const std::size_t start = at + opening.size() + (isTriple ? 1 : 0);
        const std::size_t end = text.find(isTriple ? "}}}" : closing, start);
        if (end == std::string::npos) {
            break;
        }
        const std::size_t after = end + closing.size() + (isTriple ? 1 : 0);
        const std::string tag = trim(text.substr(start, end - start));
        if (tag.starts_with('=')) {
            const std::string both = trim(tag.substr(1, tag.size() - 2));
            if (both.empty()) {
                break; // The library refuses it.
            }
            opening = both.substr(0, both.find(' '));
            closing = both.substr(both.rfind(' ') + 1);
        } else if (!isTriple) {
            depth +=
                static_cast<int>(tag.starts_with('#') || tag.starts_with('^')) - static_cast<int>(tag.starts_with('/'));
        }
        if (depth > limits::nesting) {
            return at;
        }
        at = text.find(opening, after);
    }
    return std::nullopt;
}

/// The library says, for instance, `Unclosed section "assets" at 57`.
tl::unexpected<Problem> syntaxRefusal(const std::string& message, std::string_view text)
{
    std::size_t offset = 0;
    std::from_chars(message.data() + message.rfind(' ') + 1, message.data() + message.size(), offset);
    const Place place{.line = lineAt(text, offset)};
    if (const std::size_t start = message.find('"') + 1; start > 0) {
        return refusal(message.starts_with("Unopened") ? unopenedSection : unclosedSection,
                       {excerpt(message.substr(start, message.rfind('"') - start))}, place);
    }
    if (message.starts_with("Unclosed")) {
        return refusal(text.substr(offset).starts_with("{{{") ? tripleBraces : unclosedTag, {}, place);
    }
    return refusal(badDelimiters, {}, place);
}

/// A piece of text or a tag, or with `ends`, the end of a section.
struct TemplateToken {
    const Component* component = nullptr;
    bool ends = false;

    [[nodiscard]] bool isBlank() const { return component->is_newline() || component->is_non_newline_whitespace(); }
    [[nodiscard]] bool writes() const
    {
        const TagType type = component->tag.type;
        return !isBlank() &&
               (type == TagType::text || type == TagType::variable || type == TagType::unescaped_variable);
    }
};

void addTokens(const Component& parent, std::vector<TemplateToken>& tokens)
{
    for (const Component& child : parent.children) {
        tokens.push_back({&child});
        if (child.tag.is_section_begin()) {
            addTokens(child, tokens);
            tokens.push_back({&child, true});
        }
    }
}

std::vector<TemplateToken> withoutLinesOfTags(std::span<const TemplateToken> tokens)
{
    std::vector<TemplateToken> kept;
    while (!tokens.empty()) {
        const auto end = std::ranges::find_if(tokens, [](TemplateToken each) { return each.component->is_newline(); });
        const auto line = tokens.first(end == tokens.end() ? tokens.size() : end - tokens.begin() + 1);
        const bool stays =
            std::ranges::any_of(line, &TemplateToken::writes) || std::ranges::all_of(line, &TemplateToken::isBlank);
        std::ranges::copy_if(line, std::back_inserter(kept),
                             [&](TemplateToken each) { return stays || !each.isBlank(); });
        tokens = tokens.subspan(line.size());
    }
    return kept;
}

Result<std::vector<TemplatePart>> partsFrom(const std::vector<TemplateToken>& tokens, std::string_view text)
{
    using enum TemplatePart::Kind;
    std::vector<TemplatePart> top;
    std::vector<std::vector<TemplatePart>*> open{&top};
    std::size_t counted = 0;
    int line = 1;
    for (const auto& [component, ends] : tokens) {
        if (ends) {
            open.pop_back();
            continue;
        }
        line += countLineBreaks(text.substr(counted, component->position - counted));
        counted = component->position;
        std::vector<TemplatePart>& parts = *open.back();
        const std::string& name = component->tag.name;
        switch (component->tag.type) {
        case TagType::text:
            if (parts.empty() || parts.back().kind != Text) {
                parts.emplace_back();
            }
            parts.back().text += component->text;
            break;
        case TagType::variable: parts.push_back({Escaped, name, line}); break;
        case TagType::unescaped_variable:
            if (name.find('}') != std::string::npos) {
                return refusal(tripleBraces, {}, {.line = line});
            }
            parts.push_back({Unescaped, name, line});
            break;
        case TagType::section_begin:
        case TagType::section_begin_inverted:
            parts.push_back({component->tag.type == TagType::section_begin ? Section : InvertedSection, name, line});
            open.push_back(&parts.back().parts);
            break;
        case TagType::partial: return refusal(partialTag, {excerpt(name)}, {.line = line});
        case TagType::section_end:
        case TagType::comment:
        case TagType::set_delimiter: break;
        }
    }
    return top;
}

} // namespace

Result<std::vector<TemplatePart>> parseTemplate(const std::string& text)
{
    if (const std::optional<std::size_t> at = tooDeepSection(text)) {
        return refusal(deepSections, {std::to_string(limits::nesting)}, {.line = lineAt(text, *at)});
    }
    kainjow::mustache::context<std::string> noData;
    kainjow::mustache::context_internal<std::string> context(noData);
    Component root;
    std::string message;
    const kainjow::mustache::parser<std::string> parser(text, context, root, message);
    if (!message.empty()) {
        return syntaxRefusal(message, text);
    }
    std::vector<TemplateToken> tokens;
    addTokens(root, tokens);
    return partsFrom(withoutLinesOfTags(tokens), text);
}

} // namespace graze
