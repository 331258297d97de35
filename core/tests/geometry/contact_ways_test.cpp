#include "geometry/contact_ways.h"
#include "support/random_pairs.h"
#include "support/rounds.h"

#include <gtest/gtest.h>

namespace graze::test {

namespace {

std::array<double, 3> numbersOf(const Contact& contact)
{
    return {contact.separation, contact.normal.x, contact.normal.y};
}

} // namespace

// Play is pinned to the last bit, so the quick ways must round just as the general one does.
TEST(ContactWays, ALineGetsExactlyTheGeneralAnswer)
{
    RandomShapes random(1);
    for (int round = 0; round < roundsOf(12'000); ++round) {
        const bool onGrid = round % 3 == 0;
        const Body first(pairShape(random, onGrid));
        const Body second(pairShape(random, onGrid));
        const bool capsule = second.kind() == Body::Kind::Capsule && first.kind() != Body::Kind::Circle;
        if (!isSegment(first) && !isSegment(second) && !capsule) {
            continue;
        }
        const Vec2 near = round % 2 == 0 ? Vec2{} : Vec2{1e7, -1e7};
        const PlacedBody a(first, pairPlacement(random, onGrid, near));
        // With one turn for both, sides can be parallel but for rounding.
        const PlacedBody anywhere(second, round % 5 == 0 ? a.placement() : pairPlacement(random, onGrid, near));
        for (const PlacedBody& b : {anywhere, onTheVerge(random, a, anywhere)}) {
            const Contact general = anyPair(a, b, unbounded, 1).value();
            ASSERT_EQ(numbersOf(collide(a, b)), numbersOf(general)) << round;
            ASSERT_EQ(overlaps(a, b), general.relation() == Relation::Overlapping) << round;
            ASSERT_EQ(collideWithin(a, b, 0).has_value(), general.separation <= 0) << round;
        }
    }
}

TEST(ContactWays, PlainShapesGetExactlyTheAnswerOfTheirBodies)
{
    RandomShapes random(2);
    for (int round = 0; round < roundsOf(4000); ++round) {
        const bool onGrid = round % 3 == 0;
        const Vec2 near = round % 2 == 0 ? Vec2{} : Vec2{1e7, -1e7};
        const auto next = [&] {
            const Shape shape = pairShape(random, onGrid);
            return placed(shape, pairPlacement(random, onGrid, near));
        };
        const std::array shapes{next(), next()};
        const Body a(shapes[0]);
        const Body b(shapes[1]);
        ASSERT_EQ(numbersOf(collide(shapes[0], shapes[1])), numbersOf(collide({a, {}}, {b, {}}))) << round;
    }
}

} // namespace graze::test
