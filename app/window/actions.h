#pragma once

#include "window/layouts.h"

#include <QKeySequence>

#include <deque>
#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace graze::app {

/// Makes a value that is still being typed count.
void finishTyping();

/// The window's actions and menus. Each knows when it applies, and all are kept current as the workspace changes.
class Actions final : public QObject {
public:
    using Condition = std::function<bool()>;
    /// Gives words in the current language.
    using Name = std::function<QString()>;

    class Entry {
    public:
        Entry& keys(const QList<QKeySequence>& sequences);
        /// For single letters, which would steal typing from lists.
        Entry& canvasKey(const QKeySequence& sequence);
        Entry& icon(const char* name);
        /// Find Action says `need` while the condition does not hold.
        Entry& when(Condition enabled, const Text& need = {});
        /// In other layouts it is in no menu or toolbar, and its keys do nothing.
        Entry& in(Layouts layouts);
        /// The same, for what does not go by the layout.
        Entry& shownWhen(Condition shown, const Text& need = {});
        Entry& checkedWhen(Condition checked);
        /// Other actions cancel a gesture before they run.
        Entry& keepsGesture();

        [[nodiscard]] QAction* action() const { return m_action; }
        /// Of an entry from `addMenu`.
        [[nodiscard]] QMenu* menu() const;
        [[nodiscard]] const Name& name() const { return m_name; }
        [[nodiscard]] const Layouts& layouts() const { return m_layouts; }
        [[nodiscard]] const Text& need() const { return m_need; }

    private:
        friend class Actions;
        QAction* m_action = nullptr;
        QWidget* m_canvasArea = nullptr;
        Name m_name;
        Layouts m_layouts = allLayouts();
        Text m_need;
        Condition m_enabled;
        Condition m_shown;
        Condition m_checked;
        bool m_keepsGesture = false;
    };

    Actions(Workspace& workspace, QWidget* canvasArea);

    /// `id` becomes the action's object name.
    Entry& add(QMenu* menu, const char* id, const Text& text, const std::function<void()>& run);
    Entry& add(QMenu* menu, const char* id, Name name, const std::function<void()>& run);
    /// To a menu or to the menu bar.
    Entry& addMenu(QWidget* parent, const Text& title);
    Entry& addMenu(QWidget* parent, Name title);

    [[nodiscard]] QAction* operator[](const char* id) const;
    /// Null for an action that was not added here.
    [[nodiscard]] const Entry* entryOf(const QAction* action) const;
    void update();

private:
    Entry& addEntry(QWidget* parent, QAction* action, Name name);

    Workspace& m_workspace;
    QWidget* m_canvasArea;
    std::deque<Entry> m_entries;
};

} // namespace graze::app
