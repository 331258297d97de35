#include "formats/common/text_file.h"

#include "base/text.h"
#include "formats/common/declared_encoding.h"

#include <graze/experimental/cause.h>

#include <cstring>

namespace graze {
namespace {

using namespace std::string_view_literals;

constexpr Cause emptyFile{"empty-file", GRAZE_TEXT("Problem", "The file is empty.")};
constexpr Cause binaryFile{"binary-file",
                           GRAZE_TEXT("Problem", "The file is not text, so it is not a scene, a map or an atlas.")};
constexpr Cause legacyEncoding{
    "legacy-encoding",
    GRAZE_TEXT(
        "Problem",
        "The text is not UTF-8. It may be in an older encoding such as GBK, Big5 or Windows-1252. Save it again as UTF-8.")};

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

struct Encoding {
    std::size_t unitBytes = 1;
    bool bigEndian = false;
};

/// Every format that we read starts with an ASCII character, so its zero bytes tell as much as a mark does.
Encoding encodingOf(std::string_view bytes)
{
    if (bytes.starts_with("\0\0"sv)) {
        return {4, true};
    }
    if (bytes.size() >= 2 && (bytes.starts_with("\xff\xfe") || bytes[1] == 0)) {
        return {bytes.substr(2).starts_with("\0\0"sv) ? 4U : 2U, false};
    }
    return bytes.starts_with("\xfe\xff") || bytes.starts_with('\0') ? Encoding{2, true} : Encoding{};
}

/// What is not valid becomes a byte that no UTF-8 holds. A last unit that is cut short is dropped.
std::string toUtf8(std::string_view bytes, Encoding encoding)
{
    const std::size_t units = bytes.size() / encoding.unitBytes;
    const auto unitAt = [&](std::size_t index) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < encoding.unitBytes && index < units; ++i) {
            const std::size_t byte = encoding.bigEndian ? i : encoding.unitBytes - 1 - i;
            unit = unit << 8 | static_cast<unsigned char>(bytes[index * encoding.unitBytes + byte]);
        }
        return unit;
    };
    std::string text;
    text.reserve(units);
    for (std::size_t i = 0; i < units; ++i) {
        char32_t unit = unitAt(i);
        if (const auto joined = unit >= 0xd800 ? joinSurrogates(unit, unitAt(i + 1)) : std::nullopt) {
            unit = *joined;
            ++i;
        }
        if (unit > 0x10ffff) {
            text += '\xff';
        } else {
            appendUtf8(text, unit);
        }
    }
    return text;
}

std::size_t firstInvalidByte(std::string_view text)
{
    std::size_t at = 0;
    while (at < text.size()) {
        std::uint64_t word = 0x80;
        if (text.size() - at >= sizeof word) {
            std::memcpy(&word, text.data() + at, sizeof word);
        }
        const std::size_t bytes =
            (word & 0x8080808080808080) == 0 ? sizeof word : firstCodePoint(text.substr(at)).bytes;
        if (bytes == 0) {
            return at;
        }
        at += bytes;
    }
    return std::string_view::npos;
}

bool startsBinary(std::string_view text)
{
    return std::ranges::any_of(text.substr(0, 1024), [](char c) { return static_cast<unsigned char>(c) < '\b'; });
}

/// Old editors end a file with Ctrl-Z, and some tools with a zero byte.
std::string_view withoutMarks(std::string_view text)
{
    while (text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    return text.substr(0, text.find_last_not_of("\0\x1a"sv) + 1);
}

/// A file that was cut in the middle of a character is better explained by its parser than by its encoding.
std::string_view withoutCutCharacter(std::string_view text)
{
    for (std::size_t size = 1; size <= std::min<std::size_t>(text.size(), 3); ++size) {
        const std::string_view tail = text.substr(text.size() - size);
        if ((tail.front() & 0xc0) != 0x80) {
            return firstCodePoint(tail).bytes == 0 ? text.substr(0, text.size() - size) : text;
        }
    }
    return text;
}

} // namespace

Result<std::string> decodeText(std::string bytes)
{
    if (const Encoding encoding = encodingOf(bytes); encoding.unitBytes > 1) {
        if (startsBinary(withoutMarks(toUtf8(std::string_view(bytes).substr(0, 1024), encoding)))) {
            return refusal(binaryFile);
        }
        bytes = toUtf8(bytes, encoding);
    }
    const std::string_view text = withoutCutCharacter(withoutMarks(bytes));
    if (trimmed(text).empty()) {
        return refusal(bytes.starts_with('\0') ? binaryFile : emptyFile);
    }
    if (startsBinary(text)) {
        return refusal(binaryFile);
    }
    if (const std::size_t at = firstInvalidByte(text); at != std::string_view::npos) {
        // Asked only now, because editors save UTF-8 without a look at the declaration.
        if (std::optional<std::string> converted = fromDeclaredEncoding(withoutMarks(bytes))) {
            return std::move(*converted);
        }
        return refusal(legacyEncoding, {}, {.line = lineAt(text, at)});
    }
    const std::size_t size = text.size();
    bytes.erase(0, static_cast<std::size_t>(text.data() - bytes.data()));
    bytes.resize(size);
    return bytes;
}

bool isPlainUtf8(std::string_view text)
{
    return encodingOf(text).unitBytes == 1 && withoutMarks(text).size() == text.size() && !trimmed(text).empty() &&
           !startsBinary(text) && firstInvalidByte(text) == std::string_view::npos;
}

std::string asValidUtf8(std::string_view bytes)
{
    std::string text;
    for (std::size_t at = firstInvalidByte(bytes); at != std::string_view::npos; at = firstInvalidByte(bytes)) {
        appendUtf8(text.append(bytes.substr(0, at)), U'\uFFFD');
        bytes.remove_prefix(at + 1);
    }
    text += bytes;
    return text;
}

int countLineBreaks(std::string_view text)
{
    int count = 0;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        ++count;
    }
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        count += text.substr(at).starts_with("\r\n") ? 0 : 1;
    }
    return count;
}

tl::unexpected<Problem> inFile(Problem problem, const std::string& path)
{
    if (problem.place.file.empty()) {
        problem.place.file = path;
    }
    return tl::unexpected<Problem>(std::move(problem));
}

} // namespace graze
