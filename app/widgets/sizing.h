#pragma once

#include "drawing/text_size.h"

#include <QRect>

#include <functional>

class QObject;
class QScrollArea;
class QWidget;

/// Keeps widgets in step with the size of text, and within the screen.
namespace graze::app {

/// Sets `textScale` and the application's font. Every widget follows at once.
void switchTextScale(double scale);

/// Calls `apply` now and whenever the application's font has changed, for as long as `owner` lives.
void onTextSize(QObject* owner, std::function<void()> apply);
/// As in `keepScaled(label, &QWidget::setFixedWidth, 150)`.
void keepScaled(QWidget* widget, void (QWidget::*set)(int), int pixels);

/// Shrinks and moves a window that is partly off its screen. For a maximized one, the place that it goes back to.
void keepOnScreen(QWidget& window);
/// `size` is for the usual size of text. The dialog gets no larger than the screen.
void resizeDialog(QWidget& dialog, QSize size);

/// A square in the middle of the cell, with that side at the usual size of text.
[[nodiscard]] QRect squareIn(const QRect& cell, int side);

/// Asks for the content's size, and scrolls it up and down where it gets less.
[[nodiscard]] QScrollArea* makeScroller(QWidget* content);

} // namespace graze::app
