#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graze::tiled {

inline constexpr std::string_view xmlDeclaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";

/// An XML element that is edited in place: whatever is not changed keeps its bytes, and what is added is indented like
/// its neighbors. pugixml cannot do that, since it forgets quotes, entities and the spaces within tags.
///
/// The text must be well-formed. Names match in any letter case.
class XmlText {
public:
    /// Its only child is the outermost element.
    [[nodiscard]] static XmlText document(std::string_view text);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool isNamed(std::string_view name) const;
    /// No child, no comment, no text, and no attribute but those named.
    [[nodiscard]] bool holdsOnly(std::span<const std::string_view> attributes) const;

    [[nodiscard]] std::optional<std::string> attribute(std::string_view key) const;
    /// A new attribute goes before the first that follows it in `order`.
    void set(std::string_view key, std::string_view value, std::span<const std::string_view> order = {});
    void unset(std::string_view key);
    /// For an element without children.
    void setContent(std::string_view text);

    [[nodiscard]] std::size_t size() const { return m_children.size(); }
    /// The indices of the child elements of that name.
    [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;
    /// A copy, to be edited and given to `replace`.
    [[nodiscard]] XmlText child(std::size_t index) const;
    /// An empty element, to be filled and given to `insert`.
    [[nodiscard]] XmlText newChild(std::string_view name) const;
    void replace(std::size_t index, const XmlText& child);
    void insert(std::size_t index, const XmlText& child);
    void append(const XmlText& child) { insert(size(), child); }
    /// The comments around it stay.
    void erase(std::size_t index);

    /// Takes its own indentation off every line of its markup.
    void moveToMargin();

private:
    struct Attribute {
        std::string head; ///< From the space before its name to its opening quote.
        std::string value;
        [[nodiscard]] std::string_view key() const;
    };
    struct Child {
        std::string lead; ///< Spaces, comments and text since the element before.
        std::string text;
    };

    XmlText(std::string lineBreak, std::string step) : m_break(std::move(lineBreak)), m_step(std::move(step)) {}
    void readElement(std::string_view text);
    /// Returns where the content ends.
    std::size_t readContent(std::string_view text, std::size_t at);
    [[nodiscard]] std::size_t attributeIndex(std::string_view key) const;
    [[nodiscard]] std::string childBreak() const;
    void outdent(std::string_view from, std::string_view to);

    std::string m_name;
    std::vector<Attribute> m_attributes;
    std::string m_tagSpace; ///< Before `>` or `/>`.
    std::vector<Child> m_children;
    std::string m_tail;   ///< After the last child.
    std::string m_endTag; ///< Empty for `<name/>`.
    std::string m_break;  ///< The line break and the indentation before it. Empty if it does not start a line.
    std::string m_step;   ///< One level of indentation.
};

} // namespace graze::tiled
