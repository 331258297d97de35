#pragma once

#include "detect/colliders.h"
#include "play/spot.h"

#include <graze/experimental/prefetch.h>

#include <cstdint>
#include <vector>

namespace graze {

[[nodiscard]] SpriteColliders collidersAt(const World& world, Spot spot);

/// The colliders of a run's sprites, at any position. A run changes only positions and frames, so a sprite's lone
/// collider is made ready once, and shared by all that look alike. Questions about it then never read the scene, which
/// in a crowd is most of their cost. Any number of threads may ask at once.
class PlayColliders {
public:
    /// A sprite's only collider, which exists on all frames.
    struct Lone {
        Body body;
        Placement placement; ///< Of a sprite at the origin, like `box`.
        Box box;
        const std::string* layer = nullptr;

        [[nodiscard]] PlacedBody at(Vec2 position) const { return {body, placement.moved(position)}; }
    };

    /// The world must outlive it.
    explicit PlayColliders(const World& world) : m_world(world) {}
    /// Finds the lone colliders. Answers are the same without this, only slower.
    void prepare();

    [[nodiscard]] const World& world() const { return m_world; }
    /// Null for any other sprite.
    [[nodiscard]] const Lone* loneOf(SpriteId sprite) const
    {
        return m_loneOf.empty() || m_loneOf[sprite] == noSprite ? nullptr : &m_lones[m_loneOf[sprite]];
    }
    /// Announces a question about the sprite.
    void expect(SpriteId sprite) const
    {
        if (!m_loneOf.empty()) {
            prefetch(&m_loneOf[sprite]);
        }
    }

    /// None for a sprite without colliders on its frame.
    [[nodiscard]] std::optional<Box> bounds(Spot spot) const
    {
        const Lone* lone = loneOf(spot.sprite);
        return lone != nullptr ? graze::bounds(lone->at(spot.position)) : collidersAt(m_world, spot).bounds();
    }

    /// What `ask(bodyA, bodyB)` says of these parts.
    template <class Ask>
    auto with(Spot a, Spot b, Parts parts, Ask ask) const
    {
        const Lone* loneA = loneOf(a.sprite);
        const Lone* loneB = loneOf(b.sprite);
        if (loneA != nullptr && loneB != nullptr) {
            return ask(loneA->at(a.position), loneB->at(b.position));
        }
        return ask(collidersAt(m_world, a).body(parts.a), collidersAt(m_world, b).body(parts.b));
    }

    /// Calls `visit(bodyA, bodyB, parts)` as `forEachColliderPair` would, for the colliders that may meet while b makes
    /// this move.
    template <class Visit>
    bool forEachPair(Spot a, Spot b, Vec2 move, Visit visit) const
    {
        const SceneSettings& settings = m_world.scene().settings;
        const Lone* loneA = loneOf(a.sprite);
        const Lone* loneB = loneOf(b.sprite);
        if (loneA != nullptr && loneB != nullptr) {
            return passesBy(loneA->box, loneB->box, b.position - a.position, move) ||
                   (!settings.ignore.empty() && settings.ignores(*loneA->layer, *loneB->layer)) ||
                   visit(loneA->at(a.position), loneB->at(b.position), Parts{});
        }
        const SpriteColliders ofA = collidersAt(m_world, a);
        const SpriteColliders ofB = collidersAt(m_world, b);
        const auto visitBodies = [&](int i, int j) { return visit(ofA.body(i), ofB.body(j), Parts{i, j}); };
        return forEachColliderPair(ofA, ofB, settings, length(move), visitBodies);
    }

private:
    /// Whether `b` stays well clear of `a` on its move from `offset`.
    static bool passesBy(const Box& a, const Box& b, Vec2 offset, Vec2 move)
    {
        const Box way = united(boxAt(offset), boxAt(offset + move));
        const double gap = std::max({a.left - b.right - way.right, b.left + way.left - a.right,
                                     a.top - b.bottom - way.bottom, b.top + way.top - a.bottom});
        return gap > touchDepth;
    }

    const World& m_world;
    std::vector<Lone> m_lones;
    std::vector<std::uint32_t> m_loneOf; ///< For each sprite, its place in `m_lones`, or `noSprite`.
};

} // namespace graze
