#pragma once

#include "canvas/canvas_view.h"

#include <vector>

class QDockWidget;
class QMainWindow;

namespace graze::app {

class AssetsPanel;
class SpritesPanel;

enum class Dock { Note, Sprites, Assets, Why, Properties, Contacts, Events, ErrorMap, Recommend, Review };

/// The panels around the canvas.
class Docks {
public:
    Docks(QMainWindow& window, Workspace& workspace, CanvasView& canvas);

    /// As at the first start: only the right-hand column.
    void resetLayout();
    void open(Dock dock);
    /// Opens it the first time only, so that one the user closed stays closed.
    void openOnFirstUse(Dock dock);
    /// Moves the keyboard's focus to the next open panel, and after the last to the canvas.
    void focusNext();

    [[nodiscard]] QDockWidget* operator[](Dock dock) const;
    [[nodiscard]] const auto& all() const { return m_docks; }
    [[nodiscard]] SpritesPanel& sprites() const;
    [[nodiscard]] AssetsPanel& assets() const;

private:
    QMainWindow& m_window;
    CanvasView& m_canvas;
    std::vector<QDockWidget*> m_docks;
};

} // namespace graze::app
