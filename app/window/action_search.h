#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace graze::app {

class MainWindow;

/// An action of the menus, a lesson or a recent file, as Find Action lists it.
struct FoundAction {
    /// In the order in which they are listed.
    enum class State { Ready, InOtherLayout, Unavailable };

    QString name;
    QString place;       ///< The path of its menu.
    QString englishName; ///< It is found by these too.
    QString englishPlace;
    QString keys;
    bool isOn = false;
    State state = State::Ready;
    QString remark; ///< What running it changes besides, why it cannot be run, or a file's path.
    std::function<void()> run;
};

/// In the order of the menus, with those of other layouts.
[[nodiscard]] std::vector<FoundAction> findableActions(MainWindow& window);

/// Those that hold every word of the query, best first.
[[nodiscard]] std::vector<const FoundAction*> matchingActions(const std::vector<FoundAction>& all,
                                                              const QString& query);

} // namespace graze::app
