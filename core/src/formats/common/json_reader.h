#pragma once

#include "formats/common/json_mistakes.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace graze {

enum class JsonKind : std::uint8_t { Null, Flag, Number, String, Array, Object };

/// Reads JSON value by value, as people write it: with comments, trailing commas, `True`, `.5`, `+1`, unusual
/// spaces, and the lone backslashes of Windows paths.
///
/// nlohmann's SAX parser would not do. It cannot take trailing commas, tells no position for a value that is valid
/// JSON but wrong for us, and cannot look ahead or hand back the spelling of a string.
///
/// The first failure is remembered. After it every value reads as empty and every loop ends, so callers only need
/// to ask for `problem` once, when they are done. A copy of a reader is a way to look ahead.
class JsonReader {
public:
    /// `text` is valid UTF-8, and outlives the reader.
    explicit JsonReader(std::string_view text, std::size_t offset = 0) : m_text(text), m_at(offset) {}

    /// The kind of the next value. `offset` is then where it starts.
    JsonKind peek();
    /// Steps into the array or the object that `peek` saw.
    void enter();
    /// Moves to the next item of the array, or out of it.
    bool nextItem() { return next(']'); }
    /// Moves to the value of the object's next member, or out of the object. The key lasts until the next string.
    std::optional<std::string_view> nextKey();
    /// Steps into an object and up to the value of its member `key`, in any letter case, if there is one.
    bool findKey(std::string_view key);

    /// The value of a string, or the spelling of a number, a flag or null. It lasts until the next string.
    std::string_view scalar();
    void skip();
    /// Appends the next value as strict JSON on one line. Strings and numbers keep their spelling where it is strict.
    void copy(std::string& json);
    /// Fails unless only spaces and comments are left.
    void finish();

    /// Fills in the line of `offset`.
    void fail(Problem problem, std::size_t offset);
    [[nodiscard]] const std::optional<Problem>& problem() const { return m_problem; }
    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] std::size_t offset() const { return m_at; }
    /// Where the last key starts.
    [[nodiscard]] std::size_t keyOffset() const { return m_keyAt; }
    [[nodiscard]] bool sawComments() const { return m_sawComments; }

private:
    /// The next character that is neither a space nor in a comment, or 0 at the end.
    char current()
    {
        while (m_at < m_text.size() && m_text[m_at] == ' ') {
            ++m_at;
        }
        const auto c = static_cast<signed char>(m_at < m_text.size() ? m_text[m_at] : '\0');
        return c > ' ' && c != '/' ? static_cast<char>(c) : skipFiller();
    }
    char skipFiller();
    bool skipComment();
    bool next(char closer);
    std::string_view string();
    std::string_view escapedString();
    std::string_view word();
    void copyString(std::string& json, std::string_view value) const;
    void failHere(Expected expected);

    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_keyAt = 0;
    std::string_view m_lastString; ///< As spelled, with its quotes.
    int m_depth = 0;
    bool m_justEntered = false;
    bool m_strictString = true;
    bool m_sawComments = false;
    std::string m_unescaped;
    std::optional<Problem> m_problem;
};

} // namespace graze
