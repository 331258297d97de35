#pragma once

#include <QIcon>

namespace graze::app {

/// One of the project's SVG icons, drawn in the palette's text color at whatever size is asked for.
[[nodiscard]] QIcon themedIcon(const char* name);

[[nodiscard]] QIcon swatchIcon(const QColor& color);

} // namespace graze::app
