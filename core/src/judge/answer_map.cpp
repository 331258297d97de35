#include "judge/figures.h"

#include <graze/experimental/basics.h>

namespace graze::judge {
namespace {

bool movesFirst(const Case& subject)
{
    return subject.a.kind == Figure::Kind::Point;
}

Case movedTo(Case subject, Vec2 position)
{
    const Vec2 move = position - positionOf(subject);
    shift(movesFirst(subject) ? subject.a : subject.b, move);
    return subject;
}

/// Its cells include the case's own position.
AnswerMap emptyMap(const Case& subject)
{
    constexpr double mostSteps = 128;
    const Box area = mappedArea(subject);
    const Vec2 own = positionOf(subject);
    AnswerMap map{.subject = subject, .step = 0.25};
    while (std::max(area.width(), area.height()) > mostSteps * map.step) {
        map.step *= 2;
    }
    map.origin = own + snapped(Vec2{area.left, area.top} - own, map.step);
    map.columns = static_cast<int>(std::round(area.width() / map.step)) + 1;
    map.rows = static_cast<int>(std::round(area.height() / map.step)) + 1;
    map.cells.resize(static_cast<std::size_t>(map.columns) * map.rows);
    return map;
}

} // namespace

Box mappedArea(const Case& subject)
{
    const Box a = boxOf(subject.a);
    const Box b = boxOf(subject.b);
    const Vec2 meeting = Vec2{a.width() + b.width(), a.height() + b.height()} / 2;
    const Box core = united(boxAround((movesFirst(subject) ? b : a).center(), meeting), boxAt(positionOf(subject)));
    return grown(core, std::max(meeting.x, meeting.y) * 0.75);
}

Vec2 positionOf(const Case& subject)
{
    return boxOf(movesFirst(subject) ? subject.a : subject.b).center();
}

bool AnswerMap::suits(const Case& other) const
{
    return other.exercise == subject.exercise && movedTo(subject, positionOf(other)) == other;
}

std::optional<bool> AnswerMap::answerTo(const Case& other) const
{
    const Vec2 at = (positionOf(other) - origin) / step;
    if (!suits(other) || snapped(at, 1) != at || at.x < 0 || at.y < 0 || at.x >= columns || at.y >= rows) {
        return std::nullopt;
    }
    const Cell cell = cells[static_cast<std::size_t>(at.y * columns + at.x)];
    return cell == Cell::Unasked ? std::nullopt : std::optional(cell == Cell::RightHit || cell == Cell::FalseHit);
}

Result<AnswerMap> mapAnswers(const Case& subject, TouchRule rule, const Answerer& answer)
{
    using Cell = AnswerMap::Cell;
    AnswerMap map = emptyMap(subject);
    std::vector<Case> cases;
    std::vector<Cell*> cells;
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            if (Case moved = movedTo(subject, map.origin + Vec2{1.0 * column, 1.0 * row} * map.step); isFair(moved)) {
                cases.push_back(std::move(moved));
                cells.push_back(&map.cells[row * map.columns + column]);
            }
        }
    }
    return ask(answer, cases).map([&](const std::vector<bool>& hits) {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const bool isWrong = rightAnswer(cases[i], rule) == !hits[i];
            *cells[i] =
                hits[i] ? (isWrong ? Cell::FalseHit : Cell::RightHit) : (isWrong ? Cell::Miss : Cell::RightMiss);
        }
        return std::move(map);
    });
}

} // namespace graze::judge
