#include "play/simulation.h"

#include "detect/classic.h"
#include "detect/world_impl.h"
#include "play/bounce.h"
#include "play/sliding.h"
#include "play/walls.h"

#include <graze/methods.h>

#include <algorithm>
#include <iterator>

namespace graze {

Simulation::Impl::Impl(Scene scene)
    : m_scene(std::move(scene)), m_world(m_scene), m_actors(m_scene), m_solids(makeSolids(m_colliders))
{
    if (!m_scene.settings.play.endWhenGone.empty()) {
        m_endsRun = m_scene.find(m_scene.settings.play.endWhenGone);
    }
}

Result<std::span<const Event>> Simulation::Impl::step(Keys keys)
{
    return play(keys, Events::Measure).map([&] { return m_events.list(); });
}

void Simulation::Impl::setMethod(Method method)
{
    if (method != m_scene.settings.method) {
        m_scene.settings.method = method;
        m_world.rebuild();
        m_solids = makeSolids(m_colliders);
    }
}

Result<void> Simulation::Impl::play(Keys keys, Events events)
{
    m_events.clear();
    if (m_ended) {
        return {};
    }
    if (m_pauseLeft > 0) {
        --m_pauseLeft;
        ++m_tick;
        return {};
    }
    m_actors.move(keys, m_tick + 1);
    if (Result<void> done = findAndRespond(keys, events); !done) {
        m_actors.undoMove();
        settle();
        return done;
    }
    if (m_events.anyBegan()) {
        m_pauseLeft = m_scene.settings.play.pauseOnHit;
    }
    m_hits.swap(m_newHits);
    m_ended = m_endsRun && isGone(*m_endsRun);
    ++m_tick;
    return {};
}

Result<void> Simulation::Impl::findAndRespond(Keys keys, Events events)
{
    const auto worldIsWhole = [&]() -> Result<void> {
        std::optional<Problem> problem = m_world.problem();
        return problem ? tl::unexpected(std::move(*problem)) : Result<void>();
    };
    const bool usesColliders = infoOf(m_scene.settings.method).usesColliders();
    const bool isSwept = m_scene.settings.play.continuous && usesColliders;
    if (isSwept || (usesColliders && m_actors.anyYields())) {
        m_colliders.prepare();
    }
    m_neighbors.outdate();
    const Slides slides = slideActors(m_world, m_actors, m_neighbors, keys, isSwept);
    if (!isSwept) {
        settle();
        return worldIsWhole().and_then([&] {
            m_newHits.assign(m_world.hits().begin(), m_world.hits().end());
            return respond(slides.presses, events);
        });
    }
    return m_sweeper.sweep(*m_solids, m_hits, slides.starts)
        .and_then([&](SweptHits swept) {
            std::vector<FirstHit> firsts;
            std::ranges::set_union(slides.presses, swept.firsts, std::back_inserter(firsts), {}, &FirstHit::pair,
                                   &FirstHit::pair);
            m_newHits = std::move(swept.lasting);
            return respond(firsts, events);
        })
        .and_then([&] {
            settle();
            return worldIsWhole();
        });
}

/// The tick's hits are those in `m_newHits` and those of `firsts`.
Result<void> Simulation::Impl::respond(std::span<const FirstHit> firsts, Events events)
{
    if (!firsts.empty()) {
        const auto found = std::ssize(m_newHits);
        std::ranges::transform(firsts, std::back_inserter(m_newHits), &FirstHit::pair);
        std::inplace_merge(m_newHits.begin(), m_newHits.begin() + found, m_newHits.end());
        m_newHits.erase(std::unique(m_newHits.begin(), m_newHits.end()), m_newHits.end());
    }
    m_events.compare(m_hits, m_newHits);
    if (events == Events::Measure) {
        m_events.measure(m_tick + 1, m_world, *m_solids, firsts);
    }
    if (!m_actors.anyResponds()) {
        return {};
    }
    if (m_actors.anyYields()) {
        if (m_solids->mergesWalls()) {
            m_neighbors.outdate();
            bounceOffWalls(m_actors, *m_solids, m_neighbors, m_newHits);
        }
        // The world's index is of the solids only under `shape`, and with continuous detection it is a tick behind.
        const bool isIndexed = infoOf(m_scene.settings.method).usesColliders() && !m_scene.settings.play.continuous;
        const SpatialIndex* published = isIndexed ? &m_world.impl().footprints().index() : nullptr;
        if (Result<void> bounced = bounce(m_actors, *m_solids, m_pusher, m_newHits, published); !bounced) {
            return bounced;
        }
    }
    for (const Pair pair : m_newHits) {
        for (const SpriteId sprite : {pair.a, pair.b}) {
            if (m_actors.reverses(sprite)) {
                m_actors.setVelocity(sprite, {-m_actors.velocity(sprite).x, m_actors.velocity(sprite).y});
            }
        }
    }
    settle();
    return {};
}

bool Simulation::Impl::isGone(SpriteId sprite) const
{
    const Box frame = uprightFrame(m_scene.sprites[sprite]);
    const Box world = m_scene.settings.world.box();
    return frame.right <= world.left || frame.bottom <= world.top || frame.left >= world.right ||
           frame.top >= world.bottom;
}

void Simulation::Impl::settle()
{
    m_actors.publish();
    if (const std::span<const SpriteId> changed = m_actors.takeChanged(); !changed.empty()) {
        m_world.update(changed);
    }
}

Snapshot Simulation::Impl::snapshot() const
{
    return {m_tick, m_pauseLeft, m_ended, m_actors.states(), m_hits};
}

void Simulation::Impl::restore(const Snapshot& snapshot)
{
    m_tick = snapshot.tick;
    m_pauseLeft = snapshot.pauseLeft;
    m_ended = snapshot.ended;
    m_actors.setStates(snapshot.actors);
    m_hits = snapshot.hits;
}

void Simulation::Impl::replay(Keys keys, Method method)
{
    setMethod(method);
    // It was not refused the first time, and the same tick gives the same answer.
    static_cast<void>(play(keys, Events::Skip));
}

void Simulation::Impl::coast(Keys keys, std::int64_t last)
{
    m_actors.coast(keys, m_tick + 1, last);
    m_tick = last;
}

Simulation::Simulation(Scene scene) : m_impl(std::make_unique<Impl>(std::move(scene))) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Result<std::span<const Event>> Simulation::step(Keys keys)
{
    return m_impl->step(keys);
}

void Simulation::setMethod(Method method)
{
    m_impl->setMethod(method);
}

std::int64_t Simulation::tick() const
{
    return m_impl->m_tick;
}

bool Simulation::ended() const
{
    return m_impl->m_ended;
}

int Simulation::pauseLeft() const
{
    return m_impl->m_pauseLeft;
}

Vec2 Simulation::previousPosition(SpriteId sprite) const
{
    return m_impl->m_actors.previous(sprite);
}

const Scene& Simulation::scene() const
{
    return m_impl->m_scene;
}

const World& Simulation::world() const
{
    return m_impl->m_world;
}

} // namespace graze
