#include "editor_test.h"
#include "widgets/number_field.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTableWidget>

namespace graze::app {

using Panels = EditorTest;

TEST_F(Panels, ValueThatIsStillBeingTypedCountsOnSave)
{
    click({120, 120});
    typeInto(widget("X of the top-left corner"), "123,5");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(read(pathOf("scene.graze")).contains(R"("x": 123.5)"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(Panels, TypedValueGoesToItsOwnSpriteWhenAnotherIsClicked)
{
    click({120, 120});
    typeInto(widget("Width"), "５５");
    click({340, 120});
    EXPECT_EQ(sprite(box).asset->width, 55);
    EXPECT_EQ(sprite(wall).asset->width, 80);
}

TEST_F(Panels, LookingAtAFieldNeverRoundsIt)
{
    load(R"("sprites": [{"name": "a", "asset": {"width": 40, "height": 40}, "x": 100.123456789012}])");
    click({120, 20});
    auto* field = widget<QLineEdit>("X of the top-left corner");
    EXPECT_EQ(field->text(), "100.123456789012");
    field->setFocus();
    key(Qt::Key_Return);
    key(Qt::Key_Tab);
    EXPECT_EQ(steps(), 0);
}

TEST_F(Panels, BadValuesAreRefusedByName)
{
    click({120, 120});
    for (const auto& [name, text, words] :
         {std::tuple{"Scale", "0", "scale"}, {"Rotation", "lots", "not a number"}, {"Name", "wall", "taken"}}) {
        auto* field = widget<QLineEdit>(name);
        const QString before = field->text();
        typeInto(field, text);
        key(Qt::Key_Return);
        EXPECT_TRUE(window().statusBar()->currentMessage().contains(words)) << name;
        EXPECT_EQ(field->text(), before);
    }
    EXPECT_EQ(steps(), 0);
}

TEST(Numbers, TakeEitherDecimalMarkAndFullWidthDigits)
{
    for (const char* text : {"1.5", "1,5", " １．５ ", "１，５", "1。5", "15e-1"}) {
        EXPECT_EQ(parseNumber(QString::fromUtf8(text)), 1.5) << text;
    }
    for (const char* text : {"", "1,000.5", "nan", "inf", "2px"}) {
        EXPECT_FALSE(parseNumber(QString::fromUtf8(text))) << text;
    }
}

TEST_F(Panels, SpriteListRenamesSelectsAndHides)
{
    click({120, 120});
    key(Qt::Key_F2);
    typeInto(QApplication::focusWidget(), "<b>箱</b> & %1");
    key(Qt::Key_Return);
    settle();
    EXPECT_EQ(sprite(box).name, "<b>箱</b> & %1");
    for (const QLabel* label : window().findChildren<QLabel*>()) {
        EXPECT_TRUE(!label->text().contains("<b>箱") || label->textFormat() == Qt::PlainText);
    }
    clickCell(widget<QTableView>("Sprites"), 0, 1);
    EXPECT_EQ(document().selection(), Selection{ball});
    EXPECT_FALSE(sprite(ball).visible);
}

TEST_F(Panels, ContactSelectsItsPairAndBringsItIntoView)
{
    drag({120, 120}, {290, 120});
    window().canvas().navigator().panBy({5000, 0});
    window().docks().open(Dock::Contacts);
    auto* table = widget<QTableView>("Contacts");
    EXPECT_EQ(table->model()->index(0, 3).data(), "400.0");
    clickCell(table, 0, 0);
    EXPECT_EQ(document().selection(), (Selection{box, wall}));
    EXPECT_TRUE(camera().viewRect().contains(camera().toView(Box{270, 100, 380, 140})));
}

TEST_F(Panels, WhyNamesItsNumbersAndCopiesCode)
{
    const auto words = [this] {
        settle();
        return wordsOf(&window()).replace(QRegularExpression("<[^>]*>"), " ").replace("&gt;", ">").simplified();
    };
    drag({120, 120}, {155, 285});
    key(Qt::Key_3);
    EXPECT_TRUE(words().contains("49.5 ≥ 20.0 + 20.0 center distance radius radius"));
    widget<QPushButton>("Copy as Code")->menu()->actions().front()->trigger();
    EXPECT_TRUE(QApplication::clipboard()->text().contains("int main"));
    clickOn(widget("Bounding box: False hit"));
    EXPECT_EQ(document().scene().settings.method, Method::Box);
    key(Qt::Key_5);
    EXPECT_TRUE(words().contains("0 ≤ 0 shared pixels"));
}

TEST_F(Panels, LayerMatrixIgnoresAPair)
{
    drag({120, 120}, {290, 120});
    expectDialog([&](QDialog& dialog) {
        auto* matrix = widget<QTableWidget>("Which can hit");
        matrix->setCurrentCell(0, 0);
        QTest::keyClick(matrix, Qt::Key_Space);
        dialog.accept();
    });
    trigger("layers");
    EXPECT_EQ(document().world().hitCount(), 0U);
    EXPECT_TRUE(document().scene().settings.ignores("default", "default"));
}

TEST_F(Panels, ErrorMapMovesThePairAndFollowsColliderEdits)
{
    loadHeroes();
    click({180, 180});
    key(Qt::Key_F7);
    const auto says = [&](const char* words) {
        return QTest::qWaitFor([&] { return wordsOf(window().docks()[Dock::ErrorMap]).contains(words); }, 30000);
    };
    ASSERT_TRUE(says("Hits up to 10"));
    clickOn(widget("Go to Worst False Hit"));
    EXPECT_EQ(workspace().explanation()->verdicts[3].judgment, Verdict::Judgment::FalseHit);
    EXPECT_EQ(std::abs(sprite(1).position.x - sprite(0).position.x), 159);

    QWidget* map = window().docks()[Dock::ErrorMap]->widget()->childAt(50, 50);
    clickOn(map, map->rect().center());
    EXPECT_LT(length(sprite(1).position - sprite(0).position), 5);
    EXPECT_EQ(steps(), 2);
    trigger("circleBound");
    EXPECT_TRUE(says("Hits up to 4"));
}

TEST_F(Panels, ErrorMapStaysWhileCollidersAreEditedInTheScene)
{
    load(QString(R"("sprites": [{"name": "disc", "asset": {"image": "%1"}, "x": 100, "y": 100},
        {"name": "dot", "asset": {"width": 1, "height": 1}, "x": 200, "y": 100}])")
             .arg(writeDiscs("disc.png", 1)));
    click({116, 116});
    key(Qt::Key_F7);
    key(Qt::Key_E);
    ASSERT_TRUE(workspace().editsColliders());
    workspace().bench().edit(
        {}, [](Asset& asset) { asset.colliders = std::vector{Collider{.geometry = CircleCollider{.radius = 4}}}; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return wordsOf(window().docks()[Dock::ErrorMap]).contains("too late"); }, 30000));
}

TEST_F(Panels, ErrorMapNeverGivesOnePairTheFiguresOfAnother)
{
    const QWidget* panel = window().docks()[Dock::ErrorMap];
    click({120, 120});
    click({120, 320}, Qt::ShiftModifier);
    key(Qt::Key_F7);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !wordsOf(panel).contains("Working"); }, 30000));
    key(Qt::Key_F7);
    document().select({box, wall});
    window().docks().open(Dock::ErrorMap); // With no turn of the event loop, the answer cannot have come.
    EXPECT_TRUE(std::ranges::any_of(panel->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text().startsWith("Working"); }));
}

TEST_F(Panels, NeitherKeysNorTheErrorMapReachTheBoxOfAWalk)
{
    move({170, 120});
    key(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
    key(Qt::Key_F5);
    key(Qt::Key_BracketRight);
    key(Qt::Key_BracketLeft);
    EXPECT_EQ(document().selection(), Selection{ball});

    key(Qt::Key_BracketRight);
    ASSERT_EQ(workspace().pair(), (Pair{box, 3}));
    key(Qt::Key_F7);
    const QWidget* panel = window().docks()[Dock::ErrorMap]->widget();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !wordsOf(panel).contains("Working"); }, 30000));
    clickOn(panel->childAt(50, 50));
    EXPECT_TRUE(workspace().player().isActive());
    EXPECT_EQ(steps(), 0);
}

TEST_F(Panels, UndoTakesBackWhatWasSaidOfTheStep)
{
    click({120, 120});
    trigger("circleBound");
    EXPECT_TRUE(window().statusBar()->currentMessage().startsWith("Replaced"));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(window().statusBar()->currentMessage().isEmpty());
}

TEST_F(Panels, RecommendationIsAppliedInOneStep)
{
    loadHeroes();
    click({180, 180});
    key(Qt::Key_F8);
    typeInto(widget("Tolerance (px)"), "12");
    key(Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([&] { return widget("Apply")->isEnabled(); }, 30000));
    clickOn(widget("Apply"));
    EXPECT_TRUE(std::holds_alternative<Circle>(*workspace().explanation()->shapeB));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Panels, RecommendationNamesPlainShapesAsTheyAre)
{
    document().select({wall, ball});
    key(Qt::Key_F8);
    ASSERT_TRUE(QTest::qWaitFor([&] { return widget("Apply")->isEnabled(); }, 30000));
    const auto* table = widget<QTableView>("Recommend");
    EXPECT_EQ(table->model()->rowCount(), 4);
    EXPECT_EQ(table->currentIndex().siblingAtColumn(0).data(), "Present rectangle × circle");
}

TEST_F(Panels, WhyBlamesNeitherAHitboxNorIgnoredLayers)
{
    load(QString(R"("ignore": [["hurt", "hurt"], ["hit", "hit"]], "assets": {"hero": {"image": "%1", "colliders": [
        {"type": "rect", "layer": "hurt"}, {"type": "rect", "layer": "hit", "x": 40, "width": 30}]}},
        "sprites": [{"name": "a", "asset": "hero", "x": 100, "y": 100}, {"name": "b", "asset": "hero", "x": 160, "y": 100}])")
             .arg(writeDiscs("hero.png", 1)));
    click({176, 116});
    EXPECT_NO_THROW((void)widget("Exact shapes: Hit"));
    drag({176, 116}, {121, 116});
    EXPECT_NO_THROW((void)widget("Exact shapes: Ignored"));
    EXPECT_FALSE(wordsOf(window().docks()[Dock::Why]).contains("Miss"));
}

TEST_F(Panels, TeacherWritesANoteThatIsShownBesideTheCanvas)
{
    expectDialog([&](QDialog& dialog) {
        typeInto(widget("Note"), "Drag the <box>.");
        dialog.accept();
    });
    trigger("sceneNote");
    EXPECT_EQ(document().scene().settings.note, (Translations{{"en", "Drag the <box>."}}));
    EXPECT_TRUE(wordsOf(window().docks()[Dock::Note]).contains("Drag the <box>."));
}

TEST_F(Panels, KeyboardAloneSelectsAndReachesTheFields)
{
    key(Qt::Key_BracketRight);
    key(Qt::Key_BracketRight);
    EXPECT_EQ(document().selection(), Selection{wall});
    settle();
    key(Qt::Key_F4);
    key(Qt::Key_F4);
    EXPECT_EQ(QApplication::focusWidget(), widget("Name"));
    key(Qt::Key_Tab);
    key(Qt::Key_Up);
    EXPECT_EQ(sprite(wall).position.x, 301);
    key(Qt::Key_F4);
    EXPECT_TRUE(window().canvas().hasFocus());
}

} // namespace graze::app
