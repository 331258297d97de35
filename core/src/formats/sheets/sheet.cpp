#include "formats/sheets/sheet.h"

#include "scene/checks.h"

#include <algorithm>

namespace graze {
namespace {

constexpr Cause roundedPixels{"rounded-pixels",
                              GRAZE_TEXT("Problem", "Positions and sizes rounded to whole pixels: %1.")};

} // namespace

void SheetSummary::count(Cause cause, std::size_t times)
{
    const auto known =
        std::ranges::find(m_counts, std::string_view(cause.code), [](const auto& each) { return each.first.code; });
    if (known != m_counts.end()) {
        known->second += times;
    } else if (times > 0) {
        m_counts.emplace_back(cause, times);
    }
}

std::vector<Problem> SheetSummary::problems() const
{
    std::vector<Problem> all = m_problems;
    for (const auto& [cause, times] : m_counts) {
        all.push_back({cause, {std::to_string(times)}});
    }
    return all;
}

Result<int> wholePixels(double value, bool mayBeNegative, SheetSummary& summary)
{
    const int least = mayBeNegative ? -limits::imageSide : 0;
    if (value < least || value > limits::imageSide) {
        return refusal(outOfRange, {numberText(value), numberText(least), numberText(limits::imageSide)});
    }
    summary.count(roundedPixels, value == std::round(value) ? 0 : 1);
    return static_cast<int>(std::lround(value));
}

} // namespace graze
