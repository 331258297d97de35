#include "window/disk_watcher.h"

#include "document/art_files.h"
#include "io/image_files.h"
#include "words/wording.h"

#include <QApplication>
#include <QFileInfo>
#include <QSet>

namespace graze::app {

DiskWatcher::DiskWatcher(Workspace& workspace, SceneFiles& files) : m_workspace(workspace), m_files(files)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(250);
    const auto checkSoon = [this] {
        if (!m_settle.isActive()) {
            m_settle.start();
        }
    };
    connect(&m_settle, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    connect(&workspace.document(), &Document::historyChanged, this, &DiskWatcher::watch);
    connect(&workspace.document(), &Document::wasReset, this, [this] { m_imageStamps.clear(); });
    connect(&files, &SceneFiles::originChanged, this, &DiskWatcher::watch);
}

void DiskWatcher::watch()
{
    for (const std::string& file : imageFiles(m_workspace.document().scene())) {
        if (!m_imageStamps.contains(file)) {
            m_imageStamps[file] = stampOf(QString::fromStdString(file));
        }
    }
    // The folders too, because a file that is replaced drops out of the watch.
    QSet<QString> wanted;
    const auto want = [&](const QString& path) { wanted << path << QFileInfo(path).absolutePath(); };
    for (const auto& [file, stamp] : m_imageStamps) {
        want(QString::fromStdString(file));
    }
    if (!m_files.origin().path.isEmpty()) {
        want(m_files.origin().path);
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

void DiskWatcher::check()
{
    // A dialog or a gesture holds on to the scene as it is.
    if (QApplication::activeModalWidget() != nullptr || m_workspace.document().isBusy()) {
        m_settle.start();
        return;
    }
    for (auto& [file, stamp] : m_imageStamps) {
        const QString path = QString::fromStdString(file);
        const QString now = stampOf(path);
        if (std::exchange(stamp, now) != now) {
            Result<Image> image = decodeImage(file);
            emit m_workspace.message(
                image ? Text::tr("Reloaded “%1”, which changed on disk.").arg(QFileInfo(path).fileName()).now()
                      : problemText(image.error()));
            m_workspace.document().refreshImage(file, std::move(image));
        }
    }
    m_files.checkDisk();
    watch();
}

} // namespace graze::app
