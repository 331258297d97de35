#include "window/docks.h"

#include "panels/assets_panel.h"
#include "panels/contacts_panel.h"
#include "panels/error_map_panel.h"
#include "panels/events_panel.h"
#include "panels/note_panel.h"
#include "panels/properties_panel.h"
#include "panels/recommend_panel.h"
#include "panels/sprites_panel.h"
#include "panels/why_panel.h"
#include "widgets/localize.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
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

QWidget* makeDockTitle(QDockWidget* dock, const Text& title)
{
    auto* bar = new QWidget;
    QLabel* label = makeLabel(title);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setForegroundRole(QPalette::PlaceholderText);
    QAbstractButton* close = makeIconButton("close", Text::tr("Close this panel"), [dock] { dock->close(); });
    close->setFocusPolicy(Qt::NoFocus);
    close->setFixedSize(20, 20);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 2, 4, 0);
    row->addWidget(label, 1);
    row->addWidget(close);
    return bar;
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, CanvasView& canvas) : m_window(window), m_canvas(canvas)
{
    const auto add = [&](Dock dock, const char* name, const Text& title, QWidget* panel) {
        auto* widget = m_docks[static_cast<std::size_t>(dock)] = new QDockWidget(&window);
        widget->setObjectName(QString::fromLatin1(name));
        widget->setWidget(panel);
        widget->setTitleBarWidget(makeDockTitle(widget, title));
        widget->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        panel->setMinimumWidth(std::max(panel->minimumSizeHint().width(), 160));
        onLanguage(widget, [=] { widget->setWindowTitle(title); });
    };
    add(Dock::Note, "note", Text::tr("Note"), new NotePanel(workspace));
    add(Dock::Sprites, "sprites", Text::tr("Sprites"), new SpritesPanel(workspace));
    add(Dock::Assets, "assets", Text::tr("Assets"), new AssetsPanel(workspace));
    add(Dock::Why, "why", Text::tr("Why?"), new WhyPanel(workspace));
    add(Dock::Properties, "properties", Text::tr("Properties"), new PropertiesPanel(workspace));
    add(Dock::Contacts, "contacts", Text::tr("Contacts"), new ContactsPanel(workspace, canvas.navigator()));
    add(Dock::Events, "events", Text::tr("Events"), new EventsPanel(workspace));
    add(Dock::ErrorMap, "errorMap", Text::tr("Error Map"), new ErrorMapPanel(workspace));
    add(Dock::Recommend, "recommend", Text::tr("Recommend"), new RecommendPanel(workspace));
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setAnimated(false);
    resetLayout();
}

void Docks::resetLayout()
{
    const Docks& docks = *this;
    for (const Dock dock : {Dock::Note, Dock::Sprites, Dock::Assets}) {
        m_window.addDockWidget(Qt::LeftDockWidgetArea, docks[dock]);
        docks[dock]->hide();
    }
    for (const Dock dock : {Dock::Why, Dock::Properties}) {
        m_window.addDockWidget(Qt::RightDockWidgetArea, docks[dock]);
        docks[dock]->show();
    }
    for (const Dock dock : {Dock::Contacts, Dock::Events, Dock::ErrorMap, Dock::Recommend}) {
        m_window.addDockWidget(Qt::BottomDockWidgetArea, docks[dock]);
        if (dock != Dock::Contacts) {
            m_window.tabifyDockWidget(docks[Dock::Contacts], docks[dock]);
        }
        docks[dock]->hide();
    }
    m_window.resizeDocks({docks[Dock::Why]}, {320}, Qt::Horizontal);
    m_window.resizeDocks({docks[Dock::Why], docks[Dock::Properties]}, {310, 350}, Qt::Vertical);
}

void Docks::open(Dock dock)
{
    QDockWidget* widget = (*this)[dock];
    const Qt::DockWidgetArea area = m_window.dockWidgetArea(widget);
    const bool alone = std::ranges::none_of(
        m_docks, [&](QDockWidget* other) { return !other->isHidden() && m_window.dockWidgetArea(other) == area; });
    widget->show();
    widget->raise();
    if (alone && area == Qt::LeftDockWidgetArea) {
        m_window.resizeDocks({widget}, {dock == Dock::Note ? 240 : 170}, Qt::Horizontal);
    } else if (alone && area == Qt::BottomDockWidgetArea) {
        m_window.resizeDocks({widget}, {dock >= Dock::ErrorMap ? 210 : 130}, Qt::Vertical);
    }
}

void Docks::openOnFirstUse(Dock dock)
{
    const QString key = QStringLiteral("used/") + (*this)[dock]->objectName();
    if (QSettings settings; !settings.contains(key)) {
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

AssetsPanel& Docks::assets() const
{
    return *static_cast<AssetsPanel*>((*this)[Dock::Assets]->widget());
}

} // namespace graze::app
