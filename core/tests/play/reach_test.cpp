#include "stage.h"

#include <graze/experimental/reach.h>

#include <gmock/gmock.h>

namespace graze {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Collider boxOn(const std::string& layer, const Shape& shape, std::optional<std::vector<int>> frames = {})
{
    Collider collider{.layer = layer, .frames = std::move(frames)};
    collider.setShape(shape, {40, 40});
    return collider;
}

/// Four frames of 40 px, with the pivot at the top left.
Sprite fighter(const std::vector<Collider>& colliders, Vec2 position = {})
{
    return {.asset = Asset{.width = 40,
                           .height = 40,
                           .pivot = Vec2{},
                           .frames = 4,
                           .art = Art{.durations = {83, 33, 50, 250}},
                           .colliders = colliders},
            .position = position};
}

Move moveOver(const Duel& duel, const Clip& clip = {.last = 3})
{
    return movesOf(duel, {clip}).value().at(0);
}

/// The least separation of a hitbox on the frame and a hurtbox, with the opponent in that place.
double separationAt(const Duel& duel, int frame, Vec2 place)
{
    double least = 1e9;
    for (const Collider& hit : *duel.attacker.asset->colliders) {
        for (const Collider& hurt : *duel.opponent.asset->colliders) {
            if (hit.layer == "hit" && hurt.layer == "hurt" && hit.existsOn(frame) &&
                hurt.existsOn(duel.opponent.frame)) {
                const Shape a = placed(hit.shape({40, 40}), duel.attacker.placement());
                const Shape b = placed(hurt.shape({40, 40}), duel.opponent.placement().moved(place - duel.place()));
                least = std::min(least, collide(a, b).separation);
            }
        }
    }
    return least;
}

Duel randomDuel(test::RandomShapes& random, bool onGrid)
{
    const auto sprite = [&](const std::string& layer) {
        const auto shape = [&] { return onGrid ? random.gridShape() : random.shape(); };
        Sprite made = fighter({boxOn(layer, shape()), boxOn(layer, shape(), {{0}}), boxOn("other", shape())});
        Asset asset = *made.asset;
        asset.pivot = onGrid ? Vec2{4, 4} : random.point(10, 30);
        made.asset = asset;
        made.position = onGrid ? random.gridPoint(0, 6) : random.point(1000, 1030);
        made.scale = onGrid ? 1 : random.real(0.5, 2);
        made.rotation = onGrid || random.coin() ? 90 * random.whole(0, 3) : random.real(0, 360);
        made.flipX = random.coin();
        made.flipY = random.coin();
        made.frame = random.whole(0, 1);
        return made;
    };
    return {sprite("hit"), sprite("hurt")};
}

bool isInLoop(const std::vector<Edge>& loop, Vec2 point)
{
    bool inCore = true;
    for (const Edge& edge : loop) {
        if (edge.radius > 0 && length(point - edge.center) < edge.radius) {
            return true;
        }
        inCore = inCore && cross(edge.to - edge.from, point - edge.from) >= 0;
    }
    return inCore;
}

TEST(Reach, HasNoGapWhereOnePolylinePassesAJointOfAnother)
{
    const Duel duel{fighter({boxOn("hit", Polygon{{{10, 10}, {40, 10}, {60, -30}}, true})}),
                    fighter({boxOn("hurt", Polygon{{{10, 0}, {10, 20}}, true})})};
    const std::vector<Interval> ranges = moveOver(duel).frames.at(0).ranges;
    ASSERT_EQ(ranges.size(), 1U);
    EXPECT_NEAR(ranges[0].start, 0, 1e-9);
    EXPECT_NEAR(ranges[0].end, 35, 1e-9);
}

TEST(Reach, TimesAMoveInMillisecondsAndTicks)
{
    const Duel duel{fighter({boxOn("hit", Rect{10, 0, 20, 5}, {{1, 2}})}), fighter({boxOn("hurt", Rect{0, 0, 8, 40})})};
    const Move move = moveOver(duel);
    EXPECT_EQ(move.startup, (MovePhase{83, 5}));
    EXPECT_EQ(move.active, (MovePhase{83, 5}));
    EXPECT_EQ(move.recovery, (MovePhase{250, 15}));
    EXPECT_THAT(move.frames, ElementsAre(ActiveFrame{1, 83, 33, {{2, 30}}}, ActiveFrame{2, 116, 50, {{2, 30}}}));
    EXPECT_EQ(move.reach, (Interval{2, 30}));
    EXPECT_THAT(movesOf(duel, {{.last = 0}, {.first = 3, .last = 3}}).value(), IsEmpty());

    EXPECT_EQ(moveOver(duel, {"", 0, 3, Clip::Direction::Reverse}).startup.milliseconds, 250);
    const Move looping = moveOver(duel, {"", 0, 3, Clip::Direction::PingPong});
    EXPECT_EQ(looping.frames.size(), 4U);
    EXPECT_EQ(std::pair(looping.active.milliseconds, looping.recovery.milliseconds), std::pair(416.0, 0.0));
    EXPECT_EQ(moveOver(duel, {"", 0, 3, Clip::Direction::PingPong, 2}).recovery.milliseconds, 83);
}

TEST(Reach, ATouchIsNoHit)
{
    const Sprite fork =
        fighter({boxOn("hit", Polygon{{{0, 0}, {30, 0}, {30, 20}, {20, 20}, {20, 5}, {10, 5}, {10, 20}, {0, 20}}})});
    const std::vector peg{boxOn("hurt", Rect{0, 0, 10, 10})};
    const ActiveFrame inSlot = moveOver({fork, fighter(peg, {0, 5})}).frames.at(0);
    EXPECT_THAT(inSlot.ranges, ElementsAre(Interval{-10, 10}, Interval{10, 30}));
    EXPECT_FALSE(inSlot.landsAt(10));
    EXPECT_THAT(moveOver({fork, fighter(peg, {0, 4})}).frames.at(0).ranges, ElementsAre(Interval{-10, 30}));
    EXPECT_FALSE(moveOver({fork, fighter(peg, {0, 20})}).reach);
    EXPECT_FALSE(moveOver({fork, fighter(peg, {0, 20 - 1e-7})}).reach);
}

TEST(Reach, RangesAgreeWithCollideAtEveryPlace)
{
    test::RandomShapes random(5);
    int hits = 0;
    for (int round = 0; round < 240; ++round) {
        SCOPED_TRACE(round);
        const bool onGrid = round % 2 == 1;
        const Duel duel = randomDuel(random, onGrid);
        for (const ActiveFrame& frame : moveOver(duel, {.last = 1}).frames) {
            const auto separation = [&](double x) { return separationAt(duel, frame.frame, {x, duel.place().y}); };
            for (const Interval range : frame.ranges) {
                ASSERT_NEAR(separation(range.start), 0, 1e-5);
                ASSERT_NEAR(separation(range.end), 0, 1e-5);
            }
            for (int i = -12; i <= 12; ++i) {
                const double x = onGrid ? i : random.real(-90, 90);
                ASSERT_EQ(frame.landsAt(x), separation(x) < -touchDepth) << x;
                hits += frame.landsAt(x) ? 1 : 0;
            }
        }
    }
    EXPECT_GT(hits, 2000);
}

TEST(Reach, TheRegionHoldsExactlyThePlacesThatLand)
{
    test::RandomShapes random(6);
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        const Duel duel = randomDuel(random, round % 3 == 0);
        const LandingRegion region = landingRegion(duel, {.last = 1}).value();
        for (int i = 0; i < 30; ++i) {
            const Vec2 place = random.point(-1, 1) * (round % 3 == 0 ? 10 : 70);
            const bool inside =
                std::ranges::any_of(region.pieces, [&](const auto& loop) { return isInLoop(loop, place); });
            ASSERT_EQ(inside, separationAt(duel, 0, place) < 0) << place;
        }
        ASSERT_FALSE(region.outline.empty());
        for (const Edge& edge : region.outline) {
            const Vec2 middle = edge.radius > 0 ? edge.center + rotated(edge.from - edge.center, edge.sweep / 2)
                                                : (edge.from + edge.to) / 2;
            ASSERT_NEAR(separationAt(duel, 0, middle), 0, 1e-3) << middle;
            const auto continues = [&](const Edge& next) { return length(next.from - edge.to) < 0.02; };
            const auto liesBeside = [&](const Edge& other) {
                return &other != &edge &&
                       (other.radius > 0 ? std::abs(length(edge.to - other.center) - other.radius)
                                         : length(nearestOnSegment(other.from, other.to, edge.to) - edge.to)) < 0.02;
            };
            ASSERT_TRUE(std::ranges::any_of(region.outline, continues) ||
                        std::ranges::any_of(region.outline, liesBeside));
        }
    }
}

TEST(Reach, HitboxesThatRepeatOrLieInsideOthersAddNothingToTheRegion)
{
    const Collider fist = boxOn("hit", Rect{0, 0, 20, 20});
    const Duel duel{fighter({boxOn("hit", Circle{{10, 10}, 4}), fist, fist, boxOn("hit", Circle{{17, 17}, 4})}),
                    fighter({boxOn("hurt", Rect{0, 0, 8, 8})})};
    EXPECT_EQ(landingRegion(duel, {}).value().pieces.size(), 2U);
}

TEST(Reach, HugePolygonsGetRangesButNoRegionAndCanBeCanceled)
{
    test::RandomShapes random(7);
    const Duel duel{fighter({boxOn("hit", random.star(600, 40))}), fighter({boxOn("hurt", random.star(600, 40))})};
    EXPECT_NEAR(moveOver(duel).reach.value().end, 38, 2);
    EXPECT_STREQ(landingRegion(duel, {}).error().cause.code, "reach-too-intricate");
    EXPECT_TRUE(isCancellation(movesOf(duel, {{}}, {.cancelled = [] { return true; }}).error()));
}

TEST(Reach, AnOpponentWithoutHurtboxesOffersItsBodyOrElseItsArt)
{
    const Collider sword = boxOn("hit", Rect{0, 0, 5, 5});
    const auto targetWith = [&](const std::vector<Collider>& colliders) {
        const Duel duel = withTarget({fighter({sword}), fighter(colliders)});
        return duel.hurtLayer + std::to_string(duel.opponent.frame);
    };
    const Circle dot{{5, 5}, 1};
    EXPECT_EQ(targetWith({sword, boxOn("body", dot), boxOn("hurt", dot, {{3, 2}})}), "hurt2");
    EXPECT_EQ(targetWith({sword, boxOn("feet", dot), boxOn("body", dot)}), "body0");
    EXPECT_EQ(targetWith({sword, boxOn("body", dot), boxOn("Hurtbox", dot)}), "Hurtbox0");
    EXPECT_EQ(targetWith({sword, boxOn("attack", dot), boxOn("feet", dot)}), "feet0");

    Image image{4, 1, {0, 0xff000000, 0xff000000, 0x10000000}};
    const Asset painted{.art = Art{.file = "/a.png", .image = std::make_shared<const Image>(image)},
                        .colliders = std::vector{sword}};
    const Duel duel = withTarget({fighter({sword}), {.asset = painted}});
    EXPECT_EQ(duel.opponent.asset->colliders->at(0).shape({4, 1}), Shape(Rect{1, 0, 2, 1}));
}

} // namespace
} // namespace graze
