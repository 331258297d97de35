#include "geometry/reference.h"

#include <gtest/gtest.h>

namespace graze::test {

namespace {

/// 30 wide and 40 tall, with a slot from x = 10 to 20 that opens upward and is 35 deep.
Polygon slotBlock()
{
    return {{{0, 0}, {10, 0}, {10, 35}, {20, 35}, {20, 0}, {30, 0}, {30, 40}, {0, 40}}};
}

void expectContact(const Contact& contact, double separation, Vec2 normal, double tolerance = 1e-9)
{
    EXPECT_NEAR(contact.separation, separation, tolerance);
    EXPECT_NEAR(contact.normal.x, normal.x, tolerance);
    EXPECT_NEAR(contact.normal.y, normal.y, tolerance);
}

} // namespace

TEST(Contact, MatchesValuesWorkedOnPaper)
{
    expectContact(collide(Circle{{0, 0}, 3}, Circle{{3, 4}, 4}), -2, {0.6, 0.8});
    expectContact(collide(Rect{0, 0, 10, 10}, Rect{13, 14, 5, 5}), 5, {0.6, 0.8});
    expectContact(collide(Rect{0, 0, 10, 10}, Circle{{5, 2}, 1}), -3, {0, -1});
    expectContact(collide(Capsule{{0, 0}, {10, 0}, 1}, Capsule{{15, 0}, {30, 0}, 2}), 2, {1, 0});
    expectContact(collide(Capsule{{0, 0}, {10, 0}, 1}, Capsule{{5, -2}, {5, 20}, 2}), -5, {0, 1});
    expectContact(collide(slotBlock(), Circle{{15, 0}, 13}), -12, {0, -1});
}

TEST(Contact, TiesHaveAUnitNormal)
{
    expectContact(collide(Circle{{5, 5}, 3}, Circle{{5, 5}, 4}), -7, {1, 0});
    expectContact(collide(Capsule{{5, 5}, {5, 5}, 3}, Circle{{5, 5}, 4}), -7, {1, 0});
    const Contact onSpine = collide(Capsule{{0, 0}, {30, 40}, 2}, Circle{{3, 4}, 1});
    EXPECT_NEAR(onSpine.separation, -3, 1e-12);
    EXPECT_NEAR(dot(onSpine.normal, Vec2{3, 4}), 0, 1e-12);
}

TEST(Contact, UprightShapesGetRoundNumbers)
{
    expectContact(collide(slotBlock(), Rect{10, 20, 10, 17}), -2, {0, -1}, 0);
    expectContact(collide(slotBlock(), Rect{9, 10, 10, 10}), -1, {1, 0}, 0);
}

TEST(Contact, APegThatFitsExactlyLeavesAlongItsSlot)
{
    const Body block(slotBlock());
    for (const Shape& shape :
         {Shape(Rect{10, 20, 10, 17}), Shape(Circle{{15, 32}, 5}), Shape(Capsule{{15, 10}, {15, 32}, 5})}) {
        const Body peg(shape);
        for (int rotation = 0; rotation < 360; rotation += 7) {
            const Placement placement({9e6, -9e6}, {3, 4}, 1.1, rotation, rotation % 2 == 0, false);
            const PlacedBody a(block, placement);
            const PlacedBody b(peg, placement);
            expectContact(collide(a, b), -2.2, placement.turn({0, -1}), 1e-7);
            EXPECT_FALSE(overlaps(a, b.moved(placement.turn({0, -7}))));
        }
    }
}

TEST(Contact, AShapeThatFitsAPocketExactlyHasOneFreeSpot)
{
    const Polygon bottle{{{0, 0},
                          {24, 0},
                          {24, 20},
                          {20, 20},
                          {20, 30},
                          {30, 30},
                          {30, 20},
                          {26, 20},
                          {26, 0},
                          {50, 0},
                          {50, 50},
                          {0, 50}}};
    for (int rotation = 0; rotation < 360; rotation += 11) {
        const Placement turn({}, {}, 1, rotation, false, false);
        const Vec2 normal = turn.turn({-0.6, -0.8});
        expectContact(collide(placed(bottle, turn), placed(Rect{23, 24, 10, 10}, turn)), -5, normal, 1e-7);
        EXPECT_NEAR(collide(placed(bottle, turn), placed(Circle{{28, 29}, 5}, turn)).separation, -5, 1e-7);
    }
}

TEST(Contact, PiecesThatOverlapByAHairCanLockTheWhole)
{
    const Body block(slotBlock());
    const Body peg(Rect{10 - 2e-7, -5, 10 + 4e-7, 13});
    EXPECT_TRUE(overlaps({block, {}}, {peg, {}}));
    expectContact(collide({block, {}}, {peg, {}}), -8, {0, -1});

    const Body leaning(Rect{10 - 2e-7, -5, 5, 13});
    EXPECT_FALSE(overlaps({block, {}}, {leaning, {}}));
    EXPECT_EQ(collide({block, {}}, {leaning, {}}).relation(), Relation::Touching);
}

TEST(Contact, ASliverAlongASeamIsDeepInside)
{
    const Polygon ell{{{0, 0}, {20, 0}, {20, 20}, {40, 20}, {40, 40}, {0, 40}}};
    const Contact contact = collide(ell, Circle{{10, 30}, 1e-7});
    EXPECT_NEAR(contact.separation, -10 - 1e-7, 1e-9);
}

TEST(ContactProperty, GapAndVerdictAgreeWithBruteForce)
{
    forEachTrial(40, [](const Trial& t, RandomShapes&) {
        const Contact contact = collide(t.a, t.b);
        const double gap = bruteGap(t.figureA, t.figureB);
        ASSERT_NEAR(length(contact.normal), 1, 1e-12);
        ASSERT_EQ(overlaps(t.a, t.b), contact.relation() == Relation::Overlapping);
        if (gap > 1e-9) {
            ASSERT_NEAR(contact.separation, gap, 1e-9);
            ASSERT_NEAR(bruteGap(t.figureA, t.figureB, contact.normal * -gap), 0, 1e-8);
        } else {
            ASSERT_LE(contact.separation, gap < -1e-5 ? -touchDepth : 1e-8);
        }
        for (const double margin : {0.0, 3.0}) {
            if (const auto near = collideWithin(t.a, t.b, margin)) {
                ASSERT_LE(near->separation, margin);
                ASSERT_NEAR(near->separation, contact.separation, 1e-12);
            } else {
                ASSERT_GT(contact.separation, margin - 1e-12);
            }
        }
    });
}

TEST(ContactProperty, SwappingMirrorsTheAnswer)
{
    forEachTrial(40, [](const Trial& t, RandomShapes&) {
        const Contact forward = collide(t.a, t.b);
        const Contact backward = collide(t.b, t.a);
        ASSERT_NEAR(forward.separation, backward.separation, 1e-5);
        // Where directions tie the normals may differ, but each must serve the other way around.
        ASSERT_NEAR(collide(t.a, t.b.moved(backward.normal * backward.separation)).separation, 0, 1e-9);
    });
}

TEST(ContactProperty, MovingByTheDepthFreesAndNothingShorterDoes)
{
    forEachTrial(6, [](const Trial& t, RandomShapes& random) {
        const Contact contact = collide(t.a, t.b);
        const double depth = -contact.separation;
        if (depth < 1e-3) {
            return;
        }
        ASSERT_NEAR(bruteGap(t.figureA, t.figureB, contact.normal * depth), 0, 1e-8);
        ASSERT_FALSE(overlaps(t.a, t.b.moved(contact.normal * depth)));
        for (int i = 0; i < 40; ++i) {
            const Vec2 move =
                directionOf(random.real(0, 360)) * ((depth - 1e-4) * (i % 2 == 0 ? 1 : random.real(0, 1)));
            ASSERT_LT(bruteGap(t.figureA, t.figureB, move), 0);
            // From anywhere else, the way out is no shortcut either. This finds exits that have no width.
            const Contact other = collide(t.a, t.b.moved(move));
            ASSERT_GE(length(move - other.normal * other.separation), depth - 1e-5);
        }
    });
}

TEST(ContactProperty, ARoundShapeCenteredOnACornerIsFreed)
{
    forEachTrial(4, [](const Trial& t, RandomShapes& random) {
        for (const Vec2 corner : t.figureA.points) {
            const Body ball(random.coin() ? Shape(Circle{corner, 5}) : Capsule{corner, random.point(0, 40), 5});
            const PlacedBody b(ball, {});
            const Contact contact = collide(t.a, b);
            ASSERT_NEAR(collide(t.a, b.moved(contact.normal * -contact.separation)).separation, 0, 1e-8);
        }
    });
}

TEST(ContactProperty, TheVerdictAgreesOnTheVergeOfTouching)
{
    forEachTrial(15, [](const Trial& t, RandomShapes& random) {
        const Contact contact = collide(t.a, t.b);
        for (const double depth : {0.0, 1e-12, 5e-7, touchDepth, touchDepth + random.real(-1e-11, 1e-11), 2e-6}) {
            const PlacedBody b = t.b.moved(contact.normal * (-contact.separation - depth));
            ASSERT_EQ(overlaps(t.a, b), collide(t.a, b).relation() == Relation::Overlapping) << depth;
        }
    });
}

TEST(ContactProperty, NothingIsLostFarFromTheOrigin)
{
    forEachTrial(15, [](const Trial& t, RandomShapes&) {
        const Vec2 far{9'999'000, -9'999'000};
        ASSERT_NEAR(collide(t.a.moved(far), t.b.moved(far)).separation, collide(t.a, t.b).separation, 1e-8);
        ASSERT_NEAR(overlapArea(t.a.moved(far), t.b.moved(far)), overlapArea(t.a, t.b), 1e-6);
        ASSERT_NEAR(overlap(translated(t.shapeA, far), translated(t.shapeB, far)).area, overlapArea(t.a, t.b), 1e-5);
    });
}

TEST(ContactProperty, AShapeScaledToNearlyNothingActsAsAPoint)
{
    forEachTrial(3, [](const Trial& t, RandomShapes& random) {
        for (const double scale : {1e-12, 1e-200, 1e-320}) {
            const Vec2 point = random.point(-10, 40);
            const PlacedBody speck(t.bodyB, Placement(point, {}, scale, 30, false, true));
            const Contact contact = collide(speck, t.a);
            // Inside a concave body, a speck smaller than `PosedPair::slack` may stop at a seam.
            if (t.bodyA.kind() != Body::Kind::Concave || !contains(t.a, point)) {
                ASSERT_NEAR(contact.separation, t.figureA.distanceTo(point), 1e-8) << scale;
            }
            ASSERT_NEAR(length(contact.normal), 1, 1e-12) << scale;
            ASSERT_NEAR(overlapArea(t.a, speck), 0, 1e-12) << scale;
        }
    });
}

TEST(ContactProperty, DepthAndAreaGrowWithTheScale)
{
    forEachTrial(8, [](const Trial& t, RandomShapes&) {
        constexpr double scale = 1e5;
        const Placement zoom({}, {}, scale, 0, false, false);
        const Shape a = placed(t.shapeA, zoom);
        const Shape b = placed(t.shapeB, zoom);
        ASSERT_NEAR(collide(a, b).separation / scale, collide(t.a, t.b).separation, 1e-5);
        ASSERT_NEAR(overlap(a, b).area / (scale * scale), overlapArea(t.a, t.b), 1e-8);
    });
}

TEST(ContactProperty, NearestPointsLieOnBothOutlines)
{
    forEachTrial(30, [](const Trial& t, RandomShapes&) {
        if (overlaps(t.a, t.b)) {
            return;
        }
        const auto [onA, onB] = nearestPoints(t.a, t.b);
        ASSERT_NEAR(t.figureA.distanceTo(onA), 0, 1e-8);
        ASSERT_NEAR(t.figureB.distanceTo(onB), 0, 1e-8);
        ASSERT_NEAR(length(onB - onA), collide(t.a, t.b).separation, 1e-8);
    });
}

TEST(Contact, NearestPointsOfFacingSidesAreInTheMiddle)
{
    const Body a(Rect{0, 0, 10, 10});
    const Body b(Rect{14, 6, 10, 10});
    EXPECT_EQ(nearestPoints({a, {}}, {b, {}}), (std::array<Vec2, 2>{{{10, 8}, {14, 8}}}));
}

TEST(Axes, ParallelOnesAreListedOnce)
{
    const Body rect(Rect{0, 0, 10, 10});
    const Body turned(Rect{8, 0, 10, 10, 30});
    const Body circle(Circle{{13, 14}, 2});
    EXPECT_EQ(tryAxes({rect, {}}, {rect, {}}).axes.size(), 2U);
    EXPECT_EQ(tryAxes({rect, {}}, {turned, {}}).axes.size(), 4U);
    EXPECT_EQ(tryAxes({circle, {}}, {circle, {}}).axes.size(), 1U);
    const AxisTrial trial = tryAxes({rect, {}}, {circle, {}});
    ASSERT_EQ(trial.deciding, 2);
    EXPECT_NEAR(trial.axes[2].overlap, -3, 1e-12);
}

TEST(AxesProperty, ShadowsAreTrueAndTheLeastIsTheDepth)
{
    forEachTrial(20, [](const Trial& t, RandomShapes&) {
        const AxisTrial trial = tryAxes(t.a, t.b);
        const Contact contact = collide(t.a, t.b);
        const Shadows& deciding = trial.axes.at(trial.deciding);
        for (const Shadows& axis : trial.axes) {
            ASSERT_GE(axis.overlap, deciding.overlap - 1e-9);
        }
        if (!trial.whole) {
            ASSERT_LE(deciding.overlap, std::max(-contact.separation, 0.0) + 1e-9);
            return;
        }
        double startB = 1e300;
        for (const Vec2 point : t.figureB.points) {
            startB = std::min(startB, dot(point - trial.origin, deciding.direction) - t.figureB.radius);
        }
        ASSERT_NEAR(deciding.b.start, startB, 1e-9);
        if (contact.separation < 0) {
            ASSERT_NEAR(deciding.overlap, -contact.separation, 1e-9);
        } else {
            ASSERT_LE(deciding.overlap, 1e-9);
        }
    });
}

} // namespace graze::test
