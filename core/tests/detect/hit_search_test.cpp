#include "support/random_sprites.h"

#include <graze/experimental/hit_search.h>
#include <graze/experimental/inspect.h>

#include <gtest/gtest.h>

#include <algorithm>

namespace graze::test {
namespace {

TEST(HitSearch, AWorldThatPutsItOffAnswersLikeAnyOther)
{
    for (const Method method : {Method::Span, Method::Box, Method::Distance, Method::Shape, Method::Pixel}) {
        RandomSprites random(7);
        Scene scene = random.scene(1000, 900, method);
        World world = impatientWorld(scene, -1);
        const auto move = [&](SpriteId count) {
            std::vector<SpriteId> ids;
            for (SpriteId id = 0; id < count; ++id) {
                scene.sprites[id].position = random.position(900);
                ids.push_back(id);
            }
            world.update(ids);
        };
        for (const SpriteId moved : {0U, 3U, 600U}) {
            move(moved);
            const World patient(scene);
            ASSERT_TRUE(hitsArePutOff(world) && world.problem());
            for (SpriteId id = 0; id < 40; ++id) {
                ASSERT_EQ(world.hitsOf(id), patient.hitsOf(id));
                ASSERT_EQ(isHit(world, id), isHit(patient, id));
            }
        }

        takeHits(world, *findHits(Scene(scene)).value());
        move(1);
        const World patient(scene);
        ASSERT_FALSE(hitsArePutOff(world));
        EXPECT_FALSE(patient.hits().empty());
        EXPECT_TRUE(std::ranges::equal(world.hits(), patient.hits()));

        move(1000);
        ASSERT_TRUE(hitsArePutOff(world));
        for (SpriteId id = 0; id < 1000; ++id) {
            ASSERT_EQ(wasHit(world, id), isHit(patient, id));
        }
    }
}

TEST(HitSearch, IsNeverPutOffForFewSpritesAndCanBeCanceled)
{
    const Scene scene = RandomSprites(7).scene(200, 100, Method::Box);
    EXPECT_EQ(impatientWorld(scene, -1).hitCount(), World(scene).hitCount());
    EXPECT_TRUE(isCancellation(findHits(scene, {.cancelled = [] { return true; }}).error()));
}

} // namespace
} // namespace graze::test
