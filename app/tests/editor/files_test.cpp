#include "editor_test.h"
#include "io/locations.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>

namespace graze::app {
namespace {

QStringList recoveryCopies()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
        .entryList({"*.graze"});
}

} // namespace

using OnDisk = EditorTest;

TEST_F(OnDisk, StartsWithTheLastFileOrElseTheJobs)
{
    window().begin({});
    EXPECT_EQ(window().files().displayName(), "scene.graze");
    QFile::remove(pathOf("scene.graze"));
    window().begin({});
    EXPECT_TRUE(document().scene().sprites.empty());
    clickOn(widget("Step Through an Algorithm"));

    expectFileDialog(pathOf("mine"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(read(pathOf("mine.graze")).contains(R"("mine-art/gem.png")"));
    EXPECT_EQ(SceneFiles::recentFiles().front(), pathOf("mine.graze"));
}

TEST_F(OnDisk, FileThatFailsToOpenLeavesTheSceneAlone)
{
    drag({120, 120}, {200, 120});
    const std::string before = bytes();
    expectFileDialog(write("bad.graze", "{\n\"format\": "));
    expectQuestion("Save the changes", "Don't Save");
    expectQuestion("line 2", "OK");
    key(Qt::Key_O, Qt::ControlModifier);
    EXPECT_EQ(bytes(), before);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(OnDisk, AsksBeforeWorkIsLost)
{
    drag({120, 120}, {200, 120});
    const std::string edited = bytes();
    expectQuestion("Save the changes", "Cancel");
    EXPECT_FALSE(window().close());
    expectQuestion("Save the changes", "Save");
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_TRUE(document().scene().sprites.empty());
    EXPECT_EQ(read(pathOf("scene.graze")).toStdString(), edited);
}

TEST_F(OnDisk, FailedSaveSaysSoAndKeepsTheMark)
{
    drag({120, 120}, {200, 120});
    expectQuestion("not saved", "OK");
    EXPECT_FALSE(window().files().saveTo(pathOf("no such folder/a.graze")));
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(OnDisk, SaysSoBeforeDroppingComments)
{
    load("/* mine */ \"sprites\": []");
    expectQuestion("drops the comments", "Cancel");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(read(pathOf("scene.graze")).contains("mine"));
}

TEST_F(OnDisk, ImportedFileIsNeverSavedOver)
{
    const QByteArray map = R"(<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">
        <objectgroup><object id="1" name="a" width="5" height="5"/></objectgroup></map>)";
    ASSERT_TRUE(window().files().open(write("map.tmx", map)));
    expectFileDialog(pathOf("map"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(read(pathOf("map.tmx")), map);
    EXPECT_TRUE(QFile::exists(pathOf("map.graze")));
}

TEST_F(OnDisk, ExportWritesTheChosenFormat)
{
    expectDialog([&](QDialog& dialog) {
        QTest::keyClick(widget("Format"), Qt::Key_Down);
        dialog.accept();
    });
    expectFileDialog(pathOf("level"));
    key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_TRUE(read(pathOf("level.tscn")).contains("format=2"));
}

TEST_F(OnDisk, ExportNeitherProposesNorReplacesASource)
{
    const QByteArray sheet = R"({"frames": [{"filename": "man", "frame": {"x": 0, "y": 0, "w": 32, "h": 32}}],
        "meta": {"image": "man.png"}})";
    const QByteArray picture = read(writeDiscs("man.png", 1));
    ASSERT_TRUE(window().files().open(write("man.json", sheet)));
    expectFileDialog(pathOf("man.graze"));
    key(Qt::Key_S, Qt::ControlModifier);

    for (const QString suffix : {".json", ".png"}) {
        expectDialog([&](QDialog& dialog) {
            auto* formats = widget<QComboBox>("Format");
            QTest::keyClick(formats, Qt::Key_Home);
            for (int row = formats->findText(suffix, Qt::MatchContains); row > 0; --row) {
                QTest::keyClick(formats, Qt::Key_Down);
            }
            dialog.accept();
        });
        expectDialog([&](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            EXPECT_EQ(name->text(), "man-export" + suffix);
            name->setText("man" + suffix);
            QString said;
            QTimer::singleShot(0, [&] {
                said = wordsOf(QApplication::activeModalWidget());
                QApplication::activeModalWidget()->close();
            });
            dialog.accept();
            EXPECT_TRUE(said.contains("was read from “man" + suffix)) << said.toStdString();
            EXPECT_TRUE(dialog.isVisible());
        });
        trigger("export");
    }
    EXPECT_EQ(read(pathOf("man.json")), sheet);
    EXPECT_EQ(read(pathOf("man.png")), picture);
}

TEST_F(OnDisk, ExportProposesTheLastExportButNoOtherFileThatExists)
{
    const QByteArray mine = read(write("scene.tscn", "made in Godot"));
    for (int day = 1; day <= 2; ++day) {
        expectDialog([](QDialog& dialog) { dialog.accept(); });
        expectDialog([&](QDialog& dialog) {
            EXPECT_EQ(dialog.findChild<QLineEdit*>("fileNameEdit")->text(), "scene-export.tscn");
            day == 1 ? dialog.accept() : dialog.reject();
        });
        trigger("export");
        EXPECT_TRUE(QFile::exists(pathOf("scene-export.tscn")));
    }
    EXPECT_EQ(read(pathOf("scene.tscn")), mine);
}

TEST_F(OnDisk, ChangeOnDiskReloadsOrAsksAndIsNeverOverwrittenSilently)
{
    const QString path = write("scene.graze", read(pathOf("scene.graze")).replace("wall", "fence"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return sprite(wall).name == "fence"; }));

    drag({120, 120}, {200, 120});
    bool asked = false;
    expectDialog([&](QDialog&) {
        clickOn(widget("Keep Mine"));
        asked = true;
    });
    const QByteArray theirs = read(write("scene.graze", read(path).replace("fence", "gate")));
    ASSERT_TRUE(QTest::qWaitFor([&] { return asked; }));
    EXPECT_EQ(sprite(box).position.x, 180);
    expectQuestion("Another program", "Cancel");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(read(path), theirs);
}

TEST_F(OnDisk, ChangedImageReloadsAndStaysFreshThroughUndo)
{
    loadHeroes();
    click({180, 180});
    trigger("circleBound");
    EXPECT_FALSE(writeDiscs("hero.png", 5).isEmpty());
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return sprite(0).asset->art->image && sprite(0).asset->art->image->width == 160; }));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(sprite(1).asset->art->image->width, 160);
    EXPECT_EQ(sprite(1).asset.get(), document().scene().assets[0].get());
    EXPECT_FALSE(document().isModified());
}

TEST_F(OnDisk, LocatingOneImageFindsItsNeighbors)
{
    expectQuestion("a.png", "OK");
    load(
        R"("sprites": [{"name": "a", "asset": {"image": "old/a.png"}}, {"name": "b", "asset": {"image": "old/deep/b.png"}}])");
    ASSERT_TRUE(QDir().mkpath(pathOf("new/deep")));
    const QString neighbor = writeDiscs("new/deep/b.png", 1);
    expectFileDialog(writeDiscs("new/a.png", 1));
    trigger("locate");
    EXPECT_EQ(sprite(1).asset->art->file, neighbor.toStdString());
    EXPECT_EQ(sprite(1).asset->frameSize(), (Vec2{32, 32}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(OnDisk, RecoveryCopyComesWithAnEditAndGoesWithASave)
{
    drag({120, 120}, {200, 120});
    ASSERT_TRUE(QTest::qWaitFor([] { return recoveryCopies().size() == 1; }));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(QTest::qWaitFor([] { return recoveryCopies().isEmpty(); }));
}

TEST_F(OnDisk, WorkOfAKilledEditorIsOfferedButThatOfARunningOneIsNot)
{
    QProcess other;
    other.start(GRAZE_PROGRAM, {writeDiscs("unsaved.png", 1)});
    ASSERT_TRUE(QTest::qWaitFor([] { return recoveryCopies().size() == 1; }, 30000));
    EXPECT_FALSE(window().files().offerLostWork());

    other.kill();
    ASSERT_TRUE(other.waitForFinished());
    expectDialog([](QDialog& dialog) {
        EXPECT_EQ(static_cast<QMessageBox&>(dialog).defaultButton()->text(), "&Restore");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    window().begin({});
    ASSERT_EQ(document().scene().sprites.size(), 1U);
    EXPECT_EQ(sprite(0).name, "unsaved");
    EXPECT_TRUE(window().isWindowModified());
    EXPECT_EQ(recoveryCopies().size(), 1);
}

TEST(Locations, NothingLiesWithinAFolderThatWasNotFound)
{
    EXPECT_TRUE(isWithin("/game/art/hero.png", "/game/art/"));
    EXPECT_FALSE(isWithin("/game/artist/hero.png", "/game/art"));
    EXPECT_FALSE(isWithin("/game/art/hero.png", {}));
}

} // namespace graze::app
