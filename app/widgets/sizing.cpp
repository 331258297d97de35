#include "widgets/sizing.h"

#include "widgets/localize.h"
#include "words/language.h"

#include <QApplication>
#include <QEvent>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <algorithm>

namespace graze::app {
namespace {

/// The most that a window system is likely to add.
constexpr QMargins windowFrame(8, 40, 8, 8);

class UprightScroller final : public QScrollArea {
public:
    explicit UprightScroller(QWidget* content)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidget(content);
    }

    [[nodiscard]] QSize sizeHint() const override { return widget()->sizeHint().expandedTo(minimumSizeHint()); }
    [[nodiscard]] QSize minimumSizeHint() const override
    {
        const int least = widget()->minimumWidth() > 0 ? widget()->minimumWidth() : widget()->minimumSizeHint().width();
        return {least + verticalScrollBar()->sizeHint().width(), scaled(48)};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == widget() && event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

void switchTextScale(double scale)
{
    static const QFont usual = QApplication::font();
    if (scale == textScale()) {
        return;
    }
    setTextScale(scale);
    QFont font = QApplication::font();
    if (usual.pixelSize() > 0) {
        font.setPixelSize(scaled(usual.pixelSize()));
    } else {
        font.setPointSizeF(usual.pointSizeF() * scale);
    }
    QApplication::setFont(font);
    // The new font is only posted to the windows, and what follows measures with it.
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    // Widgets keep what they have measured with the style until they hear that it has changed.
    for (QWidget* widget : QApplication::allWidgets()) {
        QEvent change(QEvent::StyleChange);
        QApplication::sendEvent(widget, &change);
    }
    switchLanguage(currentLanguage());
}

void onTextSize(QObject* owner, std::function<void()> apply)
{
    // Each language has a font of its own, so whatever follows the one must follow the other.
    onLanguage(owner, std::move(apply));
}

void keepScaled(QWidget* widget, void (QWidget::*set)(int), int pixels)
{
    onTextSize(widget, [=] { (widget->*set)(scaled(pixels)); });
}

void keepOnScreen(QWidget& window)
{
    const QRect room = window.screen()->availableGeometry();
    const QRect inner = room - windowFrame;
    QRect place = window.normalGeometry();
    // Newer versions of Qt shrink a restored window to the screen, and leave no room for its frame.
    if (place.isEmpty() || (room.contains(place) && place.width() <= inner.width())) {
        return;
    }
    place.setSize(place.size().boundedTo(inner.size()));
    place.moveLeft(std::clamp(place.left(), inner.left(), inner.right() + 1 - place.width()));
    place.moveTop(std::clamp(place.top(), inner.top(), inner.bottom() + 1 - place.height()));
    const Qt::WindowStates state = window.windowState();
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry(place);
    window.setWindowState(state);
}

void resizeDialog(QWidget& dialog, QSize size)
{
    dialog.resize(scaled(size).boundedTo(dialog.screen()->availableSize().shrunkBy(windowFrame)));
}

QRect squareIn(const QRect& cell, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, scaled(QSize(side, side)), cell);
}

QScrollArea* makeScroller(QWidget* content)
{
    return new UprightScroller(content);
}

} // namespace graze::app
