#pragma once

#include "canvas/canvas_view.h"
#include "window/dock_titles.h"
#include "window/layouts.h"

#include <optional>
#include <set>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace graze::app {

class AssetsPanel;
class LessonPanel;
class LevelPanel;
class PropertiesPanel;
class SpritesPanel;
class TilesPanel;

enum class Dock {
    Note,
    Sprites,
    Assets,
    Why,
    Properties,
    Contacts,
    Events,
    ErrorMap,
    Recommend,
    Review,
    Animations,
    Move,
    Sheet,
    Level,
    MapLayers,
    Tiles,
    Lab,
    Judge
};

/// The panels around the canvas. Those that the layout has no use for step aside until it changes back.
class Docks {
public:
    Docks(QMainWindow& window, Workspace& workspace, CanvasView& canvas);

    [[nodiscard]] static Text titleOf(Dock dock);
    /// Those that it suits.
    [[nodiscard]] static Layouts layoutsOf(Dock dock);

    /// As at the first start: only the right-hand column.
    void resetLayout();
    [[nodiscard]] bool suits(Dock dock) const;
    /// Open, and not behind another's tab.
    [[nodiscard]] bool isInFront(Dock dock) const;
    /// Changes to a layout that the dock suits, if need be.
    void open(Dock dock);
    void close(Dock dock);
    /// Opens it the first time only, so that one the user closed stays closed.
    void openOnFirstUse(Dock dock);
    /// Moves the keyboard's focus to the next open panel, and after the last to the canvas.
    void focusNext();
    /// In a narrow window the panels at the bottom reach under those at the left.
    void shareCorners();

    /// Leaves only the panels that explain, and keeps the layout to come back to. Others can still be opened.
    void beginPresenting();
    /// While presenting, makes those others wait for the end.
    void clearStage();
    void endPresenting();
    [[nodiscard]] bool isPresenting() const { return m_usual.has_value(); }

    [[nodiscard]] QDockWidget* operator[](Dock dock) const;
    [[nodiscard]] const auto& all() const { return m_docks; }
    [[nodiscard]] SpritesPanel& sprites() const;
    [[nodiscard]] AssetsPanel& assets() const;
    [[nodiscard]] PropertiesPanel& properties() const;
    [[nodiscard]] LessonPanel& lesson() const;
    [[nodiscard]] LevelPanel& level() const;
    [[nodiscard]] TilesPanel& tiles() const;

private:
    void followWorkspace();
    void followTextSize();
    /// Shows those that suit the layout, lets the rest of them wait, and closes all others.
    void keepOpen(const std::set<Dock>& wanted);
    [[nodiscard]] std::set<Dock> openDocks() const;

    QMainWindow& m_window;
    Workspace& m_workspace;
    CanvasView& m_canvas;
    DockTitles m_titles;
    std::vector<QDockWidget*> m_docks;
    Layout m_layout = Layout::Explore;
    std::set<Dock> m_waiting; ///< Open, but for the layout.
    double m_textScale;       ///< The one that the panels' sizes are for.

    struct Arrangement {
        QByteArray state;
        std::set<Dock> open;
    };
    std::optional<Arrangement> m_usual; ///< While presenting.
};

} // namespace graze::app
