#include "analysis/art.h"
#include "analysis/error_gauge.h"
#include "analysis/fit_promises.h"

#include <graze/experimental/fitting.h>

#include <gtest/gtest.h>

namespace graze::test {
namespace {

TEST(FitPixelArt, KeepsItsPromisesOnRandomArt)
{
    for (int seed = 0; seed < 150; ++seed) {
        RandomShapes random(seed);
        const Asset asset = randomPixelSheet(random, 1);
        for (const FitShape shape : allFitShapes) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", shape " + std::to_string(int(shape)));
            FitOptions options = randomFitOptions(random, shape);
            options.tile = seed % 2 == 0;
            expectPromisesKept(asset, fitOf(asset, options), options);
        }
    }
}

TEST(FitPixelArt, KeepsThemOnEveryFrameOfAnAnimationAndOnAllTogether)
{
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(1000 + seed);
        const Asset sheet = randomPixelSheet(random, 4);
        FitOptions options = randomFitOptions(random, allFitShapes[seed % 5]);
        options.tile = seed % 4 == 0;
        options.together = seed % 3 == 0;
        const std::vector<Fit> fits = fit(sheet, {0, 1, 2, 3}, options).value();
        for (const Fit& one : fits) {
            expectPromisesKept(artOfFrames(sheet, one.frames), one, options);
        }
    }
}

TEST(FitPixelArt, NoRectangleOnWholePixelsFitsClearlyBetter)
{
    for (int seed = 0; seed < 12; ++seed) {
        RandomShapes random(seed);
        const Asset asset = paintedAsset(9, 9, inside(random.star(7, 9, 0.6)));
        const Silhouette silhouette(RunRows(opaqueMask(asset, 0)), {1, 1});
        ErrorGauge gauge(silhouette);
        double least = 1e9;
        for (int code = 0; code < 5 * 5 * 5 * 5; ++code) {
            const Box box = toBox({code % 5, code / 5 % 5, 9 - code / 25 % 5, 9 - code / 125});
            least = std::min(
                least, gauge.error(asRounded(inscribed(FitShape::Rect, box)), ErrorGauge::Precision::Fine, least));
        }
        EXPECT_LE(fitOf(asset, {.shape = FitShape::Rect, .pixelArt = true}).error, least + 0.25) << seed;
    }
}

TEST(FitPixelArt, StretchedArtGetsTheCornersOfItsOwnPixels)
{
    const Image image = paintedImage(9, 9, [](int x, int y) { return y >= 2 * std::abs(x - 4); });
    const Asset asset = assetOf(image, {.stretch = {3, 2}});
    const Fit result = fitOf(asset, {.shape = FitShape::Polygon, .tolerance = 3, .pixelArt = true});
    ASSERT_EQ(result.shapes.size(), 1U);
    EXPECT_LE(result.vertexCount(), 6);
    for (const Vec2 point : std::get<Polygon>(result.shapes[0]).points) {
        EXPECT_EQ(std::fmod(point.x, 3), 0);
        EXPECT_EQ(std::fmod(point.y, 2), 0);
    }
    EXPECT_NEAR(result.error, SampledError(asset).of(result.shapes), 0.2);
}

TEST(FitTile, AFloorWithRoundedEndsHasOneFlatTop)
{
    Asset floor = paintedAsset(36, 12, [](int x, int y) { return y > 2 || (y == 2 && x > 1 && x < 34); });
    floor.width = 12;
    floor.frames = 3;
    const std::vector<Fit> fits = fit(floor, {0, 1, 2}, {.tolerance = 0.75, .tile = true}).value();
    EXPECT_EQ(fits[1].shapes, (std::vector<Shape>{Rect{0, 2, 12, 10}}));
    for (const Fit& one : fits) {
        ASSERT_EQ(one.shapes.size(), 1U);
        EXPECT_EQ(bounds(one.shapes[0]), (Box{0, 2, 12, 12}));
    }
}

TEST(FitTile, ASlopeIsOneStraightSide)
{
    const Asset slope = paintedAsset(16, 16, [](int x, int y) { return x + y >= 15; });
    const Polygon expected{{{15, 0}, {16, 0}, {16, 16}, {0, 16}, {0, 15}}};
    EXPECT_EQ(fitOf(slope, {.tile = true}).shapes, std::vector<Shape>{expected});
}

TEST(FitTile, AStepTakesTwoRectangles)
{
    const Asset step = paintedAsset(16, 16, [](int x, int y) { return x >= 10 || y >= 12; });
    const Fit result = fitOf(step, {.shape = FitShape::Rect, .tile = true});
    EXPECT_EQ(result.shapes.size(), 2U);
    EXPECT_EQ(result.error, 0);
}

TEST(SuggestedFit, IsPixelArtForSmallFramesAndTilesForAGridThatJoinsUp)
{
    Asset discs = paintedAsset(64, 16, [](int x, int y) { return std::hypot(x % 16 - 7.5, y - 7.5) < 8; });
    Asset ground = paintedAsset(64, 16, [](int x, int y) { return y > x / 4; });
    for (Asset* sheet : {&discs, &ground}) {
        sheet->width = 16;
        sheet->frames = 4;
    }
    EXPECT_TRUE(suggestedFit(discs).pixelArt);
    EXPECT_FALSE(suggestedFit(discs).tile);
    EXPECT_TRUE(suggestedFit(ground).tile);
    EXPECT_FALSE(suggestedFit(paintedAsset(100, 80, [](int, int) { return true; })).pixelArt);
}

} // namespace
} // namespace graze::test
