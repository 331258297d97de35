#include "pixels/bands.h"

#include <limits>

namespace graze {
namespace {

/// The edge of `run` at height `y`, from left to right. It is a seam where it borders on one of `neighbors`.
void addLevelEdges(Run run, double y, const std::vector<Run>& neighbors, std::vector<Edge>& edges)
{
    int x = run.left;
    const auto reach = [&](int end, bool seam) {
        end = std::min(end, run.right);
        if (x < end) {
            edges.push_back({.from = {double(x), y}, .to = {double(end), y}, .seam = seam});
            x = end;
        }
    };
    auto next = std::partition_point(neighbors.begin(), neighbors.end(), [&](Run n) { return n.right <= run.left; });
    for (; next != neighbors.end() && x < run.right; ++next) {
        reach(next->left, false);
        reach(next->right, true);
    }
    reach(run.right, false);
}

/// Calls `visit` with the clockwise loop around each run of each band.
template <class Visit>
void forEachRunLoop(const std::vector<Band>& bands, Visit visit)
{
    const std::vector<Run> none;
    std::vector<Edge> loop;
    std::vector<Edge> lower;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const Band& band = bands[index];
        for (const Run& run : band.runs) {
            const Box box = toBox(PixelBox{run.left, band.top, run.right, band.bottom});
            loop.clear();
            lower.clear();
            addLevelEdges(run, box.top, index > 0 ? bands[index - 1].runs : none, loop);
            loop.push_back({.from = {box.right, box.top}, .to = {box.right, box.bottom}});
            addLevelEdges(run, box.bottom, index + 1 < bands.size() ? bands[index + 1].runs : none, lower);
            for (auto edge = lower.rbegin(); edge != lower.rend(); ++edge) {
                loop.push_back({.from = edge->to, .to = edge->from, .seam = edge->seam});
            }
            loop.push_back({.from = {box.left, box.bottom}, .to = {box.left, box.top}});
            visit(box, loop);
        }
    }
}

std::vector<Run> widenedRuns(const std::vector<Run>& runs, const PixelBox& window, int grain)
{
    std::vector<Run> widened;
    for (const Run& run : runs) {
        appendRun(widened, {run.left - (run.left - window.left) % grain,
                            std::min(run.right + (grain - 1 - (run.right - 1 - window.left) % grain), window.right)});
    }
    return widened;
}

} // namespace

std::vector<Band> bandsOf(const RowReader& read, const PixelBox& window, int grain)
{
    std::vector<Band> bands;
    std::vector<Run> runs;
    const int stride = rowsPerRead(window, grain);
    for (int y = window.top; !window.empty() && y < window.bottom; y += stride) {
        read(y, {window.left, window.right}, runs);
        if (grain > 1) {
            runs = widenedRuns(runs, window, grain);
        }
        if (bands.empty() || bands.back().runs != runs) {
            bands.push_back({y, y, runs});
        }
        bands.back().bottom = std::min(y + stride, window.bottom);
    }
    return bands;
}

std::vector<Edge> outlineOf(const std::vector<Band>& bands, const Box& area)
{
    const auto clamped = [&](Vec2 point) {
        return Vec2{std::clamp(point.x, area.left, area.right), std::clamp(point.y, area.top, area.bottom)};
    };
    std::vector<Edge> outline;
    forEachRunLoop(bands, [&](const Box&, const std::vector<Edge>& loop) {
        for (const Edge& edge : loop) {
            const Edge cut{.from = clamped(edge.from), .to = clamped(edge.to)};
            const bool onItsLine = edge.from.x == edge.to.x ? cut.from.x == edge.from.x : cut.from.y == edge.from.y;
            if (!edge.seam && onItsLine && cut.from != cut.to) {
                outline.push_back(cut);
            }
        }
    });
    return outline;
}

double gapBetween(const std::vector<Band>& a, const std::vector<Band>& b)
{
    double leastSquared = std::numeric_limits<double>::infinity();
    for (const Band& one : a) {
        for (const Band& other : b) {
            const double down = std::max({one.top - other.bottom, other.top - one.bottom, 0});
            for (std::size_t i = 0, j = 0;
                 down * down < leastSquared && i < one.runs.size() && j < other.runs.size();) {
                const Run first = one.runs[i];
                const Run second = other.runs[j];
                const double across = std::max({first.left - second.right, second.left - first.right, 0});
                leastSquared = std::min(leastSquared, across * across + down * down);
                ++(first.right < second.right ? i : j);
            }
        }
    }
    return std::sqrt(leastSquared);
}

Region regionOf(const std::vector<Band>& bands)
{
    Region region;
    forEachRunLoop(bands, [&](const Box& box, const std::vector<Edge>& loop) {
        region.pieces.push_back(loop);
        region.area += box.width() * box.height();
    });
    return region;
}

} // namespace graze
