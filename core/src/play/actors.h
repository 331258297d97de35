#pragma once

#include "play/spot.h"

#include <graze/experimental/prefetch.h>
#include <graze/experimental/timing.h>
#include <graze/play.h>

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace graze {

/// All that a run changes about the sprites, with an entry for each actor. A tick of a large scene is bound by the
/// speed of memory, and apart, these lists can be swapped where they would otherwise be copied.
struct ActorStates {
    std::vector<Vec2> positions;
    std::vector<Vec2> previous; ///< The positions before the last move.
    std::vector<Vec2> velocities;
    std::vector<int> frames;

    [[nodiscard]] std::size_t bytes() const { return positions.size() * (3 * sizeof(Vec2) + sizeof(int)); }
};

/// The sprites of a scene that have a motion or an animation. Their states live here, packed, and reach the scene
/// when they are published. The scene must outlive this.
class Actors {
public:
    explicit Actors(Scene& scene);

    /// Steers, moves and animates them all for one tick, and publishes that.
    void move(Keys keys, std::int64_t tick);
    /// Takes back the last `move` and all changes since.
    void undoMove();
    /// The same as a `move` for each tick from `first` to `last`, but quicker. It is not published, and cannot be
    /// undone.
    void coast(Keys keys, std::int64_t first, std::int64_t last);

    /// Writes positions, frames and velocities into the scene.
    void publish();
    // Each of these lists is valid until either is asked for again.
    /// The sprites whose position or frame `publish` has changed since the last call.
    std::span<const SpriteId> takeChanged();
    /// The sprites that `publish` would write.
    std::span<const SpriteId> unpublished() { return spritesMarked(m_unpublished); }

    [[nodiscard]] Vec2 position(SpriteId sprite) const
    {
        return acts(sprite) ? m_now.positions[indexOf(sprite)] : m_scene.sprites[sprite].position;
    }
    [[nodiscard]] Vec2 previous(SpriteId sprite) const
    {
        return acts(sprite) ? m_now.previous[indexOf(sprite)] : m_scene.sprites[sprite].position;
    }
    [[nodiscard]] Spot spotOf(SpriteId sprite) const { return {sprite, position(sprite)}; }
    [[nodiscard]] Vec2 lastMove(SpriteId sprite) const { return position(sprite) - previous(sprite); }
    [[nodiscard]] Vec2 velocity(SpriteId sprite) const
    {
        return acts(sprite) ? m_now.velocities[indexOf(sprite)] : Vec2{};
    }
    [[nodiscard]] bool acts(SpriteId sprite) const { return indexOf(sprite) != noSprite; }
    // These announce a call of `position` and of `velocity`.
    void expectPosition(SpriteId sprite) const { expectIn(m_now.positions, sprite); }
    void expectVelocity(SpriteId sprite) const { expectIn(m_now.velocities, sprite); }
    /// Whether a push moves it.
    [[nodiscard]] bool yields(SpriteId sprite) const
    {
        return responseOf(sprite) == Motion::OnHit::Bounce || responseOf(sprite) == Motion::OnHit::Impulse;
    }
    [[nodiscard]] bool slides(SpriteId sprite) const { return responseOf(sprite) == Motion::OnHit::Slide; }
    [[nodiscard]] bool reverses(SpriteId sprite) const { return responseOf(sprite) == Motion::OnHit::Reverse; }
    [[nodiscard]] bool anyYields() const { return m_anyYields; }
    [[nodiscard]] bool anyResponds() const { return m_anyResponds; }
    /// Those that slide, and those that yield and also steer, fall or jump. Sorted.
    [[nodiscard]] std::span<const SpriteId> surfaceFollowers() const { return m_surfaceFollowers; }
    [[nodiscard]] std::size_t spriteCount() const { return m_indices.size(); }

    // These are only for a sprite that has a motion.
    void setPosition(SpriteId sprite, Vec2 position);
    void setVelocity(SpriteId sprite, Vec2 velocity);
    /// Where the keys took it in the last move, before its velocity did.
    [[nodiscard]] Vec2 steeredPosition(SpriteId sprite, Keys keys) const;
    /// That of the last move: with gravity, and without a turn at the world's edge.
    [[nodiscard]] Vec2 launchVelocity(SpriteId sprite) const;
    /// Makes the last move again, from this position and with this velocity.
    void relaunch(SpriteId sprite, Vec2 position, Vec2 velocity);
    /// Ends the last move early. The sprite has not reached the world's edge then, so a turn there is taken back.
    void stopAt(SpriteId sprite, Vec2 position);
    /// Ends the last move elsewhere. The sprite turns at the world's edge only if it sticks out there.
    void endMove(SpriteId sprite, Vec2 position, Vec2 velocity);

    /// Changes the velocities of a pair that meets, as `bounce` and `impulse` say. The normal leads from a to b.
    void collide(Pair pair, Vec2 normal);

    [[nodiscard]] const ActorStates& states() const { return m_now; }
    void setStates(const ActorStates& states);

private:
    /// What each tick needs, so that it seldom has to look into the scene.
    struct Actor {
        Vec2 size; ///< Of the scaled frame.
        SpriteId sprite = 0;
        bool steers = false;
        bool falls = false;
        bool turnsAtEdges = false;
        bool animated = false;
        bool timed = false; ///< It plays a named animation.
    };

    /// Its place among the actors, or `noSprite`.
    [[nodiscard]] std::uint32_t indexOf(SpriteId sprite) const
    {
        return m_everySpriteActs ? sprite : m_indices[sprite];
    }
    [[nodiscard]] Motion::OnHit responseOf(SpriteId sprite) const { return Motion::OnHit(m_responses[sprite]); }
    void expectIn(const std::vector<Vec2>& states, SpriteId sprite) const
    {
        if (acts(sprite)) {
            prefetch(&states[indexOf(sprite)]);
        }
    }
    [[nodiscard]] Vec2 steer(const Actor& actor, Vec2 from, Keys keys) const;
    [[nodiscard]] Vec2 accelerate(const Actor& actor, Vec2 velocity) const;
    /// Returns whether it turned.
    bool turnAtEdges(const Actor& actor, Vec2 position, Vec2& velocity) const;
    /// Moves by the velocity, from where steering has left it. Returns the new position.
    Vec2 fly(const Actor& actor, Vec2 from, Vec2 steered, Vec2& velocity) const;
    /// All of the above. Returns the new position.
    Vec2 advance(const Actor& actor, Vec2 from, Vec2& velocity, Keys keys) const;
    /// Mirrors the velocity if it has a part along `inward`, a unit vector.
    void reflect(SpriteId sprite, Vec2 inward);
    void tradeMomentum(Pair pair, Vec2 normal);
    /// The frame after the ticks from `first` to `last`, of an animated actor.
    [[nodiscard]] int frameAfter(std::size_t index, std::int64_t first, std::int64_t last) const;
    [[nodiscard]] std::span<const SpriteId> spritesMarked(const std::vector<std::uint8_t>& marks);
    void publishPose(std::size_t index);
    void publishVelocity(std::size_t index);

    Scene& m_scene;
    std::vector<Actor> m_actors;
    std::vector<ClipClock> m_clocks;      ///< One for each named animation that is played.
    std::vector<std::uint32_t> m_clockOf; ///< By actor, up to the last that is `timed`.
    ActorStates m_now;
    ActorStates m_beforeMove; ///< Without its positions, which are `m_now.previous`.
    std::vector<std::uint8_t> m_unpublished;
    std::vector<std::uint8_t> m_poseChanged;
    std::vector<std::uint32_t> m_indices;
    std::vector<std::uint8_t> m_responses; ///< A byte each, since pushes read them in no order.
    std::vector<SpriteId> m_listed;
    std::vector<SpriteId> m_surfaceFollowers;
    std::unordered_map<SpriteId, Vec2> m_relaunches; ///< The velocities of those in the last move.
    bool m_everySpriteActs = false;
    bool m_anyYields = false;
    bool m_anyResponds = false;
};

} // namespace graze
