#include "formats/graze/collider_reader.h"

#include <algorithm>

namespace graze {
namespace {

/// Looks ahead, because the type decides which of the other keys are known. A wrong one is refused when it is read.
ColliderType colliderTypeAhead(FieldReader& in)
{
    JsonReader ahead(in.json().text(), in.json().offset());
    const bool found = ahead.findKey("type") && ahead.peek() == JsonKind::String;
    return static_cast<ColliderType>(found ? std::max(findWord(colliderTypes, ahead.scalar()), 0) : 0);
}

Collider readCollider(FieldReader& in)
{
    const ColliderType type = colliderTypeAhead(in);
    Collider collider;
    RectCollider rect;
    std::optional<double> radius;
    Capsule capsule;
    Polygon polygon{.open = type == ColliderType::Polyline};
    Material material;
    collider.kept = in.object<ColliderKey>(keysOf(type), [&](ColliderKey key) {
        switch (key) {
        case ColliderKey::Type: in.choice<ColliderType>(colliderTypes); break;
        case ColliderKey::X: rect.x = in.number(); break;
        case ColliderKey::Y: rect.y = in.number(); break;
        case ColliderKey::Width: rect.width = in.number(); break;
        case ColliderKey::Height: rect.height = in.number(); break;
        case ColliderKey::Rotation: rect.rotation = in.number(); break;
        case ColliderKey::Radius: radius = in.number(); break;
        case ColliderKey::From: capsule.from = in.point(); break;
        case ColliderKey::To: capsule.to = in.point(); break;
        case ColliderKey::Points:
            polygon.points = readAtMost<Vec2>(in, limits::polygonPoints, tooManyPoints, [&] { return in.point(); });
            break;
        case ColliderKey::Layer: collider.layer = in.text(); break;
        case ColliderKey::Frames: collider.frames = readPerFrame<int>(in, [&] { return in.integer(); }); break;
        case ColliderKey::Name: in.newer(collider.name, &FieldReader::string); break;
        case ColliderKey::Tween: in.newer(collider.tweened, &FieldReader::flag); break;
        case ColliderKey::OneWay: in.newer(collider.oneWay, &FieldReader::flag); break;
        case ColliderKey::Density: in.newer(material.density, numberWithin(0, limits::coordinate)); break;
        case ColliderKey::Friction: in.newer(material.friction, numberWithin(0, limits::coordinate)); break;
        case ColliderKey::Restitution: in.newer(material.restitution, numberWithin(0, 1)); break;
        }
    });
    switch (type) {
    case ColliderType::Rect: collider.geometry = rect; break;
    case ColliderType::Circle: collider.geometry = CircleCollider{rect.x, rect.y, radius}; break;
    case ColliderType::Capsule: collider.geometry = Capsule{capsule.from, capsule.to, radius.value_or(0)}; break;
    case ColliderType::Polygon:
    case ColliderType::Polyline: collider.geometry = std::move(polygon); break;
    }
    if (material != Material()) {
        collider.material = material;
    }
    return collider;
}

NamedPoint readNamedPoint(FieldReader& in)
{
    using enum PointKey;
    NamedPoint point;
    point.kept = in.object<PointKey>({pointKeys, bits(Name, X, Y)}, [&](PointKey key) {
        switch (key) {
        case Name: point.name = in.string(); break;
        case X: point.position.x = in.number(); break;
        case Y: point.position.y = in.number(); break;
        case Tween: point.tweened = in.flag(); break;
        case Frames: point.frames = readPerFrame<int>(in, [&] { return in.integer(); }); break;
        }
    });
    return point;
}

} // namespace

std::vector<Collider> readColliders(FieldReader& in)
{
    std::vector<Collider> colliders;
    in.list([&] { colliders.push_back(readCollider(in)); });
    return colliders;
}

std::vector<NamedPoint> readNamedPoints(FieldReader& in)
{
    std::vector<NamedPoint> points;
    in.list([&] { points.push_back(readNamedPoint(in)); });
    return points;
}

Clip readClip(FieldReader& in)
{
    using enum ClipKey;
    Clip clip;
    clip.kept = in.object<ClipKey>({clipKeys, bits(Name, First, Last)}, [&](ClipKey key) {
        switch (key) {
        case Name: clip.name = in.text(); break;
        case First: clip.first = in.integer(); break;
        case Last: clip.last = in.integer(); break;
        case Direction: clip.direction = in.choice<Clip::Direction>(directionNames); break;
        case Repeat: clip.repeat = in.integer(); break;
        }
    });
    return clip;
}

} // namespace graze
