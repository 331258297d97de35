#include "reach/facing_colliders.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze {
namespace {

/// Open stretches of a line, sorted. Those that only touch stay apart, since nothing overlaps between them.
class Stretches {
public:
    [[nodiscard]] const std::vector<Interval>& list() const { return m_list; }

    [[nodiscard]] bool holds(Interval wanted) const
    {
        const auto found = std::ranges::lower_bound(m_list, wanted.end, {}, &Interval::end);
        return found != m_list.end() && found->start <= wanted.start;
    }

    /// It joins those that it overlaps by more than `slack`.
    void add(Interval added, double slack = edgeTolerance)
    {
        const auto from = std::ranges::upper_bound(m_list, added.start + slack, {}, &Interval::end);
        auto to = from;
        for (; to != m_list.end() && to->start < added.end - slack; ++to) {
            added = {std::min(added.start, to->start), std::max(added.end, to->end)};
        }
        m_list.insert(m_list.erase(from, to), added);
    }

private:
    std::vector<Interval> m_list;
};

/// Adds the x of the places at the height `y` in which the pair overlaps.
void addOverlaps(const PosedPair& pair, double y, Stretches& stretches, const Job& job)
{
    const auto rank = [&](const Box& box) {
        const bool mayAdd = box.top < y && y < box.bottom && !stretches.holds({box.left, box.right});
        return mayAdd ? -box.width() : unbounded;
    };
    pair.search(unbounded, rank, [&](PiecePair pieces) {
        stopIfCancelled(job);
        CornerBuffer buffer;
        const Convex obstacle = pair.obstacle(pieces, buffer);
        // To graze along a side is only a touch. A true overlap is measured from touch to touch.
        const std::optional<Interval> whole = chord(obstacle, {0, y}, {1, 0}, 0);
        if (whole && chord(obstacle, {0, y}, {1, 0}, touchDepth)) {
            // Two polylines also overlap where one passes a joint of the other. There only the skins overlap.
            stretches.add(*whole, pair.skin() > 0 ? pair.skin() / 2 : edgeTolerance);
        }
    });
}

/// Ticks from 0 that come before this moment.
long long ticksBefore(double milliseconds)
{
    return static_cast<long long>(std::ceil(ticksIn(milliseconds - clockSlack)));
}

MovePhase phaseBetween(double start, double end)
{
    return {end - start, ticksBefore(end) - ticksBefore(start)};
}

class MoveMeasurer {
public:
    MoveMeasurer(const Duel& duel, const Job& job)
        : m_art(*duel.attacker.asset->art), m_height(duel.place().y), m_colliders(duel), m_job(job),
          m_ofHitbox(m_colliders.hitboxCount())
    {
    }

    std::optional<Move> measure(const Clip& clip)
    {
        Move move{.clip = clip};
        double time = 0;
        for (const int frame : framesOfMove(clip)) {
            stopIfCancelled(m_job);
            const double duration = durationOf(m_art, frame);
            if (const std::optional<Stretches> ranges = rangesOn(frame)) {
                move.frames.push_back({frame, time, duration, ranges->list()});
            }
            time += duration;
        }
        if (move.frames.empty()) {
            return std::nullopt;
        }
        const double start = move.frames.front().start;
        const double end = move.frames.back().start + move.frames.back().duration;
        move.startup = phaseBetween(0, start);
        move.active = phaseBetween(start, end);
        move.recovery = phaseBetween(end, time);
        for (const ActiveFrame& frame : move.frames) {
            for (const Interval range : frame.ranges) {
                const Interval before = move.reach.value_or(range);
                move.reach = {std::min(before.start, range.start), std::max(before.end, range.end)};
            }
        }
        return move;
    }

private:
    /// None for a frame without a hitbox.
    std::optional<Stretches> rangesOn(int frame)
    {
        std::optional<Stretches> all;
        for (const int hitbox : m_colliders.hitboxesOn(frame)) {
            Stretches& joined = all ? *all : all.emplace();
            for (const Interval range : rangesOf(hitbox).list()) {
                joined.add(range);
            }
        }
        return all;
    }

    const Stretches& rangesOf(std::size_t hitbox)
    {
        std::optional<Stretches>& known = m_ofHitbox[hitbox];
        if (known) {
            return *known;
        }
        Stretches& found = known.emplace();
        m_colliders.forEachPair(hitbox, [&](const PosedPair& pair) { addOverlaps(pair, m_height, found, m_job); });
        return found;
    }

    const Art& m_art;
    double m_height;
    FacingColliders m_colliders;
    const Job& m_job;
    std::vector<std::optional<Stretches>> m_ofHitbox;
};

} // namespace

bool ActiveFrame::landsAt(double x) const
{
    return std::ranges::any_of(
        ranges, [x](const Interval& range) { return x > range.start + touchDepth && x < range.end - touchDepth; });
}

Result<std::vector<Move>> movesOf(const Duel& duel, const std::vector<Clip>& clips, const Job& job)
{
    return guarded([&]() -> Result<std::vector<Move>> {
        MoveMeasurer measurer(duel, job);
        std::vector<Move> moves;
        for (const Clip& clip : clips) {
            if (std::optional<Move> move = measurer.measure(clip)) {
                moves.push_back(std::move(*move));
            }
        }
        return moves;
    });
}

} // namespace graze
