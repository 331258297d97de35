#pragma once

#include <graze/play.h>

#include <cstdint>
#include <span>
#include <vector>

namespace graze {

/// All that a run changes about one sprite.
struct ActorState {
    Vec2 position;
    Vec2 previous; ///< The position before the last move.
    Vec2 velocity;
    int frame = 0;
};

/// The sprites of a scene that have a motion or an animation. Their states live here, packed, and reach the scene
/// when they are published. The scene must outlive this.
class Actors {
public:
    explicit Actors(Scene& scene);

    /// Steers, moves and animates them all for one tick.
    void move(Keys keys, std::int64_t tick);
    /// Takes back the last `move` and all changes since.
    void undoMove() { m_states.swap(m_beforeMove); }
    /// The same as a `move` for each tick from `first` to `last`, but quicker, and it cannot be undone.
    void coast(Keys keys, std::int64_t first, std::int64_t last);

    /// Writes positions, frames and velocities into the scene.
    void publish();
    /// The sprites whose position or frame `publish` has changed since the last call. Valid until the next.
    std::span<const SpriteId> takeChanged();

    [[nodiscard]] Vec2 position(SpriteId sprite) const;
    [[nodiscard]] Vec2 previous(SpriteId sprite) const;
    [[nodiscard]] Vec2 velocity(SpriteId sprite) const;
    [[nodiscard]] bool bounces(SpriteId sprite) const { return m_responses[sprite] == Motion::OnHit::Bounce; }
    [[nodiscard]] bool reverses(SpriteId sprite) const { return m_responses[sprite] == Motion::OnHit::Reverse; }
    [[nodiscard]] bool anyBounces() const { return m_anyBounces; }
    [[nodiscard]] bool anyResponds() const { return m_anyBounces || m_anyReverses; }
    [[nodiscard]] std::size_t spriteCount() const { return m_indices.size(); }

    // These are only for a sprite that has a motion.
    void setPosition(SpriteId sprite, Vec2 position) { m_states[m_indices[sprite]].position = position; }
    void setVelocity(SpriteId sprite, Vec2 velocity) { m_states[m_indices[sprite]].velocity = velocity; }
    /// Ends the last move early. The sprite has not reached the world's edge then, so a turn there is taken back.
    void stopAt(SpriteId sprite, Vec2 position);
    /// Mirrors the velocity if it has a part along `inward`, a unit vector.
    void reflect(SpriteId sprite, Vec2 inward);

    [[nodiscard]] const std::vector<ActorState>& states() const { return m_states; }
    void setStates(const std::vector<ActorState>& states) { m_states = states; }

private:
    /// What each tick needs, so that it seldom has to look into the scene.
    struct Actor {
        Vec2 size; ///< Of the scaled frame.
        Vec2 publishedVelocity;
        SpriteId sprite = 0;
        bool steers = false;
        bool turnsAtEdges = false;
        bool animated = false;
        bool changed = false;
    };

    void advance(const Actor& actor, ActorState& state, Keys keys, std::int64_t tick) const;

    Scene& m_scene;
    std::vector<Actor> m_actors;
    std::vector<ActorState> m_states;
    std::vector<ActorState> m_beforeMove;
    std::vector<std::uint32_t> m_indices; ///< For each sprite, its place among the actors, or `noSprite`.
    std::vector<Motion::OnHit> m_responses;
    std::vector<SpriteId> m_changed;
    bool m_anyBounces = false;
    bool m_anyReverses = false;
};

} // namespace graze
