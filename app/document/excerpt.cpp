#include "document/excerpt.h"

#include <algorithm>

namespace graze::app {

Excerpt::Excerpt(const Scene& whole, std::vector<SpriteId> ids)
    : m_ids(std::move(ids)), m_scene{.settings = whole.settings}
{
    std::ranges::sort(m_ids);
    m_ids.erase(std::unique(m_ids.begin(), m_ids.end()), m_ids.end());
    m_scene.sprites.reserve(m_ids.size());
    for (const SpriteId id : m_ids) {
        m_scene.sprites.push_back(whole.sprites[id]);
    }
}

SpriteId Excerpt::inner(SpriteId id) const
{
    return static_cast<SpriteId>(std::ranges::lower_bound(m_ids, id) - m_ids.begin());
}

bool Excerpt::operator==(const Excerpt& other) const
{
    const auto assetOf = [](const Sprite& sprite) { return sprite.asset.get(); };
    return m_ids == other.m_ids && std::ranges::equal(m_scene.sprites, other.m_scene.sprites, {}, assetOf, assetOf) &&
           m_scene == other.m_scene;
}

const World& ExcerptWorld::of(const Excerpt& excerpt)
{
    m_scene = excerpt.scene();
    m_world.rebuild();
    return m_world;
}

} // namespace graze::app
