#include "analysis/art.h"
#include "analysis/checked_polygons.h"
#include "analysis/hausdorff.h"
#include "analysis/sampled_error.h"
#include "analysis/silhouette.h"

#include <gtest/gtest.h>

namespace graze::test {
namespace {

TEST(FitPolygon, FindsTheCornersOfStraightArt)
{
    const Asset ell = paintedAsset(60, 50, [](int x, int y) { return x < 20 || y >= 30; });
    for (const double tolerance : {0.0, 0.5, 1.5, 1.7, 2.6, 4.0}) {
        const Fit result = checkedPolygons(ell, tolerance, 1);
        const Polygon expected{{{0, 0}, {20, 0}, {20, 30}, {60, 30}, {60, 50}, {0, 50}}};
        EXPECT_EQ(result.shapes, std::vector<Shape>{expected}) << tolerance;
        EXPECT_EQ(result.error, 0);
    }
}

TEST(FitPolygon, NeedsNoMoreVerticesThanTheShapeThatWasDrawn)
{
    for (int seed = 0; seed < 20; ++seed) {
        RandomShapes random(seed);
        const Polygon drawn = random.star(random.whole(5, 12), 90, 0.7);
        const Fit result = checkedPolygons(paintedAsset(90, 90, inside(drawn)), 1.5, 1);
        EXPECT_LE(result.vertexCount(), int(drawn.points.size())) << seed;
    }
}

TEST(FitPolygon, LetsVerticesLeaveTheOutline)
{
    // A regular n-gon between the radii 50 - 3.3 and 50 + 3.3 needs 7 sides. With vertices on the circle it needs 9.
    EXPECT_LE(checkedPolygons(paintedAsset(100, 100, inside(Circle{{50, 50}, 50})), 4, 1).vertexCount(), 7);
}

TEST(FitPolygon, CoversACrackButEntersACave)
{
    const auto crack = [](int x, int y) { return y < 30 && (x == 19 || x == 20); };
    EXPECT_EQ(checkedPolygons(paintedAsset(40, 40, std::not_fn(crack)), 1.5).vertexCount(), 4);
    const auto cave = [&](int x, int y) { return crack(x, y) || (x > 10 && x < 30 && y > 15 && y < 30); };
    const Fit result = checkedPolygons(paintedAsset(40, 40, std::not_fn(cave)), 1.5);
    EXPECT_FALSE(contains(result.shapes.at(0), {20, 23}));
}

TEST(FitPolygon, GivesEachIslandOfAwkwardArtOneCollider)
{
    const std::vector<std::pair<Asset, std::size_t>> cases{
        {drawnAsset({"#"}), 1},
        {drawnAsset({"#.", ".#"}), 1},
        {drawnAsset({"#...#", ".....", "..#.."}), 3},
        {drawnAsset({".#.", "#.#", ".#."}), 1},
        {drawnAsset({"#####", "#...#", "#.#.#", "#...#", "#####"}), 1},
        {paintedAsset(40, 1, [](int, int) { return true; }), 1},
        {paintedAsset(30, 30, [](int x, int y) { return x == y; }), 1},
        {paintedAsset(31, 31, [](int x, int y) { return x == y || x + y == 30; }), 1},
        {paintedAsset(21, 21, [](int x, int y) { return x % 2 == 0 || y == (x % 4 == 1 ? 0 : 20); }), 1},
        {paintedAsset(25, 25, [](int x, int y) { return x % 6 == 0 || y == (x % 12 < 6 ? 0 : 24); }), 1},
        {paintedAsset(16, 16, [](int x, int y) { return (x + y) % 2 == 0; }), 1},
    };
    for (std::size_t index = 0; index < cases.size(); ++index) {
        for (const double tolerance : {0.1, 0.5, 1.5, 4.0, 1000.0}) {
            SCOPED_TRACE("case " + std::to_string(index) + " at " + std::to_string(tolerance));
            EXPECT_EQ(checkedPolygons(cases[index].first, tolerance).shapes.size(), cases[index].second);
        }
    }
}

TEST(FitPolygon, IsExactAtNoToleranceEvenWherePixelsMeetAtCorners)
{
    const Fit result = checkedPolygons(drawnAsset({"##.", "##.", "..#"}), 0);
    EXPECT_EQ(result.shapes.size(), 2U);
    EXPECT_EQ(result.error, 0);
}

TEST(FitPolygon, KeepsItsPromisesOnRandomArt)
{
    for (int seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const double density = random.real(0.2, 0.6);
        const int side = random.whole(3, 20);
        const Image image = seed % 2 == 0
                                ? paintedImage(side, 14, [&](int, int) { return random.real(0, 1) < density; })
                                : paintedImage(side, side, inside(random.shape(ShapeKind::Tangle, side)));
        const Vec2 stretch = seed % 5 == 0 ? Vec2{random.whole(1, 8) / 4.0, random.whole(1, 8) / 4.0} : Vec2{1, 1};
        checkedPolygons(assetOf(image, {.stretch = stretch}), random.real(0.1, 4));
    }
}

TEST(FitPolygon, SplitsAnIslandThatNeedsTooManyPoints)
{
    const Asset comb = paintedAsset(9000, 12, [](int x, int y) { return y > 8 || x % 6 < 2; });
    for (const double tolerance : {0.0, 0.3}) {
        const Fit result = fitOf(comb, {.shape = FitShape::Polygon, .tolerance = tolerance});
        expectValid(result);
        EXPECT_EQ(result.shapes.size(), 2U);
        EXPECT_LE(result.error, tolerance);
    }
}

TEST(FitPolygon, GivesEverySpeckOfALargeNoisyImageAValidCollider)
{
    RandomShapes random(2);
    const Asset asset = paintedAsset(256, 256, [&](int, int) { return random.real(0, 1) < 0.3; });
    const Fit result = fitOf(asset, {});
    expectValid(result);
    std::vector<Shape> outlines;
    for (const Silhouette& island : Silhouette(RunRows(opaqueMask(asset, 0)), {1, 1}).islands()) {
        outlines.emplace_back(island.turns());
    }
    EXPECT_EQ(result.shapes.size(), outlines.size());
    const double withoutShortcut = hausdorffDistance(result.shapes, outlines, {});
    EXPECT_LE(withoutShortcut, 1.5 + 1e-6);
    EXPECT_NEAR(result.error, withoutShortcut, 0.11);
}

TEST(FitPolygon, CutsConvexPiecesWithinACap)
{
    RandomShapes random(3);
    const Asset asset = paintedAsset(64, 64, inside(random.star(24, 64, 0.7)));
    for (const int cap : {3, 8}) {
        const Fit result = fitOf(asset, {.shape = FitShape::Polygon, .tolerance = 1, .convexVertices = cap});
        expectValid(result);
        for (const Shape& shape : result.shapes) {
            const std::vector<Vec2>& points = std::get<Polygon>(shape).points;
            EXPECT_LE(int(points.size()), cap);
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Vec2 next = points[(i + 1) % points.size()];
                EXPECT_GE(cross(next - points[i], points[(i + 2) % points.size()] - next), 0);
            }
        }
        EXPECT_NEAR(result.error, SampledError(asset).of(result.shapes, 0.5), 0.1);
    }
}

} // namespace
} // namespace graze::test
