#include "analysis/worst_cell.h"

#include <algorithm>

// An exact Euclidean distance transform that keeps one row in memory: each column's nearest target makes a parabola
// of squared distances along the row, and the lowest parabola is the answer.
namespace graze {
namespace {

constexpr int noRow = 1 << 30;

/// The nearest targets above and below a row that moves down the map.
class ColumnTargets {
public:
    ColumnTargets(const Audit& audit, Audit::Cell kind)
        : m_audit(audit), m_kind(kind), m_above(audit.width, -noRow / 2), m_below(audit.width, -1)
    {
    }

    /// None if the column has no target. `y` must not go back up.
    std::optional<std::int64_t> distance(int x, int y)
    {
        while (m_below[x] < y) {
            m_above[x] = m_below[x] < 0 ? m_above[x] : m_below[x];
            m_below[x] = nextTarget(x, m_below[x] + 1);
        }
        if (m_above[x] < 0 && m_below[x] == noRow) {
            return std::nullopt;
        }
        return std::min(y - m_above[x], m_below[x] - y);
    }

private:
    [[nodiscard]] int nextTarget(int x, int y) const
    {
        for (; y < m_audit.height; ++y) {
            const Audit::Cell cell = m_audit.cells[std::size_t(y) * m_audit.width + x];
            if (cell != Audit::Cell::Apart && cell != m_kind) {
                return y;
            }
        }
        return noRow;
    }

    const Audit& m_audit;
    Audit::Cell m_kind;
    std::vector<int> m_above;
    std::vector<int> m_below;
};

struct Parabola {
    std::int64_t column = 0;
    std::int64_t base = 0;
    std::int64_t from = 0; ///< It is the lowest from this x until the next one's.

    [[nodiscard]] std::int64_t at(std::int64_t x) const { return (x - column) * (x - column) + base; }
};

void addToEnvelope(std::vector<Parabola>& envelope, Parabola next, int width)
{
    while (!envelope.empty() && next.at(envelope.back().from) <= envelope.back().at(envelope.back().from)) {
        envelope.pop_back();
    }
    if (!envelope.empty()) {
        const Parabola& last = envelope.back();
        const std::int64_t apart = next.column - last.column;
        const std::int64_t lead = next.at(0) - last.at(0);
        next.from = (apart == 1 ? lead / 2 : lead / (2 * apart)) + 1;
    }
    if (next.from < width) {
        envelope.push_back(next);
    }
}

} // namespace

std::optional<WorstCell> worstCell(const Audit& audit, Audit::Cell kind, const Job& job)
{
    ColumnTargets targets(audit, kind);
    std::vector<Parabola> envelope;
    std::optional<WorstCell> worst;
    std::int64_t farthest = 0;
    for (int y = 0; y < audit.height && !job.stopped(); ++y) {
        const Audit::Cell* row = audit.cells.data() + std::size_t(y) * audit.width;
        const auto first = int(std::find(row, row + audit.width, kind) - row);
        if (first == audit.width) {
            continue;
        }
        envelope.clear();
        for (int x = 0; x < audit.width; ++x) {
            const std::optional<std::int64_t> distance = targets.distance(x, y);
            if (distance) {
                addToEnvelope(envelope, {.column = x, .base = *distance * *distance}, audit.width);
            }
        }
        if (envelope.empty()) {
            return WorstCell{{double(audit.left + first), double(audit.top + y)}};
        }
        std::size_t lowest = 0;
        for (int x = first; x < audit.width; ++x) {
            while (lowest + 1 < envelope.size() && envelope[lowest + 1].from <= x) {
                ++lowest;
            }
            if (row[x] == kind && envelope[lowest].at(x) > farthest) {
                farthest = envelope[lowest].at(x);
                worst = WorstCell{{double(audit.left + x), double(audit.top + y)}, std::sqrt(double(farthest))};
            }
        }
    }
    return worst;
}

} // namespace graze
