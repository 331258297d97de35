#include "editor_test.h"
#include "widgets/localize.h"
#include "window/menus.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>

namespace graze::app {
namespace {

void collectCells(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts)
{
    for (int column = 0; column < model.columnCount(parent); ++column) {
        texts << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex cell = model.index(row, column, parent);
            texts << cell.data().toString() << cell.data(Qt::ToolTipRole).toString()
                  << model.headerData(row, Qt::Vertical).toString();
            collectCells(model, cell, texts);
        }
    }
}

QStringList textsOf(const QWidget& area)
{
    QStringList texts{area.windowTitle()};
    for (const QObject* child : area.findChildren<QObject*>()) {
        // Qt does not retranslate the hidden buttons of its own docks and tab bars.
        if (child->objectName().startsWith("qt_dockwidget_") || qobject_cast<QTabBar*>(child->parent()) != nullptr) {
            continue;
        }
        for (const char* property :
             {"text", "title", "toolTip", "iconText", "windowTitle", "accessibleName", "placeholderText"}) {
            texts << child->property(property).toString();
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(child);
            view != nullptr && view->model() != nullptr) {
            collectCells(*view->model(), {}, texts);
        }
    }
    return texts;
}

/// What is left of a text without its markup, names of keys and products, and the test scene's own names.
bool hasEnglish(QString text)
{
    static const QRegularExpression allowed(
        R"(<[^>]*>|&\w+;|#\w{6}|\(\.\w+\)|\b(Graze|graze|Godot|Tiled|LDtk|Phaser|Lua|LÖVE|Python|pygame|pymunk|)"
        R"(AABB|SAT|GJK|EPA|SAP|BVH|JavaScript|shell|program|)"
        R"(Aseprite|Box2D|Area2D|Qt|MIT|JSON|CSV|PNG|SVG|png|English|Language|)"
        R"(Ctrl|Shift|Alt|Esc|Enter|Del|Delete|Home|End|PgUp|PgDown|true|false|default|body|hit|hurt|hero|left|right|scene)\b)");
    static const QRegularExpression word("[A-Za-z]{2,}");
    return text.remove(allowed).contains(word);
}

} // namespace

class Languages : public EditorTest, public testing::WithParamInterface<const char*> {
protected:
    /// Brings up every panel and dialog, and calls `check` on each.
    void tour(const std::function<void(const QWidget&)>& check)
    {
        for (int dock = 0; dock < std::ssize(window().docks().all()); ++dock) {
            window().docks().open(static_cast<Dock>(dock));
            settle();
        }
        check(window());
        for (const char* action : {"layers", "sceneNote", "fit", "slice", "export", "crowd", "shortcuts", "about",
                                   "lessons", "findAction", "new"}) {
            expectDialog([&](QDialog& dialog) {
                settle();
                check(dialog);
            });
            trigger(action);
        }
        for (const char* action : {"editColliders", "step", "selectNone"}) {
            trigger(action);
            settle();
            check(window());
        }
    }
};

TEST_P(Languages, SwitchLeavesNoEnglishAndIsRemembered)
{
    loadHeroes();
    drag({180, 180}, {330, 250});
    settle();
    trigger(GetParam());
    EXPECT_EQ(QSettings().value(languageKey), GetParam());
    EXPECT_TRUE(document().undoName().startsWith("移"));
    tour([](const QWidget& area) {
        for (const QString& text : textsOf(area)) {
            EXPECT_FALSE(hasEnglish(text)) << text.toStdString();
        }
    });
    EXPECT_TRUE(hasEnglish("never wrapped"));
}

INSTANTIATE_TEST_SUITE_P(Chinese, Languages, testing::Values("zh_CN", "zh_TW"));

TEST_F(Languages, EveryControlHasAnAccessibleName)
{
    loadHeroes();
    drag({180, 180}, {330, 250});
    tour([](const QWidget& area) {
        for (QWidget* control : area.findChildren<QWidget*>()) {
            const bool isPart = qobject_cast<QAbstractScrollArea*>(control->parentWidget()) != nullptr ||
                                qobject_cast<QTabBar*>(control) != nullptr;
            if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
                EXPECT_FALSE(QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty() &&
                             control->accessibleName().isEmpty())
                    << control->metaObject()->className() << " in " << area.windowTitle().toStdString();
            }
        }
    });
}

} // namespace graze::app
