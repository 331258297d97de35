#include "window/actions.h"

#include "widgets/icons.h"
#include "widgets/localize.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>

namespace graze::app {

void finishTyping()
{
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (qobject_cast<QLineEdit*>(field) != nullptr || qobject_cast<QComboBox*>(field) != nullptr) {
        field->clearFocus();
        if (field && field->isVisible()) {
            field->setFocus();
        }
    }
}

Actions::Entry& Actions::Entry::keys(const QList<QKeySequence>& sequences)
{
    QList<QKeySequence> distinct;
    for (const QKeySequence& sequence : sequences) {
        if (!sequence.isEmpty() && !distinct.contains(sequence)) {
            distinct << sequence;
        }
    }
    m_action->setShortcuts(distinct);
    onLanguage(m_action, [action = m_action] {
        action->setToolTip({});
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    });
    return *this;
}

Actions::Entry& Actions::Entry::canvasKey(const QKeySequence& sequence)
{
    m_action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_canvasArea->addAction(m_action);
    return keys({sequence});
}

Actions::Entry& Actions::Entry::icon(const char* name)
{
    m_action->setIcon(themedIcon(name));
    return *this;
}

Actions::Entry& Actions::Entry::when(Condition enabled, const Text& need)
{
    m_need = need;
    m_enabled = std::move(enabled);
    return *this;
}

Actions::Entry& Actions::Entry::in(Layouts layouts)
{
    m_layouts = std::move(layouts);
    return *this;
}

Actions::Entry& Actions::Entry::shownWhen(Condition shown, const Text& need)
{
    m_need = need;
    m_shown = std::move(shown);
    return *this;
}

Actions::Entry& Actions::Entry::checkedWhen(Condition checked)
{
    m_action->setCheckable(true);
    m_checked = std::move(checked);
    return *this;
}

Actions::Entry& Actions::Entry::keepsGesture()
{
    m_keepsGesture = true;
    return *this;
}

QMenu* Actions::Entry::menu() const
{
    return m_action->menu();
}

Actions::Actions(Workspace& workspace, QWidget* canvasArea) : m_workspace(workspace), m_canvasArea(canvasArea)
{
    connect(&workspace, &Workspace::changed, this, &Actions::update);
    connect(&workspace.document(), &Document::historyChanged, this, &Actions::update);
}

Actions::Entry& Actions::addEntry(QWidget* parent, QAction* action, Name name)
{
    Entry& entry = m_entries.emplace_back();
    entry.m_action = action;
    entry.m_canvasArea = m_canvasArea;
    entry.m_name = name;
    onLanguage(action, [action, name = std::move(name)] { action->setText(name()); });
    parent->addAction(action);
    return entry;
}

Actions::Entry& Actions::addMenu(QWidget* parent, const Text& title)
{
    return addMenu(parent, [title] { return title.now(); });
}

Actions::Entry& Actions::addMenu(QWidget* parent, Name title)
{
    auto* menu = new QMenu(parent);
    // The workspace does not tell of a panel that was closed, or of a presentation that Esc ended.
    connect(menu, &QMenu::aboutToShow, this, &Actions::update);
    return addEntry(parent, menu->menuAction(), std::move(title));
}

Actions::Entry& Actions::add(QMenu* menu, const char* id, const Text& text, const std::function<void()>& run)
{
    return add(
        menu, id, [text] { return text.now(); }, run);
}

Actions::Entry& Actions::add(QMenu* menu, const char* id, Name name, const std::function<void()>& run)
{
    auto* action = new QAction(menu);
    Entry& entry = addEntry(menu, action, std::move(name));
    action->setObjectName(QString::fromLatin1(id));
    connect(action, &QAction::triggered, this, [this, &entry, run] {
        finishTyping();
        if (!entry.m_keepsGesture) {
            m_workspace.document().interrupt();
        }
        // Cancelling a gesture may have taken away what the action was for.
        if (!entry.m_enabled || entry.m_enabled()) {
            run();
        }
        update();
    });
    return entry;
}

QAction* Actions::operator[](const char* id) const
{
    const auto found = std::ranges::find(m_entries, QLatin1String(id),
                                         [](const Entry& entry) { return entry.m_action->objectName(); });
    return found != m_entries.end() ? found->m_action : nullptr;
}

const Actions::Entry* Actions::entryOf(const QAction* action) const
{
    const auto found = std::ranges::find(m_entries, action, &Entry::m_action);
    return found != m_entries.end() ? &*found : nullptr;
}

void Actions::update()
{
    const Layout layout = layoutOf(m_workspace);
    for (const Entry& entry : m_entries) {
        const bool shown = entry.m_layouts.contains(layout) && (!entry.m_shown || entry.m_shown());
        entry.m_action->setVisible(shown);
        if (entry.m_enabled) {
            entry.m_action->setEnabled(shown && entry.m_enabled());
        }
        if (entry.m_checked) {
            entry.m_action->setChecked(entry.m_checked());
        }
    }
}

} // namespace graze::app
