#include "analysis/silhouette.h"

#include <limits>
#include <numeric>

namespace graze {
namespace {

/// For each run, the number of its island. Islands are numbered from 0 in the order of their first runs.
std::vector<std::uint32_t> islandNumbers(const RunRows& rows, Silhouette::Joined joined)
{
    std::vector<std::uint32_t> parents(rows.runCount());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&](std::size_t run) {
        while (parents[run] != run) {
            run = parents[run] = parents[parents[run]];
        }
        return std::uint32_t(run);
    };
    const int reach = joined == Silhouette::Joined::BySides ? 0 : 1;
    for (int y = rows.bounds().top + 1; y < rows.bounds().bottom; ++y) {
        const std::span<const Run> above = rows.row(y - 1);
        const std::span<const Run> below = rows.row(y);
        for (std::size_t i = 0, j = 0; i < above.size() && j < below.size();) {
            if (above[i].left < below[j].right + reach && below[j].left < above[i].right + reach) {
                const std::uint32_t a = root(rows.runsAbove(y - 1) + i);
                const std::uint32_t b = root(rows.runsAbove(y) + j);
                parents[std::max(a, b)] = std::min(a, b);
            }
            ++(above[i].right < below[j].right ? i : j);
        }
    }
    // A parent comes before its children, so it has its number by the time they ask.
    std::uint32_t count = 0;
    for (std::size_t run = 0; run < parents.size(); ++run) {
        parents[run] = parents[run] == run ? count++ : parents[parents[run]];
    }
    return parents;
}

RunRows complement(const RunRows& rows, const PixelBox& box)
{
    RunRows gaps;
    for (int y = box.top; y < box.bottom; ++y) {
        int left = box.left;
        if (y >= rows.bounds().top && y < rows.bounds().bottom) {
            for (const Run run : rows.row(y)) {
                if (run.left > left) {
                    gaps.add(y, {left, run.left});
                }
                left = run.right;
            }
        }
        if (left < box.right) {
            gaps.add(y, {left, box.right});
        }
    }
    return gaps;
}

/// Calls `visit(island, y, run)` for each run in order.
template <class Visit>
void forEachIslandRun(const RunRows& rows, Silhouette::Joined joined, const Visit& visit)
{
    const std::vector<std::uint32_t> numbers = islandNumbers(rows, joined);
    std::size_t index = 0;
    for (int y = rows.bounds().top; y < rows.bounds().bottom; ++y) {
        for (const Run run : rows.row(y)) {
            visit(numbers[index++], y, run);
        }
    }
}

RunRows withoutHoles(const RunRows& rows)
{
    if (rows.isOrthoconvex()) {
        return rows;
    }
    const PixelBox box = grown(rows.bounds(), 1);
    RunRows outside;
    forEachIslandRun(complement(rows, box), Silhouette::Joined::BySides, [&](std::uint32_t island, int y, Run run) {
        if (island == 0) {
            outside.add(y, run);
        }
    });
    return complement(outside, box);
}

/// The shortest move from `x` into one of the runs, in pixels.
inline double moveInRow(std::span<const Run> runs, double x)
{
    if (runs.size() == 1) {
        return std::min<double>(std::max<double>(x, runs[0].left), runs[0].right) - x;
    }
    const auto next = std::partition_point(runs.begin(), runs.end(), [x](Run run) { return run.right < x; });
    const double right = next == runs.end() ? std::numeric_limits<double>::infinity() : std::max(next->left - x, 0.0);
    return next != runs.begin() && x - (next - 1)->right < right ? (next - 1)->right - x : right;
}

} // namespace

Silhouette::Silhouette(const RunRows& opaque, Vec2 pixelSize) : m_pixels(withoutHoles(opaque)), m_pixelSize(pixelSize)
{
}

Silhouette Silhouette::part(RunRows pixels) const
{
    Silhouette result;
    result.m_pixels = std::move(pixels);
    result.m_pixelSize = m_pixelSize;
    return result;
}

Box Silhouette::bounds() const
{
    return frameBox(m_pixels.bounds());
}

Box Silhouette::frameBox(const PixelBox& box) const
{
    const Vec2 first = corner(box.left, box.top);
    const Vec2 last = corner(box.right, box.bottom);
    return {first.x, first.y, last.x, last.y};
}

Vec2 Silhouette::nearest(Vec2 point) const
{
    const PixelBox& box = m_pixels.bounds();
    const Vec2 pixel{point.x / m_pixelSize.x, point.y / m_pixelSize.y};
    const int nearestRow = int(std::clamp(pixel.y, double(box.top), box.bottom - 1.0));
    double least = std::numeric_limits<double>::infinity();
    Vec2 best;
    const auto tryRow = [&](int y, double down) {
        const Vec2 move{moveInRow(m_pixels.row(y), pixel.x) * m_pixelSize.x, down};
        const double square = dot(move, move);
        best = square < least ? move : best;
        least = std::min(least, square);
    };
    tryRow(nearestRow, (std::clamp<double>(pixel.y, nearestRow, nearestRow + 1) - pixel.y) * m_pixelSize.y);
    for (int step = 1;; ++step) {
        const double up = (nearestRow - step + 1 - pixel.y) * m_pixelSize.y;
        const double down = (nearestRow + step - pixel.y) * m_pixelSize.y;
        const bool upward = nearestRow - step >= box.top && up * up < least;
        const bool downward = nearestRow + step < box.bottom && down * down < least;
        if (upward) {
            tryRow(nearestRow - step, up);
        }
        if (downward) {
            tryRow(nearestRow + step, down);
        }
        if (!upward && !downward) {
            return point + best;
        }
    }
}

std::vector<Vec2> Silhouette::hull() const
{
    std::vector<Vec2> right;
    std::vector<Vec2> left;
    const auto extend = [](std::vector<Vec2>& side, Vec2 point, double turn) {
        while (side.size() > 1 && cross(side.back() - side[side.size() - 2], point - side.back()) * turn <= 0) {
            side.pop_back();
        }
        side.push_back(point);
    };
    const PixelBox& box = m_pixels.bounds();
    for (int y = box.top; y <= box.bottom; ++y) {
        Run ends{box.right, box.left};
        for (int row = std::max(y - 1, box.top); row <= std::min(y, box.bottom - 1); ++row) {
            if (const std::span<const Run> runs = m_pixels.row(row); !runs.empty()) {
                ends = {std::min(ends.left, runs.front().left), std::max(ends.right, runs.back().right)};
            }
        }
        if (ends.left < ends.right) {
            extend(right, corner(ends.right, y), 1);
            extend(left, corner(ends.left, y), -1);
        }
    }
    right.insert(right.end(), left.rbegin(), left.rend());
    return right;
}

std::vector<Silhouette> Silhouette::islands(Joined joined) const
{
    std::vector<Silhouette> result;
    forEachIslandRun(m_pixels, joined, [&](std::uint32_t island, int y, Run run) {
        if (island == result.size()) {
            result.push_back(part({}));
        }
        result[island].m_pixels.add(y, run);
    });
    return result;
}

std::vector<Silhouette> Silhouette::halves() const
{
    PixelBox first = m_pixels.bounds();
    PixelBox second = first;
    if (first.width() > first.height()) {
        first.right = second.left = first.left + first.width() / 2;
    } else {
        first.bottom = second.top = first.top + first.height() / 2;
    }
    std::vector<Silhouette> result = part(m_pixels.clipped(first)).islands();
    for (Silhouette& island : part(m_pixels.clipped(second)).islands()) {
        result.push_back(std::move(island));
    }
    return result;
}

std::vector<Vec2> Silhouette::trace(bool onlyTurns) const
{
    const int startY = m_pixels.bounds().top;
    const int startX = m_pixels.row(startY).front().left;
    std::vector<Vec2> points;
    int x = startX;
    int y = startY;
    int dx = 1;
    int dy = 0;
    bool turned = true;
    do {
        if (turned || !onlyTurns) {
            points.push_back(corner(x, y));
        }
        x += dx;
        y += dy;
        const bool aheadLeft = m_pixels.at(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
        const bool aheadRight = m_pixels.at(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
        turned = aheadLeft || !aheadRight;
        if (turned) {
            std::swap(dx, dy);
            (aheadLeft ? dy : dx) *= -1;
        }
    } while (x != startX || y != startY);
    return points;
}

std::vector<Vec2> Silhouette::outline() const
{
    return trace(false);
}

Polygon Silhouette::turns() const
{
    return {trace(true)};
}

} // namespace graze
