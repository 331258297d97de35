#include "drawing/theme.h"
#include "editor_test.h"

#include <graze/experimental/user_data.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QStatusBar>
#include <QToolBar>

namespace graze::app {

class Fields : public EditorTest {
protected:
    void type(const char* text) const
    {
        for (const char letter : std::string_view(text)) {
            QTest::keyClick(window().windowHandle(), letter);
        }
    }

    void addDatum(const char* owner, const char* name, const char* value)
    {
        clickOn(widget(QStringLiteral("Add to ") + owner));
        type(name);
        key(Qt::Key_Return);
        type(value);
        key(Qt::Key_Return);
    }

    template <class Field>
    Field* addField()
    {
        auto* field = new Field;
        window().addToolBar(QString())->addWidget(field);
        settle();
        return field;
    }
};

TEST_F(Fields, EnterTakesTheValueAndGivesTheKeysBack)
{
    click({120, 120});
    typeInto(widget("Name"), "crate");
    key(Qt::Key_Return);
    key(Qt::Key_R);
    EXPECT_EQ(sprite(box).name, "crate");
    EXPECT_EQ(workspace().tool(), Tool::Rect);
    EXPECT_EQ(steps(), 1);
}

TEST_F(Fields, EscapeDropsTheValueAndKeepsTheSelection)
{
    click({120, 120});
    for (const char* name : {"Name", "Width"}) {
        auto* field = widget<QLineEdit>(name);
        const QString before = field->text();
        typeInto(field, "77");
        key(Qt::Key_Escape);
        EXPECT_EQ(field->text(), before);
        EXPECT_TRUE(window().canvas().hasFocus());
    }
    EXPECT_EQ(document().selection(), Selection{box});
    EXPECT_EQ(steps(), 0);
}

TEST_F(Fields, AnyNewFieldHasTheSameHabits)
{
    auto* spin = addField<QSpinBox>();
    auto* combo = addField<QComboBox>();
    combo->setEditable(true);
    combo->addItems({"one", "two"});
    for (const Qt::Key last : {Qt::Key_Escape, Qt::Key_Return}) {
        for (QWidget* field : std::initializer_list<QWidget*>{spin, combo}) {
            typeInto(field, "42");
            key(last);
            EXPECT_TRUE(window().canvas().hasFocus());
        }
        EXPECT_EQ(spin->value(), last == Qt::Key_Return ? 42 : 0);
        EXPECT_EQ(combo->currentText(), last == Qt::Key_Return ? "42" : "one");
    }
    combo->setFocus();
    combo->showPopup();
    QTest::keyClick(combo->view(), Qt::Key_Up);
    QTest::keyClick(combo->view(), Qt::Key_Return);
    settle();
    EXPECT_EQ(combo->currentText(), "two");
    EXPECT_EQ(window().focusWidget(), &window().canvas());
}

TEST_F(Fields, NameInAListIsTakenOrDroppedLikeAnyOther)
{
    click({120, 120});
    for (const Qt::Key last : {Qt::Key_Escape, Qt::Key_Return}) {
        key(Qt::Key_F2);
        type("crate");
        key(last);
        EXPECT_TRUE(window().canvas().hasFocus());
        settle();
        EXPECT_EQ(sprite(box).name, last == Qt::Key_Return ? "crate" : "box");
    }
}

TEST_F(Fields, TypedValueCountsBeforeAButtonActs)
{
    click({120, 120});
    typeInto(widget("Width"), "60");
    clickOn(widget("Add to Sprite data"));
    EXPECT_EQ(sprite(box).asset->width, 60);
}

TEST_F(Fields, ToolKeysWorkAfterAClickInAListWhichWakesNoInputMethod)
{
    window().docks().open(Dock::Sprites);
    auto* list = widget<QAbstractItemView>("Sprites");
    clickCell(list, 0, 0);
    clickCell(list, 1, 0);
    ASSERT_TRUE(list->hasFocus());
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QApplication::sendEvent(list, &query);
    EXPECT_FALSE(query.value(Qt::ImEnabled).toBool());
    key(Qt::Key_Down);
    EXPECT_EQ(document().selection(), Selection{box});
    key(Qt::Key_E);
    EXPECT_TRUE(workspace().editsColliders());
}

TEST_F(Fields, LettersInAnOpenMenuAreTheMenus)
{
    click({120, 120});
    key(Qt::Key_F, Qt::AltModifier);
    QWidget* menu = QApplication::activePopupWidget();
    ASSERT_NE(menu, nullptr);
    QTest::keyClick(menu->windowHandle(), Qt::Key_Y);
    QTest::keyClick(menu->windowHandle(), Qt::Key_Delete);
    EXPECT_FALSE(document().isModified());
    menu->close();
}

TEST_F(Fields, DataIsAddedRenamedAndRemovedInOneStepEach)
{
    click({120, 120});
    addDatum("Sprite data", "damage", "12");
    addDatum("Sprite data", "solid", "true");
    EXPECT_EQ(userData(sprite(box).kept), (std::vector<Extra>{{"damage", "12"}, {"solid", "true"}}));
    EXPECT_EQ(steps(), 2);
    EXPECT_TRUE(window().canvas().hasFocus());

    addDatum("Sprite data", "solid", "1");
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("taken"));
    clickOn(widget("Add to Sprite data"));
    type("never");
    key(Qt::Key_Tab);
    key(Qt::Key_Escape);
    EXPECT_EQ(steps(), 2);

    typeInto(widget("Name of the entry"), "harm");
    key(Qt::Key_Tab);
    type("a lot");
    key(Qt::Key_Return);
    EXPECT_EQ(userData(sprite(box).kept).front(), (Extra{"harm", R"("a lot")"}));
    clickOn(widget("Remove the entry"));
    clickOn(widget("Remove the entry"));
    EXPECT_FALSE(sprite(box).kept.extras);
    EXPECT_EQ(steps(), 6);
}

TEST_F(Fields, DataThatIsNotEditedStaysToTheLetter)
{
    load(R"("properties": {"path": [1.50, {"to": "b"}], "id": 12345678901234567890, "pin": "12"}, "sprites": [])");
    typeInto(widget("Value of the entry"), "[1, {");
    key(Qt::Key_Return);
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("not valid JSON"));
    addDatum("Scene data", "code", "007");
    EXPECT_EQ(userData(document().scene().settings.kept), (std::vector<Extra>{{"path", R"([1.50, {"to": "b"}])"},
                                                                              {"id", "12345678901234567890"},
                                                                              {"pin", R"("12")"},
                                                                              {"code", R"("007")"}}));
}

TEST(UserData, WhatIsShownReadsBackAsTheSameValue)
{
    for (const char* json :
         {"12", "-0.5", "1e3", "true", "null", R"("")", R"("12")", R"("true")", R"(" 1")", R"("a b")", R"("\"a\"")",
          R"("two\nlines")", R"("[1]")", R"("[1")", R"("1 // a")", "[1, 2]"}) {
        EXPECT_EQ(jsonOfTyped(typedOfJson(json)), json);
    }
    EXPECT_EQ(typedOfJson(R"("C:\\art")"), R"(C:\art)");
    const Kept odd{.extras = std::vector<Extra>{{"mine", "1"}, {"properties", "[2]"}}};
    EXPECT_EQ(userData(odd), (std::vector<Extra>{{"properties", "[2]"}}));
    EXPECT_EQ(*withUserData(odd, {}).extras, (std::vector<Extra>{{"mine", "1"}}));
    EXPECT_EQ(userData(withUserData(odd, {{"", "1"}})), (std::vector<Extra>{{"", "1"}}));
}

TEST_F(Fields, DataReachesTheSavedSceneAndItsExports)
{
    loadHeroes();
    addDatum("Scene data", "weather", "rainy");
    click({180, 180});
    addDatum("Sprite data", "health", "731");
    clickOn(widget("Add to Asset data"));
    type("weight");
    key(Qt::Key_Tab);
    type("8.25");
    key(Qt::Key_S, Qt::ControlModifier);
    for (const QString name : {"scene.graze", "out.json", "out.tmx", "out.tmj", "out.tscn"}) {
        if (name.startsWith("out")) {
            ASSERT_EQ(QProcess::execute(GRAZE_PROGRAM, {"convert", pathOf("scene.graze"), pathOf(name)}), 0);
        }
        const QByteArray ofAsset = name == "out.tscn" ? read(pathOf("out_tscn/hero.tscn")) : QByteArray();
        for (const char* word : {"weather", "rainy", "health", "731", "weight", "8.25"}) {
            EXPECT_TRUE((read(pathOf(name)) + ofAsset).contains(word)) << name.toStdString() << " lacks " << word;
        }
    }
}

TEST_F(Fields, BoundReplacesOnlyTheBodyAndSaysSo)
{
    load(
        R"("sprites": [{"name": "a", "x": 100, "y": 100, "asset": {"width": 40, "height": 40, "frames": 2, "colliders": [
        {"type": "rect", "layer": "hit", "width": 9, "frames": [1]},
        {"type": "rect", "layer": "body", "frames": [0], "properties": {"mass": 3}},
        {"type": "rect", "layer": "body", "height": 20, "frames": [1]}]}}])");
    click({120, 120});
    const Collider sword = sprite(0).asset->colliders->front();
    clickOn(widget("Circle"));
    const std::vector<Collider>& colliders = *sprite(0).asset->colliders;
    ASSERT_EQ(colliders.size(), 2U);
    EXPECT_EQ(colliders[0], sword);
    EXPECT_EQ(colliders[1].layer, "body");
    EXPECT_EQ(userData(colliders[1].kept).size(), 1U);
    EXPECT_EQ(collider(0, 1), Shape(Circle{{20, 20}, 20}));
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("Replaced 2 colliders on the layer “body”"));
}

TEST_F(Fields, LayersColorIsChosenDrawnAndTakenBack)
{
    const QColor lime(1, 254, 3);
    expectDialog([&](QDialog& dialog) {
        QWidget* button = widget("Color of “default”");
        QTimer::singleShot(0, &dialog, [&] {
            auto* picker = dialog.findChild<QColorDialog*>();
            picker->setCurrentColor(lime);
            picker->accept();
        });
        clickOn(button);
        dialog.accept();
    });
    trigger("layers");
    EXPECT_EQ(layerColor(document().scene().settings, "default"), lime);
    EXPECT_NE(bytes().find("#01fe03"), std::string::npos);
    const QImage shot = window().canvas().grab().toImage();
    int limes = 0;
    for (int y = 0; y < shot.height(); ++y) {
        for (int x = 0; x < shot.width(); ++x) {
            limes += qGreen(shot.pixel(x, y)) - qBlue(shot.pixel(x, y)) > 120 ? 1 : 0;
        }
    }
    EXPECT_GT(limes, 50);

    expectDialog([&](QDialog& dialog) {
        clickOn(widget("Default Colors"));
        dialog.accept();
    });
    trigger("layers");
    EXPECT_TRUE(document().scene().settings.layers.empty());
}

TEST(LayerColors, UsualOnesStandApartFromAllOthersAndFromBothThemes)
{
    const auto distance = [](const QColor& a, const QColor& b) {
        return std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue());
    };
    for (const std::string usual : {"default", "body", "hit", "hurt"}) {
        for (const std::string other : {"default", "body", "hit", "hurt", "a", "b", "c", "d", "e"}) {
            EXPECT_TRUE(usual == other || distance(layerColor(usual), layerColor(other)) > 90) << usual << other;
            EXPECT_GT(distance(layerColor(other), Theme::light().world), 140);
            EXPECT_GT(distance(layerColor(other), Theme::dark().world), 130);
        }
    }
}

} // namespace graze::app
