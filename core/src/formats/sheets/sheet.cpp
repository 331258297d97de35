#include "formats/sheets/sheet.h"

#include "base/text.h"
#include "scene/checks.h"

#include <cmath>

namespace graze {
namespace {

constexpr Cause roundedPixels{"rounded-pixels",
                              GRAZE_TEXT("Problem", "%1 positions and sizes were rounded to whole pixels."),
                              "%1 position or size was rounded to a whole pixel."};
constexpr Cause notNumbers{"not-numbers",
                           GRAZE_TEXT("Problem", "Expected %1 numbers with commas between them, but found: %2"),
                           "Expected %1 number but found: %2"};

} // namespace

std::vector<double> numberList(std::string_view text)
{
    constexpr std::size_t most = 16;
    std::vector<double> numbers;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(',', start);
        std::string item(text.substr(start, end - start));
        std::erase_if(item, [](char c) { return c == '{' || c == '}'; });
        const std::optional<double> number = parseNumber(item);
        if (!number || numbers.size() == most) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

Result<std::vector<double>> exactNumbers(std::string_view text, std::size_t count)
{
    std::vector<double> numbers = numberList(text);
    if (numbers.size() != count) {
        return refusal(notNumbers, {std::to_string(count), excerpt(text)});
    }
    Checks checks;
    for (const double number : numbers) {
        checks.coordinate("", number);
    }
    return checks.result().map([&numbers] { return std::move(numbers); });
}

Result<int> wholePixels(double value, bool mayBeNegative, Summary& summary)
{
    const int least = mayBeNegative ? -limits::imageSide : 0;
    if (value < least || value > limits::imageSide) {
        return refusal(outOfRange, {numberText(value), numberText(least), numberText(limits::imageSide)});
    }
    summary.count(roundedPixels, value == std::round(value) ? 0 : 1);
    return static_cast<int>(std::lround(value));
}

} // namespace graze
