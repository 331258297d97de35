#pragma once

#include <QFont>
#include <QSize>

/// The size of text, which is a setting, and the lengths that grow with it. Safe on any thread.
namespace graze::app {

/// 1 at the usual size.
[[nodiscard]] double textScale();
/// Only what is painted afterward follows. The editor calls `switchTextScale`, which also tells its widgets.
void setTextScale(double scale);

/// A length that is given for the usual size.
[[nodiscard]] int scaled(int pixels);
[[nodiscard]] QSize scaled(QSize size);
/// The application's font, so many pixels high at the usual size.
[[nodiscard]] QFont scaledFont(int pixels, bool bold = false);
/// The factor for lines and dots that explain. They grow half as fast as text, so that they hide little of the art.
[[nodiscard]] double lineScale();

} // namespace graze::app
