#include "detect/world_impl.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/hit_search.h>

#include <utility>

namespace graze {

struct FoundHits {
    PairSet hits;
    PairSet refused;
    std::size_t surplus = 0;
    std::vector<std::uint32_t> degrees;
    std::vector<SpriteId> witnesses;
};

World World::Impl::worldThatGivesUp(const Scene& scene, GivesUp givesUp)
{
    static const Scene nothing;
    World world(nothing);
    world.m_impl = std::make_unique<Impl>(scene);
    world.m_impl->m_givesUp = std::move(givesUp);
    world.rebuild();
    return world;
}

void World::Impl::exchangeHits(FoundHits& other)
{
    std::swap(m_hits, other.hits);
    std::swap(m_refused, other.refused);
    std::swap(m_surplus, other.surplus);
    std::swap(m_degrees, other.degrees);
    std::swap(m_witnesses, other.witnesses);
    m_isPutOff = false;
}

World impatientWorld(const Scene& scene, double milliseconds)
{
    // Fewer sprites are slow for the sake of single pairs, which every question about them would meet again.
    constexpr std::size_t fewestSprites = 1000;
    return World::Impl::worldThatGivesUp(scene, [&scene, milliseconds](double spent) {
        return scene.sprites.size() >= fewestSprites && spent > milliseconds;
    });
}

bool hitsArePutOff(const World& world)
{
    return world.impl().isPutOff();
}

bool wasHit(const World& world, SpriteId sprite)
{
    return world.impl().wasHit(sprite);
}

Result<std::shared_ptr<FoundHits>> findHits(const Scene& scene, const Job& job)
{
    return guarded([&]() -> Result<std::shared_ptr<FoundHits>> {
        const World world = World::Impl::worldThatGivesUp(scene, [&job](double /*spent*/) { return job.stopped(); });
        // A canvas asks this of every sprite next, and the first answers are the slow ones.
        for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
            stopIfCancelled(job);
            static_cast<void>(world.impl().isHit(id));
        }
        auto found = std::make_shared<FoundHits>();
        world.impl().exchangeHits(*found);
        return found;
    });
}

void takeHits(World& world, FoundHits& found)
{
    FoundHits taken = std::exchange(found, {});
    world.impl().exchangeHits(taken);
}

} // namespace graze
