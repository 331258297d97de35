#include "play/play_colliders.h"

#include "base/hash.h"

#include <array>
#include <bit>
#include <unordered_map>

namespace graze {
namespace {

/// All that decides a sprite's colliders but for its position and its frame, bit for bit.
using Look = std::array<std::uint64_t, 4>;

Look lookOf(const Sprite& sprite)
{
    return {std::bit_cast<std::uintptr_t>(sprite.asset.get()), std::bit_cast<std::uint64_t>(sprite.scale),
            std::bit_cast<std::uint64_t>(sprite.rotation), (sprite.flipX ? 1U : 0U) + (sprite.flipY ? 2U : 0U)};
}

struct LookHash {
    std::size_t operator()(const Look& look) const
    {
        std::uint64_t hash = 0;
        for (const std::uint64_t part : look) {
            hash = hashWith(hash, part);
        }
        return hash;
    }
};

} // namespace

SpriteColliders collidersAt(const World& world, Spot spot)
{
    SpriteColliders colliders(world, spot.sprite);
    colliders.moveTo(spot.position);
    return colliders;
}

void PlayColliders::prepare()
{
    if (!m_loneOf.empty()) {
        return;
    }
    const std::vector<Sprite>& sprites = m_world.scene().sprites;
    m_loneOf.assign(sprites.size(), noSprite);
    std::unordered_map<Look, std::uint32_t, LookHash> places;
    for (SpriteId id = 0; id < sprites.size(); ++id) {
        const std::vector<Collider>& all = sprites[id].asset->collidersOrDefault();
        if (all.size() != 1 || all.front().frames) {
            continue;
        }
        const auto [entry, isNew] = places.try_emplace(lookOf(sprites[id]), std::uint32_t(m_lones.size()));
        if (isNew) {
            // Adding -0 changes no number, so a move from there ends exactly where the sprite's own placement is.
            const SpriteColliders colliders = collidersAt(m_world, {id, {-0.0, -0.0}});
            const PlacedBody only = colliders.body(0);
            m_lones.push_back({only.body(), only.placement(), graze::bounds(only), &all.front().layer});
        }
        m_loneOf[id] = entry->second;
    }
}

} // namespace graze
