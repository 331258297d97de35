#include "geometry/pose.h"

#include <graze/body.h>

namespace graze {

namespace {

/// A spell of doubt shorter than this part of a move cannot change the time enough to matter.
constexpr double briefSpell = 1e-7;

/// When a point that goes from the origin to `move` is first in the box.
double entryTime(const Box& box, Vec2 move)
{
    Interval inside{0, 1};
    const auto narrow = [&](double low, double high, double speed) {
        if (speed != 0) {
            inside.start = std::max(inside.start, (speed > 0 ? low : high) / speed);
            inside.end = std::min(inside.end, (speed > 0 ? high : low) / speed);
        } else if (low > 0 || high < 0) {
            inside.start = unbounded;
        }
    };
    narrow(box.left, box.right, move.x);
    narrow(box.top, box.bottom, move.y);
    return inside.start <= inside.end ? inside.start : unbounded;
}

/// The times from 0 to 1 at which that point is more than `depth` inside the obstacle.
std::optional<Interval> timesInside(const Convex& obstacle, Vec2 move, double depth)
{
    const double distance = length(move);
    const std::optional<Interval> inside = chord(obstacle, {}, move / distance, depth);
    if (!inside || inside->end <= 0 || inside->start >= distance) {
        return std::nullopt;
    }
    return Interval{std::max(inside->start / distance, 0.0), std::min(inside->end / distance, 1.0)};
}

/// What the pieces say about a move, each pair on its own.
struct Passage {
    double firstSure = unbounded; ///< When a pair of pieces first overlaps by more than a touch.
    Vec2 normal;                  ///< Of those pieces, then.
    std::vector<Interval> doubts; ///< When pieces overlap at all, which may lock concave bodies together.
};

Passage passageOf(const PosedPair& pair, Vec2 move)
{
    Passage passage;
    const auto visit = [&](PiecePair pieces) {
        CornerBuffer buffer;
        const Convex obstacle = pair.obstacle(pieces, buffer);
        if (!pair.isConvex()) {
            const std::optional<Interval> doubt = timesInside(obstacle, move, 2 * pair.slack());
            if (!doubt) {
                return;
            }
            passage.doubts.push_back(*doubt);
        }
        const std::optional<Interval> sure = timesInside(obstacle, move, touchDepth + pair.skin());
        if (!sure || sure->start >= passage.firstSure) {
            return;
        }
        // The start is known not to overlap. Only rounding can say otherwise, for a pair on the verge that is leaving.
        const Vec2 normal = contactAt(obstacle, move * sure->start).normal;
        if (sure->start > 0 || dot(normal, move) < -pair.slack()) {
            passage.firstSure = sure->start;
            passage.normal = normal;
        }
    };
    pair.search(
        passage.firstSure, [move](const Box& box) { return entryTime(box, move); }, visit);
    return passage;
}

/// The first time before `firstSure` at which the whole bodies overlap, though no two of their pieces do.
std::optional<double> firstLock(const PlacedBody& a, const PlacedBody& b, Vec2 move, const Passage& passage)
{
    std::vector<std::pair<double, int>> changes;
    for (const Interval doubt : passage.doubts) {
        if (doubt.start < passage.firstSure) {
            changes.emplace_back(doubt.start, 1);
            changes.emplace_back(std::min(doubt.end, passage.firstSure), -1);
        }
    }
    std::sort(changes.begin(), changes.end());
    const auto overlapsAt = [&](double time) { return overlaps(a, b.moved(move * time)); };
    double free = 0;
    int open = 0;
    for (std::size_t i = 0; i + 1 < changes.size(); ++i) {
        open += changes[i].second;
        if (open == 0 || changes[i + 1].first - changes[i].first < briefSpell) {
            continue;
        }
        double locked = (changes[i].first + changes[i + 1].first) / 2;
        if (!overlapsAt(locked)) {
            free = locked;
            continue;
        }
        while (locked - free > 1e-13) {
            const double middle = (free + locked) / 2;
            (overlapsAt(middle) ? locked : free) = middle;
        }
        return locked;
    }
    return std::nullopt;
}

} // namespace

std::optional<Impact> firstOverlap(const PlacedBody& a, const PlacedBody& b, Vec2 move)
{
    const auto impactAt = [&](double time) { return Impact{time, collide(a, b.moved(move * time)).normal}; };
    if (overlaps(a, b)) {
        return impactAt(0);
    }
    if (length(move) == 0) {
        return std::nullopt;
    }
    const PosedPair pair(a, b);
    const Passage passage = passageOf(pair, move);
    if (const std::optional<double> time = firstLock(a, b, move, passage)) {
        return impactAt(*time);
    }
    if (passage.firstSure <= 1) {
        return pair.isConvex() ? Impact{passage.firstSure, passage.normal + Vec2{}} : impactAt(passage.firstSure);
    }
    if (overlaps(a, b.moved(move))) {
        return impactAt(1);
    }
    return std::nullopt;
}

} // namespace graze
