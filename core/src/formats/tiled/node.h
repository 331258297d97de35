#pragma once

#include "formats/common/json_tree.h"
#include "formats/common/xml.h"

#include <graze/asset.h>
#include <graze/limits.h>

#include <optional>
#include <string>
#include <vector>

namespace graze::tiled {

class Document;

/// An XML element or a JSON object, which mostly have the same attributes. A value of the wrong kind or out of range
/// throws `Refused`, with the file, the line and the key. A value that is absent gives the fallback.
class Node {
public:
    Node(const Document& document, pugi::xml_node xml, Json json) : m_document(&document), m_xml(xml), m_json(json) {}

    explicit operator bool() const { return m_xml || m_json; }
    /// One of these two is null.
    [[nodiscard]] pugi::xml_node xml() const { return m_xml; }
    [[nodiscard]] Json json() const { return m_json; }
    [[nodiscard]] const Document& document() const { return *m_document; }
    [[nodiscard]] const std::string& folder() const;
    [[nodiscard]] int line() const;

    /// The element's name, or the object's `type`, in lower case.
    [[nodiscard]] std::string kind() const;
    /// The first element, or the member, of that name.
    [[nodiscard]] Node child(std::string_view name) const;
    /// The elements named `element`, or all if that is empty; or the items of the member `list`.
    [[nodiscard]] std::vector<Node> children(std::string_view element, std::string_view list) const;
    /// The items of a JSON array, which a refusal calls `key`.
    [[nodiscard]] std::vector<Node> items(std::string_view key) const;

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key, const std::string& fallback = {}) const;
    [[nodiscard]] double number(std::string_view key, double fallback, double least = -limits::coordinate,
                                double most = limits::coordinate) const;
    [[nodiscard]] int whole(std::string_view key, int fallback, double least = 0, double most = 1e9) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    /// Tiled puts alpha first: `#aarrggbb`.
    [[nodiscard]] std::optional<Color> color(std::string_view key) const;
    void require(std::string_view key) const;

    [[noreturn]] void refuse(Cause cause, std::vector<std::string> arguments = {}, std::string_view key = {}) const;
    [[noreturn]] void refuseValue(std::string_view value, std::string_view key) const;

private:
    const Document* m_document;
    pugi::xml_node m_xml;
    Json m_json;
};

/// A parsed file, XML or JSON. It must outlive its nodes.
class Document {
public:
    /// Throws `Refused`. `badValue` takes the place of the sentence that blames a value on Tiled's rules.
    Document(std::string_view text, std::string path, std::optional<Cause> badValue = {});

    [[nodiscard]] Node root() const;
    [[nodiscard]] const std::string& path() const { return m_path; }

private:
    friend class Node;
    std::string m_path;
    std::string m_folder;
    Cause m_badValue;
    std::optional<XmlDocument> m_xml;
    JsonDocument m_json;
};

} // namespace graze::tiled
