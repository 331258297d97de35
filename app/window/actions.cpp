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

Actions::Entry& Actions::Entry::when(Condition enabled)
{
    m_enabled = std::move(enabled);
    return *this;
}

Actions::Entry& Actions::Entry::shownWhen(Condition shown)
{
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

Actions::Actions(Workspace& workspace, QWidget* canvasArea) : m_workspace(workspace), m_canvasArea(canvasArea)
{
    connect(&workspace, &Workspace::changed, this, &Actions::update);
    connect(&workspace.document(), &Document::historyChanged, this, &Actions::update);
}

Actions::Entry& Actions::add(QMenu* menu, const char* id, const Text& text, const std::function<void()>& run)
{
    Entry& entry = m_entries.emplace_back();
    QAction* action = entry.m_action = new QAction(menu);
    entry.m_canvasArea = m_canvasArea;
    action->setObjectName(QString::fromLatin1(id));
    onLanguage(action, [=] { action->setText(text); });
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
    menu->addAction(action);
    return entry;
}

QAction* Actions::operator[](const char* id) const
{
    const auto found = std::ranges::find(m_entries, QLatin1String(id),
                                         [](const Entry& entry) { return entry.m_action->objectName(); });
    return found != m_entries.end() ? found->m_action : nullptr;
}

void Actions::update()
{
    for (const Entry& entry : m_entries) {
        if (entry.m_shown) {
            entry.m_action->setVisible(entry.m_shown());
        }
        if (entry.m_enabled) {
            entry.m_action->setEnabled(entry.m_enabled());
        }
        if (entry.m_checked) {
            entry.m_action->setChecked(entry.m_checked());
        }
    }
}

} // namespace graze::app
