#pragma once

#include <graze/problem.h>

#include <map>
#include <string>
#include <string_view>

namespace graze::tiled {

/// A file's text as UTF-8, and the way back to the file's own encoding, byte order mark and end marks.
class SourceText {
public:
    /// Refuses what `decodeText` does, and a file that would not come back byte for byte.
    [[nodiscard]] static Result<SourceText> decode(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    [[nodiscard]] const std::string& text() const { return m_text; }
    /// The bytes for an edit of `text`.
    [[nodiscard]] std::string encoded(std::string_view edited) const;

private:
    bool findUnicodeForm();
    void learnSpellings();
    [[nodiscard]] std::string inOlderEncoding(std::string_view edited) const;

    std::string m_bytes;
    std::string m_text;
    std::string m_before;
    std::string m_after;
    int m_unitBytes = 0; ///< Of UTF-8, UTF-16 or UTF-32; 0 for an older encoding, which only XML can declare.
    bool m_bigEndian = false;
    /// In an older encoding, the bytes of each word that is not ASCII. New words are spelled as character references.
    std::map<std::string, std::string, std::less<>> m_spellings;
};

} // namespace graze::tiled
