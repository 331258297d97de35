#include "window/tool_bar.h"

#include "character/timeline_view.h"
#include "widgets/localize.h"

#include <graze/methods.h>

#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace graze::app {
namespace {

void showWhen(QAction* action, const Workspace& workspace, const Actions::Condition& shown)
{
    action->setVisible(shown());
    QObject::connect(&workspace, &Workspace::changed, action, [=] { action->setVisible(shown()); });
}

/// For a tool that the first screen does without.
void showToolWhen(QToolBar* bar, MainWindow& window, const char* id, const Actions::Condition& shown)
{
    auto* button = new QToolButton;
    button->setDefaultAction(window.commands()[id]);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar->iconSize());
    QObject::connect(bar, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
    showWhen(bar->addWidget(button), window.workspace(), shown);
}

/// A null id stands for a separator.
void addActions(QWidget* widget, Actions& actions, std::span<const char* const> ids)
{
    for (const char* id : ids) {
        QAction* action = id != nullptr ? actions[id] : new QAction(widget);
        action->setSeparator(id == nullptr);
        widget->addAction(action);
    }
}

} // namespace

void buildToolBar(MainWindow& window)
{
    Actions& actions = window.commands();
    QToolBar* bar = window.addToolBar(QString());
    bar->setObjectName(QStringLiteral("toolBar"));
    bar->setMovable(false);
    onLanguage(bar, [bar] { bar->setWindowTitle(Text::tr("Toolbar")); });
    const auto add = [&](QWidget* widget, std::initializer_list<const char*> ids) {
        addActions(widget, actions, {ids.begin(), ids.size()});
    };
    add(bar, {"open", "save", "undo", "redo", nullptr, "select", "rect", "circle", "capsule", "polygon"});
    const Workspace& workspace = window.workspace();
    showToolWhen(bar, window, "polyline", [&] {
        return workspace.editsColliders() || workspace.showsLevel() || workspace.tool() == Tool::Polyline;
    });
    showToolWhen(bar, window, "ray", [&] { return workspace.showsLab(); });
    add(bar, {"point"});
    showToolWhen(bar, window, "addImage", [&] { return !workspace.editsColliders(); });
    add(bar, {nullptr, "editColliders", "fit"});
    const auto showsHits = [&] {
        return layoutOf(workspace) == Layout::Explore || layoutOf(workspace) == Layout::Colliders;
    };
    showWhen(bar->addSeparator(), workspace, showsHits);
    QLabel* label = makeLabel(Text::tr("Method:"));
    label->setContentsMargins(8, 0, 4, 0);
    showWhen(bar->addWidget(label), workspace, showsHits);
    for (const MethodInfo& info : methods()) {
        addActions(bar, actions, std::array{info.id.data()});
    }
    showWhen(bar->addSeparator(), workspace, [&] { return layoutOf(workspace) != Layout::Asset; });
    add(bar, {"play", "step", "stop"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add(bar, {"findAction", "lessons"});
    static_cast<QToolButton*>(bar->widgetForAction(actions["lessons"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    onLanguage(bar, [lessons = actions["lessons"]] { lessons->setIconText(Text::tr("Lessons")); });
}

void buildContextMenus(MainWindow& window)
{
    Actions& actions = window.commands();
    const auto make = [&](std::initializer_list<const char*> ids) {
        auto* menu = new QMenu(&window);
        addActions(menu, actions, {ids.begin(), ids.size()});
        return menu;
    };
    QMenu* sprites = make({"editColliders", "fit", "boxBound", "circleBound", "useAsBody", nullptr, "cut", "copy",
                           "paste", "duplicate", "delete", nullptr, "flipX", "flipY", "toFront", "toBack", "rename"});
    QMenu* parts = make({"cut", "copy", "paste", "duplicate", "delete", nullptr, "flipX", "flipY", "openOrClose",
                         "rename", nullptr, "fit"});
    QMenu* rows = make({"addKey", "removeKey", "switchRow", "tween", nullptr, "copyPrevious", "spreadClip", "spreadAll",
                        nullptr, "copy", "paste", "rename", "deleteRow", nullptr, "newClip"});
    QObject::connect(&window.canvas(), &CanvasView::menuRequested, &window,
                     [=, &window](QPoint at) { (window.workspace().editsColliders() ? parts : sprites)->popup(at); });
    QObject::connect(&window.timeline(), &TimelineView::menuRequested, rows, [rows](QPoint at) { rows->popup(at); });
    QObject::connect(&window.timeline(), &TimelineView::renameRequested, actions["rename"], &QAction::trigger);
}

} // namespace graze::app
