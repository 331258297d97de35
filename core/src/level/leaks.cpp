#include "level/body_reach.h"

#include <graze/experimental/basics.h>

namespace graze::level {
namespace {

Box movedBy(const Box& box, Vec2 by)
{
    return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

/// The line at which leaks are told. A room that stands free in the world leaks at its own walls.
Box fenceOf(const Roaming& roaming, const Walls& walls, const Box& world)
{
    std::optional<Box> built;
    for (const Rings* rings : {&walls.solid, &walls.chains}) {
        for (const Ring& ring : *rings) {
            built = united(built.value_or(boxAt(ring.front())), boundsOfPoints(ring));
        }
    }
    const Box standing = movedBy(roaming.body, roaming.start);
    const Box inner = sharedBox(built.value_or(world), world);
    return united(inner, grown(standing, -2 * clearance)) == inner ? inner : united(world, standing);
}

bool liesOnBorder(const Segment& side, const Box& box)
{
    const auto both = [](double a, double b, double line) {
        return std::max(std::abs(a - line), std::abs(b - line)) <= weldSteps / stepsPerPixel;
    };
    return both(side.from.x, side.to.x, box.left) || both(side.from.x, side.to.x, box.right) ||
           both(side.from.y, side.to.y, box.top) || both(side.from.y, side.to.y, box.bottom);
}

/// From the places of the body's middle to all that its width passes.
LevelLeak openingAt(const Segment& side, const Box& body, const Box& fence)
{
    const bool level = std::abs(side.along().x) > std::abs(side.along().y);
    const Vec2 half = level ? Vec2{body.right, 0} : Vec2{0, body.bottom};
    const Box line = side.box();
    return {
        withoutClearance({std::max(line.left - half.x, fence.left), std::max(line.top - half.y, fence.top)}),
        withoutClearance({std::min(line.right + half.x, fence.right), std::min(line.bottom + half.y, fence.bottom)})};
}

} // namespace

void findLeaks(const Roaming& roaming, const Walls& walls, const Box& world, LevelReach& reach, const Job& job)
{
    const auto isOut = [&](Vec2 middle) {
        const Box shared = sharedBox(movedBy(roaming.body, middle), world);
        return std::min(shared.width(), shared.height()) <= touchDepth;
    };
    if (std::ranges::none_of(roaming.places, [&](const Ring& ring) { return std::ranges::any_of(ring, isOut); })) {
        return;
    }
    const Box fence = fenceOf(roaming, walls, world);
    Space inside(partInside(roaming.places, fence), roaming.hatches, job);
    inside.flood(std::array{roaming.start});

    // An opening may lead into a pocket that lies only partly outside the world.
    Space outside(partOutside(roaming.places, fence), {}, job);
    std::vector<Vec2> goneAt;
    for (const Trapezoid& piece : outside.pieces()) {
        if (const Ring corners = piece.corners(); std::ranges::any_of(corners, isOut)) {
            goneAt.push_back((corners[0] + corners[1] + corners[2] + corners[3]) / 4);
        }
    }
    outside.flood(goneAt);

    struct Exit {
        double distance = 0;
        Vec2 at;
        LevelLeak leak;
    };
    std::vector<Exit> exits;
    for (const Segment& side : sidesOf(inside.reachedRings())) {
        const Vec2 out = side.outward() * (clearance / 2);
        if (liesOnBorder(side, fence) && (outside.isReached(side.middle() + out) || !roaming.hatches.empty())) {
            const Vec2 at = side.middle() - out;
            exits.push_back({inside.distanceTo(at), at, openingAt(side, roaming.body, fence)});
        }
    }
    if (exits.empty() || isOut(roaming.start)) {
        reach.leaks.push_back({withoutClearance(roaming.start), withoutClearance(roaming.start)});
        return;
    }
    std::ranges::stable_sort(exits, {}, &Exit::distance);
    for (const Exit& exit : exits) {
        reach.leaks.push_back(exit.leak);
    }
    for (const Vec2 corner : inside.wayTo(exits.front().at)) {
        reach.wayOut.push_back(withoutClearance(corner));
    }
}

} // namespace graze::level
