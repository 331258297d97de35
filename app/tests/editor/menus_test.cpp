#include "document/stepper.h"
#include "editor_test.h"
#include "lesson/lesson_panel.h"
#include "widgets/sizing.h"
#include "window/action_search.h"

#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeWidget>

namespace graze::app {

class Menus : public EditorTest {
protected:
    /// Types into Find Action, presses the keys, and gives the row that was current with what the dialog said of it.
    QString find(const QString& query, const std::vector<Qt::Key>& keys = {Qt::Key_Return})
    {
        QStringList shown;
        expectDialog([&](QDialog& dialog) {
            typeInto(dialog.focusWidget(), query);
            for (const Qt::Key code : keys) {
                const QTreeWidgetItem* row = dialog.findChild<QTreeWidget*>()->currentItem();
                shown = row != nullptr ? QStringList{row->text(0), row->text(1), row->text(2)} : QStringList();
                shown << wordsOf(&dialog);
                QTest::keyClick(dialog.windowHandle(), code);
            }
        });
        key(Qt::Key_K, Qt::ControlModifier);
        return shown.join(" | ").simplified();
    }

    /// A click that goes through the window, and so lands on whatever is on top.
    void clickThrough(const QWidget* target)
    {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {},
                          target->mapTo(&window(), target->rect().center()));
    }

    void startJob(const char* card)
    {
        key(Qt::Key_N, Qt::ControlModifier);
        clickThrough(widget(card));
    }
};

TEST_F(Menus, AreShortAndNoKeyHasTwoMeaningsInAnyLayout)
{
    for (const Layout layout : allLayouts()) {
        layout == Layout::Colliders || layout == Layout::Asset
            ? load(
                  R"("assets": {"a": {"width": 9, "height": 9}}, "sprites": [{"name": "a", "asset": "a", "x": 0, "y": 0}])")
            : loadHeroes();
        document().select({0});
        layout == Layout::Asset ? workspace().editAsset("a") : enterLayout(workspace(), layout);
        ASSERT_EQ(layoutOf(workspace()), layout);
        std::map<QKeySequence, const QAction*> meanings;
        const std::function<void(const QWidget*)> read = [&](const QWidget* menu) {
            QList<QAction*> shown = menu->actions();
            shown.removeIf([](const QAction* action) { return !action->isVisible() || action->isSeparator(); });
            EXPECT_LE(shown.size(), 20);
            EXPECT_FALSE(shown.isEmpty() && !menu->actions().isEmpty());
            for (const QAction* action : shown) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    EXPECT_EQ(meanings.emplace(keys, action).first->second, action) << keys.toString().toStdString();
                }
                if (action->menu() != nullptr) {
                    read(action->menu());
                }
            }
        };
        read(window().menuBar());
        EXPECT_EQ(meanings.contains(Qt::Key_F6), sceneLayouts().contains(layout));
    }
}

TEST_F(Menus, AreWhereTheManualSaysTheyAre)
{
    const QRegularExpression code("```.*?```");
    for (const auto& [language, folder] : {std::pair{"en", "/docs"}, {"zh_CN", "/docs/zh_CN"}}) {
        trigger(language);
        QStringList paths;
        for (const FoundAction& action : findableActions(window())) {
            paths << action.place + " > " + action.name + " > ";
        }
        int named = 0;
        for (const QFileInfo& page : QDir(QString(GRAZE_SOURCE_DIR) + folder).entryInfoList({"*.md"})) {
            const QString text = QString::fromUtf8(read(page.filePath())).simplified().remove(code);
            const QStringList parts = text.split("**");
            for (qsizetype bold = 1; bold < parts.size(); bold += 2) {
                if (const QString path = parts[bold] + " > "; parts[bold].contains(" > ")) {
                    ++named;
                    EXPECT_TRUE(std::ranges::any_of(paths, [&](const QString& real) { return real.startsWith(path); }))
                        << page.fileName().toStdString() << ": " << parts[bold].toStdString();
                }
            }
        }
        EXPECT_GT(named, 30);
    }
}

TEST_F(Menus, HelpOpensTheManualInTheLanguageOfTheWindow)
{
    QTextBrowser reader;
    QDesktopServices::setUrlHandler("file", &reader, "setSource");
    trigger("manual");
    EXPECT_TRUE(reader.toPlainText().startsWith("The Graze manual"));
    trigger("zh_TW");
    trigger("manual");
    EXPECT_TRUE(reader.toPlainText().startsWith("Graze 手册"));
    QDesktopServices::unsetUrlHandler("file");
}

TEST_F(Menus, FindActionRunsByNameInEitherLanguage)
{
    click({120, 120});
    EXPECT_TRUE(find("dupl").startsWith("Duplicate | Edit | Ctrl+D"));
    EXPECT_EQ(document().scene().sprites.size(), 4U);
    EXPECT_TRUE(find("flip", {Qt::Key_Down, Qt::Key_Return}).startsWith("Flip Vertically"));
    EXPECT_TRUE(sprite(3).flipY);

    trigger("zh_CN");
    EXPECT_TRUE(find("center dist").contains("视图 > "));
    EXPECT_EQ(workspace().scene().settings.method, Method::Distance);
    EXPECT_TRUE(find("素材").contains("Alt+3"));
    EXPECT_TRUE(window().docks()[Dock::Assets]->isVisible());
}

TEST_F(Menus, FindActionSaysWhatItCannotRunAndReachesOtherLayouts)
{
    EXPECT_TRUE(find("copy").contains("Select something first."));
    EXPECT_TRUE(find("add key").contains("several frames"));
    EXPECT_EQ(find("no such thing"), "Nothing has that name.");
    find("crowd", {Qt::Key_Escape});
    EXPECT_EQ(layoutOf(workspace()), Layout::Explore);

    EXPECT_TRUE(find("quadtree").contains("Goes to the Lab first."));
    EXPECT_EQ(layoutOf(workspace()), Layout::Lab);
    EXPECT_EQ(workspace().stepper().algorithm(), Algorithm::Quadtree);
    find("map layers");
    EXPECT_EQ(layoutOf(workspace()), Layout::Level);
    EXPECT_TRUE(window().docks()[Dock::MapLayers]->isVisible());
    find("lessons gjk");
    EXPECT_EQ(window().files().displayName(), "gjk.graze");
}

TEST_F(Menus, EachCardOfTheEmptyCanvasLeadsIntoItsJob)
{
    startJob("Try Two Shapes");
    EXPECT_EQ(workspace().explanation()->contact->relation, Relation::Overlapping);
    EXPECT_THROW(std::ignore = widget("Try Two Shapes"), std::runtime_error);
    startJob("Step Through an Algorithm");
    EXPECT_TRUE(workspace().showsLab() && workspace().stepper().input());
    expectFileDialog(write("a.tmx", R"(<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
        <objectgroup name="walls"><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></map>)"));
    startJob("Check a Level…");
    EXPECT_EQ(layoutOf(workspace()), Layout::Level);
    expectDialog([](QDialog& gallery) { gallery.accept(); });
    startJob("Learn Collision…");
    EXPECT_TRUE(window().docks().lesson().session().isUnderWay());
    startJob("Open an example");
    EXPECT_EQ(layoutOf(workspace()), Layout::Character);
    startJob("Debug My Collision Code");
    EXPECT_TRUE(window().docks()[Dock::Judge]->isVisible());
    expectFileDialog(writeDiscs("hero.png", 1));
    startJob("Give a Character Hitboxes…");
    EXPECT_TRUE(workspace().editsColliders() && workspace().bench().asset()->hasImage());
}

TEST_F(Menus, CardsStayInViewAndGiveWayToDrawing)
{
    key(Qt::Key_N, Qt::ControlModifier);
    QWidget* card = widget("Check a Level…");
    switchTextScale(1.5);
    settle();
    EXPECT_TRUE(card->isVisible() && card->parentWidget()->rect().contains(card->geometry()));
    switchTextScale(1);
    settle();
    key(Qt::Key_R);
    clickThrough(card);
    EXPECT_EQ(document().scene().sprites.size(), 1U);
}

TEST_F(Menus, ATabbedPanelShowsItsNameOnceAndClosesFromItsTab)
{
    const auto titleOf = [&](Dock dock) { return wordsOf(window().docks()[dock]->titleBarWidget()).trimmed(); };
    key(Qt::Key_6, Qt::AltModifier);
    EXPECT_EQ(titleOf(Dock::Contacts), "Contacts");
    key(Qt::Key_8, Qt::AltModifier);
    EXPECT_EQ(titleOf(Dock::ErrorMap), "");
    EXPECT_GE(window().docks()[Dock::ErrorMap]->height(), 170);
    key(Qt::Key_6, Qt::AltModifier);
    EXPECT_TRUE(window().docks().isInFront(Dock::Contacts)) << "Its key brings a tab to the front before it closes it.";

    for (const QTabBar* tabs : window().findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->isVisible() && tabs->count() == 2) {
            clickThrough(tabs->tabButton(0, QTabBar::RightSide));
        }
    }
    EXPECT_TRUE(window().docks()[Dock::Contacts]->isHidden());
    EXPECT_EQ(titleOf(Dock::ErrorMap), "Error Map");
}

} // namespace graze::app
