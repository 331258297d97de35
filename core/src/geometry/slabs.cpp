#include "geometry/slabs.h"

namespace graze {

namespace {

/// The lines run across this unit direction. It is no angle that a user picks, so that no side lies along a line.
constexpr Vec2 slabWay{0.9305076219123143, 0.3662725290860476};
constexpr std::size_t mostSidesOnALine = 16; ///< On average.

/// A side, in coordinates along `slabWay` and across it.
struct SlabSide {
    Vec2 start; ///< The end with the lesser x.
    Vec2 end;
    Vec2 normal; ///< In the pair's own coordinates. It points toward lesser y.

    [[nodiscard]] double heightAt(double x) const
    {
        return x == end.x ? end.y : start.y + (end.y - start.y) * ((x - start.x) / (end.x - start.x));
    }
};

/// The sides of one outline that span a slab, as the slabs go by.
class SlabSweep {
public:
    /// Adds the lines through the outline's corners to `lines`.
    SlabSweep(const Pose& pose, std::span<const Vec2> loop, std::vector<double>& lines)
    {
        const auto turned = [](Vec2 point) { return Vec2{dot(slabWay, point), cross(slabWay, point)}; };
        m_sides.reserve(loop.size());
        for (std::size_t i = 1; i < loop.size(); ++i) {
            Vec2 from = pose.place(loop[i - 1]);
            Vec2 to = pose.place(loop[i]);
            lines.push_back(turned(to).x);
            if (turned(to).x < turned(from).x) {
                std::swap(from, to);
            }
            m_sides.push_back({turned(from), turned(to), unitOr(perpendicular(from - to), {1, 0})});
        }
        std::ranges::stable_sort(m_sides, {}, [](const SlabSide& side) { return side.start.x; });
    }

    /// How often the sides meet the sorted lines.
    [[nodiscard]] std::size_t meetings(std::span<const double> lines) const
    {
        std::size_t count = 0;
        for (const SlabSide& side : m_sides) {
            count += std::ranges::lower_bound(lines, side.end.x) - std::ranges::lower_bound(lines, side.start.x);
        }
        return count;
    }

    void enter(Interval slab)
    {
        for (; m_next < m_sides.size() && m_sides[m_next].start.x <= slab.start; ++m_next) {
            m_spanning.push_back({&m_sides[m_next]});
        }
        std::erase_if(m_spanning, [&](const Spanning& one) { return one.side->end.x <= slab.start; });
        for (Spanning& one : m_spanning) {
            one.heights = {one.side->heightAt(slab.start), one.side->heightAt(slab.end)};
        }
        std::ranges::sort(m_spanning, {},
                          [](const Spanning& one) { return std::pair(one.heights[0] + one.heights[1], one.side); });
        m_slab = slab;
    }

    [[nodiscard]] std::size_t trapezoidCount() const { return m_spanning.size() / 2; }

    [[nodiscard]] Interval heightsOf(std::size_t trapezoid) const
    {
        return {std::ranges::min(m_spanning[2 * trapezoid].heights),
                std::ranges::max(m_spanning[2 * trapezoid + 1].heights)};
    }

    [[nodiscard]] std::array<Corner, 4> cornersOf(std::size_t trapezoid) const
    {
        const auto at = [](double x, double y) { return slabWay * x + perpendicular(slabWay) * y; };
        const Spanning& top = m_spanning[2 * trapezoid];
        const Spanning& bottom = m_spanning[2 * trapezoid + 1];
        return {{{at(m_slab.start, top.heights[0]), top.side->normal},
                 {at(m_slab.end, top.heights[1]), slabWay, true},
                 {at(m_slab.end, bottom.heights[1]), -bottom.side->normal},
                 {at(m_slab.start, bottom.heights[0]), -slabWay, true}}};
    }

private:
    struct Spanning {
        const SlabSide* side = nullptr;
        std::array<double, 2> heights{}; ///< On the slab's two lines.
    };

    std::vector<SlabSide> m_sides;
    std::size_t m_next = 0;
    std::vector<Spanning> m_spanning; ///< From top to bottom, so that each two bound a trapezoid.
    Interval m_slab;
};

/// The outline with its first point again at the end. Empty unless it is large, closed and simple.
std::span<const Vec2> loopOf(const Pose& pose)
{
    const Pieces* pieces = pose.body().pieces();
    const bool isLoop = isLarge(pose.body()) && !pieces->open && pieces->chains.unbroken &&
                        pieces->chains.points.front() == pieces->chains.points.back();
    return isLoop ? pieces->chains.points : std::span<const Vec2>();
}

} // namespace

bool forEachTrapezoidPair(const PosedPair& pair, const TrapezoidVisitor& visit)
{
    if (loopOf(pair.a()).empty() || loopOf(pair.b()).empty()) {
        return false;
    }
    std::vector<double> lines;
    SlabSweep a(pair.a(), loopOf(pair.a()), lines);
    SlabSweep b(pair.b(), loopOf(pair.b()), lines);
    std::ranges::stable_sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    if (a.meetings(lines) + b.meetings(lines) > mostSidesOnALine * lines.size()) {
        return false;
    }
    for (std::size_t line = 1; line < lines.size(); ++line) {
        a.enter({lines[line - 1], lines[line]});
        b.enter({lines[line - 1], lines[line]});
        for (std::size_t i = 0; i < a.trapezoidCount(); ++i) {
            for (std::size_t j = 0; j < b.trapezoidCount(); ++j) {
                if (a.heightsOf(i).start < b.heightsOf(j).end && b.heightsOf(j).start < a.heightsOf(i).end) {
                    visit(a.cornersOf(i), b.cornersOf(j));
                }
            }
        }
    }
    return true;
}

} // namespace graze
