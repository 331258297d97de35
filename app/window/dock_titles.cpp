#include "window/dock_titles.h"

#include "widgets/localize.h"
#include "widgets/sizing.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QTabBar>

#include <algorithm>

namespace graze::app {

DockTitles::DockTitles(QMainWindow& window) : m_window(window)
{
    // Qt makes its tab bars only when it next lays the window out.
    m_update.setSingleShot(true);
    connect(&m_update, &QTimer::timeout, this, &DockTitles::update);
}

void DockTitles::add(QDockWidget* dock, const Text& title)
{
    QLabel* label = makeLabel(title);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setForegroundRole(QPalette::PlaceholderText);
    QAbstractButton* close = makeIconButton("close", Text::tr("Close this panel"), [dock] { dock->close(); });
    close->setFocusPolicy(Qt::NoFocus);
    onTextSize(close, [close] { close->setFixedSize(scaled(QSize(20, 20))); });
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 2, 4, 0);
    row->addWidget(label, 1);
    row->addWidget(close);
    row->addStrut(4); // What is left under a tab, to drag the dock by.
    dock->setTitleBarWidget(bar);
    onLanguage(dock, [dock, title] { dock->setWindowTitle(title); });

    m_docks.push_back(dock);
    connect(dock, &QDockWidget::visibilityChanged, &m_update, qOverload<>(&QTimer::start));
    connect(dock, &QDockWidget::dockLocationChanged, &m_update, qOverload<>(&QTimer::start));
}

void DockTitles::update()
{
    for (QDockWidget* dock : m_docks) {
        const bool hasTab = !dock->isHidden() && !std::ranges::all_of(m_window.tabifiedDockWidgets(dock),
                                                                      [](QWidget* other) { return other->isHidden(); });
        for (QWidget* part : dock->titleBarWidget()->findChildren<QWidget*>()) {
            part->setHidden(hasTab);
        }
        dock->titleBarWidget()->setCursor(hasTab ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (!tabs->tabsClosable()) {
            tabs->setTabsClosable(true);
            connect(tabs, &QTabBar::tabCloseRequested, this, [this, tabs](int at) { closeTitled(tabs->tabText(at)); });
        }
    }
}

void DockTitles::closeTitled(const QString& title)
{
    for (QDockWidget* dock : m_docks) {
        if (dock->windowTitle() == title) {
            dock->close();
        }
    }
}

} // namespace graze::app
