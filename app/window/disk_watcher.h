#pragma once

#include "io/folder_anchor.h"
#include "window/scene_files.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>

namespace graze::app {

/// Notices when another program changes the scene's file, an image or a linked source, or moves their folder.
class DiskWatcher final : public QObject {
public:
    DiskWatcher(QWidget* window, Workspace& workspace, SceneFiles& files);

private:
    /// Whether the scene has files that it did not have before.
    bool noteFiles();
    void watch();
    void anchor();
    void check();
    void followMove();
    void reloadImages(const std::set<std::string>& changed);
    void followLinks();

    QWidget* m_window;
    Workspace& m_workspace;
    SceneFiles& m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_settle; ///< Programs write in several steps.
    QTimer m_patrol; ///< Nothing announces the move of a folder further up.
    std::map<std::string, QString> m_stamps;
    std::set<std::string> m_changed; ///< Since the last time that nothing did.

    QString m_folder; ///< Of the file that was opened.
    std::optional<FolderAnchor> m_anchor;

    const QUndoCommand* m_lastFollow = nullptr;
    QElapsedTimer m_sinceFollow;
};

} // namespace graze::app
