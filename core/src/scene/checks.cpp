#include "scene/checks.h"

namespace graze {
namespace {

constexpr Cause notPositive{"not-positive", GRAZE_TEXT("Problem", "The value must be above 0, but it is %1.")};
constexpr Cause overLimit{"over-limit", GRAZE_TEXT("Problem", "The value is %1, over the limit of %2.")};
constexpr Cause notFinite{"not-finite", GRAZE_TEXT("Problem", "The value must be a finite number.")};
constexpr Cause noSuchFrame{"no-such-frame",
                            GRAZE_TEXT("Problem", "There is no frame %1. The asset has frames 0 to %2.")};
constexpr Cause framesReversed{"frames-reversed",
                               GRAZE_TEXT("Problem", "The first frame, %1, comes after the last, %2.")};

} // namespace

void Checks::size(std::string_view key, double value)
{
    if (!(value > 0)) {
        fail(key, notPositive, {numberText(value)});
    } else if (value > limits::coordinate) {
        fail(key, overLimit, {numberText(value), numberText(limits::coordinate)});
    }
}

void Checks::finite(std::string_view key, double value)
{
    if (!std::isfinite(value)) {
        fail(key, notFinite);
    }
}

void Checks::frame(std::string_view key, int value, int frames)
{
    if (value < 0 || value >= frames) {
        fail(key, noSuchFrame, {numberText(value), numberText(frames - 1.0)});
    }
}

void Checks::run(int first, int last, int frames)
{
    frame("first", first, frames);
    frame("last", last, frames);
    if (first > last) {
        fail("first", framesReversed, {numberText(first), numberText(last)});
    }
}

void Checks::fail(std::string_view key, Cause cause, std::vector<std::string> arguments)
{
    if (!m_problem) {
        m_problem = Problem{cause, std::move(arguments), {.key = std::string(key)}};
    }
}

void Checks::prefix(std::string_view key, std::ptrdiff_t index)
{
    std::string& inner = m_problem->place.key;
    const std::string outer = std::string(key) + (index >= 0 ? '[' + std::to_string(index) + ']' : "");
    inner = inner.empty() ? outer : outer + '.' + inner;
}

} // namespace graze
