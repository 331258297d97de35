#include "formats/sheets/sheet.h"

#include "scene/checks.h"

namespace graze {
namespace {

constexpr Cause roundedPixels{"rounded-pixels",
                              GRAZE_TEXT("Problem", "Positions and sizes rounded to whole pixels: %1.")};

} // namespace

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
