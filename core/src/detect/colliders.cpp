#include "detect/colliders.h"

namespace graze {
namespace {

bool dearToPrepare(const std::vector<Collider>& colliders)
{
    return colliders.size() > 1 || (colliders.size() == 1 && std::holds_alternative<Polygon>(colliders[0].geometry));
}

std::vector<Body> prepareBodies(const Asset& asset)
{
    const Vec2 size = asset.frameSize();
    std::vector<Body> bodies;
    bodies.reserve(asset.collidersOrDefault().size());
    for (const Collider& collider : asset.collidersOrDefault()) {
        bodies.emplace_back(collider.shape(size));
    }
    return bodies;
}

} // namespace

bool BodyStore::lacks(const Asset& asset) const
{
    return dearToPrepare(*asset.colliders) && !m_entries.contains(&asset);
}

void BodyStore::prepare(const Shared<Asset>& asset)
{
    if (lacks(*asset)) {
        m_entries.emplace(asset.get(), Entry{asset, prepareBodies(*asset)});
    }
}

std::span<const Body> BodyStore::find(const Asset& asset) const
{
    const auto found = m_entries.find(&asset);
    return found == m_entries.end() ? std::span<const Body>() : found->second.bodies;
}

void BodyStore::trim(const Scene& scene)
{
    if (m_entries.size() < 2 * m_sizeAfterTrim + 32) {
        return;
    }
    for (const Sprite& sprite : scene.sprites) {
        if (const auto found = m_entries.find(sprite.asset.get()); found != m_entries.end()) {
            found->second.used = true;
        }
    }
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : m_entries.erase(entry);
    }
    m_sizeAfterTrim = m_entries.size();
}

SpriteColliders::SpriteColliders(const Sprite& sprite, const BodyStore& store)
    : m_colliders(&sprite.asset->collidersOrDefault()), m_frame(sprite.frame), m_rotation(sprite.rotation),
      m_flipX(sprite.flipX), m_flipY(sprite.flipY), m_placement(sprite.placement())
{
    if (dearToPrepare(*m_colliders)) {
        m_stored = store.find(*sprite.asset);
        if (m_stored.empty()) {
            m_own = prepareBodies(*sprite.asset);
        }
    } else if (!m_colliders->empty()) {
        m_only.emplace(m_colliders->front().shape(sprite.asset->frameSize()));
    }
}

std::optional<Box> SpriteColliders::bounds() const
{
    std::optional<Box> all;
    for (int index = 0; index < size(); ++index) {
        if (exists(index)) {
            const Box box = graze::bounds(body(index));
            all = all ? united(*all, box) : box;
        }
    }
    return all;
}

void SpriteColliders::moveTo(Vec2 position)
{
    m_placement = {position, m_placement.pivot(), m_placement.scale(), m_rotation, m_flipX, m_flipY};
}

} // namespace graze
