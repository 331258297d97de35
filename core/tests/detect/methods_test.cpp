#include "detect/brute_force.h"
#include "detect/classic.h"

#include <graze/experimental/inspect.h>

namespace graze::test {
namespace {

SpriteContact contactOfTwo(Method method, const Sprite& a, const Sprite& b)
{
    const Scene scene = sceneOf(method, {a, b});
    const World world(scene);
    const SpriteContact contact = world.measure({0, 1}, method).value();
    EXPECT_EQ(world.hitCount(), contact.hit ? 1U : 0U);
    return contact;
}

class EachMethod : public testing::TestWithParam<Method> {};

TEST_P(EachMethod, TellsApartFromTouchingFromOverlapping)
{
    const Sprite a{.asset = rectAsset(10, 10)};
    const auto at = [&](double x) { return contactOfTwo(GetParam(), a, {.asset = a.asset, .position = {x, 0}}); };
    const double one = GetParam() == Method::Pixel ? 0 : 1;
    EXPECT_EQ(at(11).relation, Relation::Apart);
    EXPECT_EQ(at(11).gap, one);
    EXPECT_EQ(at(10).relation, Relation::Touching);
    EXPECT_FALSE(at(10).hit);
    EXPECT_EQ(at(9).relation, Relation::Overlapping);
    EXPECT_TRUE(at(9).hit);
    EXPECT_EQ(at(9).depth, one);
    EXPECT_EQ(at(-9).normal, (Vec2{-1, 0}));
    EXPECT_EQ(at(9).centerDistance, 9);
    EXPECT_EQ(length(at(0).normal), 1);
}

TEST_P(EachMethod, SwappingMirrorsTheAnswer)
{
    const Scene scene = RandomSprites(1).scene(50, 20, GetParam());
    const World world(scene);
    for (const Pair pair : allPairsOf(scene.sprites.size())) {
        const std::optional<SpriteContact> one = world.measure(pair, GetParam());
        const std::optional<SpriteContact> other = world.measure({pair.b, pair.a}, GetParam());
        ASSERT_EQ(one.has_value(), other.has_value());
        if (!one) {
            continue;
        }
        ASSERT_EQ(one->hit, other->hit) << pair;
        ASSERT_EQ(one->relation, other->relation) << pair;
        ASSERT_NEAR(one->depth - one->gap, other->depth - other->gap, 1e-8) << pair;
        // Pairs of colliders may tie, and so may directions.
        if (one->colliderA == other->colliderB && one->colliderB == other->colliderA) {
            ASSERT_EQ(one->centerA, other->centerB);
            ASSERT_NEAR(one->area.value_or(0), other->area.value_or(0), 1e-6) << pair;
            ASSERT_TRUE(one->gap < 1e-3 || GetParam() == Method::Shape || one->normal == -other->normal) << pair;
        }
    }
}

TEST_P(EachMethod, TheRegionHasTheContactsArea)
{
    const Scene scene = RandomSprites(2).scene(60, 15, GetParam());
    const World world(scene);
    ASSERT_GT(world.hitCount(), 20U);
    ASSERT_TRUE(world.forEachContact({}, [&](SpriteContact contact) {
        const std::optional<double> area = std::exchange(contact.area, std::nullopt);
        const Region region = world.region(contact);
        EXPECT_FALSE(region.pieces.empty());
        EXPECT_EQ(area.has_value(), GetParam() != Method::Span);
        EXPECT_NEAR(region.area, area.value_or(region.area), 1e-6);
    }));
}

INSTANTIATE_TEST_SUITE_P(Methods, EachMethod, testing::ValuesIn(allMethods), methodTestName);

TEST(SpanMethod, IgnoresHeightAndShowsItsStripInBetween)
{
    const Scene scene =
        sceneOf(Method::Span, {{.asset = rectAsset(10, 10)}, {.asset = rectAsset(10, 20), .position = {6, 500}}});
    const World world(scene);
    EXPECT_EQ(world.region(world.contacts({0, 1}).at(0)).area, 4 * 520);
    EXPECT_TRUE(world.spritesIn({0, 200, 50, 250}).empty());
    EXPECT_EQ(world.hitsIn({0, 200, 50, 250}, 9).size(), 1U);
    EXPECT_TRUE(world.hitsIn({0, 600, 50, 650}, 9).empty());
}

TEST(BoxMethod, TruncatesTowardZeroInFloats)
{
    EXPECT_EQ(classicBox({-0.9, 1.9}, {10, 10}, 1), (PixelBox{0, 1, 10, 11}));
    EXPECT_EQ(classicBox({-5, 0}, {2.5, 2.5}, 1), (PixelBox{-5, 0, -2, 2}));
    // In doubles, 100 × 0.29 is just under 29.
    EXPECT_EQ(classicBox({0, 0}, {100, 100}, 0.29).right, 29);
}

TEST(BoxMethod, AnEmptyRectangleHitsNothing)
{
    const SpriteContact contact =
        contactOfTwo(Method::Box, {.asset = rectAsset(50, 50)}, {.asset = rectAsset(0.5, 9), .position = {20, 20}});
    EXPECT_FALSE(contact.hit);
    EXPECT_EQ(contact.relation, Relation::Apart);
    EXPECT_EQ(contact.area, 0);
}

TEST(DistanceMethod, PutsTheCircleOfALongFrameOffCenter)
{
    const SpriteContact contact =
        contactOfTwo(Method::Distance, {.asset = rectAsset(40, 4)}, {.asset = rectAsset(2, 2), .position = {19, 30}});
    EXPECT_EQ(contact.centerA, (Vec2{20, 20}));
    EXPECT_TRUE(contact.hit);
    EXPECT_NEAR(contact.area.value(), std::numbers::pi, 1e-9);
}

TEST(DistanceMethod, RoundsThePositionAndThenTheCenter)
{
    // Floats are 1 apart here, so 0.4 is lost twice, where 0.8 would have rounded up.
    const Sprite sprite{.asset = rectAsset(0.8, 0.8), .position = {9'000'000.4, 9'000'000.4}};
    EXPECT_EQ(contactOfTwo(Method::Distance, sprite, sprite).centerA, (Vec2{9e6, 9e6}));
}

TEST(DistanceMethod, ReportsTheDistanceBetweenTheCentersUnrounded)
{
    const SpriteContact contact = contactOfTwo(Method::Distance, {.asset = rectAsset(0.5, 0.5)},
                                               {.asset = rectAsset(2, 2), .position = {9'000'000, -0.75}});
    EXPECT_EQ(contact.centerDistance, 9'000'000.75);
}

TEST(ShapeMethod, ListsWhatTheCollidersSayOneByOne)
{
    for (int seed = 0; seed < 8; ++seed) {
        const Scene scene = RandomSprites(seed).scene(40, 15, Method::Shape);
        const World world(scene);
        for (const Pair pair : allPairsOf(scene.sprites.size())) {
            const auto layerOf = [&](SpriteId id, int index) {
                return scene.sprites[id].asset->collidersOrDefault()[index].layer;
            };
            std::vector<std::pair<int, int>> expected;
            std::optional<double> least;
            for (const TestedShape& a : testedShapes(world, pair.a)) {
                for (const TestedShape& b : testedShapes(world, pair.b)) {
                    if (scene.settings.ignores(layerOf(pair.a, a.collider), layerOf(pair.b, b.collider))) {
                        continue;
                    }
                    const double separation = collide(a.shape, b.shape).separation;
                    least = std::min(least.value_or(separation), separation);
                    if (separation <= 2.2) {
                        expected.emplace_back(a.collider, b.collider);
                    }
                }
            }
            std::vector<std::pair<int, int>> listed;
            for (const SpriteContact& contact : world.contacts(pair, 2.2)) {
                listed.emplace_back(contact.colliderA, contact.colliderB);
            }
            const std::optional<SpriteContact> measured = world.measure(pair, Method::Shape);
            ASSERT_EQ(listed, expected) << seed << pair;
            ASSERT_EQ(measured.has_value(), least.has_value());
            ASSERT_NEAR(measured ? measured->gap - measured->depth : 0, least.value_or(0), 2e-6) << seed << pair;
        }
    }
}

TEST(PixelMethod, ShowsTheVeryPixels)
{
    const Shared<Asset> ring = drawnAsset({"###", "#.#", "###"});
    const Scene scene = sceneOf(Method::Pixel, {{.asset = ring}, {.asset = ring, .position = {1, 0}}});
    const World world(scene);
    EXPECT_EQ(sharedPixels(world, {0, 1}, everywhere), (std::vector<Box>{{1, 0, 3, 1}, {1, 2, 3, 3}}));
    EXPECT_EQ(sharedPixels(world, {0, 1}, {2.2, 2.8, 9, 9}), (std::vector<Box>{{2, 2, 3, 3}}));
    const auto outlineLength = [&](const Box& area) {
        double total = 0;
        for (const Edge& edge : pixelOutline(world, 0, area)) {
            total += length(edge.to - edge.from);
        }
        return total;
    };
    EXPECT_EQ(outlineLength(everywhere), 12 + 4);
    EXPECT_EQ(outlineLength({-1, -1, 1.5, 9}), (12 + 4) / 2);
}

TEST(PixelMethod, DrawsInAGrainWithoutLosingASmallOverlap)
{
    const Shared<Asset> dots = drawnAsset({"#.#..#", "....#.", "......", "......"});
    const Shared<Asset> dot = drawnAsset({"......", "....#.", "......", "......"});
    const Scene scene = sceneOf(Method::Pixel, {{.asset = dots}, {.asset = dots}, {.asset = dot}});
    const World world(scene);
    EXPECT_EQ(pixelOutline(world, 0, everywhere, 2).size(), 4U);
    EXPECT_EQ(sharedPixels(world, {0, 1}, everywhere, 2), (std::vector<Box>{{0, 0, 6, 2}}));
    EXPECT_EQ(sharedPixels(world, {0, 2}, everywhere, 2), (std::vector<Box>{{4, 1, 5, 2}}));
}

TEST(PixelMethod, OutlinesAHugeShapeWithBoundedWork)
{
    const Scene scene = sceneOf(Method::Pixel, {{.asset = discAsset(1e7)}});
    const std::size_t edges = pixelOutline(World(scene), 0, everywhere).size();
    EXPECT_GT(edges, 1000U);
    EXPECT_LT(edges, 20000U);
}

} // namespace
} // namespace graze::test
