#include "formats/tiled/xml_text.h"

#include "base/text.h"
#include "formats/common/spelling.h"

#include <pugixml.hpp>

#include <algorithm>

namespace graze::tiled {
namespace {

constexpr std::string_view xmlSpaces = " \t\r\n";

std::size_t past(std::string_view text, std::string_view mark, std::size_t from)
{
    const std::size_t at = text.find(mark, from);
    return at == std::string_view::npos ? text.size() : at + mark.size();
}

/// The end of the tag, comment or declaration that starts at `at`. A document type holds declarations of its own.
std::size_t markupEnd(std::string_view text, std::size_t at)
{
    int depth = 0;
    do {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("<!--")) {
            at = past(text, "-->", at + 4);
        } else if (rest.starts_with("<![CDATA[")) {
            at = past(text, "]]>", at);
        } else if (rest.starts_with("<?")) {
            at = past(text, "?>", at);
        } else if (rest.starts_with('"') || rest.starts_with('\'')) {
            at = past(text, rest.substr(0, 1), at + 1);
        } else {
            depth += rest.starts_with('<') ? 1 : rest.starts_with('>') ? -1 : 0;
            ++at;
        }
    } while (depth > 0 && at < text.size());
    return at;
}

/// The start of the next start tag or end tag.
std::size_t nextTag(std::string_view text, std::size_t at)
{
    for (at = text.find('<', at); at != std::string_view::npos; at = text.find('<', markupEnd(text, at))) {
        if (!text.substr(at).starts_with("<!") && !text.substr(at).starts_with("<?")) {
            return at;
        }
    }
    return text.size();
}

std::size_t elementEnd(std::string_view text, std::size_t at)
{
    for (int depth = 0; at < text.size(); at = nextTag(text, at)) {
        const std::string_view tag = text.substr(at, markupEnd(text, at) - at);
        depth += tag.starts_with("</") ? -1 : tag.ends_with("/>") ? 0 : 1;
        at += tag.size();
        if (depth <= 0) {
            break;
        }
    }
    return at;
}

std::string_view tagName(std::string_view element)
{
    return element.substr(1, element.find_first_of(" \t\r\n/>") - 1);
}

/// The last line break and the indentation after it, if nothing else follows them.
std::string_view breakAtEnd(std::string_view lead)
{
    const std::size_t at = lead.find_last_not_of(" \t");
    if (at == std::string_view::npos || (lead[at] != '\n' && lead[at] != '\r')) {
        return {};
    }
    return lead.substr(lead.substr(0, at + 1).ends_with("\r\n") ? at - 1 : at);
}

std::string escapedAttribute(std::string_view value, char quote)
{
    std::string escaped;
    for (const char c : allowedInXml(value)) {
        switch (c) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        default:
            escaped +=
                c == quote || static_cast<unsigned char>(c) < ' ' ? "&#" + std::to_string(c) + ";" : std::string(1, c);
        }
    }
    return escaped;
}

} // namespace

std::string_view XmlText::Attribute::key() const
{
    return trimmed(std::string_view(head).substr(0, head.find('=')));
}

XmlText XmlText::document(std::string_view text)
{
    XmlText document({}, " ");
    document.readContent(text, 0);
    const std::size_t at = text.find_first_of("\r\n");
    document.m_break = at == std::string_view::npos ? "" : text.substr(at, text.substr(at, 2) == "\r\n" ? 2 : 1);
    return document;
}

void XmlText::readElement(std::string_view text)
{
    m_name = tagName(text);
    const std::string_view tag = text.substr(0, markupEnd(text, 0));
    std::size_t at = 1 + m_name.size();
    for (std::size_t quote = 0; (quote = tag.find_first_of("\"'", at)) != std::string_view::npos;) {
        const std::size_t end = past(tag, tag.substr(quote, 1), quote + 1);
        m_attributes.push_back(
            {std::string(tag.substr(at, quote + 1 - at)), std::string(tag.substr(quote + 1, end - quote - 2))});
        at = end;
    }
    m_tagSpace = tag.substr(at, tag.find_first_not_of(xmlSpaces, at) - at);
    if (!tag.ends_with("/>")) {
        m_endTag = text.substr(readContent(text, tag.size()));
    }
    if (const std::string inner = childBreak(); !m_break.empty() && inner.starts_with(m_break)) {
        m_step = inner.substr(m_break.size());
    }
}

std::size_t XmlText::readContent(std::string_view text, std::size_t at)
{
    for (;;) {
        const std::size_t start = nextTag(text, at);
        std::string lead(text.substr(at, start - at));
        if (start == text.size() || text.substr(start).starts_with("</")) {
            m_tail = std::move(lead) + std::string(m_name.empty() ? text.substr(start) : "");
            return start;
        }
        at = elementEnd(text, start);
        m_children.push_back({std::move(lead), std::string(text.substr(start, at - start))});
    }
}

std::string XmlText::text() const
{
    std::string text;
    if (!m_name.empty()) {
        text = "<" + m_name;
        for (const Attribute& each : m_attributes) {
            text.append(each.head).append(each.value) += each.head.back();
        }
        text.append(m_tagSpace).append(m_endTag.empty() ? "/>" : ">");
    }
    for (const Child& each : m_children) {
        text.append(each.lead).append(each.text);
    }
    return text.append(m_tail).append(m_endTag);
}

bool XmlText::isNamed(std::string_view name) const
{
    return equalsIgnoringCase(m_name, name);
}

bool XmlText::holdsOnly(std::span<const std::string_view> attributes) const
{
    return m_children.empty() && trimmed(m_tail).empty() && std::ranges::all_of(m_attributes, [&](const auto& each) {
               return std::ranges::find(attributes, each.key()) != attributes.end();
           });
}

std::size_t XmlText::attributeIndex(std::string_view key) const
{
    const auto hasKey = [&](const Attribute& each) { return equalsIgnoringCase(each.key(), key); };
    return std::ranges::find_if(m_attributes, hasKey) - m_attributes.begin();
}

std::optional<std::string> XmlText::attribute(std::string_view key) const
{
    const std::size_t index = attributeIndex(key);
    if (index == m_attributes.size()) {
        return std::nullopt;
    }
    const Attribute& found = m_attributes[index];
    pugi::xml_document parsed;
    parsed.load_string(("<a " + found.head + found.value + found.head.back() + "/>").c_str());
    return parsed.first_child().first_attribute().value();
}

void XmlText::set(std::string_view key, std::string_view value, std::span<const std::string_view> order)
{
    std::size_t index = attributeIndex(key);
    if (index == m_attributes.size()) {
        for (auto later = std::ranges::find(order, key); later != order.end(); ++later) {
            index = std::min(index, attributeIndex(*later));
        }
        const char quote = m_attributes.empty() ? '"' : m_attributes.front().head.back();
        m_attributes.insert(m_attributes.begin() + static_cast<std::ptrdiff_t>(index),
                            {" " + std::string(key) + "=" + quote, {}});
    }
    m_attributes[index].value = escapedAttribute(value, m_attributes[index].head.back());
}

void XmlText::unset(std::string_view key)
{
    std::erase_if(m_attributes, [&](const Attribute& each) { return equalsIgnoringCase(each.key(), key); });
}

void XmlText::setContent(std::string_view text)
{
    m_tail = escapedAttribute(text, '"');
    m_endTag = "</" + m_name + ">";
}

std::vector<std::size_t> XmlText::find(std::string_view name) const
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < m_children.size(); ++index) {
        if (equalsIgnoringCase(tagName(m_children[index].text), name)) {
            found.push_back(index);
        }
    }
    return found;
}

std::string XmlText::childBreak() const
{
    if (m_name.empty()) {
        return m_break;
    }
    if (!m_children.empty()) {
        return std::string(breakAtEnd(m_children.back().lead));
    }
    return m_break.empty() ? "" : m_break + m_step;
}

XmlText XmlText::child(std::size_t index) const
{
    XmlText child(m_name.empty() ? m_break : std::string(breakAtEnd(m_children.at(index).lead)), m_step);
    child.readElement(m_children.at(index).text);
    return child;
}

XmlText XmlText::newChild(std::string_view name) const
{
    XmlText child(childBreak(), m_step);
    child.m_name = name;
    return child;
}

void XmlText::replace(std::size_t index, const XmlText& child)
{
    m_children.at(index).text = child.text();
}

void XmlText::insert(std::size_t index, const XmlText& child)
{
    std::string lead = childBreak();
    if (m_endTag.empty()) {
        m_endTag = "</" + m_name + ">";
        m_tagSpace.clear();
    }
    if (m_children.empty() && breakAtEnd(m_tail).empty()) {
        m_tail += m_break;
    }
    // A comment at the end of the line before stays on that line.
    std::string& next = index < m_children.size() ? m_children[index].lead : m_tail;
    const std::string sameLine = next.substr(0, next.find_first_of("\r\n"));
    if (trimmed(sameLine).ends_with("-->") && sameLine.find("<![") == std::string::npos) {
        lead.insert(0, sameLine);
        next.erase(0, sameLine.size());
    }
    m_children.insert(m_children.begin() + static_cast<std::ptrdiff_t>(index), {std::move(lead), child.text()});
}

void XmlText::erase(std::size_t index)
{
    std::string lead = std::move(m_children.at(index).lead);
    m_children.erase(m_children.begin() + static_cast<std::ptrdiff_t>(index));
    std::string& next = index < m_children.size() ? m_children[index].lead : m_tail;
    if (next.find_first_not_of(" \t") == next.find_first_of("\r\n") && !breakAtEnd(next).empty()) {
        lead.resize(lead.size() - breakAtEnd(lead).size());
    }
    next.insert(0, lead);
    if (m_children.empty() && trimmed(m_tail).empty()) {
        m_tail.clear();
        m_endTag.clear();
    }
}

void XmlText::moveToMargin()
{
    const std::string margin = m_break.substr(0, m_break.find_first_of(" \t"));
    outdent(m_break, margin);
    m_break = margin;
}

void XmlText::outdent(std::string_view from, std::string_view to)
{
    const auto move = [&](std::string& lead) {
        if (const std::string_view old = breakAtEnd(lead); old.starts_with(from) && !m_children.empty()) {
            lead.replace(lead.size() - old.size(), from.size(), to);
        }
    };
    for (std::size_t index = 0; index < m_children.size(); ++index) {
        XmlText inner = child(index);
        inner.outdent(from, to);
        replace(index, inner);
        move(m_children[index].lead);
    }
    move(m_tail);
}

} // namespace graze::tiled
