// Paints the obstacle of each pair of pieces onto the grid of whole-pixel moves, a row at a time.

#include "geometry/pose.h"

#include <graze/body.h>

namespace graze {

namespace {

/// The whole-pixel moves strictly inside a box.
struct Cells {
    explicit Cells(const Box& box)
        : left(above(box.left)), top(above(box.top)), right(below(box.right)), bottom(below(box.bottom))
    {
    }

    static int above(double value) { return static_cast<int>(std::floor(value)) + 1; }
    static int below(double value) { return static_cast<int>(std::ceil(value)) - 1; }

    int left;
    int top;
    int right;
    int bottom;
};

/// Rows of runs, each row sorted, with runs that meet joined.
class MoveRows {
public:
    MoveRows(int top, int bottom) : m_top(top), m_rows(std::max(bottom - top + 1, 0)) {}

    [[nodiscard]] bool has(int y, int first, int last) const
    {
        const std::vector<MoveRun>& row = m_rows[y - m_top];
        const auto run = std::partition_point(row.begin(), row.end(), [&](const MoveRun& r) { return r.last < last; });
        return run != row.end() && run->first <= first;
    }

    [[nodiscard]] bool hasAll(const Cells& cells) const
    {
        for (int y = cells.top; y <= cells.bottom && cells.left <= cells.right; ++y) {
            if (!has(y, cells.left, cells.right)) {
                return false;
            }
        }
        return true;
    }

    void add(MoveRun run)
    {
        std::vector<MoveRun>& row = m_rows[run.y - m_top];
        const auto from =
            std::partition_point(row.begin(), row.end(), [&](const MoveRun& r) { return r.last + 1 < run.first; });
        auto to = from;
        for (; to != row.end() && to->first <= run.last + 1; ++to) {
            run = {run.y, std::min(run.first, to->first), std::max(run.last, to->last)};
        }
        if (from == to) {
            row.insert(from, run);
        } else {
            *from = run;
            row.erase(from + 1, to);
        }
    }

    [[nodiscard]] std::vector<MoveRun> runs() const
    {
        std::vector<MoveRun> all;
        for (const std::vector<MoveRun>& row : m_rows) {
            all.insert(all.end(), row.begin(), row.end());
        }
        return all;
    }

private:
    int m_top;
    std::vector<std::vector<MoveRun>> m_rows;
};

class MovePainter {
public:
    MovePainter(const PlacedBody& a, const PlacedBody& b)
        : m_a(a), m_b(b), m_pair(a, b), m_rows(Cells::above(m_pair.a().box(0).top - m_pair.b().box(0).bottom - 1),
                                               Cells::below(m_pair.a().box(0).bottom - m_pair.b().box(0).top + 1))
    {
    }

    std::vector<MoveRun> paintAll()
    {
        const auto rank = [this](const Box& box) {
            return m_rows.hasAll(Cells(box)) ? unbounded : -box.width() * box.height();
        };
        m_pair.search(unbounded, rank, [this](PiecePair pieces) {
            CornerBuffer buffer;
            const Convex obstacle = m_pair.obstacle(pieces, buffer);
            const Cells cells(bounds(obstacle));
            for (int y = cells.top; y <= cells.bottom; ++y) {
                if (!m_rows.has(y, cells.left, cells.right)) {
                    paintRow(obstacle, y);
                }
            }
        });
        return m_rows.runs();
    }

private:
    void paintRow(const Convex& obstacle, int y)
    {
        const auto at = [y](int x) { return Vec2{static_cast<double>(x), static_cast<double>(y)}; };
        const std::optional<Interval> inside = chord(obstacle, at(0), {1, 0}, m_pair.slack());
        if (!inside) {
            return;
        }
        MoveRun run{y, Cells::above(inside->start), Cells::below(inside->end)};
        if (run.first > run.last || m_rows.has(y, run.first, run.last)) {
            return;
        }
        // Only the ends of a run can be shallow. There the verdict itself decides.
        const auto isShallow = [&](int x) { return contactAt(obstacle, at(x)).separation > -2 * m_pair.sureDepth(); };
        const auto decide = [&](int x) {
            if (overlaps(m_a, m_b.moved(at(x)))) {
                m_rows.add({y, x, x});
            }
        };
        while (run.first <= run.last && isShallow(run.first)) {
            decide(run.first++);
        }
        while (run.first < run.last && isShallow(run.last)) {
            decide(run.last--);
        }
        if (run.first <= run.last) {
            m_rows.add(run);
        }
    }

    const PlacedBody& m_a;
    const PlacedBody& m_b;
    PosedPair m_pair;
    MoveRows m_rows;
};

} // namespace

std::vector<MoveRun> overlappingMoves(const PlacedBody& a, const PlacedBody& b)
{
    return MovePainter(a, b).paintAll();
}

} // namespace graze
