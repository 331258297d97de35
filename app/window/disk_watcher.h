#pragma once

#include "window/scene_files.h"

#include <QFileSystemWatcher>

namespace graze::app {

/// Notices when another program changes the scene's file or one of its images.
class DiskWatcher final : public QObject {
public:
    DiskWatcher(Workspace& workspace, SceneFiles& files);

private:
    void watch();
    void check();

    Workspace& m_workspace;
    SceneFiles& m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_settle; ///< Programs write in several steps.
    std::map<std::string, QString> m_imageStamps;
};

} // namespace graze::app
