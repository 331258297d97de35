#pragma once

#include <graze/body.h>
#include <graze/experimental/basics.h>
#include <graze/world.h>

#include <limits>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace graze {

/// The bodies of those assets that are dear to prepare: the ones with a polygon or with several colliders.
/// Any number of threads may read it at once.
class BodyStore {
public:
    /// Whether `prepare` has work to do.
    [[nodiscard]] bool lacks(const Asset& asset) const;
    void prepare(const Shared<Asset>& asset);
    /// One for each of the asset's colliders. Empty if it was not prepared, or needs no preparing.
    [[nodiscard]] std::span<const Body> find(const Asset& asset) const;
    /// Drops what no sprite uses. It only looks once the bodies have doubled, so it may be called often.
    void trim(const Scene& scene);

private:
    struct Entry {
        Shared<Asset> asset; ///< Held so that no other asset can get its address.
        std::vector<Body> bodies;
        bool used = false;
    };
    std::unordered_map<const Asset*, Entry> m_entries;
    const Asset* m_latest = nullptr; ///< The last one prepared. The next is often the same with one collider edited.
    std::size_t m_bodyCount = 0;
    std::size_t m_countAfterTrim = 0;
};

/// Holds every asset of the world's scene.
[[nodiscard]] const BodyStore& bodiesOf(const World& world);

/// A sprite's colliders, where the sprite puts them. Cheap to make for each question. Bodies that the store lacks are
/// prepared on the spot. The sprite's asset and the store must outlive it, and it must outlive what `body` returns.
class SpriteColliders {
public:
    explicit SpriteColliders(const Sprite& sprite, const BodyStore& store = {});
    SpriteColliders(const World& world, SpriteId sprite)
        : SpriteColliders(world.scene().sprites[sprite], bodiesOf(world))
    {
    }

    /// All of the asset's colliders count, also those that do not exist on the sprite's frame.
    [[nodiscard]] int size() const { return int(m_colliders->size()); }
    [[nodiscard]] const Collider& collider(int index) const { return (*m_colliders)[index]; }
    [[nodiscard]] bool exists(int index) const { return (*m_colliders)[index].existsOn(m_frame); }
    [[nodiscard]] const std::string& layer(int index) const { return (*m_colliders)[index].layer; }
    [[nodiscard]] PlacedBody body(int index) const
    {
        if (m_only) {
            return {*m_only, m_placement};
        }
        return {m_own.empty() ? m_stored[index] : m_own[index], m_placement};
    }
    /// Of those that exist. None if none does.
    [[nodiscard]] std::optional<Box> bounds() const;

    /// Puts the colliders where they would be if the sprite's `position` were this one.
    void moveTo(Vec2 position);

private:
    const std::vector<Collider>* m_colliders;
    int m_frame;
    double m_rotation;
    bool m_flipX;
    bool m_flipY;
    Placement m_placement;
    std::optional<Body> m_only;
    std::span<const Body> m_stored;
    std::vector<Body> m_own;
};

inline constexpr double anyDistance = std::numeric_limits<double>::infinity();

/// Calls `visit(indexA, indexB)` for the pairs of colliders that exist and whose layers may meet, in order, until it
/// returns false. Pairs that lie farther apart than `reach` may be left out. Returns whether it got to the end.
template <class Visit>
bool forEachColliderPair(const SpriteColliders& a, const SpriteColliders& b, const SceneSettings& settings,
                         double reach, Visit visit)
{
    const auto mayMeet = [&](int i, int j) {
        return settings.ignore.empty() || !settings.ignores(a.layer(i), b.layer(j));
    };
    if (a.size() == 1 && b.size() == 1) {
        return !a.exists(0) || !b.exists(0) || !mayMeet(0, 0) || visit(0, 0);
    }
    const std::optional<Box> allOfA = a.bounds();
    std::vector<std::pair<int, Box>> nearby;
    for (int j = 0; allOfA && j < b.size(); ++j) {
        if (b.exists(j)) {
            const Box box = grown(bounds(b.body(j)), reach + touchDepth);
            if (meets(box, *allOfA)) {
                nearby.emplace_back(j, box);
            }
        }
    }
    for (int i = 0; !nearby.empty() && i < a.size(); ++i) {
        if (!a.exists(i)) {
            continue;
        }
        const Box box = bounds(a.body(i));
        for (const auto& [j, other] : nearby) {
            if (meets(box, other) && mayMeet(i, j) && !visit(i, j)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace graze
