#include "analysis/polygon_settle.h"

#include "analysis/side_clearance.h"
#include "analysis/tidy_numbers.h"

namespace graze {
namespace {

using Vertex = Corridor::Vertex;

/// One vertex of a ring, to be moved between its neighbors.
class Joint {
public:
    Joint(const Corridor& corridor, Ring& ring, std::size_t index)
        : m_corridor(corridor), m_ring(ring), m_index(index), m_before(around(ring.size() - 1)), m_after(around(1))
    {
        m_before.site %= corridor.size();
        m_own = {after(m_before.site, ring[index].site), ring[index].point};
        m_after.site = after(m_own.site, m_after.site);
    }

    /// Moves it to the nearby spot with the least misfit. False if it stays.
    bool settle()
    {
        const int reach = int(std::min(2 * m_corridor.tolerance(), 16.0)) + 2;
        const int end = std::min(m_after.site, m_own.site + reach + 1);
        const double before = misfit(m_own);
        double least = before;
        for (int site = std::max(m_before.site + 1, m_own.site - reach); site < end; ++site) {
            for (const Vec2 spot : m_corridor.spots(site)) {
                if (misfit({site, spot}) < least && moveTo({site, spot})) {
                    least = misfit(m_own);
                }
            }
        }
        return least < before;
    }

    /// Moves it to a whole or a half pixel, where that makes little difference.
    void snap()
    {
        for (const double steps : {1, 2}) {
            const Vertex snapped{m_own.site, roundedTo(m_own.point, steps)};
            if (snapped.point == m_own.point || (misfit(snapped) <= misfit(m_own) * 1.2 && moveTo(snapped))) {
                return;
            }
        }
    }

private:
    [[nodiscard]] Vertex around(std::size_t steps) const
    {
        const std::size_t index = m_index + steps;
        return m_ring[index < m_ring.size() ? index : index - m_ring.size()];
    }
    /// The number that `site` has in the lap after `earlier`.
    [[nodiscard]] int after(int earlier, int site) const
    {
        return earlier + (site + 2 * m_corridor.size() - earlier) % m_corridor.size();
    }

    [[nodiscard]] double misfit(Vertex vertex) const
    {
        return m_corridor.misfit(m_before, vertex) + m_corridor.misfit(vertex, m_after);
    }

    [[nodiscard]] bool staysSimple(Vec2 point) const
    {
        const std::size_t count = m_ring.size();
        if (foldsBack(m_before.point, point, m_after.point) || foldsBack(point, m_after.point, around(2).point) ||
            foldsBack(around(count - 2).point, m_before.point, point)) {
            return false;
        }
        const Box reach = grown(united(sideBounds(m_before.point, point), sideBounds(point, m_after.point)), clearance);
        for (std::size_t side = 1; side + 1 < count; ++side) {
            const Vec2 from = around(side).point;
            const Vec2 to = around(side + 1).point;
            if (!meets(reach, sideBounds(from, to))) {
                continue;
            }
            if ((side > 1 && sidesMeet(point, m_after.point, from, to)) ||
                (side + 2 < count && sidesMeet(m_before.point, point, from, to))) {
                return false;
            }
        }
        return true;
    }

    bool moveTo(Vertex vertex)
    {
        if (!m_corridor.allows(vertex) || !m_corridor.allows(m_before, vertex) || !m_corridor.allows(vertex, m_after) ||
            !staysSimple(vertex.point)) {
            return false;
        }
        m_ring[m_index] = m_own = vertex;
        return true;
    }

    const Corridor& m_corridor;
    Ring& m_ring;
    std::size_t m_index;
    Vertex m_before;
    Vertex m_after;
    Vertex m_own;
};

} // namespace

std::vector<Vec2> settledPoints(const Corridor& corridor, Ring ring, int effort, bool holdsFirst)
{
    const std::size_t count = ring.size();
    const auto isFree = [&](std::size_t index) {
        return !corridor.isPinned(ring[index].site) && !(holdsFirst && index == 0);
    };
    std::vector<bool> restless(count, true);
    for (int round = 0; round < std::min(effort / 14, 3); ++round) {
        for (std::size_t index = 0; index < count; ++index) {
            if (restless[index] && isFree(index) && Joint(corridor, ring, index).settle()) {
                restless[(index + 1) % count] = restless[(index + count - 1) % count] = true;
            }
            restless[index] = false;
        }
    }
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < count; ++index) {
        if (isFree(index) && !corridor.hasLattice() && !corridor.isFamiliar(ring[index])) {
            Joint(corridor, ring, index).snap();
        }
        points.push_back(ring[index].point);
    }
    return points;
}

} // namespace graze
