#include "window/docks.h"

#include "character/animations_panel.h"
#include "character/move_panel.h"
#include "drawing/text_size.h"
#include "judge/judge_panel.h"
#include "lab/lab_panel.h"
#include "lesson/lesson_panel.h"
#include "level/level_panel.h"
#include "level/map_layers_panel.h"
#include "level/tiles_panel.h"
#include "panels/assets_panel.h"
#include "panels/contact_sheet.h"
#include "panels/contacts_panel.h"
#include "panels/error_map_panel.h"
#include "panels/events_panel.h"
#include "panels/properties_panel.h"
#include "panels/recommend_panel.h"
#include "panels/review_panel.h"
#include "panels/sprites_panel.h"
#include "panels/why_panel.h"
#include "widgets/key_router.h"
#include "widgets/sizing.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace graze::app {
namespace {

QWidget* firstFocusable(QWidget* area)
{
    for (QWidget* child : area->findChildren<QWidget*>()) {
        if (child->isVisible() && child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) != 0) {
            return child;
        }
    }
    return nullptr;
}

struct DockRow {
    Dock dock;
    const char* name; ///< In the saved layout.
    Text title;
    Qt::DockWidgetArea area; ///< Those at the bottom share it as tabs.
    int extent;              ///< Its width at a side, or its height at the bottom, when it opens there alone.
    QWidget* (*make)(Workspace&, CanvasView&);
    Layouts layouts{Layout::Explore, Layout::Colliders};

    /// Each layout starts with the right-hand column, and with the docks that are its alone.
    [[nodiscard]] bool startsOpen() const
    {
        return area == Qt::RightDockWidgetArea || !layouts.contains(Layout::Explore);
    }
};

template <class SomePanel>
QWidget* makePanel(Workspace& workspace, CanvasView& canvas)
{
    if constexpr (std::is_constructible_v<SomePanel, Workspace&, Navigator&>) {
        return new SomePanel(workspace, canvas.navigator());
    } else if constexpr (std::is_constructible_v<SomePanel, Workspace&, CanvasView&>) {
        return new SomePanel(workspace, canvas);
    } else {
        return new SomePanel(workspace);
    }
}

const std::vector<DockRow>& dockRows()
{
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    constexpr Qt::DockWidgetArea bottom = Qt::BottomDockWidgetArea;
    using enum Layout;
    static const std::vector<DockRow> rows{
        {Dock::Note, "note", Text::tr("Note"), left, 240, makePanel<LessonPanel>, {Explore, Colliders, Level, Lab}},
        {Dock::Sprites,
         "sprites",
         Text::tr("Sprites"),
         left,
         170,
         makePanel<SpritesPanel>,
         {Explore, Colliders, Level, Lab}},
        {Dock::Assets,
         "assets",
         Text::tr("Assets"),
         left,
         170,
         makePanel<AssetsPanel>,
         {Explore, Colliders, Asset, Level}},
        {Dock::Why, "why", Text::tr("Why?"), right, 320, makePanel<WhyPanel>, {Explore}},
        {Dock::Properties,
         "properties",
         Text::tr("Properties"),
         right,
         320,
         makePanel<PropertiesPanel>,
         {Explore, Colliders, Asset, Character, Level}},
        {Dock::Contacts, "contacts", Text::tr("Contacts"), bottom, 130, makePanel<ContactsPanel>},
        {Dock::Events, "events", Text::tr("Events"), bottom, 130, makePanel<EventsPanel>},
        {Dock::ErrorMap,
         "errorMap",
         Text::tr("Error Map"),
         bottom,
         210,
         makePanel<ErrorMapPanel>,
         {Explore, Colliders, Lab}},
        {Dock::Recommend, "recommend", Text::tr("Recommend"), bottom, 210, makePanel<RecommendPanel>},
        {Dock::Review,
         "review",
         Text::tr("Review"),
         bottom,
         220,
         makePanel<ReviewPanel>,
         {Explore, Colliders, Asset, Character, Level}},
        {Dock::Animations, "animations", Text::tr("Animations"), left, 170, makePanel<AnimationsPanel>, {Character}},
        {Dock::Move, "move", Text::tr("Move", "an attack"), right, 320, makePanel<MovePanel>, {Character}},
        {Dock::Sheet,
         "sheet",
         Text::tr("Contact Sheet"),
         bottom,
         310,
         makePanel<ContactSheet>,
         {Explore, Colliders, Asset, Level}},
        {Dock::Level, "level", Text::tr("Level", "of a game"), right, 320, makePanel<LevelPanel>, {Level}},
        {Dock::MapLayers, "mapLayers", Text::tr("Map Layers"), left, 250, makePanel<MapLayersPanel>, {Level}},
        {Dock::Tiles, "tiles", Text::tr("Tiles"), left, 250, makePanel<TilesPanel>, {Level}},
        {Dock::Lab, "lab", Text::tr("Lab"), right, 440, makePanel<LabPanel>, {Lab}},
        {Dock::Judge, "judge", Text::tr("Test My Code"), left, 290, makePanel<JudgePanel>, {Explore, Lab}},
    };
    return rows;
}

std::size_t rowOf(Dock dock)
{
    return std::ranges::find(dockRows(), dock, &DockRow::dock) - dockRows().begin();
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, CanvasView& canvas)
    : m_window(window), m_workspace(workspace), m_canvas(canvas), m_titles(window), m_textScale(textScale())
{
    for (const DockRow& row : dockRows()) {
        QWidget* panel = row.make(workspace, canvas);
        auto* widget = m_docks.emplace_back(new QDockWidget(&window));
        widget->setObjectName(QString::fromLatin1(row.name));
        widget->setWidget(panel);
        m_titles.add(widget, row.title);
        widget->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        keepScaled(panel, &QWidget::setMinimumWidth,
                   std::max(qRound(panel->minimumSizeHint().width() / textScale()), 160));
    }
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setAnimated(false);
    new KeyRouter(window, canvas);
    onTextSize(&window, [this] { followTextSize(); });
    resetLayout();
    QObject::connect(&workspace, &Workspace::changed, &window, [this] { followWorkspace(); });
}

Text Docks::titleOf(Dock dock)
{
    return dockRows()[rowOf(dock)].title;
}

Layouts Docks::layoutsOf(Dock dock)
{
    return dockRows()[rowOf(dock)].layouts;
}

bool Docks::isInFront(Dock dock) const
{
    // Qt keeps those behind a tab visible, but outside the window.
    return !(*this)[dock]->isHidden() && m_window.rect().intersects((*this)[dock]->geometry());
}

bool Docks::suits(Dock dock) const
{
    return dockRows()[rowOf(dock)].layouts.contains(m_layout);
}

void Docks::followWorkspace()
{
    const Layout layout = layoutOf(m_workspace);
    const Layout before = std::exchange(m_layout, layout);
    if (before == layout) {
        return;
    }
    if (layout == Layout::Lab || before == Layout::Lab) {
        // The Lab is nothing without its dock, which is wider than those that it takes the place of.
        m_waiting.insert(Dock::Lab);
        m_canvas.keepWorldInView();
    }
    for (const DockRow& row : dockRows()) {
        if (QDockWidget* widget = (*this)[row.dock]; !suits(row.dock) && !widget->isHidden()) {
            widget->hide();
            m_waiting.insert(row.dock);
        }
    }
    for (const DockRow& row : dockRows()) {
        if (suits(row.dock) && m_waiting.erase(row.dock) > 0) {
            const bool isOwn = !row.layouts.contains(Layout::Explore);
            isOwn ? open(row.dock) : (*this)[row.dock]->show();
        }
    }
    if (before == Layout::Lab) {
        m_window.resizeDocks({(*this)[Dock::Properties]}, {scaled(dockRows()[rowOf(Dock::Properties)].extent)},
                             Qt::Horizontal);
    }
}

void Docks::followTextSize()
{
    const double growth = textScale() / std::exchange(m_textScale, textScale());
    for (QDockWidget* dock : m_docks) {
        if (const Qt::DockWidgetArea area = m_window.dockWidgetArea(dock); growth != 1 && dock->isVisible()) {
            const bool isBelow = area == Qt::BottomDockWidgetArea || area == Qt::TopDockWidgetArea;
            m_window.resizeDocks({dock}, {qRound((isBelow ? dock->height() : dock->width()) * growth)},
                                 isBelow ? Qt::Vertical : Qt::Horizontal);
        }
    }
    shareCorners();
}

void Docks::shareCorners()
{
    const Qt::DockWidgetArea owner =
        m_window.width() < scaled(1200) ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea;
    m_window.setCorner(Qt::BottomLeftCorner, owner);
}

std::set<Dock> Docks::openDocks() const
{
    std::set<Dock> open = m_waiting;
    for (const DockRow& row : dockRows()) {
        if (!(*this)[row.dock]->isHidden()) {
            open.insert(row.dock);
        }
    }
    return open;
}

void Docks::keepOpen(const std::set<Dock>& wanted)
{
    m_waiting = wanted;
    for (const DockRow& row : dockRows()) {
        (*this)[row.dock]->setVisible(suits(row.dock) && m_waiting.erase(row.dock) > 0);
    }
}

void Docks::beginPresenting()
{
    m_usual = {m_window.saveState(), openDocks()};
    keepOpen({Dock::Why, Dock::Lab});
}

void Docks::clearStage()
{
    if (m_usual) {
        std::set<Dock> others = openDocks();
        others.erase(Dock::Why);
        m_usual->open.merge(others);
        keepOpen({Dock::Why, Dock::Lab});
    }
}

void Docks::endPresenting()
{
    Arrangement usual = *std::exchange(m_usual, {});
    usual.open.insert(Dock::Lab);
    m_window.restoreState(usual.state);
    keepOpen(usual.open);
    shareCorners();
}

QDockWidget* Docks::operator[](Dock dock) const
{
    return m_docks.at(rowOf(dock));
}

void Docks::resetLayout()
{
    const Docks& docks = *this;
    m_waiting.clear();
    for (const DockRow& row : dockRows()) {
        m_window.addDockWidget(row.area, docks[row.dock]);
        if (row.area == Qt::BottomDockWidgetArea && row.dock != Dock::Contacts) {
            m_window.tabifyDockWidget(docks[Dock::Contacts], docks[row.dock]);
        }
        docks[row.dock]->setVisible(row.startsOpen() && suits(row.dock));
        if (row.startsOpen() && !suits(row.dock)) {
            m_waiting.insert(row.dock);
        }
    }
    m_window.splitDockWidget(docks[Dock::Why], docks[Dock::Level], Qt::Vertical);
    m_window.resizeDocks({docks[Dock::Why]}, {scaled(320)}, Qt::Horizontal);
    m_window.resizeDocks({docks[Dock::Why], docks[Dock::Properties]}, {365, 295}, Qt::Vertical);
}

void Docks::close(Dock dock)
{
    (*this)[dock]->hide();
    m_waiting.erase(dock);
    if (m_usual) {
        m_usual->open.erase(dock);
    }
}

void Docks::open(Dock dock)
{
    if (!suits(dock)) {
        m_workspace.setEditsColliders(false);
    }
    if (!suits(dock) && (dock == Dock::Lab || m_workspace.showsLab())) {
        m_workspace.setShowsLab(dock == Dock::Lab);
    }
    if (!suits(dock)) {
        m_workspace.setShowsLevel(dockRows()[rowOf(dock)].layouts.contains(Layout::Level));
    }
    QDockWidget* widget = (*this)[dock];
    const Qt::DockWidgetArea area = m_window.dockWidgetArea(widget);
    bool alone = true;
    int tallest = 0;
    for (QDockWidget* other : m_docks) {
        if (!other->isHidden() && m_window.dockWidgetArea(other) == area) {
            alone = false;
            tallest = std::max(tallest, other->height());
        }
    }
    const bool joinsTabs = widget->isHidden() && area == Qt::BottomDockWidgetArea;
    widget->show();
    widget->raise();
    const DockRow& row = dockRows()[rowOf(dock)];
    if (area == row.area && (alone || (joinsTabs && tallest < scaled(row.extent)))) {
        m_window.resizeDocks({widget}, {scaled(row.extent)},
                             area == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
    } else if (dock == Dock::Move && area == row.area) {
        m_window.resizeDocks({(*this)[Dock::Properties], widget}, {355, 300}, Qt::Vertical);
    } else if (dock == Dock::Level && area == row.area) {
        m_window.resizeDocks({widget, (*this)[Dock::Properties]}, {470, 185}, Qt::Vertical);
    } else if (dock == Dock::Tiles && area == row.area) {
        m_window.resizeDocks({(*this)[Dock::MapLayers], widget}, {300, 355}, Qt::Vertical);
    }
}

void Docks::openOnFirstUse(Dock dock)
{
    const QString key = QStringLiteral("used/") + (*this)[dock]->objectName();
    if (QSettings settings; suits(dock) && !m_usual && !settings.contains(key)) {
        settings.setValue(key, true);
        open(dock);
    }
}

void Docks::focusNext()
{
    const auto current = std::ranges::find_if(
        m_docks, [](QDockWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    for (auto next = current == m_docks.end() ? m_docks.begin() : current + 1; next != m_docks.end(); ++next) {
        if (QWidget* field = firstFocusable((*next)->widget())) {
            (*next)->raise();
            field->setFocus(Qt::TabFocusReason);
            return;
        }
    }
    m_canvas.setFocus();
}

SpritesPanel& Docks::sprites() const
{
    return *static_cast<SpritesPanel*>((*this)[Dock::Sprites]->widget());
}

PropertiesPanel& Docks::properties() const
{
    return *static_cast<PropertiesPanel*>((*this)[Dock::Properties]->widget());
}

LevelPanel& Docks::level() const
{
    return *static_cast<LevelPanel*>((*this)[Dock::Level]->widget());
}

LessonPanel& Docks::lesson() const
{
    return *static_cast<LessonPanel*>((*this)[Dock::Note]->widget());
}

TilesPanel& Docks::tiles() const
{
    return *static_cast<TilesPanel*>((*this)[Dock::Tiles]->widget());
}

AssetsPanel& Docks::assets() const
{
    return *static_cast<AssetsPanel*>((*this)[Dock::Assets]->widget());
}

} // namespace graze::app
