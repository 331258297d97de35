#pragma once

#include "play/actors.h"
#include "play/continuous.h"
#include "play/events.h"
#include "play/neighbors.h"
#include "play/pusher.h"
#include "play/solids.h"

#include <graze/play.h>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace graze {

/// All that a run needs to go on from a tick, but for its method.
struct Snapshot {
    std::int64_t tick = 0;
    int pauseLeft = 0;
    bool ended = false;
    ActorStates actors;
    std::vector<Pair> hits;

    [[nodiscard]] std::size_t bytes() const { return sizeof(Snapshot) + actors.bytes() + hits.size() * sizeof(Pair); }
};

class Simulation::Impl {
public:
    explicit Impl(Scene scene);

    /// A tick that is refused leaves everything as it was.
    Result<std::span<const Event>> step(Keys keys);
    void setMethod(Method method);

    /// Leaves the scene and the world behind, until `settle`.
    void restore(const Snapshot& snapshot);
    /// Plays, without events, a tick that has been played before with these keys and this method.
    void replay(Keys keys, Method method);
    /// Only moves the sprites, up to tick `last`. Use it where hits do not matter, and `replay` a tick after it.
    void coast(Keys keys, std::int64_t last);
    /// Brings the scene and the world up to date.
    void settle();

    [[nodiscard]] TickEvents& events() { return m_events; }
    [[nodiscard]] Snapshot snapshot() const;
    /// Whether a hit changes how the run goes on.
    [[nodiscard]] bool hitsMatter() const { return m_actors.anyResponds() || m_scene.settings.play.pauseOnHit > 0; }

private:
    friend class Simulation;
    enum class Events { Skip, Measure };

    Result<void> play(Keys keys, Events events);
    Result<void> findAndRespond(Keys keys, Events events);
    Result<void> respond(std::span<const FirstHit> firsts, Events events);
    [[nodiscard]] bool isGone(SpriteId sprite) const;

    Scene m_scene;
    World m_world;
    Actors m_actors;
    Neighbors m_neighbors{m_world, m_actors};
    PlayColliders m_colliders{m_world};
    std::unique_ptr<Solids> m_solids;
    ReachSearch m_search;
    Pusher m_pusher{m_actors, m_search};
    Sweeper m_sweeper{m_colliders, m_actors, m_search, m_pusher};
    std::optional<SpriteId> m_endsRun;

    std::int64_t m_tick = 0;
    int m_pauseLeft = 0;
    bool m_ended = false;
    std::vector<Pair> m_hits; ///< Of the last tick that moved, before any push.
    std::vector<Pair> m_newHits;
    TickEvents m_events;
};

} // namespace graze
