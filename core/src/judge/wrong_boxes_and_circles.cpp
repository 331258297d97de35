#include "judge/figures.h"
#include "judge/gaps.h"
#include "judge/mistakes.h"
#include "judge/wrong_functions.h"

#include <graze/experimental/basics.h>

#include <array>

namespace graze::judge {
namespace {

Vec2 sizeOf(const Figure& rect)
{
    return {rect.sizes[0], rect.sizes[1]};
}

double radiusOf(const Figure& circle)
{
    return circle.sizes[0];
}

/// From the first figure's center to the second's.
Vec2 offsetOf(const Case& c)
{
    return boxOf(c.b).center() - boxOf(c.a).center();
}

double radiiOf(const Case& c)
{
    return radiusOf(c.a) + radiusOf(c.b);
}

/// From the circle's center to the rectangle.
Vec2 toNearest(const Case& c)
{
    return nearestIn(boxOf(c.b), c.a.points[0]) - c.a.points[0];
}

Vec2 truncated(Vec2 v)
{
    return {std::trunc(v.x), std::trunc(v.y)};
}

/// Changes every figure of one kind.
void addMisread(WrongFunctions& list, const Mistake& mistake, Figure::Kind kind, void (*misread)(Figure&))
{
    list.addMisreading(mistake, [=](Case& c) {
        for (Figure* figure : {&c.a, &c.b}) {
            if (figure->kind == kind) {
                misread(*figure);
            }
        }
    });
}

/// The far edges of rectangles are cut too: after the corner was, as in the classic tutorial, or on their own.
Case withWholeEdges(Case c, bool cornerFirst)
{
    for (Figure* r : {&c.a, &c.b}) {
        if (r->kind == Figure::Kind::Rect) {
            const Vec2 corner = truncated(r->points[0]);
            const Vec2 size = truncated((cornerFirst ? corner : r->points[0]) + sizeOf(*r)) - corner;
            *r = {r->kind, {corner}, {size.x, size.y}};
        }
    }
    return c;
}

void addMisreadRects(WrongFunctions& list)
{
    const auto add = [&](const Mistake& mistake, void (*misread)(Figure&)) {
        addMisread(list, mistake, Figure::Kind::Rect, misread);
    };
    add(mistakes::sizeAsEdge, [](Figure& r) { r.sizes = {r.sizes[0] - r.points[0].x, r.sizes[1] - r.points[0].y}; });
    add(mistakes::cornerAsCenter, [](Figure& r) { shift(r, -sizeOf(r) / 2); });
    add(mistakes::yUp, [](Figure& r) { shift(r, {0, -r.sizes[1]}); });
    add(mistakes::swappedSizes, [](Figure& r) { std::swap(r.sizes[0], r.sizes[1]); });
    add(mistakes::swappedSizes, [](Figure& r) { r.sizes[1] = r.sizes[0]; });
    add(mistakes::swappedSizes, [](Figure& r) { r.sizes[0] = r.sizes[1]; });
    add(mistakes::wholeSizes, [](Figure& r) {
        shift(r, -sizeOf(r) / 2);
        r.sizes = {2 * r.sizes[0], 2 * r.sizes[1]};
    });
    list.add(mistakes::truncation, [](const Case& c) { return gapOf(withWholeEdges(c, true)); });
    // This one errs only where it makes a touch, so it is listed with < and with <=.
    for (const double atTouch : {0.01, -0.01}) {
        list.add(mistakes::truncation, [=](const Case& c) {
            const double gap = gapOf(withWholeEdges(c, false));
            return gap == 0 ? atTouch : gap;
        });
    }
}

/// `offset` spans the distance that `reach` is held against.
void addDistanceMistakes(WrongFunctions& list, Vec2 (*offset)(const Case&), double (*reach)(const Case&))
{
    list.add(mistakes::halfSquared, [=](const Case& c) { return dot(offset(c), offset(c)) - reach(c); });
    list.add(mistakes::halfSquared, [=](const Case& c) { return length(offset(c)) - reach(c) * reach(c); });
    list.add(mistakes::manhattan,
             [=](const Case& c) { return std::abs(offset(c).x) + std::abs(offset(c).y) - reach(c); });
    list.add(mistakes::truncation, [=](const Case& c) { return length(truncated(offset(c))) - reach(c); });
    list.add(mistakes::truncation, [=](const Case& c) { return std::trunc(length(offset(c))) - reach(c); });
    for (const double sign : {1, -1}) {
        list.add(mistakes::missingAbs, [=](const Case& c) { return sign * (offset(c).x + offset(c).y) - reach(c); });
        list.add(mistakes::missingAbs,
                 [=](const Case& c) { return std::max(sign * offset(c).x, sign * offset(c).y) - reach(c); });
    }
    constexpr Figure::Kind circle = Figure::Kind::Circle;
    addMisread(list, mistakes::diameter, circle, [](Figure& f) { f.sizes[0] /= 2; });
    addMisread(list, mistakes::diameter, circle, [](Figure& f) { f.sizes[0] *= 2; });
    addMisread(list, mistakes::centerAsCorner, circle, [](Figure& f) { shift(f, {radiusOf(f), radiusOf(f)}); });
}

/// The four comparisons of two rectangles: two on x, then two on y.
std::array<double, 4> sideGaps(const Case& c)
{
    const Box a = boxOf(c.a);
    const Box b = boxOf(c.b);
    return {b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom};
}

} // namespace

void addRectMistakes(WrongFunctions& list)
{
    addMisreadRects(list);
    list.add(mistakes::anyAxis,
             [](const Case& c) { return std::min(gapOnX(boxOf(c.a), boxOf(c.b)), gapOnY(boxOf(c.a), boxOf(c.b))); });
    for (std::size_t side = 0; side < 4; ++side) {
        list.add(mistakes::oneSided, [=](const Case& c) {
            std::array<double, 4> gaps = sideGaps(c);
            gaps[side] = -1;
            return *std::ranges::max_element(gaps);
        });
    }
    for (std::size_t side = 0; side < 2; ++side) {
        // The difference of the centers without its absolute value leaves the same two comparisons.
        list.add(mistakes::missingAbs,
                 [=](const Case& c) { return std::max(sideGaps(c)[side], sideGaps(c)[side + 2]); });
        list.add(mistakes::missingAbs, [=](const Case& c) {
            const Vec2 offset = (c.b.points[0] - c.a.points[0]) * (side == 0 ? 1 : -1);
            const Vec2 gaps = offset - (sizeOf(c.a) + sizeOf(c.b)) / 2;
            return std::max(gaps.x, gaps.y);
        });
        list.addMisreading(mistakes::oneSize, [=](Case& c) { c.a.sizes = c.b.sizes = (side == 0 ? c.a : c.b).sizes; });
        list.add(mistakes::cornersOnly, [=](const Case& c) {
            return boxGap(boxAt((side == 0 ? c.a : c.b).points[0]), boxOf(side == 0 ? c.b : c.a));
        });
    }
    list.addMisreading(mistakes::oneSize, [](Case& c) { std::swap(c.a.sizes, c.b.sizes); });
    list.add(mistakes::cornersOnly, [](const Case& c) {
        return std::min(boxGap(boxAt(c.a.points[0]), boxOf(c.b)), boxGap(boxAt(c.b.points[0]), boxOf(c.a)));
    });
    list.add(mistakes::rectAsCircle,
             [](const Case& c) { return length(offsetOf(c)) - (length(sizeOf(c.a)) + length(sizeOf(c.b))) / 2; });
}

void addCircleMistakes(WrongFunctions& list)
{
    const auto addReach = [&](const Mistake& mistake, double (*reach)(double, double)) {
        list.add(mistake, [=](const Case& c) { return length(offsetOf(c)) - reach(radiusOf(c.a), radiusOf(c.b)); });
    };
    addReach(mistakes::addedSquares, [](double a, double b) { return length(Vec2{a, b}); });
    addReach(mistakes::oneSize, [](double a, double) { return a; });
    addReach(mistakes::oneSize, [](double, double b) { return b; });
    addReach(mistakes::oneSize, [](double a, double) { return 2 * a; });
    addReach(mistakes::oneSize, [](double, double b) { return 2 * b; });
    addReach(mistakes::oneSize, [](double a, double b) { return std::max(a, b); });
    addReach(mistakes::insideOnly, [](double a, double b) { return std::abs(a - b); });
    list.add(mistakes::containment, [](const Case& c) {
        return std::max(gapOf(c), std::abs(radiusOf(c.a) - radiusOf(c.b)) - length(offsetOf(c)));
    });
    addDistanceMistakes(list, offsetOf, radiiOf);
}

void addCircleRectMistakes(WrongFunctions& list)
{
    const auto center = [](const Case& c) { return boxGap(boxAt(c.a.points[0]), boxOf(c.b)); };
    const auto corners = [](const Case& c) {
        const Vec2 toCorner = Vec2{std::abs(offsetOf(c).x), std::abs(offsetOf(c).y)} - sizeOf(c.b) / 2;
        return length(toCorner) - radiusOf(c.a);
    };
    list.add(mistakes::centerOnly, center);
    list.add(mistakes::centerOnly, [](const Case& c) { return length(offsetOf(c)) - radiusOf(c.a); });
    list.add(mistakes::cornersOnly, corners);
    list.add(mistakes::cornersOnly, [=](const Case& c) { return std::min(corners(c), center(c)); });
    list.add(mistakes::containment,
             [](const Case& c) { return distanceToOutline(c.a.points[0], outlineOf(c.b)) - radiusOf(c.a); });
    list.add(mistakes::noCorners, [](const Case& c) {
        const Box at = boxAt(c.a.points[0]);
        const Vec2 gaps{gapOnX(at, boxOf(c.b)), gapOnY(at, boxOf(c.b))};
        return std::min(std::max(gaps.x - radiusOf(c.a), gaps.y), std::max(gaps.x, gaps.y - radiusOf(c.a)));
    });
    using Span = double (*)(Vec2);
    for (const Span across : std::initializer_list<Span>{[](Vec2 size) { return length(size); },
                                                         [](Vec2 size) { return std::max(size.x, size.y); },
                                                         [](Vec2 size) { return std::min(size.x, size.y); }}) {
        list.add(mistakes::rectAsCircle,
                 [=](const Case& c) { return length(offsetOf(c)) - radiusOf(c.a) - across(sizeOf(c.b)) / 2; });
    }
    for (const double sign : {1, -1}) {
        list.add(mistakes::missingAbs, [=](const Case& c) {
            const Vec2 beyond = offsetOf(c) * sign - sizeOf(c.b) / 2;
            return length(Vec2{std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) - radiusOf(c.a);
        });
    }
    // With the right edge left of the left one, it matters which of them a clamp applies last.
    list.add(mistakes::sizeAsEdge, [](const Case& c) {
        const Vec2 at = c.a.points[0];
        const Vec2 corner = c.b.points[0];
        const Vec2 nearest{std::min(std::max(at.x, corner.x), c.b.sizes[0]),
                           std::min(std::max(at.y, corner.y), c.b.sizes[1])};
        return length(nearest - at) - radiusOf(c.a);
    });
    addMisreadRects(list);
    addDistanceMistakes(list, toNearest, [](const Case& c) { return radiusOf(c.a); });
}

} // namespace graze::judge
