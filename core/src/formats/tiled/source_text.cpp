#include "formats/tiled/source_text.h"

#include "base/text.h"
#include "formats/common/text_file.h"

#include <graze/experimental/cause.h>

#include <algorithm>

namespace graze::tiled {
namespace {

constexpr Cause encodingNotKept{
    "tiled-encoding",
    GRAZE_TEXT("Problem", "The file cannot be written again in its own encoding. Save it as UTF-8 first.")};

std::string inUnits(std::string_view text, int unitBytes, bool bigEndian)
{
    if (unitBytes == 1) {
        return std::string(text);
    }
    std::string bytes;
    const auto add = [&](char32_t unit) {
        for (int i = 0; i < unitBytes; ++i) {
            bytes += static_cast<char>(unit >> 8 * (bigEndian ? unitBytes - 1 - i : i));
        }
    };
    while (!text.empty()) {
        const CodePoint next = firstCodePoint(text);
        if (unitBytes == 2 && next.value > 0xffff) {
            add(0xd800 + ((next.value - 0x10000) >> 10));
            add(0xdc00 + (next.value & 0x3ff));
        } else {
            add(next.value);
        }
        text.remove_prefix(std::max<std::size_t>(next.bytes, 1));
    }
    return bytes;
}

/// Takes one of XML's delimiters, or all up to the next. No encoding uses their bytes within another character.
std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_of(" \t\r\n\"'<>=/"), 1));
    text.remove_prefix(word.size());
    return word;
}

} // namespace

Result<SourceText> SourceText::decode(std::string bytes)
{
    Result<std::string> text = decodeText(bytes);
    if (!text) {
        return tl::unexpected(text.error());
    }
    SourceText source;
    source.m_bytes = std::move(bytes);
    source.m_text = std::move(*text);
    if (!source.findUnicodeForm()) {
        source.learnSpellings();
    }
    if (source.encoded(source.m_text) != source.m_bytes) {
        return refusal(encodingNotKept);
    }
    return source;
}

bool SourceText::findUnicodeForm()
{
    for (const int unitBytes : {1, 2, 4}) {
        for (const bool bigEndian : {false, true}) {
            const std::string spelled = inUnits(m_text, unitBytes, bigEndian);
            const std::size_t at = m_bytes.find(spelled);
            if (at != std::string::npos && at % unitBytes == 0) {
                m_unitBytes = unitBytes;
                m_bigEndian = bigEndian;
                m_before = m_bytes.substr(0, at);
                m_after = m_bytes.substr(at + spelled.size());
                return true;
            }
        }
    }
    return false;
}

void SourceText::learnSpellings()
{
    std::string_view bytes = m_bytes;
    for (std::string_view text = m_text; !text.empty();) {
        const std::string_view word = takeWord(text);
        if (const std::string_view spelled = takeWord(bytes); spelled != word) {
            m_spellings.emplace(word, spelled);
        }
    }
    m_after = bytes;
}

std::string SourceText::inOlderEncoding(std::string_view edited) const
{
    std::string bytes;
    while (!edited.empty()) {
        std::string_view word = takeWord(edited);
        if (const auto known = m_spellings.find(word); known != m_spellings.end()) {
            bytes += known->second;
            continue;
        }
        while (!word.empty()) {
            const CodePoint next = firstCodePoint(word);
            bytes += next.bytes > 1 ? "&#" + std::to_string(next.value) + ";" : std::string(1, word.front());
            word.remove_prefix(std::max<std::size_t>(next.bytes, 1));
        }
    }
    return bytes;
}

std::string SourceText::encoded(std::string_view edited) const
{
    // Text that is all ASCII looks like UTF-8, whatever encoding it declares.
    const auto isAscii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    const std::string declaration = lowerAscii(m_text.substr(0, m_text.starts_with("<?") ? m_text.find('>') : 0));
    const bool declaresOther =
        declaration.find("encoding") != std::string::npos && declaration.find("utf") == std::string::npos;
    if (m_unitBytes == 0 || (m_unitBytes == 1 && declaresOther && std::ranges::all_of(m_text, isAscii))) {
        return m_before + inOlderEncoding(edited) + m_after;
    }
    return m_before + inUnits(edited, m_unitBytes, m_bigEndian) + m_after;
}

} // namespace graze::tiled
