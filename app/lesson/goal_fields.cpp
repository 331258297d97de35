#include "lesson/goal_fields.h"

#include "words/goal_text.h"

#include <graze/experimental/level.h>

#include <QLineEdit>

#include <algorithm>

namespace graze::app {
namespace {

/// In the order of `Goal::Kind`.
QStringList goalKindTitles()
{
    return {Text::tr("Move sprites apart"),
            Text::tr("Make sprites touch"),
            Text::tr("Make sprites overlap"),
            Text::tr("Find a false hit"),
            Text::tr("Find a miss"),
            Text::tr("Bring a measure into a range"),
            Text::tr("Make an error small"),
            Text::tr("Choose a method"),
            Text::tr("Predict the verdict"),
            Text::tr("Answer with a number"),
            Text::tr("Answer a multiple choice"),
            Text::tr("Play until something happens"),
            Text::tr("Step an algorithm to its end"),
            Text::tr("Aim a ray or a cast"),
            Text::tr("Mend a level")};
}

/// With values that make it valid, and with what all kinds share.
Goal goalOfKind(Goal::Kind kind, const Goal& old, const SceneSettings& start)
{
    using Kind = Goal::Kind;
    Goal goal{
        .kind = kind, .id = old.id, .text = old.text, .sprites = old.sprites, .after = old.after, .kept = old.kept};
    switch (kind) {
    case Kind::Touching: goal.most = 0.5; break;
    case Kind::FalseHit:
    case Kind::Miss:
    case Kind::Predict:
    case Kind::Method: goal.method = old.method.value_or(start.method); break;
    case Kind::Measure:
        goal.quantity = Goal::Quantity::Depth;
        goal.least = 10;
        break;
    case Kind::Error:
        goal.most = 3;
        goal.vertices = 8;
        break;
    case Kind::Trace: goal.algorithm = start.lab.algorithm.empty() ? "sat" : start.lab.algorithm; break;
    default: break;
    }
    return goal;
}

void addSubjectFields(LessonForm& form, Goal& goal, const SceneSettings& start)
{
    const bool takesOne =
        goal.kind == Goal::Kind::Error || goal.kind == Goal::Kind::Ray || goal.kind == Goal::Kind::Play;
    form.sprites(Text::tr("Sprite"), goal.sprites,
                 start.lab.pair.empty() ? Text::tr("Not chosen") : Text::tr("The pinned pair"),
                 takesOne ? Text::tr("No other") : Text::tr("Not chosen"));
    if (goal.algorithm.empty() && goal.kind != Goal::Kind::Ray) {
        form.method(Text::tr("Method"), goal.method, Text::tr("The step's own"));
    }
}

void addQuantityFields(LessonForm& form, Goal& goal, const SceneSettings& start)
{
    using Quantity = Goal::Quantity;
    const bool mayBeFixed = goal.kind == Goal::Kind::Number;
    std::vector<std::optional<Quantity>> offered(mayBeFixed ? 1 : 0);
    QStringList names = mayBeFixed ? QStringList{Text::tr("A number that I give")} : QStringList();
    for (int i = 0; i <= static_cast<int>(Quantity::Speed); ++i) {
        names << quantityName(*offered.emplace_back(static_cast<Quantity>(i)));
    }
    form.choice(mayBeFixed ? Text::tr("Right answer") : Text::tr("Measure"), names,
                std::ranges::find(offered, goal.quantity) - offered.begin(),
                [&goal, offered](int index) { goal.quantity = offered[index]; });
    if (goal.quantity) {
        form.algorithm(Text::tr("Algorithm"), goal.algorithm, Text::tr("None: the exact value"));
        addSubjectFields(form, goal, start);
    }
    if (!mayBeFixed || !goal.quantity) {
        form.number(Text::tr("At least"), goal.least);
        form.number(Text::tr("At most"), goal.most);
    }
}

void addOutcomeField(LessonForm& form, Goal& goal)
{
    const std::vector<std::optional<bool>> outcomes{std::nullopt, true, false};
    const int first = goal.kind == Goal::Kind::Ray ? 1 : 0;
    const QStringList names = isAboutShot(goal)
                                  ? QStringList{Text::tr("Either"), Text::tr("A hit", "of a ray or a cast"),
                                                Text::tr("No hit", "of a ray or a cast")}
                                  : QStringList{Text::tr("Either"), Text::tr("A hit"), Text::tr("No hit")};
    const auto current = std::ranges::find(outcomes, goal.hit) - outcomes.begin();
    form.choice(Text::tr("Outcome"), names.mid(first), std::max<qsizetype>(current - first, 0),
                [&goal, outcomes, first](int index) { goal.hit = outcomes[index + first]; });
}

void addPlayFields(LessonForm& form, Goal& goal)
{
    form.choice(Text::tr("Until"),
                {Text::tr("A hit"), Text::tr("A false hit"), Text::tr("A hit ends"), Text::tr("A hit sticks"),
                 Text::tr("Time passes without a hit"), Text::tr("The run ends")},
                static_cast<int>(goal.event), [&goal](int index) { goal.event = static_cast<Goal::Event>(index); });
    form.number(goal.event == Goal::Event::Clear ? Text::tr("Ticks") : Text::tr("Times"), goal.least,
                QStringLiteral("1"));
    form.number(Text::tr("By tick"), goal.most, Text::tr("Any"));
}

void addLevelFields(LessonForm& form, Goal& goal)
{
    const auto idOf = [](std::size_t index) { return std::string(findingId(static_cast<LevelFinding::Kind>(index))); };
    const QStringList names{Text::tr("Cracks"), Text::tr("Leaks"), Text::tr("Ledges"), Text::tr("Out of reach")};
    std::vector<bool> counted;
    counted.reserve(names.size());
    for (qsizetype i = 0; i < names.size(); ++i) {
        counted.push_back(std::ranges::find(goal.findings, idOf(i)) != goal.findings.end());
    }
    form.flags(Text::tr("Only these"), names, counted, [&goal, idOf](std::size_t index, bool on) {
        std::erase(goal.findings, idOf(index));
        if (on) {
            goal.findings.push_back(idOf(index));
        }
    });
    form.number(Text::tr("At most"), goal.most, QStringLiteral("0"));
}

void addFreedomFields(LessonForm& form, Goal& goal)
{
    const QStringList names{Text::tr("Position"),
                            Text::tr("Rotation"),
                            Text::tr("Frame"),
                            Text::tr("Size"),
                            Text::tr("Colliders"),
                            Text::tr("Motion"),
                            Text::tr("Continuous detection"),
                            Text::tr("Ray and cells")};
    std::vector<bool> allowed(names.size());
    for (const Freedom freedom : freedomsOf(goal)) {
        allowed.at(static_cast<std::size_t>(freedom)) = true;
    }
    form.flags(Text::tr("May change"), names, allowed, [&goal](std::size_t index, bool on) {
        std::vector<Freedom> freedoms = freedomsOf(goal);
        std::erase(freedoms, static_cast<Freedom>(index));
        if (on) {
            freedoms.push_back(static_cast<Freedom>(index));
        }
        std::ranges::sort(freedoms);
        goal.allow = std::move(freedoms);
    });
}

int wholeWithin(double value, int least)
{
    return static_cast<int>(std::clamp<double>(value, least, 1e6));
}

void addKindFields(LessonForm& form, Goal& goal, const SceneSettings& start)
{
    using Kind = Goal::Kind;
    switch (goal.kind) {
    case Kind::Apart:
    case Kind::Overlapping:
    case Kind::FalseHit:
    case Kind::Miss:
    case Kind::Predict: addSubjectFields(form, goal, start); break;
    case Kind::Touching:
        addSubjectFields(form, goal, start);
        form.number(Text::tr("Within, px"), goal.most, Text::tr("Exactly"));
        break;
    case Kind::Measure:
    case Kind::Number: addQuantityFields(form, goal, start); break;
    case Kind::Error:
        addSubjectFields(form, goal, start);
        form.remark(Text::tr("Of one sprite, it is how far its colliders are from its art. Of two, it is the worst "
                             "error on the error map."));
        form.number(Text::tr("At most, px"), goal.most);
        form.number(
            Text::tr("Most vertices"), goal.vertices,
            [&goal](std::optional<double> count) {
                goal.vertices = count ? std::optional(wholeWithin(*count, 1)) : std::nullopt;
            },
            Text::tr("Any"));
        break;
    case Kind::Method: form.method(Text::tr("Method"), goal.method, Text::tr("Not chosen")); break;
    case Kind::Choice:
        form.textList(Text::tr("Choices"), goal.choices);
        form.number(Text::tr("Right line"), goal.right + 1,
                    [&goal](std::optional<double> line) { goal.right = wholeWithin(line.value_or(1), 1) - 1; });
        break;
    case Kind::Play:
        addSubjectFields(form, goal, start);
        addPlayFields(form, goal);
        break;
    case Kind::Trace: form.algorithm(Text::tr("Algorithm"), goal.algorithm, Text::tr("Not chosen")); [[fallthrough]];
    case Kind::Ray:
        addSubjectFields(form, goal, start);
        addOutcomeField(form, goal);
        break;
    case Kind::Level: addLevelFields(form, goal); break;
    }
}

} // namespace

void addGoalFields(LessonForm& form, Goal& goal, const SceneSettings& start)
{
    form.choice(Text::tr("Goal"), goalKindTitles(), static_cast<int>(goal.kind),
                [&goal, start](int index) { goal = goalOfKind(static_cast<Goal::Kind>(index), goal, start); });
    addKindFields(form, goal, start);
    if (!isQuestion(goal) && goal.kind != Goal::Kind::Method) {
        addFreedomFields(form, goal);
    }
    const auto madeWords = [&goal, start] {
        Goal bare = goal;
        bare.text.clear();
        return goalText(bare, start);
    };
    auto* words = static_cast<QLineEdit*>(form.text(isQuestion(goal) ? Text::tr("Question") : Text::tr("Wording"),
                                                    goal.text, LessonForm::Lines::One, madeWords()));
    QObject::connect(&form, &LessonForm::edited, words, [&goal, words, madeWords] {
        if (goal.text.empty()) {
            words->setPlaceholderText(madeWords());
        }
    });
    form.text(Text::tr("Afterward"), goal.after, LessonForm::Lines::Few,
              Text::tr("Shown once the goal is met, or the question answered"));
}

} // namespace graze::app
