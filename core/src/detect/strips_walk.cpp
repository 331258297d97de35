#include "detect/strips.h"

namespace graze {

double Strips::walk(const PassingBox& box, double until, const PassingVisitor& visit) const
{
    const Interval within = box.timesIn(toBox(m_all));
    if (entryCount() == 0 || within.start > std::min(within.end, until)) {
        return until;
    }
    const Columns& c = m_columns;
    // More than floats can be off by, in `stripOf` or in a position.
    const double doubt = 0x1p-21 * std::max({-m_all.left, -m_all.top, m_all.right, m_all.bottom});
    const double height = 1 / double(m_stripsPerPixel);
    const bool rightward = box.x.speed > 0;
    const int step = box.y.speed > 0 ? 1 : -1;
    const auto stripAt = [&](double y) { return int(stripOf(float(std::clamp<double>(y, m_all.top, m_all.bottom)))); };
    const auto backAt = [&](double time) { return box.y.back + box.y.speed * time - step * doubt; };

    for (int strip = stripAt(backAt(within.start)); strip >= 0 && strip <= int(m_lastStrip); strip += step) {
        const double top = m_top + strip * height;
        const Interval inStrip = box.y.timesIn(top - 2 * doubt, top + height + 2 * doubt);
        const double start = std::max(inStrip.start, within.start);
        const double end = std::min(inStrip.end, within.end);
        if (start > std::min(within.end, until)) {
            break;
        }
        const auto tryEntry = [&](std::size_t i) {
            const Interval times = box.timesIn({c.left[i], c.top[i], c.right[i], c.bottom[i]});
            // Bounds that are in several strips count in the one where the box first meets them.
            if (times.start <= std::min(times.end, until) &&
                strip == stripAt(std::clamp<double>(box.y.back + box.y.speed * times.start, c.top[i], c.bottom[i]))) {
                until = visit(c.id[i] & ~guestBit);
            }
        };
        const double from = box.x.back + box.x.speed * start;
        const auto front = [&] { return box.x.front + box.x.speed * std::min(end, until); };
        const std::size_t first = m_starts[strip];
        const std::size_t last = m_starts[strip + 1];
        if (rightward) {
            std::size_t i = std::lower_bound(c.mostRight + first, c.mostRight + last, from - doubt) - c.mostRight;
            for (; i < last && c.leastLeft[i] <= front() + doubt; ++i) {
                tryEntry(i);
            }
        } else {
            std::size_t i = std::upper_bound(c.leastLeft + first, c.leastLeft + last, from + doubt) - c.leastLeft;
            for (; i > first && c.mostRight[i - 1] >= front() - doubt; --i) {
                tryEntry(i - 1);
            }
        }
    }
    return until;
}

} // namespace graze
