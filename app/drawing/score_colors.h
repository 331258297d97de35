#pragma once

#include <QColor>

/// For a learner's work, in the light and the dark theme alike.
namespace graze::app {

inline constexpr QColor rightColor(38, 150, 82);
inline constexpr QColor wrongColor(214, 72, 64);

} // namespace graze::app
