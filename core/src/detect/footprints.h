#pragma once

#include "detect/layer_table.h"
#include "detect/method.h"
#include "detect/spatial_index.h"

#include <graze/experimental/prefetch.h>

namespace graze {

/// The broad phase's proxies.
/// They hold what the scene's method tests of each sprite, in a few bytes: enough to find the pairs that may hit, and
/// to settle most of them without reading the sprites.
class Footprints {
public:
    /// What the footprints alone say about a pair.
    enum class Guess : std::uint8_t { No, Yes, Unsure };

    /// Forgets all sprites, and takes the method and the layers from `settings`.
    void reset(const SceneSettings& settings);
    /// New sprites have no bounds until they are placed.
    void resize(std::size_t count);
    /// Reads these sprites again, and prepares their bodies. The index must then be refreshed or rebuilt.
    void place(const Scene& scene, std::span<const SpriteId> ids, BodyStore& bodies);
    /// As in `World::rearrange`. The index must then be rebuilt.
    void renumber(std::span<const SpriteId> newIds, std::size_t count);

    [[nodiscard]] std::size_t size() const { return m_marks.size(); }
    [[nodiscard]] const MethodRules& rules() const { return *m_rules; }
    [[nodiscard]] SpatialIndex& index() { return m_index; }
    [[nodiscard]] const SpatialIndex& index() const { return m_index; }
    [[nodiscard]] bool isOneShape(SpriteId id) const { return m_marks[id].form != Footprint::Form::Other; }
    [[nodiscard]] bool ignores(Pair pair) const
    {
        return m_layers.ignores(m_marks[pair.a].layer, m_marks[pair.b].layer);
    }
    /// The first sprite that is nowhere, or whose image the method needs and cannot have.
    [[nodiscard]] std::optional<SpriteId> firstFaulty() const;

    /// Announces a `guess` about the sprite.
    void expect(SpriteId id) const
    {
        prefetch(&m_marks[id]);
        prefetch(&m_index[id]);
    }
    /// Whether the pair hits, or has a gap of at most `margin`.
    [[nodiscard]] Guess guess(Pair pair, double margin = 0) const
    {
        if (ignores(pair)) {
            return Guess::No;
        }
        const Footprint::Form formA = m_marks[pair.a].form;
        const Footprint::Form formB = m_marks[pair.b].form;
        if (formA == Footprint::Form::Other || formB == Footprint::Form::Other) {
            return Guess::Unsure;
        }
        // Each is a box grown by a radius: a disc's box is a point, and a rectangle's radius is 0.
        const Box a = toBox(m_index[pair.a]);
        const Box b = toBox(m_index[pair.b]);
        static constexpr std::array radiusPerWidth{0.0, 0.0, 0.5};
        const double radii =
            a.width() * radiusPerWidth[std::size_t(formA)] + b.width() * radiusPerWidth[std::size_t(formB)];
        const double inX = std::max(a.left - b.right, b.left - a.right) + radii;
        const double inY = std::max(a.top - b.bottom, b.top - a.bottom) + radii;
        const Vec2 outside{(inX + std::abs(inX)) / 2, (inY + std::abs(inY)) / 2};
        const double inside = std::max(inX, inY);
        const double excess = length(outside) + (inside - std::abs(inside)) / 2 - radii - margin;

        // An edge is off by less than 2^-21 of the largest coordinate on its axis. The radii come from x.
        const Box both = united(a, b);
        const double doubt =
            m_doubt + std::max(-both.left, both.right) * 0x1p-18 + std::max(-both.top, both.bottom) * 0x1p-20;
        return std::abs(excess) <= doubt ? Guess::Unsure : Guess(excess < 0);
    }

private:
    struct Mark {
        Footprint::Form form = Footprint::Form::Other;
        std::uint8_t layer = LayerTable::unnamed;
        bool isFaulty = false; ///< It is nowhere, or the method needs its image and cannot have it.
    };

    /// Leaves out the sprites whose bodies are not in the store, and returns those.
    std::vector<SpriteId> placePrepared(const Scene& scene, std::span<const SpriteId> ids, const BodyStore& bodies);

    const MethodRules* m_rules = nullptr;
    double m_doubt = 0;
    LayerTable m_layers;
    SpatialIndex m_index;
    std::vector<Mark> m_marks;
    std::ptrdiff_t m_faulty = 0;
};

} // namespace graze
