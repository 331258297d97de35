#include "detect/strips.h"

#include <graze/experimental/basics.h>

#include <array>

namespace graze {
namespace {

constexpr std::size_t entriesPerBlock = 32;

/// Bounds on the way that have not been visited yet. A strip is sorted by x, which for a steep path is not the order
/// of meeting, and a visit costs far more than a wait.
class WaitingBounds {
public:
    [[nodiscard]] bool full() const { return m_count == m_items.size(); }
    [[nodiscard]] double soonest() const { return m_count > 0 ? m_items[m_count - 1].time : never; }
    SpriteId takeSoonest() { return m_items[--m_count].id; }
    void add(double time, SpriteId id)
    {
        std::size_t place = m_count++;
        for (; place > 0 && m_items[place - 1].time < time; --place) {
            m_items[place] = m_items[place - 1];
        }
        m_items[place] = {time, id};
    }
    void dropAfter(double time)
    {
        const auto isLate = [time](const Item& item) { return item.time > time; };
        m_count = std::remove_if(m_items.data(), m_items.data() + m_count, isLate) - m_items.data();
    }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();
    struct Item {
        double time;
        SpriteId id;
    };
    std::array<Item, 16> m_items; ///< The latest first.
    std::size_t m_count = 0;
};

} // namespace

class Strips::Walk {
public:
    Walk(const Strips& strips, const PassingBox& box, double until, const PassingVisitor& visit)
        : m_strips(strips), m_all(strips.m_around), m_box(box), m_visit(visit), m_until(until),
          m_doubt(0x1p-21 * std::max({-m_all.left, -m_all.top, m_all.right, m_all.bottom}))
    {
    }

    void run()
    {
        const Interval within = m_box.timesIn(m_all);
        if (within.start > within.end) {
            return;
        }
        const double height = 1 / double(m_strips.m_stripsPerPixel);
        const int step = m_box.y.speed > 0 ? 1 : -1;
        const int first = stripAt(m_box.y.backAt(within.start) - step * m_doubt);
        for (int strip = first; strip >= 0 && strip <= int(m_strips.m_lastStrip); strip += step) {
            const double top = m_strips.m_top + strip * height;
            const Interval inStrip = m_box.y.timesIn(top - 2 * m_doubt, top + height + 2 * m_doubt);
            const Interval times{std::max(inStrip.start, within.start), std::min(inStrip.end, within.end)};
            if (times.start > std::min(within.end, m_until)) {
                return;
            }
            m_box.x.speed > 0 ? cross<true>(strip, times) : cross<false>(strip, times);
        }
    }

private:
    [[nodiscard]] int stripAt(double y) const
    {
        return int(m_strips.stripOf(float(std::clamp(y, m_all.top, m_all.bottom))));
    }

    /// Reads the strip's entries in the box's direction, only as far as is needed to know which it meets next.
    template <bool Rightward>
    void cross(int strip, Interval times)
    {
        const Columns& c = m_strips.m_columns;
        const double doubt = Rightward ? m_doubt : -m_doubt;
        const double back = m_box.x.backAt(times.start) - doubt;
        const double leftmost = Rightward ? back : m_box.x.frontAt(times.end) + doubt;
        // The entries that are still to be read.
        std::size_t begin = m_strips.m_starts[strip];
        std::size_t end = m_strips.m_starts[strip + 1];
        if constexpr (Rightward) {
            begin = std::lower_bound(c.mostRight + begin, c.mostRight + end, back) - c.mostRight;
        } else {
            end = std::upper_bound(c.leastLeft + begin, c.leastLeft + end, back) - c.leastLeft;
        }
        WaitingBounds waiting;
        while (true) {
            const double front = m_box.x.frontAt(std::min({times.end, m_until, waiting.soonest()})) + doubt;
            if (begin == end || waiting.full() ||
                (Rightward ? c.leastLeft[begin] > front : c.mostRight[end - 1] < front)) {
                if (waiting.soonest() > m_until) {
                    return;
                }
                m_until = m_visit(waiting.takeSoonest());
                waiting.dropAfter(m_until);
                continue;
            }
            const std::size_t block = (Rightward ? begin : end - 1) / entriesPerBlock;
            if (m_strips.m_blockRights[block] >= leftmost) {
                tryEntry(Rightward ? begin++ : --end, strip, waiting);
            } else if constexpr (Rightward) {
                begin = std::min((block + 1) * entriesPerBlock, end);
            } else {
                end = std::max(block * entriesPerBlock, begin);
            }
        }
    }

    void tryEntry(std::size_t entry, int strip, WaitingBounds& waiting) const
    {
        const Columns& c = m_strips.m_columns;
        const Box bounds{c.left[entry], c.top[entry], c.right[entry], c.bottom[entry]};
        const Interval times = m_box.timesIn(bounds);
        // Bounds that are in several strips count in the one where the box first meets them.
        if (times.start <= std::min(times.end, m_until) &&
            strip == stripAt(std::clamp(m_box.y.backAt(times.start), bounds.top, bounds.bottom))) {
            waiting.add(times.start, c.id[entry] & ~guestBit);
        }
    }

    const Strips& m_strips;
    Box m_all;
    PassingBox m_box;
    const PassingVisitor& m_visit;
    double m_until;
    double m_doubt; ///< More than a float can be off by, in `stripOf` or in a position.
};

void Strips::walk(const PassingBox& box, double until, const PassingVisitor& visit) const
{
    if (entryCount() == 0) {
        return;
    }
    if (m_blockRights.empty()) {
        const Columns& c = m_columns;
        const auto boxOf = [&](std::size_t i) { return Box{c.left[i], c.top[i], c.right[i], c.bottom[i]}; };
        m_around = boxOf(0);
        for (std::size_t begin = 0; begin < entryCount(); begin += entriesPerBlock) {
            Box block = boxOf(begin);
            for (std::size_t i = begin + 1; i < std::min(begin + entriesPerBlock, entryCount()); ++i) {
                block = united(block, boxOf(i));
            }
            m_blockRights.push_back(float(block.right));
            m_around = united(m_around, block);
        }
    }
    Walk(*this, box, until, visit).run();
}

} // namespace graze
