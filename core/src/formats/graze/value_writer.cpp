#include "formats/graze/value_writer.h"

#include "base/text.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>

namespace graze::writing {

void put(std::string& out, double value)
{
    appendNumber(out, value);
}

void put(std::string& out, int value)
{
    appendNumber(out, value);
}

void put(std::string& out, bool value)
{
    out += value ? "true" : "false";
}

void put(std::string& out, std::string_view value)
{
    appendJsonString(out, value);
}

void put(std::string& out, Color value)
{
    appendJsonString(out, colorText(value));
}

void put(std::string& out, Method value)
{
    put(out, methodId(value));
}

void put(std::string& out, Motion::Walls value)
{
    put(out, wallsNames.at(static_cast<std::size_t>(value)));
}

void put(std::string& out, Motion::OnHit value)
{
    put(out, onHitNames.at(static_cast<std::size_t>(value)));
}

void put(std::string& out, Clip::Direction value)
{
    put(out, directionNames.at(static_cast<std::size_t>(value)));
}

void put(std::string& out, Vec2 point)
{
    put(out, std::pair(point.x, point.y));
}

void put(std::string& out, const Translations& texts)
{
    const char* comma = "";
    out += '{';
    for (const auto& [language, text] : texts) {
        out += std::exchange(comma, ", ");
        put(out, language);
        out += ": ";
        put(out, text);
    }
    out += '}';
}

void put(std::string& out, const FrameSource& source)
{
    auto object = openObject<SourceKey>(out, {sourceKeys}, source.kept);
    object.always(SourceKey::X, source.x);
    object.always(SourceKey::Y, source.y);
    object.always(SourceKey::Width, source.width);
    object.always(SourceKey::Height, source.height);
    object.unless(SourceKey::Offset, std::pair(source.offsetX, source.offsetY));
    object.unless(SourceKey::Turned, source.turned);
    object.close();
}

void put(std::string& out, const Clip& clip)
{
    auto object = openObject<ClipKey>(out, {clipKeys}, clip.kept);
    object.always(ClipKey::Name, clip.name);
    object.always(ClipKey::First, clip.first);
    object.always(ClipKey::Last, clip.last);
    object.unless(ClipKey::Direction, clip.direction);
    object.unless(ClipKey::Repeat, clip.repeat);
    object.close();
}

void put(std::string& out, const Collider& collider)
{
    const std::size_t type = collider.geometry.index();
    auto object = openObject<ColliderKey>(out, keysOf(static_cast<ColliderType>(type)), collider.kept);
    object.always(ColliderKey::Type, colliderTypes.at(type));
    if (const auto* rect = std::get_if<RectCollider>(&collider.geometry)) {
        object.ifSet(ColliderKey::X, rect->x);
        object.ifSet(ColliderKey::Y, rect->y);
        object.ifSet(ColliderKey::Width, rect->width);
        object.ifSet(ColliderKey::Height, rect->height);
        object.unless(ColliderKey::Rotation, rect->rotation);
    } else if (const auto* circle = std::get_if<CircleCollider>(&collider.geometry)) {
        object.ifSet(ColliderKey::X, circle->x);
        object.ifSet(ColliderKey::Y, circle->y);
        object.ifSet(ColliderKey::Radius, circle->radius);
    } else if (const auto* capsule = std::get_if<Capsule>(&collider.geometry)) {
        object.always(ColliderKey::From, capsule->from);
        object.always(ColliderKey::To, capsule->to);
        object.always(ColliderKey::Radius, capsule->radius);
    } else {
        object.always(ColliderKey::Points, std::get<Polygon>(collider.geometry).points);
    }
    object.unless<std::string_view>(ColliderKey::Layer, collider.layer, "default");
    object.ifSet(ColliderKey::Frames, collider.frames);
    object.close();
}

void put(std::string& out, const Motion& motion)
{
    auto object = openObject<MotionKey>(out, {motionKeys}, motion.kept);
    object.unless(MotionKey::Velocity, motion.velocity);
    object.unless(MotionKey::Steer, motion.steer);
    object.unless(MotionKey::Walls, motion.walls);
    object.unless(MotionKey::WallStep, motion.wallStep);
    object.unless(MotionKey::OnHit, motion.onHit);
    object.unless(MotionKey::Guide, motion.guide);
    object.close();
}

void put(std::string& out, const Animation& animation)
{
    auto object = openObject<AnimationKey>(out, {animationKeys}, animation.kept);
    object.unless(AnimationKey::First, animation.first);
    object.ifSet(AnimationKey::Last, animation.last);
    object.unless(AnimationKey::Step, animation.step, 1);
    object.unless(AnimationKey::Ticks, animation.ticks, 1);
    object.close();
}

void put(std::string& out, const WorldSize& world)
{
    auto object = openObject<WorldKey>(out, {worldKeys}, world.kept);
    object.unless(WorldKey::Width, world.width, WorldSize().width);
    object.unless(WorldKey::Height, world.height, WorldSize().height);
    object.close();
}

void put(std::string& out, const PlaySettings& play)
{
    auto object = openObject<PlayKey>(out, {playKeys}, play.kept);
    object.unless(PlayKey::PauseOnHit, play.pauseOnHit);
    object.unless(PlayKey::EndWhenGone, play.endWhenGone);
    object.unless(PlayKey::Continuous, play.continuous);
    object.close();
}

} // namespace graze::writing
