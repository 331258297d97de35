#include "analysis/art.h"

#include <graze/analysis.h>

#include <gtest/gtest.h>

namespace graze::test {
namespace {

using Kind = Candidate::Kind;

Kind bestKind(const Shared<Asset>& asset, double tolerance)
{
    const Recommendation result = recommend(sceneOf(asset, asset), {0, 1}, tolerance).value();
    return result.candidates.at(result.best).kind;
}

Asset paddedBall()
{
    return paintedAsset(64, 64, inside(Circle{{28, 32}, 20}));
}

TEST(Recommend, NamesTheCheapestTestThatIsGoodEnough)
{
    EXPECT_EQ(bestKind(paintedAsset(40, 20, [](int, int) { return true; }), 0), Kind::Box);
    EXPECT_EQ(bestKind(paintedAsset(64, 64, inside(Circle{{32, 32}, 32})), 2), Kind::Distance);
    EXPECT_EQ(bestKind(paddedBall(), 2), Kind::Circle);
    EXPECT_EQ(bestKind(paddedBall(), 60), Kind::Box);
    EXPECT_EQ(bestKind(paintedAsset(64, 64, inside(Rect{5, 5, 40, 20})), 2), Kind::Rect);
    EXPECT_EQ(bestKind(paintedAsset(64, 64, inside(Capsule{{16, 20}, {48, 40}, 14})), 2), Kind::Capsule);
    const Asset ring = paintedAsset(64, 64, [](int x, int y) { return x < 2 || y < 2 || x > 61 || y > 61; });
    const Recommendation hollow = recommend(sceneOf(ring, drawnAsset({"#"})), {0, 1}, 5).value();
    EXPECT_EQ(hollow.candidates[hollow.best].kind, Kind::Pixels);
}

TEST(Recommend, EachRowIsWhatAnAuditFindsOnceItIsApplied)
{
    RandomShapes random(5);
    Scene scene = sceneOf(paintedAsset(50, 50, inside(random.star(9, 50, 0.4))), paddedBall());
    scene.sprites[0].scale = 2;
    scene.sprites[0].rotation = 30;
    const Recommendation result = recommend(scene, {0, 1}, 3).value();
    ASSERT_GE(result.candidates.size(), 8U);
    EXPECT_EQ(result.candidates[0].cost, 1);
    EXPECT_TRUE(result.candidates[int(Kind::Polygon)].withinTolerance);
    for (int index = 0; index < int(Kind::Pixels); ++index) {
        const Candidate& candidate = result.candidates[index];
        EXPECT_EQ(candidate.kind, Kind(index));
        Scene applied = scene;
        if (candidate.method == Method::Shape) {
            applied.sprites[0].asset = candidate.assetA;
            applied.sprites[1].asset = candidate.assetB;
        }
        const Audit checked = audit(applied, {0, 1}, candidate.method).value();
        EXPECT_EQ(candidate.falseHits, checked.falseHits);
        EXPECT_EQ(candidate.misses, checked.misses);
        EXPECT_EQ(candidate.worst, std::max(checked.early, checked.late));
        EXPECT_EQ(candidate.withinTolerance, candidate.worst <= 3);
    }
}

TEST(Recommend, FitsBothFramesOfASharedAssetOnItsOwnLayer)
{
    Asset sheet = paintedAsset(60, 20, [](int x, int y) { return x % 20 < 10 && y < 5 + x / 20; });
    sheet.width = 20;
    sheet.frames = 3;
    sheet.colliders = std::vector{Collider{.layer = "body"}};
    const Shared<Asset> shared = sheet;
    Scene scene = sceneOf(shared, shared);
    scene.sprites[1].frame = 2;
    const Candidate rect = recommend(scene, {0, 1}, 0)->candidates[int(Kind::Rect)];
    EXPECT_EQ(rect.assetA.get(), rect.assetB.get());
    EXPECT_EQ(rect.worst, 0);
    ASSERT_EQ(rect.assetA->colliders->size(), 3U);
    for (const Collider& collider : *rect.assetA->colliders) {
        EXPECT_EQ(collider.layer, "body");
    }
}

TEST(Recommend, LeavesAPlainShapeAsItIs)
{
    const Recommendation result = recommend(sceneOf(Asset{.width = 30, .height = 9}, paddedBall()), {0, 1}, 2).value();
    const Candidate& best = result.candidates[result.best];
    EXPECT_EQ(best.kind, Kind::Circle);
    EXPECT_FALSE(best.assetA);
    EXPECT_TRUE(best.assetB);
}

TEST(Recommend, KeepsPresentCollidersThatAreGoodEnough)
{
    Asset ball = paintedAsset(30, 30, inside(Circle{{15, 15}, 15}));
    ball.colliders = std::vector{Collider{.geometry = CircleCollider{}}};
    const Asset bat = paintedAsset(70, 12, [](int, int) { return true; });
    const Recommendation result = recommend(sceneOf(ball, bat), {0, 1}, 2).value();
    const Candidate& best = result.candidates[result.best];
    EXPECT_EQ(best.origin, Candidate::Origin::Present);
    EXPECT_EQ(best.cost, 3);
    EXPECT_LE(best.worst, 1.5);
    EXPECT_FALSE(best.assetA || best.assetB);
    EXPECT_EQ(best.sideA.shapes, std::vector{Kind::Circle});
    EXPECT_EQ(best.sideB.shapes, std::vector{Kind::Rect});
}

TEST(Recommend, MixesKindsAndFitsOnlyWhatNeedsIt)
{
    for (const int border : {0, 9}) {
        Scene scene = sceneOf(paddedBall(), paintedAsset(70, 40, inside(Rect{1.0 * border, 0, 70.0 - border, 40})));
        const Recommendation result = recommend(scene, {0, 1}, 2).value();
        const Candidate& best = result.candidates[result.best];
        EXPECT_EQ(best.origin, Candidate::Origin::Mixed);
        EXPECT_EQ(best.cost, 3);
        EXPECT_EQ(best.sideA.fitted, Kind::Circle);
        EXPECT_EQ(best.sideB.fitted, border > 0 ? std::optional(Kind::Rect) : std::nullopt);
        scene.sprites[0].asset = best.assetA;
        scene.sprites[1].asset = best.assetB ? best.assetB : scene.sprites[1].asset;
        EXPECT_FALSE(audit(scene, {0, 1}, best.method)->exceeds(2));
    }
}

TEST(Recommend, MixesKindsOnTwoFramesOfOneAsset)
{
    Asset sheet = paintedAsset(128, 64, [disc = inside(Circle{{30, 32}, 22})](int x, int y) {
        return x < 64 ? disc(x, y) : x > 70 && y > 20;
    });
    sheet.width = 64;
    sheet.frames = 2;
    const Shared<Asset> shared = sheet;
    Scene scene = sceneOf(shared, shared);
    scene.sprites[1].frame = 1;
    const Recommendation result = recommend(scene, {0, 1}, 2).value();
    const Candidate& best = result.candidates[result.best];
    EXPECT_EQ(best.assetA.get(), best.assetB.get());
    EXPECT_EQ(best.sideA.shapes, std::vector{Kind::Circle});
    EXPECT_EQ(best.sideB.shapes, std::vector{Kind::Rect});
}

TEST(Recommend, SaysThatPlainShapesAreTestedAsTheyAre)
{
    const Asset wedge{
        .width = 40, .height = 40, .colliders = std::vector{Collider{.geometry = Polygon{{{0, 0}, {40, 0}, {0, 40}}}}}};
    const Recommendation result = recommend(sceneOf(wedge, wedge), {0, 1}, 2).value();
    EXPECT_EQ(result.candidates[result.best].origin, Candidate::Origin::Present);
    EXPECT_EQ(result.candidates[result.best].kind, Kind::Polygon);
    EXPECT_TRUE(result.candidates[int(Kind::Circle)].repeatsPresent());
}

TEST(Recommend, PassesOnRefusalsAndCancels)
{
    const Scene vast = sceneOf(Asset{.width = 1e6, .height = 1e6}, paddedBall());
    EXPECT_STREQ(recommend(vast, {0, 1}, 2).error().cause.code, "too-many-positions");
    const Job impatient{.cancelled = [] { return true; }};
    EXPECT_STREQ(recommend(sceneOf(paddedBall(), paddedBall()), {0, 1}, 2, impatient).error().cause.code, "cancelled");
}

} // namespace
} // namespace graze::test
