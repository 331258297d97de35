#include "window/main_window.h"

#include "dialogs/import_dialogs.h"
#include "document/art_files.h"
#include "document/clipboard.h"
#include "document/review.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"
#include "panels/assets_panel.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "window/job_cards.h"
#include "window/menus.h"
#include "window/status_line.h"
#include "window/tool_bar.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/timing.h>

#include "drawing/explained_pair.h"
#include "io/course.h"
#include "lesson/lesson_panel.h"
#include "widgets/sizing.h"
#include "window/lesson_menus.h"
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace graze::app {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

bool hasWords(const SceneSettings& settings)
{
    return !settings.note.empty() || settings.lesson;
}

/// The animated asset that is all there is to the scene: as one sprite, or as the import's sprites for its
/// animations, some of which may have come, gone or been renamed since.
Shared<Asset> onlyCharacterOf(const Scene& scene)
{
    if (scene.sprites.empty() || scene.assets.size() > 1 || scene.settings.map || hasWords(scene.settings)) {
        return {};
    }
    const Shared<Asset>& asset = scene.sprites.front().asset;
    const bool one = scene.sprites.size() == 1;
    const auto justShowsIt = [&](const Sprite& sprite) {
        return sprite.asset.get() == asset.get() && !sprite.motion &&
               (one || clipNamed(*asset->art, sprite.name) != nullptr || sprite.animation);
    };
    const std::size_t namesakes = std::ranges::count_if(
        scene.sprites, [&](const Sprite& sprite) { return clipNamed(*asset->art, sprite.name) != nullptr; });
    const bool isAll =
        (one || scene.sprites.size() == asset->art->animations.size() || 2 * namesakes > scene.sprites.size()) &&
        std::ranges::all_of(scene.sprites, justShowsIt);
    return isAll && asset->frames > 1 && asset->hasImage() ? asset : Shared<Asset>();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_canvas(new CanvasView(workspace)), m_area(new CanvasArea(workspace, *m_canvas)),
      m_actions(workspace, m_area), m_docks(*this, workspace, *m_canvas),
      m_presentation(*this, workspace, *m_canvas, m_docks), m_files(this, workspace, m_docks.lesson().session()),
      m_watcher(this, workspace, m_files)
{
    setCentralWidget(m_area);
    // With a least size of its own, panels and large type never push the window past the screen's edge.
    setMinimumSize(640, 400);
    setAcceptDrops(true);
    setStatusBar(new StatusLine(workspace, *m_canvas, [this] { m_docks.open(Dock::Contacts); }));
    buildMenus(*this);
    buildToolBar(*this);
    buildContextMenus(*this);
    m_actions.update();
    new JobCards(*this);

    connect(m_canvas, &CanvasView::dropped, this, &MainWindow::receive);
    connect(&m_docks.assets(), &AssetsPanel::chosen, this,
            [this](const QString& name) { addAssetSprite(name, m_canvas->dropPoint()); });
    connect(&workspace, &Workspace::reviewRequested, this, [this] { m_docks.open(Dock::Review); });
    connect(&workspace.player(), &Player::stateChanged, this, [this] {
        if (m_workspace.player().isActive() && !m_workspace.player().walker()) {
            m_docks.openOnFirstUse(Dock::Events);
        }
    });
    connect(&m_files, &SceneFiles::opened, this, &MainWindow::showOpenedScene);
    connect(&m_files, &SceneFiles::opened, this, [this] { m_docks.clearStage(); });
    connect(&m_files, &SceneFiles::originChanged, this, &MainWindow::updateTitle);
    connect(&workspace.document(), &Document::historyChanged, this, &MainWindow::updateTitle);
    onLanguage(this, [this] { updateTitle(); });

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(room.boundedTo(scaled(QSize(1366, 820))));
        setWindowState(room.width() <= scaled(1440) ? Qt::WindowMaximized : Qt::WindowNoState);
    }
    keepOnScreen(*this);
    restoreState(settings.value(layoutKey).toByteArray());
    m_canvas->fitAll();
    m_canvas->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets outlive this object's members, and must not call into them as they go.
    m_workspace.document().interrupt();
    m_workspace.blockSignals(true);
    m_workspace.document().blockSignals(true);
    m_workspace.player().stop();
}

void MainWindow::begin(const QString& path)
{
    if (m_files.offerLostWork()) {
        if (!path.isEmpty() && QFileInfo(path) != QFileInfo(m_files.origin().path)) {
            emit m_workspace.message(
                Text::tr("The restored work is open in place of “%1”.").arg(QFileInfo(path).fileName()));
        }
        return;
    }
    const QString last = SceneFiles::recentFiles().value(0);
    if (!path.isEmpty()) {
        receiveFiles({path}, m_canvas->dropPoint());
    } else if (!last.endsWith(QStringLiteral(".graze")) || !QFileInfo::exists(last) || !m_files.open(last)) {
        m_files.start({});
    }
}

void MainWindow::showOpenedScene()
{
    const World& world = m_workspace.world();
    if (!hasWords(world.scene().settings)) {
        m_docks.close(Dock::Note);
    } else {
        m_docks.open(Dock::Note);
    }
    if (reviewItems(world.scene()).empty()) {
        m_docks.close(Dock::Review);
    } else {
        m_docks.open(Dock::Review);
    }
    m_workspace.document().select(m_workspace.pinned() ? Selection{m_workspace.pinned()->b} : firstSelection(world));
    m_workspace.setEditsColliders(false);
    const SceneSettings& settings = world.scene().settings;
    m_workspace.setShowsLevel(opensAsLevel(settings));
    for (const Dock dock : {Dock::MapLayers, Dock::Tiles}) {
        settings.map ? m_docks.open(dock) : m_docks.close(dock);
    }
    m_canvas->fitAll();
    // A few small sprites, as from a sheet, would be lost in the whole world.
    if (const std::vector<SpriteId> all = world.spritesIn(m_canvas->camera().visible());
        !all.empty() && all.size() < 1000) {
        const Box used = frameBounds(world.scene(), all);
        if (const double side = std::max(used.width(), used.height());
            side * m_canvas->camera().zoom < 200 && !hasWords(world.scene().settings)) {
            m_canvas->navigator().fit(grown(used, side / 3), 8);
        }
    }
    m_canvas->fitLabPair();
    if (const Shared<Asset> character = onlyCharacterOf(world.scene())) {
        character->name.empty() ? m_workspace.setEditsColliders(true) : m_workspace.editAsset(character->name);
    }
    m_canvas->setFocus();
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_files.displayName().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
                   QStringLiteral("[*] – Graze"));
    const Document& document = m_workspace.document();
    setWindowModified(document.isModified() &&
                      !(m_docks.lesson().session().isUnderWay() && document.wasOnlyLookedAt()));
}

void MainWindow::receive(const QMimeData& mime, std::optional<Vec2> point)
{
    const Vec2 at = point.value_or(m_canvas->camera().visible().center());
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (mime.hasFormat(QString::fromLatin1(assetMimeType))) {
        addAssetSprite(QString::fromUtf8(mime.data(QString::fromLatin1(assetMimeType))), at);
        return;
    }
    if (const auto image = qvariant_cast<QImage>(mime.imageData()); paths.isEmpty() && !image.isNull()) {
        const Result<QString> stored = storePasted(image);
        if (!stored) {
            showProblem(this, Text::tr("The image could not be read."), stored.error());
            return;
        }
        paths << *stored;
    }
    if (!paths.isEmpty()) {
        // Later, so that the program that the files came from is not kept waiting by a dialog.
        QTimer::singleShot(0, this, [this, paths, at] { receiveFiles(paths, at); });
    } else if (!pasteSprites(m_workspace.document(), mime, point)) {
        emit m_workspace.message(Text::tr("That holds no sprites, image or scene file."));
    }
}

void MainWindow::receiveFiles(const QStringList& paths, Vec2 point)
{
    // Art joins the user's own work, but takes the place of an empty scene or of a lesson that was only looked at.
    const Document& document = m_workspace.document();
    const Origin& origin = m_files.origin();
    const bool isSpare = origin.path.isEmpty() && QFileInfo(origin.name).isRelative() &&
                         (!document.isModified() || document.wasOnlyLookedAt());
    if (paths.size() == 1 && QFileInfo::exists(paths.front() + "/index.txt") && readCourse(paths.front())) {
        QTimer::singleShot(0, this,
                           [this, paths] { openGallery(*this, readCourse(paths.front()).value_or(Course()).folder); });
    } else if (paths.size() > 1 || isStillImage(paths.front()) || !(isSpare || isLevelFile(paths.front()))) {
        addFiles(this, m_workspace, paths, point);
    } else {
        m_files.leaveFor(paths.front());
    }
}

void MainWindow::addAssetSprite(const QString& name, Vec2 point)
{
    Document& document = m_workspace.document();
    Transaction edit(document);
    const std::vector<Shared<Asset>>& assets = document.scene().assets;
    const auto asset =
        std::ranges::find(assets, name.toStdString(), [](const Shared<Asset>& each) { return each->name; });
    if (asset != assets.end() && addSprites(edit, document, {spriteOf(*asset, point)})) {
        edit.commit(Text::tr("Add %1").arg(name));
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayLeave());
    if (event->isAccepted()) {
        const QByteArray place = m_presentation.endAtOnce();
        m_workspace.setEditsColliders(false);
        m_workspace.setShowsLevel(false);
        m_workspace.setShowsLab(false);
        QSettings settings;
        settings.setValue(geometryKey, place);
        settings.setValue(layoutKey, saveState());
    }
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_docks.shareCorners();
    QMainWindow::resizeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    receive(*event->mimeData(), std::nullopt);
}

} // namespace graze::app
