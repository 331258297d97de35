#pragma once

#include <array>

class QScreen;

namespace graze::app {

enum class Appearance { System, Light, Dark };

/// Sets the application's widget style, and the palette and the size of text that were last chosen.
void setUpStyle();

/// As last chosen.
[[nodiscard]] Appearance appearance();
/// Sets the application's palette, and remembers the choice.
void setAppearance(Appearance choice);

/// In percent.
inline constexpr std::array textSizes{100, 125, 150, 175, 200};

/// Switches to the size of text that was last chosen for editing, or else for presenting on this screen.
void useTextSizeFor(const QScreen* presentedOn);
/// Switches to it, and remembers the choice for editing or for presenting, whichever is going on.
void chooseTextSize(int percent);

} // namespace graze::app
