#pragma once

#include "window/docks.h"

#include <QTimer>

#include <optional>

class QLabel;

namespace graze::app {

/// Fills the screen with the canvas and the explanation, in large type, and puts the window back afterward.
class Presentation final : public QObject {
public:
    Presentation(QMainWindow& window, Workspace& workspace, CanvasView& canvas, Docks& docks);

    [[nodiscard]] bool isOn() const { return m_isOn; }
    void setOn(bool on);

    /// For a window that is closing, and cannot wait for the window system: lays it out as it was before presenting,
    /// and gives the geometry to remember.
    [[nodiscard]] QByteArray endAtOnce();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin();
    void end();
    void showBars(bool shown);
    /// Over the canvas for a while, since there is no status bar.
    void announce(const QString& text);
    void placeNotice();

    QMainWindow& m_window;
    CanvasView& m_canvas;
    Docks& m_docks;
    QLabel* m_notice;
    QTimer m_noticeTimer;
    bool m_isOn = false;
    QByteArray m_geometry;
    QSize m_size;
    std::optional<Navigator::Bookmark> m_view; ///< None once the canvas has come to show something else.
};

} // namespace graze::app
