#include "formats/common/json_reader.h"

#include "base/text.h"
#include "formats/common/syntax.h"
#include "formats/common/text_file.h"

#include <graze/experimental/json_writer.h>
#include <graze/limits.h>

#include <charconv>

namespace graze {
namespace {

constexpr Cause openComment{"open-comment", GRAZE_TEXT("Problem", "This comment is never closed with */.")};

constexpr bool isInWord(char c)
{
    return isDigit(c) || c == '.' || c == '-' || c == '+' || (lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z');
}

constexpr bool isUnusualSpace(char32_t c)
{
    return c == 0xa0 || c == 0x3000 || c == 0xfeff || c == 0x202f || (c >= 0x2000 && c <= 0x200b);
}

/// A number, cut into its parts.
struct NumberParts {
    bool negative = false;
    std::string_view whole;
    std::string_view fraction;
    std::string_view exponent; ///< With its `e`.
};

std::optional<NumberParts> numberParts(std::string_view word)
{
    std::size_t at = 0;
    const auto take = [&](char one, char other) {
        const bool found = at < word.size() && (word[at] == one || word[at] == other);
        at += found ? 1 : 0;
        return found;
    };
    const auto digits = [&] {
        const std::size_t start = at;
        while (at < word.size() && isDigit(word[at])) {
            ++at;
        }
        return word.substr(start, at - start);
    };
    NumberParts parts;
    parts.negative = take('-', '+') && word.front() == '-';
    parts.whole = digits();
    if (take('.', '.')) {
        parts.fraction = digits();
    }
    parts.exponent = word.substr(at);
    if (take('e', 'E')) {
        take('-', '+');
        if (digits().empty()) {
            return std::nullopt;
        }
    }
    return at == word.size() && parts.whole.size() + parts.fraction.size() > 0 ? std::optional(parts) : std::nullopt;
}

void appendStrictNumber(std::string& json, const NumberParts& parts)
{
    const std::size_t significant = parts.whole.find_first_not_of('0');
    json += parts.negative ? "-" : "";
    json += significant == std::string_view::npos ? "0" : parts.whole.substr(significant);
    json += parts.fraction.empty() ? "" : ".";
    json += parts.fraction;
    json += parts.exponent;
}

/// The unit of a `\uXXXX` at the start of the text.
std::optional<char32_t> escapedUnit(std::string_view text)
{
    constexpr std::size_t length = 6;
    unsigned unit = 0;
    if (text.size() < length || !text.starts_with("\\u") ||
        std::from_chars(text.data() + 2, text.data() + length, unit, 16).ptr != text.data() + length) {
        return std::nullopt;
    }
    return unit;
}

/// Appends what the escape at the start of `text` stands for, and returns its length: 0 if it is none.
std::size_t unescape(std::string_view text, std::string& value)
{
    if (const std::optional<char32_t> unit = escapedUnit(text)) {
        const auto joined = joinSurrogates(*unit, escapedUnit(text.substr(6)).value_or(0));
        appendUtf8(value, joined.value_or(*unit >= 0xd800 && *unit <= 0xdfff ? 0xfffd : *unit));
        return joined ? 12 : 6;
    }
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    const std::size_t letter = text.size() > 1 && text[0] == '\\' ? letters.find(text[1]) : std::string_view::npos;
    if (letter == std::string_view::npos) {
        return 0;
    }
    value += meanings[letter];
    return 2;
}

} // namespace

JsonKind JsonReader::peek()
{
    const char c = current();
    switch (lowerAscii(c)) {
    case '{': return JsonKind::Object;
    case '[': return JsonKind::Array;
    case '"': return JsonKind::String;
    case '-':
    case '+':
    case '.': return JsonKind::Number;
    case 't':
    case 'f': return JsonKind::Flag;
    // Whatever is no value at all fails when it is read.
    default: return isDigit(c) ? JsonKind::Number : JsonKind::Null;
    }
}

void JsonReader::enter()
{
    if (++m_depth > limits::nesting) {
        fail({nestedTooDeeply, {numberText(limits::nesting)}}, m_at);
    }
    m_at = std::min(m_at + 1, m_text.size());
    m_justEntered = true;
}

bool JsonReader::next(char closer)
{
    char c = current();
    if (!std::exchange(m_justEntered, false) && c != closer) {
        if (c != ',') {
            failHere(closer == ']' ? Expected::CommaInArray : Expected::CommaInObject);
            return false;
        }
        ++m_at;
        c = current();
    }
    if (c == closer) {
        ++m_at;
        --m_depth;
        return false;
    }
    return !m_problem;
}

std::optional<std::string_view> JsonReader::nextKey()
{
    if (!next('}')) {
        return std::nullopt;
    }
    if (current() != '"') {
        failHere(Expected::Key);
        return std::nullopt;
    }
    m_keyAt = m_at;
    const std::string_view key = string();
    if (current() != ':') {
        failHere(Expected::Colon);
        return std::nullopt;
    }
    ++m_at;
    return key;
}

bool JsonReader::findKey(std::string_view key)
{
    if (peek() != JsonKind::Object) {
        return false;
    }
    enter();
    while (const auto each = nextKey()) {
        if (equalsIgnoringCase(trimmed(*each), key)) {
            return true;
        }
        skip();
    }
    return false;
}

std::string_view JsonReader::scalar()
{
    return current() == '"' ? string() : word();
}

void JsonReader::skip()
{
    const JsonKind kind = peek();
    if (kind != JsonKind::Array && kind != JsonKind::Object) {
        scalar();
        return;
    }
    enter();
    while (kind == JsonKind::Array ? nextItem() : nextKey().has_value()) {
        skip();
    }
}

void JsonReader::copy(std::string& json)
{
    const JsonKind kind = peek();
    if (kind == JsonKind::Array) {
        json += '[';
        enter();
        for (const char* comma = ""; nextItem(); comma = ", ") {
            json += comma;
            copy(json);
        }
        json += ']';
    } else if (kind == JsonKind::Object) {
        json += '{';
        enter();
        for (const char* comma = ""; const auto key = nextKey(); comma = ", ") {
            json += comma;
            copyString(json, *key);
            json += ": ";
            copy(json);
        }
        json += '}';
    } else if (const std::string_view value = scalar(); kind == JsonKind::String) {
        copyString(json, value);
    } else if (const auto parts = numberParts(value)) {
        appendStrictNumber(json, *parts);
    } else {
        json += lowerAscii(value);
    }
}

void JsonReader::copyString(std::string& json, std::string_view value) const
{
    if (m_strictString) {
        json += m_lastString;
    } else {
        appendJsonString(json, value);
    }
}

void JsonReader::finish()
{
    current();
    if (m_at < m_text.size()) {
        failHere(Expected::End);
    }
}

void JsonReader::fail(Problem problem, std::size_t offset)
{
    if (!m_problem) {
        problem.place.line = lineAt(m_text, offset);
        m_problem = std::move(problem);
    }
    m_at = m_text.size();
}

char JsonReader::skipFiller()
{
    while (m_at < m_text.size()) {
        const char c = m_text[m_at];
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
            ++m_at;
        } else if ((c & 0x80) != 0 && isUnusualSpace(firstCodePoint(m_text.substr(m_at)).value)) {
            m_at += firstCodePoint(m_text.substr(m_at)).bytes;
        } else if (c != '/' || !skipComment()) {
            return c;
        }
    }
    return '\0';
}

bool JsonReader::skipComment()
{
    const std::string_view rest = m_text.substr(m_at);
    if (rest.starts_with("//")) {
        m_at += std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
    } else if (!rest.starts_with("/*")) {
        return false;
    } else if (const std::size_t end = rest.find("*/", 2); end != std::string_view::npos) {
        m_at += end + 2;
    } else {
        fail({openComment}, m_at);
    }
    m_sawComments = true;
    return true;
}

std::string_view JsonReader::string()
{
    m_strictString = true;
    const std::string_view rest = m_text.substr(m_at);
    for (std::size_t at = 1; at < rest.size() && rest[at] != '\\' && static_cast<unsigned char>(rest[at]) >= ' ';
         ++at) {
        if (rest[at] == '"') {
            m_lastString = rest.substr(0, at + 1);
            m_at += at + 1;
            return rest.substr(1, at - 1);
        }
    }
    return escapedString();
}

std::string_view JsonReader::escapedString()
{
    m_unescaped.clear();
    const std::string_view rest = m_text.substr(m_at);
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != '"' && rest[at] != '\n' && rest[at] != '\r') {
        const std::size_t length = rest[at] == '\\' ? unescape(rest.substr(at), m_unescaped) : 0;
        if (length == 0) {
            m_strictString = m_strictString && rest[at] != '\\' && static_cast<unsigned char>(rest[at]) >= ' ';
            m_unescaped += rest[at];
        }
        at += std::max<std::size_t>(length, 1);
    }
    if (at == rest.size() || rest[at] != '"') {
        m_at = at == rest.size() ? m_text.size() : m_at;
        failHere(Expected::ClosingQuote);
        return {};
    }
    m_lastString = rest.substr(0, at + 1);
    m_at += at + 1;
    return m_unescaped;
}

std::string_view JsonReader::word()
{
    const std::string_view rest = m_text.substr(m_at);
    const std::string_view found(rest.begin(), std::ranges::find_if_not(rest, isInWord));
    if (numberParts(found) || equalsIgnoringCase(found, "true") || equalsIgnoringCase(found, "false") ||
        equalsIgnoringCase(found, "null")) {
        m_at += found.size();
        return found;
    }
    if (found.size() == rest.size() && m_depth > 0) {
        m_at = m_text.size();
    }
    failHere(Expected::Value);
    return {};
}

void JsonReader::failHere(Expected expected)
{
    if (!m_problem) {
        const std::size_t offset = m_at < m_text.size() ? m_at : m_text.find_last_not_of(" \t\r\n");
        fail(jsonMistake(m_text, m_at, expected, m_lastString), offset);
    }
}

} // namespace graze
