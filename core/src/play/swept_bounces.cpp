#include "play/swept_bounces.h"

#include "play/candidates.h"
#include "play/meeting.h"
#include "play/obstacles.h"
#include "play/walls.h"

#include <graze/experimental/parallel.h>

#include <algorithm>
#include <queue>
#include <tuple>

namespace graze {
namespace {

/// A meeting is found a touch deep. The exact one is looked for from this many pixels before it.
constexpr double runUp = 1e-3;

/// A stop changes what the sprite meets later, so its pairs are swept again. It stays on its old path, so it needs no
/// new pairs.
class Sweep {
public:
    Sweep(const PlayColliders& colliders, Actors& actors, std::span<Path> paths, std::span<const Pair> pairs)
        : m_colliders(colliders), m_actors(actors), m_paths(paths), m_pairs(pairs), m_encounters(pairs.size())
    {
        m_candidates.assign(pairs, paths.size());
    }

    void run(std::span<const Pair> hitBefore)
    {
        parallelFor(m_encounters.size(), 256, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                m_encounters[index] = foresee(m_pairs[index], hitBefore);
            }
        });
        for (std::uint32_t index = 0; index < m_encounters.size(); ++index) {
            enqueue(index);
        }
        while (!m_queue.empty()) {
            const auto [time, shallowness, index] = m_queue.top();
            m_queue.pop();
            const std::optional<Meeting>& next = m_encounters[index].next;
            if (next && next->time == time) {
                bounceAt(index);
            }
        }
    }

    [[nodiscard]] std::vector<FirstHit> hits() const
    {
        std::vector<FirstHit> found;
        for (std::size_t index = 0; index < m_encounters.size(); ++index) {
            if (const std::optional<Meeting>& first = m_encounters[index].first) {
                const Pair pair = m_pairs[index];
                found.push_back({pair, first->time, first->parts, m_paths[pair.a].at(first->time),
                                 m_paths[pair.b].at(first->time)});
            }
        }
        return found;
    }

    /// What puts each bounce back to a touch. It is a hair, unless the other sprite went on and must shove this one.
    std::vector<Push> takePushes() { return std::move(m_pushes); }

private:
    struct Encounter {
        std::optional<Meeting> first; ///< The hit, once it is certain.
        std::optional<Meeting> next;  ///< The bounce that comes unless one of the two stops earlier.
        bool bounced = false;
    };

    [[nodiscard]] Spot spotAt(SpriteId sprite, double time) const { return {sprite, m_paths[sprite].at(time)}; }
    [[nodiscard]] Vec2 moveFrom(Pair pair, double time) const
    {
        return m_paths[pair.b].restFrom(time) - m_paths[pair.a].restFrom(time);
    }

    [[nodiscard]] Encounter foresee(Pair pair, std::span<const Pair> hitBefore) const
    {
        const std::optional<Meeting> meeting =
            firstMeeting(m_colliders, spotAt(pair.a, 0), spotAt(pair.b, 0), moveFrom(pair, 0));
        if (!meeting) {
            return {};
        }
        // A sprite that was wedged would never get away if the old overlap ended each of its moves at once.
        if (meeting->time == 0 && std::binary_search(hitBefore.begin(), hitBefore.end(), pair)) {
            return {.first = meeting, .next = obstacleFrom(pair, 0)};
        }
        return {.next = meeting};
    }

    [[nodiscard]] std::optional<Meeting> obstacleFrom(Pair pair, double time) const
    {
        const Vec2 move = moveFrom(pair, time);
        if (move == Vec2{}) {
            return std::nullopt;
        }
        std::optional<Meeting> meeting = firstObstacle(m_colliders, spotAt(pair.a, time), spotAt(pair.b, time), move);
        if (meeting) {
            meeting->time = std::min(time + meeting->time * (1 - time), 1.0);
        }
        return meeting;
    }

    void enqueue(std::uint32_t index)
    {
        if (const std::optional<Meeting>& next = m_encounters[index].next) {
            m_queue.emplace(next->time, -next->depth, index);
        }
    }

    void bounceAt(std::uint32_t index)
    {
        const Pair pair = m_pairs[index];
        Encounter& encounter = m_encounters[index];
        const Meeting meeting = *encounter.next;
        encounter = {.first = encounter.first.value_or(meeting), .bounced = true};
        for (const SpriteId sprite : {pair.a, pair.b}) {
            if (m_actors.yields(sprite)) {
                stop(sprite, meeting.time);
            }
        }
        if (m_actors.yields(pair.a) && m_actors.yields(pair.b)) {
            m_actors.collide(pair, meeting.normal);
            addPush(pair, meeting, meeting.normal);
        } else if (meeting.depth == 0) {
            bounceOffWall(pair, meeting);
        }
    }

    void addPush(Pair pair, const Meeting& meeting, Vec2 normal)
    {
        const double overrun = std::max(-dot(moveFrom(pair, meeting.time), normal), 0.0);
        m_pushes.push_back({pair, {meeting.parts, std::max(meeting.depth, touchDepth) + overrun, normal}});
    }

    /// The meeting's own normal may be that of a seam, so the surfaces come from all the walls that are there.
    void bounceOffWall(Pair pair, const Meeting& meeting)
    {
        const bool movesA = m_actors.yields(pair.a);
        const Spot spot = spotAt(movesA ? pair.a : pair.b, meeting.time);
        const SpriteId wall = movesA ? pair.b : pair.a;
        std::vector<Spot> walls;
        for (const Candidates::Link link : m_candidates.of(spot.sprite)) {
            if (!m_actors.yields(link.other)) {
                walls.push_back(spotAt(link.other, meeting.time));
            }
        }
        const Vec2 wallPace = m_paths[wall].paceAt(meeting.time);
        const Vec2 approach = unitOr(m_paths[spot.sprite].paceAt(meeting.time) - wallPace, {}) * runUp;
        Obstacles obstacles(m_colliders.world(), spot, walls, grown({}, runUp));
        obstacles.backOff(-approach);
        const Vec2 contact = approach * (2 * obstacles.sweep(-approach, approach * 2).value_or(0.5) - 1);
        std::vector<Surface> surfaces = obstacles.touchesAt(contact).surfaces(approach);
        if (surfaces.empty()) {
            surfaces.push_back({movesA ? -meeting.normal : meeting.normal, wall});
        }

        Vec2 lift;
        for (const Surface& surface : surfaces) {
            if (dot(wallPace, surface.normal) > 0) {
                addPush(pair, meeting, movesA ? -surface.normal : surface.normal);
            } else {
                lift = lift + surface.normal * std::max(dot(contact - lift, surface.normal), 0.0);
            }
        }
        m_actors.setPosition(spot.sprite, spot.position + lift);
        turnAt(m_actors, spot.sprite, std::move(surfaces));
    }

    void stop(SpriteId sprite, double time)
    {
        Path& path = m_paths[sprite];
        if (path.stopped) {
            return;
        }
        path.stop = time;
        path.stopped = true;
        m_actors.stopAt(sprite, path.at(time));
        for (const Candidates::Link link : m_candidates.of(sprite)) {
            const std::uint32_t index = link.index;
            Encounter& encounter = m_encounters[index];
            const bool isDue = encounter.next && encounter.next->time <= time + sameMoment;
            if (!encounter.bounced && !isDue) {
                encounter.next = obstacleFrom(m_pairs[index], time);
                enqueue(index);
            }
        }
    }

    using Entry = std::tuple<double, double, std::uint32_t>; ///< Time, minus the depth, and the encounter.

    const PlayColliders& m_colliders;
    Actors& m_actors;
    std::span<Path> m_paths;
    std::span<const Pair> m_pairs;
    Candidates m_candidates;
    std::vector<Encounter> m_encounters;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    std::vector<Push> m_pushes;
};

} // namespace

Bounces playBounces(const PlayColliders& colliders, Actors& actors, std::span<Path> paths, std::span<const Pair> pairs,
                    std::span<const Pair> hitBefore)
{
    if (pairs.empty()) {
        return {};
    }
    Sweep sweep(colliders, actors, paths, pairs);
    sweep.run(hitBefore);
    return {sweep.hits(), sweep.takePushes()};
}

} // namespace graze
