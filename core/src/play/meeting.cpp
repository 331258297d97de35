#include "play/meeting.h"

namespace graze {
namespace {

/// The earliest of what `meet(bodyA, bodyB, parts)` gives for the colliders that the move may bring together.
template <class Meet>
std::optional<Meeting> earliestMeeting(const PlayColliders& colliders, Spot a, Spot b, Vec2 move, Meet meet)
{
    std::optional<Meeting> first;
    colliders.forEachPair(a, b, move, [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) {
        const std::optional<Meeting> meeting = meet(bodyA, bodyB, parts);
        if (meeting && (!first || std::pair(meeting->time, -meeting->depth) < std::pair(first->time, -first->depth))) {
            first = meeting;
        }
        return true;
    });
    return first;
}

/// Whether convex bodies with this contact surely never overlap on the move, because its normal parts them all the way.
bool staysParted(const Contact& contact, Vec2 move)
{
    return contact.separation + std::min(dot(move, contact.normal), 0.0) > -touchDepth / 2;
}

/// Where the sweep for an obstacle sets out. None if it is sure to find nothing.
std::optional<PlacedBody> sweepStart(const PlacedBody& a, const PlacedBody& b, Vec2 move)
{
    const bool plain = arePlain(a, b);
    if (!plain && !overlaps(a, b)) {
        return b;
    }
    const Contact contact = collide(a, b);
    const bool inside = contact.relation() == Relation::Overlapping;
    if (plain && staysParted({inside ? 0 : contact.separation, contact.normal}, move)) {
        return std::nullopt;
    }
    // Sweeping from just outside also finds the far side of a hollow, which the normal alone would not.
    return inside ? b.moved(contact.normal * -contact.separation) : b;
}

/// Whether `firstOverlap` finds one. An overlap at the end settles that without the sweep.
bool runsInto(const PlacedBody& a, const PlacedBody& b, Vec2 move)
{
    return (length(move) > 0 && overlaps(a, b.moved(move))) || firstOverlap(a, b, move);
}

} // namespace

bool areJoined(const PlacedBody& a, const PlacedBody& b)
{
    return overlaps(a, b) || collideWithin(a, b, touchDepth);
}

std::optional<Meeting> firstMeeting(const PlayColliders& colliders, Spot a, Spot b, Vec2 move)
{
    const auto meet = [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) -> std::optional<Meeting> {
        if (arePlain(bodyA, bodyB) && staysParted(collide(bodyA, bodyB), move)) {
            return std::nullopt;
        }
        const std::optional<Impact> impact = firstOverlap(bodyA, bodyB, move);
        if (!impact) {
            return std::nullopt;
        }
        const double depth = impact->time == 0 ? std::max(-collide(bodyA, bodyB).separation, 0.0) : 0;
        return Meeting{impact->time, parts, impact->normal, depth};
    };
    return earliestMeeting(colliders, a, b, move, meet);
}

bool everMeet(const PlayColliders& colliders, Spot a, Spot b, Vec2 move)
{
    return !colliders.forEachPair(a, b, move, [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts) {
        return !overlaps(bodyA, bodyB) && !runsInto(bodyA, bodyB, move);
    });
}

std::optional<Impact> firstObstacle(const PlacedBody& a, const PlacedBody& b, Vec2 move)
{
    const std::optional<PlacedBody> start = sweepStart(a, b, move);
    return start ? firstOverlap(a, *start, move) : std::nullopt;
}

std::optional<Meeting> firstObstacle(const PlayColliders& colliders, Spot a, Spot b, Vec2 move)
{
    const auto meet = [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) -> std::optional<Meeting> {
        const std::optional<Impact> impact = firstObstacle(bodyA, bodyB, move);
        return impact ? std::optional(Meeting{impact->time, parts, impact->normal}) : std::nullopt;
    };
    return earliestMeeting(colliders, a, b, move, meet);
}

bool hasObstacle(const PlayColliders& colliders, Spot a, Spot b, Vec2 move, std::optional<Parts> except)
{
    return !colliders.forEachPair(a, b, move, [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) {
        const std::optional<PlacedBody> start = parts == except ? std::nullopt : sweepStart(bodyA, bodyB, move);
        return !start || !runsInto(bodyA, *start, move);
    });
}

} // namespace graze
