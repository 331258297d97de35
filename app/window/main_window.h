#pragma once

#include "window/actions.h"
#include "window/canvas_area.h"
#include "window/disk_watcher.h"
#include "window/docks.h"

#include "window/presentation.h"
#include <QMainWindow>

namespace graze::app {

/// Wires the workspace, the canvas, the panels and the files together.
class MainWindow final : public QMainWindow {
public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    /// Opens lost work if the user wants it back; else `path` if given; else the last file, or the jobs.
    void begin(const QString& path);

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] CanvasView& canvas() { return *m_canvas; }
    [[nodiscard]] TimelineView& timeline() { return m_area->timeline(); }
    [[nodiscard]] Docks& docks() { return m_docks; }
    [[nodiscard]] Presentation& presentation() { return m_presentation; }
    [[nodiscard]] SceneFiles& files() { return m_files; }
    [[nodiscard]] Actions& commands() { return m_actions; }

    /// Takes sprites, images, an asset or a scene file, from the clipboard or a drop. Without a point, sprites stay
    /// where they were.
    void receive(const QMimeData& mime, std::optional<Vec2> point);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void receiveFiles(const QStringList& paths, Vec2 point);
    void addAssetSprite(const QString& name, Vec2 point);
    void showOpenedScene();
    void updateTitle();

    Workspace& m_workspace;
    CanvasView* m_canvas;
    CanvasArea* m_area;
    Actions m_actions;
    Docks m_docks;
    Presentation m_presentation;
    SceneFiles m_files;
    DiskWatcher m_watcher;
};

} // namespace graze::app
