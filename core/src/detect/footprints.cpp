#include "detect/footprints.h"

#include <graze/experimental/parallel.h>

#include <bit>
#include <mutex>

namespace graze {
namespace {

/// What all sprites of an asset have in common.
struct AssetFacts {
    const Asset* asset = nullptr;
    std::optional<AssetFootprint> footprint;
    std::uint8_t layer = LayerTable::unnamed;
    bool lacksImage = false;
    bool lacksBodies = false;
};

/// The facts of the assets that came up lately. A crowd has few assets, and its sprites come in no order.
class RecentAssets {
public:
    RecentAssets(std::size_t sprites, const MethodRules& rules, const LayerTable& layers, const BodyStore& bodies)
        : m_slots(std::min<std::size_t>(std::bit_ceil(sprites), 1024)), m_rules(rules), m_layers(layers),
          m_bodies(bodies)
    {
    }

    const AssetFacts& factsOf(const Shared<Asset>& asset)
    {
        const Asset* address = asset.get() != nullptr ? asset.get() : &*asset;
        const std::size_t home = std::uint64_t(std::hash<const Asset*>()(address)) * 0x9e3779b97f4a7c15 >> 48;
        AssetFacts* slot = nullptr;
        for (std::size_t probe = 0; probe < 3 && (probe == 0 || slot->asset != nullptr); ++probe) {
            slot = &m_slots[(home + probe) & (m_slots.size() - 1)];
            if (slot->asset == address) {
                return *slot;
            }
        }
        return *slot = findOut(asset);
    }

private:
    [[nodiscard]] AssetFacts findOut(const Shared<Asset>& asset) const
    {
        if (m_bodies.lacks(*asset)) {
            return {.asset = &*asset, .lacksBodies = true};
        }
        return {.asset = &*asset,
                .footprint = m_rules.assetFootprint(asset, m_bodies),
                .layer = m_layers.layerOf(*asset),
                .lacksImage = !requireImage(*asset, m_rules.info().need())};
    }

    std::vector<AssetFacts> m_slots;
    const MethodRules& m_rules;
    const LayerTable& m_layers;
    const BodyStore& m_bodies;
};

} // namespace

void Footprints::reset(const SceneSettings& settings)
{
    m_rules = &rulesOf(settings.method);
    m_doubt = m_rules->doubt() + 2 * touchDepth;
    m_layers = m_rules->info().usesColliders() ? LayerTable(settings) : LayerTable();
    m_faulty = 0;
    resize(0);
}

void Footprints::resize(std::size_t count)
{
    m_marks.resize(count);
    m_index.bounds().resize(count);
}

void Footprints::place(const Scene& scene, std::span<const SpriteId> ids, BodyStore& bodies)
{
    const std::vector<SpriteId> waiting = placePrepared(scene, ids, bodies);
    if (!waiting.empty()) {
        for (const SpriteId id : waiting) {
            bodies.prepare(scene.sprites[id].asset);
        }
        placePrepared(scene, waiting, bodies);
        bodies.trim(scene);
    }
}

std::vector<SpriteId> Footprints::placePrepared(const Scene& scene, std::span<const SpriteId> ids,
                                                const BodyStore& bodies)
{
    std::vector<SpriteId> waiting;
    std::mutex mutex;
    parallelFor(ids.size(), 8192, [&](std::size_t begin, std::size_t end) {
        std::vector<SpriteId> skipped;
        std::ptrdiff_t moreFaulty = 0;
        RecentAssets assets(end - begin, *m_rules, m_layers, bodies);
        for (std::size_t index = begin; index < end; ++index) {
            const Sprite& coming = scene.sprites[ids[std::min(index + 24, end - 1)]];
            prefetch(&coming.asset);
            prefetch(&coming.flipY);

            const SpriteId id = ids[index];
            const Sprite& sprite = scene.sprites[id];
            const AssetFacts& facts = assets.factsOf(sprite.asset);
            if (facts.lacksBodies) {
                skipped.push_back(id);
                continue;
            }
            const bool somewhere = isSomewhere(sprite);
            Footprint print;
            if (somewhere) {
                print = facts.footprint && !isTurnedOrFlipped(sprite) ? facts.footprint->of(sprite)
                                                                      : m_rules->footprint(sprite, bodies);
            }
            const bool isFaulty = facts.lacksImage || !somewhere;
            moreFaulty += int(isFaulty) - int(m_marks[id].isFaulty);
            m_marks[id] = {facts.layer == LayerTable::mixed ? Footprint::Form::Other : print.form, facts.layer,
                           isFaulty};
            m_index.bounds()[id] = print.bounds;
        }
        const std::lock_guard lock(mutex);
        waiting.insert(waiting.end(), skipped.begin(), skipped.end());
        m_faulty += moreFaulty;
    });
    return waiting;
}

void Footprints::renumber(std::span<const SpriteId> newIds, std::size_t count)
{
    std::vector<Mark> marks(count);
    std::vector<Bounds> bounds(count);
    for (SpriteId old = 0; old < newIds.size(); ++old) {
        if (newIds[old] == noSprite) {
            m_faulty -= int(m_marks[old].isFaulty);
        } else {
            marks[newIds[old]] = m_marks[old];
            bounds[newIds[old]] = m_index[old];
        }
    }
    m_marks = std::move(marks);
    m_index.bounds() = std::move(bounds);
}

std::optional<SpriteId> Footprints::firstFaulty() const
{
    if (m_faulty == 0) {
        return std::nullopt;
    }
    const auto first = std::find_if(m_marks.begin(), m_marks.end(), [](Mark mark) { return mark.isFaulty; });
    return SpriteId(first - m_marks.begin());
}

} // namespace graze
