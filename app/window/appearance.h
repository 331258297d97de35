#pragma once

namespace graze::app {

enum class Appearance { System, Light, Dark };

/// Sets the application's widget style, and the palette that was last chosen.
void setUpStyle();

/// As last chosen.
[[nodiscard]] Appearance appearance();
/// Sets the application's palette, and remembers the choice.
void setAppearance(Appearance choice);

} // namespace graze::app
