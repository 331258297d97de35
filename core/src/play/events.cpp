#include "play/events.h"

#include "detect/expect_sprite.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>
#include <graze/methods.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

std::pair<std::string_view, std::string_view> layersOf(const Scene& scene, Pair pair, Parts parts)
{
    return {scene.sprites[pair.a].asset->collidersOrDefault()[parts.a].layer,
            scene.sprites[pair.b].asset->collidersOrDefault()[parts.b].layer};
}

/// Gives the colliders that count as the pair's contact.
Parts nameColliders(Event& event, const Scene& scene, const Solids& solids, const FirstHit* first)
{
    Parts main = first ? first->parts : Parts{};
    const auto hasSeveral = [&](SpriteId id) { return scene.sprites[id].asset->colliders->size() > 1; };
    if (hasSeveral(event.pair.a) || hasSeveral(event.pair.b)) {
        std::vector<Penetration> all;
        solids.addPenetrations({event.pair.a, event.positionA}, {event.pair.b, event.positionB}, all);
        if (!first && !all.empty()) {
            main = std::ranges::max_element(all, {}, &Penetration::depth)->parts;
        }
        std::set seen{layersOf(scene, event.pair, main)};
        std::vector<std::pair<int, int>> others;
        for (const Penetration& each : all) {
            if (seen.insert(layersOf(scene, event.pair, each.parts)).second) {
                others.emplace_back(each.parts.a, each.parts.b);
            }
        }
        if (!others.empty()) {
            event.otherColliders = std::move(others);
        }
    }
    event.colliderA = main.a;
    event.colliderB = main.b;
    return main;
}

void measureBegin(Event& event, const World& world, const Solids& solids, const FirstHit* first)
{
    const Scene& scene = world.scene();
    event.positionA = first ? first->positionA : scene.sprites[event.pair.a].position;
    event.positionB = first ? first->positionB : scene.sprites[event.pair.b].position;
    const Spot a{event.pair.a, event.positionA};
    const Spot b{event.pair.b, event.positionB};
    event.frameA = scene.sprites[event.pair.a].frame;
    event.frameB = scene.sprites[event.pair.b].frame;
    const bool usesColliders = infoOf(scene.settings.method).usesColliders();
    const Vec2 offset = solids.centerOffset(a, b, usesColliders ? nameColliders(event, scene, solids, first) : Parts{});
    event.centerDistance = length(offset);
    event.angle = angleOf(offset);
    if (first && usesColliders && scene.settings.play.continuous) {
        event.time = first->time;
    }
    if (const Result<bool> pixels =
            scene.settings.method == Method::Pixel && !first ? true : pixelsHitAt(world, a, b)) {
        event.pixelsHit = *pixels;
    }
}

} // namespace

std::vector<std::pair<std::string_view, std::string_view>> layersThatMet(const Scene& scene, const Event& event)
{
    if (event.colliderA < 0) {
        return {};
    }
    std::vector layers{layersOf(scene, event.pair, {event.colliderA, event.colliderB})};
    for (const auto& [a, b] : *event.otherColliders) {
        layers.push_back(layersOf(scene, event.pair, {a, b}));
    }
    return layers;
}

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
            m_changes.push_back({now[hit], true});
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
            if (const Change coming = changes[std::min(i + 4, end - 1)]; coming.begins) {
                for (const SpriteId sprite : {coming.pair.a, coming.pair.b}) {
                    expectSprite(world.scene().sprites[sprite]);
                    solids.expect(sprite);
                }
            }
            const Change change = changes[i];
            m_events[i] = {
                .tick = tick, .kind = change.begins ? Event::Kind::Begin : Event::Kind::End, .pair = change.pair};
            if (change.begins) {
                const auto first = std::ranges::lower_bound(firsts, change.pair, {}, &FirstHit::pair);
                const bool isTimed = first != firsts.end() && first->pair == change.pair;
                measureBegin(m_events[i], world, solids, isTimed ? &*first : nullptr);
            }
        }
    });
}

} // namespace graze
