#include "detect/brute_force.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/inspect.h>

namespace graze::test {
namespace {

// Too many to update one by one, and often too few to sort the whole crowd again.
TEST(ManyMoved, TheWorldEqualsANewOne)
{
    RandomShapes random(1);
    for (const Method method : {Method::Shape, Method::Box, Method::Distance, Method::Pixel}) {
        const Machine machine(random.whole(1, 3), random.coin());
        Scene scene = makeCrowd(CrowdLayout(random.whole(0, 3)), 4000);
        scene.settings.method = method;
        World world(scene);
        for (int step = 0; step < 12; ++step) {
            std::vector<SpriteId> moved(random.whole(100, step % 4 == 3 ? 2000 : 400));
            for (SpriteId& id : moved) {
                id = random.whole(0, int(scene.sprites.size()) - 1);
                Sprite& sprite = scene.sprites[id];
                sprite.position = sprite.position + random.gridPoint(-60, 60);
                sprite.rotation = random.whole(0, 9) == 0 ? 30 : 0;
            }
            scene.sprites.push_back(movedTo(scene.sprites[moved[0]], scene.sprites[moved[1]].position));
            world.update(moved);
            const World fresh(scene);
            ASSERT_TRUE(hitList(world) == hitList(fresh)) << methodId(method) << " " << step;
            ASSERT_EQ(world.hitsOf(moved[1]), fresh.hitsOf(moved[1]));
            ASSERT_EQ(isHit(world, moved[2]), isHit(fresh, moved[2]));
        }
    }
}

} // namespace
} // namespace graze::test
