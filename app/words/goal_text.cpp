#include "words/goal_text.h"

#include "words/language.h"
#include "words/sprite_names.h"
#include "words/trace_text.h"
#include "words/wording.h"

#include <graze/experimental/cause.h>

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace graze::app {
namespace {

struct Goals {
    Q_DECLARE_TR_FUNCTIONS(Goals)
};

QString goalNumber(double value)
{
    return QString::fromStdString(numberText(std::round(value * 100) / 100 + 0.0));
}

/// The words that a goal's sentence is filled with.
struct GoalWords {
    GoalWords(const Goal& goal, const SceneSettings& start) : method(methodName(goal.method.value_or(start.method)))
    {
        for (const std::string& name : spritesOf(goal, start)) {
            sprites << shownName(start, name);
        }
        who = sprites.size() == 2 ? Goals::tr("%1 and %2").arg(sprites[0], sprites[1])
                                  : sprites.value(0, Goals::tr("two sprites"));
        if (const std::optional<Algorithm> known = algorithmFromId(goal.algorithm)) {
            algorithm = algorithmName(*known);
        }
        quantity = quantityName(goal.quantity.value_or(Goal::Quantity::Depth));
    }

    QStringList sprites;
    QString who;
    QString method;
    QString algorithm;
    QString quantity;
};

QString rangeOfGoal(const Goal& goal)
{
    const QString least = goalNumber(goal.least.value_or(0));
    const QString most = goalNumber(goal.most.value_or(0));
    if (goal.least && goal.most) {
        return least == most ? least : Goals::tr("from %1 to %2").arg(least, most);
    }
    return goal.least ? Goals::tr("at least %1").arg(least) : Goals::tr("at most %1").arg(most);
}

QString playGoalText(const Goal& goal, const GoalWords& words)
{
    const int count = static_cast<int>(std::clamp<double>(goal.least.value_or(1), 1, mostGoalTicks));
    QString text;
    switch (goal.event) {
    case Goal::Event::Hit: text = Goals::tr("Play until a hit of %1").arg(words.who); break;
    case Goal::Event::FalseHit: text = Goals::tr("Play until a false hit of %1").arg(words.who); break;
    case Goal::Event::Part: text = Goals::tr("Play until a hit of %1 ends").arg(words.who); break;
    case Goal::Event::Stick: text = Goals::tr("Play until a hit of %1 sticks").arg(words.who); break;
    case Goal::Event::Clear: return Goals::tr("Play %n tick(s) without a hit of %1", nullptr, count).arg(words.who);
    case Goal::Event::End: return Goals::tr("Play until the run ends");
    }
    text = count > 1 ? Goals::tr("%1, %2 times").arg(text, QString::number(count)) : text;
    return goal.most ? Goals::tr("%1, by tick %2").arg(text, goalNumber(*goal.most)) : text;
}

QString errorGoalText(const Goal& goal, const GoalWords& words)
{
    const QString text =
        Goals::tr("Get the error of %1 down to %2 px").arg(words.who, goalNumber(goal.most.value_or(0)));
    return goal.vertices ? Goals::tr("%1, with at most %n vertices", nullptr, *goal.vertices).arg(text) : text;
}

QString traceGoalText(const Goal& goal, const GoalWords& words)
{
    if (!goal.hit) {
        return Goals::tr("Step “%1” to its end").arg(words.algorithm);
    }
    if (isAboutShot(goal)) {
        return (*goal.hit ? Goals::tr("Step “%1” to a hit", "of a ray or a cast")
                          : Goals::tr("Step “%1” to its end, without a hit", "of a ray or a cast"))
            .arg(words.algorithm);
    }
    return (*goal.hit ? Goals::tr("Step “%1” to a hit") : Goals::tr("Step “%1” to its end, without a hit"))
        .arg(words.algorithm);
}

QString madeGoalText(const Goal& goal, const SceneSettings& start)
{
    using Kind = Goal::Kind;
    const GoalWords words(goal, start);
    const auto under = [&](const QString& text) {
        return goal.method ? Goals::tr("%1, under “%2”").arg(text, words.method) : text;
    };
    const QString subject = words.algorithm.isEmpty() ? words.who : Goals::tr("“%1”").arg(words.algorithm);
    switch (goal.kind) {
    case Kind::Apart: return under(Goals::tr("Move %1 apart").arg(words.who));
    case Kind::Touching: return under(Goals::tr("Make %1 just touch").arg(words.who));
    case Kind::Overlapping: return under(Goals::tr("Make %1 overlap").arg(words.who));
    case Kind::FalseHit: return Goals::tr("Find a false hit of %1 under “%2”").arg(words.who, words.method);
    case Kind::Miss: return Goals::tr("Find a miss of %1 under “%2”").arg(words.who, words.method);
    case Kind::Measure: return under(Goals::tr("%1 of %2: make it %3").arg(words.quantity, subject, rangeOfGoal(goal)));
    case Kind::Error: return under(errorGoalText(goal, words));
    case Kind::Method:
        return Goals::tr("Choose “%1” (key %2)")
            .arg(words.method, QString::number(static_cast<int>(goal.method.value_or(start.method)) + 1));
    case Kind::Predict: return Goals::tr("Do %1 hit under “%2”?").arg(words.who, words.method);
    case Kind::Number:
        return goal.quantity ? Goals::tr("%1 of %2: what is it?").arg(words.quantity, subject)
                             : Goals::tr("Type the number");
    case Kind::Choice: return Goals::tr("Choose the right answer");
    case Kind::Play: return under(playGoalText(goal, words));
    case Kind::Trace: return traceGoalText(goal, words);
    case Kind::Ray:
        return (goal.hit.value_or(true) ? Goals::tr("Aim so that %1 is hit first") : Goals::tr("Aim past %1"))
            .arg(words.sprites.size() == 2 && spritesOf(goal, start).front() == start.lab.cast
                     ? words.sprites.back()
                     : words.sprites.value(0));
    case Kind::Level:
        return goal.most.value_or(0) < 1 ? Goals::tr("Mend the level's faults")
                                         : Goals::tr("Get the level's faults down to %1").arg(goalNumber(*goal.most));
    }
    return {};
}

} // namespace

bool isAboutShot(const Goal& goal)
{
    const std::optional<Algorithm> known = algorithmFromId(goal.algorithm);
    return goal.kind == Goal::Kind::Ray || (known && infoOf(*known).family == AlgorithmInfo::Family::Casts);
}

QString goalText(const Goal& goal, const SceneSettings& start)
{
    const QString own = inCurrentLanguage(goal.text);
    // A name in Latin letters stands apart from the Chinese around it.
    static const QRegularExpression seam(
        QStringLiteral(R"((?<=[\x{4e00}-\x{9fff}])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[\x{4e00}-\x{9fff}]))"));
    return own.isEmpty() ? madeGoalText(goal, start).replace(seam, QStringLiteral(" ")) : own;
}

QString progressText(const Goal& goal, const GoalCheck& check)
{
    using Kind = Goal::Kind;
    const QString value = goalNumber(check.value.value_or(0));
    if (!check.value || isQuestion(goal) || goal.kind == Kind::Trace) {
        return {};
    }
    if (goal.kind == Kind::Error) {
        return goal.vertices ? Goals::tr("Now %1 px, with %n vertices", nullptr, check.vertices).arg(value)
                             : Goals::tr("Now %1 px").arg(value);
    }
    if (goal.kind == Kind::Play) {
        return goal.least > 1 ? Goals::tr("%1 of %2 so far").arg(value, goalNumber(*goal.least)) : QString();
    }
    return goal.kind == Kind::Level ? Goals::tr("%1 left", "faults").arg(value) : Goals::tr("Now %1").arg(value);
}

QStringList repliesOf(const Goal& goal)
{
    if (goal.kind == Goal::Kind::Predict) {
        return {Goals::tr("No hit"), Goals::tr("Hit")};
    }
    QStringList replies;
    for (const Translations& choice : goal.kind == Goal::Kind::Choice ? goal.choices : std::vector<Translations>()) {
        replies << inCurrentLanguage(choice);
    }
    return replies;
}

QStringList goalTitles(const Scene& task)
{
    QStringList titles;
    Scene start{task.settings};
    const std::vector<LessonStep>& steps = task.settings.lesson->steps;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        applySetup(start, steps[step].start);
        for (std::size_t goal = 0; goal < steps[step].goals.size(); ++goal) {
            titles << QStringLiteral("%1.%2 ").arg(step + 1).arg(goal + 1) +
                          goalText(steps[step].goals[goal], start.settings).simplified();
        }
    }
    return titles;
}

QString quantityName(Goal::Quantity quantity)
{
    using enum Goal::Quantity;
    switch (quantity) {
    case Depth: return Goals::tr("Depth");
    case Gap: return Goals::tr("Gap");
    case Distance: return Goals::tr("Center distance", "a length");
    case Area: return Goals::tr("Overlap area");
    case Angle: return Goals::tr("Normal's angle");
    case Fraction: return Goals::tr("Fraction at the hit");
    case Pairs: return Goals::tr("Number of pairs");
    case Tests: return Goals::tr("Number of tests");
    case Steps: return Goals::tr("Number of steps");
    case CellSize: return Goals::tr("Cell size");
    case Speed: return Goals::tr("Final speed");
    }
    return {};
}

} // namespace graze::app
