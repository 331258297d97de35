#include "formats/common/xml.h"

#include "base/text.h"
#include "formats/common/syntax.h"
#include "formats/common/text_file.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>
#include <graze/limits.h>

namespace graze {
namespace {

constexpr Cause brokenXml{"broken-xml", GRAZE_TEXT("Problem", "The XML is broken near: %1")};
constexpr Cause unmatchedTag{
    "unmatched-tag",
    GRAZE_TEXT("Problem", "An XML element is not closed, or its end tag has another name. The file may be cut short.")};
constexpr Cause xmlTooLarge{"xml-too-large",
                            GRAZE_TEXT("Problem", "The XML has more than %1 elements and attributes.")};

/// pugixml takes up to 64 bytes for each.
constexpr std::ptrdiff_t mostXmlParts = 16'000'000;

Problem syntaxProblem(std::string_view text, const pugi::xml_parse_result& result)
{
    std::size_t at = std::min(static_cast<std::size_t>(result.offset), text.size());
    const Place place{.line = lineAt(text, at)};
    if (result.status == pugi::status_end_element_mismatch || at + 1 >= text.size()) {
        return {unmatchedTag, {}, place};
    }
    const std::size_t tag = text.rfind('<', at);
    at = tag == std::string_view::npos ? 0 : tag;
    Problem problem =
        curlyQuoteIn(text.substr(at, text.find('>', at) - at)).value_or(Problem{brokenXml, {excerpt(text.substr(at))}});
    problem.place = place;
    return problem;
}

/// Finds the first element that is nested too deeply, or that gives an attribute two values.
class StructureCheck final : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override
    {
        culprit = node;
        if (node.type() == pugi::node_element && depth() >= limits::nesting) {
            problem = {nestedTooDeeply, {numberText(limits::nesting)}};
            return false;
        }
        m_attributes.clear();
        for (const pugi::xml_attribute attribute : node.attributes()) {
            m_attributes.emplace_back(attribute.name(), attribute.value());
        }
        std::ranges::sort(m_attributes);
        const auto disagree = [](const auto& a, const auto& b) { return a.first == b.first && a.second != b.second; };
        if (const auto twice = std::ranges::adjacent_find(m_attributes, disagree); twice != m_attributes.end()) {
            problem = {keyTwice, {excerpt(twice->first)}};
            return false;
        }
        return true;
    }

    pugi::xml_node culprit;
    Problem problem;

private:
    std::vector<std::pair<std::string_view, std::string_view>> m_attributes;
};

bool hasTooManyParts(std::string_view text)
{
    std::ptrdiff_t parts = 0;
    for (std::size_t at = 0; at + 1 < text.size() && parts <= mostXmlParts; ++at) {
        const bool textNode = text[at] == '>' && text[at + 1] != '<' && static_cast<unsigned char>(text[at + 1]) > ' ';
        parts += (text[at] == '<' && text[at + 1] != '/') || text[at] == '=' || textNode ? 1 : 0;
    }
    return parts > mostXmlParts;
}

} // namespace

Result<XmlDocument> XmlDocument::parse(std::string_view text)
{
    if (std::ssize(text) > mostXmlParts && hasTooManyParts(text)) {
        return refusal(xmlTooLarge, {std::to_string(mostXmlParts)});
    }
    XmlDocument xml;
    xml.m_document = std::make_unique<pugi::xml_document>();
    const auto parsed = xml.m_document->load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) {
        return refusal(outOfMemory);
    }
    if (!parsed) {
        return tl::unexpected<Problem>(syntaxProblem(text, parsed));
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
            xml.m_lineEnds.push_back(static_cast<std::uint32_t>(at));
        }
    }
    if (StructureCheck check; !xml.m_document->traverse(check)) {
        check.problem.place.line = xml.lineOf(check.culprit);
        return tl::unexpected<Problem>(check.problem);
    }
    return xml;
}

int XmlDocument::lineOf(pugi::xml_node node) const
{
    const auto offset = static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
    return 1 + static_cast<int>(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin());
}

bool looksLikeXml(std::string_view text)
{
    return trimmed(text).starts_with('<');
}

std::string_view rootNameOf(std::string_view text)
{
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at)) {
        const std::string_view tag = text.substr(++at);
        if (tag.starts_with("!--")) {
            at = text.find("-->", at);
        } else if (!tag.starts_with('?') && !tag.starts_with('!')) {
            return tag.substr(0, tag.find_first_of(" \t\r\n/>"));
        }
    }
    return {};
}

bool isNamed(pugi::xml_node node, std::string_view name)
{
    return equalsIgnoringCase(node.name(), name);
}

pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name)
{
    return node.find_attribute([name](pugi::xml_attribute each) { return equalsIgnoringCase(each.name(), name); });
}

} // namespace graze
