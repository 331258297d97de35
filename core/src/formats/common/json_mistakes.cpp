#include "formats/common/json_mistakes.h"

#include "formats/common/syntax.h"

namespace graze {
namespace {

constexpr Cause cutShort{
    "cut-short",
    GRAZE_TEXT("Problem", "The text ends too early. The file may be cut short, or lack a closing bracket.")};
constexpr Cause expectedValue{
    "expected-value",
    GRAZE_TEXT("Problem", "Expected a value, such as a number or text in double quotes, but found: %1")};
constexpr Cause expectedKey{"expected-key", GRAZE_TEXT("Problem", "Expected a key in double quotes but found: %1")};
constexpr Cause textAfterEnd{"text-after-end", GRAZE_TEXT("Problem", "More text follows the last closing bracket: %1")};
constexpr Cause openString{"open-string", GRAZE_TEXT("Problem", "This text lacks its closing quotation mark: %1")};
constexpr Cause fullWidthMark{"full-width-mark",
                              GRAZE_TEXT("Problem", "“%1” is not a plain ASCII character. Replace it with “%2”.")};
constexpr Cause decimalComma{
    "decimal-comma",
    GRAZE_TEXT("Problem", "A number seems to have a comma in it. Write it like 1234.5, with a decimal point.")};
constexpr Cause expectedColon{"expected-colon", GRAZE_TEXT("Problem", "Expected a colon after the key but found: %1")};
constexpr Cause expectedComma{"expected-comma", GRAZE_TEXT("Problem", "Expected a comma or “%2” but found: %1")};

/// The ASCII character that was probably meant, or 0.
constexpr char asciiTwin(char32_t c)
{
    switch (c) {
    case U'\u3001': return ',';
    case U'\u3002': return '.';
    case U'\u3010': return '[';
    case U'\u3011': return ']';
    case U'\u2013':
    case U'\u2212': return '-';
    default: return c >= 0xff01 && c <= 0xff5e ? static_cast<char>(c - 0xfee0) : '\0';
    }
}

bool endsInDigitAndComma(std::string_view text)
{
    return text.size() >= 2 && text.back() == ',' && isDigit(text[text.size() - 2]);
}

} // namespace

Problem jsonMistake(std::string_view text, std::size_t offset, Expected expected, std::string_view lastString)
{
    const std::string_view rest = text.substr(offset);
    if (rest.empty()) {
        return {cutShort};
    }
    const CodePoint first = firstCodePoint(rest);
    const std::string character(rest.substr(0, first.bytes));
    if (isCurlyQuote(first.value) || first.value == '\'') {
        return {curlyQuote, {character}};
    }
    if (const char twin = asciiTwin(first.value); twin != 0) {
        return {fullWidthMark, {character, std::string(1, twin)}};
    }
    // A string that a curly quote should have closed runs on to the next straight one.
    const bool afterString = !lastString.empty() && lastString.data() + lastString.size() == rest.data();
    if (const auto swallowed = afterString ? curlyQuoteIn(lastString) : std::nullopt) {
        return *swallowed;
    }
    if (expected == Expected::Key && isDigit(rest.front()) && endsInDigitAndComma(text.substr(0, offset))) {
        return {decimalComma};
    }
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    const std::string found = excerpt(line);
    switch (expected) {
    case Expected::Value: return {expectedValue, {found}};
    case Expected::Key: return {expectedKey, {found}};
    case Expected::Colon: return {expectedColon, {found}};
    case Expected::CommaInArray: return {expectedComma, {found, "]"}};
    case Expected::CommaInObject: return {expectedComma, {found, "}"}};
    case Expected::ClosingQuote: return curlyQuoteIn(line).value_or(Problem{openString, {found}});
    case Expected::End: break;
    }
    return {textAfterEnd, {found}};
}

} // namespace graze
