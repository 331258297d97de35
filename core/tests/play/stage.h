#pragma once

#include "support/random_shapes.h"

#include <graze/play.h>

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

/// Short ways to set up and play a scene.
namespace graze {

inline std::ostream& operator<<(std::ostream& out, Vec2 v)
{
    return out << '(' << v.x << ", " << v.y << ')';
}

inline constexpr std::array everyMethod{Method::Span, Method::Box, Method::Distance, Method::Shape, Method::Pixel};

inline Sprite block(Vec2 position, Vec2 size, const Motion& motion = {})
{
    Sprite sprite{.asset = Asset{.width = size.x, .height = size.y}, .position = position};
    if (motion != Motion{}) {
        sprite.motion = motion;
    }
    return sprite;
}

inline Sprite withShapes(Sprite sprite, const std::vector<Shape>& shapes)
{
    Asset asset = *sprite.asset;
    std::vector<Collider> colliders(shapes.size());
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        colliders[i].setShape(shapes[i], asset.frameSize());
    }
    asset.colliders = colliders;
    sprite.asset = asset;
    return sprite;
}

inline Sprite ball(Vec2 position, double diameter, const Motion& motion = {})
{
    return withShapes(block(position, {diameter, diameter}, motion),
                      {Circle{{diameter / 2, diameter / 2}, diameter / 2}});
}

/// Any kind of shape in a frame of 40 px, turned at random.
inline Sprite randomSprite(test::RandomShapes& random, Vec2 position, const Motion& motion)
{
    Sprite sprite = withShapes(block(position, {40, 40}, motion), {random.shape(40)});
    sprite.rotation = random.real(0, 360);
    sprite.flipX = random.coin();
    return sprite;
}

inline Motion bouncing(Vec2 velocity)
{
    return {.velocity = velocity, .onHit = Motion::OnHit::Bounce};
}

/// The sprites are named "0", "1" and so on.
inline Scene stage(std::vector<Sprite> sprites, Method method = Method::Shape, const PlaySettings& settings = {})
{
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        sprites[i].name = std::to_string(i);
    }
    return {.settings = {.world = {400, 300}, .method = method, .play = settings}, .sprites = std::move(sprites)};
}

inline Scene sweptStage(std::vector<Sprite> sprites)
{
    return stage(std::move(sprites), Method::Shape, {.continuous = true});
}

inline std::vector<Event> playTicks(Simulation& simulation, int ticks, Keys keys = {})
{
    std::vector<Event> all;
    for (int i = 0; i < ticks; ++i) {
        const std::span<const Event> events = simulation.step(keys).value();
        all.insert(all.end(), events.begin(), events.end());
    }
    return all;
}

/// Such as "3+0,1 5-0,1": the tick, + for a begin or - for an end, and the pair.
inline std::string summary(const std::vector<Event>& events)
{
    std::string text;
    for (const Event& event : events) {
        text += (text.empty() ? "" : " ") + std::to_string(event.tick) +
                (event.kind == Event::Kind::Begin ? "+" : "-") + std::to_string(event.pair.a) + "," +
                std::to_string(event.pair.b);
    }
    return text;
}

inline Vec2 positionOf(const Simulation& simulation, SpriteId sprite)
{
    return simulation.scene().sprites[sprite].position;
}

inline Vec2 velocityOf(const Simulation& simulation, SpriteId sprite)
{
    return simulation.scene().sprites[sprite].motion->velocity;
}

inline testing::AssertionResult isAt(const Simulation& simulation, SpriteId sprite, Vec2 position, Vec2 velocity)
{
    if (length(positionOf(simulation, sprite) - position) < 1e-5 &&
        length(velocityOf(simulation, sprite) - velocity) < 1e-5) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is at " << positionOf(simulation, sprite) << " with velocity "
                                       << velocityOf(simulation, sprite);
}

} // namespace graze
