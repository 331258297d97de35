#pragma once

#include <graze/formats.h>
#include <graze/methods.h>

#include <QStringList>

/// Plain text in the current language. Callers that show rich text must escape it.
namespace graze::app {

/// The place and the cause.
[[nodiscard]] QString problemText(const Problem& problem);

[[nodiscard]] QString formatName(const Format& format);
[[nodiscard]] QString formatNote(const Format& format);
/// With their dots.
[[nodiscard]] QStringList extensionsOf(const Format& format);

/// "Horizontal span", "Bounding box", "Center distance", "Exact shapes" or "Pixels".
[[nodiscard]] QString methodName(Method method);
/// "Span", "Box" and so on, where room is short.
[[nodiscard]] QString shortMethodName(Method method);
/// "Apart", "Touching" or "Overlapping".
[[nodiscard]] QString relationName(Relation relation);

/// With a decimal point in every locale, and never "-0.0".
[[nodiscard]] QString fixed(double value, int decimals = 1);
/// With one decimal, or as many more as it takes for a value other than 0 not to read as 0.
[[nodiscard]] QString fixedNonZero(double value);

} // namespace graze::app
