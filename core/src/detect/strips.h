#pragma once

#include "detect/broad_phase.h"
#include "detect/passing_box.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>

namespace graze {

/// The broad phase: sweep and prune, run in each row of a one-dimensional grid.
/// Bounds are dealt into horizontal strips several sprites tall, each nearly sorted from left to right. Bounds that
/// reach into several strips have an entry in each: the topmost is at home and the others are guests. Two that meet are
/// reported only in the one strip that they share and in which either is at home.
class Strips {
public:
    static constexpr std::uint32_t guestBit = 1U << 31;
    /// The sweep reads this many entries at a time, so that many more follow the last.
    static constexpr std::size_t lanes = 8;
    /// Building and sweeping take about as long for each entry as `cross` does to read this many.
    static constexpr std::size_t buildCost = 48;

    /// Hears of a batch of pairs, which it may overwrite, and returns whether to go on.
    using Take = std::function<bool(std::span<Pair>)>;

    /// The entries, as one array for each field.
    struct Columns {
        float* left = nullptr;
        float* top = nullptr;
        float* right = nullptr;
        float* bottom = nullptr;
        float* leastLeft = nullptr; ///< Of this entry and all later ones in its strip.
        float* mostRight = nullptr; ///< Of this entry and all earlier ones in its strip.
        std::uint32_t* id = nullptr;

        [[nodiscard]] Bounds boundsAt(std::size_t i) const { return {left[i], top[i], right[i], bottom[i]}; }
    };

    /// Holds `bounds[id]` for the given ids, or for all. Empty bounds are left out. Memory is reused.
    void build(std::span<const Bounds> bounds);
    void build(std::span<const Bounds> bounds, std::span<const SpriteId> ids);

    [[nodiscard]] std::size_t entryCount() const { return m_starts.back(); }

    /// Passes on, in batches, the pairs that meet and whose earlier entry is one of `begin` to `end - 1`, until `take`
    /// returns false. Each pair comes once over all entries, with `a` below `b`, in no set order.
    void sweep(std::size_t begin, std::size_t end, const Take& take) const;
    /// The same for the pairs of these bounds, as `b`, with those of `probes`, as `a`, over the entries of `probes`.
    /// They come in an order that keeps these strips in the cache, so it is far quicker than a query for each.
    void cross(const Strips& probes, std::size_t begin, std::size_t end, const Take& take) const;

    /// Calls `visit(id)` once for all bounds that meet `area`, until it returns false. Returns whether it never did.
    template <class Visit>
    bool query(const Bounds& area, Visit visit) const
    {
        const Columns& c = m_columns;
        const std::uint32_t first = stripOf(area.top);
        const std::uint32_t last = stripOf(area.bottom);
        for (std::uint32_t strip = first; strip <= last; ++strip) {
            const std::size_t end = m_starts[strip + 1];
            std::size_t i = std::lower_bound(c.mostRight + m_starts[strip], c.mostRight + end, area.left) - c.mostRight;
            for (; i < end && c.leastLeft[i] <= area.right; ++i) {
                if (meets(area, c.boundsAt(i)) && (strip == first || c.id[i] < guestBit) &&
                    !visit(c.id[i] & ~guestBit)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// About how many entries `cross` would read for `bounds[id]` of the given ids. Judged from a sample.
    [[nodiscard]] std::size_t crossCost(std::span<const Bounds> bounds, std::span<const SpriteId> ids) const;

    /// Calls `visit` once for all bounds that the box meets by the time `until`, roughly in the order of meeting.
    /// Each call's answer is the new `until`. Only one thread at a time may walk.
    void walk(const PassingBox& box, double until, const PassingVisitor& visit) const;

    /// Adds the strips that hold something and reach into `area`, while `cells` has fewer than `limit`.
    void addCells(const Box& area, std::size_t limit, std::vector<Box>& cells) const;

private:
    class Walk;
    class Crossing;

    [[nodiscard]] std::uint32_t stripOf(float y) const
    {
        return std::uint32_t(std::int32_t(std::min(std::max((y - m_top) * m_stripsPerPixel, 0.0F), m_lastStrip)));
    }
    /// No entry of the strip before this one reaches as far right as `x`. The search has no branch to mispredict.
    [[nodiscard]] std::size_t firstReaching(std::uint32_t strip, float x) const
    {
        std::size_t place = m_starts[strip];
        for (std::size_t count = m_starts[strip + 1] - place; count > 0; count /= 2) {
            place += (count - count / 2) * std::size_t(m_columns.mostRight[place + count / 2] < x);
        }
        return place;
    }
    template <class IdAt>
    void buildFrom(std::span<const Bounds> bounds, std::size_t count, IdAt idAt);
    void reserve(std::size_t entries);

    float m_top = 0;
    float m_stripsPerPixel = 1;
    float m_lastStrip = 0;
    std::vector<std::uint32_t> m_starts{0, 0}; ///< The first entry of each strip, and then the end of the last.
    Columns m_columns;
    std::size_t m_capacity = 0;
    std::unique_ptr<float[]> m_floats;
    std::unique_ptr<std::uint32_t[]> m_ids;

    // The first walk after a build works these out, so that those who never walk do not pay.
    mutable Box m_around;
    /// The greatest right edge in each block of entries. Behind a long floor, `mostRight` rules nothing out.
    mutable std::vector<float> m_blockRights;
};

} // namespace graze
