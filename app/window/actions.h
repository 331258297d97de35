#pragma once

#include "document/workspace.h"

#include <QKeySequence>

#include <deque>
#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace graze::app {

/// Makes a value that is still being typed count.
void finishTyping();

/// The window's actions. Each knows when it applies, and all are kept current as the workspace changes.
class Actions final : public QObject {
public:
    using Condition = std::function<bool()>;

    class Entry {
    public:
        Entry& keys(const QList<QKeySequence>& sequences);
        /// For single letters, which would steal typing from lists.
        Entry& canvasKey(const QKeySequence& sequence);
        Entry& icon(const char* name);
        Entry& when(Condition enabled);
        /// Otherwise it is in no menu or toolbar, and its keys do nothing.
        Entry& shownWhen(Condition shown);
        Entry& checkedWhen(Condition checked);
        /// Other actions cancel a gesture before they run.
        Entry& keepsGesture();

    private:
        friend class Actions;
        QAction* m_action = nullptr;
        QWidget* m_canvasArea = nullptr;
        Condition m_enabled;
        Condition m_shown;
        Condition m_checked;
        bool m_keepsGesture = false;
    };

    Actions(Workspace& workspace, QWidget* canvasArea);

    /// `id` becomes the action's object name.
    Entry& add(QMenu* menu, const char* id, const Text& text, const std::function<void()>& run);
    [[nodiscard]] QAction* operator[](const char* id) const;
    void update();

private:
    Workspace& m_workspace;
    QWidget* m_canvasArea;
    std::deque<Entry> m_entries;
};

} // namespace graze::app
