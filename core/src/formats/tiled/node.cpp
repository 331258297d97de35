#include "formats/tiled/node.h"

#include "base/text.h"
#include "formats/common/text_file.h"
#include "formats/tiled/progress.h"
#include "scene/checks.h"

#include <graze/experimental/paths.h>

namespace graze::tiled {
namespace {

constexpr Cause notForTiled{"tiled-bad-value", GRAZE_TEXT("Problem", "\"%1\" is not a value that Tiled allows here.")};

template <class Parsed>
Parsed parsedOrRefused(Result<Parsed> parsed, const std::string& path)
{
    if (!parsed) {
        throw Refused(inFile(parsed.error(), path).value());
    }
    return std::move(*parsed);
}

} // namespace

Document::Document(std::string_view text, std::string path, std::optional<Cause> badValue)
    : m_path(std::move(path)), m_folder(folderOf(m_path)), m_badValue(badValue.value_or(notForTiled))
{
    if (trimmed(text).starts_with('<')) {
        m_xml = parsedOrRefused(XmlDocument::parse(text), m_path);
    } else {
        m_json = parsedOrRefused(JsonDocument::parse(std::string(text)), m_path);
    }
}

Node Document::root() const
{
    return m_xml ? Node(*this, m_xml->root(), {}) : Node(*this, {}, m_json.root());
}

const std::string& Node::folder() const
{
    return m_document->m_folder;
}

int Node::line() const
{
    return m_xml ? m_document->m_xml->lineOf(m_xml) : m_json.line();
}

std::string Node::kind() const
{
    return lowerAscii(m_xml ? m_xml.name() : m_json["type"].text());
}

Node Node::child(std::string_view name) const
{
    return {*m_document, m_xml.find_child([&](pugi::xml_node node) { return isNamed(node, name); }), m_json[name]};
}

std::vector<Node> Node::children(std::string_view element, std::string_view list) const
{
    if (!m_xml) {
        return child(list).items(list);
    }
    std::vector<Node> nodes;
    for (const pugi::xml_node node : m_xml) {
        if (node.type() == pugi::node_element && (element.empty() || isNamed(node, element))) {
            nodes.emplace_back(*m_document, node, Json());
        }
    }
    return nodes;
}

std::vector<Node> Node::items(std::string_view key) const
{
    if (m_json && !m_json.isArray() && !m_json.isObject()) {
        refuseValue(m_json.text(), key);
    }
    std::vector<Node> nodes;
    for (const Json item : m_json) {
        if (!item.isObject()) {
            refuseValue(item.json(), key);
        }
        nodes.emplace_back(*m_document, pugi::xml_node(), item);
    }
    return nodes;
}

bool Node::has(std::string_view key) const
{
    return m_xml ? !attributeOf(m_xml, key).empty() : static_cast<bool>(m_json[key]);
}

std::string Node::text(std::string_view key, const std::string& fallback) const
{
    if (m_xml) {
        return attributeOf(m_xml, key).as_string(fallback.c_str());
    }
    const Json value = m_json[key];
    if (value.isArray() || value.isObject()) {
        refuseValue(value.json(), key);
    }
    return value ? value.text() : fallback;
}

double Node::number(std::string_view key, double fallback, double least, double most) const
{
    const std::string spelled = text(key);
    if (spelled.empty()) {
        return fallback;
    }
    const std::optional<double> value = parseNumber(spelled);
    if (!value) {
        refuseValue(spelled, key);
    }
    if (*value < least || *value > most) {
        refuse(outOfRange, {numberText(*value), numberText(least), numberText(most)}, key);
    }
    return *value;
}

int Node::whole(std::string_view key, int fallback, double least, double most) const
{
    const double value = number(key, fallback, least, most);
    if (value != std::floor(value)) {
        refuseValue(text(key), key);
    }
    return static_cast<int>(value);
}

bool Node::flag(std::string_view key, bool fallback) const
{
    const std::string spelled = text(key);
    const std::optional<bool> value = spelled.empty() ? fallback : parseFlag(spelled);
    if (!value) {
        refuseValue(spelled, key);
    }
    return *value;
}

std::optional<Color> Node::color(std::string_view key) const
{
    std::string digits = text(key);
    if (digits.empty()) {
        return std::nullopt;
    }
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    const std::optional<Color> value = parseColor(digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits);
    if (!value) {
        refuseValue(text(key), key);
    }
    return value;
}

void Node::require(std::string_view key) const
{
    if (text(key).empty()) {
        refuse(missingKey, {std::string(key)});
    }
}

void Node::refuse(Cause cause, std::vector<std::string> arguments, std::string_view key) const
{
    throw Refused({cause, std::move(arguments), {.file = m_document->m_path, .line = line(), .key = std::string(key)}});
}

void Node::refuseValue(std::string_view value, std::string_view key) const
{
    refuse(m_document->m_badValue, {excerpt(value)}, key);
}

} // namespace graze::tiled
