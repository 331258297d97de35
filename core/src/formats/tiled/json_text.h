#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::tiled {

/// How a JSON text is laid out. The defaults are Tiled's own way.
struct JsonLayout {
    enum class Style { Tiled, Indented, OneLine };
    Style style = Style::Tiled;
    std::string lineBreak = "\n";
    std::string step = "    "; ///< One level of indentation.
    std::string space;         ///< After a colon, and on one line also after a comma.

    /// `json` as a value that is nested `depth` levels deep.
    [[nodiscard]] std::string laidOut(std::string_view json, int depth = 0) const;
};

/// A JSON object or array that is edited in place: whatever is not changed keeps its bytes, and what is added is laid
/// out like the rest. The text must be one that `JsonReader` takes. Keys match as they do in `Json`.
class JsonText {
public:
    /// The outermost value, with the comments and spaces around it.
    [[nodiscard]] static JsonText document(std::string_view text);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool isObject() const { return m_open.ends_with('{'); }
    [[nodiscard]] std::size_t size() const { return m_items.size(); }
    [[nodiscard]] const std::string& key(std::size_t index) const { return m_items.at(index).key; }
    /// A member that is null counts as absent.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view key) const;
    /// The value of a member that is a string, or else the empty string.
    [[nodiscard]] std::string string(std::string_view key) const;
    [[nodiscard]] bool isContainer(std::size_t index) const;

    /// A copy of an object or an array, to be edited and given to `replace`.
    [[nodiscard]] JsonText child(std::size_t index) const;
    /// The same for a member, which is first set to `fallback` if it is no object or array.
    [[nodiscard]] JsonText member(std::string_view key, std::string_view fallback);
    void replace(std::size_t index, const JsonText& child);
    void replace(std::string_view key, const JsonText& child) { replace(indexOf(key), child); }

    /// A new member goes in alphabetical order, if the others are.
    void set(std::string_view key, std::string_view json);
    void unset(std::string_view key);
    /// `key` is for an object.
    void insert(std::size_t index, std::string_view json, std::string_view key = {});
    /// The comments around it stay.
    void erase(std::size_t index);

private:
    struct Item {
        std::string lead; ///< Since the comma before.
        std::string key;
        std::string head; ///< The key as it is spelled, up to the value.
        std::string value;
        std::string trail; ///< Up to the comma after.
    };

    JsonText(std::string_view text, JsonLayout layout, int depth);
    /// `size()` if there is none.
    [[nodiscard]] std::size_t indexOf(std::string_view key) const;

    std::string m_open;
    std::vector<Item> m_items;
    bool m_endsWithComma = false;
    std::string m_close;
    JsonLayout m_layout;
    int m_depth = 0;

    friend struct JsonLayout;
};

} // namespace graze::tiled
