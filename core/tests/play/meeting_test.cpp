#include "play/candidates.h"
#include "play/meeting.h"
#include "play/solids.h"
#include "stage.h"
#include "support/rounds.h"

#include <graze/experimental/basics.h>

namespace graze {
namespace {

/// `firstObstacle` as it is defined, with no shortcut.
std::optional<Impact> obstacleBySweep(const PlacedBody& a, const PlacedBody& b, Vec2 move)
{
    const Contact contact = collide(a, b);
    return firstOverlap(a, overlaps(a, b) ? b.moved(contact.normal * -contact.separation) : b, move);
}

testing::AssertionResult isSameMoment(const std::optional<Meeting>& meeting, const std::optional<Impact>& impact)
{
    const bool same = meeting && impact ? meeting->time == impact->time && meeting->normal == impact->normal
                                        : meeting.has_value() == impact.has_value();
    return same ? testing::AssertionSuccess() : testing::AssertionFailure();
}

TEST(Meeting, ShortcutsAgreeWithTheSweepToTheLastBit)
{
    for (int round = 0; round < test::roundsOf(1500); ++round) {
        test::RandomShapes random(round);
        const Vec2 origin = round % 3 == 0 ? Vec2{9e6, -9e6} : Vec2{};
        Scene scene = stage({randomSprite(random, {}, {}), randomSprite(random, {}, {})});
        for (Sprite& sprite : scene.sprites) {
            sprite.scale = random.coin() ? 1 : random.real(0.5, 2);
            sprite.rotation = round % 2 == 0 ? 90 * random.whole(0, 3) : sprite.rotation;
        }
        const World world(scene);
        PlayColliders colliders(world);
        colliders.prepare();
        const std::unique_ptr<Solids> solids = colliderSolids(colliders);

        for (int trial = 0; trial < 12; ++trial) {
            const Spot a{0, origin + random.point(-30, 30)};
            Spot b{1, origin + random.point(-30, 30)};
            Vec2 move = random.point(-1, 1) * std::pow(10, random.whole(-7, 2));
            const SpriteColliders ofA = collidersAt(world, a);
            if (trial % 2 == 0) {
                // On the verge of a hit, and often sliding along it.
                const Contact contact = collide(ofA.body(0), collidersAt(world, b).body(0));
                b = b.moved(contact.normal * (touchDepth * random.whole(-4, 2) / 2 - contact.separation));
                move = random.coin() ? move : perpendicular(contact.normal) * move.x;
            }
            const SpriteColliders ofB = collidersAt(world, b);
            const std::optional<Impact> overlap = firstOverlap(ofA.body(0), ofB.body(0), move);
            const std::optional<Impact> obstacle = obstacleBySweep(ofA.body(0), ofB.body(0), move);
            ASSERT_EQ(colliders.bounds(b), ofB.bounds()) << round;
            ASSERT_TRUE(isSameMoment(firstMeeting(colliders, a, b, move), overlap)) << round;
            ASSERT_EQ(everMeet(colliders, a, b, move), overlap.has_value()) << round;
            ASSERT_TRUE(isSameMoment(firstObstacle(colliders, a, b, move), obstacle)) << round;
            ASSERT_EQ(hasObstacle(colliders, a, b, move, std::nullopt), obstacle.has_value()) << round;
            if (const std::optional<Penetration> found = solids->penetration(a, b, {}); found && found->isExact) {
                ASSERT_FALSE(solids->hits(a, b.moved(found->normal * found->depth), {})) << round;
            }
        }
    }
}

TEST(ReachSearch, FindsThePairsOfSomeWithOrWithoutAnIndexOfTheRest)
{
    ReachSearch search;
    for (int round = 0; round < test::roundsOf(30); ++round) {
        test::RandomShapes random(round);
        const auto anyBounds = [&] { return boundsAround(boxAround(random.point(0, 600), random.point(0, 25))); };
        SpatialIndex resting;
        resting.bounds().resize(random.whole(1, 400));
        std::ranges::generate(resting.bounds(), anyBounds);
        resting.rebuild();

        std::vector<Bounds> reach = resting.bounds();
        std::vector<SpriteId> some;
        std::vector<std::uint8_t> isAmong(reach.size());
        std::vector<Pair> expected;
        for (SpriteId b = 0; b < reach.size(); ++b) {
            if (random.whole(0, round) == 0) {
                some.push_back(b);
                isAmong[b] = 1;
                reach[b] = random.whole(0, 9) == 0 ? Bounds() : anyBounds();
            }
            for (SpriteId a = 0; a < b; ++a) {
                if (isAmong[a] + isAmong[b] > 0 && meets(reach[a], reach[b])) {
                    expected.push_back({a, b});
                }
            }
        }
        std::sort(expected.begin(), expected.end());
        const auto fill = [&](SpriteId first, std::span<Bounds> part) {
            std::copy_n(&reach[first], part.size(), part.data());
        };
        ASSERT_TRUE(search.pairsOf(some, isAmong, fill, &resting).value() == expected) << round;
        ASSERT_TRUE(search.pairsOf(some, isAmong, fill, nullptr).value() == expected) << round;
    }
}

} // namespace
} // namespace graze
