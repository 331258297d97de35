#include "driven_editor.h"
#include "real_content.h"

#include "document/worker.h"
#include "drawing/paths.h"
#include "lesson/gallery_dialog.h"
#include "level/level_panel.h"
#include "level/map_tree_model.h"
#include "widgets/filter_field.h"

#include <graze/analysis.h>

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QListView>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>
#include <QTreeView>

/// The window's thread on real content: a large map, a long character, many pictures, and a fit of many islands.
namespace graze::bench {

using namespace app;

namespace {

/// An editor with one case open, and the gestures that all cases share.
class Content : public DrivenEditor {
public:
    explicit Content(std::string name) : m_name(std::move(name)) {}

    Document& document() { return workspace().document(); }
    Workbench& bench() { return workspace().bench(); }
    QPointF inView(Vec2 point) { return canvas().camera().toView(point); }
    template <class Widget>
    Widget& inDock(Dock dock)
    {
        return *window().docks()[dock]->findChild<Widget*>();
    }

    void report(const std::string& work, const Waits& waits) const { reportWaits(work, m_name, waits); }
    void time(const std::string& work, int count, const std::function<void(int)>& action)
    {
        report(work, busyAfterEach(count, action));
    }
    void lookAt(Vec2 point, double zoom)
    {
        busyAfter([&] { canvas().navigator().returnTo({.center = point, .zoom = zoom}); });
    }
    void click(QPointF at, const QWidget* widget = nullptr)
    {
        mouse(QTest::MousePress, at, widget);
        mouse(QTest::MouseRelease, at, widget);
    }

    /// The press, 20 moves and the release, and then its undo.
    void dragAndUndo(const std::string& work, Vec2 from, QPointF step)
    {
        const Scene before = document().scene();
        QPointF at = inView(from);
        const double press = busyAfter([&] { mouse(QTest::MousePress, at); });
        Waits waits = busyAtFrameRate(20, [&](int) { mouse(QTest::MouseMove, at += step); });
        waits.times.insert(waits.times.end(), {press, busyAfter([&] { mouse(QTest::MouseRelease, at); })});
        require(document().scene() != before, work + " changes the scene");
        report(work, waits);
        time(work + ": undo", 1, [&](int) { key(Qt::Key_Z, Qt::ControlModifier); });
        require(document().scene() == before, "undo gives the scene back");
    }

    /// From fit-all to 800% in steps of √2, with a pan at each.
    void panAndZoom(const std::string& work)
    {
        canvas().fitAll();
        const double least = canvas().camera().zoom;
        const int steps = 2 * static_cast<int>(std::ceil(2 * std::log2(8 / least)));
        report(work, busyAtFrameRate(steps, [&](int step) {
                   Navigator& navigator = canvas().navigator();
                   step % 2 == 0 ? navigator.panBy({7, 3}) : navigator.zoomTo(canvas().camera().zoom * std::sqrt(2.0));
               }));
        require(canvas().camera().zoom > 7.9, "the view zooms in");
    }

    /// For work behind a dialog, in which the event loop goes on: the times between two of its turns.
    Waits turnsDuring(const Action& action)
    {
        Waits waits;
        QElapsedTimer clock;
        const auto note = [&] {
            waits.times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            clock.start();
        };
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, note);
        pulse.start(1);
        clock.start();
        action();
        note();
        return waits;
    }

private:
    std::string m_name;
};

constexpr int mapSide = 306;

Vec2 wallNearMiddle()
{
    int x = mapSide / 2;
    while (!isWall(x, mapSide / 2 - 4)) {
        ++x;
    }
    return Vec2{x + 0.5, mapSide / 2.0 - 3.5} * 16;
}

Vec2 centerOf(const Scene& scene, const std::string& name)
{
    return frameBounds(scene.sprites[scene.find(name).value()]).center();
}

void workOnLevel(Content& map)
{
    const LevelStudy& study = map.window().docks().level().study();
    require(map.workspace().showsLevel() && study.solid() != nullptr, "the map opens as a level");
    const double area = study.solid()->area;
    map.panAndZoom("Level: pan and zoom");
    const Vec2 player = centerOf(map.document().scene(), "player");
    map.lookAt(player, 2);
    map.dragAndUndo("Level: drag a sprite", player, {4, 1});

    const Vec2 wall = wallNearMiddle();
    map.lookAt(wall, 8);
    map.time("Level: click a tile", 1, [&](int) { map.click(map.inView(wall)); });
    require(map.workspace().editsColliders(), "the tile is being edited");
    map.dragAndUndo("Level: reshape the tile of all walls", wall - Vec2{0, 8}, {0, 3});
    map.workspace().setEditsColliders(false);

    map.busyAfter([&] {
        map.window().docks().open(Dock::MapLayers);
        map.canvas().fitAll();
    });
    auto& tree = map.inDock<QTreeView>(Dock::MapLayers);
    const QModelIndex ground = tree.model()->match(tree.model()->index(0, 0), Qt::DisplayRole, "Ground").value(0);
    const auto clickBox = [&](int column) {
        map.click(tree.visualRect(ground.siblingAtColumn(column)).center(), tree.viewport());
    };
    map.time("Level: Solid box of the ground", 2, [&](int click) {
        require((study.solid()->area > 1.9 * area) == (click == 1), "the ground is solid after one click");
        clickBox(MapTreeModel::Solid);
    });
    map.time("Level: Visible box of the ground", 2, [&](int click) {
        require(map.document().sprite(0).visible == (click == 0), "the ground is hidden after one click");
        clickBox(MapTreeModel::Visible);
    });
}

void workOnScene(Content& map)
{
    map.time("Switch between Level and Scene", 3, [&](int) { map.trigger("levelLayout"); });
    require(!map.workspace().showsLevel(), "the scene is shown");
    Waits keys;
    for (const Method method : {Method::Span, Method::Box, Method::Distance, Method::Pixel, Method::Shape}) {
        keys.times.push_back(map.busyAfter([&] { map.key(Qt::Key(Qt::Key_1 + static_cast<int>(method))); }));
        require(map.document().scene().settings.method == method &&
                    map.document().world().hitCount() == World(map.document().scene()).hitCount(),
                "the window has all hits of the method");
    }
    map.report("Keys 1 to 5", keys);
    map.time("Select all and none", 2, [&](int step) {
        require(map.document().selection().size() > 100'000 || step == 0, "all are selected");
        map.trigger(step == 0 ? "selectAll" : "selectNone");
    });
    map.panAndZoom("Pan and zoom");
    map.lookAt(wallNearMiddle(), 2);
    map.dragAndUndo("Drag a tile", wallNearMiddle(), {4, 1});
}

void workOnMap()
{
    const QTemporaryDir folder;
    const std::size_t tiles = writeTileMap(folder.path().toStdString(), mapSide);
    Content map("map of 140,000 tiles");
    map.open(folder.filePath("map.tmx"));
    require(map.document().scene().sprites.size() == tiles + 2, "all tiles are there");
    workOnLevel(map);
    workOnScene(map);

    map.busyAfter([&] { map.click(map.inView(wallNearMiddle())); });
    constexpr int framesUntilRecovery = 50;
    map.report("Nudge, and its recovery copy", map.busyAtFrameRate(framesUntilRecovery, [&](int frame) {
        if (frame == 0) {
            map.key(Qt::Key_Right);
        }
    }));
    map.busyAfter([] {});
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    require(!copies.entryList({"*.graze"}).isEmpty(), "a recovery copy is written");
    const QString saved = folder.filePath("map.graze");
    map.busyAfter([&] { map.window().files().start(map.document().scene(), {.path = saved}, true); });
    map.report("Save, between turns of the event loop",
               map.turnsDuring([&] { map.key(Qt::Key_S, Qt::ControlModifier); }));
    require(!map.document().isModified() && std::cmp_greater(QFileInfo(saved).size(), 50 * tiles), "the map is saved");
}

void workOnCharacter()
{
    Content hero("character of 4,096 frames");
    Scene scene = characterOf(4096, 64);
    scene.sprites.push_back({.name = "box", .asset = Asset{.width = 40, .height = 40}, .position = {200, 0}});
    hero.open(std::move(scene));
    hero.time("Enter the Character layout", 1, [&](int) { hero.key(Qt::Key_E); });
    require(hero.bench().isCharacter() && hero.window().docks()[Dock::Move]->isVisible(), "the Move panel is shown");
    hero.time("Next animation, with its move", 5, [&](int) { hero.trigger("nextClip"); });
    require(hero.bench().clipIndex() == 5, "the animation changes");
    hero.dragAndUndo("Drag a hitbox", {52, 20}, {4, 1});

    hero.busyAfter([&] { hero.bench().showClip(-1); });
    const int first = hero.bench().frame();
    hero.report("Step through all frames", hero.busyAtFrameRate(20, [&](int) { hero.key(Qt::Key_Period); }));
    require(hero.bench().frame() == first + 20, "the frame changes");
    hero.key(Qt::Key_F5);
    hero.report("Play all frames", hero.busyAtFrameRate(30, [](int) {}));
    require(hero.bench().frame() > first + 21, "the frames play");
}

void workOnPictures()
{
    constexpr int count = 4096;
    test::RandomShapes random(1);
    std::vector<Asset> rocks(16);
    std::ranges::generate(rocks, [&] { return test::texturedAsset(test::Texture::Solid, 64, 64, random); });
    Scene scene;
    for (int index = 0; index < count; ++index) {
        Asset rock = test::assetOf(*rocks[index % rocks.size()].art->image);
        rock.name = "rock " + std::to_string(index);
        rock.colliders = std::vector<Collider>{{.geometry = CircleCollider{}}};
        const int row = index / 64;
        scene.sprites.push_back({.name = rock.name, .asset = rock, .position = Vec2{index % 64 * 70.0, row * 70.0}});
        scene.assets.push_back(scene.sprites.back().asset);
    }
    Content pictures("4,096 pictures");
    pictures.open(std::move(scene));
    for (const auto& each : {std::pair{Dock::Assets, "Assets"}, {Dock::Sheet, "Contact sheet"}}) {
        const std::string name = each.second;
        // The sheet's figures arrive for seconds, a few at a time.
        pictures.report(name + ": show", pictures.busyAtFrameRate(20, [&](int frame) {
            if (frame == 0) {
                pictures.window().docks().open(each.first);
            }
        }));
        auto& list = pictures.inDock<QListView>(each.first);
        QScrollBar& bar = *list.verticalScrollBar();
        require(list.isVisible() && list.model()->rowCount() == count, "all pictures are listed");
        pictures.report(name + ": scroll",
                        pictures.busyAtFrameRate(20, [&](int step) { bar.setValue(bar.maximum() * (step + 1) / 20); }));
        require(list.viewport()->rect().intersects(list.visualRect(list.model()->index(count - 1, 0))),
                "the last picture comes into view");
        auto& filter = pictures.inDock<QLineEdit>(each.first);
        pictures.report(name + ": filter", pictures.busyAtFrameRate(20, [&](int frame) {
            if (frame % 5 == 0) {
                QTest::keyClick(&filter, "4095"[frame / 5]);
            }
        }));
        require(list.model()->rowCount() == 1, "the filter leaves one picture");
    }
}

void workInGallery()
{
    Content gallery("the built-in lessons");
    QTimer reader;
    int chapter = 0;
    QObject::connect(&reader, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        auto* chapters = dialog != nullptr ? dialog->findChild<QTreeView*>() : nullptr;
        if (chapters == nullptr || !Worker::allAreIdle()) {
            return;
        }
        const QModelIndex next = chapters->model()->index(++chapter, 0);
        next.isValid() ? chapters->setCurrentIndex(next) : dialog->reject();
    });
    reader.start(20);
    gallery.report("Gallery: draw every chapter, between turns of the event loop",
                   gallery.turnsDuring([&] { keep(chooseLesson(&gallery.window(), {})); }));
    require(chapter > 1, "the chapters were shown");
}

void workOnIslands()
{
    Asset art = test::paintedAsset(2048, 2048, [](int x, int y) {
        return std::sin(x * 0.19 + 2 * std::sin(y * 0.083)) + std::sin(y * 0.17 + 2 * std::sin(x * 0.071)) > 0.9;
    });
    art = withFits(art, fit(art, {0}, {.shape = FitShape::Polygon}).value());
    const std::vector<Collider> fitted = *art.colliders;
    require(fitted.size() > 3000, "each island has a collider");
    Content islands("3,500 islands on 2,048 px art");
    islands.open(Scene{.sprites = {{.name = "islands", .asset = std::move(art)},
                                   {.name = "box", .asset = Asset{.width = 40, .height = 40}, .position = {-200, 0}}}});
    islands.time("Nudge", 6, [&](int) { islands.key(Qt::Key_Right); });
    require(islands.document().sprite(0).position == Vec2{6, 0}, "the sprite moves");
    islands.time("Start editing its colliders", 1, [&](int) { islands.key(Qt::Key_E); });
    require(islands.workspace().editsColliders(), "its colliders are being edited");
    islands.panAndZoom("Pan and zoom");

    const int middle = static_cast<int>(fitted.size() / 2);
    const std::vector<Vec2>& points = std::get<Polygon>(fitted[middle].geometry).points;
    const Vec2 top = islands.document().sprite(0).position + *std::ranges::min_element(points, {}, &Vec2::y);
    islands.bench().pick({{{Part::Kind::Collider, middle}}});
    islands.lookAt(top, 8);
    islands.dragAndUndo("Drag a vertex", top, {0, -4});

    islands.busyAfter([&] { islands.canvas().fitAll(); });
    islands.time("Select all colliders, and nudge them", 2,
                 [&](int step) { step == 0 ? islands.trigger("selectAll") : islands.key(Qt::Key_Right); });
    require(islands.bench().asset()->colliders->back() != fitted.back(), "the last collider moves too");
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze::bench;
    return runEditorBenchmarks(argc, argv,
                               {{"map", workOnMap},
                                {"character", workOnCharacter},
                                {"pictures", workOnPictures},
                                {"gallery", workInGallery},
                                {"islands", workOnIslands}});
}
