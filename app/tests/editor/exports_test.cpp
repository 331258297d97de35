#include "editor_test.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFile>
#include <QInputDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace graze::app {
namespace {

class SavedExports : public EditorTest {
protected:
    void pickRow(const QString& field, const QString& words) const
    {
        auto* list = widget<QComboBox>(field);
        QTest::keyClick(list, Qt::Key_Home);
        for (int row = list->findText(words, Qt::MatchContains); row > 0; --row) {
            QTest::keyClick(list, Qt::Key_Down);
        }
    }

    void exportAgainByKey() { key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); }
};

TEST_F(SavedExports, AreRememberedAndMadeAgainByOneKey)
{
    expectDialog([&](QDialog& dialog) {
        pickRow("Format", "C++");
        pickRow("Content", "One asset");
        pickRow("Asset", "wall");
        dialog.accept();
    });
    expectFileDialog(pathOf("wall.h"));
    exportAgainByKey();
    ASSERT_EQ(document().scene().settings.exports.size(), 1U);
    EXPECT_EQ(document().scene().settings.exports[0].options.asset, "wall");
    const QByteArray first = read(pathOf("wall.h"));
    EXPECT_FALSE(first.contains("ball"));

    click({340, 120});
    drag({380, 120}, {420, 120});
    exportAgainByKey();
    EXPECT_NE(read(pathOf("wall.h")), first);

    expectDialog([&](QDialog& dialog) {
        clickOn(widget("Remove"));
        dialog.accept();
    });
    trigger("savedExports");
    EXPECT_TRUE(document().scene().settings.exports.empty());
    EXPECT_TRUE(QFile::exists(pathOf("wall.h")));
}

TEST_F(SavedExports, FollowRenamedAssetsAndSprites)
{
    load(R"("assets": {"crate": {"width": 40, "height": 40}}, "sprites": [{"name": "a", "asset": "crate"},
        {"name": "wall", "asset": {"width": 80, "height": 40}, "x": 300, "y": 100}], "exports": [
        {"format": "json", "path": "1.json", "asset": "crate"}, {"format": "json", "path": "2.json", "asset": "wall"},
        {"format": "json", "path": "3.json", "outlines": "loops", "body": "wall"}])");
    const auto options = [&](int index) { return document().scene().settings.exports.at(index).options; };
    key(Qt::Key_3, Qt::AltModifier);
    auto* assets = widget<QAbstractItemView>("Assets");
    clickCell(assets, 0, 0);
    expectDialog([](QDialog& dialog) {
        typeInto(dialog.findChild<QLineEdit*>(), "chest");
        dialog.accept();
    });
    assets->actions().at(1)->trigger();
    EXPECT_EQ(sprite(0).asset->name, "chest");
    EXPECT_EQ(options(0).asset, "chest");

    click({340, 120});
    key(Qt::Key_F2);
    typeInto(QApplication::focusWidget(), "fence");
    key(Qt::Key_Return);
    EXPECT_EQ(options(1).asset, "fence");
    EXPECT_EQ(options(2).body, "fence");
    EXPECT_EQ(steps(), 2);
    key(Qt::Key_Delete);
    EXPECT_EQ(options(2).body, "");
}

TEST_F(SavedExports, TakeTheirExtensionFromTheTemplatesName)
{
    const QString file = write("names.gd.mustache", "{{y_up}} {{sprites.count}}");
    load(R"("exports": [{"format": "template", "path": "old.gd", "template": "names.gd.mustache"}], "sprites": [])");
    expectDialog([&](QDialog& dialog) {
        clickOn(widget("y grows upward"));
        dialog.accept();
    });
    expectFileDialog(pathOf("names"));
    key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(read(pathOf("names.gd")), "true 0");
    EXPECT_EQ(document().scene().settings.exports.back().options.templateFile, file.toStdString());
}

TEST_F(SavedExports, ThatCameWithAFileFirstShowWhereTheyWrite)
{
    load(R"("exports": [{"format": "json", "path": "far/away.json"}], "sprites": [])");
    EXPECT_FALSE(QFile::exists(pathOf("far")));
    for (const bool agrees : {false, true}) {
        expectDialog([&](QDialog& dialog) {
            EXPECT_TRUE(widget<QTreeWidget>("Files to write")->topLevelItem(0)->text(1).endsWith("far/away.json"));
            agrees ? dialog.accept() : dialog.reject();
        });
        exportAgainByKey();
        EXPECT_EQ(QFile::exists(pathOf("far/away.json")), agrees);
    }
    QFile::remove(pathOf("far/away.json"));
    exportAgainByKey();
    EXPECT_TRUE(QFile::exists(pathOf("far/away.json")));

    const QString mine = write("far/away.json", "mine");
    expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
    exportAgainByKey();
    EXPECT_EQ(read(mine), "mine");
}

TEST_F(SavedExports, TellTheirWarningsOnceAndAskAgainInACopyOfTheScene)
{
    const QString scene = write("hero.graze", R"({"format": "graze-scene", "version": 2,
        "exports": [{"format": "phaser", "path": "hero.json"}], "sprites": [{"name": "a", "asset": {"width": 8,
        "height": 8, "colliders": [{"type": "capsule", "from": [4, 2], "to": [4, 6], "radius": 2}]}}]})");
    ASSERT_TRUE(window().files().open(scene));
    expectDialog([](QDialog& dialog) { dialog.accept(); });
    expectDialog([&](QDialog& dialog) {
        EXPECT_TRUE(wordsOf(&dialog).contains("not all of it exactly"));
        dialog.accept();
    });
    exportAgainByKey();
    ASSERT_TRUE(QFile::remove(pathOf("hero.json")));
    exportAgainByKey();
    ASSERT_TRUE(QFile::remove(pathOf("hero.json")));

    expectFileDialog(pathOf("boss.graze"));
    trigger("saveAs");
    expectDialog([](QDialog& dialog) { dialog.reject(); });
    exportAgainByKey();
    EXPECT_FALSE(QFile::exists(pathOf("hero.json")));
}

TEST_F(SavedExports, TheDialogPreviewsPiecesAndSlivers)
{
    load(R"("sprites": [{"name": "pin", "asset": {"width": 40, "height": 40, "colliders": [
        {"type": "polygon", "points": [[0, 0], [40, 0], [40, 10], [10, 10], [10, 40], [0, 40]]},
        {"type": "polygon", "points": [[0, 0], [40, 0], [40, 0.2]]}]}}])");
    expectDialog([&](QDialog& dialog) {
        const auto says = [&](const char* words) {
            return QTest::qWaitFor([&] { return wordsOf(&dialog).contains(words); });
        };
        clickOn(widget("Cut into convex pieces"), QPoint(8, 8));
        EXPECT_TRUE(says("3 convex pieces."));
        clickOn(widget("Avoid slivers that Box2D 3 rejects"), QPoint(8, 8));
        EXPECT_TRUE(says("1 is too thin"));
        dialog.reject();
    });
    trigger("export");
}

TEST_F(SavedExports, TheLayerDialogSetsNumbersAndBodies)
{
    expectDialog([&](QDialog& dialog) {
        dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* number = widget<QSpinBox>("Number of “default”");
        EXPECT_EQ(number->text(), "1, the lowest free");
        clickOn(widget("Keep These Numbers"));
        QTest::keyClick(number, Qt::Key_Up);
        pickRow("Body of “default”", "Rigid");
        dialog.accept();
    });
    trigger("layers");
    EXPECT_EQ(document().scene().settings.layers,
              (std::vector<LayerSettings>{{"default", 2, LayerSettings::Body::Rigid}}));
}

TEST_F(SavedExports, TheLayerDialogKnowsTheGodotProjectThatTheyLandIn)
{
    QDir(pathOf("")).mkdir("game");
    ASSERT_FALSE(write("game/project.godot", "[layer_names]\n2d_physics/layer_1=\"world\"\n2d_physics/layer_4=\"Hit\"")
                     .isEmpty());
    load(R"("exports": [{"format": "godot", "path": "game/actors/hero.tscn"}], "sprites": [
        {"name": "hero", "asset": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "hit"}]}}])");
    expectDialog([&](QDialog& dialog) {
        dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
        EXPECT_EQ(widget<QSpinBox>("Number of “hit”")->text(), "4, from project.godot");
        EXPECT_EQ(widget<QSpinBox>("Number of “world”")->text(), "1, from project.godot");
        for (int press = 0; press < 2; ++press) {
            QTest::keyClick(widget("Number of “hit”"), Qt::Key_Up);
        }
        EXPECT_TRUE(wordsOf(&dialog).contains("project.godot gives “hit” the number 4."));
        QWidget* add = widget("Add Layer…");
        QTimer::singleShot(0, &dialog, [&] {
            auto* prompt = dialog.findChild<QInputDialog*>();
            QTest::keyClicks(prompt->findChild<QLineEdit*>(), "pickup");
            QTest::keyClick(prompt, Qt::Key_Return);
        });
        clickOn(add);
        EXPECT_EQ(widget<QSpinBox>("Number of “pickup”")->text(), "3");
        dialog.accept();
    });
    trigger("layers");
    EXPECT_EQ(document().scene().settings.layers, (std::vector<LayerSettings>{{"hit", 2}, {"pickup", 3}}));
}

} // namespace
} // namespace graze::app
