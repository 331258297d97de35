#include "editor_test.h"

#include "document/asset_names.h"
#include "document/sprite_edits.h"
#include "level/level_edits.h"
#include "level/level_panel.h"
#include "level/map_tree_model.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/level.h>

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QTableView>
#include <QTreeView>

#include <gmock/gmock.h>

namespace graze::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A map of 4 × 2 cells of 32 px. Of the tiles "set 0" to "set 3", the second has a shape and the third `collides`.
class MapEditing : public EditorTest {
protected:
    static QByteArray layer(const QByteArray& name, const QByteArray& cells)
    {
        return R"(<layer name=")" + name + R"(" width="4" height="2"><data encoding="csv">)" + cells +
               "</data></layer>";
    }

    QString writeMap(const QByteArray& walls = "0,0,0,0,1,1,2,3", const QByteArray& more = {}) const
    {
        return write("map.tmx", R"(<map width="4" height="2" tilewidth="32" tileheight="32">
            <tileset firstgid="1" source="set.tsx"/>)" +
                                    layer("sky", "1,0,0,3,0,0,0,0") + R"(<group name="cave">)" + layer("walls", walls) +
                                    R"(<objectgroup name="things"><object id="1" name="door" x="40" y="8" width="10"
                                    height="10"/></objectgroup></group>)" +
                                    more + "</map>");
    }

    void openMap(const QByteArray& more = {})
    {
        static_cast<void>(writeDiscs("set.png", 4));
        static_cast<void>(write("set.tsx", R"(<tileset name="set" tilewidth="32" tileheight="32">
            <image source="set.png"/><tile id="1"><objectgroup><object id="1" y="16" width="32" height="16"/>
            </objectgroup></tile><tile id="2"><properties><property name="collides" type="bool" value="true"/>
            </properties></tile></tileset>)"));
        ASSERT_TRUE(window().files().open(writeMap("0,0,0,0,1,1,2,3", more)));
        settle();
        window().canvas().navigator().returnTo({.center = {64, 32}, .zoom = 3});
    }

    [[nodiscard]] QTreeView* tree() const { return widget<QTreeView>("Map Layers"); }

    /// The rows in view, from the top.
    [[nodiscard]] QStringList rows() const
    {
        const QTreeView* view = tree();
        QStringList names;
        for (QModelIndex row = view->model()->index(0, 0); row.isValid(); row = view->indexBelow(row)) {
            names << row.data().toString();
        }
        return names;
    }

    void clickSwitch(const QString& name, MapTreeModel::Column column, Qt::KeyboardModifiers modifiers = {})
    {
        QTreeView* view = tree();
        const QModelIndex row =
            view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
        view->scrollTo(row);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(row.siblingAtColumn(column)).center());
    }

    [[nodiscard]] QStringList listedTiles() const
    {
        const QAbstractItemModel& model = *widget<QTableView>("Tiles")->model();
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row) {
            names << model.index(row, 0).data().toString();
        }
        return names;
    }

    [[nodiscard]] const Sprite& named(const std::string& name) const
    {
        return sprite(document().scene().find(name).value());
    }

    [[nodiscard]] std::vector<Shape> shapesOn(const std::string& name) const
    {
        std::vector<Shape> shapes;
        for (const Collider& each : named(name).asset->collidersOrDefault()) {
            shapes.push_back(each.shape({32, 32}));
        }
        return shapes;
    }

    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }

    static inline const Shape wholeCell = Rect{0, 0, 32, 32};
    static inline const Shape lowerHalf = Rect{0, 16, 32, 16};
};

TEST_F(MapEditing, LayersAreATreeThatASearchNarrowsAndUnfolds)
{
    openMap();
    EXPECT_EQ(rows().join(','), "cave,things,walls,sky,Tile properties,collides");
    typeInto(widget("Filter layers and objects"), "DOO");
    EXPECT_EQ(rows().join(','), "cave,things,door");
    clickSwitch("door", MapTreeModel::Name);
    EXPECT_EQ(workspace().single(), &named("door"));
    typeInto(widget("Filter layers and objects"), "lava");
    EXPECT_THAT(wordsOf(window().docks()[Dock::MapLayers]).toStdString(), HasSubstr("No layer or object"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(MapEditing, AHiddenOrLockedLayerTakesNoClicksAndItsGroupDecidesFirst)
{
    openMap();
    for (const auto column : {MapTreeModel::Visible, MapTreeModel::Locked}) {
        const std::string before = bytes();
        click({16, 48});
        ASSERT_EQ(workspace().single(), &named("walls 0,1"));
        clickSwitch("cave", column);
        EXPECT_TRUE(document().selection().empty());
        clickSwitch("walls", column);
        EXPECT_EQ(steps(), 1);
        EXPECT_EQ(document().undoName(), column == MapTreeModel::Visible ? "Hide cave" : "Lock cave");
        click({16, 48});
        EXPECT_TRUE(document().selection().empty());
        undo();
        EXPECT_EQ(bytes(), before);
    }
}

TEST_F(MapEditing, AnObjectStaysHiddenOrLockedWhenItsLayerIsNoLonger)
{
    openMap();
    for (const auto column : {MapTreeModel::Visible, MapTreeModel::Locked}) {
        clickSwitch("door", column);
        const std::string before = bytes();
        clickSwitch("cave", column);
        EXPECT_NE(bytes(), before);
        clickSwitch("cave", column);
        EXPECT_EQ(bytes(), before);
    }
    EXPECT_FALSE(named("door").visible);
    EXPECT_TRUE(named("door").locked);
}

TEST_F(MapEditing, DecorationsAreNoBodies)
{
    openMap(R"(<objectgroup name="more"><object id="2" gid="1" y="32" width="32" height="32"/>
        <object id="3" name="knight" gid="4" y="32" width="32" height="32"/>
        <object id="4" name="route"><polyline points="0,0 9,9"/></object><object id="5" width="9" height="9"/>
        <object id="6" type="Player" gid="4" y="32" width="32" height="32"/></objectgroup>)");
    EXPECT_THAT(likelyBodies(document().scene()), ElementsAre("Player #6", "knight", "door"));
}

TEST_F(MapEditing, GoingToALeakEndsTheEditOfATileAndShowsTheWholeLeak)
{
    openMap();
    dropBodyBox(document(), {100, 16});
    const LevelStudy& study = window().docks().level().study();
    ASSERT_TRUE(QTest::qWaitFor([&] { return study.isCurrent(); }));
    click({16, 48});
    ASSERT_TRUE(workspace().editsColliders());
    window().canvas().navigator().zoomTo(64);
    key(Qt::Key_F3);
    EXPECT_FALSE(workspace().editsColliders());
    const graze::Box view = camera().visible();
    EXPECT_EQ(united(view, study.marks().front().bounds()), view);
}

TEST_F(MapEditing, ALayerAndAPropertyAreDeclaredSolidInAStepEach)
{
    openMap(layer("walls", "0,0,1,0,0,0,0,0"));
    const std::string before = bytes();
    clickSwitch("walls", MapTreeModel::Solid);
    EXPECT_THAT(shapesOn("walls 2 2,0"), ElementsAre(wholeCell));
    EXPECT_THAT(shapesOn("walls 0,1"), ElementsAre());
    undo();
    clickSwitch("walls", MapTreeModel::Solid, Qt::ShiftModifier);
    EXPECT_THAT(shapesOn("walls 0,1"), ElementsAre(wholeCell));
    EXPECT_THAT(shapesOn("walls 2,1"), ElementsAre(lowerHalf));
    EXPECT_THAT(shapesOn("sky 3,0"), ElementsAre());

    clickSwitch("collides", MapTreeModel::Solid);
    EXPECT_THAT(shapesOn("sky 3,0"), ElementsAre(wholeCell));
    EXPECT_THAT(shapesOn("sky 0,0"), ElementsAre());
    undo();
    undo();
    EXPECT_EQ(bytes(), before);
}

TEST_F(MapEditing, TheSolidBoxShowsWhatIsSolidAndCanLeaveALayerOut)
{
    openMap();
    const auto area = [this] { return mergeLevel(document().scene(), document().scene().settings.level)->area; };
    const auto expectAfterClick = [&](const QString& name, Qt::CheckState state, double wanted) {
        clickSwitch(name, MapTreeModel::Solid);
        const QAbstractItemModel& model = *tree()->model();
        const QModelIndex row = model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
        EXPECT_EQ(row.siblingAtColumn(MapTreeModel::Solid).data(Qt::CheckStateRole), state) << name.toStdString();
        EXPECT_EQ(area(), wanted) << name.toStdString();
    };
    constexpr double door = 100;
    constexpr double shapes = 32 * 16;
    ASSERT_EQ(area(), door + shapes);
    expectAfterClick("things", Qt::Unchecked, shapes);
    expectAfterClick("walls", Qt::Checked, shapes + 3 * 32 * 32);
    expectAfterClick("walls", Qt::Unchecked, 0);
    expectAfterClick("walls", Qt::PartiallyChecked, shapes);
    expectAfterClick("things", Qt::Checked, door + shapes);
}

TEST_F(MapEditing, PastingLeavesTheTilesUnderneathAlone)
{
    openMap(layer("front", "4,0,0,0,0,0,0,0"));
    click({80, 40});
    key(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
    document().select({document().scene().find("sky 0,0").value(), document().scene().find("front 0,0").value()});
    key(Qt::Key_V, Qt::ControlModifier | Qt::AltModifier);
    EXPECT_THAT(shapesOn("front 0,0"), ElementsAre(lowerHalf));
    EXPECT_THAT(shapesOn("sky 0,0"), ElementsAre());
}

TEST_F(MapEditing, AClickOnATileEditsItForTheWholeMapAndADragMovesNothing)
{
    openMap();
    clickSwitch("walls", MapTreeModel::Solid);
    const std::string before = bytes();
    drag({10, 40}, {50, 56});
    EXPECT_EQ(document().selection().size(), 2U);
    EXPECT_EQ(bytes(), before);
    EXPECT_TRUE(window().docks().level().overlay().hidesHandles());

    const QRectF view = camera().toView(Box{0, 0, 128, 64});
    click({48, 48});
    EXPECT_TRUE(workspace().editsColliders());
    settle();
    EXPECT_EQ(camera().toView(Box{0, 0, 128, 64}), view);
    EXPECT_THAT(wordsOf(window().docks()[Dock::Tiles]).toStdString(), HasSubstr("Used 3 times"));
    key(Qt::Key_R);
    drag({36, 40}, {60, 60});
    for (const char* cell : {"walls 0,1", "walls 1,1", "sky 0,0"}) {
        EXPECT_THAT(shapesOn(cell), ElementsAre(Rect{4, 8, 24, 20})) << cell;
    }
    key(Qt::Key_Delete);
    EXPECT_THAT(shapesOn("walls 0,1"), ElementsAre(wholeCell));
    EXPECT_THAT(shapesOn("sky 0,0"), ElementsAre());
    undo();
    undo();
    EXPECT_EQ(bytes(), before);

    click({80, 40});
    EXPECT_EQ(workspace().bench().title(), "set 1");
    doubleClick({112, 48});
    EXPECT_EQ(workspace().bench().title(), "set 2");
    EXPECT_EQ(camera().zoom, 8);
}

TEST_F(MapEditing, AClickNearTheEdgeOfAPlainCellTakesThatCell)
{
    load(R"("tile_map": {"cell": [20, 20], "layers": [{"name": "grid"}]},
        "assets": {"dirt": {"width": 20, "height": 20}, "ice": {"width": 20, "height": 20}}, "sprites": [
        {"name": "left", "asset": "dirt", "x": 100, "y": 100, "map_layer": 0},
        {"name": "right", "asset": "ice", "x": 120, "y": 100, "map_layer": 0}])");
    document().select({});
    click({118.5, 110});
    ASSERT_TRUE(workspace().editsColliders());
    EXPECT_EQ(workspace().bench().title(), "dirt");
}

TEST_F(MapEditing, WhatFillsACellOrIsDrawnOnATileIsOnTheSolidLayer)
{
    openMap();
    clickSwitch("sky", MapTreeModel::Solid);
    editSettings(document(), {}, [](SceneSettings& settings) { settings.level.layer = "rock"; });
    EXPECT_EQ(named("sky 0,0").asset->colliders->at(0).layer, "rock");
    click({112, 48});
    key(Qt::Key_R);
    drag({100, 40}, {120, 60});
    EXPECT_EQ(named("walls 3,1").asset->colliders->at(0).layer, "rock");
}

TEST_F(MapEditing, EditsOfASolidCellReachItsTile)
{
    openMap();
    clickSwitch("walls", MapTreeModel::Solid);
    drag({10, 40}, {20, 56});
    ASSERT_FALSE(workspace().editsColliders());
    typeInto(widget("Alpha threshold: the least alpha, of 255, that counts as solid"), "7");
    key(Qt::Key_Return);
    EXPECT_EQ(named("walls 0,1").asset->art->alphaThreshold, 7);
    EXPECT_EQ(named("sky 0,0").asset->art->alphaThreshold, 7);

    EXPECT_TRUE(renameAsset(document(), "set 0", "rock"));
    EXPECT_EQ(named("walls 0,1").asset->solidCopyOf, "rock");

    expectDialog([&](QDialog& /*dialog*/) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return widget("OK")->isEnabled(); }, 30000));
        clickOn(widget("OK"));
    });
    key(Qt::Key_F);
    EXPECT_EQ(shapesOn("sky 0,0").size(), 1U);
    EXPECT_EQ(shapesOn("walls 0,1"), shapesOn("sky 0,0"));
}

TEST_F(MapEditing, ShapesArePastedOnTheSelectedTilesAndThoseLeaveTheList)
{
    openMap();
    EXPECT_TRUE(QTest::qWaitFor([this] { return listedTiles().join(',') == "set 0,set 2,set 3"; }));
    click({80, 40});
    key(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
    clickCell(widget<QTableView>("Tiles"), 1, 0);
    EXPECT_EQ(document().selection().size(), 2U);
    key(Qt::Key_V, Qt::ControlModifier | Qt::AltModifier);
    EXPECT_THAT(shapesOn("sky 3,0"), ElementsAre(lowerHalf));
    EXPECT_EQ(listedTiles().join(','), "set 0,set 3");
    EXPECT_EQ(steps(), 1);
}

TEST_F(MapEditing, ShapesAreCopiedToTilesOfTheSheetAndSavedInTheTileset)
{
    openMap();
    click({80, 40});
    expectDialog([this](QDialog&) {
        auto* sheet = widget<QTableView>("Tileset");
        clickCell(sheet, 0, 2);
        QTest::keyClick(sheet, Qt::Key_Right, Qt::ShiftModifier);
        clickOn(widget("Copy to 2 Tiles"));
    });
    trigger("copyShapesToTiles");
    EXPECT_THAT(shapesOn("walls 3,1"), ElementsAre(lowerHalf));
    clickOn(widget("Save Shapes to Tileset"));
    EXPECT_EQ(read(pathOf("set.tsx")).count(R"(y="16")"), 3);
}

TEST_F(MapEditing, TheMapIsFollowedInOneStepUntilItIsUnlinked)
{
    openMap();
    clickSwitch("walls", MapTreeModel::Solid);
    clickSwitch("sky", MapTreeModel::Visible);
    click({112, 48});
    const std::string before = bytes();
    writeMap("0,4,4,0,0,1,2,3");
    ASSERT_TRUE(QTest::qWaitFor([this] { return steps() == 3; }));
    EXPECT_THAT(shapesOn("walls 1,0"), ElementsAre(wholeCell));
    EXPECT_FALSE(document().scene().find("walls 0,1"));
    EXPECT_FALSE(named("sky 0,0").visible);
    EXPECT_EQ(workspace().single(), &named("walls 3,1"));
    undo();
    EXPECT_EQ(bytes(), before);

    trigger("unlinkMap");
    key(Qt::Key_R, Qt::ControlModifier);
    EXPECT_TRUE(document().scene().find("walls 0,1"));
}

} // namespace
} // namespace graze::app
