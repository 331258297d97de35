#include "lab/responders.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>

namespace graze {

Result<Responders> respondersOf(const World& world, const TraceInput& input, Notes& notes)
{
    const auto motionOf = [&](SpriteId id) -> const Motion& { return *world.scene().sprites[id].motion; };
    const auto moves = [&](SpriteId id) { return motionOf(id).velocity != Vec2(); };
    const auto trades = [&](SpriteId id) { return motionOf(id).onHit == Motion::OnHit::Impulse; };
    // As in play, one without the response is infinitely heavy, and its restitution does not count.
    const auto responder = [&](SpriteId id, SpriteId other) {
        const Motion& motion = motionOf(id);
        return trades(id) || !trades(other) ? Responder{id, motion.velocity, 1 / motion.mass, motion.restitution}
                                            : Responder{id, motion.velocity};
    };
    const bool swaps = input.algorithm != Algorithm::Impulse && moves(input.pair.a) && !moves(input.pair.b);
    const Pair pair = swaps ? Pair{input.pair.b, input.pair.a} : input.pair;
    return collidersOf(world, pair, notes).map([&](const WholeColliders& colliders) {
        Responders both{{responder(pair.a, pair.b), responder(pair.b, pair.a)}, colliders};
        if (input.algorithm != Algorithm::PushOut && !moves(pair.a) && !moves(pair.b)) {
            const Vec2 toward = unitOr(centroid(colliders.shapes[0]) - centroid(colliders.shapes[1]), {1, 0});
            both.sides[1].velocity = rotated(toward, 35) * 5;
            notes.push_back({GRAZE_TEXT("Trace", "Neither sprite moves, so “%1” is lent a velocity."),
                             {world.scene().sprites[pair.b].name}});
        }
        for (const Responder& side : both.sides) {
            if (input.algorithm == Algorithm::Impulse && side.inverseMass == 0) {
                notes.push_back(
                    {GRAZE_TEXT("Trace", "“%1” does not have the response Impulse, so it is infinitely heavy."),
                     {world.scene().sprites[side.sprite].name}});
            }
        }
        return both;
    });
}

} // namespace graze
