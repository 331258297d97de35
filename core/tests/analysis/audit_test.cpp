#include "analysis/art.h"
#include "analysis/mask_sum.h"

#include <graze/analysis.h>

#include <gtest/gtest.h>

#include <atomic>

namespace graze::test {
namespace {

using Cell = Audit::Cell;

Cell cellAt(const Audit& audit, Vec2 position)
{
    const int x = int(position.x) - audit.left;
    const int y = int(position.y) - audit.top;
    return x < 0 || y < 0 || x >= audit.width || y >= audit.height ? Cell::Apart : audit.cells[y * audit.width + x];
}

/// The positions of b, within `reach` of a, at which a world reports a hit.
Mask worldHits(Scene scene, Method method, int reach)
{
    scene.settings.method = method;
    scene.sprites[0].position = {};
    World world(scene);
    Mask hits({-reach, -reach, reach, reach});
    const SpriteId moved = 1;
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x) {
            scene.sprites[moved].position = {double(x), double(y)};
            world.update({&moved, 1});
            if (world.hitCount() > 0) {
                hits.set(x, y);
            }
        }
    }
    return hits;
}

std::vector<Vec2> setPositions(const Mask& mask)
{
    std::vector<Vec2> positions;
    for (int y = mask.bounds().top; y < mask.bounds().bottom; ++y) {
        for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
            if (mask.at(x, y)) {
                positions.push_back({double(x), double(y)});
            }
        }
    }
    return positions;
}

double distanceToNearest(Vec2 from, const std::vector<Vec2>& targets)
{
    double least = 1e18;
    for (const Vec2 target : targets) {
        least = std::min(least, dot(from - target, from - target));
    }
    return std::sqrt(least);
}

void expectFarthest(const Mask& from, const Mask& to, std::optional<double> distance, std::optional<Vec2> where)
{
    const std::vector<Vec2> targets = setPositions(to);
    ASSERT_EQ(distance.has_value(), from.count() > 0 && !targets.empty());
    ASSERT_EQ(where.has_value(), from.count() > countShared(from, to));
    if (distance) {
        double farthest = 0;
        for (const Vec2 position : setPositions(from)) {
            if (!to.at(int(position.x), int(position.y))) {
                farthest = std::max(farthest, distanceToNearest(position, targets));
            }
        }
        EXPECT_EQ(*distance, farthest);
        EXPECT_EQ(where ? distanceToNearest(*where, targets) : 0, farthest);
    }
}

void expectAuditOf(const Audit& result, const Mask& method, const Mask& pixels)
{
    EXPECT_EQ(result.trueHits, countShared(method, pixels));
    EXPECT_EQ(result.falseHits, method.count() - countShared(method, pixels));
    EXPECT_EQ(result.misses, pixels.count() - countShared(method, pixels));
    for (const Vec2 at : setPositions(method)) {
        ASSERT_EQ(cellAt(result, at), pixels.at(int(at.x), int(at.y)) ? Cell::TrueHit : Cell::FalseHit);
    }
    for (const Vec2 at : setPositions(pixels)) {
        ASSERT_EQ(cellAt(result, at), method.at(int(at.x), int(at.y)) ? Cell::TrueHit : Cell::Miss);
    }
    expectFarthest(method, pixels, result.early, result.worstFalseHit);
    expectFarthest(pixels, method, result.late, result.worstMiss);
}

Sprite randomSprite(RandomShapes& random, const std::string& name)
{
    const int width = random.whole(1, 11);
    const int height = random.whole(1, 11);
    Asset asset{.width = width + random.whole(0, 1) * 0.4, .height = height};
    if (random.whole(0, 3) > 0) {
        asset = texturedAsset(allTextures[random.whole(0, 5)], width, height, random);
    }
    std::vector<Collider> colliders(random.whole(0, 3));
    for (Collider& collider : colliders) {
        collider.setShape(random.coin() ? random.shape(10) : random.gridShape(8), asset.frameSize());
        collider.layer = random.whole(0, 3) == 0 ? "hurt" : "default";
    }
    asset.colliders = colliders;
    return {.name = name,
            .asset = asset,
            .position = random.point(-50, 50),
            .rotation = random.coin() ? 90.0 * random.whole(0, 3) : random.real(0, 360),
            .scale = random.coin() ? 1 : random.real(0.3, 1.3),
            .flipX = random.coin(),
            .flipY = random.coin()};
}

TEST(Audit, AgreesWithAWorldAtEveryPosition)
{
    for (int seed = 0; seed < 60; ++seed) {
        RandomShapes random(seed);
        Scene scene{.sprites = {randomSprite(random, "a"), randomSprite(random, "b")}};
        scene.settings.ignore = {{"hurt", "hurt"}};
        const Mask pixels = worldHits(scene, Method::Pixel, 36);
        for (const Method method : {Method::Box, Method::Distance, Method::Shape}) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", " + std::string(methodId(method)));
            const Result<Audit> result = audit(scene, {0, 1}, method);
            ASSERT_TRUE(result);
            expectAuditOf(*result, worldHits(scene, method, 36), pixels);
        }
    }
}

TEST(Audit, BothWaysToSumMasksAgreeWithTryingEveryMove)
{
    for (int seed = 0; seed < 144; ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const auto maskOf = [&](int texture) {
            const int side = seed % 5 == 0 ? 150 : 50;
            return opaqueMask(texturedAsset(allTextures[texture], random.whole(4, side), random.whole(4, side), random),
                              0);
        };
        const Mask a = maskOf(seed % 6);
        const Mask b = maskOf(seed / 6 % 6);
        const RunRows first(a);
        const RunRows second = RunRows(b).negated();
        Mask expected(sumBounds(first.bounds(), second.bounds()));
        for (int y = -b.bounds().bottom; y < a.bounds().bottom; ++y) {
            for (int x = -b.bounds().right; x < a.bounds().right; ++x) {
                if (anyShared(a, b, x, y)) {
                    expected.set(x, y);
                    ASSERT_TRUE(expected.at(x, y));
                }
            }
        }
        EXPECT_TRUE(overlappingMoves(a, b) == expected);
        if (expected.count() > 0) {
            EXPECT_TRUE(sumByRuns(first, second, ~0ULL, {}) == expected);
            EXPECT_TRUE(sumByStamps(first, second, {}) == expected);
        }
    }
}

TEST(Audit, FindsNothingWrongWithBoxesOnFullFrames)
{
    const Scene scene = sceneOf(Asset{.width = 30, .height = 20}, Asset{.width = 8, .height = 5});
    const Audit result = audit(scene, {0, 1}, Method::Box).value();
    EXPECT_EQ(result.trueHits, 37U * 24);
    EXPECT_EQ(result.left, -7);
    EXPECT_EQ(result.top, -4);
    EXPECT_EQ(result.cells, std::vector(37 * 24, Cell::TrueHit));
    EXPECT_FALSE(result.exceeds(0));
}

TEST(Audit, ExceedsAToleranceByEitherErrorOrByHittingAlone)
{
    const Asset dot = drawnAsset({"#"});
    const Audit early = audit(sceneOf(drawnAsset({"#..."}), dot), {0, 1}, Method::Box).value();
    EXPECT_TRUE(early.exceeds(2.9));
    EXPECT_FALSE(early.exceeds(3));

    Asset blank = drawnAsset({".."});
    EXPECT_TRUE(audit(sceneOf(blank, dot), {0, 1}, Method::Shape)->exceeds(100));
    blank.colliders = std::vector<Collider>{};
    const Audit neither = audit(sceneOf(blank, dot), {0, 1}, Method::Shape).value();
    EXPECT_FALSE(neither.exceeds(0));
    EXPECT_EQ(neither.cells, std::vector{Cell::Apart});
}

TEST(Audit, MeasuresAcrossAVeryLongMap)
{
    Asset pole{.width = 1, .height = 200'000};
    pole.colliders = std::vector<Collider>{{.geometry = RectCollider{.height = 1}}};
    const Audit result = audit(sceneOf(pole, drawnAsset({"#.#"})), {0, 1}, Method::Box).value();
    EXPECT_EQ(result.early, std::hypot(1, 199'999));
}

TEST(Audit, RefusesWhatItCannotDo)
{
    const auto codeOf = [](const Asset& a, Method method) {
        const Result<Audit> result = audit(sceneOf(a, Asset{.width = 8, .height = 8}), {0, 1}, method);
        return std::string(result ? "" : result.error().cause.code);
    };
    EXPECT_EQ(codeOf({.width = 1e7, .height = 1e7}, Method::Shape), "too-many-positions");
    EXPECT_EQ(codeOf({.width = 16384, .height = 16384}, Method::Box), "too-many-positions");
    EXPECT_EQ(codeOf({.width = 20000, .height = 1}, Method::Distance), "too-many-positions");
    EXPECT_EQ(codeOf({.width = 20000, .height = 1}, Method::Box), "");
    EXPECT_EQ(codeOf({.width = 8, .height = 8}, Method::Span), "not-auditable");
    const Art lost{.file = "/lost.png", .fault = Problem{.cause = {"missing-image", "Lost."}}};
    EXPECT_EQ(codeOf({.width = 8, .height = 8, .art = lost}, Method::Box), "missing-image");
}

TEST(Audit, CanBeCancelledAtAnyPoint)
{
    RandomShapes random(1);
    for (const Texture texture : {Texture::Solid, Texture::Noise}) {
        const Asset asset = texturedAsset(texture, 60, 60, random);
        std::atomic<int> asked = 0;
        ASSERT_TRUE(audit(sceneOf(asset, asset), {0, 1}, Method::Distance, {.cancelled = [&] { return ++asked < 0; }}));
        for (int patience = 0; patience < asked; patience += 23) {
            std::atomic<int> left = patience;
            const Job job{.cancelled = [&] { return --left < 0; }};
            const Result<Audit> result = audit(sceneOf(asset, asset), {0, 1}, Method::Distance, job);
            ASSERT_FALSE(result);
            EXPECT_STREQ(result.error().cause.code, "cancelled");
        }
    }
}

} // namespace
} // namespace graze::test
