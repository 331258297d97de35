#include "analysis/art.h"
#include "analysis/error_gauge.h"
#include "analysis/primitive_search.h"
#include "analysis/sampled_error.h"

#include <graze/scene.h>

#include <gtest/gtest.h>

#include <atomic>

namespace graze::test {
namespace {

Asset fullAsset(int width, int height)
{
    return paintedAsset(width, height, [](int, int) { return true; });
}

Fit measuredFit(const Asset& asset, FitShape shape, double spacing = 1)
{
    Fit result = fitOf(asset, {.shape = shape});
    EXPECT_NEAR(result.error, SampledError(asset).of(result.shapes, spacing), 0.2);
    return result;
}

/// Of the search that is free to turn.
double errorOfSearch(ErrorGauge& gauge, FitShape kind)
{
    const Primitive free = kind == FitShape::Circle ? Primitive::Circle
                           : kind == FitShape::Rect ? Primitive::Rect
                                                    : Primitive::Capsule;
    return gauge.error(searchPrimitive(gauge, free, {}, 1e9, {}).value(), ErrorGauge::Precision::Fine);
}

/// Three frames of 20 × 20: a block, nothing, and the same block with another beside it.
Asset blockSheet()
{
    Asset sheet = paintedAsset(60, 20, [](int x, int y) { return y < 8 && (x % 40 < 6 || x >= 54); });
    sheet.width = 20;
    sheet.frames = 3;
    return sheet;
}

TEST(Fit, ACircleOnASquareSplitsTheErrorBetweenSidesAndCorners)
{
    const Fit result = measuredFit(fullAsset(60, 60), FitShape::Circle);
    const auto circle = std::get<Circle>(result.shapes.at(0));
    EXPECT_EQ(circle.center, (Vec2{30, 30}));
    EXPECT_NEAR(circle.radius, 15 * (std::numbers::sqrt2 + 1), 0.05);
    EXPECT_NEAR(result.error, 15 * (std::numbers::sqrt2 - 1), 0.05);
}

TEST(Fit, ARectangleOnADiscDoesNoWorseThanTheBestSquare)
{
    const Fit result = measuredFit(paintedAsset(80, 80, inside(Circle{{40, 40}, 40})), FitShape::Rect);
    EXPECT_NEAR(result.error, 40 * (3 - 2 * std::numbers::sqrt2), 0.35);
}

TEST(Fit, RecoversTheShapeThatWasDrawn)
{
    for (int seed = 0; seed < 8; ++seed) {
        RandomShapes random(seed);
        const std::vector<std::pair<Shape, FitShape>> cases{
            {Circle{random.point(35, 45), random.real(12, 30)}, FitShape::Circle},
            {Rect{12, 25, random.real(40, 56), random.real(16, 30), random.real(10, 80)}, FitShape::Rect},
            {Capsule{random.point(20, 30), {60, random.real(20, 60)}, random.real(10, 18)}, FitShape::Capsule}};
        for (const auto& [drawn, kind] : cases) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", kind " + std::to_string(drawn.index()));
            const Asset asset = paintedAsset(80, 80, inside(drawn));
            EXPECT_LE(measuredFit(asset, kind).error, SampledError(asset).of({drawn}, 1) + 0.1);
            const Fit chosen = fitOf(asset, {});
            ASSERT_EQ(chosen.shapes.size(), 1U);
            EXPECT_EQ(chosen.shapes[0].index(), drawn.index());
        }
    }
}

TEST(Fit, NoRandomShapeNearbyOrFarFitsClearlyBetter)
{
    for (int seed = 0; seed < 10; ++seed) {
        RandomShapes random(seed);
        const Asset asset = paintedAsset(48, 48, inside(random.star(9, 48)));
        const Silhouette silhouette(RunRows(opaqueMask(asset, 0)), {1, 1});
        ErrorGauge gauge(silhouette);
        for (const FitShape kind : {FitShape::Circle, FitShape::Rect, FitShape::Capsule}) {
            RoundedRect best{.center = {24, 24}};
            double least = 1e9;
            for (int turn = 0; turn < 6000; ++turn) {
                const double step = 24 * std::pow(random.real(0.1, 1), 3);
                const auto varied = [&](double size) { return std::abs(size + random.real(-step, step)); };
                const RoundedRect shape{best.center + random.point(-step, step) / 2,
                                        rotated(best.axis, random.real(-4, 4) * step),
                                        {kind == FitShape::Circle ? 0 : varied(best.half.x),
                                         kind == FitShape::Rect ? varied(best.half.y) : 0},
                                        kind == FitShape::Rect ? 0 : varied(best.radius)};
                const double error = gauge.error(shape, ErrorGauge::Precision::Fine);
                best = error < least ? shape : best;
                least = std::min(least, error);
            }
            // An upright shape is kept unless a turned one has three quarters of its error.
            const Fit result = measuredFit(asset, kind);
            const bool mayYield = kind != FitShape::Circle && !isTurned(result.shapes.at(0));
            EXPECT_LE(result.error, least * (mayYield ? 4.0 / 3 : 1) + 0.15)
                << "seed " << seed << ", kind " << int(kind);
            EXPECT_LE(errorOfSearch(gauge, kind), least + 0.15) << "seed " << seed << ", kind " << int(kind);
        }
    }
}

TEST(Fit, ARectangleThatFitsFarBetterBeatsARoundShapeWithinTheTolerance)
{
    for (int width = 1; width <= 14; ++width) {
        for (const int height : {width, width + 1, 2 * width}) {
            EXPECT_EQ(fitOf(fullAsset(width, height), {.tolerance = 3}).shapes,
                      (std::vector<Shape>{Rect{0, 0, double(width), double(height)}}));
        }
    }
    const Asset chipped = paintedAsset(10, 10, [](int x, int y) { return x + y > 0; });
    EXPECT_TRUE(std::holds_alternative<Rect>(fitOf(chipped, {}).shapes.at(0)));
    const Asset ball = paintedAsset(10, 10, inside(Circle{{5, 5}, 5}));
    EXPECT_TRUE(std::holds_alternative<Circle>(fitOf(ball, {}).shapes.at(0)));
}

TEST(Fit, NeverTurnsAShapeOnSymmetricArt)
{
    const Paint wing = inside(Rect{2, 16, 14, 5, 40});
    const std::vector<Paint> halves{inside(Rect{8, 8, 24, 24, 45}), wing, inside(Capsule{{3, 3}, {20, 36}, 3})};
    for (const Paint& half : halves) {
        const Asset wide = paintedAsset(40, 40, [&](int x, int y) { return half(std::min(x, 39 - x), y); });
        const Asset tall = paintedAsset(40, 40, [&](int x, int y) { return half(std::min(y, 39 - y), x); });
        for (const Asset& asset : {wide, tall}) {
            for (const FitShape kind : {FitShape::Auto, FitShape::Rect, FitShape::Capsule}) {
                EXPECT_TRUE(std::ranges::none_of(measuredFit(asset, kind, 0.5).shapes, isTurned)) << int(kind);
            }
        }
    }
    EXPECT_TRUE(isTurned(fitOf(paintedAsset(40, 40, wing), {}).shapes.at(0)));
}

TEST(Fit, TurnsNoShapeForASmallGain)
{
    const Asset lump =
        paintedAsset(40, 40, [](int x, int y) { return std::hypot(x - 19.3, y - 19.6) < 17 + x * y / 800.0; });
    EXPECT_FALSE(isTurned(fitOf(lump, {.shape = FitShape::Rect}).shapes.at(0)));
}

TEST(Fit, CountsTheMiddleOfABayButNotAHole)
{
    const auto ring = [](int x, int y) { return std::abs(std::hypot(x - 29.5, y - 29.5) - 28) < 2; };
    EXPECT_LT(measuredFit(paintedAsset(60, 60, ring), FitShape::Circle).error, 0.8);
    const Asset opened = paintedAsset(60, 60, [&](int x, int y) { return ring(x, y) && (x != 30 || y > 30); });
    EXPECT_GT(measuredFit(opened, FitShape::Circle, 0.25).error, 20);
}

TEST(Fit, GivesTidyNumbers)
{
    const Asset block = paintedAsset(50, 40, inside(Rect{3, 7, 41, 20}));
    EXPECT_EQ(fitOf(block, {.shape = FitShape::Rect}).shapes, (std::vector<Shape>{Rect{3, 7, 41, 20}}));
    EXPECT_EQ(fitOf(block, {.tolerance = 0}).shapes, (std::vector<Shape>{Rect{3, 7, 41, 20}}));
    EXPECT_EQ(fitOf(fullAsset(1, 90), {}).shapes, (std::vector<Shape>{Rect{0, 0, 1, 90}}));
    EXPECT_EQ(fitOf(fullAsset(1, 1), {.shape = FitShape::Rect}).shapes, (std::vector<Shape>{Rect{0, 0, 1, 1}}));
}

TEST(Fit, AutoGivesIslandsTheirOwnShapesAndAPolygonAsALastResort)
{
    const Paint disc = inside(Circle{{15, 15}, 15});
    const Asset asset = paintedAsset(90, 40, [&](int x, int y) { return disc(x, y) || x > 75 || (x > 50 && y > 25); });
    const Fit result = measuredFit(asset, FitShape::Auto);
    ASSERT_EQ(result.shapes.size(), 2U);
    EXPECT_TRUE(std::holds_alternative<Circle>(result.shapes[0]));
    EXPECT_EQ(result.vertexCount(), 6);
}

TEST(Fit, WorksInTheStretchedUntrimmedUprightFrame)
{
    const FrameSource trimmed{.width = 20, .height = 10, .offsetX = 4, .offsetY = 6, .turned = true};
    Asset asset =
        assetOf(paintedImage(10, 20, [](int, int) { return true; }), {.atlas = {trimmed}, .stretch = {2, 0.5}});
    asset.width = 32;
    asset.height = 32;
    EXPECT_EQ(fitOf(asset, {}).shapes, (std::vector<Shape>{Rect{8, 3, 40, 5}}));
}

TEST(Fit, FitsEachFrameOrAllTogether)
{
    std::vector<std::size_t> reported;
    const Job job{.progress = [&](std::size_t done, std::size_t total) { reported.push_back(done * 10 + total); }};
    const std::vector<Fit> each = fit(blockSheet(), {0, 1, 2}, {.tolerance = 0.5}, job).value();
    ASSERT_EQ(each.size(), 3U);
    EXPECT_EQ(each[0].shapes, (std::vector<Shape>{Rect{0, 0, 6, 8}}));
    EXPECT_TRUE(each[1].shapes.empty());
    EXPECT_EQ(each[2].shapes, (std::vector<Shape>{Rect{0, 0, 6, 8}, Rect{14, 0, 6, 8}}));
    EXPECT_EQ(reported, (std::vector<std::size_t>{13, 23, 33}));

    const std::vector<Fit> together = fit(blockSheet(), {1, 2, 0}, {.tolerance = 0.5, .together = true}).value();
    ASSERT_EQ(together.size(), 1U);
    EXPECT_EQ(together[0].frames, (std::vector{1, 2, 0}));
    EXPECT_EQ(together[0].shapes, each[2].shapes);
}

TEST(Fit, RefusesBadRequests)
{
    const auto codeOf = [](const Asset& asset, int frame, const FitOptions& options) {
        return std::string(fit(asset, {frame}, options).error().cause.code);
    };
    EXPECT_EQ(codeOf({.width = 8, .height = 8}, 0, {}), "no-image-to-fit");
    EXPECT_EQ(codeOf(blockSheet(), 3, {}), "no-frame-to-fit");
    EXPECT_EQ(codeOf(blockSheet(), 0, {.tolerance = -1}), "bad-tolerance");
    EXPECT_EQ(codeOf(blockSheet(), 0, {.tolerance = std::nan("")}), "bad-tolerance");
    EXPECT_EQ(codeOf(blockSheet(), 0, {.convexVertices = 2}), "bad-vertex-cap");
}

TEST(Fit, CanBeCancelledAtAnyPoint)
{
    const Asset asset = paintedAsset(30, 20, [](int x, int y) { return x < 6 || (x > 12 && (y < 4 || x > 25)); });
    std::atomic<int> asked = 0;
    ASSERT_TRUE(fit(asset, {0}, {}, {.cancelled = [&] { return ++asked < 0; }}));
    for (int patience = 0; patience < asked; patience += asked / 60 + 1) {
        std::atomic<int> left = patience;
        const Result<std::vector<Fit>> result = fit(asset, {0}, {}, {.cancelled = [&] { return --left < 0; }});
        ASSERT_FALSE(result);
        EXPECT_STREQ(result.error().cause.code, "cancelled");
    }
}

TEST(WithFits, MergesEqualCollidersOfDifferentFrames)
{
    const Asset sheet = blockSheet();
    const Asset result = withFits(sheet, fit(sheet, {0, 1, 2}, {.tolerance = 0.5}).value());
    ASSERT_EQ(result.colliders->size(), 2U);
    EXPECT_EQ(result.colliders->at(0).frames, (std::vector{0, 2}));
    EXPECT_EQ(result.colliders->at(1).frames, std::vector{2});
    EXPECT_TRUE(validate(result));

    const Asset everywhere = withFits(result, {{.frames = {2, 1, 0}, .shapes = {Rect{0, 0, 6, 8}}}});
    ASSERT_EQ(everywhere.colliders->size(), 1U);
    EXPECT_FALSE(everywhere.colliders->front().frames);
}

TEST(WithFits, KeepsOtherLayersAndFrames)
{
    Asset sheet = blockSheet();
    const Collider sword{.geometry = Capsule{{0, 0}, {9, 9}, 1}, .layer = "hit", .frames = std::vector{1}};
    sheet.colliders = std::vector{sword, Collider{.geometry = CircleCollider{}}, Collider{.frames = std::vector{1}}};
    const Asset result = withFits(sheet, {{.frames = {1}, .shapes = {Circle{{3, 4}, 5}}}});
    const std::vector expected{sword, Collider{.geometry = CircleCollider{}, .frames = std::vector{0, 2}},
                               Collider{.geometry = CircleCollider{3, 4, 5}, .frames = std::vector{1}}};
    EXPECT_EQ(*result.colliders, expected);
}

TEST(WithFits, LeavesTheDefaultRectangleOnlyOnFramesWithoutAFit)
{
    const Asset one = withFits(blockSheet(), {{.frames = {1}}}, "hurt");
    EXPECT_EQ(*one.colliders, (std::vector{Collider{.frames = std::vector{0, 2}}}));
    EXPECT_TRUE(withFits(blockSheet(), {{.frames = {0, 1, 2}}}).collidersOrDefault().empty());
}

} // namespace
} // namespace graze::test
