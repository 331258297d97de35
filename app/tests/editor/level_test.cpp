#include "editor_test.h"

#include "io/image_files.h"
#include "level/level_panel.h"
#include "widgets/localize.h"

#include <graze/files.h>

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <gmock/gmock.h>

namespace graze::app {
namespace {

/// A room of 200 × 120 with its floor at y 260, in a world of 600 × 400. Its walls are tiles of 20 × 20.
class LevelLayout : public EditorTest {
protected:
    static QString tileAt(int x, int y, const char* asset = "stone")
    {
        return QString(R"({"name": "tile %1,%2", "asset": "%3", "x": %1, "y": %2})").arg(x).arg(y).arg(asset);
    }

    /// The shape of a "worn" tile starts a pixel below its top. `floor` has a letter for each tile of the floor: s for
    /// stone, w for worn, and a space for none.
    void openRoom(const QString& floor = "ssssssssssss", const QStringList& more = {})
    {
        QStringList sprites;
        for (int column = 0; column < 12; ++column) {
            sprites << tileAt(180 + 20 * column, 120);
            if (floor[column] != ' ') {
                sprites << tileAt(180 + 20 * column, 260, floor[column] == 'w' ? "worn" : "stone");
            }
        }
        for (int y = 140; y < 260; y += 20) {
            sprites << tileAt(180, y) << tileAt(400, y);
        }
        load(R"("assets": {"stone": {"width": 20, "height": 20}, "worn": {"width": 20, "height": 20,
            "colliders": [{"type": "rect", "x": 0, "y": 1, "width": 20, "height": 19}]}}, "sprites": [)" +
             (sprites + more).join(',') + ']');
        if (!workspace().showsLevel()) {
            key(Qt::Key_M, Qt::ControlModifier);
        }
        awaitAnswer();
        window().canvas().navigator().returnTo({.center = {300, 200}, .zoom = 1});
    }

    [[nodiscard]] LevelStudy& study() const { return window().docks().level().study(); }

    void awaitAnswer() const
    {
        EXPECT_TRUE(QTest::qWaitFor([this] { return study().isCurrent() && !study().seeksMend(); }, 20'000));
        settle();
    }

    [[nodiscard]] std::string dockWords() const { return wordsOf(window().docks()[Dock::Level]).toStdString(); }
    [[nodiscard]] QAbstractItemView* findings() const { return widget<QAbstractItemView>("Findings"); }

    [[nodiscard]] std::vector<std::string> listed() const
    {
        std::vector<std::string> rows;
        const QAbstractItemModel& model = *findings()->model();
        for (int row = 0; row < model.rowCount(); ++row) {
            rows.push_back(model.index(row, 0).data().toString().toStdString());
        }
        return rows;
    }

    [[nodiscard]] QRgb shownAt(Vec2 point) const
    {
        return window().canvas().viewport()->grab().toImage().pixel(camera().toView(point).toPoint());
    }

    void dropBoxAt(Vec2 point)
    {
        move(point);
        key(Qt::Key_B);
        awaitAnswer();
    }

    void enter(const QString& field, const QString& text)
    {
        typeInto(widget(field), text);
        key(Qt::Key_Return);
        awaitAnswer();
    }
};

TEST_F(LevelLayout, ShowsOnlyItsOwnDocksAndToolsAndLeavesTheFirstScreenAsItWas)
{
    const auto openDocks = [this] {
        QStringList names;
        for (const QDockWidget* dock : window().docks().all()) {
            if (dock->isVisible()) {
                names << dock->objectName();
            }
        }
        return names;
    };
    const QStringList atFirst = openDocks();
    EXPECT_FALSE(atFirst.contains("level"));
    EXPECT_FALSE(window().commands()["dropBox"]->isVisible());

    key(Qt::Key_M, Qt::ControlModifier);
    EXPECT_TRUE(openDocks().contains("level"));
    EXPECT_FALSE(openDocks().contains("why"));
    EXPECT_FALSE(window().commands()["errorMap"]->isVisible());
    key(Qt::Key_1);
    EXPECT_EQ(document().scene().settings.method, Method::Shape);

    key(Qt::Key_M, Qt::ControlModifier);
    EXPECT_EQ(openDocks(), atFirst);
    EXPECT_FALSE(document().isModified());
}

TEST_F(LevelLayout, AMapOpensInItAndAnotherSceneDoesNot)
{
    ASSERT_TRUE(window().files().open(write("map.tmx", R"(<map version="1.10" orientation="orthogonal" width="4"
        height="4" tilewidth="16" tileheight="16"><objectgroup name="walls">
        <object id="1" x="0" y="48" width="64" height="16"/></objectgroup></map>)")));
    EXPECT_TRUE(workspace().showsLevel());
    awaitAnswer();
    EXPECT_EQ(study().solid()->area, 1024);
    EXPECT_THAT(dockWords(), testing::HasSubstr("No findings"));

    load(R"("sprites": [])");
    EXPECT_FALSE(workspace().showsLevel());
    EXPECT_EQ(study().solid(), nullptr);
}

TEST_F(LevelLayout, AMapsWallsAreSolidAtOnceWhateverTheirLayerAndMoreLayersCanJoin)
{
    ASSERT_TRUE(window().files().open(write("map.tmx", R"(<map version="1.10" orientation="orthogonal" width="4"
        height="4" tilewidth="16" tileheight="16"><objectgroup name="things">
        <object id="1" type="Wall" x="0" y="48" width="64" height="16"/>
        <object id="2" type="ice &amp; snow" x="0" y="40" width="8" height="8"/></objectgroup></map>)")));
    awaitAnswer();
    EXPECT_EQ(study().solid()->area, 1024);
    EXPECT_FALSE(document().isModified());

    const auto toggle = [this](int row) {
        QMenu* menu = widget<QPushButton>("The collision layers that are solid")->menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(row)).center());
        awaitAnswer();
    };
    toggle(1);
    EXPECT_EQ(document().scene().settings.level.layer, "Wall+ice & snow");
    EXPECT_EQ(study().solid()->area, 1088);
    toggle(0);
    EXPECT_EQ(study().solid()->area, 64);
}

TEST_F(LevelLayout, ListsEveryLeakAndMovesTheBoxThatWasDroppedBefore)
{
    openRoom("s  sssss   s");
    dropBoxAt({220, 200});
    EXPECT_THAT(listed(), testing::ElementsAre("Leak, 40 px", "Leak, 60 px"));
    const std::size_t count = document().scene().sprites.size();
    dropBoxAt({370, 200});
    EXPECT_EQ(document().scene().sprites.size(), count);
    EXPECT_THAT(listed(), testing::ElementsAre("Leak, 60 px", "Leak, 40 px"));
}

TEST_F(LevelLayout, AClickOnAListedLedgeGoesThereAndOneMoreMendsEveryTileOfItsKind)
{
    openRoom("ssswssswssss");
    EXPECT_THAT(listed(), testing::AllOf(testing::SizeIs(4), testing::Each("Ledge, 1 px")));

    clickCell(findings(), 0, 0);
    awaitAnswer();
    EXPECT_GE(camera().zoom, 4);
    EXPECT_LT(length(camera().visible().center() - Vec2{240, 260.5}), 1);
    EXPECT_EQ(workspace().single()->name, "tile 240,260");
    EXPECT_THAT(dockWords(), testing::HasSubstr("“tile 240,260” (worn) makes a step"));
    EXPECT_TRUE(window().docks().level().overlay().hidesHandles());
    EXPECT_THAT(dockWords(), testing::HasSubstr("mends 4 findings"));

    clickOn(widget("Snap"));
    awaitAnswer();
    EXPECT_THAT(dockWords(), testing::HasSubstr("No findings"));
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(document().undoName(), "Snap worn");
    key(Qt::Key_Z, Qt::ControlModifier);
    awaitAnswer();
    EXPECT_EQ(listed().size(), 4U);
}

TEST_F(LevelLayout, SnapAllMendsFaultsOfSeveralCausesInOneStep)
{
    openRoom("ssswsss ssss", {R"({"name": "loose", "asset": "stone", "x": 320, "y": 261})"});
    const std::string before = bytes();
    ASSERT_GE(study().faults(), 4U);
    clickOn(widget("Snap All"));
    awaitAnswer();
    EXPECT_THAT(dockWords(), testing::HasSubstr("No findings"));
    EXPECT_EQ(steps(), 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(bytes(), before);
}

TEST_F(LevelLayout, AWallAtTheWorldsEdgeEndsTheLeaks)
{
    openRoom("s  sssss   s");
    dropBoxAt({220, 200});
    QTest::keyClick(widget<QComboBox>("Whether your game stops the player at the edge of the world"), Qt::Key_Down);
    awaitAnswer();
    EXPECT_THAT(dockWords(), testing::HasSubstr("No findings"));
}

TEST_F(LevelLayout, ABadgeOnTheCanvasAndTheKeysGoToFindings)
{
    openRoom("ssswssssssss");
    const Vec2 second = study().marks()[1].spot();
    click(camera().toWorld(badgeRect(study().marks()[1], camera()).center()));
    EXPECT_EQ(study().chosen(), 1U);
    EXPECT_LT(length(camera().visible().center() - second), 1);
    EXPECT_TRUE(findings()->selectionModel()->isRowSelected(1));
    EXPECT_EQ(steps(), 0);

    key(Qt::Key_F3);
    EXPECT_EQ(study().chosen(), 0U);
    awaitAnswer();
    key(Qt::Key_M);
    awaitAnswer();
    EXPECT_TRUE(study().marks().empty());
}

TEST_F(LevelLayout, TheNextFindingAfterOneThatIsGoneIsTheOneThatFollowedIt)
{
    openRoom("sswsswsswsss");
    ASSERT_EQ(study().marks().size(), 6U);
    const Vec2 fifth = study().marks()[4].spot();
    clickCell(findings(), 2, 0);
    trigger("delete");
    awaitAnswer();
    key(Qt::Key_F3);
    EXPECT_EQ(study().marks()[study().chosen().value()].spot(), fifth);
}

TEST_F(LevelLayout, KeepsTheLastAnswerUntilTheNextAndOffersNoSnapMeanwhile)
{
    openRoom("ssswssssssss");
    key(Qt::Key_F3);
    awaitAnswer();
    ASSERT_NE(study().mend(), nullptr);

    window().commands()["delete"]->trigger();
    EXPECT_FALSE(study().isCurrent());
    EXPECT_EQ(study().marks().size(), 2U);
    EXPECT_FALSE(window().commands()["snap"]->isEnabled());
    // The tile is gone, and its id is now that of another.
    window().docks().level().overlay().goTo(1);
    EXPECT_TRUE(document().selection().empty());
    awaitAnswer();
    EXPECT_TRUE(study().marks().empty());
    EXPECT_EQ(study().solid()->area, 35 * 400);
}

TEST_F(LevelLayout, TheToleranceDecidesWhatIsAFinding)
{
    openRoom("ssswssssssss");
    enter("Gaps and steps of up to so many pixels are findings", "0.5");
    EXPECT_THAT(dockWords(), testing::HasSubstr("No findings"));
    enter("Gaps and steps of up to so many pixels are findings", "-1");
    EXPECT_EQ(document().scene().settings.level.tolerance, 0.5);
}

TEST_F(LevelLayout, ADroppedBoxShowsItsReachTheLeakAndWhatItJustMisses)
{
    openRoom("sssss ssssss", {R"({"name": "coin", "x": 40, "y": 40,
        "asset": {"width": 8, "height": 8, "colliders": [{"type": "circle", "layer": "pickup"}]}})"});
    const QRgb inside = shownAt({230, 230});
    const QRgb outside = shownAt({500, 350});
    dropBoxAt({340, 190});
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(document().scene().settings.level.body, "body");
    EXPECT_THAT(dockWords(), testing::HasSubstr("ignores gravity"));
    EXPECT_THAT(listed(), testing::ElementsAre("Unreachable"));
    EXPECT_NE(shownAt({230, 230}), inside);
    EXPECT_EQ(shownAt({500, 350}), outside);

    enter("The body's width", "21");
    EXPECT_THAT(listed(), testing::ElementsAre("Unreachable", "1 px too narrow"));
    enter("The body's width", "20");
    EXPECT_THAT(listed(), testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::StartsWith("Leak"))));
    EXPECT_NE(shownAt({500, 350}), outside);
}

TEST_F(LevelLayout, ALadderOutOfReachIsOneFinding)
{
    openRoom();
    Scene scene = document().scene();
    scene.settings.map = TileMap{.cellSize = {20, 20}, .layers = {{.name = "ladders"}}};
    const Shared<Asset> ladder = scene.assets.emplace_back(
        Asset{.name = "ladder", .width = 20, .height = 20, .colliders = std::vector<Collider>{{.layer = "ladder"}}});
    for (const Vec2 at : {Vec2{40, 40}, Vec2{100, 40}, Vec2{40, 60}, Vec2{100, 60}, Vec2{40, 80}}) {
        scene.sprites.push_back(
            {.name = std::to_string(scene.sprites.size()), .asset = ladder, .position = at, .mapLayer = 0});
    }
    document().reset(scene);
    dropBoxAt({300, 200});
    ASSERT_EQ(listed().size(), 2U);
    EXPECT_EQ(findings()->model()->index(0, 1).data().toString(), "ladder × 3");
    EXPECT_EQ(study().marks()[1].bounds(), (graze::Box{100, 40, 120, 80}));
}

TEST_F(LevelLayout, ABoxIsDroppedBesideTheSolidAndTheCheckFollowsItsDrag)
{
    openRoom();
    dropBoxAt({300, 266});
    EXPECT_FALSE(study().answer()->reach->freedBy);
    const Vec2 middle = workspace().single()->position + Vec2{12, 12};
    drag(middle, {300, 200});
    awaitAnswer();
    EXPECT_TRUE(study().marks().empty());
    drag({300, 200}, {500, 200});
    awaitAnswer();
    ASSERT_FALSE(study().marks().empty());
    EXPECT_EQ(study().marks().front().kind, LevelMark::Kind::Escape);
}

TEST_F(LevelLayout, TheBodyIsChosenFromTheListAndFollowsItsSprite)
{
    openRoom("ssssssssssss", {R"({"name": "hero", "x": 300, "y": 200, "asset": {"width": 10, "height": 10},
        "motion": {"steer": [1, 1]}})"});
    auto* bodies = widget<QComboBox>("The sprite that must get through the level");
    QTest::keyClick(bodies, Qt::Key_Down);
    EXPECT_EQ(document().scene().settings.level.body, "hero");

    const SpriteId hero = *document().scene().find("hero");
    workspace().rename(hero, "heroine");
    awaitAnswer();
    EXPECT_EQ(bodies->currentText(), "heroine");
    EXPECT_TRUE(study().answer()->reach);

    click({305, 205});
    key(Qt::Key_Delete);
    awaitAnswer();
    EXPECT_EQ(bodies->currentText(), "None");
    EXPECT_FALSE(study().answer()->reach);
}

TEST_F(LevelLayout, SaysWhatToDoWhenNothingIsSolidOrTheBodyIsGone)
{
    load(R"("level_check": {"body": "ghost"}, "sprites": [{"name": "rock", "x": 10, "y": 10,
        "asset": {"width": 30, "height": 10, "colliders": [{"type": "rect", "layer": "walls"}]}}])");
    awaitAnswer();
    EXPECT_THAT(dockWords(), testing::HasSubstr("use the colliders on the layer “walls”"));
    clickOn(widget("Use Them"));
    awaitAnswer();
    EXPECT_EQ(study().solid()->area, 300);
    EXPECT_THAT(dockWords(), testing::HasSubstr("“ghost” is gone"));

    switchLanguage("zh_CN");
    settle();
    EXPECT_THAT(dockWords(), testing::HasSubstr("没有发现问题"));
}

TEST_F(LevelLayout, ExportsTheOutlinesWithoutTheBodyAndAPictureOfTheCheck)
{
    openRoom();
    dropBoxAt({300, 200});
    const auto exportAs = [&](const QString& format, const QString& name) {
        expectDialog([=, this](QDialog& dialog) {
            auto* formats = widget<QComboBox>("Format");
            QTest::keyClick(formats, Qt::Key_Home);
            for (int row = formats->findText(format, Qt::MatchContains); row > 0; --row) {
                QTest::keyClick(formats, Qt::Key_Down);
            }
            dialog.accept();
        });
        expectFileDialog(pathOf(name));
        clickOn(widget("Export Outlines…"));
        awaitAnswer();
    };
    exportAs(".tmx", "solid.tmx");
    const Scene outlines = loadScene(pathOf("solid.tmx").toStdString(), decodeImage).value().scene;
    const LevelSolid solid = mergeLevel(outlines, {}).value();
    EXPECT_EQ(solid.area, 36 * 400);
    EXPECT_LE(solid.colliders, 4U);

    exportAs(".png", "check.png");
    const QImage picture(pathOf("check.png"));
    EXPECT_NE(picture.pixel(camera().toView(Vec2{230, 230}).toPoint()),
              picture.pixel(camera().toView(Vec2{500, 350}).toPoint()))
        << "the body's reach is shaded";
}

TEST_F(LevelLayout, FillsTheSolidAtEveryZoomAndShowsNoHitsInIt)
{
    openRoom("ssssssssssss", {R"({"name": "rock", "x": 190, "y": 260, "asset": {"width": 200, "height": 100}})"});
    for (const double zoom : {0.25, 1.0, 6.0, 200.0}) {
        window().canvas().navigator().returnTo({.center = {290, 310}, .zoom = zoom});
        const QRgb solid = shownAt({290, 310});
        EXPECT_GT(qGreen(solid), qRed(solid) + 40) << zoom;
    }
    key(Qt::Key_M, Qt::ControlModifier);
    window().canvas().navigator().returnTo({.center = {205, 270}, .zoom = 6});
    const QRgb hit = shownAt({205, 275});
    EXPECT_GT(qRed(hit), qGreen(hit));
}

} // namespace
} // namespace graze::app
