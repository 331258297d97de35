#pragma once

#include <QObject>

class QKeyEvent;
class QMainWindow;

namespace graze::app {

/// Sees to it that the keys of a window end up with its canvas. It serves every widget, also those made later.
///
/// - In a line edit, a combo box or a spin box, Enter takes the value and Esc drops it, and both give the keys back.
///   So does a click elsewhere. A field that hands the focus on by itself keeps its way.
/// - Outside the central widget, a letter or a sign goes to the canvas, unless the focused widget accepts it as a
///   `ShortcutOverride`. Lists never wake the input method, which would swallow it.
/// - In a menu, a key without Ctrl or Alt is the menu's own, and no shortcut.
class KeyRouter final : public QObject {
public:
    /// The canvas owns it.
    KeyRouter(QMainWindow& window, QWidget& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followText(QWidget* focus);
    [[nodiscard]] bool isOurs(const QWidget* widget) const;
    bool leaveField(QWidget& field, QKeyEvent& event);
    bool offerToCanvas(QWidget& focus, QKeyEvent& event);

    QMainWindow& m_window;
    QWidget& m_canvas;
    QString m_untyped; ///< What the focused field said before the user typed.
    QMetaObject::Connection m_textWatch;
    bool m_resending = false;
};

} // namespace graze::app
