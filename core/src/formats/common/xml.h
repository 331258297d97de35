#pragma once

#include <graze/problem.h>

#include <pugixml.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// A parsed XML file that can tell the line of an element.
class XmlDocument {
public:
    /// `text` comes from `decodeText`. Refuses broken XML and nesting over the limit, with the line but not the file.
    [[nodiscard]] static Result<XmlDocument> parse(std::string_view text);

    /// The outermost element.
    [[nodiscard]] pugi::xml_node root() const { return m_document->document_element(); }
    /// From 1. Quick enough to ask for every element.
    [[nodiscard]] int lineOf(pugi::xml_node node) const;

private:
    std::unique_ptr<pugi::xml_document> m_document;
    std::vector<std::uint32_t> m_lineEnds;
};

[[nodiscard]] bool looksLikeXml(std::string_view text);
/// The name of the outermost element, without parsing the rest.
[[nodiscard]] std::string_view rootNameOf(std::string_view text);

/// Like pugixml's own look-ups, but in any letter case.
[[nodiscard]] bool isNamed(pugi::xml_node node, std::string_view name);
[[nodiscard]] pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name);

} // namespace graze
