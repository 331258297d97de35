#include "level/rings.h"

#include "geometry/outline.h"
#include "level/stitch.h"
#include "level/upright_strips.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/parallel.h>

#include <polyclipping/clipper.hpp>

#include <bit>
#include <tuple>

namespace graze::level {
namespace {

GridRing gridRingOf(const Ring& ring)
{
    GridRing points(ring.size());
    std::ranges::transform(ring, points.begin(), toGrid);
    return points;
}

Rings inPixels(const std::vector<GridRing>& loops)
{
    Rings rings;
    for (const GridRing& loop : loops) {
        std::ranges::transform(loop, rings.emplace_back(loop.size()).begin(), toPixels);
    }
    return rings;
}

/// Clipper's rings may share edges and touch themselves, so they must be stitched anew.
std::vector<GridEdge> clippedEdges(const std::vector<GridRing>& subject, ClipperLib::ClipType operation,
                                   const GridRing& other = {})
{
    if (subject.empty()) {
        return {};
    }
    // Clipper finds crossings in doubles, which are finer near 0.
    const GridPoint origin = subject.front().front();
    ClipperLib::Clipper clipper;
    ClipperLib::Path path;
    const auto add = [&](const GridRing& ring, ClipperLib::PolyType role) {
        path.clear();
        for (const GridPoint point : ring) {
            path.emplace_back(point.x - origin.x, point.y - origin.y);
        }
        return clipper.AddPath(path, role, true);
    };
    bool hasArea = add(other, ClipperLib::ptClip);
    for (const GridRing& ring : subject) {
        hasArea = add(ring, ClipperLib::ptSubject) || hasArea;
    }
    ClipperLib::Paths solution;
    if (hasArea && !clipper.Execute(operation, solution, ClipperLib::pftPositive)) {
        throw std::bad_alloc(); // Clipper catches it.
    }

    const auto placed = [origin](const ClipperLib::IntPoint& point) {
        return GridPoint{point.X + origin.x, point.Y + origin.y};
    };
    std::vector<GridEdge> edges;
    for (const ClipperLib::Path& loop : solution) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            edges.push_back({placed(loop[i]), placed(loop[i + 1 < loop.size() ? i + 1 : 0])});
        }
    }
    return edges;
}

/// Clipper's time grows with the square of a ring's length, and with the width of the whole times its corners. So it
/// gets a strip at a time. The edges along the cuts cancel, and the corners that those made are in line.
Rings unionOfLoops(std::vector<GridRing> loops, const Job& job)
{
    const std::vector<std::vector<GridRing>> strips = uprightStrips(std::move(loops));
    std::vector<std::vector<GridEdge>> ofStrips(strips.size());
    parallelFor(strips.size(), 1, [&](std::size_t strip, std::size_t) {
        stopIfCancelled(job);
        ofStrips[strip] = clippedEdges(strips[strip], ClipperLib::ctUnion);
    });
    std::vector<GridEdge> edges;
    for (const std::vector<GridEdge>& some : ofStrips) {
        edges.insert(edges.end(), some.begin(), some.end());
    }
    return inPixels(stitched(std::move(edges)).rings);
}

Rings clipWithBox(const Rings& rings, ClipperLib::ClipType operation, const Box& box)
{
    std::vector<GridRing> subject(rings.size());
    std::ranges::transform(rings, subject.begin(), gridRingOf);
    return inPixels(stitched(clippedEdges(subject, operation, gridRingOf(ringAround(box)))).rings);
}

double signedAreaOf(const Ring& ring)
{
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return twice / 2;
}

} // namespace

// Room for some thirty rows of a square map.
Merger::Merger(std::size_t tiles)
    : m_recentBits(5 + static_cast<int>(std::bit_width(tiles)) / 2), m_recent(std::size_t{1} << m_recentBits)
{
}

void Merger::addLoop(std::span<const Vec2> points)
{
    GridPoint from = points.empty() ? GridPoint{} : toGrid(points.back());
    for (const Vec2 point : points) {
        const GridPoint to = toGrid(point);
        addEdge(from, to);
        from = to;
    }
}

void Merger::addEdge(GridPoint from, GridPoint to)
{
    GridEdge& slot = m_recent[hashOf({from.x + to.x, from.y + to.y}) >> (64 - m_recentBits)];
    if (slot.from == to && slot.to == from) {
        slot = {};
        return;
    }
    if (slot.from != slot.to) {
        m_edges.push_back(slot);
    }
    slot = {from, to};
}

Rings Merger::take(const Job& job)
{
    for (GridEdge& slot : m_recent) {
        if (slot.from != slot.to) {
            m_edges.push_back(std::exchange(slot, {}));
        }
    }
    stopIfCancelled(job);
    auto [loops, tangled] = stitched(std::exchange(m_edges, {}));
    stopIfCancelled(job);
    // Of shapes that only touch, such as a map's tiles, no more is left than the outlines.
    return !tangled && windOnce(loops) ? inPixels(loops) : unionOfLoops(std::move(loops), job);
}

Rings partInside(const Rings& rings, const Box& box)
{
    return clipWithBox(rings, ClipperLib::ctIntersection, box);
}

Rings partOutside(const Rings& rings, const Box& box)
{
    return clipWithBox(rings, ClipperLib::ctDifference, box);
}

Ring ringAround(const Box& box)
{
    return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

std::vector<LevelOutline> outlinesOf(Rings rings)
{
    std::vector<LevelOutline> outlines;
    outlines.reserve(rings.size());
    for (Ring& ring : rings) {
        startAtTop(ring);
        const double area = signedAreaOf(ring);
        const Box box = boundsOfPoints(ring);
        outlines.push_back({std::move(ring), area < 0, std::abs(area), box});
    }
    // Areas that differ only by rounding are equal, so that such outlines come in reading order.
    std::ranges::sort(outlines, {}, [](const LevelOutline& outline) {
        const Vec2 first = outline.points[0];
        return std::tuple(-std::round(outline.area * stepsPerPixel), first.y, first.x, outline.points[1].x);
    });
    return outlines;
}

Rings ringsOf(const std::vector<LevelOutline>& outlines)
{
    Rings rings(outlines.size());
    std::ranges::transform(outlines, rings.begin(), &LevelOutline::points);
    return rings;
}

} // namespace graze::level
