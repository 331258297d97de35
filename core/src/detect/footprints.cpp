#include "detect/footprints.h"

#include "detect/parallel.h"

#include <mutex>

namespace graze {

void Footprints::reset(const SceneSettings& settings)
{
    m_rules = &rulesOf(settings.method);
    m_doubt = m_rules->traits().doubt + 2 * touchDepth;
    m_layers = m_rules->traits().usesColliders ? LayerTable(settings) : LayerTable();
    m_lackingImage = 0;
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
    parallelFor(ids.size(), 2048, [&](std::size_t begin, std::size_t end) {
        std::vector<SpriteId> skipped;
        std::ptrdiff_t moreLacking = 0;
        for (const SpriteId id : ids.subspan(begin, end - begin)) {
            const Sprite& sprite = scene.sprites[id];
            const Asset& asset = *sprite.asset;
            if (bodies.lacks(asset)) {
                skipped.push_back(id);
                continue;
            }
            const Footprint print = m_rules->footprint(sprite, bodies);
            const std::uint8_t layer = m_layers.layerOf(asset);
            const bool lacksImage = asset.art && !requireImage(asset, m_rules->traits().need);
            moreLacking += int(lacksImage) - int(m_marks[id].lacksImage);
            m_marks[id] = {layer == LayerTable::mixed ? Footprint::Form::Other : print.form, layer, lacksImage};
            m_index.bounds()[id] = print.bounds;
        }
        const std::lock_guard lock(mutex);
        waiting.insert(waiting.end(), skipped.begin(), skipped.end());
        m_lackingImage += moreLacking;
    });
    return waiting;
}

void Footprints::renumber(std::span<const SpriteId> newIds, std::size_t count)
{
    std::vector<Mark> marks(count);
    std::vector<Bounds> bounds(count);
    for (SpriteId old = 0; old < newIds.size(); ++old) {
        if (newIds[old] == noSprite) {
            m_lackingImage -= int(m_marks[old].lacksImage);
        } else {
            marks[newIds[old]] = m_marks[old];
            bounds[newIds[old]] = m_index[old];
        }
    }
    m_marks = std::move(marks);
    m_index.bounds() = std::move(bounds);
}

std::optional<SpriteId> Footprints::firstLackingImage() const
{
    if (m_lackingImage == 0) {
        return std::nullopt;
    }
    const auto first = std::find_if(m_marks.begin(), m_marks.end(), [](Mark mark) { return mark.lacksImage; });
    return SpriteId(first - m_marks.begin());
}

} // namespace graze
