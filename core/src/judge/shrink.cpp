#include "judge/shrink.h"

#include "judge/case_maker.h"
#include "judge/figures.h"

#include <graze/experimental/basics.h>

#include <set>

namespace graze::judge {
namespace {

/// How hard it is to work with in one's head. Tens are the roundest, as shapes of that size can also be dragged.
double burdenOf(double number)
{
    double burden = 4 + std::abs(number) / 5 + (number < 0 ? 6 : 0);
    for (const auto& [grid, digits] : {std::pair{10.0, 5}, {5.0, 4}, {1.0, 20}, {0.5, 15}}) {
        burden += snapped(number, grid) == number ? 0 : digits;
    }
    return burden;
}

double burdenOf(const Case& subject)
{
    // A touch shows nothing but the rule for touches, so any other failure is the better example.
    double burden = relationOf(subject) == Relation::Touching ? 1e5 : 0;
    for (const Figure* figure : {&subject.a, &subject.b}) {
        forEachNumber(*figure, [&](double number) { burden += burdenOf(number); });
    }
    return burden;
}

/// Down or up to a multiple of the grid, more likely to the nearer.
double roundedAtRandom(double number, double grid, Dice& dice)
{
    return snapped(number + dice.real(-0.3, 0.3) * grid, grid);
}

void changeOneNumber(Figure& figure, Dice& dice)
{
    std::vector<double*> numbers;
    forEachNumber(figure, [&](double& number) { numbers.push_back(&number); });
    double& number = *numbers[dice.below(numbers.size())];
    const double grid = dice.oneOf({10, 10, 5, 1, 0.5});
    const double fraction = number - std::floor(number);
    number =
        dice.oneOf({0, 10, std::floor(number / grid) * grid, std::ceil(number / grid) * grid, snapped(number / 2, grid),
                    number - std::copysign(10, number), snapped(number, 10) + fraction});
}

/// Brings an edge or a point of the case to an axis, or nearer to it.
void moveTowardOrigin(Case& subject, Dice& dice)
{
    const Box all = united(boxOf(subject.a), boxOf(subject.b));
    const Box points = united(boundsOfPoints(subject.a.points), boundsOfPoints(subject.b.points));
    const Box& box = dice.oneIn(3) ? all : points;
    const Vec2 anchor = dice.oneIn(4) ? Vec2{box.right, box.bottom} : Vec2{box.left, box.top};
    const double share = dice.oneOf({1, 1, 1, 0.9, 0.5, 0.2});
    const Vec2 move = snapped(-anchor * share, dice.oneOf({10, 1, 0.25}));
    const std::size_t axes = dice.below(4);
    shift(subject, {axes == 0 ? 0 : move.x, axes == 1 ? 0 : move.y});
}

/// Changes a size or a position by a round amount and the other figure's position with it, which may keep the gap.
void changeTogether(Case& subject, Dice& dice)
{
    const bool isFirst = dice.oneIn(2);
    Figure& changed = isFirst ? subject.a : subject.b;
    const Box before = boxOf(changed);
    changeOneNumber(changed, dice);
    const Box after = boxOf(changed);
    const Vec2 move = dice.oneIn(2) ? Vec2{after.left - before.left, after.top - before.top}
                                    : Vec2{after.right - before.right, after.bottom - before.bottom};
    const std::size_t axes = dice.below(3);
    shift(isFirst ? subject.b : subject.a, {axes == 0 ? 0 : move.x, axes == 1 ? 0 : move.y});
}

void simplify(Case& subject, Dice& dice)
{
    Figure& figure = dice.oneIn(2) ? subject.a : subject.b;
    const double grid = dice.oneOf({10, 10, 10, 5, 1, 1, 0.5});
    switch (dice.below(9)) {
    case 0:
    case 1: moveTowardOrigin(subject, dice); break;
    case 2: {
        const double factor = dice.oneIn(3) ? 1 : dice.real(15, 80) / std::max(magnitudeOf(subject), 1.0);
        subject = withNumbers(subject, [&](double number) { return roundedAtRandom(number * factor, grid, dice); });
        break;
    }
    case 3: forEachNumber(figure, [&](double& number) { number = roundedAtRandom(number, grid, dice); }); break;
    case 4: shift(figure, snapped(dice.pointIn({-grid, -grid, grid, grid}), grid)); break;
    case 5: changeTogether(subject, dice); break;
    case 6:
        if (figure.points.size() > 3) {
            for (std::size_t drop = 1 + dice.below(figure.points.size() - 3); drop > 0; --drop) {
                figure.points.erase(figure.points.begin() +
                                    static_cast<std::ptrdiff_t>(dice.below(figure.points.size())));
            }
            break;
        }
        [[fallthrough]];
    default: changeOneNumber(figure, dice); break;
    }
}

void keepSimplest(std::vector<Case>& failures, std::size_t count)
{
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(failures.size());
    for (const Case& failure : failures) {
        order.emplace_back(burdenOf(failure), order.size());
    }
    std::ranges::sort(order);
    std::vector<Case> simplest;
    simplest.reserve(count);
    for (std::size_t i = 0; i < std::min(count, order.size()); ++i) {
        simplest.push_back(std::move(failures[order[i].second]));
    }
    failures = std::move(simplest);
}

} // namespace

Result<Case> shrink(std::vector<Case> failures, int rounds, const Sieve& sieve)
{
    // No longer than the first run, so that a program which was quick enough for that stays so.
    constexpr std::size_t batchSize = 500;
    constexpr int triesForEachBatch = 8000;
    constexpr std::size_t parents = 8;
    Dice dice(1);
    CaseMaker maker(failures.front().exercise, dice);
    std::set<std::string> tried;
    keepSimplest(failures, parents);
    for (int round = 0; round < rounds; ++round) {
        const double toBeat = burdenOf(failures.front());
        std::vector<Case> batch;
        for (int tries = 0; tries < triesForEachBatch && batch.size() < batchSize; ++tries) {
            const std::size_t parent = dice.oneIn(2) ? 0 : dice.below(failures.size());
            Case subject = round == 0 && dice.oneIn(5) ? maker.plain() : failures[parent];
            for (std::size_t changes = 1 + dice.below(5); changes > 0; --changes) {
                simplify(subject, dice);
            }
            if (burdenOf(subject) < toBeat && tried.insert(lineOf(subject)).second && isFair(subject)) {
                batch.push_back(std::move(subject));
            }
        }
        const Result<std::vector<Case>> found = batch.empty() ? batch : sieve(std::move(batch));
        if (!found) {
            return tl::unexpected(found.error());
        }
        if (found->empty()) {
            break;
        }
        failures.insert(failures.end(), found->begin(), found->end());
        keepSimplest(failures, parents);
    }
    return failures.front();
}

} // namespace graze::judge
