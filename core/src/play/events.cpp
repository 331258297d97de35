#include "play/events.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>

namespace graze {
namespace {

void measureBegin(Event& event, const World& world, const Solids& solids, const FirstHit* first)
{
    const Scene& scene = world.scene();
    event.positionA = first ? first->positionA : scene.sprites[event.pair.a].position;
    event.positionB = first ? first->positionB : scene.sprites[event.pair.b].position;
    const Spot a{event.pair.a, event.positionA};
    const Spot b{event.pair.b, event.positionB};
    const Vec2 offset = solids.centerOffset(a, b, first ? std::optional(first->parts) : std::nullopt);
    event.centerDistance = length(offset);
    event.angle = angleOf(offset);
    if (first) {
        event.time = first->time;
    }
    if (const Result<bool> pixels = scene.settings.method == Method::Pixel ? true : pixelsHitAt(world, a, b)) {
        event.pixelsHit = *pixels;
    }
}

} // namespace

void TickEvents::clear()
{
    m_changes.clear();
    m_events.clear();
    m_anyBegan = false;
}

void TickEvents::compare(std::span<const Pair> before, std::span<const Pair> now)
{
    clear();
    std::size_t old = 0;
    std::size_t hit = 0;
    while (old < before.size() || hit < now.size()) {
        if (old < before.size() && hit < now.size() && before[old] == now[hit]) {
            ++old;
            ++hit;
        } else if (hit == now.size() || (old < before.size() && before[old] < now[hit])) {
            m_changes.push_back({before[old++]});
        } else {
            m_changes.push_back({now[hit], static_cast<std::int32_t>(hit)});
            m_anyBegan = true;
            ++hit;
        }
    }
}

void TickEvents::measure(std::int64_t tick, const World& world, const Solids& solids, std::span<const FirstHit> firsts)
{
    const std::span<const Change> changes = std::span(m_changes).last(std::min(m_limit, m_changes.size()));
    m_events.resize(changes.size());
    parallelFor(changes.size(), 128, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Change change = changes[i];
            m_events[i] = {
                .tick = tick, .kind = change.hit < 0 ? Event::Kind::End : Event::Kind::Begin, .pair = change.pair};
            if (change.hit >= 0) {
                measureBegin(m_events[i], world, solids, firsts.empty() ? nullptr : &firsts[change.hit]);
            }
        }
    });
}

} // namespace graze
