#include "drawing/paths.h"
#include "editor_test.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QMimeData>
#include <QUrl>

namespace graze::app {

class Lists : public EditorTest {
protected:
    static QStringList namesIn(const QAbstractItemView* view, int role = Qt::DisplayRole)
    {
        settle();
        QStringList names;
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            names << view->model()->index(row, 0).data(role).toString();
        }
        return names;
    }

    void filterBy(const char* text)
    {
        key(Qt::Key_F, Qt::ControlModifier);
        for (const char letter : std::string_view(text)) {
            QTest::keyClick(window().windowHandle(), letter);
        }
        key(Qt::Key_Return);
    }

    void dropDiscs(int count)
    {
        QList<QUrl> files;
        for (int number = 0; number < count; ++number) {
            const QString name = QString(QChar('a' + number % 26)) + QChar('a' + number / 26) + ".png";
            files << QUrl::fromLocalFile(writeDiscs(name, 1));
        }
        QMimeData mime;
        mime.setUrls(files);
        const std::size_t before = document().scene().sprites.size();
        drop(mime, {580, 20});
        ASSERT_TRUE(QTest::qWaitFor([&] { return document().scene().sprites.size() == before + count; }, 30000));
    }

    QAbstractItemView* measuredSheet()
    {
        auto* sheet = widget<QAbstractItemView>("Contact Sheet");
        EXPECT_TRUE(
            QTest::qWaitFor([&] { return !namesIn(sheet, Qt::AccessibleDescriptionRole).contains("…"); }, 30000));
        return sheet;
    }

    void loadDiscs()
    {
        load(QString(R"("assets": {
            "rock 10": {"image": "%1", "colliders": [{"type": "circle", "radius": 12}]},
            "Rock 9": {"image": "%1", "colliders": [{"type": "polygon", "points": [[16, 4], [28, 16], [16, 28], [4, 16]]}]},
            "ghost": {"image": "%1", "colliders": []}},
            "sprites": [{"name": "own", "asset": {"image": "%1"}}])")
                 .arg(writeDiscs("disc.png", 1)));
    }
};

TEST_F(Lists, FilteredSpritesSelectAndRenameTheRightOne)
{
    window().docks().open(Dock::Sprites);
    auto* list = widget<QAbstractItemView>("Sprites");
    EXPECT_THROW((void)widget("Filter sprites"), std::runtime_error);
    filterBy("ALL");
    EXPECT_EQ(namesIn(list), (QStringList{"ball", "wall"}));
    clickCell(list, 1, 0);
    EXPECT_EQ(document().selection(), Selection{wall});
    key(Qt::Key_Delete);
    EXPECT_EQ(namesIn(list), QStringList{"ball"});

    key(Qt::Key_F, Qt::ControlModifier);
    key(Qt::Key_Escape);
    EXPECT_EQ(namesIn(list), (QStringList{"ball", "box"}));
    EXPECT_THROW((void)widget("Filter sprites"), std::runtime_error);

    filterBy("ball");
    document().select({box});
    key(Qt::Key_F2);
    EXPECT_EQ(static_cast<QLineEdit*>(window().focusWidget())->text(), "box");
}

TEST_F(Lists, ContactsAreFilteredByEitherName)
{
    load(
        R"("sprites": [{"name": "ship", "asset": {"width": 9, "height": 9}}, {"name": "rock", "asset": {"width": 9, "height": 9}},
        {"name": "moon", "asset": {"width": 9, "height": 9}}])");
    window().docks().open(Dock::Contacts);
    auto* list = widget<QAbstractItemView>("Contacts");
    filterBy("moon");
    EXPECT_EQ(namesIn(list), (QStringList{"ship", "rock"}));
    filterBy("moon ro");
    ASSERT_EQ(namesIn(list), QStringList{"rock"});
    clickCell(list, 0, 0);
    EXPECT_EQ(document().selection(), (Selection{1, 2}));
}

TEST_F(Lists, AssetIsFoundAndEditedFromItsList)
{
    loadDiscs();
    window().docks().open(Dock::Assets);
    auto* list = widget<QAbstractItemView>("Assets");
    filterBy("9");
    ASSERT_EQ(namesIn(list), QStringList{"Rock 9"});
    clickCell(list, 0, 0);
    clickOn(widget("Edit This Asset"));
    ASSERT_TRUE(workspace().editsColliders());
    EXPECT_EQ(workspace().bench().asset()->name, "Rock 9");
}

TEST_F(Lists, ContactSheetSortsFiltersAndEdits)
{
    loadDiscs();
    key(Qt::Key_F9);
    QAbstractItemView* sheet = measuredSheet();
    EXPECT_EQ(namesIn(sheet), (QStringList{"ghost", "own", "Rock 9", "rock 10"}));
    const QStringList figures = namesIn(sheet, Qt::AccessibleDescriptionRole);
    EXPECT_EQ(figures[0], "No collider");
    EXPECT_TRUE(figures[2].endsWith(" px · 4 vertices")) << figures[2].toStdString();

    auto* order = widget<QComboBox>("Order");
    order->setFocus();
    key(Qt::Key_Down);
    EXPECT_EQ(namesIn(sheet).front(), "Rock 9");
    key(Qt::Key_Home);
    filterBy("rock");
    EXPECT_EQ(namesIn(sheet), (QStringList{"Rock 9", "rock 10"}));
    clickCell(sheet, 1, 0);
    ASSERT_TRUE(workspace().editsColliders());
    EXPECT_EQ(workspace().bench().asset()->name, "rock 10");

    workspace().bench().edit({}, [](Asset& asset) { asset.colliders = std::vector<Collider>(); });
    settle();
    EXPECT_EQ(namesIn(measuredSheet(), Qt::AccessibleDescriptionRole).back(), "No collider");
    filterBy("own");
    clickCell(sheet, 0, 0);
    EXPECT_EQ(document().selection(), Selection{0});
    ASSERT_TRUE(workspace().editsColliders());
    EXPECT_EQ(workspace().bench().asset()->name, "");
}

TEST_F(Lists, ManyImagesLandInAGridInsideTheWorld)
{
    for (const int count : {12, 130}) {
        const SceneSettings before = document().scene().settings;
        dropDiscs(count);
        const WorldSize& world = document().scene().settings.world;
        const Box all = frameBounds(document().scene(), document().selection());
        EXPECT_TRUE(all.left >= 0 && all.top >= 0 && all.right <= world.width && all.bottom <= world.height);
        EXPECT_LT(all.width(), 3 * all.height());
        EXPECT_EQ(document().world().hitCount(), 0U);
        EXPECT_EQ(world == before.world, count == 12);
        key(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(document().scene().settings, before);
    }
}

TEST_F(Lists, ManyImagesLandInsideAWorldThatLiesLeftOfZero)
{
    SceneSettings settings = document().scene().settings;
    settings.world.origin = {-5000, -3000};
    Transaction edit(document());
    ASSERT_TRUE(edit.setSettings(settings));
    edit.commit({});
    dropDiscs(12);
    const Box world = settings.world.box();
    const Box all = frameBounds(document().scene(), document().selection());
    EXPECT_TRUE(all.left >= world.left && all.top >= world.top && all.right <= world.right &&
                all.bottom <= world.bottom);
}

TEST_F(Lists, ContactSheetOpensOnceManyAreFitted)
{
    dropDiscs(5);
    EXPECT_TRUE(window().docks()[Dock::Sheet]->isHidden());
    expectDialog([&](QDialog& dialog) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return widget("OK")->isEnabled(); }, 30000));
        dialog.accept();
    });
    trigger("fit");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().docks()[Dock::Sheet]->isVisible(); }, 30000));
    EXPECT_EQ(namesIn(measuredSheet(), Qt::AccessibleDescriptionRole).filter("Circle").size(), 5);
    window().docks()[Dock::Sheet]->close();
    key(Qt::Key_Z, Qt::ControlModifier);
    key(Qt::Key_Y, Qt::ControlModifier);
    settle();
    EXPECT_TRUE(window().docks()[Dock::Sheet]->isHidden());
}

} // namespace graze::app
