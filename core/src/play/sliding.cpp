#include "play/sliding.h"

#include "play/obstacles.h"
#include "play/walls.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <functional>

namespace graze {
namespace {

using Kind = Neighbors::Kind;
using When = Neighbors::When;

/// How many surfaces a sprite may follow in one tick.
constexpr int mostLegs = 32;

struct Slid {
    Vec2 position;
    Vec2 velocity;
    bool wasStopped = false;
};

class Slider {
public:
    Slider(const World& world, Actors& actors, Neighbors& neighbors)
        : m_world(world), m_actors(actors), m_neighbors(neighbors)
    {
    }

    void jump(SpriteId sprite, Keys keys)
    {
        if (const Motion& motion = motionOf(sprite); motion.jump > 0 && touchesBefore(sprite).supports()) {
            const Vec2 velocity{m_actors.launchVelocity(sprite).x, motion.gravity.y - motion.jump};
            m_actors.relaunch(sprite, m_actors.steeredPosition(sprite, keys), velocity);
            m_neighbors.moved(sprite);
        }
    }

    /// They go one after the other, so those that come later still stand where they were.
    void slideAll(std::span<const SpriteId> sprites)
    {
        std::vector<Vec2> targets;
        for (const SpriteId sprite : sprites) {
            targets.push_back(m_actors.position(sprite));
            m_actors.setPosition(sprite, m_actors.previous(sprite));
        }
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            slide(sprites[i], targets[i]);
            m_neighbors.moved(sprites[i]);
        }
    }

    /// A bounce ends a swept move. So that it does not hold a sprite fast to what it merely leans on, the steering
    /// slides first, and gravity does not press a resting sprite into the ground.
    void lean(SpriteId sprite, Keys keys)
    {
        const Spot spot{sprite, m_actors.previous(sprite)};
        const Vec2 target = m_actors.steeredPosition(sprite, keys);
        Slid slid = follow(spot, target - spot.position, {}, [&](Spot at, const Box& moves) {
            return m_neighbors.around(at, moves, Kind::All, When::Before);
        });
        if (slid.wasStopped) {
            m_slides.starts.push_back({sprite, slid.position});
        }
        slid.velocity = m_actors.launchVelocity(sprite);
        if (const Vec2 gravity = motionOf(sprite).gravity; gravity != Vec2{}) {
            const Touches touches = touchesBefore(sprite);
            // The sum and the difference of gravity leave a trace of it in the velocity.
            if (touches.blocks(slid.velocity) && !touches.blocks(slid.velocity - gravity * (1 + 1e-6))) {
                notePresses(spot, touches, slid.velocity, 0);
                slid.velocity = touches.along(slid.velocity);
                slid.wasStopped = true;
            }
        }
        if (slid.wasStopped) {
            m_actors.relaunch(sprite, slid.position, slid.velocity);
            m_neighbors.moved(sprite);
        }
    }

    Slides finish() &&
    {
        std::vector<FirstHit>& presses = m_slides.presses;
        std::ranges::stable_sort(presses, {}, &FirstHit::pair);
        const auto isSamePair = [](const FirstHit& a, const FirstHit& b) { return a.pair == b.pair; };
        presses.erase(std::unique(presses.begin(), presses.end(), isSamePair), presses.end());
        return std::move(m_slides);
    }

private:
    using WallFinder = std::function<std::vector<Spot>(Spot, const Box& moves)>;

    [[nodiscard]] const Motion& motionOf(SpriteId sprite) const { return *m_world.scene().sprites[sprite].motion; }

    [[nodiscard]] Touches touchesBefore(SpriteId sprite) const
    {
        const Spot spot{sprite, m_actors.previous(sprite)};
        Obstacles obstacles(m_world, spot, m_neighbors.around(spot, {}, Kind::All, When::Before), {});
        obstacles.backOff({});
        return obstacles.touchesAt({});
    }

    /// How far a sprite moves in this tick whatever stands in its way.
    [[nodiscard]] Vec2 shoveOf(SpriteId sprite) const
    {
        const bool givesWay = m_actors.yields(sprite) || m_actors.slides(sprite);
        return givesWay ? Vec2{} : m_actors.lastMove(sprite);
    }

    void slide(SpriteId sprite, Vec2 target)
    {
        Spot spot{sprite, m_actors.previous(sprite)};
        Vec2 move = target - spot.position;
        const std::vector<Spot> near = m_neighbors.around(spot, {}, Kind::Walls, When::Before);
        const std::vector<Spot> hit = Obstacles(m_world, spot, near, {}).overlapped();
        if (!hit.empty()) {
            const PlayColliders colliders(m_world);
            spot = spot.moved(
                leaveWalls(m_actors, *colliderSolids(colliders), m_neighbors, spot, hit, Kind::Walls, When::Before)
                    .move);
        }
        Slid slid{.velocity = m_actors.launchVelocity(sprite), .wasStopped = !hit.empty()};

        // Walls that move alike stand still to an observer who moves with them.
        std::vector<Vec2> shoves;
        for (const Spot wall : m_neighbors.around(spot, grown({}, length(move)), Kind::Walls, When::Before)) {
            const Vec2 shove = shoveOf(wall.sprite);
            const auto isAlike = [&](Vec2 other) { return length(other - shove) < grazeDepth; };
            if (shove == Vec2{} || std::ranges::any_of(shoves, isAlike)) {
                continue;
            }
            shoves.push_back(shove);
            const Slid seen = follow(spot, move - shove, slid.velocity, [&](Spot at, const Box& moves) {
                std::vector<Spot> walls = m_neighbors.around(at, moves, Kind::Walls, When::Before);
                std::erase_if(walls, [&](Spot other) { return !isAlike(shoveOf(other.sprite)); });
                return walls;
            });
            if (seen.wasStopped) {
                move = seen.position + shove - spot.position;
                slid = seen;
            }
        }

        const Slid last = follow(spot, move, slid.velocity, [&](Spot at, const Box& moves) {
            std::vector<Spot> walls = m_neighbors.around(at, moves, Kind::All, When::Now);
            std::erase_if(walls, [&](Spot other) { return shoveOf(other.sprite) != Vec2{}; });
            return walls;
        });
        if (slid.wasStopped || last.wasStopped) {
            m_actors.endMove(sprite, last.position, last.velocity);
        } else {
            m_actors.setPosition(sprite, target);
        }
    }

    /// Goes as far as it can, and on along the surfaces that it meets.
    Slid follow(Spot spot, Vec2 move, Vec2 velocity, const WallFinder& wallsAround)
    {
        const bool walks = m_actors.slides(spot.sprite) && motionOf(spot.sprite).jump > 0;
        bool wasStopped = false;
        double elapsed = 0;
        Vec2 rest = move;
        for (int leg = 0; leg < mostLegs && rest != Vec2{}; ++leg) {
            const Box moves = united({}, boxAt(rest));
            Obstacles obstacles(m_world, spot, wallsAround(spot, moves), moves);
            obstacles.backOff({});
            const std::optional<double> time = obstacles.sweep({}, rest);
            if (!time) {
                spot = spot.moved(rest);
                break;
            }
            const Touches touches = obstacles.touchesAt(rest * *time);
            spot = spot.moved(rest * *time + touches.settling());
            elapsed += (1 - elapsed) * *time;
            wasStopped = true;
            notePresses(spot, touches, rest, elapsed);
            rest = rest * (1 - *time);
            if (walks && touches.supports()) {
                rest.y = std::min(rest.y, 0.0);
                velocity.y = std::min(velocity.y, 0.0);
            }
            rest = touches.along(rest);
            velocity = touches.along(velocity);
            // In a hollow, the far side would lead it back up.
            if (dot(rest, move) <= 0) {
                break;
            }
        }
        return {spot.position, velocity, wasStopped};
    }

    void notePresses(Spot spot, const Touches& touches, Vec2 move, double time)
    {
        for (const Touch& touch : touches.list()) {
            if (!touch.blocks(move)) {
                continue;
            }
            const Spot wall = touch.wall;
            const Parts parts = touch.parts;
            m_slides.presses.push_back(
                wall.sprite < spot.sprite
                    ? FirstHit{{wall.sprite, spot.sprite}, time, parts, wall.position, spot.position}
                    : FirstHit{{spot.sprite, wall.sprite}, time, {parts.b, parts.a}, spot.position, wall.position});
        }
    }

    const World& m_world;
    Actors& m_actors;
    Neighbors& m_neighbors;
    Slides m_slides;
};

} // namespace

Slides slideActors(const World& world, Actors& actors, Neighbors& neighbors, Keys keys, bool isSwept)
{
    Slider slider(world, actors, neighbors);
    std::vector<SpriteId> sliding;
    for (const SpriteId sprite : actors.surfaceFollowers()) {
        if (keys.up) {
            slider.jump(sprite, keys);
        }
        if (actors.slides(sprite)) {
            sliding.push_back(sprite);
        } else if (isSwept) {
            slider.lean(sprite, keys);
        }
    }
    slider.slideAll(sliding);
    return std::move(slider).finish();
}

} // namespace graze
