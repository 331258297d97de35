#include "reach/facing_colliders.h"

#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze {
namespace {

Placement aboutPivot(const Sprite& sprite)
{
    const Placement placement = sprite.placement();
    return placement.moved(-placement.anchor());
}

} // namespace

FacingColliders::FacingColliders(const Duel& duel)
    : m_attacker(aboutPivot(duel.attacker)), m_opponent(aboutPivot(duel.opponent))
{
    for (const Collider& collider : duel.attacker.asset->collidersOrDefault()) {
        if (collider.layer == duel.hitLayer) {
            m_colliders.push_back(&collider);
            m_hitboxes.emplace_back(collider.shape(duel.attacker.asset->frameSize()));
        }
    }
    m_byFrame = FrameLists(
        m_colliders, [](const Collider* collider) -> auto& { return *collider; });
    for (const Collider& collider : duel.opponent.asset->collidersOrDefault()) {
        if (collider.layer == duel.hurtLayer && collider.existsOn(duel.opponent.frame)) {
            m_hurtboxes.emplace_back(collider.shape(duel.opponent.asset->frameSize()));
        }
    }
}

bool FacingColliders::existsIn(std::size_t hitbox, const Clip& clip) const
{
    const std::optional<std::vector<int>>& frames = m_colliders[hitbox]->frames;
    return !frames || std::ranges::any_of(*frames, [&](int frame) { return isInClip(clip, frame); });
}

} // namespace graze
