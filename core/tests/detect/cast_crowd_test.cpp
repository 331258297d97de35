#include "detect/colliders.h"
#include "geometry/ray.h"
#include "support/random_sprites.h"
#include "support/rounds.h"

#include <graze/cast.h>

#include <gtest/gtest.h>

#include <map>

namespace graze::test {
namespace {

/// The least fraction for each sprite that is hit, from a look at every collider of the scene.
template <class FractionAt>
std::map<SpriteId, double> fractionsOfAll(const Scene& scene, const FractionAt& fractionAt)
{
    std::map<SpriteId, double> fractions;
    for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
        const SpriteColliders colliders(scene.sprites[id]);
        for (int index = 0; index < colliders.size(); ++index) {
            if (const double fraction = colliders.exists(index) ? fractionAt(id, colliders, index) : 2; fraction <= 1) {
                double& least = fractions.try_emplace(id, fraction).first->second;
                least = std::min(least, fraction);
            }
        }
    }
    return fractions;
}

void expectSameHits(const std::vector<CastHit>& hits, const std::optional<CastHit>& first,
                    const std::map<SpriteId, double>& expected, double within)
{
    ASSERT_EQ(hits.size(), expected.size());
    for (const CastHit& hit : hits) {
        ASSERT_TRUE(expected.contains(hit.sprite));
        EXPECT_NEAR(hit.fraction, expected.at(hit.sprite), within);
    }
    EXPECT_TRUE(std::is_sorted(hits.begin(), hits.end(), [](const CastHit& a, const CastHit& b) {
        return std::pair(a.fraction, a.sprite) < std::pair(b.fraction, b.sprite);
    }));
    EXPECT_EQ(first, hits.empty() ? std::nullopt : std::optional(hits.front()));
}

void checkRayInCrowd(const World& world, Vec2 from, Vec2 to)
{
    const Ray ray(from, to - from);
    const auto fractionAt = [&](SpriteId, const SpriteColliders& colliders, int index) {
        const std::optional<RayEntry> entry = entryOf(ray, colliders.body(index));
        return entry ? entry->distance / std::max(ray.reach, touchDepth) : 2;
    };
    expectSameHits(castRay(world, from, to), firstRayHit(world, from, to), fractionsOfAll(world.scene(), fractionAt),
                   1e-5);
}

void checkSpriteInCrowd(const World& world, SpriteId caster, Vec2 by)
{
    const Scene& scene = world.scene();
    const SpriteColliders own(scene.sprites[caster]);
    const auto fractionAt = [&](SpriteId id, const SpriteColliders& colliders, int index) {
        double least = 2;
        for (int mine = 0; id != caster && mine < own.size(); ++mine) {
            if (own.exists(mine) && !scene.settings.ignores(own.layer(mine), colliders.layer(index))) {
                least =
                    std::min(least, firstOverlap(colliders.body(index), own.body(mine), by).value_or(Impact{2}).time);
            }
        }
        return least;
    };
    const std::vector<CastHit> hits = castSprite(world, caster, by);
    expectSameHits(hits, firstSpriteHit(world, caster, by), fractionsOfAll(scene, fractionAt), 1e-3);
    for (const CastHit& hit : hits) {
        const SpriteColliders target(scene.sprites[hit.sprite]);
        const PlacedBody moved = own.body(hit.casterCollider).moved(by * hit.fraction);
        const Body dot(Circle{{}, 1e-4});
        const PlacedBody atPoint(dot, Placement().moved(hit.point));
        EXPECT_TRUE(overlaps(target.body(hit.collider), atPoint));
        if (hit.fraction > 0) {
            EXPECT_TRUE(overlaps(moved, atPoint));
            EXPECT_NEAR(collide(target.body(hit.collider), moved).separation, 0, 2 * touchDepth);
        }
    }
}

TEST(CastInCrowd, FindsWhatALookAtEverySpriteFinds)
{
    constexpr std::array everyMethod{Method::Shape, Method::Span, Method::Box, Method::Distance, Method::Pixel};
    constexpr int reach = 150;
    for (int round = 0; round < roundsOf(10); ++round) {
        SCOPED_TRACE(round);
        RandomSprites random(round);
        Scene scene = random.scene(200, reach, round % 2 == 0 ? Method::Shape : everyMethod[round / 2 % 5]);
        const Vec2 middle = round % 3 == 0 ? Vec2{9.9e6, -9.9e6} : Vec2{};
        for (Sprite& sprite : scene.sprites) {
            sprite.position = sprite.position + middle;
        }
        World world(scene);
        const auto anySprite = [&] { return SpriteId(random.whole(0, int(scene.sprites.size()) - 1)); };
        for (int step = 0; step < 20; ++step) {
            // Small updates leave the index in several tiers.
            const SpriteId changed = anySprite();
            scene.sprites[changed] = random.sprite(reach);
            scene.sprites[changed].position = scene.sprites[changed].position + middle;
            world.update({&changed, 1});
            Vec2 by = random.position(2 * reach);
            by = {step % 4 == 0 ? 0 : by.x, step % 5 == 0 ? 0 : by.y};
            const Vec2 from = middle + random.position(reach);
            checkRayInCrowd(world, from, from + by);
            checkRayInCrowd(world, from - by * 1000, from);
            checkSpriteInCrowd(world, anySprite(), by);
        }
    }
}

} // namespace
} // namespace graze::test
