#include "detect/brute_force.h"
#include "detect/pair_set.h"
#include "detect/spatial_index.h"
#include "support/rounds.h"

#include <graze/experimental/crowd.h>

#include <atomic>
#include <set>
#include <stdexcept>

namespace graze::test {
namespace {

/// The kinds are: scattered, on a grid and touching, one column, all in one place, and with giants and outliers.
Bounds boundsOfKind(RandomShapes& random, int kind)
{
    Vec2 corner = random.point(-600, 600);
    Vec2 size = random.point(0, 30);
    if (kind == 1) {
        corner = random.gridPoint(-15, 15) * 10;
        size = random.gridPoint(0, 1) * 10;
    } else if (kind == 2) {
        corner = {5, corner.y * 20};
    } else if (kind == 3) {
        corner = {9e6, -9e6};
    } else if (kind == 4 && random.whole(0, 30) == 0) {
        corner = corner * (random.coin() ? 1 : 1e4);
        size = {size.x * std::pow(10, random.whole(0, 5)), size.y * std::pow(10, random.whole(0, 5))};
    }
    const Bounds box{float(corner.x), float(corner.y), float(corner.x + size.x), float(corner.y + size.y)};
    return random.whole(0, 20) == 0 ? Bounds() : box;
}

TEST(BroadPhase, FindsExactlyThePairsThatMeet)
{
    RandomShapes random(1);
    for (int round = 0; round < 50; ++round) {
        std::vector<Bounds> bounds(round < 10 ? round : random.whole(10, 600));
        std::generate(bounds.begin(), bounds.end(), [&] { return boundsOfKind(random, round % 5); });
        std::vector<Pair> expected = allPairsOf(bounds.size());
        std::erase_if(expected, [&](Pair pair) { return !meets(bounds[pair.a], bounds[pair.b]); });
        for (const bool vectorCode : {false, true}) {
            const Machine machine(vectorCode ? 3 : 1, vectorCode);
            ASSERT_TRUE(overlappingPairs(bounds, expected.size()) == expected) << round;
        }
        ASSERT_TRUE(expected.empty() || !overlappingPairs(bounds, expected.size() - 1));
    }
}

TEST(BroadPhase, BoundsAreRoundedOutward)
{
    RandomShapes random(2);
    for (int round = 0; round < 10000; ++round) {
        const double value = random.real(-1, 1) * std::pow(10, random.whole(-50, 8));
        const Bounds bounds = boundsAround({value, value, value, value});
        ASSERT_TRUE(bounds.left <= value && bounds.top <= value && bounds.right >= value && bounds.bottom >= value);
    }
}

TEST(SpatialIndex, AnswersRightAfterAnyRunOfChanges)
{
    RandomShapes random(3);
    for (int kind = 0; kind < 5; ++kind) {
        SpatialIndex index;
        index.bounds().resize(700);
        std::generate(index.bounds().begin(), index.bounds().end(), [&] { return boundsOfKind(random, kind); });
        index.rebuild();
        for (int round = 0; round < 300; ++round) {
            std::set<SpriteId> changed;
            for (int count = random.whole(0, 9) == 0 ? 30 : 1; count > 0; --count) {
                changed.insert(random.whole(0, int(index.bounds().size())));
            }
            index.bounds().resize(std::max<std::size_t>(index.bounds().size(), *changed.rbegin() + 1));
            for (const SpriteId id : changed) {
                index.bounds()[id] = boundsOfKind(random, kind);
            }
            index.refresh(std::vector(changed.begin(), changed.end()));

            const Bounds area = boundsOfKind(random, kind);
            std::vector<SpriteId> expected;
            for (SpriteId id = 0; id < index.bounds().size(); ++id) {
                if (meets(index[id], area)) {
                    expected.push_back(id);
                }
            }
            ASSERT_EQ(index.idsIn(area), expected) << kind << " " << round;
        }
    }
}

TEST(SpatialIndex, WalksPastEachBoundsOnTheWayOnce)
{
    for (int round = 0; round < roundsOf(300); ++round) {
        const Machine machine(1, round % 2 == 0);
        RandomShapes random(round);
        const int kind = round % 5;
        SpatialIndex index;
        index.bounds().resize(random.whole(1, 1500));
        std::generate(index.bounds().begin(), index.bounds().end(), [&] { return boundsOfKind(random, kind); });
        index.rebuild();
        for (int step = 0; step < 6; ++step) {
            const auto changed = SpriteId(random.whole(0, int(index.bounds().size()) - 1));
            index.bounds()[changed] = boundsOfKind(random, kind);
            index.refresh({&changed, 1});

            const Bounds near = boundsOfKind(random, kind);
            const Box end = near.empty() ? Box() : toBox(near);
            const Vec2 any = random.point(-1, 1) * std::pow(10, random.whole(0, 7));
            const Vec2 move{step == 0 ? 0 : any.x, step == 1 ? 0 : any.y};
            const Box start = step % 2 == 0 ? boxAround(end.center() - move / 2, {}) : end;
            const PassingBox box(grown(start, touchDepth), move);
            const double until = random.coin() ? 1 : random.real(0, 1);
            std::vector<int> visits(index.bounds().size());
            index.walk(box, [&](SpriteId id) {
                ++visits[id];
                return until;
            });
            for (SpriteId id = 0; id < visits.size(); ++id) {
                const Interval times = box.timesIn(toBox(index[id]));
                const bool met = !index[id].empty() && times.start <= times.end;
                ASSERT_LE(visits[id], int(met)) << round << " " << step;
                ASSERT_GE(visits[id], int(met && times.start <= until)) << round << " " << step;
            }
        }
    }
}

TEST(PairSet, BehavesLikeASet)
{
    RandomShapes random(4);
    PairSet pairs;
    std::set<Pair> expected;
    for (int round = 0; round < 30000; ++round) {
        const Pair pair{SpriteId(random.whole(0, 70)), SpriteId(random.whole(71, 140))};
        ASSERT_EQ(pairs.contains(pair), expected.contains(pair));
        if (random.whole(0, 2) == 0) {
            ASSERT_EQ(pairs.erase(pair), expected.erase(pair) > 0);
        } else if (expected.insert(pair).second) {
            pairs.insert(pair);
        }
        ASSERT_EQ(pairs.size(), expected.size());
        if (round % 7000 == 6999) {
            ASSERT_TRUE(std::equal(expected.begin(), expected.end(), pairs.sorted().begin(), pairs.sorted().end()));
        }
    }
}

TEST(Parallel, DoesEachBlockOnceAlsoWhenNested)
{
    const Machine machine(4, true);
    std::vector<std::atomic<int>> visits(1000);
    parallelFor(10, 1, [&](std::size_t outer, std::size_t) {
        parallelFor(100, 7, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                visits[outer * 100 + index] += begin % 7 == 0 ? 1 : 2;
            }
        });
    });
    EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), 1000);
}

TEST(Parallel, PassesOnAnException)
{
    const Machine machine(4, true);
    EXPECT_THROW(parallelFor(100, 1, [](std::size_t, std::size_t) { throw std::range_error(""); }), std::range_error);
}

class Crowds : public testing::TestWithParam<CrowdLayout> {};

TEST_P(Crowds, AreValidWithAboutOneOverlapEach)
{
    Scene scene = makeCrowd(GetParam(), 10000);
    EXPECT_TRUE(validate(scene));
    EXPECT_TRUE(scene == makeCrowd(GetParam(), 10000));
    scene.settings.method = Method::Box;
    EXPECT_NEAR(2.0 * double(World(scene).hitCount()) / 10000, 1, 0.25);
}

TEST_P(Crowds, GiveTheSameContactsOnEveryMachine)
{
    const Scene scene = makeCrowd(GetParam(), 40000);
    const auto depthsOn = [&](unsigned threads, bool vectorCode) {
        const Machine machine(threads, vectorCode);
        std::vector<std::pair<Pair, double>> depths;
        EXPECT_TRUE(World(scene).forEachContact(3, [&](const auto& c) { depths.emplace_back(c.pair, c.depth); }));
        return depths;
    };
    const auto expected = depthsOn(1, false);
    EXPECT_GT(expected.size(), 10000U);
    EXPECT_TRUE(depthsOn(2, true) == expected);
    EXPECT_TRUE(depthsOn(7, true) == expected);
}

INSTANTIATE_TEST_SUITE_P(All, Crowds,
                         testing::Values(CrowdLayout::Uniform, CrowdLayout::Clustered, CrowdLayout::Column,
                                         CrowdLayout::MixedSizes));

TEST(Pile, AllOverlapUnderEveryMethod)
{
    Scene scene = makeCrowd(CrowdLayout::Pile, 200);
    for (const Method method : allMethods) {
        scene.settings.method = method;
        EXPECT_EQ(World(scene).hitCount(), 200U * 199 / 2);
    }
}

} // namespace
} // namespace graze::test
