#include "widgets/key_router.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTimer>

namespace graze::app {
namespace {

bool isField(const QWidget* widget)
{
    return qobject_cast<const QLineEdit*>(widget) != nullptr || qobject_cast<const QComboBox*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr;
}

QLineEdit* lineOf(QWidget* widget)
{
    auto* line = qobject_cast<QLineEdit*>(widget);
    return line != nullptr || !isField(widget) ? line : widget->findChild<QLineEdit*>();
}

bool editsACell(const QWidget& field)
{
    const auto* view = qobject_cast<const QAbstractItemView*>(field.parentWidget()->parentWidget());
    return view != nullptr && view->viewport() == field.parentWidget();
}

bool hasCommandKey(const QKeyEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// Space is left out: it presses buttons and checks boxes.
bool isLetterOrSign(const QKeyEvent& event)
{
    return event.key() > Qt::Key_Space && event.key() < Qt::Key_Escape && !hasCommandKey(event);
}

bool isInMenus(const QObject* receiver)
{
    return qobject_cast<const QMenu*>(receiver) != nullptr || qobject_cast<const QMenuBar*>(receiver) != nullptr;
}

} // namespace

KeyRouter::KeyRouter(QMainWindow& window, QWidget& canvas) : QObject(&canvas), m_window(window), m_canvas(canvas)
{
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) { followText(now); });
}

bool KeyRouter::isOurs(const QWidget* widget) const
{
    return widget != nullptr && widget->window() == &m_window;
}

void KeyRouter::followText(QWidget* focus)
{
    disconnect(m_textWatch);
    if (QLineEdit* line = isOurs(focus) ? lineOf(focus) : nullptr) {
        const auto note = [this, line] { m_untyped = line->isModified() ? m_untyped : line->text(); };
        m_untyped = line->text();
        m_textWatch = connect(line, &QLineEdit::textChanged, this, note);
    }
}

bool KeyRouter::leaveField(QWidget& field, QKeyEvent& event)
{
    const bool drops = event.key() == Qt::Key_Escape;
    const QPointer<QWidget> alive = &field;
    if (!editsACell(field)) {
        if (QLineEdit* line = lineOf(&field); drops && line != nullptr && line->isModified()) {
            line->setText(QString(m_untyped));
        }
        // Straight to the field, because its parents would take the key for their own.
        static_cast<QObject&>(field).event(&event);
    } else if (drops) {
        // The view's delegate drops the value on Esc, and takes it when the focus leaves.
        const QScopedValueRollback resending(m_resending, true);
        QApplication::sendEvent(&field, &event);
    }
    if (!alive || !field.isVisible() || field.hasFocus() || !isField(QApplication::focusWidget())) {
        m_canvas.setFocus();
    }
    return true;
}

bool KeyRouter::offerToCanvas(QWidget& focus, QKeyEvent& event)
{
    static_cast<QObject&>(focus).event(&event);
    if (!event.isAccepted()) {
        // Shortcuts are looked up after this event, by the focus as it is then.
        m_canvas.setFocus();
        static_cast<QObject&>(m_canvas).event(&event);
    }
    return true;
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && isInMenus(watched) && !hasCommandKey(static_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride && type != QEvent::MouseButtonPress &&
         type != QEvent::InputMethodQuery && type != QEvent::FocusIn) ||
        m_resending || !isOurs(qobject_cast<QWidget*>(watched))) {
        return false;
    }
    auto* widget = static_cast<QWidget*>(watched);
    QWidget* focus = QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &m_window;
    if (type == QEvent::MouseButtonPress) {
        if (isField(focus) && !focus->isAncestorOf(widget) && focus != widget) {
            m_canvas.setFocus();
        }
    } else if (type == QEvent::InputMethodQuery) {
        // A view switches it on whenever its current item could be edited.
        if (qobject_cast<QAbstractItemView*>(widget) != nullptr && widget->testAttribute(Qt::WA_InputMethodEnabled)) {
            widget->setAttribute(Qt::WA_InputMethodEnabled, false);
        }
    } else if (type == QEvent::FocusIn) {
        if (qobject_cast<QComboBox*>(widget) != nullptr &&
            static_cast<QFocusEvent*>(event)->reason() == Qt::PopupFocusReason) {
            // Its list has closed, and the choice is yet to be reported.
            QTimer::singleShot(0, widget, [widget, canvas = QPointer(&m_canvas)] {
                if (canvas && widget->hasFocus()) {
                    canvas->setFocus();
                }
            });
        }
    } else if (widget == focus) {
        auto& key = static_cast<QKeyEvent&>(*event);
        const bool isEscape = key.key() == Qt::Key_Escape;
        if (isField(focus) && (isEscape || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
            // Accepted as an override, it triggers no shortcut and comes again as a press.
            key.accept();
            return type == QEvent::ShortcutOverride || leaveField(*focus, key);
        }
        const bool isCentral = focus == m_window.centralWidget() || m_window.centralWidget()->isAncestorOf(focus);
        if (type == QEvent::ShortcutOverride && !isCentral && (isEscape || isLetterOrSign(key))) {
            return offerToCanvas(*focus, key);
        }
    }
    return false;
}

} // namespace graze::app
