#include "support/random_sprites.h"

#include <graze/cast.h>

#include <gtest/gtest.h>

#include <limits>

namespace graze::test {
namespace {

/// A sprite for each shape, which is given in world coordinates.
Scene sceneOfShapes(const std::vector<Shape>& shapes)
{
    Scene scene;
    for (const Shape& shape : shapes) {
        scene.sprites.push_back({.asset = plainAsset({40, 40}, {shape})});
    }
    return scene;
}

std::optional<CastHit> rayAt(const Shape& shape, Vec2 from, Vec2 to)
{
    const Scene scene = sceneOfShapes({shape});
    return firstRayHit(World(scene), from, to);
}

void expectCastHit(const std::optional<CastHit>& hit, double fraction, Vec2 normal, Vec2 point)
{
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->fraction, fraction, 1e-12);
    EXPECT_NEAR(length(hit->normal - normal), 0, 1e-9) << hit->normal.x << ", " << hit->normal.y;
    EXPECT_NEAR(length(hit->point - point), 0, 1e-9) << hit->point.x << ", " << hit->point.y;
}

std::vector<SpriteId> spritesOf(const std::vector<CastHit>& hits)
{
    std::vector<SpriteId> sprites;
    sprites.reserve(hits.size());
    for (const CastHit& hit : hits) {
        sprites.push_back(hit.sprite);
    }
    return sprites;
}

TEST(Cast, ARayThatOnlyTouchesHitsNothing)
{
    const Rect crate{10, 10, 20, 20};
    EXPECT_FALSE(rayAt(crate, {0, 10}, {40, 10})) << "along a side";
    EXPECT_FALSE(rayAt(crate, {0, 20}, {20, 0})) << "through a corner";
    EXPECT_FALSE(rayAt(crate, {0, 20}, {10, 20})) << "ending on a side";
    EXPECT_FALSE(rayAt(crate, {10, 20}, {0, 25})) << "leaving a side";
    EXPECT_FALSE(rayAt(crate, {10, 20}, {10, 20})) << "a point on a side";
    EXPECT_FALSE(rayAt(Circle{{20, 20}, 10}, {0, 10}, {40, 10})) << "a tangent";
    expectCastHit(rayAt(crate, {0, 20}, {40, 20}), 0.25, {-1, 0}, {10, 20});
    expectCastHit(rayAt(crate, {10, 20}, {11, 25}), 0, {-1, 0}, {10, 20});
}

TEST(Cast, AStartInsideGivesTheShortestWayOut)
{
    expectCastHit(rayAt(Rect{10, 10, 20, 20}, {20, 28}, {90, 28}), 0, {0, 1}, {20, 28});
    expectCastHit(rayAt(Rect{10, 10, 20, 20}, {12, 20}, {12, 20}), 0, {-1, 0}, {12, 20});
    expectCastHit(rayAt(Circle{{20, 20}, 10}, {23, 24}, {0, 0}), 0, {0.6, 0.8}, {23, 24});
    const Scene scene = sceneOfShapes({Circle{{20, 8}, 5}, Rect{10, 10, 20, 20}});
    expectCastHit(firstSpriteHit(World(scene), 0, {}), 0, {0, -1}, {20, 10});
}

TEST(Cast, SeamsOfAConcavePolygonAreSolid)
{
    const Polygon ell{{{0, 0}, {10, 0}, {10, 20}, {30, 20}, {30, 30}, {0, 30}}};
    expectCastHit(rayAt(ell, {40, 20}, {0, 20}), 0.75, {1, 0}, {10, 20});
    expectCastHit(rayAt(ell, {10, -10}, {10, 30}), 0.75, {0, -1}, {10, 20});
    expectCastHit(rayAt(ell, {5, 26}, {6, 24}), 0, {0, 1}, {5, 26});
    EXPECT_FALSE(rayAt(ell, {40, 20}, {10, 20}));
    EXPECT_FALSE(rayAt(ell, {20, 10}, {10, 20}));
    for (const Vec2 corner : ell.points) {
        const Vec2 way = corner - Vec2{10, 20};
        const bool isInside = corner.x == 0 || corner.y == 30;
        EXPECT_EQ(rayAt(ell, corner - way * 0.75, corner - way * 0.25).has_value(), isInside);
    }
}

TEST(Cast, ARayHitsAPolylineByCrossingIt)
{
    const Polygon steps{{{0, 30}, {10, 20}, {20, 20}, {20, 0}, {30, 10}}, true};
    expectCastHit(rayAt(steps, {15, 0}, {15, 40}), 0.5, {0, -1}, {15, 20});
    expectCastHit(rayAt(steps, {15, 40}, {15, 0}), 0.5, {0, 1}, {15, 20});
    expectCastHit(rayAt(steps, {0, 20}, {40, 20}), 0.5, {-1, 0}, {20, 20});
    EXPECT_TRUE(rayAt(steps, {10, 0}, {10, 40})) << "through a joint";
    EXPECT_FALSE(rayAt(steps, {0, 20}, {18, 20})) << "along a segment";
    EXPECT_FALSE(rayAt(steps, {0, 0}, {40, 0})) << "past a tip";
    EXPECT_FALSE(rayAt(steps, {30, 0}, {30, 40})) << "past an end";
    EXPECT_FALSE(rayAt(steps, {15, 0}, {15, 20})) << "ending on it";
    EXPECT_FALSE(rayAt(steps, {15, 20}, {15, 0})) << "starting on it";
    const Polygon ring{{{0, 10}, {10, 0}, {10, 20}, {0, 10}}, true};
    EXPECT_TRUE(rayAt(ring, {-5, 10}, {5, 10})) << "where a chain closes";
}

TEST(Cast, ASpriteSlidesAlongAFloorAndStopsFlushWithAWall)
{
    const Scene scene =
        sceneOfShapes({Rect{0, 0, 10, 10}, Rect{0, 10, 20, 10}, Rect{20, 10, 20, 10}, Rect{30, 4, 10, 6}});
    const World world(scene);
    EXPECT_EQ(spritesOf(castSprite(world, 0, {40, 0})), std::vector<SpriteId>{3});
    expectCastHit(firstSpriteHit(world, 0, {40, 0}), 0.5, {-1, 0}, {30, 7});
    expectCastHit(firstSpriteHit(world, 0, {0, 5}), 0, {0, -1}, {5, 10});
    EXPECT_FALSE(firstSpriteHit(world, 0, {20, 0}));
    EXPECT_FALSE(firstSpriteHit(world, 0, {}));
}

TEST(Cast, TiesComeInTheScenesOrder)
{
    std::vector<Shape> walls{Circle{{0.1 + 7, 3.1}, 7}};
    for (int count = 1; count < 6; ++count) {
        walls.emplace_back(Rect{0.1, -20, 9.7 / count, 40});
    }
    for (std::size_t turn = 0; turn < walls.size(); ++turn) {
        std::rotate(walls.begin(), walls.begin() + 1, walls.end());
        const Scene scene = sceneOfShapes(walls);
        const World world(scene);
        const std::vector<CastHit> level = castRay(world, {-3.3, 3.1}, {20, 3.1});
        EXPECT_EQ(spritesOf(level), (std::vector<SpriteId>{0, 1, 2, 3, 4, 5}));
        EXPECT_EQ(firstRayHit(world, {-3.3, 3.1}, {20, 3.1}), level.front());
    }
}

TEST(Cast, AFilterSkipsSpritesAndColliders)
{
    Scene scene = sceneOfShapes({Rect{0, 0, 10, 10}, Rect{}});
    Asset guard = *plainAsset({40, 40}, {Rect{20, 0, 5, 10}, Rect{30, 0, 5, 10}});
    std::vector<Collider> colliders = *guard.colliders;
    colliders[0].layer = "shield";
    guard.colliders = colliders;
    scene.sprites[1].asset = guard;
    const World world(scene);
    const auto pierces = [](SpriteId id, const Collider& collider) { return id != 0 && collider.layer != "shield"; };
    expectCastHit(firstRayHit(world, {5, 5}, {55, 5}, pierces), 0.5, {-1, 0}, {30, 5});
    EXPECT_EQ(castSprite(world, 0, {50, 0}).at(0).collider, 0);
    EXPECT_EQ(castSprite(world, 0, {50, 0}, pierces).at(0).collider, 1);
}

TEST(Cast, NumbersThatAreNotFiniteHitNothing)
{
    Scene scene = sceneOfShapes({Rect{0, 0, 10, 10}, Rect{5, 0, 10, 10}});
    World world(scene);
    for (const double bad : {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()}) {
        EXPECT_FALSE(firstRayHit(world, {5, 5}, {bad, 5}));
        EXPECT_FALSE(firstRayHit(world, {5, -bad}, {5, 5}));
        EXPECT_FALSE(firstSpriteHit(world, 0, {0, bad}));
    }
    expectCastHit(firstRayHit(world, {-5, 5}, {1e30, 5}), 0, {-1, 0}, {0, 5});
    scene.sprites[0].position.x = std::numeric_limits<double>::quiet_NaN();
    world.rebuild();
    EXPECT_FALSE(firstSpriteHit(world, 0, {5, 0}));
    EXPECT_EQ(spritesOf(castRay(world, {-5, 5}, {20, 5})), std::vector<SpriteId>{1});
}

TEST(Cast, ALongDiagonalLooksOnlyAtWhatIsNearIt)
{
    Scene scene;
    const Shared<Asset> dot = discAsset(4);
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 100; ++column) {
            scene.sprites.push_back({.asset = dot, .position = {column * 20.0, row * 20.0}});
        }
    }
    const World world(scene);
    int asked = 0;
    const auto count = [&](SpriteId, const Collider&) { return ++asked > 0; };
    EXPECT_EQ(castRay(world, {0, 0}, {2000, 2000}, count).size(), 100);
    EXPECT_EQ(std::exchange(asked, 0), 100);
    EXPECT_EQ(castSprite(world, 0, {2000, 2000}, count).size(), 99);
    EXPECT_EQ(std::exchange(asked, 0), 99);
    EXPECT_EQ(firstRayHit(world, {2000, 2000}, {0, 0}, count).value().sprite, 9999);
    EXPECT_LT(asked, 10);
}

} // namespace
} // namespace graze::test
