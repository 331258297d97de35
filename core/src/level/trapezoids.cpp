#include "level/trapezoids.h"

#include <graze/experimental/guarded.h>

namespace graze::level {
namespace {

/// A doorway no wider than this is only the rounding of a corner.
constexpr double narrowestDoorway = weldSteps / stepsPerPixel;

/// Goes down the area, and keeps the sides that it is between in order.
class TrapezoidSweep {
public:
    void addSide(Vec2 a, Vec2 b, std::size_t ring)
    {
        if (a.y != b.y) {
            m_sides.push_back({a.y < b.y ? a : b, a.y < b.y ? b : a, ring});
            m_heights.insert(m_heights.end(), {a.y, b.y});
        }
    }

    Trapezoids run(const Job& job)
    {
        std::ranges::sort(m_heights);
        m_heights.erase(std::unique(m_heights.begin(), m_heights.end()), m_heights.end());
        std::ranges::stable_sort(m_sides, {}, [](const Side& side) { return side.top.y; });
        for (std::size_t i = 0; i < m_heights.size(); ++i) {
            if (i % 256 == 0) {
                stopIfCancelled(job);
            }
            const double y = m_heights[i];
            advance(y, i + 1 < m_heights.size() ? (y + m_heights[i + 1]) / 2 : y);
            cutAt(y);
        }
        return std::move(m_result);
    }

private:
    struct Side {
        Vec2 top;
        Vec2 bottom;
        std::size_t ring = 0;
        double order = 0; ///< Its x in the present band.

        [[nodiscard]] double xAt(double y) const
        {
            return y == bottom.y ? bottom.x : top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
        }
        [[nodiscard]] bool goesOnAs(const Side& other) const
        {
            return this == &other || (top.x == bottom.x && other.top.x == top.x && other.bottom.x == top.x);
        }
    };

    /// A trapezoid whose bottom is yet to come.
    struct Open {
        const Side* left = nullptr;
        const Side* right = nullptr;
        std::size_t piece = 0;
    };

    void advance(double y, double middle)
    {
        std::erase_if(m_active, [y](const Side* side) { return side->bottom.y <= y; });
        const auto kept = static_cast<std::ptrdiff_t>(m_active.size());
        for (; m_next < m_sides.size() && m_sides[m_next].top.y <= y; ++m_next) {
            m_active.push_back(&m_sides[m_next]);
        }
        for (Side* side : m_active) {
            side->order = side->xAt(middle);
        }
        std::ranges::stable_sort(m_active.begin() + kept, m_active.end(), {}, &Side::order);
        std::ranges::inplace_merge(m_active, m_active.begin() + kept, {}, &Side::order);
    }

    void cutAt(double y)
    {
        std::vector<Trapezoid>& pieces = m_result.pieces;
        const std::size_t firstNew = pieces.size();
        m_ended.clear();
        m_stillOpen.clear();
        const auto end = [&](const Open& open) {
            pieces[open.piece].bottom = y;
            pieces[open.piece].lower = {open.left->xAt(y), open.right->xAt(y)};
            m_ended.push_back(open.piece);
        };
        auto old = m_open.begin();
        for (std::size_t i = 0; i + 1 < m_active.size(); i += 2) {
            Open open{m_active[i], m_active[i + 1], pieces.size()};
            const auto goesOn = [&] { return old->left->goesOnAs(*open.left) && old->right->goesOnAs(*open.right); };
            for (; old != m_open.end() && !goesOn() && old->left->xAt(y) <= open.left->xAt(y) &&
                   old->right->xAt(y) <= open.right->xAt(y);
                 ++old) {
                end(*old);
            }
            if (old != m_open.end() && goesOn()) {
                open.piece = old++->piece;
            } else {
                pieces.push_back({.top = y,
                                  .upper = {open.left->xAt(y), open.right->xAt(y)},
                                  .rings = {open.left->ring, open.right->ring}});
            }
            m_stillOpen.push_back(open);
        }
        std::for_each(old, m_open.end(), end);
        std::swap(m_open, m_stillOpen);
        addDoorways(y, firstNew);
    }

    void addDoorways(double y, std::size_t below)
    {
        const std::vector<Trapezoid>& pieces = m_result.pieces;
        for (auto above = m_ended.begin(); above != m_ended.end() && below < pieces.size();) {
            const Interval a = pieces[*above].lower;
            const Interval b = pieces[below].upper;
            const Interval shared{std::max(a.start, b.start), std::min(a.end, b.end)};
            if (shared.end - shared.start > narrowestDoorway) {
                m_result.doorways.push_back({*above, below, y, shared});
            }
            if (a.end < b.end) {
                ++above;
            } else {
                ++below;
            }
        }
    }

    std::vector<Side> m_sides;
    std::vector<double> m_heights;
    std::size_t m_next = 0;
    std::vector<Side*> m_active;
    std::vector<Open> m_open;
    std::vector<Open> m_stillOpen;
    std::vector<std::size_t> m_ended;
    Trapezoids m_result;
};

} // namespace

Box Trapezoid::box() const
{
    return {std::min(upper.start, lower.start), top, std::max(upper.end, lower.end), bottom};
}

bool Trapezoid::contains(Vec2 point) const
{
    const double share = (point.y - top) / (bottom - top);
    return point.y >= top && point.y < bottom && point.x >= std::lerp(upper.start, lower.start, share) &&
           point.x <= std::lerp(upper.end, lower.end, share);
}

Ring Trapezoid::corners() const
{
    return {{upper.start, top}, {upper.end, top}, {lower.end, bottom}, {lower.start, bottom}};
}

Trapezoids trapezoidsOf(const Rings& rings, const Job& job, std::span<const Segment> slits)
{
    TrapezoidSweep sweep;
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        for (std::size_t i = 0; i < ring.size(); ++i) {
            sweep.addSide(ring[i], ring[(i + 1) % ring.size()], index);
        }
    }
    for (const Segment& slit : slits) {
        sweep.addSide(slit.from, slit.to, rings.size());
        sweep.addSide(slit.to, slit.from, rings.size());
    }
    return sweep.run(job);
}

} // namespace graze::level
