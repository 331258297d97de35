#pragma once

#include "geometry/pose.h"
#include "scene/frame_lists.h"

#include <graze/experimental/reach.h>

#include <vector>

namespace graze {

/// The colliders of a duel, with the pivots of both sprites at the origin. The obstacle of two of their pieces is then
/// the set of places in which those meet. The duel must outlive this.
class FacingColliders {
public:
    explicit FacingColliders(const Duel& duel);

    [[nodiscard]] std::size_t hitboxCount() const { return m_hitboxes.size(); }
    [[nodiscard]] std::vector<int> hitboxesOn(int frame) const { return m_byFrame.on(frame); }
    [[nodiscard]] bool existsIn(std::size_t hitbox, const Clip& clip) const;

    /// Calls `visit(posedPair)` for the hitbox with each hurtbox.
    template <class Visit>
    void forEachPair(std::size_t hitbox, const Visit& visit) const
    {
        for (const Body& hurtbox : m_hurtboxes) {
            visit(PosedPair({m_hitboxes[hitbox], m_attacker}, {hurtbox, m_opponent}));
        }
    }

private:
    std::vector<const Collider*> m_colliders; ///< Of the hitboxes.
    FrameLists m_byFrame;
    std::vector<Body> m_hitboxes;  ///< On any frame.
    std::vector<Body> m_hurtboxes; ///< On the opponent's frame.
    Placement m_attacker;
    Placement m_opponent;
};

} // namespace graze
