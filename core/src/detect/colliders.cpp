#include "detect/colliders.h"

namespace graze {
namespace {

bool dearToPrepare(const std::vector<Collider>& colliders)
{
    return colliders.size() > 1 || (colliders.size() == 1 && std::holds_alternative<Polygon>(colliders[0].geometry));
}

/// A polygon that `like` has in the same place shares its body, from among `bodiesOfLike`.
std::vector<Body> prepareBodies(const Asset& asset, const Asset& like = {}, std::span<const Body> bodiesOfLike = {})
{
    const Vec2 size = asset.frameSize();
    std::vector<Body> bodies;
    bodies.reserve(asset.collidersOrDefault().size());
    for (const Collider& collider : asset.collidersOrDefault()) {
        const std::size_t index = bodies.size();
        if (index < bodiesOfLike.size() && std::holds_alternative<Polygon>(collider.geometry) &&
            collider.geometry == (*like.colliders)[index].geometry) {
            bodies.push_back(bodiesOfLike[index]);
        } else {
            bodies.emplace_back(collider.shape(size));
        }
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
        const auto latest = m_entries.find(m_latest);
        Entry entry{asset, latest == m_entries.end()
                               ? prepareBodies(*asset)
                               : prepareBodies(*asset, *latest->second.asset, latest->second.bodies)};
        m_bodyCount += entry.bodies.size();
        m_entries.emplace(asset.get(), std::move(entry));
        m_latest = asset.get();
    }
}

std::span<const Body> BodyStore::find(const Asset& asset) const
{
    const auto found = m_entries.find(&asset);
    return found == m_entries.end() ? std::span<const Body>() : found->second.bodies;
}

void BodyStore::trim(const Scene& scene)
{
    if (m_bodyCount < 2 * m_countAfterTrim + 32 + scene.sprites.size() / 16) {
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
    m_bodyCount = 0;
    for (const auto& [asset, entry] : m_entries) {
        m_bodyCount += entry.bodies.size();
    }
    m_countAfterTrim = m_bodyCount;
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
