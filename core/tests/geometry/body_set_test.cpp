#include "base/vector_code.h"
#include "support/random_pairs.h"
#include "support/rounds.h"

#include <graze/body_set.h>

#include <gtest/gtest.h>

#include <limits>
#include <stdexcept>

namespace graze::test {

namespace {

using BodyPairs = std::vector<BodyPair>;

/// It must be the same with and without vector instructions.
BodyPairs hitsAmong(const BodySet& set, const BodyPairs& candidates)
{
    BodyPairs plain;
    useVectorCode(false);
    set.findOverlaps(candidates, plain);
    useVectorCode(true);
    BodyPairs hits{{7, 7}};
    set.findOverlaps(candidates, hits);
    EXPECT_TRUE(hits == plain);
    return hits;
}

/// Pairs of its own bodies, and those of them that `overlaps` says hit.
struct SetTrial {
    void add(const PlacedBody& a, const PlacedBody& b)
    {
        candidates.push_back({set.add(a.body(), a.placement()), set.add(b.body(), b.placement())});
        if (overlaps(a, b)) {
            expected.push_back(candidates.back());
        }
    }

    BodySet set;
    BodyPairs candidates;
    BodyPairs expected;
};

} // namespace

TEST(BodySetProperty, GivesTheVerdictsOfOnePair)
{
    RandomShapes random(1);
    std::size_t hitCount = 0;
    std::size_t pairCount = 0;
    for (int round = 0; round < roundsOf(1500); ++round) {
        const bool onGrid = round % 4 == 0;
        const Vec2 near = Vec2{1, -1} * std::array{0.0, 3000.0, 1e7}[round % 3];
        const Placement zoom({}, {}, round % 7 == 0 ? std::pow(10, random.real(-6, 4)) : 1, 0, false, false);
        const auto nextBody = [&] { return Body(placed(pairShape(random, onGrid), zoom)); };
        // Runs of like pairs take short cuts that mixed ones do not.
        std::array bodies{nextBody(), nextBody()};
        SetTrial trial;
        for (int left = round % 100 == 1 ? 200 : random.whole(0, 24); left > 0; --left) {
            if (round % 5 < 2) {
                bodies[left % 2] = nextBody();
            }
            const PlacedBody a(bodies[0], pairPlacement(random, onGrid, near));
            const PlacedBody b(bodies[1], pairPlacement(random, onGrid, near));
            trial.add(a, random.coin() ? b : onTheVerge(random, a, b));
        }
        ASSERT_TRUE(hitsAmong(trial.set, trial.candidates) == trial.expected) << round;
        hitCount += trial.expected.size();
        pairCount += trial.candidates.size();
    }
    EXPECT_NEAR(1.0 * hitCount / pairCount, 0.4, 0.2);
}

TEST(BodySetProperty, FollowsEveryChange)
{
    RandomShapes random(2);
    std::vector<Body> looks;
    std::generate_n(std::back_inserter(looks), 12, [&] { return Body(pairShape(random, false)); });
    looks.emplace_back(random.convex(100, 40));
    struct Sprite {
        int look = 0;
        double scale = 1;
        double rotation = 0;
        Vec2 position;

        [[nodiscard]] Placement placement() const { return {position, {13, 17}, scale, rotation, rotation > 0, false}; }
    };
    std::vector<Sprite> sprites(9);
    BodySet set;
    BodyPairs all;
    for (BodyId a = 0; a < sprites.size(); ++a) {
        ASSERT_EQ(set.add(looks[0], sprites[a].placement()), a);
        for (BodyId b = 0; b < sprites.size(); ++b) {
            all.push_back({a, b});
        }
    }
    for (int round = 0; round < roundsOf(300); ++round) {
        const auto id = static_cast<BodyId>(random.whole(0, 8));
        Sprite& sprite = sprites[id];
        sprite.position = random.point(0, 60);
        if (round % 6 == 0) {
            std::vector<Vec2> positions(sprites.size() - id);
            for (std::size_t i = 0; i < positions.size(); ++i) {
                positions[i] = sprites[id + i].position = random.point(0, 60);
            }
            set.moveAllTo(id, positions);
        } else if (round % 3 == 0) {
            set.moveTo(id, sprite.position);
        } else if (round % 3 == 1) {
            sprite = {sprite.look, random.real(0.5, 2), random.real(-180, 180), sprite.position};
            set.place(id, sprite.placement());
        } else {
            sprite.look = random.whole(0, 12);
            set.replace(id, looks[sprite.look], sprite.placement());
        }
        ASSERT_EQ(set[id].placement().anchor(), sprite.placement().anchor());
        const auto bodyOf = [&](BodyId i) { return PlacedBody(looks[sprites[i].look], sprites[i].placement()); };
        BodyPairs expected = all;
        std::erase_if(expected, [&](BodyPair pair) { return !overlaps(bodyOf(pair.a), bodyOf(pair.b)); });
        ASSERT_TRUE(hitsAmong(set, all) == expected) << round;
        BodyPairs inPlace = all;
        set.findOverlaps(inPlace, inPlace);
        ASSERT_TRUE(inPlace == expected) << round;
    }
}

TEST(BodySet, TilesThatOnlyTouchDoNotHit)
{
    for (const double x : {0.0, 1e7}) {
        BodySet set;
        const Body tile(Rect{0, 0, 16, 16});
        for (const double shift : {0.0, 16.0, 16 - 5e-7, 16 - 2e-6}) {
            set.moveTo(set.add(tile), {x - shift, x});
        }
        EXPECT_TRUE(hitsAmong(set, {{0, 1}, {0, 2}, {0, 3}}) == (BodyPairs{{0, 3}}));
    }
}

TEST(BodySet, APlaceThatIsNoNumberHitsNothing)
{
    RandomShapes random(3);
    for (int round = 0; round < 300; ++round) {
        const double bad = round % 2 == 0 ? std::nan("") : std::numeric_limits<double>::infinity();
        const Body body(pairShape(random, false));
        BodySet set;
        set.add(round % 3 == 0 ? body : Body(pairShape(random, false)));
        set.add(body, {{bad, 0}, {}, 1, 0, false, false});
        set.add(body, {{}, {0, bad}, 1, 0, false, false});
        set.add(body, {{}, {}, bad, 0, false, false});
        set.add(body, {{}, {}, 1, bad, false, false});
        set.moveTo(set.add(body), {0, bad});
        for (BodyId id = 1; id < set.size(); ++id) {
            ASSERT_TRUE(hitsAmong(set, {{0, id}, {id, 0}, {id, id}}).empty()) << round << ' ' << id;
        }
        set.moveTo(1, {});
        set.place(2, {});
        set.moveTo(5, {});
        const bool hitsItself = overlaps({body, {}}, {body, {}});
        ASSERT_EQ(hitsAmong(set, {{1, 5}, {2, 5}}).size(), hitsItself ? 1U : 0U) << round;
    }
}

TEST(BodySet, RefusesAnUnknownId)
{
    BodySet set;
    BodyPairs hits;
    const Body ball(Circle{{}, 1});
    EXPECT_THROW(set.findOverlaps(BodyPairs{{0, 0}}, hits), std::out_of_range);
    set.add(ball);
    BodyPairs candidates(20);
    candidates[11].b = 0xffffffff;
    EXPECT_THROW(set.findOverlaps(candidates, hits), std::out_of_range);
    EXPECT_THROW(set.place(1, {}), std::out_of_range);
    EXPECT_THROW(set.moveTo(1, {}), std::out_of_range);
    EXPECT_THROW(set.moveAllTo(0, std::vector<Vec2>(2, {9, 9})), std::out_of_range);
    EXPECT_EQ(set[0].centroid(), Vec2{});
    EXPECT_THROW(set.replace(1, ball, {}), std::out_of_range);
    EXPECT_THROW(static_cast<void>(set[1]), std::out_of_range);
    EXPECT_EQ(hitsAmong(set, BodyPairs(3)).size(), 3U);
}

} // namespace graze::test
