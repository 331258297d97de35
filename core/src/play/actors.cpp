#include "play/actors.h"

#include "detect/expect_sprite.h"
#include "play/marks.h"

#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace graze {
namespace {

constexpr std::size_t actorsPerBlock = 4096;

/// The positions from `least` to `most` keep the frame inside the world.
double steeredAlong(double position, double by, double least, double most)
{
    return by == 0 ? position : std::max(std::min(position + by, most), least);
}

bool headsOut(double position, double size, double velocity, double start, double end)
{
    return (position < start && velocity < 0) || (position + size > end && velocity > 0);
}

bool reachedLimit(double position, double previous)
{
    return std::abs(position) > limits::coordinate ||
           (std::abs(position) == limits::coordinate && position != previous);
}

Vec2 withinLimits(Vec2 v)
{
    return {std::clamp(v.x, -limits::coordinate, limits::coordinate),
            std::clamp(v.y, -limits::coordinate, limits::coordinate)};
}

int nextFrame(const Sprite& sprite, int frame, std::int64_t tick)
{
    const Animation& animation = *sprite.animation;
    if (tick % animation.ticks != 0) {
        return frame;
    }
    const int last = animation.last.value_or(sprite.asset->frames - 1);
    const std::int64_t next = std::int64_t{frame} + animation.step;
    if (next > last) {
        return animation.first;
    }
    return next < animation.first ? last : static_cast<int>(next);
}

} // namespace

Actors::Actors(Scene& scene)
    : m_scene(scene), m_indices(scene.sprites.size(), noSprite), m_responses(scene.sprites.size())
{
    std::unordered_map<const Clip*, std::uint32_t> clocks;
    for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
        const Sprite& sprite = scene.sprites[id];
        if (!sprite.motion && !sprite.animation) {
            continue;
        }
        const Clip* clip = clipPlayedBy(sprite);
        if (clip != nullptr) {
            const auto [entry, isNew] = clocks.try_emplace(clip, static_cast<std::uint32_t>(m_clocks.size()));
            if (isNew) {
                m_clocks.emplace_back(*clip, *sprite.asset->art);
            }
            m_clockOf.resize(m_actors.size());
            m_clockOf.push_back(entry->second);
        }
        const Motion& motion = *sprite.motion;
        m_indices[id] = static_cast<std::uint32_t>(m_actors.size());
        m_responses[id] = std::uint8_t(motion.onHit);
        m_anyYields = m_anyYields || yields(id);
        m_anyResponds = m_anyResponds || motion.onHit != Motion::OnHit::None;
        if (slides(id) || (yields(id) && (motion.steer != Vec2{} || motion.gravity != Vec2{} || motion.jump > 0))) {
            m_surfaceFollowers.push_back(id);
        }
        m_actors.push_back({.size = sprite.asset->frameSize() * sprite.scale,
                            .sprite = id,
                            .steers = motion.steer != Vec2{},
                            .falls = motion.gravity != Vec2{},
                            .turnsAtEdges = motion.walls == Motion::Walls::Bounce,
                            .animated = bool(sprite.animation),
                            .timed = clip != nullptr});
        m_now.positions.push_back(sprite.position);
        m_now.velocities.push_back(motion.velocity);
        m_now.frames.push_back(sprite.frame);
    }
    m_everySpriteActs = m_actors.size() == spriteCount();
    m_now.previous = m_now.positions;
    m_beforeMove = {.previous = m_now.previous, .velocities = m_now.velocities, .frames = m_now.frames};
    m_unpublished.resize(m_actors.size());
    m_poseChanged.resize(m_actors.size());
}

inline Vec2 Actors::steer(const Actor& actor, Vec2 from, Keys keys) const
{
    if (!actor.steers) {
        return from;
    }
    const Box world = m_scene.settings.world.box();
    const Vec2 pace = m_scene.sprites[actor.sprite].motion->steer;
    return {steeredAlong(from.x, pace.x * (int(keys.right) - int(keys.left)), world.left, world.right - actor.size.x),
            steeredAlong(from.y, pace.y * (int(keys.down) - int(keys.up)), world.top, world.bottom - actor.size.y)};
}

inline Vec2 Actors::accelerate(const Actor& actor, Vec2 velocity) const
{
    return actor.falls ? velocity + m_scene.sprites[actor.sprite].motion->gravity : velocity;
}

inline bool Actors::turnAtEdges(const Actor& actor, Vec2 position, Vec2& velocity) const
{
    if (!actor.turnsAtEdges) {
        return false;
    }
    const Box world = m_scene.settings.world.box();
    const bool turnX = headsOut(position.x, actor.size.x, velocity.x, world.left, world.right);
    const bool turnY = headsOut(position.y, actor.size.y, velocity.y, world.top, world.bottom);
    if (turnX || turnY) {
        velocity = {turnX ? -velocity.x : velocity.x, turnY ? -velocity.y : velocity.y};
    }
    return turnX || turnY;
}

inline Vec2 Actors::fly(const Actor& actor, Vec2 from, Vec2 steered, Vec2& velocity) const
{
    Vec2 position = steered + velocity;
    if (turnAtEdges(actor, position, velocity)) {
        position = position + m_scene.sprites[actor.sprite].motion->wallStep;
    }
    if (reachedLimit(position.x, from.x) || reachedLimit(position.y, from.y)) {
        position = withinLimits(position);
        velocity = {};
    }
    return position;
}

inline Vec2 Actors::advance(const Actor& actor, Vec2 from, Vec2& velocity, Keys keys) const
{
    velocity = accelerate(actor, velocity);
    return fly(actor, from, steer(actor, from, keys), velocity);
}

inline int Actors::frameAfter(std::size_t index, std::int64_t first, std::int64_t last) const
{
    const Actor& actor = m_actors[index];
    int frame = m_now.frames[index];
    if (actor.timed && first <= last) {
        return m_clocks[m_clockOf[index]].frameAt(static_cast<double>(last) * 1000 / ticksPerSecond);
    }
    for (std::int64_t tick = first; tick <= last; ++tick) {
        frame = nextFrame(m_scene.sprites[actor.sprite], frame, tick);
    }
    return frame;
}

inline void Actors::publishPose(std::size_t index)
{
    const Actor& actor = m_actors[index];
    Sprite& sprite = m_scene.sprites[actor.sprite];
    if (sprite.position != m_now.positions[index]) {
        sprite.position = m_now.positions[index];
        m_poseChanged[index] = 1;
    }
    if (actor.animated && sprite.frame != m_now.frames[index]) {
        sprite.frame = m_now.frames[index];
        m_poseChanged[index] = 1;
    }
}

void Actors::publishVelocity(std::size_t index)
{
    Sprite& sprite = m_scene.sprites[m_actors[index].sprite];
    if (sprite.motion->velocity != m_now.velocities[index]) {
        Motion motion = *sprite.motion;
        motion.velocity = m_now.velocities[index];
        sprite.motion = std::move(motion);
    }
}

void Actors::move(Keys keys, std::int64_t tick)
{
    m_relaunches.clear();
    m_beforeMove.previous.swap(m_now.previous);
    m_now.previous.swap(m_now.positions);
    m_beforeMove.frames = m_now.frames;
    parallelFor(m_actors.size(), actorsPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Actor& actor = m_actors[i];
            const Vec2 velocity = m_beforeMove.velocities[i] = m_now.velocities[i];
            m_now.positions[i] = advance(actor, m_now.previous[i], m_now.velocities[i], keys);
            if (actor.animated) {
                m_now.frames[i] = frameAfter(i, tick, tick);
            }
            publishPose(i);
            if (std::exchange(m_unpublished[i], 0) != 0 || m_now.velocities[i] != velocity) {
                publishVelocity(i);
            }
        }
    });
}

void Actors::undoMove()
{
    m_now.previous.swap(m_now.positions);
    m_now.previous.swap(m_beforeMove.previous);
    m_now.velocities.swap(m_beforeMove.velocities);
    m_now.frames.swap(m_beforeMove.frames);
    std::ranges::fill(m_unpublished, 1);
}

void Actors::coast(Keys keys, std::int64_t first, std::int64_t last)
{
    parallelFor(m_actors.size(), actorsPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Actor actor = m_actors[i];
            Vec2 previous = m_now.previous[i];
            Vec2 position = m_now.positions[i];
            Vec2 velocity = m_now.velocities[i];
            for (std::int64_t tick = first; tick <= last; ++tick) {
                previous = std::exchange(position, advance(actor, position, velocity, keys));
            }
            if (actor.animated) {
                m_now.frames[i] = frameAfter(i, first, last);
            }
            m_now.previous[i] = previous;
            m_now.positions[i] = position;
            m_now.velocities[i] = velocity;
            m_unpublished[i] = 1;
        }
    });
}

void Actors::setStates(const ActorStates& states)
{
    m_now = states;
    std::ranges::fill(m_unpublished, 1);
}

void Actors::publish()
{
    parallelFor(m_actors.size(), actorsPerBlock, [&](std::size_t begin, std::size_t end) {
        std::array<std::uint32_t, actorsPerBlock> due;
        const std::size_t count = listMarked(m_unpublished, begin, end, due.data());
        for (std::size_t place = 0; place < count; ++place) {
            const auto ahead = [&](std::size_t lead) { return due[std::min(place + lead, count - 1)]; };
            prefetch(&m_now.positions[ahead(8)]);
            prefetch(&m_now.velocities[ahead(8)]);
            prefetch(&m_actors[ahead(12)]);
            expectSprite(m_scene.sprites[m_actors[ahead(8)].sprite]);
            prefetch(m_scene.sprites[m_actors[ahead(4)].sprite].motion.get());

            m_unpublished[due[place]] = 0;
            publishPose(due[place]);
            publishVelocity(due[place]);
        }
    });
}

std::span<const SpriteId> Actors::spritesMarked(const std::vector<std::uint8_t>& marks)
{
    m_listed.resize(marks.size());
    const std::span sprites(m_listed.data(), listMarked(marks, 0, marks.size(), m_listed.data()));
    if (!m_everySpriteActs) {
        std::ranges::transform(sprites, sprites.begin(), [&](std::uint32_t index) { return m_actors[index].sprite; });
    }
    return sprites;
}

std::span<const SpriteId> Actors::takeChanged()
{
    const std::span<const SpriteId> changed = spritesMarked(m_poseChanged);
    std::ranges::fill(m_poseChanged, 0);
    return changed;
}

void Actors::setPosition(SpriteId sprite, Vec2 position)
{
    m_now.positions[indexOf(sprite)] = withinLimits(position);
    m_unpublished[indexOf(sprite)] = 1;
}

void Actors::setVelocity(SpriteId sprite, Vec2 velocity)
{
    m_now.velocities[indexOf(sprite)] = velocity;
    m_unpublished[indexOf(sprite)] = 1;
}

Vec2 Actors::steeredPosition(SpriteId sprite, Keys keys) const
{
    return steer(m_actors[indexOf(sprite)], previous(sprite), keys);
}

Vec2 Actors::launchVelocity(SpriteId sprite) const
{
    const auto relaunched = m_relaunches.find(sprite);
    const std::uint32_t index = indexOf(sprite);
    return relaunched != m_relaunches.end() ? relaunched->second
                                            : accelerate(m_actors[index], m_beforeMove.velocities[index]);
}

void Actors::relaunch(SpriteId sprite, Vec2 position, Vec2 velocity)
{
    m_relaunches[sprite] = velocity;
    setPosition(sprite, fly(m_actors[indexOf(sprite)], previous(sprite), position, velocity));
    setVelocity(sprite, velocity);
}

void Actors::stopAt(SpriteId sprite, Vec2 position)
{
    setPosition(sprite, position);
    setVelocity(sprite, launchVelocity(sprite));
}

void Actors::endMove(SpriteId sprite, Vec2 position, Vec2 velocity)
{
    turnAtEdges(m_actors[indexOf(sprite)], position, velocity);
    setPosition(sprite, position);
    setVelocity(sprite, velocity);
}

void Actors::collide(Pair pair, Vec2 normal)
{
    tradeMomentum(pair, normal);
    for (const auto& [sprite, inward] : {std::pair(pair.a, normal), std::pair(pair.b, -normal)}) {
        if (responseOf(sprite) == Motion::OnHit::Bounce) {
            reflect(sprite, inward);
        }
    }
}

void Actors::tradeMomentum(Pair pair, Vec2 normal)
{
    const bool tradesA = responseOf(pair.a) == Motion::OnHit::Impulse;
    const bool tradesB = responseOf(pair.b) == Motion::OnHit::Impulse;
    const double closing = tradesA || tradesB ? dot(velocity(pair.a) - velocity(pair.b), normal) : 0;
    if (closing <= 0) {
        return;
    }
    const Motion& a = *m_scene.sprites[tradesA ? pair.a : pair.b].motion;
    const Motion& b = *m_scene.sprites[tradesB ? pair.b : pair.a].motion;
    const Vec2 change = normal * (closing * (1 + std::min(a.restitution, b.restitution)));
    if (tradesA) {
        setVelocity(pair.a, velocity(pair.a) - change * (tradesB ? b.mass / (a.mass + b.mass) : 1));
    }
    if (tradesB) {
        setVelocity(pair.b, velocity(pair.b) + change * (tradesA ? a.mass / (a.mass + b.mass) : 1));
    }
}

void Actors::reflect(SpriteId sprite, Vec2 inward)
{
    const double speed = dot(velocity(sprite), inward);
    if (speed > 0) {
        setVelocity(sprite, velocity(sprite) - inward * (2 * speed));
    }
}

} // namespace graze
