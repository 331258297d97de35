#include "formats/graze/value_writer.h"

#include "base/text.h"
#include "formats/graze/scene_version.h"

#include <graze/experimental/match.h>
#include <graze/experimental/polylines.h>

namespace graze::writing {

void put(JsonWriter& out, double value)
{
    out.value(value);
}

void put(JsonWriter& out, int value)
{
    out.value(value);
}

void put(JsonWriter& out, bool value)
{
    out.value(value);
}

void put(JsonWriter& out, std::string_view value)
{
    out.value(value);
}

void put(JsonWriter& out, Color value)
{
    out.value(colorText(value));
}

void put(JsonWriter& out, Method value)
{
    put(out, methodId(value));
}

void put(JsonWriter& out, Motion::Walls value)
{
    put(out, wallsNames.at(static_cast<std::size_t>(value)));
}

void put(JsonWriter& out, Motion::OnHit value)
{
    put(out, onHitNames.at(static_cast<std::size_t>(value)));
}

void put(JsonWriter& out, Clip::Direction value)
{
    put(out, directionNames.at(static_cast<std::size_t>(value)));
}

void put(JsonWriter& out, LayerSettings::Body value)
{
    put(out, bodyNames.at(static_cast<std::size_t>(value)));
}

void put(JsonWriter& out, Vec2 point)
{
    out.value(point);
}

void put(JsonWriter& out, const Translations& texts)
{
    out.object();
    for (const auto& [language, text] : texts) {
        out.field(language, text);
    }
    out.end();
}

void put(JsonWriter& out, const FrameSource& source)
{
    MemberWriter<SourceKey> object(out, keysOfSource, source.kept);
    object.always(SourceKey::X, source.x);
    object.always(SourceKey::Y, source.y);
    object.always(SourceKey::Width, source.width);
    object.always(SourceKey::Height, source.height);
    object.unless(SourceKey::Offset, std::pair(source.offsetX, source.offsetY));
    object.unless(SourceKey::Turned, source.turned);
    object.unless(SourceKey::UpsideDown, source.upsideDown);
    object.close();
}

void put(JsonWriter& out, const Clip& clip)
{
    MemberWriter<ClipKey> object(out, {clipKeys}, clip.kept);
    object.always(ClipKey::Name, clip.name);
    object.always(ClipKey::First, clip.first);
    object.always(ClipKey::Last, clip.last);
    object.unless(ClipKey::Direction, clip.direction);
    object.unless(ClipKey::Repeat, clip.repeat);
    object.close();
}

void put(JsonWriter& out, const Collider& collider)
{
    const auto type =
        isPolyline(collider) ? static_cast<std::size_t>(ColliderType::Polyline) : collider.geometry.index();
    MemberWriter<ColliderKey> object(out, keysOf(static_cast<ColliderType>(type)), collider.kept);
    object.always(ColliderKey::Type, colliderTypes.at(type));
    match(
        collider.geometry,
        [&](const RectCollider& rect) {
            object.ifSet(ColliderKey::X, rect.x);
            object.ifSet(ColliderKey::Y, rect.y);
            object.ifSet(ColliderKey::Width, rect.width);
            object.ifSet(ColliderKey::Height, rect.height);
            object.unless(ColliderKey::Rotation, rect.rotation);
        },
        [&](const CircleCollider& circle) {
            object.ifSet(ColliderKey::X, circle.x);
            object.ifSet(ColliderKey::Y, circle.y);
            object.ifSet(ColliderKey::Radius, circle.radius);
        },
        [&](const Capsule& capsule) {
            object.always(ColliderKey::From, capsule.from);
            object.always(ColliderKey::To, capsule.to);
            object.always(ColliderKey::Radius, capsule.radius);
        },
        [&](const Polygon& polygon) { object.always(ColliderKey::Points, polygon.points); });
    object.unless(ColliderKey::Name, collider.name);
    object.unless<std::string_view>(ColliderKey::Layer, collider.layer, "default");
    object.ifSet(ColliderKey::Frames, collider.frames);
    object.unless(ColliderKey::Tween, collider.tweened);
    object.unless(ColliderKey::OneWay, collider.oneWay);
    object.ifSet(ColliderKey::Density, collider.material->density);
    object.ifSet(ColliderKey::Friction, collider.material->friction);
    object.ifSet(ColliderKey::Restitution, collider.material->restitution);
    object.close();
}

void put(JsonWriter& out, const NamedPoint& point)
{
    MemberWriter<PointKey> object(out, {pointKeys}, point.kept);
    object.always(PointKey::Name, point.name);
    object.always(PointKey::X, point.position.x);
    object.always(PointKey::Y, point.position.y);
    object.ifSet(PointKey::Frames, point.frames);
    object.unless(PointKey::Tween, point.tweened);
    object.close();
}

void put(JsonWriter& out, const Motion& motion)
{
    MemberWriter<MotionKey> object(out, keysOfMotion, motion.kept);
    object.unless(MotionKey::Velocity, motion.velocity);
    object.unless(MotionKey::Steer, motion.steer);
    object.unless(MotionKey::Walls, motion.walls);
    object.unless(MotionKey::WallStep, motion.wallStep);
    object.unless(MotionKey::OnHit, motion.onHit);
    object.unless(MotionKey::Guide, motion.guide);
    object.unless(MotionKey::Gravity, motion.gravity);
    object.unless(MotionKey::Jump, motion.jump);
    object.unless(MotionKey::Mass, motion.mass, 1);
    object.unless(MotionKey::Restitution, motion.restitution, 1);
    object.close();
}

void put(JsonWriter& out, const Animation& animation)
{
    MemberWriter<AnimationKey> object(out, keysOfAnimation, animation.kept);
    object.unless(AnimationKey::Name, animation.name);
    object.unless(AnimationKey::First, animation.first);
    object.ifSet(AnimationKey::Last, animation.last);
    object.unless(AnimationKey::Step, animation.step, 1);
    object.unless(AnimationKey::Ticks, animation.ticks, 1);
    object.close();
}

} // namespace graze::writing
