#include "document/review.h"
#include "editor_test.h"

#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>
#include <QTableView>
#include <QUrl>

namespace graze::app {
namespace {

class LinkedArt : public EditorTest {
protected:
    /// Each pose is a bar of its own height and color, beside a post that all have.
    [[nodiscard]] static QImage posesImage(const std::vector<int>& poses)
    {
        QImage image(16 * static_cast<int>(poses.size()), 16, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        int left = 0;
        for (const int pose : poses) {
            painter.fillRect(left + 1, 1, 2, 14, Qt::black);
            painter.fillRect(left + 3, 2 * pose, 4 + pose, 3, QColor::fromHsv(pose * 50, 255, 255));
            left += 16;
        }
        return image;
    }

    /// As Aseprite exports it.
    QString exportSheet(const std::vector<int>& poses, const QString& stem = "hero") const
    {
        EXPECT_TRUE(posesImage(poses).save(pathOf(stem + ".png")));
        QStringList frames;
        for (std::size_t i = 0; i < poses.size(); ++i) {
            frames
                << QString(
                       R"({"filename": "hero %1.aseprite", "frame": {"x": %2, "y": 0, "w": 16, "h": 16}, "duration": 100})")
                       .arg(i)
                       .arg(16 * i);
        }
        return write(stem + ".json",
                     QString(R"({"frames": [%1], "meta": {"app": "https://www.aseprite.org/", "image": "hero.png"}})")
                         .arg(frames.join(u','))
                         .toUtf8());
    }

    void dropFiles(const QStringList& paths)
    {
        QList<QUrl> urls;
        for (const QString& path : paths) {
            urls << QUrl::fromLocalFile(path);
        }
        QMimeData mime;
        mime.setUrls(urls);
        const std::size_t before = document().scene().sprites.size();
        drop(mime, {300, 250});
        ASSERT_TRUE(QTest::qWaitFor([&] { return document().scene().sprites.size() > before; }));
    }

    /// An older scene: poses 1 to 4 on a grid, with a sword on frame 2, and no link.
    void loadUnlinked(const std::vector<int>& poses = {1, 2, 3, 4})
    {
        exportSheet(poses);
        load(R"("assets": {"hero": {"image": "hero.png", "width": 16, "height": 16, "frames": 4, "colliders": [
            {"type": "rect", "x": 1, "y": 1, "width": 2, "height": 14},
            {"type": "rect", "x": 3, "y": 6, "width": 7, "height": 3, "layer": "hit", "frames": [2]}]}},
            "sprites": [{"name": "hero", "asset": "hero", "x": 100, "y": 100, "scale": 8, "frame": 2}])");
    }

    void loadLinked()
    {
        loadUnlinked();
        expectFileDialog(pathOf("hero.json"));
        trigger("link");
        ASSERT_TRUE(hero().link);
    }

    [[nodiscard]] const Asset& hero() const { return *document().scene().assets.at(0); }
    [[nodiscard]] std::vector<int> swordFrames() const
    {
        const auto sword = std::ranges::find(*hero().colliders, "hit", &Collider::layer);
        return sword == hero().colliders->end() ? std::vector<int>() : sword->frames.value();
    }
    void waitForFrames(int count) const
    {
        ASSERT_TRUE(QTest::qWaitFor([&] { return hero().frames == count; }, 20'000));
    }
};

TEST_F(LinkedArt, InsertedFramesAreFollowedInOneStepAndReviewed)
{
    loadLinked();
    const int before = steps();
    exportSheet({1, 5, 6, 2, 3, 4});
    waitForFrames(6);
    EXPECT_EQ(swordFrames(), std::vector{4});
    EXPECT_EQ(sprite(0).frame, 4);
    EXPECT_EQ(steps(), before + 1);
    EXPECT_TRUE(window().docks()[Dock::Review]->isVisible());
    ASSERT_EQ(reviewItems(document().scene()).size(), 2U);

    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(swordFrames(), std::vector{2});
    EXPECT_EQ(hero().art->image->width, 64) << "The old colliders come back with the old picture.";
    key(Qt::Key_R, Qt::ControlModifier);
    EXPECT_EQ(swordFrames(), std::vector{4});

    settle();
    clickOn(widget("Accept"));
    EXPECT_EQ(reviewItems(document().scene()).size(), 1U);
    clickOn(widget("Edit This Frame"));
    EXPECT_TRUE(workspace().editsColliders());
    EXPECT_EQ(workspace().bench().frame(), 2);
    clickOn(widget("Accept All"));
    EXPECT_TRUE(reviewItems(document().scene()).empty());
    EXPECT_FALSE(window().docks()[Dock::Review]->isVisible());
    EXPECT_TRUE(window().canvas().hasFocus());
}

TEST_F(LinkedArt, TheEditedCharacterFollowsTheReview)
{
    loadLinked();
    workspace().editAsset("hero");
    exportSheet({1, 5, 2, 3, 6, 4});
    waitForFrames(6);
    settle();
    clickCell(window().docks()[Dock::Review]->findChild<QTableView*>(), 1, 0);
    EXPECT_EQ(workspace().bench().frame(), 4);
    clickOn(widget("Accept"));
    EXPECT_EQ(workspace().bench().frame(), 1);
}

TEST_F(LinkedArt, AMovedFrameIsComparedWithItsCollidersWhereTheyWere)
{
    loadLinked();
    QImage sheet = posesImage({1, 2, 3, 4});
    const QImage moved = posesImage({3}).copy(-2, 0, 16, 16);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(32, 0, moved);
    painter.end();
    ASSERT_TRUE(sheet.save(pathOf("hero.png")));
    key(Qt::Key_R, Qt::ControlModifier);
    ASSERT_EQ(hero().link->review.size(), 1U);
    EXPECT_EQ(bounds(collider(0, 1)).left, 5);
    const std::vector<Collider> before = collidersBefore(hero(), hero().link->review[0]);
    EXPECT_EQ(bounds(before.at(0).shape({16, 16})).left, 1);
    EXPECT_EQ(bounds(before.at(1).shape({16, 16})).left, 3);
}

TEST_F(LinkedArt, OpeningTheArtAgainOffersTheSceneThatWasMadeFromIt)
{
    const QString art = exportSheet({1, 2});
    ASSERT_TRUE(window().files().saveTo(pathOf("hero.graze")));
    window().files().leaveFor(art); // A scene that only has its name is not offered.
    ASSERT_TRUE(window().files().saveTo(pathOf("hero.graze")));
    expectQuestion("hero.graze", "Start Anew");
    window().files().leaveFor(art);
    EXPECT_EQ(window().files().displayName(), "hero.json");
    expectFileDialog(art);
    expectQuestion("hero.graze", "Open the Scene");
    trigger("job-character");
    EXPECT_EQ(window().files().displayName(), "hero.graze");
}

TEST_F(LinkedArt, AFirstExportToGodotAdvisesLayerNumbersAndClaimsNoLoss)
{
    loadLinked();
    expectDialog([](QDialog& dialog) { dialog.accept(); });
    expectFileDialog(pathOf("hero.tscn"));
    expectDialog([](QDialog& dialog) {
        EXPECT_TRUE(wordsOf(&dialog).contains("fixed numbers")) << wordsOf(&dialog).toStdString();
        dialog.accept();
    });
    trigger("export");
}

TEST_F(LinkedArt, ARemovedFramesCollidersWaitInTheSavedScene)
{
    loadLinked();
    key(Qt::Key_S, Qt::ControlModifier);
    const QByteArray saved = read(pathOf("scene.graze"));
    key(Qt::Key_N, Qt::ControlModifier);
    exportSheet({1, 2, 4});

    ASSERT_TRUE(window().files().open(pathOf("scene.graze")));
    EXPECT_EQ(read(pathOf("scene.graze")), saved) << "Opening changes no file.";
    EXPECT_EQ(hero().frames, 3);
    EXPECT_TRUE(swordFrames().empty());
    key(Qt::Key_S, Qt::ControlModifier);
    ASSERT_TRUE(window().files().open(pathOf("scene.graze")));
    EXPECT_FALSE(document().isModified());

    settle();
    EXPECT_EQ(widget<QSpinBox>("The frame to put them on")->value(), 2);
    widget<QSpinBox>("The frame to put them on")->setValue(1);
    clickOn(widget("Put on Frame"));
    EXPECT_EQ(swordFrames(), std::vector{1});
}

TEST_F(LinkedArt, ABrokenSourceLosesNothing)
{
    loadLinked();
    const std::string before = bytes();
    QString said;
    QObject::connect(&workspace(), &Workspace::message, &window(), [&](const QString& text) { said = text; });
    (void)write("hero.json", R"({"frames": [)");
    ASSERT_TRUE(QTest::qWaitFor([&] { return said.contains("hero.json"); }));
    EXPECT_EQ(bytes(), before);
    exportSheet({5, 1, 2, 3, 4});
    waitForFrames(5);
    EXPECT_EQ(swordFrames(), std::vector{3});
    QObject::disconnect(&workspace(), &Workspace::message, &window(), nullptr);
}

TEST_F(LinkedArt, DropsAddASheetAndNumberedFrames)
{
    dropFiles({exportSheet({1, 2, 3}), pathOf("hero.png")});
    ASSERT_EQ(document().scene().assets.size(), 1U);
    EXPECT_EQ(document().scene().sprites.size(), 4U);
    EXPECT_EQ(hero().link->file, pathOf("hero.json").toStdString());
    EXPECT_FALSE(workspace().writeGuard().allow(pathOf("hero.json")));

    QDir().mkpath(pathOf("walk"));
    QStringList frames;
    for (const int pose : {1, 2, 10}) {
        frames << pathOf(QString("walk/walk_%1.png").arg(pose));
        ASSERT_TRUE(posesImage({pose % 7}).save(frames.back()));
    }
    dropFiles(frames);
    ASSERT_EQ(document().scene().assets.size(), 2U);
    EXPECT_EQ(document().scene().assets[1]->frames, 3);
    ASSERT_TRUE(posesImage({5}).save(pathOf("walk/walk_3.png")));
    EXPECT_TRUE(QTest::qWaitFor([&] { return document().scene().assets[1]->frames == 4; }));
}

TEST_F(LinkedArt, AdditionsFromTheMenuDoNotPileUp)
{
    key(Qt::Key_N, Qt::ControlModifier);
    for (int count = 1; count <= 3; ++count) {
        expectFileDialog(exportSheet({1, 2}));
        key(Qt::Key_I, Qt::ControlModifier);
    }
    EXPECT_EQ(document().scene().sprites.size(), 3U);
    EXPECT_EQ(document().scene().assets.size(), 1U);
    EXPECT_EQ(document().world().hitCount(), 0U);
}

TEST_F(LinkedArt, TheSceneFollowsItsFolderWhenThatMoves)
{
    QDir().mkpath(pathOf("game/levels"));
    ASSERT_TRUE(window().files().open(exportSheet({1, 2}, "game/hero")));
    ASSERT_TRUE(window().files().saveTo(pathOf("game/levels/one.graze")));
    ASSERT_TRUE(QDir().rename(pathOf("game"), pathOf("moved")));
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().files().origin().path == pathOf("moved/levels/one.graze"); }));
    EXPECT_FALSE(document().isModified());
    exportSheet({1, 3, 2}, "moved/hero");
    waitForFrames(3);
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(read(pathOf("moved/levels/one.graze")).contains(R"("../hero.json")"));
    EXPECT_FALSE(QFileInfo::exists(pathOf("game")));
}

TEST_F(LinkedArt, ADrawnShapeGoesBackIntoTheTileset)
{
    ASSERT_TRUE(posesImage({1, 2}).save(pathOf("tiles.png")));
    const QByteArray head = R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <!-- mine -->
 <image source="tiles.png" width="32" height="16"/>
 <tile id="0" probability="0.5"/>
)";
    ASSERT_TRUE(window().files().open(write("tiles.tsx", head + "</tileset>\n")));
    EXPECT_FALSE(window().commands()["saveShapes"]->isEnabled());
    document().select({1});
    key(Qt::Key_E);
    key(Qt::Key_R);
    const Vec2 corner = sprite(1).position;
    drag(corner + Vec2{2, 4}, corner + Vec2{12, 10});
    key(Qt::Key_T, Qt::ControlModifier);
    const QByteArray written = read(pathOf("tiles.tsx"));
    EXPECT_TRUE(written.startsWith(head + R"( <tile id="1">)")) << written.toStdString();
    EXPECT_TRUE(written.contains(R"(x="2" y="4" width="10" height="6")")) << written.toStdString();
    EXPECT_FALSE(document().isModified());
    EXPECT_FALSE(window().commands()["saveShapes"]->isEnabled());
}

} // namespace
} // namespace graze::app
