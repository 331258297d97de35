#include "judge/figures.h"
#include "judge/gaps.h"
#include "judge/mistakes.h"
#include "judge/wrong_functions.h"

#include <graze/experimental/basics.h>

#include <limits>

namespace graze::judge {
namespace {

constexpr double endless = std::numeric_limits<double>::max();

/// The gaps from `b` of the vertex of `a` that is deepest in it, and of the one that is farthest out.
Shadow vertexGaps(const Figure& a, const Figure& b)
{
    const std::vector<Vec2> outline = outlineOf(b);
    Shadow gaps{endless, -endless};
    for (const Vec2 vertex : outlineOf(a)) {
        const double gap = pointGap(vertex, outline);
        gaps = {std::min(gaps.least, gap), std::max(gaps.most, gap)};
    }
    return gaps;
}

/// Whether the ends of an edge lie on both sides of a line.
double straddleGap(Vec2 from, Vec2 edge, Vec2 linePoint, Vec2 line)
{
    const double start = cross(line, from - linePoint);
    const double end = start + cross(line, edge);
    return shadowGap({std::min(start, end), std::max(start, end)}, {});
}

double crossingGap(const Case& c)
{
    const std::vector<Vec2> a = outlineOf(c.a);
    const std::vector<Vec2> b = outlineOf(c.b);
    double gap = endless;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            gap = std::min(gap, std::max(straddleGap(a[i], edgeOf(a, i), b[j], edgeOf(b, j)),
                                         straddleGap(b[j], edgeOf(b, j), a[i], edgeOf(a, i))));
        }
    }
    return gap;
}

/// The largest `gap(a, b, normal)` over the edges of both polygons.
template <class Gap>
auto onEachAxis(Gap gap, bool closed = true)
{
    return [=](const Case& c) {
        double largest = -endless;
        for (const Figure* owner : {&c.a, &c.b}) {
            const std::vector<Vec2> normals = normalsOf(owner->points);
            for (std::size_t i = 0; i < normals.size() - (closed ? 0 : 1); ++i) {
                largest = std::max(largest, gap(c.a.points, c.b.points, normals[i]));
            }
        }
        return largest;
    };
}

/// How far all of `other` lies beyond some edge of `owner`, on the side that is outside for one winding.
double beyondAnEdge(Outline owner, Outline other, double side)
{
    const std::vector<Vec2> normals = normalsOf(owner);
    double gap = -endless;
    for (std::size_t i = 0; i < owner.size(); ++i) {
        gap = std::max(gap, shadowOf(other, normals[i] * side).least - dot(owner[i], normals[i] * side));
    }
    return gap;
}

bool runsClockwise(Outline outline)
{
    double area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        area += cross(outline[i], edgeOf(outline, i));
    }
    return area > 0;
}

/// From the convex hull.
double hullGap(Vec2 point, Outline outline)
{
    double gap = -endless;
    for (const Vec2 from : outline) {
        for (const Vec2 to : outline) {
            if (const Vec2 axis = perpendicular(to - from); from != to) {
                gap = std::max(gap, dot(point, axis) - shadowOf(outline, axis).most);
            }
        }
    }
    return gap;
}

/// A way to count the edges that a ray to the right crosses.
using Counter = std::function<int(Vec2, Outline)>;

/// An edge holds both of its ends, or neither. `flatEdges` counts those that lie along the ray too.
Counter countingEnds(bool both, bool flatEdges)
{
    return [=](Vec2 point, Outline outline) {
        int count = 0;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 from = outline[i] - point;
            const Vec2 to = from + edgeOf(outline, i);
            if (from.y == to.y) {
                count += flatEdges && from.y == 0 && from.x > 0 ? 1 : 0;
            } else if (from.y * to.y < 0 || (both && from.y * to.y == 0)) {
                count += cross(from, to) / (to.y - from.y) > 0 ? 1 : 0;
            }
        }
        return count;
    };
}

/// For a ray in each of the four directions. An odd count is a hit.
void addRays(WrongFunctions& list, const Mistake& mistake, const Counter& count)
{
    for (const double degrees : {0, 180, 90, 270}) {
        list.add(mistake, [=](Case c) {
            for (Figure* figure : {&c.a, &c.b}) {
                for (Vec2& point : figure->points) {
                    point = rotated(point, degrees);
                }
            }
            return std::abs(gapOf(c)) * (count(c.a.points[0], c.b.points) % 2 == 1 ? -1 : 1);
        });
    }
}

} // namespace

void addOutlineMistakes(WrongFunctions& list)
{
    list.add(mistakes::cornersOnly,
             [](const Case& c) { return std::min(vertexGaps(c.a, c.b).least, vertexGaps(c.b, c.a).least); });
    list.add(mistakes::insideOnly,
             [](const Case& c) { return std::min(vertexGaps(c.a, c.b).most, vertexGaps(c.b, c.a).most); });
    list.add(mistakes::containment, crossingGap);
    for (const bool ofA : {true, false}) {
        const auto gaps = [=](const Case& c) { return ofA ? vertexGaps(c.a, c.b) : vertexGaps(c.b, c.a); };
        list.add(mistakes::cornersOnly, [=](const Case& c) { return gaps(c).least; });
        list.add(mistakes::insideOnly, [=](const Case& c) { return gaps(c).most; });
        list.add(mistakes::containment, [=](const Case& c) { return std::min(crossingGap(c), gaps(c).least); });
    }
}

void addAxisMistakes(WrongFunctions& list)
{
    const auto along = [](Outline a, Outline b, Vec2 axis) { return shadowGap(shadowOf(a, axis), shadowOf(b, axis)); };
    for (const bool ofA : {true, false}) {
        list.add(mistakes::oneShapesAxes,
                 [=](const Case& c) { return gapOnAxes(c.a.points, c.b.points, normalsOf((ofA ? c.a : c.b).points)); });
    }
    list.add(mistakes::openOutline, onEachAxis(along, false));
    list.add(mistakes::wrongNormal,
             onEachAxis([=](Outline a, Outline b, Vec2 normal) { return along(a, b, perpendicular(normal)); }));
    list.add(mistakes::wrongNormal, onEachAxis([=](Outline a, Outline b, Vec2 normal) {
                 return along(a, b, {-normal.x, normal.y});
             }));
    const auto everyAxisParts = onEachAxis([=](Outline a, Outline b, Vec2 normal) { return -along(a, b, normal); });
    list.add(mistakes::anyAxis, [=](const Case& c) { return -everyAxisParts(c); });
    for (const double side : {1, -1}) {
        list.add(mistakes::winding, [=](const Case& c) {
            return std::max(beyondAnEdge(c.a.points, c.b.points, side), beyondAnEdge(c.b.points, c.a.points, side));
        });
        list.add(mistakes::winding, [=](const Case& c) {
            const auto beyond = [=](Outline owner, Outline other) {
                double gap = -endless;
                for (const Vec2 normal : normalsOf(owner)) {
                    gap = std::max(gap, shadowOf(other, normal * side).least - shadowOf(owner, normal * side).most);
                }
                return gap;
            };
            return std::max(beyond(c.a.points, c.b.points), beyond(c.b.points, c.a.points));
        });
        list.add(mistakes::oneSided, onEachAxis([=](Outline a, Outline b, Vec2 normal) {
                     return shadowOf(b, normal * side).least - shadowOf(a, normal * side).most;
                 }));
        list.add(mistakes::zeroStart, onEachAxis([=](Outline a, Outline b, Vec2 normal) {
                     const auto fromZero = [](Shadow shadow) {
                         return Shadow{shadow.least, std::max(shadow.most, 0.0)};
                     };
                     return shadowGap(fromZero(shadowOf(a, normal * side)), fromZero(shadowOf(b, normal * side)));
                 }));
    }
}

void addPointMistakes(WrongFunctions& list)
{
    const auto sameSide = [](const Case& c, double side) { return beyondAnEdge(c.b.points, c.a.points, side); };
    list.add(mistakes::convexOnly, [=](const Case& c) { return std::min(sameSide(c, 1), sameSide(c, -1)); });
    list.add(mistakes::convexOnly, [](const Case& c) { return hullGap(c.a.points[0], c.b.points); });
    for (const double side : {1, -1}) {
        list.add(mistakes::convexOnly, [=](const Case& c) { return sameSide(c, side); });
        list.add(mistakes::winding, [=](const Case& c) {
            return runsClockwise(c.b.points) == (side > 0) ? gapOf(c) : std::abs(gapOf(c));
        });
    }
    addRays(list, mistakes::rayThroughVertex, countingEnds(true, false));
    addRays(list, mistakes::rayThroughVertex, countingEnds(true, true));
    addRays(list, mistakes::rayThroughVertex, countingEnds(false, false));
    // Mirrored, a vertex on the ray counts as below it.
    for (const double mirror : {1, -1}) {
        const auto crossings = [=](Vec2 point, Outline outline, bool closed) {
            std::vector<Vec2> seen;
            for (const Vec2 vertex : outline) {
                seen.push_back({vertex.x, vertex.y * mirror});
            }
            return crossingsOf({point.x, point.y * mirror}, seen, closed);
        };
        addRays(list, mistakes::openOutline,
                [=](Vec2 point, Outline outline) { return crossings(point, outline, false); });
        addRays(list, mistakes::anyCrossing,
                [=](Vec2 point, Outline outline) { return std::min(crossings(point, outline, true), 1); });
    }
    // The ray ends at x = 0, which is taken to be outside.
    list.add(mistakes::negativeCoordinates, [](const Case& c) {
        const double end = pointGap({0, c.a.points[0].y}, c.b.points);
        return gapOf(c) * std::clamp(end, -1.0, 1.0);
    });
}

} // namespace graze::judge
