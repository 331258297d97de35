#include "judge/case_maker.h"

#include "judge/figures.h"
#include "judge/gaps.h"
#include "judge/wrong_functions.h"

#include <graze/experimental/basics.h>

#include <set>

namespace graze::judge {

/// Vertices around an ellipse, at `innermost` to 1 times its reach.
std::vector<Vec2> CaseMaker::ring(Vec2 size, std::size_t count, double innermost)
{
    const double start = m_dice.real(0, 360);
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 direction = directionOf(start + 360 * (i + m_dice.real(0, 0.8)) / count);
        points.push_back(Vec2{direction.x * size.x, direction.y * size.y} * (m_dice.real(innermost, 1) / 2));
    }
    return points;
}

/// Upright teeth on a base, so that a ray crosses many edges and runs along some.
std::vector<Vec2> CaseMaker::comb(Vec2 size)
{
    const std::size_t columns = 2 + m_dice.below(4);
    const double width = std::max(size.x / columns, m_grid);
    std::vector<Vec2> points{{width * columns, 0}, {0, 0}};
    for (std::size_t i = 0; i < columns; ++i) {
        const double height = m_grid + size.y * (i % 2 == 0 ? m_dice.real(0.6, 1) : m_dice.real(0, 0.4));
        points.push_back({width * i, height});
        points.push_back({width * (i + 1), height});
    }
    const double turn = m_dice.oneOf({0, 90, 180, 270});
    for (Vec2& point : points) {
        point = rotated(point, turn);
    }
    return points;
}

std::vector<Vec2> CaseMaker::outline(Vec2 size)
{
    if (m_intricate) {
        const bool convex = m_exercise == Exercise::PolygonPolygon;
        return !convex && m_dice.oneIn(2) ? comb(size) : ring(size, 9 + m_dice.below(8), convex ? 1 : 0.2);
    }
    if (m_exercise == Exercise::PointPolygon && !m_dice.oneIn(3)) {
        return m_dice.oneIn(3) ? comb(size) : ring(size, 4 + m_dice.below(m_dice.oneIn(4) ? 17 : 5), 0.2);
    }
    if (!m_dice.oneIn(5)) {
        return ring(size, 3 + m_dice.below(m_dice.oneIn(4) ? 10 : 3), 1);
    }
    std::vector<Vec2> box{{0, 0}, {size.x, 0}, size, {0, size.y}};
    if (m_dice.oneIn(2)) {
        box.erase(box.begin() + static_cast<std::ptrdiff_t>(m_dice.below(4)));
    }
    return box;
}

Figure CaseMaker::figure(Figure::Kind kind, Vec2 size)
{
    const double least = std::max(m_grid, 1.0);
    size = {std::max(snapped(size.x, m_grid), least), std::max(snapped(size.y, m_grid), least)};
    switch (kind) {
    case Figure::Kind::Point: return {kind, {Vec2()}, {}};
    case Figure::Kind::Rect: return {kind, {Vec2()}, {size.x, size.y}};
    case Figure::Kind::Circle: return {kind, {Vec2()}, {std::max(snapped(size.x * 0.6, m_grid), least)}};
    case Figure::Kind::Polygon: break;
    }
    Figure polygon{kind, outline(size), {}};
    std::vector<Vec2>& points = polygon.points;
    for (Vec2& point : points) {
        point = snapped(point, m_grid);
    }
    if (m_dice.oneIn(2)) {
        std::reverse(points.begin(), points.end());
    }
    std::rotate(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(m_dice.below(points.size())),
                points.end());
    return polygon;
}

/// With a `spread` of 1, anywhere that their boxes meet.
void CaseMaker::scatter(Case& subject, double spread)
{
    const Box a = boxOf(subject.a);
    const Box b = boxOf(subject.b);
    const Vec2 reach = Vec2{a.width() + b.width(), a.height() + b.height()} * (spread / 2);
    shift(subject.b, snapped(m_dice.pointIn(boxAround(a.center(), reach)) - b.center(), m_grid));
}

/// Puts a vertex or a center level with one of the other figure, or right above it.
void CaseMaker::align(Case& subject)
{
    const std::vector<Vec2> a = outlineOf(subject.a);
    const std::vector<Vec2> b = outlineOf(subject.b);
    const Vec2 target = a[m_dice.below(a.size())];
    const Vec2 move = target - b[m_dice.below(b.size())];
    shift(subject.b, m_dice.oneIn(3) ? Vec2{move.x, 0} : Vec2{0, move.y});
}

/// Just short of touching, or just past it.
void CaseMaker::bringNear(Case& subject)
{
    const Vec2 way = directionOf(m_dice.real(0, 360));
    double inside = 0;
    double outside = 4 * m_size;
    while (outside - inside > 0.05) {
        const double middle = (inside + outside) / 2;
        Case moved = subject;
        shift(moved.b, way * middle);
        (gapOf(moved) < 0 ? inside : outside) = middle;
    }
    const double off = m_dice.oneOf({0.25, 0.5, 0.75, 1.5, m_size / 16});
    shift(subject.b, snapped(way * (inside + (m_dice.oneIn(2) ? off : -off)), m_grid));
}

Case CaseMaker::pair()
{
    const ExerciseInfo& info = infoOf(m_exercise);
    const auto sized = [this](double least, double most) {
        return m_dice.pointIn({least, least, most, most}) * m_size;
    };
    Vec2 sizeA = sized(0.25, 1);
    Vec2 sizeB = sized(0.25, 1);
    const std::size_t arrangement = m_dice.below(12);
    const bool isCross = arrangement == 0 && info.a != Figure::Kind::Point;
    const bool isNested = arrangement == 1 && info.a != Figure::Kind::Point;
    if (isCross) {
        sizeA = {m_size, sizeA.y / 4};
        sizeB = {sizeB.x / 4, m_size};
    } else if (isNested) {
        sizeA = sized(0.1, 0.25);
        sizeB = sized(0.8, 1.2);
    }
    if (m_dice.oneIn(2)) {
        std::swap(sizeA, sizeB);
    }
    Case subject{m_exercise, figure(info.a, sizeA), figure(info.b, sizeB)};
    if (info.a == info.b && m_dice.oneIn(12)) {
        subject.b = subject.a;
    }
    if (isCross || isNested) {
        scatter(subject, m_dice.oneOf({0, 0.15, 0.3}));
    } else if (arrangement < 7) {
        scatter(subject, 0.3);
        bringNear(subject);
    } else {
        scatter(subject, m_dice.oneOf({0.6, 1, 1, 1.5, 3, m_size <= 20 && m_grid <= 1 ? 20.0 : 1.0}));
        if (arrangement < 10) {
            align(subject);
        }
    }
    const Box all = united(boxOf(subject.a), boxOf(subject.b));
    shift(subject, snapped(Vec2{-all.left, -all.top}, m_grid));
    return subject;
}

Case CaseMaker::plain()
{
    m_intricate = false;
    m_grid = 10;
    m_size = m_dice.oneOf({30, 40, 60});
    return pair();
}

Case CaseMaker::varied()
{
    m_intricate = false;
    m_grid = m_dice.oneOf({1, 0.5, 0.25, 0.25});
    m_size = m_dice.oneOf({8, 20, 50, 50, 120, 400});
    Case subject = pair();
    const double reach = m_dice.oneOf({m_size, 100, 100, 300, 1500});
    const double least = m_dice.oneIn(3) ? 0 : -reach;
    const double most = reach == m_size && least < 0 ? 0 : reach; // Then the figures lie across the axes.
    shift(subject, snapped(m_dice.pointIn({least, least, most, most}), m_grid));
    return subject;
}

Case CaseMaker::intricate()
{
    m_intricate = true;
    m_grid = 0.5;
    m_size = 300;
    Case subject = pair();
    shift(subject, snapped(m_dice.pointIn({-400, -400, 200, 200}), m_grid));
    return subject;
}

std::vector<Case> casesFor(Exercise exercise, std::uint64_t seed)
{
    constexpr std::size_t total = 500;
    constexpr int triesForEach = 2000;
    Dice dice(seed);
    CaseMaker maker(exercise, dice);
    std::vector<Case> cases;
    std::set<std::string> lines;
    const auto add = [&](std::ptrdiff_t count, Case (CaseMaker::*make)(), const auto& wanted) {
        for (std::ptrdiff_t tries = count * triesForEach; count > 0 && tries > 0; --tries) {
            Case subject = (maker.*make)();
            if (wanted(subject) && isFair(subject) && lines.insert(lineOf(subject)).second) {
                cases.push_back(std::move(subject));
                --count;
            }
        }
    };
    const auto touches = [](const Case& subject) { return relationOf(subject) == Relation::Touching; };
    const auto any = [](const Case&) { return true; };
    // The plain ones come first, since a message about a broken program quotes an early case.
    add(80, &CaseMaker::plain, [&](const Case& subject) { return !touches(subject); });
    add(40, &CaseMaker::plain, touches);
    add(10, &CaseMaker::varied, touches);
    add(240, &CaseMaker::varied, any);
    add(60, &CaseMaker::intricate, any);
    const WrongFunctions wrong(exercise);
    for (const WrongFunction& function : wrong.all()) {
        const auto fails = [&](const Case& subject) { return function.fails(subject); };
        add(6 - std::ranges::count_if(cases, fails), &CaseMaker::varied, fails);
    }
    add(std::ptrdiff_t{total} - std::ssize(cases), &CaseMaker::varied, any);
    return cases;
}

} // namespace graze::judge
