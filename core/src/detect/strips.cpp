#include "detect/strips.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>

#include <bit>
#include <numeric>

namespace graze {
namespace {

/// In average heights of the bounds. Taller strips have fewer guests, and more entries to sweep past.
constexpr double stripHeight = 8;
/// A strip with no more entries than this is swept faster than it is sorted.
constexpr std::size_t leftUnsorted = 24;
constexpr std::size_t entriesPerTask = 8192;

/// Fills in the entries of strips whose ids are in place.
class StripFiller {
public:
    StripFiller(std::span<const Bounds> bounds, const Strips::Columns& columns) : m_bounds(bounds), m_columns(columns)
    {
    }

    void fill(std::size_t begin, std::size_t end)
    {
        if (end - begin > leftUnsorted) {
            sortIds(m_columns.id + begin, end - begin);
        }
        const Strips::Columns c = m_columns;
        float most = -std::numeric_limits<float>::infinity();
        for (std::size_t i = begin; i < end; ++i) {
            const Bounds box = m_bounds[c.id[i] & ~Strips::guestBit];
            c.left[i] = box.left;
            c.top[i] = box.top;
            c.right[i] = box.right;
            c.bottom[i] = box.bottom;
            most = std::max(most, box.right);
            c.mostRight[i] = most;
        }
        float least = std::numeric_limits<float>::infinity();
        for (std::size_t i = end; i-- > begin;) {
            least = std::min(least, c.left[i]);
            c.leastLeft[i] = least;
        }
    }

private:
    struct Keyed {
        std::uint32_t key;
        std::uint32_t id;
    };

    /// A radix sort in two passes on the left edge, cut to a few dozen steps for each entry.
    /// `leastLeft` and `mostRight` make up for what that leaves out of order.
    void sortIds(std::uint32_t* ids, std::size_t count)
    {
        m_lefts.resize(std::max(m_lefts.size(), count));
        m_halfSorted.resize(m_lefts.size());
        float least = std::numeric_limits<float>::infinity();
        float most = -least;
        for (std::size_t i = 0; i < count; ++i) {
            const float left = m_bounds[ids[i] & ~Strips::guestBit].left;
            m_lefts[i] = left;
            least = std::min(least, left);
            most = std::max(most, left);
        }
        const int bits = std::min(int(std::bit_width(count)) / 2 + 3, 11);
        const std::uint32_t digits = 1U << bits;
        const float stepsPerPixel = float(digits * digits - 2) / std::max(most - least, 1e-6F);
        const auto keyOf = [=](float left) { return std::uint32_t(std::int32_t((left - least) * stepsPerPixel)); };

        m_places.assign(2 * digits, 0);
        std::uint32_t* low = m_places.data();
        std::uint32_t* high = low + digits;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t key = keyOf(m_lefts[i]);
            ++low[key & (digits - 1)];
            ++high[key >> bits];
        }
        std::exclusive_scan(low, high, low, 0U);
        std::exclusive_scan(high, high + digits, high, 0U);
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t key = keyOf(m_lefts[i]);
            m_halfSorted[low[key & (digits - 1)]++] = {key >> bits, ids[i]};
        }
        for (std::size_t i = 0; i < count; ++i) {
            ids[high[m_halfSorted[i].key]++] = m_halfSorted[i].id;
        }
    }

    std::span<const Bounds> m_bounds;
    Strips::Columns m_columns;
    std::vector<float> m_lefts;
    std::vector<Keyed> m_halfSorted;
    std::vector<std::uint32_t> m_places;
};

} // namespace

void Strips::build(std::span<const Bounds> bounds)
{
    buildFrom(bounds, bounds.size(), [](std::size_t index) { return SpriteId(index); });
}

void Strips::build(std::span<const Bounds> bounds, std::span<const SpriteId> ids)
{
    buildFrom(bounds, ids.size(), [ids](std::size_t index) { return ids[index]; });
}

template <class IdAt>
void Strips::buildFrom(std::span<const Bounds> bounds, std::size_t count, IdAt idAt)
{
    const auto forEach = [&](auto visit) {
        for (std::size_t index = 0; index < count; ++index) {
            if (const Bounds box = bounds[idAt(index)]; !box.empty()) {
                visit(idAt(index), box);
            }
        }
    };

    m_blockRights.clear();
    Bounds all;
    double heights = 0;
    std::size_t held = 0;
    forEach([&](SpriteId, const Bounds& box) {
        all.top = std::min(all.top, box.top);
        all.bottom = std::max(all.bottom, box.bottom);
        heights += box.bottom - box.top;
        ++held;
    });
    if (held == 0) {
        m_lastStrip = 0;
        m_starts.assign(2, 0);
        return;
    }
    const double range = double(all.bottom) - all.top;
    const double height = std::max({stripHeight * heights / double(held), 2 * range / double(held), 1e-6});
    const auto stripCount = std::size_t(range / height) + 1;
    m_top = all.top;
    m_stripsPerPixel = float(1 / height);
    m_lastStrip = float(stripCount - 1);

    // Each strip counts two places up, so that dealing the ids leaves its start in its own place.
    m_starts.assign(stripCount + 2, 0);
    std::uint32_t* starts = m_starts.data();
    forEach([&](SpriteId, const Bounds& box) {
        std::uint32_t strip = stripOf(box.top);
        const std::uint32_t last = stripOf(box.bottom);
        do {
            ++starts[strip + 2];
        } while (strip++ < last);
    });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    reserve(m_starts.back());
    std::uint32_t* ids = m_columns.id;
    forEach([&](SpriteId id, const Bounds& box) {
        std::uint32_t strip = stripOf(box.top);
        const std::uint32_t last = stripOf(box.bottom);
        ids[starts[strip + 1]++] = id;
        while (strip++ < last) {
            ids[starts[strip + 1]++] = id | guestBit;
        }
    });
    m_starts.pop_back();

    const std::size_t stripsPerTask = stripCount * entriesPerTask / entryCount() + 1;
    parallelFor(stripCount, stripsPerTask, [&](std::size_t begin, std::size_t end) {
        StripFiller filler(bounds, m_columns);
        for (std::size_t strip = begin; strip < end; ++strip) {
            filler.fill(starts[strip], starts[strip + 1]);
        }
    });
}

void Strips::reserve(std::size_t entries)
{
    if (entries + lanes > m_capacity) {
        m_capacity = entries + entries / 16 + lanes;
        m_floats.reset();
        m_floats = std::make_unique_for_overwrite<float[]>(6 * m_capacity);
        m_ids = std::make_unique_for_overwrite<std::uint32_t[]>(m_capacity);
        const auto column = [this](std::size_t index) { return m_floats.get() + index * m_capacity; };
        m_columns = {column(0), column(1), column(2), column(3), column(4), column(5), m_ids.get()};
    }
    for (std::size_t column = 0; column < 6; ++column) {
        std::fill_n(m_floats.get() + column * m_capacity + entries, lanes, 0.0F);
    }
}

std::size_t Strips::crossCost(std::span<const Bounds> bounds, std::span<const SpriteId> ids) const
{
    constexpr std::size_t costOfSearch = 40;
    const std::size_t stride = ids.size() / 32 + 1;
    std::size_t cost = 0;
    for (std::size_t index = 0; index < ids.size(); index += stride) {
        const Bounds& area = bounds[ids[index]];
        for (std::uint32_t strip = stripOf(area.top); !area.empty() && strip <= stripOf(area.bottom); ++strip) {
            const float* first = m_columns.leastLeft + firstReaching(strip, area.left);
            const float* end = m_columns.leastLeft + m_starts[strip + 1];
            cost += costOfSearch + (std::upper_bound(first, end, area.right) - first);
        }
    }
    return cost * stride;
}

void Strips::addCells(const Box& area, std::size_t limit, std::vector<Box>& cells) const
{
    const Bounds rounded = boundsAround(area);
    const std::uint32_t last = stripOf(rounded.bottom);
    for (std::uint32_t strip = stripOf(rounded.top); strip <= last && cells.size() < limit; ++strip) {
        const std::size_t begin = m_starts[strip];
        const std::size_t end = m_starts[strip + 1];
        if (begin == end) {
            continue;
        }
        const Box cell{m_columns.leastLeft[begin], m_top + strip / double(m_stripsPerPixel),
                       m_columns.mostRight[end - 1], m_top + (strip + 1) / double(m_stripsPerPixel)};
        if (meets(cell, area)) {
            cells.push_back(cell);
        }
    }
}

} // namespace graze
