#include "geometry/touching.h"

#include <graze/experimental/basics.h>

#include <map>
#include <utility>

namespace graze {

namespace {

using Stretch = TouchingOutline::Side;

bool isBefore(Vec2 a, Vec2 b)
{
    return std::pair(a.x, a.y) < std::pair(b.x, b.y);
}

/// The outline as a round of the sorted `points`. Each side also stops at the points that lie on it.
std::vector<int> roundOf(std::span<const Vec2> outline, std::span<const Vec2> points)
{
    const double noise = noiseOf(outline);
    std::vector<int> round;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const Box box = grown(united(boxAt(from), boxAt(to)), noise);
        round.push_back(static_cast<int>(std::ranges::lower_bound(points, from, isBefore) - points.begin()));
        const std::ptrdiff_t firstStop = std::ssize(round);
        const auto leftmost =
            static_cast<int>(std::ranges::lower_bound(points, box.left, {}, &Vec2::x) - points.begin());
        for (int stop = leftmost; stop < std::ssize(points) && points[stop].x <= box.right; ++stop) {
            const Vec2 point = points[stop];
            if (meets(box, boxAt(point)) && point != from && point != to && liesBetween(from, point, to, noise)) {
                round.push_back(stop);
            }
        }
        std::stable_sort(round.begin() + firstStop, round.end(), [&](int a, int b) {
            return dot(points[a] - from, to - from) < dot(points[b] - from, to - from);
        });
    }
    return round;
}

bool liesStrictlyBetween(Vec2 from, Vec2 point, Vec2 to)
{
    return point != from && point != to && isBefore(from, point) == isBefore(point, to) && turnOf(from, point, to) == 0;
}

/// A point that two stretches share, other than an end of both. Each runs from its lesser point to its greater.
std::optional<Vec2> crossingAmong(std::span<const Stretch> sorted, std::span<const Vec2> points)
{
    for (auto first = sorted.begin(); first != sorted.end(); ++first) {
        const Vec2 a = points[first->first];
        const Vec2 b = points[first->second];
        for (auto second = first + 1; second != sorted.end() && second->first < first->second; ++second) {
            const Vec2 c = points[second->first];
            const Vec2 d = points[second->second];
            if (!meets(united(boxAt(a), boxAt(b)), united(boxAt(c), boxAt(d)))) {
                continue;
            }
            if (a != c && b != d) {
                if (const std::optional<Vec2> point = meetingOf(a, b, c, d)) {
                    return point;
                }
            } else if (turnOf(a, b, a == c ? d : c) == 0) {
                return c;
            }
        }
    }
    return std::nullopt;
}

/// How often the sides go clockwise around what lies just left of the side from `top` to `bottom`, near its top.
int windingLeftOf(Vec2 top, Vec2 bottom, std::span<const Stretch> sides, std::span<const Vec2> points)
{
    int winding = 0;
    for (const auto& [from, to] : sides) {
        const bool rises = points[to].y < points[from].y;
        const Vec2 upper = points[rises ? to : from];
        const Vec2 lower = points[rises ? from : to];
        if (upper.y <= top.y && top.y < lower.y && turnOf(upper, lower, upper == top ? bottom : top) < 0) {
            winding += rises ? 1 : -1;
        }
    }
    return winding;
}

/// Whether each side has the inside, wound once, on its inner side and nothing on the other.
bool windsOnce(std::span<const Stretch> sides, std::span<const Vec2> points)
{
    constexpr int several = -2;
    std::vector<int> leaving(points.size(), -1);
    for (int side = 0; side < std::ssize(sides); ++side) {
        leaving[sides[side].first] = leaving[sides[side].first] == -1 ? side : several;
    }
    std::vector<bool> known(sides.size());
    for (int first = 0; first < std::ssize(sides); ++first) {
        const Vec2 from = points[sides[first].first];
        const Vec2 to = points[sides[first].second];
        if (known[first] || from.y == to.y) {
            continue;
        }
        if (to.y < from.y ? windingLeftOf(to, from, sides, points) != 0 : windingLeftOf(from, to, sides, points) != 1) {
            return false;
        }
        // What lies on either side stays the same up to where other sides meet these.
        for (int side = first; side >= 0 && !known[side]; side = leaving[sides[side].second]) {
            known[side] = true;
        }
    }
    return true;
}

/// Joins the sides that run straight on through a point where nothing else meets them.
void straighten(std::vector<Stretch>& sides, std::span<const Vec2> points)
{
    std::vector<std::vector<std::size_t>> leaving(points.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        leaving[sides[i].first].push_back(i);
    }
    constexpr Stretch gone{-1, -1};
    for (Stretch& side : sides) {
        while (side != gone && leaving[side.second].size() == 1) {
            Stretch& next = sides[leaving[side.second].front()];
            if (turnOf(points[side.first], points[side.second], points[next.second]) != 0) {
                break;
            }
            side.second = std::exchange(next, gone).second;
        }
    }
    std::erase(sides, gone);
}

/// Numbers the points anew, without those that are on no side.
void dropUnused(std::vector<Stretch>& sides, std::vector<Vec2>& points)
{
    std::ranges::sort(sides);
    std::vector<int> numbers(points.size(), -1);
    std::vector<Vec2> used;
    for (const Stretch& side : sides) {
        if (numbers[side.first] < 0) {
            numbers[side.first] = static_cast<int>(used.size());
            used.push_back(points[side.first]);
        }
    }
    for (Stretch& side : sides) {
        side = {numbers[side.first], numbers[side.second]};
    }
    points = std::move(used);
}

/// Whether the segment pq enters the clockwise triangle abc, or starts in the middle of one of its sides.
bool spoilsTriangle(Vec2 p, Vec2 q, Vec2 a, Vec2 b, Vec2 c)
{
    if (!meets(united(boxAt(p), boxAt(q)), united(boxAt(a), united(boxAt(b), boxAt(c))))) {
        return false;
    }
    if (liesStrictlyBetween(b, p, c) || liesStrictlyBetween(c, p, a)) {
        return true;
    }
    const auto isOutside = [&](Vec2 from, Vec2 to) { return turnOf(from, to, p) <= 0 && turnOf(from, to, q) <= 0; };
    if (isOutside(a, b) || isOutside(b, c) || isOutside(c, a)) {
        return false;
    }
    const auto [least, most] = std::minmax({turnOf(p, q, a), turnOf(p, q, b), turnOf(p, q, c)});
    return least < 0 && most > 0;
}

/// The point that makes the fattest triangle with `base` inside the front.
std::optional<int> apexOf(Stretch base, std::span<const Stretch> front, std::span<const Vec2> points)
{
    const Vec2 a = points[base.first];
    const Vec2 b = points[base.second];
    std::vector<std::pair<double, int>> candidates;
    candidates.reserve(front.size());
    for (const Stretch& side : front) {
        if (const Vec2 c = points[side.first]; turnOf(a, b, c) > 0) {
            const double height = std::max(cross(a - c, b - c), 1e-100);
            candidates.emplace_back(-dot(a - c, b - c) / height, side.first);
        }
    }
    // What hides one candidate most often hides the next too.
    auto blocker = front.end();
    const auto isFree = [&](int apex) {
        const auto spoils = [&](const Stretch& side) {
            return spoilsTriangle(points[side.first], points[side.second], a, b, points[apex]);
        };
        if (blocker == front.end() || !spoils(*blocker)) {
            blocker = std::ranges::find_if(front, spoils);
        }
        return blocker == front.end();
    };
    // Most often the first is, and the others need no order.
    if (const auto best = std::ranges::max_element(candidates); best != candidates.end() && isFree(best->second)) {
        return best->second;
    }
    for (std::ranges::make_heap(candidates); !candidates.empty(); candidates.pop_back()) {
        std::ranges::pop_heap(candidates);
        if (isFree(candidates.back().second)) {
            return candidates.back().second;
        }
    }
    return std::nullopt;
}

} // namespace

TouchingOutline::TouchingOutline(std::span<const Vec2> outline) : points(outline.begin(), outline.end())
{
    std::ranges::sort(points, isBefore);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    const std::vector<int> round = roundOf(outline, points);
    std::map<Stretch, int> passes; // Forward, less backward.
    for (std::size_t i = 0; i < round.size(); ++i) {
        const int from = round[i];
        const int to = round[(i + 1) % round.size()];
        passes[{std::min(from, to), std::max(from, to)}] += from < to ? 1 : -1;
    }
    std::vector<Stretch> stretches;
    for (const auto& [stretch, count] : passes) {
        stretches.push_back(stretch);
        if (count != 0) {
            sides.push_back(count > 0 ? stretch : Stretch(stretch.second, stretch.first));
        }
    }
    crossing = crossingAmong(stretches, points);
    const bool repeats = std::ranges::any_of(passes, [](const auto& pass) { return std::abs(pass.second) > 1; });
    if (!crossing && (repeats || !windsOnce(sides, points))) {
        crossing = selfMeetingOf(outline).value_or(outline.front());
    }
    if (crossing) {
        sides.clear();
    }
    straighten(sides, points);
    dropUnused(sides, points);
}

std::optional<TouchingOutline> TouchingOutline::of(std::span<const Vec2> outline)
{
    if (isConvexOutline(outline) || !selfMeetingOf(outline)) {
        return std::nullopt;
    }
    TouchingOutline touching(outline);
    return touching.sides.empty() ? std::nullopt : std::optional(std::move(touching));
}

/// An advancing front. Unlike ear clipping, it minds neither holes nor corners that are used twice.
std::vector<std::array<int, 3>> TouchingOutline::triangles() const
{
    std::vector<std::array<int, 3>> result;
    std::vector<Side> front = sides; // Sorted.
    while (!front.empty()) {
        const Side base = front.front();
        const std::optional<int> apex = apexOf(base, front, points);
        if (!apex) {
            return {};
        }
        result.push_back({base.first, base.second, *apex});
        for (const Side& side : {base, Side(base.second, *apex), Side(*apex, base.first)}) {
            const Side back(side.second, side.first);
            if (const auto found = std::ranges::lower_bound(front, side); found != front.end() && *found == side) {
                front.erase(found);
            } else if (const auto place = std::ranges::lower_bound(front, back);
                       place == front.end() || *place != back) {
                front.insert(place, back);
            }
        }
    }
    return result;
}

} // namespace graze
