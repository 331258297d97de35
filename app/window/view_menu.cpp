#include "window/view_menu.h"

#include "drawing/paths.h"
#include "widgets/localize.h"
#include "window/appearance.h"
#include "window/lab_menus.h"
#include "window/present_menus.h"
#include "words/wording.h"

#include <QDockWidget>
#include <QMenu>

namespace graze::app {
namespace {

void fillMethodMenu(QMenu* menu, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    for (const MethodInfo& info : methods()) {
        const Method method = info.method;
        QAction* action = window.commands()
                              .add(
                                  menu, info.id.data(), [method] { return methodName(method); },
                                  [&, method] { workspace.setMethod(method); })
                              .keys({Qt::Key_1 + static_cast<int>(method)})
                              .in({Layout::Explore, Layout::Colliders})
                              .checkedWhen([&, method] { return workspace.scene().settings.method == method; })
                              .action();
        onLanguage(action, [=] { action->setIconText(shortMethodName(method)); });
    }
}

void addViewOptions(QMenu* menu, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    const auto add = [&](const char* id, const Text& name, bool ViewOptions::*member) -> Actions::Entry& {
        const auto toggle = [&, member] {
            ViewOptions options = workspace.options();
            options.*member = !(options.*member);
            workspace.setOptions(options);
        };
        return window.commands().add(menu, id, name, toggle).keepsGesture().checkedWhen([&, member] {
            return workspace.options().*member;
        });
    };
    add("evidence", Text::tr("Explain on the Canvas"), &ViewOptions::evidence).in({Layout::Explore, Layout::Colliders});
    add("grid", Text::tr("Grid and Snapping"), &ViewOptions::grid).keys({Qt::CTRL | Qt::Key_G}).in(sceneLayouts());
    add("index", Text::tr("Spatial Index"), &ViewOptions::index).in(sceneLayouts());
    add("onionSkin", Text::tr("Onion Skin"), &ViewOptions::onionSkin).in({Layout::Character});
}

void fillZoomMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Navigator& navigator = window.canvas().navigator();
    const auto zoomBy = [&](int halfOctaves) {
        navigator.zoomTo(std::exp2((std::round(2 * std::log2(navigator.camera().zoom)) + halfOctaves) / 2));
    };
    actions.add(menu, "zoomIn", Text::tr("Zoom In"), [=] { zoomBy(1); })
        .keys({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal})
        .keepsGesture();
    actions.add(menu, "zoomOut", Text::tr("Zoom Out"), [=] { zoomBy(-1); })
        .keys({QKeySequence::ZoomOut})
        .keepsGesture();
    actions.add(menu, "actualSize", Text::tr("Zoom to 100%"), [&] { navigator.zoomTo(1); })
        .keys({Qt::CTRL | Qt::Key_0})
        .keepsGesture();
    actions.add(menu, "fitAll", Text::tr("Fit All"), [&] { window.canvas().fitAll(); })
        .keys({Qt::CTRL | Qt::Key_Slash})
        .keepsGesture();
    actions
        .add(menu, "fitSelection", Text::tr("Fit Selection"),
             [&] { navigator.reveal(frameBounds(workspace.scene(), workspace.selection()), 1e5); })
        .keys({Qt::CTRL | Qt::Key_Period})
        .in(sceneLayouts())
        .when([&] { return !workspace.selection().empty(); }, Text::tr("Select a sprite first."));
}

/// Panels that are tools in their own right are in the menus of their jobs.
void fillPanelsMenu(QMenu* menu, MainWindow& window)
{
    using enum Dock;
    int digit = 0;
    for (const Dock dock :
         {Note, Sprites, Assets, Why, Properties, Contacts, Events, Animations, Move, Level, MapLayers, Tiles, Lab}) {
        const QByteArray id = "panel:" + window.docks()[dock]->objectName().toLatin1();
        Actions::Entry& entry = addPanelAction(menu, window, id, dock);
        if (dock <= Events) {
            entry.keys({QKeyCombination(Qt::AltModifier, static_cast<Qt::Key>(Qt::Key_1 + digit++))});
        }
    }
    menu->addSeparator();
    Actions& actions = window.commands();
    actions.add(menu, "nextPanel", Text::tr("Go to Next Panel"), [&] { window.docks().focusNext(); })
        .keys({Qt::Key_F4});
    actions.add(menu, "resetLayout", Text::tr("Reset Panels"), [&] { window.docks().resetLayout(); });
}

void fillAppearanceMenu(QMenu* menu, Actions& actions)
{
    const auto add = [&](Appearance look, const char* id, const Text& name) {
        actions.add(menu, id, name, [=] { setAppearance(look); }).checkedWhen([=] { return appearance() == look; });
    };
    add(Appearance::System, "systemLook", Text::tr("As the System"));
    add(Appearance::Light, "lightLook", Text::tr("Light"));
    add(Appearance::Dark, "darkLook", Text::tr("Dark"));
}

} // namespace

Actions::Entry& addPanelAction(QMenu* menu, MainWindow& window, const char* id, Dock dock)
{
    const auto toggle = [&window, dock] {
        window.canvas().keepWorldInView();
        window.docks().isInFront(dock) ? window.docks().close(dock) : window.docks().open(dock);
    };
    return window.commands()
        .add(menu, id, Docks::titleOf(dock), toggle)
        .in(Docks::layoutsOf(dock))
        .checkedWhen([widget = window.docks()[dock]] { return !widget->isHidden(); });
}

void fillViewMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    addLabLayoutAction(menu, window);
    actions
        .add(menu, "levelLayout", Text::tr("&Level Layout"), [&] { workspace.setShowsLevel(!workspace.showsLevel()); })
        .keys({Qt::CTRL | Qt::Key_M})
        .in(sceneLayouts())
        .checkedWhen([&] { return workspace.showsLevel(); });
    addPresentAction(menu, window);
    menu->addSeparator();
    fillMethodMenu(actions.addMenu(menu, Text::tr("&Method")).in({Layout::Explore, Layout::Colliders}).menu(), window);
    addPinAction(menu, window);
    addViewOptions(menu, window);
    menu->addSeparator();
    fillZoomMenu(actions.addMenu(menu, Text::tr("&Zoom", "a menu")).menu(), window);
    fillPanelsMenu(actions.addMenu(menu, Text::tr("Pa&nels")).menu(), window);
    fillTextSizeMenu(actions.addMenu(menu, Text::tr("&Text Size")).menu(), window);
    fillAppearanceMenu(actions.addMenu(menu, Text::tr("&Appearance")).menu(), actions);
}

} // namespace graze::app
