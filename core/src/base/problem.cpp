#include <graze/experimental/cause.h>

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace graze {
namespace {

std::string placeText(const Place& place)
{
    std::string text = place.file;
    const auto add = [&text](const std::string& part) { text += (text.empty() ? "" : ", ") + part; };
    if (place.line > 0) {
        add("line " + std::to_string(place.line));
    }
    if (!place.sprite.empty()) {
        add("sprite \"" + place.sprite + '"');
    }
    if (!place.asset.empty()) {
        add("asset \"" + place.asset + '"');
    }
    if (!place.key.empty()) {
        add("key " + place.key);
    }
    return text;
}

} // namespace

void appendNumber(std::string& text, double value)
{
    const double size = std::abs(value);
    std::array<char, 48> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    if (size >= 1 && size < 1e15 && value == static_cast<double>(static_cast<long long>(value))) {
        text.append(first, std::to_chars(first, last, static_cast<long long>(value)).ptr);
    } else if (size >= 1e-6 && size < 1e15) {
        text.append(first, std::to_chars(first, last, value, std::chars_format::fixed).ptr);
    } else {
        text.append(first, std::to_chars(first, last, value).ptr);
    }
}

std::string numberText(double value)
{
    std::string text;
    appendNumber(text, value);
    return text;
}

const char* englishSentence(const Problem& problem)
{
    const bool isOne = !problem.arguments.empty() && problem.arguments.front() == "1";
    return isOne && problem.cause.singular != nullptr ? problem.cause.singular : problem.cause.text;
}

std::string describe(const Problem& problem)
{
    std::string text = placeText(problem.place);
    if (!text.empty()) {
        text += ": ";
    }
    const std::string_view sentence = englishSentence(problem);
    for (std::size_t i = 0; i < sentence.size(); ++i) {
        const int number = sentence[i] == '%' && i + 1 < sentence.size() ? sentence[i + 1] - '0' : 0;
        if (number >= 1 && number <= 9 && std::cmp_less_equal(number, problem.arguments.size())) {
            text += problem.arguments[number - 1];
            ++i;
        } else {
            text += sentence[i];
        }
    }
    return text;
}

} // namespace graze
