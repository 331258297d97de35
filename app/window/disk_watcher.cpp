#include "window/disk_watcher.h"

#include "dialogs/source_dialogs.h"
#include "document/art_files.h"
#include "io/image_files.h"
#include "words/wording.h"

#include <graze/art.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/sync.h>

#include <QApplication>
#include <QDir>
#include <QSet>

namespace graze::app {
namespace {

/// The file or folder that the art is read from, and a folder's frames.
std::vector<std::string> filesOfArt(const Art& art)
{
    std::vector<std::string> files{art.file};
    for (const std::string& frame : art.frameFiles) {
        files.push_back(art.file + '/' + frame);
    }
    return files;
}

} // namespace

DiskWatcher::DiskWatcher(QWidget* window, Workspace& workspace, SceneFiles& files)
    : m_window(window), m_workspace(workspace), m_files(files)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    const auto checkSoon = [this] {
        if (!m_settle.isActive()) {
            m_settle.start();
        }
    };
    connect(&m_settle, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // A network drive announces nothing, but the user comes back from the program that wrote to it.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&m_patrol, &QTimer::timeout, this, [this, checkSoon] {
        if (!QFileInfo::exists(m_folder)) {
            checkSoon();
        }
    });
    connect(&workspace.document(), &Document::historyChanged, this, [this] {
        if (noteFiles()) {
            watch();
        }
    });
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        m_stamps.clear();
        m_changed.clear();
        m_lastFollow = nullptr;
    });
    connect(&files, &SceneFiles::originChanged, this, &DiskWatcher::anchor);
}

void DiskWatcher::anchor()
{
    const QFileInfo file(m_files.origin().path.isEmpty() ? m_files.origin().name : m_files.origin().path);
    m_anchor.reset();
    m_patrol.stop();
    if (file.isAbsolute()) {
        m_folder = file.absolutePath();
        m_anchor.emplace(m_folder);
        m_patrol.start(1000);
    }
    watch();
}

bool DiskWatcher::noteFiles()
{
    const std::size_t before = m_stamps.size();
    const auto note = [this](const std::string& file) {
        if (!file.empty() && !m_stamps.contains(file)) {
            m_stamps[file] = stampOf(QString::fromStdString(file));
        }
    };
    for (const Shared<Asset>& asset : imageAssets(m_workspace.document().scene())) {
        std::ranges::for_each(filesOfArt(*asset->art), note);
        note(asset->link->file);
    }
    std::ranges::for_each(m_workspace.laterSources(), note);
    if (const Shared<TileMap>& map = m_workspace.document().scene().settings.map) {
        note(map->file);
        std::ranges::for_each(m_files.origin().sources, note); // Among them are its templates and levels.
    }
    return m_stamps.size() > before;
}

void DiskWatcher::watch()
{
    noteFiles();
    // The folders too, because a file that is replaced drops out of the watch.
    QSet<QString> wanted;
    const auto want = [&](const QString& path) { wanted << path << QFileInfo(path).absolutePath(); };
    for (const auto& [file, stamp] : m_stamps) {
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
    followMove();
    for (auto& [file, stamp] : m_stamps) {
        if (const QString now = stampOf(QString::fromStdString(file)); std::exchange(stamp, now) != now) {
            m_changed.insert(file);
            m_settle.start();
        }
    }
    if (m_settle.isActive()) {
        return;
    }
    // The scene first: where it came with the new art, as from git, there is nothing left to follow.
    m_files.checkDisk();
    if (const std::set<std::string> changed = std::exchange(m_changed, {}); !changed.empty()) {
        reloadImages(changed);
        followLinks();
    }
    watch();
}

void DiskWatcher::followMove()
{
    const QString place = m_anchor && !QFileInfo::exists(m_folder) ? m_anchor->placeNow() : QString();
    if (place.isEmpty()) {
        return;
    }
    std::set<std::string> files = m_files.origin().sources;
    for (const auto& [file, stamp] : m_stamps) {
        files.insert(file);
    }
    std::map<std::string, std::string> moves;
    for (const std::string& file : files) {
        const QString path = QString::fromStdString(file);
        const QString moved = QDir::cleanPath(QDir(place).filePath(QDir(m_folder).relativeFilePath(path)));
        if (!QFileInfo::exists(path) && QFileInfo::exists(moved)) {
            moves[file] = moved.toStdString();
            if (auto stamp = m_stamps.extract(file)) {
                m_stamps[moves[file]] = stamp.mapped();
            }
        }
    }
    m_workspace.document().followMovedFiles(moves);
    m_files.followMove(place, moves);
    emit m_workspace.message(Text::tr("The scene's folder has moved to “%1”.").arg(QDir::toNativeSeparators(place)));
}

void DiskWatcher::reloadImages(const std::set<std::string>& changed)
{
    std::set<PixelSource> done;
    for (const Shared<Asset>& asset : imageAssets(m_workspace.document().scene())) {
        const bool isStale = std::ranges::any_of(filesOfArt(*asset->art),
                                                 [&](const std::string& file) { return changed.contains(file); });
        if (!asset->link && isStale && done.insert(pixelSourceOf(*asset->art)).second) {
            const Art art = reloadArt(*asset->art, programFiles());
            emit m_workspace.message(
                art.image ? Text::tr("Reloaded “%1”, which changed on disk.").arg(fileNameOf(art.file)).now()
                          : problemText(*art.fault));
            m_workspace.document().refreshPixels(art);
        }
    }
}

void DiskWatcher::followLinks()
{
    Document& document = m_workspace.document();
    const auto lastStep = [&document] { return document.history().command(document.history().index() - 1); };
    // A slow export writes its image and its data some time apart. What was made of half of it is no base to go on
    // from.
    constexpr qint64 exportMilliseconds = 3000;
    if (m_lastFollow != nullptr && m_lastFollow == lastStep() && !document.history().isClean() &&
        m_sinceFollow.elapsed() < exportMilliseconds) {
        document.undo();
    }
    const QUndoCommand* before = lastStep();
    const bool isJustTheMap =
        m_files.origin().path.isEmpty() && document.scene().settings.map && !document.isModified();
    followSources(m_window, m_workspace, Follow::Changed);
    if (isJustTheMap) {
        document.setModified(false);
    }
    m_lastFollow = lastStep() != before ? lastStep() : nullptr;
    m_sinceFollow.start();
}

} // namespace graze::app
