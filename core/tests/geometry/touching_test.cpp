#include "geometry/outline.h"
#include "geometry/reference.h"

#include <gtest/gtest.h>

#include <numbers>

namespace graze::test {

namespace {

/// 40 by 30, with walls 5 thick, and a cut from its top left corner to its hole.
Polygon pictureFrame()
{
    return {{{0, 0}, {40, 0}, {40, 30}, {0, 30}, {0, 0}, {5, 5}, {5, 25}, {35, 25}, {35, 5}, {5, 5}}};
}

int windingAround(std::span<const Vec2> points, Vec2 point)
{
    double degrees = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        degrees += std::remainder(angleOf(points[(i + 1) % points.size()] - point) - angleOf(points[i] - point), 360);
    }
    return static_cast<int>(std::lround(degrees / 360));
}

/// A walk among so few places that it keeps meeting itself.
Polygon crowdedWalk(RandomShapes& random)
{
    Polygon polygon;
    for (int tries = 0; tries < 60; ++tries) {
        Polygon longer = polygon;
        const int place = random.whole(0, static_cast<int>(polygon.points.size()));
        for (int count = polygon.points.empty() ? 3 : random.whole(1, 3); count > 0; --count) {
            longer.points.insert(longer.points.begin() + place, random.gridPoint(0, 4));
        }
        if (!faultOf(longer)) {
            polygon = std::move(longer);
        }
    }
    return polygon;
}

} // namespace

TEST(Touching, AKeyholeHasItsHoleAndNoCut)
{
    Polygon ring = pictureFrame();
    for (int rotation = 0; rotation < 360; rotation += 13) {
        std::ranges::reverse(ring.points);
        const Placement turn({}, {}, 1, rotation, false, false);
        const Polygon turned = std::get<Polygon>(placed(ring, turn));
        ASSERT_FALSE(faultOf(turned));
        EXPECT_TRUE(touchesItself(turned));
        EXPECT_NEAR(overlap(turned, Circle{{}, 99}).area, 600, 1e-9);
        EXPECT_NEAR(collide(turned, placed(Circle{{20, 15}, 4}, turn)).separation, 6, 1e-9);
        EXPECT_NEAR(collide(turned, placed(Rect{28, 10, 9, 9}, turn)).separation, -2, 1e-9);
        EXPECT_NEAR(collide(turned, placed(Polygon{{{2, 2}, {2.5, 2.5}}, true}, turn)).separation, -2.5, 1e-9);
    }
    EXPECT_EQ(convexPieces(ring).size(), 4U);
}

TEST(Touching, ACornerOnASideSurvivesRounding)
{
    const Polygon teeth{{{0, 0}, {10, 0}, {10, 10}, {3, 0}, {0, 10}}};
    for (int rotation = 0; rotation < 360; rotation += 7) {
        const Shape turned = placed(teeth, Placement({0.1, 0.7}, {}, 1, rotation, false, false));
        ASSERT_FALSE(faultOf(std::get<Polygon>(turned))) << rotation;
        EXPECT_NEAR(overlap(turned, Circle{{}, 99}).area, 50, 1e-9);
    }
}

TEST(Touching, AStretchWalkedBothWaysIsNoPartOfTheBody)
{
    const Polygon spiked{{{0, 0}, {15, 0}, {10, 0}, {10, 10}}};
    ASSERT_FALSE(faultOf(spiked));
    const Body body(spiked);
    EXPECT_EQ(bounds(PlacedBody(body, {})), (Box{0, 0, 10, 10}));
    EXPECT_NEAR(collide(spiked, Circle{{14, 0}, 1}).separation, 3, 1e-12);
}

TEST(Touching, GoingTwiceAroundSomethingIsACrossing)
{
    Polygon ring = pictureFrame();
    std::swap(ring.points[6], ring.points[8]);
    EXPECT_TRUE(faultOf(ring));
    EXPECT_TRUE(faultOf({{{0, 0}, {9, 0}, {0, 9}, {0, 0}, {9, 0}, {0, 9}}}));
}

TEST(Touching, AnOutlineThatAlwaysTurnsOneWayNeedNotBeConvex)
{
    // Three blades that meet in a point, and two triangles with a spike that rounding bends.
    const Polygon pinwheel{{{20, 20}, {12, 8}, {12, 4}, {20, 0}, {8, 12}, {4, 8}, {20, 8}}};
    const Polygon spiked{{{0, 0}, {1, 3}, {4, 0}, {1, 3}, {0, 4}, {3, 4}, {3, 1}}};
    const Circle inBlade{{18, 11}, 1};
    EXPECT_NEAR(collide(pinwheel, inBlade).separation, -3, 1e-9);
    EXPECT_NEAR(overlap(inBlade, pinwheel).area, std::numbers::pi, 1e-9);
    for (int rotation = 0; rotation < 360; rotation += 4) {
        const Placement turn({}, {}, 1, rotation, false, false);
        for (const auto& [polygon, area] : {std::pair(pinwheel, 80.0), std::pair(spiked, 8.5)}) {
            const Polygon turned = std::get<Polygon>(placed(polygon, turn));
            ASSERT_FALSE(faultOf(turned)) << rotation;
            double total = 0;
            for (const Polygon& piece : convexPieces(turned, 4)) {
                total += overlap(piece, Circle{{}, 99}).area;
            }
            ASSERT_NEAR(total, area, 1e-9) << rotation;
        }
    }
}

TEST(Touching, ALargeRingIsCut)
{
    RandomShapes random(5);
    Polygon ring{.points = random.star(500, 400, 0.8).points};
    ring.points = outlineOf(ring);
    const double outer = Figure(ring).area();
    const Vec2 mouth = ring.points.front();
    ring.points.push_back(mouth);
    Polygon hole;
    for (int i = 0; i <= 500; ++i) {
        hole.points.push_back(Vec2{200, 200} + rotated(mouth - Vec2{200, 200}, i % 500 * -0.72) / 2);
    }
    ring.points.insert(ring.points.end(), hole.points.begin(), hole.points.end());
    ASSERT_FALSE(faultOf(ring));
    EXPECT_NEAR(overlap(ring, Rect{0, 0, 400, 400}).area, outer - Figure(hole).area(), 1e-6);
}

TEST(TouchingProperty, PiecesCoverOnceWhatTheOutlineWindsAround)
{
    RandomShapes random(6);
    int touching = 0;
    for (int round = 0; round < roundsOf(300); ++round) {
        const Polygon polygon = crowdedWalk(random);
        SCOPED_TRACE(describe(Figure(polygon)));
        touching += touchesItself(polygon) ? 1 : 0;
        const int maxVertices = round % 2 == 0 ? 0 : 4;
        const std::vector<Polygon> pieces = convexPieces(polygon, maxVertices);
        const std::vector<Vec2> clockwise = outlineOf(polygon);
        for (int i = 0; i < 60; ++i) {
            const Vec2 point = random.point(0, 4);
            ASSERT_EQ(std::ranges::count_if(pieces, [&](const Polygon& piece) { return contains(piece, point); }),
                      windingAround(clockwise, point));
        }
        for (const Polygon& piece : pieces) {
            ASSERT_TRUE(isConvexOutline(piece.points) && (maxVertices == 0 || piece.points.size() <= 4));
        }
        ASSERT_NEAR(overlap(polygon, Rect{-1, -1, 6, 6}).area, Figure(polygon).area(), 1e-9);

        // A ball is free of the whole where it is free of every piece.
        const Circle ball{random.point(0, 4), random.real(0.05, 0.5)};
        const Contact contact = collide(polygon, ball);
        const auto gapAt = [&](Vec2 move) {
            double gap = 1e9;
            for (const Polygon& piece : pieces) {
                gap = std::min(gap, bruteGap(Figure(piece), Figure(ball), move));
            }
            return gap;
        };
        ASSERT_NEAR(gapAt(contact.normal * -contact.separation), 0, 1e-8);
        for (int i = 0; i < 10 && contact.separation < -1e-3; ++i) {
            ASSERT_LT(gapAt(directionOf(random.real(0, 360)) * (-contact.separation - 1e-4)), 0);
        }
    }
    EXPECT_GT(touching, 200);
}

} // namespace graze::test
