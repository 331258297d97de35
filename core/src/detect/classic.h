#pragma once

#include "pixels/mask.h"

#include <graze/scene.h>

/// The tests of `span`, `box` and `distance` on plain values. `size` is the frame's, before the scale.
/// `box` and `distance` round where the classic sprite tutorial's C++ does.
namespace graze {

/// The scaled frame before flips and rotation.
constexpr Box uprightFrame(Vec2 position, Vec2 size, double scale)
{
    return {position.x, position.y, position.x + size.x * scale, position.y + size.y * scale};
}

constexpr bool spansHit(const Box& a, const Box& b)
{
    return a.left == b.left || (a.left < b.left ? a.right > b.left : b.right > a.left);
}

/// GCC 12 drops a plain cast when it vectorizes two numbers that go to float and straight back to double.
inline float roundedToFloat(double value)
{
    const volatile auto rounded = float(value);
    return rounded;
}

inline PixelBox classicBox(Vec2 position, Vec2 size, double scale)
{
    const auto left = int(roundedToFloat(position.x));
    const auto top = int(roundedToFloat(position.y));
    const float width = float(size.x) * float(scale);
    const float height = float(size.y) * float(scale);
    return {left, top, int(float(left) + width), int(float(top) + height)};
}

constexpr bool boxesHit(const PixelBox& a, const PixelBox& b)
{
    return !common(a, b).empty();
}

struct ClassicCircle {
    float x = 0; ///< The center.
    float y = 0;
    double radius = 0;
};

inline ClassicCircle classicCircle(Vec2 position, Vec2 size, double scale)
{
    const float side = std::max(float(size.x), float(size.y)) * float(scale);
    const double radius = side / 2.0;
    return {roundedToFloat(roundedToFloat(position.x) + radius), roundedToFloat(roundedToFloat(position.y) + radius),
            radius};
}

/// From a's center to b's.
constexpr Vec2 centerOffset(const ClassicCircle& a, const ClassicCircle& b)
{
    return {b.x - a.x, b.y - a.y};
}

inline bool circlesHit(const ClassicCircle& a, const ClassicCircle& b)
{
    return length(centerOffset(a, b)) < a.radius + b.radius;
}

// These take the sprite at its own position, or at another.

inline Box uprightFrame(const Sprite& sprite, std::optional<Vec2> position = {})
{
    return uprightFrame(position.value_or(sprite.position), sprite.asset->frameSize(), sprite.scale);
}

inline PixelBox classicBox(const Sprite& sprite, std::optional<Vec2> position = {})
{
    return classicBox(position.value_or(sprite.position), sprite.asset->frameSize(), sprite.scale);
}

inline ClassicCircle classicCircle(const Sprite& sprite, std::optional<Vec2> position = {})
{
    return classicCircle(position.value_or(sprite.position), sprite.asset->frameSize(), sprite.scale);
}

} // namespace graze
