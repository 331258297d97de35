#include "judge/wrong_functions.h"

#include "judge/figures.h"
#include "judge/gaps.h"
#include "judge/mistakes.h"

#include <algorithm>

namespace graze::judge {
namespace {

void changeCoordinates(Case& subject, double (*change)(double))
{
    for (Figure* figure : {&subject.a, &subject.b}) {
        for (Vec2& point : figure->points) {
            point = {change(point.x), change(point.y)};
        }
    }
}

bool hasNegativeCoordinate(const Figure& figure)
{
    return std::ranges::any_of(figure.points, [](Vec2 point) { return point.x < 0 || point.y < 0; });
}

void addNumberMistakes(WrongFunctions& list, bool hasSizes)
{
    using Change = double (*)(double);
    for (const Change whole : std::initializer_list<Change>{
             [](double n) { return std::trunc(n); }, [](double n) { return std::floor(n); },
             [](double n) { return std::round(n); }, [](double n) { return std::nearbyint(n); },
             [](double n) { return std::floor(n + 0.5); }}) {
        list.addMisreading(mistakes::truncation, [=](Case& c) { c = withNumbers(c, whole); });
        if (hasSizes) {
            list.addMisreading(mistakes::truncation, [=](Case& c) { changeCoordinates(c, whole); });
        }
    }
    for (const Change positive : std::initializer_list<Change>{[](double n) { return std::abs(n); },
                                                               [](double n) { return std::max(n, 0.0); }}) {
        list.addMisreading(mistakes::negativeCoordinates, [=](Case& c) { changeCoordinates(c, positive); });
    }
    list.add(mistakes::negativeCoordinates,
             [](const Case& c) { return hasNegativeCoordinate(c.a) || hasNegativeCoordinate(c.b) ? 1 : gapOf(c); });
}

} // namespace

std::optional<bool> WrongFunction::answer(const Case& subject) const
{
    const double value = gap(subject);
    return std::abs(value) > 1e-3 ? std::optional(value < 0) : std::nullopt;
}

bool WrongFunction::fails(const Case& subject) const
{
    const std::optional<bool> given = answer(subject);
    return given && rightAnswer(subject, TouchRule::Either) == !*given;
}

void WrongFunctions::addMisreading(const Mistake& mistake, const std::function<void(Case&)>& misread)
{
    add(mistake, [misread](Case subject) {
        misread(subject);
        return gapOf(subject);
    });
}

WrongFunctions::WrongFunctions(Exercise exercise)
{
    add(mistakes::alwaysHit, [](const Case&) { return -1; });
    add(mistakes::neverHit, [](const Case&) { return 1; });
    add(mistakes::inverted, [](const Case& c) { return -gapOf(c); });
    add(mistakes::xOnly, [](const Case& c) { return gapOnX(boxOf(c.a), boxOf(c.b)); });
    add(mistakes::yOnly, [](const Case& c) { return gapOnY(boxOf(c.a), boxOf(c.b)); });
    const auto boxes = [](const Case& c) { return boxGap(boxOf(c.a), boxOf(c.b)); };
    switch (exercise) {
    case Exercise::RectRect:
        addOutlineMistakes(*this);
        addRectMistakes(*this);
        break;
    case Exercise::CircleCircle:
        add(mistakes::circleAsBox, boxes);
        addCircleMistakes(*this);
        break;
    case Exercise::CircleRect:
        add(mistakes::circleAsBox, boxes);
        addCircleRectMistakes(*this);
        break;
    case Exercise::PolygonPolygon:
        add(mistakes::boundingBox, boxes);
        addOutlineMistakes(*this);
        addAxisMistakes(*this);
        break;
    case Exercise::PointPolygon:
        add(mistakes::boundingBox, boxes);
        addPointMistakes(*this);
        break;
    }
    addNumberMistakes(*this, infoOf(exercise).b != Figure::Kind::Polygon);
}

} // namespace graze::judge
