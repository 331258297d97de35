#include "play/meeting.h"

namespace graze {
namespace {

/// The earliest of what `meet(bodyA, bodyB, parts)` gives for the colliders that the move may bring together.
template <class Meet>
std::optional<Meeting> earliestMeeting(const World& world, Spot a, Spot b, Vec2 move, Meet meet)
{
    const SpriteColliders ofA = collidersAt(world, a);
    const SpriteColliders ofB = collidersAt(world, b);
    std::optional<Meeting> first;
    forEachColliderPair(ofA, ofB, world.scene().settings, length(move), [&](int i, int j) {
        const std::optional<Meeting> meeting = meet(ofA.body(i), ofB.body(j), Parts{i, j});
        if (meeting && (!first || std::pair(meeting->time, -meeting->depth) < std::pair(first->time, -first->depth))) {
            first = meeting;
        }
        return true;
    });
    return first;
}

} // namespace

SpriteColliders collidersAt(const World& world, Spot spot)
{
    SpriteColliders colliders(world, spot.sprite);
    colliders.moveTo(spot.position);
    return colliders;
}

bool areJoined(const PlacedBody& a, const PlacedBody& b)
{
    return overlaps(a, b) || collideWithin(a, b, touchDepth);
}

std::optional<Meeting> firstMeeting(const World& world, Spot a, Spot b, Vec2 move)
{
    const auto meet = [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) -> std::optional<Meeting> {
        const std::optional<Impact> impact = firstOverlap(bodyA, bodyB, move);
        if (!impact) {
            return std::nullopt;
        }
        const double depth = impact->time == 0 ? std::max(-collide(bodyA, bodyB).separation, 0.0) : 0;
        return Meeting{impact->time, parts, impact->normal, depth};
    };
    return earliestMeeting(world, a, b, move, meet);
}

std::optional<Impact> firstObstacle(const PlacedBody& a, const PlacedBody& b, Vec2 move)
{
    if (!overlaps(a, b)) {
        return firstOverlap(a, b, move);
    }
    // Sweeping from just outside also finds the far side of a hollow, which the normal alone would not.
    const Contact contact = collide(a, b);
    return firstOverlap(a, b.moved(contact.normal * -contact.separation), move);
}

std::optional<Meeting> firstObstacle(const World& world, Spot a, Spot b, Vec2 move, std::optional<Parts> except)
{
    const auto meet = [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) -> std::optional<Meeting> {
        const std::optional<Impact> impact = parts == except ? std::nullopt : firstObstacle(bodyA, bodyB, move);
        return impact ? std::optional(Meeting{impact->time, parts, impact->normal}) : std::nullopt;
    };
    return earliestMeeting(world, a, b, move, meet);
}

} // namespace graze
