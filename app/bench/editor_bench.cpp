#include "analysis/art.h"
#include "character/timeline_view.h"
#include "detect/broad_phase.h"
#include "document/sprite_edits.h"
#include "document/transaction.h"
#include "drawing/paths.h"
#include "harness.h"
#include "level/level_panel.h"
#include "window/editor.h"
#include "window/main_window.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/crowd.h>
#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QGraphicsEllipseItem>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QThread>

#include <limits>

namespace graze::bench {

using namespace app;

namespace {

constexpr std::size_t crowdSize = 100'000;
constexpr std::array<std::pair<CrowdLayout, const char*>, 4> layouts{{{CrowdLayout::Uniform, "uniform"},
                                                                      {CrowdLayout::Clustered, "clustered"},
                                                                      {CrowdLayout::Column, "column"},
                                                                      {CrowdLayout::MixedSizes, "mixed sizes"}}};

/// Qt at its best for scenes that hold still: a BSP index, bounding rectangles, no pen and no saved painter state.
class ItemPerSprite {
public:
    /// Qt tests one of two items by its shape in every mode, so a race on bounds needs `onlyBounds`.
    ItemPerSprite(const Scene& scene, bool onlyBounds)
    {
        for (const Sprite& sprite : scene.sprites) {
            const Box frame = frameBounds(sprite);
            const QRectF rect(frame.left, frame.top, frame.width(), frame.height());
            const QBrush brush(toQColor(sprite.color));
            if (sprite.asset->colliders && !onlyBounds) {
                m_items.push_back(m_scene.addEllipse(rect, Qt::NoPen, brush));
            } else {
                m_items.push_back(m_scene.addRect(rect, Qt::NoPen, brush));
            }
        }
        // Qt lays out its index over the scene's rectangle, on a later turn of the event loop.
        m_scene.setSceneRect(m_scene.itemsBoundingRect());
        QApplication::processEvents();
    }

    [[nodiscard]] QGraphicsScene& scene() { return m_scene; }

    /// The items exist already, and only the index is built anew.
    [[nodiscard]] std::size_t countPairsFromScratch()
    {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        m_scene.setItemIndexMethod(QGraphicsScene::BspTreeIndex);
        m_scene.setSceneRect(m_scene.sceneRect().adjusted(0, 0, 1, 1));
        std::size_t ends = 0;
        for (const QGraphicsItem* item : m_items) {
            ends += m_scene.collidingItems(item, Qt::IntersectsItemBoundingRect).size();
        }
        return ends / 2;
    }

private:
    QGraphicsScene m_scene;
    std::vector<QGraphicsItem*> m_items;
};

class EditorBench {
public:
    EditorBench(const Scene& scene, std::string name) : m_name(std::move(name))
    {
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(1366, 740);
        m_window.show();
        m_window.files().start(scene);
        QApplication::processEvents();
    }

    void raceWithAllInView()
    {
        ItemPerSprite items(m_workspace.scene(), false);
        QGraphicsView view(&items.scene());
        view.setOptimizationFlags(QGraphicsView::DontSavePainterState | QGraphicsView::DontAdjustForAntialiasing);
        view.resize(canvas().size());
        view.show();
        view.fitInView(items.scene().itemsBoundingRect(), Qt::KeepAspectRatio);
        QApplication::processEvents();
        require(std::ssize(m_workspace.world().spritesIn(canvas().camera().visible())) ==
                    view.items(view.viewport()->rect(), Qt::IntersectsItemBoundingRect).size(),
                "both show all sprites");
        const Times times = race([&] { canvas().viewport()->repaint(); }, [&] { view.viewport()->repaint(); }, 5);
        reportRatio({"Painted frame, all in view", m_name, "a QGraphicsItem each"}, times, 15);
    }

    /// The slowest of the zooms from fit-all to 800%, in steps of √2, while one sprite is dragged.
    void slowestFrame(const std::string& pose)
    {
        const Box frame = frameBounds(m_workspace.scene().sprites[crowdSize / 2]);
        canvas().fitAll();
        const double least = canvas().camera().zoom;
        double slowest = 0;
        for (int step = 0; least * std::exp2((step - 1) / 2.0) < 8; ++step) {
            if (step > 0) {
                canvas().navigator().fit(
                    {frame.center().x, frame.center().y, frame.center().x + 1, frame.center().y + 1},
                    std::min(least * std::exp2(step / 2.0), 8.0));
            }
            QPointF at = canvas().camera().toView(frame.center());
            send(QEvent::MouseButtonPress, at);
            const double ms = bestOf(
                [&] {
                    send(QEvent::MouseMove, at += QPointF(4, 1));
                    canvas().viewport()->repaint();
                },
                7);
            require(m_workspace.document().isBusy(), "a sprite is being dragged");
            m_workspace.document().interrupt();
            slowest = std::max(slowest, ms);
        }
        reportTime({"Drag and painted frame, slowest zoom", m_name + pose}, slowest);
    }

    void turnAll()
    {
        Scene scene = m_workspace.scene();
        for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
            scene.sprites[id].rotation = static_cast<double>(id * 37 % 360);
        }
        m_window.files().start(std::move(scene));
    }

    /// The box is that of `characterScene`. The panels, which follow on a timer, are left out.
    void dragHitbox()
    {
        m_workspace.bench().showClip(0);
        QApplication::processEvents();
        const Shared<Asset> before = m_workspace.bench().asset();
        QPointF at = canvas().camera().toView(Vec2{50, 20});
        send(QEvent::MouseButtonPress, at);
        const double ms = bestOf([&] {
            send(QEvent::MouseMove, at += QPointF(8, 1));
            canvas().viewport()->repaint();
            m_window.timeline().viewport()->repaint();
        });
        require(m_workspace.bench().asset()->colliders != before->colliders, "a hitbox is being dragged");
        m_workspace.document().interrupt();
        reportTime({"Drag of a hitbox, canvas and timeline painted", m_name}, ms);
    }

    /// The longest that the window does not answer, with the lists open.
    void longestFreeze()
    {
        m_window.docks().open(Dock::Sprites);
        m_window.docks().open(Dock::Contacts);
        canvas().fitAll();
        const auto run = [&](const char* action) { return [&, action] { m_window.commands()[action]->trigger(); }; };
        const auto at = [&](double shift) {
            return canvas().camera().toView(frameBounds(m_workspace.scene().sprites[crowdSize / 2]).center()) +
                   QPointF(shift, 0);
        };
        const std::vector<std::function<void()>> steps{run("selectAll"),
                                                       [&] { send(QEvent::MouseButtonPress, at(0)); },
                                                       [&] { send(QEvent::MouseMove, at(9)); },
                                                       [&] { send(QEvent::MouseButtonRelease, at(9)); },
                                                       run("undo"),
                                                       run("delete"),
                                                       run("undo"),
                                                       run("selectNone"),
                                                       run("step"),
                                                       run("step"),
                                                       run("stop")};
        std::vector<std::function<void()>> withRepaint;
        withRepaint.reserve(steps.size());
        for (const auto& step : steps) {
            withRepaint.emplace_back([&] {
                step();
                m_window.repaint();
                QApplication::processEvents();
            });
        }
        const std::vector<double> times = bestOfEach(withRepaint, 3);
        require(m_workspace.scene().sprites.size() == crowdSize && !m_workspace.document().isModified(),
                "undo gave the scene back");
        reportTime({"Longest of select all, drag, delete, undo, play", m_name}, std::ranges::max(times), 250);
    }

    /// From a nudge of one tile until its answer is in: the longest turn of the event loop, in which the window does
    /// not answer, apart from painting. Then the same for a shape, and the painting.
    void editLevel()
    {
        const LevelStudy& study = m_window.docks().level().study();
        const auto longestTurn = [&](const std::function<void()>& edit) {
            double longest = 0;
            for (bool first = true; first || !study.isCurrent(); first = false) {
                QElapsedTimer turn;
                turn.start();
                first ? edit() : QApplication::processEvents();
                longest = std::max(longest, static_cast<double>(turn.nsecsElapsed()) / 1e6);
                QThread::usleep(200);
            }
            return longest;
        };
        canvas().setUpdatesEnabled(false);
        longestTurn([&] { m_workspace.document().select({1000}); });
        const auto longestAfterNudge = [&] {
            double best = std::numeric_limits<double>::infinity();
            for (const double by : {1, -1, 1, -1}) {
                best = std::min(best, longestTurn([&] { nudgeSelection(m_workspace.document(), {by, 0}); }));
            }
            return best;
        };
        reportTime({"Move of a tile: longest wait until it is checked", m_name}, longestAfterNudge());
        require(study.answer() != nullptr && study.answer()->reach && study.solid()->area > 0, "the level is checked");

        std::vector<double> turns;
        for (const double top : {1, 0, 1, 0}) {
            Asset rock = *m_workspace.document().sprite(1000).asset;
            rock.colliders = std::vector<Collider>{{.geometry = RectCollider{0, top, 16, 16 - top}}};
            turns.push_back(longestTurn([&] {
                Transaction edit(m_workspace.document());
                require(edit.setAsset(1000, rock), "the tile takes its shape");
                edit.commit({});
            }));
        }
        reportTime({"The same for the shape of every wall tile", m_name}, std::ranges::min(turns), 250);

        for (const Dock dock : {Dock::MapLayers, Dock::Tiles, Dock::Properties}) {
            m_window.docks().close(dock);
        }
        reportTime({"Move of a tile, with only the Level dock open", m_name}, longestAfterNudge());

        canvas().setUpdatesEnabled(true);
        canvas().fitAll();
        double slowest = 0;
        for (; canvas().camera().zoom < 8; canvas().navigator().zoomTo(canvas().camera().zoom * std::sqrt(2.0))) {
            slowest = std::max(slowest, bestOf([&] { canvas().viewport()->repaint(); }));
        }
        reportTime({"Painted level, slowest zoom", m_name}, slowest);
    }

private:
    CanvasView& canvas() { return m_window.canvas(); }

    void send(QEvent::Type type, QPointF at)
    {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(canvas().viewport(), &event);
    }

    Workspace m_workspace;
    MainWindow m_window{m_workspace};
    std::string m_name;
};

/// Each frame has a hurtbox and a hitbox of its own, and each 16 are an animation.
Scene characterScene(int frames)
{
    Asset hero = test::paintedAsset(16 * 64, frames / 16 * 64, [](int x, int y) { return x % 64 < 40 && y % 64 > 8; });
    hero.name = "hero";
    hero.width = hero.height = 64;
    hero.frames = frames;
    Art art = *hero.art;
    std::vector<Collider> colliders;
    for (int frame = 0; frame < frames; ++frame) {
        const double sway = frame % 7;
        const std::vector only{frame};
        colliders.push_back(
            {.geometry = RectCollider{sway, 8, 24, 56}, .layer = "hurt", .frames = only, .name = "body"});
        colliders.push_back(
            {.geometry = RectCollider{40, sway, 20, 30}, .layer = "hit", .frames = only, .name = "fist"});
        if (frame % 16 == 0) {
            art.animations.push_back({.name = "move " + std::to_string(frame), .first = frame, .last = frame + 15});
        }
    }
    hero.art = std::move(art);
    hero.colliders = std::move(colliders);
    Scene scene;
    scene.assets.emplace_back(std::move(hero));
    scene.sprites.push_back({.name = "hero", .asset = scene.assets.front()});
    return scene;
}

/// Winding walls of 16 px tiles fill half of it, and the body stands between them.
Scene levelScene(int side)
{
    Asset rock = test::paintedAsset(16, 16, [](int /*x*/, int /*y*/) { return true; });
    rock.name = "rock";
    Scene scene;
    scene.settings.world = {16.0 * side, 16.0 * side};
    scene.settings.map = TileMap{.cellSize = {16, 16}, .layers = {{.name = "walls"}}};
    scene.settings.level.body = "player";
    scene.assets.emplace_back(std::move(rock));
    Vec2 free;
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const Vec2 at = Vec2{static_cast<double>(cell % side), static_cast<double>(row)};
        if (std::sin(at.x * 0.41 + 2 * std::sin(at.y * 0.23)) + std::sin(at.y * 0.37 + 2 * std::sin(at.x * 0.19)) > 0) {
            scene.sprites.push_back(
                {.name = "rock " + std::to_string(cell), .asset = scene.assets[0], .position = at * 16, .mapLayer = 0});
        } else if (row <= side / 2) {
            free = at * 16;
        }
    }
    scene.sprites.push_back({.name = "player", .asset = Asset{.width = 12, .height = 12}, .position = free});
    return scene;
}

void raceCollidingItems(CrowdLayout layout, const std::string& name)
{
    const Scene scene = makeCrowd(layout, 10'000);
    ItemPerSprite items(scene, true);
    std::vector<Box> boxes(scene.sprites.size());
    std::ranges::transform(scene.sprites, boxes.begin(), [](const Sprite& sprite) { return frameBounds(sprite); });
    std::vector<Bounds> bounds(boxes.size());
    std::ranges::transform(boxes, bounds.begin(), boundsAround);
    std::vector<Pair> ours;
    std::size_t theirs = 0;
    setThreadCount(1);
    const Times times = race([&] { ours = overlappingPairs(bounds, limits::contacts).value(); },
                             [&] { theirs = items.countPairsFromScratch(); }, 9);
    setThreadCount(0);
    // Our pairs include those that only touch.
    std::erase_if(ours, [&](Pair pair) {
        const Box both = sharedBox(boxes[pair.a], boxes[pair.b]);
        return both.width() <= 0 || both.height() <= 0;
    });
    require(ours.size() == theirs, "pairs of overlapping bounds");
    reportRatio({"All pairs from scratch, 10,000", name, "QGraphicsScene::collidingItems"}, times, 50);
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze::bench;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(folder, home.path().toUtf8());
    }
    const QApplication application(argc, argv);
    graze::app::setUpApplication(QStringLiteral("en"));
    if (argc == 1 || std::string_view(argv[1]) == "character") {
        for (const int frames : {256, 4096}) {
            EditorBench(characterScene(frames), std::to_string(frames) + " frames").dragHitbox();
        }
    }
    if (argc == 1 || std::string_view(argv[1]) == "level") {
        EditorBench(levelScene(300), "300 × 300 tiles").editLevel();
    }
    for (const auto& [layout, name] : layouts) {
        if (argc > 1 && std::string_view(argv[1]) != name) {
            continue;
        }
        raceCollidingItems(layout, name);
        EditorBench editor(graze::makeCrowd(layout, crowdSize), name);
        editor.raceWithAllInView();
        editor.slowestFrame("");
        editor.longestFreeze();
        editor.turnAll();
        editor.slowestFrame(", turned");
    }
}
