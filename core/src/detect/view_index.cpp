#include "detect/view_index.h"

#include "detect/classic.h"
#include "pixels/coverage.h"

#include <graze/experimental/parallel.h>

namespace graze {
namespace {

Bounds unitedBounds(const Bounds& a, const Bounds& b)
{
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

Bounds viewBounds(const Sprite& sprite, const Bounds& tested, const MethodRules& rules, const BodyStore& bodies)
{
    if (!isSomewhere(sprite)) {
        return {};
    }
    const Box upright = uprightFrame(sprite);
    Bounds all =
        boundsAround(isTurnedOrFlipped(sprite) ? frameBounds(sprite.asset->frameSize(), sprite.placement()) : upright);
    all = unitedBounds(all, rules.info().ignoresHeight ? boundsAround(upright) : tested);
    if (!rules.info().usesColliders() && sprite.asset->colliders) {
        all = unitedBounds(all, rulesOf(Method::Shape).footprint(sprite, bodies).bounds);
    }
    return all;
}

} // namespace

void ViewIndex::forgetAll()
{
    m_allStale = true;
    m_stale.clear();
}

void ViewIndex::forget(std::span<const SpriteId> changed)
{
    if (m_allStale || m_stale.size() + changed.size() > m_index.bounds().size() / 4) {
        forgetAll();
    } else {
        m_stale.insert(m_stale.end(), changed.begin(), changed.end());
    }
}

const SpatialIndex& ViewIndex::current(const Scene& scene, const Footprints& footprints, const BodyStore& bodies)
{
    const auto place = [&](SpriteId id) {
        m_index.bounds()[id] = viewBounds(scene.sprites[id], footprints.index()[id], footprints.rules(), bodies);
    };
    m_index.bounds().resize(footprints.size());
    if (m_allStale) {
        parallelFor(footprints.size(), 2048, [&](std::size_t begin, std::size_t end) {
            for (std::size_t id = begin; id < end; ++id) {
                place(SpriteId(id));
            }
        });
        m_index.rebuild();
        m_allStale = false;
    } else if (!m_stale.empty()) {
        std::sort(m_stale.begin(), m_stale.end());
        m_stale.erase(std::unique(m_stale.begin(), m_stale.end()), m_stale.end());
        std::for_each(m_stale.begin(), m_stale.end(), place);
        m_index.refresh(m_stale);
        m_stale.clear();
    }
    return m_index;
}

} // namespace graze
