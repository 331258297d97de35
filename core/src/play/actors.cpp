#include "play/actors.h"

#include "detect/parallel.h"
#include "scene/limits.h"

#include <algorithm>

namespace graze {
namespace {

constexpr std::size_t actorsPerBlock = 4096;

/// `room` is the greatest position that keeps the frame inside the world.
double steered(double position, double by, double room)
{
    return by == 0 ? position : std::max(std::min(position + by, room), 0.0);
}

bool headsOut(double position, double size, double velocity, double worldSize)
{
    return (position < 0 && velocity < 0) || (position + size > worldSize && velocity > 0);
}

bool reachedLimit(double position, double previous)
{
    return std::abs(position) > limits::coordinate ||
           (std::abs(position) == limits::coordinate && position != previous);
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
    for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
        const Sprite& sprite = scene.sprites[id];
        if (!sprite.motion && !sprite.animation) {
            continue;
        }
        const Motion& motion = *sprite.motion;
        m_indices[id] = static_cast<std::uint32_t>(m_actors.size());
        m_responses[id] = motion.onHit;
        m_anyBounces = m_anyBounces || bounces(id);
        m_anyReverses = m_anyReverses || reverses(id);
        m_actors.push_back({.size = sprite.asset->frameSize() * sprite.scale,
                            .publishedVelocity = motion.velocity,
                            .sprite = id,
                            .steers = motion.steer != Vec2{},
                            .turnsAtEdges = motion.walls == Motion::Walls::Bounce,
                            .animated = bool(sprite.animation)});
        m_states.push_back({sprite.position, sprite.position, motion.velocity, sprite.frame});
    }
    m_beforeMove = m_states;
}

inline void Actors::advance(const Actor& actor, ActorState& state, Keys keys, std::int64_t tick) const
{
    const WorldSize& world = m_scene.settings.world;
    const Sprite& sprite = m_scene.sprites[actor.sprite];
    Vec2& position = state.position;
    Vec2& velocity = state.velocity;
    state.previous = position;

    if (actor.steers) {
        const Vec2 steer = sprite.motion->steer;
        position.x = steered(position.x, steer.x * (int(keys.right) - int(keys.left)), world.width - actor.size.x);
        position.y = steered(position.y, steer.y * (int(keys.down) - int(keys.up)), world.height - actor.size.y);
    }
    position = position + velocity;
    if (actor.turnsAtEdges) {
        const bool turnX = headsOut(position.x, actor.size.x, velocity.x, world.width);
        const bool turnY = headsOut(position.y, actor.size.y, velocity.y, world.height);
        if (turnX || turnY) {
            velocity = {turnX ? -velocity.x : velocity.x, turnY ? -velocity.y : velocity.y};
            position = position + sprite.motion->wallStep;
        }
    }
    if (reachedLimit(position.x, state.previous.x) || reachedLimit(position.y, state.previous.y)) {
        position.x = std::clamp(position.x, -limits::coordinate, limits::coordinate);
        position.y = std::clamp(position.y, -limits::coordinate, limits::coordinate);
        velocity = {};
    }
    if (actor.animated) {
        state.frame = nextFrame(sprite, state.frame, tick);
    }
}

void Actors::move(Keys keys, std::int64_t tick)
{
    m_states.swap(m_beforeMove);
    parallelFor(m_actors.size(), actorsPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            ActorState state = m_beforeMove[i];
            advance(m_actors[i], state, keys, tick);
            m_states[i] = state;
        }
    });
}

void Actors::coast(Keys keys, std::int64_t first, std::int64_t last)
{
    parallelFor(m_actors.size(), actorsPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            ActorState state = m_states[i];
            for (std::int64_t tick = first; tick <= last; ++tick) {
                advance(m_actors[i], state, keys, tick);
            }
            m_states[i] = state;
        }
    });
}

void Actors::publish()
{
    parallelFor(m_actors.size(), actorsPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            Actor& actor = m_actors[i];
            const ActorState& state = m_states[i];
            Sprite& sprite = m_scene.sprites[actor.sprite];
            if (sprite.position != state.position) {
                sprite.position = state.position;
                actor.changed = true;
            }
            if (actor.animated && sprite.frame != state.frame) {
                sprite.frame = state.frame;
                actor.changed = true;
            }
            if (actor.publishedVelocity != state.velocity) {
                Motion motion = *sprite.motion;
                motion.velocity = actor.publishedVelocity = state.velocity;
                sprite.motion = std::move(motion);
            }
        }
    });
}

std::span<const SpriteId> Actors::takeChanged()
{
    m_changed.clear();
    for (Actor& actor : m_actors) {
        if (std::exchange(actor.changed, false)) {
            m_changed.push_back(actor.sprite);
        }
    }
    return m_changed;
}

Vec2 Actors::position(SpriteId sprite) const
{
    return m_indices[sprite] == noSprite ? m_scene.sprites[sprite].position : m_states[m_indices[sprite]].position;
}

Vec2 Actors::previous(SpriteId sprite) const
{
    return m_indices[sprite] == noSprite ? m_scene.sprites[sprite].position : m_states[m_indices[sprite]].previous;
}

Vec2 Actors::velocity(SpriteId sprite) const
{
    return m_indices[sprite] == noSprite ? Vec2{} : m_states[m_indices[sprite]].velocity;
}

void Actors::stopAt(SpriteId sprite, Vec2 position)
{
    setPosition(sprite, position);
    setVelocity(sprite, m_beforeMove[m_indices[sprite]].velocity);
}

void Actors::reflect(SpriteId sprite, Vec2 inward)
{
    const double speed = dot(velocity(sprite), inward);
    if (speed > 0) {
        setVelocity(sprite, velocity(sprite) - inward * (2 * speed));
    }
}

} // namespace graze
