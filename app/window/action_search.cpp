#include "window/action_search.h"

#include "dialogs/help_dialogs.h"
#include "io/course.h"
#include "io/locations.h"
#include "lesson/lesson_cards.h"
#include "lesson/progress_store.h"
#include "window/main_window.h"
#include "words/language.h"

#include <QDir>
#include <QMenu>
#include <QMenuBar>

#include <map>
#include <tuple>

namespace graze::app {
namespace {

/// Words in the current language and in English.
struct BothLanguages {
    QString shown;
    QString english;

    [[nodiscard]] static BothLanguages of(const Actions::Name& name)
    {
        return {withoutMenuMarks(name()), withoutMenuMarks(inEnglish(name))};
    }

    [[nodiscard]] BothLanguages then(const BothLanguages& next) const
    {
        return shown.isEmpty() ? next : BothLanguages{shown + " > " + next.shown, english + " > " + next.english};
    }
};

Text remarkOnEntering(Layout layout)
{
    switch (layout) {
    case Layout::Level: return Text::tr("Goes to the Level layout first.");
    case Layout::Lab: return Text::tr("Goes to the Lab first.");
    case Layout::Explore: return Text::tr("Goes back to the scene first.");
    default: return Text::tr("Opens the selected sprite's colliders first.");
    }
}

class ActionGatherer {
public:
    explicit ActionGatherer(MainWindow& window) : m_window(window) {}

    void addMenu(const QWidget& menu, const BothLanguages& place, const Layouts& layouts)
    {
        for (const QAction* action : menu.actions()) {
            const Actions::Entry* entry = m_window.commands().entryOf(action);
            if (entry == nullptr) {
                continue;
            }
            Layouts shared = layouts;
            std::erase_if(shared, [entry](Layout layout) { return !entry->layouts().contains(layout); });
            if (entry->menu() != nullptr) {
                addMenu(*entry->menu(), place.then(BothLanguages::of(entry->name())), shared);
            } else {
                addAction(*entry, place, shared);
            }
        }
    }

    void addFile(const QString& path, const BothLanguages& name, const BothLanguages& place, const QString& remark = {})
    {
        m_found.push_back({.name = name.shown,
                           .place = place.shown,
                           .englishName = name.english,
                           .englishPlace = place.english,
                           .remark = remark,
                           .run = [&files = m_window.files(), path] { files.leaveFor(path); }});
    }

    void addLessons(const std::vector<LessonCard>& cards, const BothLanguages& place)
    {
        for (const LessonCard& card : cards) {
            const auto title = [&card] { return card.name(); };
            addFile(card.path, {title(), inEnglish(title)}, place);
        }
    }

    [[nodiscard]] std::vector<FoundAction> take() { return std::move(m_found); }

private:
    void addAction(const Actions::Entry& entry, const BothLanguages& place, const Layouts& layouts)
    {
        Workspace& workspace = m_window.workspace();
        QAction* action = entry.action();
        const Text need = entry.need().now().isEmpty() ? Text::tr("It cannot be used just now.") : entry.need();
        FoundAction found{.name = withoutMenuMarks(action->text()),
                          .place = place.shown,
                          .englishName = BothLanguages::of(entry.name()).english,
                          .englishPlace = place.english,
                          .keys = action->shortcut().toString(QKeySequence::NativeText),
                          .state = FoundAction::State::Unavailable};
        if (layouts.contains(layoutOf(workspace))) {
            found.isOn = action->isChecked();
            found.state = action->isEnabled() ? FoundAction::State::Ready : found.state;
            found.remark = action->isEnabled() ? Text() : need;
            found.run = [action] { action->trigger(); };
        } else if (const std::optional<Layout> layout = reachableLayout(workspace, layouts)) {
            found.state = FoundAction::State::InOtherLayout;
            found.remark = remarkOnEntering(*layout);
            found.run = [&workspace, action, layout = *layout, need] {
                enterLayout(workspace, layout);
                if (!action->isEnabled()) {
                    workspace.say(need);
                } else if (!action->isChecked()) { // A panel may have come with the layout.
                    action->trigger();
                }
            };
        } else {
            found.remark = layouts.contains(Layout::Colliders) ? Text::tr("Select a sprite first.")
                                                               : Text::tr("Select a sprite with several frames first.");
        }
        // An action that is in two menus is listed once, where it is of more use.
        if (const auto [known, isNew] = m_places.emplace(action, m_found.size()); isNew) {
            m_found.push_back(std::move(found));
        } else if (found.state < m_found[known->second].state) {
            m_found[known->second] = std::move(found);
        }
    }

    MainWindow& m_window;
    std::vector<FoundAction> m_found;
    std::map<const QAction*, std::size_t> m_places;
};

std::vector<LessonCard> lessonsOfCourse(const QString& folder)
{
    const QStringList files = readCourse(folder).value_or(Course()).files();
    std::vector<LessonCard> cards;
    cards.reserve(files.size());
    for (const QString& file : files) {
        cards.push_back(readCard(file, 0));
    }
    return cards;
}

enum class Likeness { Same, Start, WordStart, Within, WithPlace, None };

Likeness likenessOf(const FoundAction& action, const QString& query)
{
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&words](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
    };
    const auto ofName = [&](const QString& name) {
        if (name.startsWith(query)) {
            return name == query ? Likeness::Same : Likeness::Start;
        }
        if (name.contains(u' ' + query)) {
            return Likeness::WordStart;
        }
        return holdsAll(name) ? Likeness::Within : Likeness::None;
    };
    const QStringList all{action.name, action.englishName, action.place, action.englishPlace, action.keys};
    return std::min({ofName(action.name.toCaseFolded()), ofName(action.englishName.toCaseFolded()),
                     holdsAll(all.join(u' ').toCaseFolded()) ? Likeness::WithPlace : Likeness::None});
}

} // namespace

std::vector<FoundAction> findableActions(MainWindow& window)
{
    const auto both = [](const Text& text) { return BothLanguages::of([&text] { return text.now(); }); };
    ActionGatherer gatherer(window);
    window.commands().update();
    gatherer.addMenu(*window.menuBar(), {}, allLayouts());
    const BothLanguages lessons = both(Text::tr("&Help")).then(both(Text::tr("Lessons…")));
    static const std::vector<LessonCard> builtIn = lessonsOfCourse(examplesFolder());
    gatherer.addLessons(builtIn, lessons);
    for (const QString& folder : knownCourses()) {
        const QString name = QFileInfo(folder).fileName();
        gatherer.addLessons(lessonsOfCourse(folder), lessons.then({name, name}));
    }
    const BothLanguages recent = both(Text::tr("&File")).then(both(Text::tr("Open &Recent")));
    for (const QString& path : SceneFiles::recentFiles()) {
        const QString name = QFileInfo(path).fileName();
        gatherer.addFile(path, {name, name}, recent, QDir::toNativeSeparators(path));
    }
    return gatherer.take();
}

std::vector<const FoundAction*> matchingActions(const std::vector<FoundAction>& all, const QString& query)
{
    // A name that is typed in full comes first even if it cannot be run, so that Enter never runs another in its place.
    using Rank = std::tuple<bool, FoundAction::State, Likeness>;
    std::multimap<Rank, const FoundAction*> ranked;
    const QString wanted = withoutMenuMarks(query).replace(u'>', u' ').simplified().toCaseFolded();
    for (const FoundAction& action : all) {
        if (const Likeness likeness = likenessOf(action, wanted); likeness != Likeness::None) {
            ranked.emplace(Rank{likeness != Likeness::Same, action.state, likeness}, &action);
        }
    }
    std::vector<const FoundAction*> best;
    best.reserve(ranked.size());
    for (const auto& entry : ranked) {
        best.push_back(entry.second);
    }
    return best;
}

} // namespace graze::app
