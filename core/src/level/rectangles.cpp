// Each inner corner needs a cut, and a cut that joins two of them saves a rectangle. Level cuts come by themselves, so
// the work is to choose the upright ones that save more than the level ones that they cross.

#include "level/rectangles.h"

#include "geometry/outline.h"
#include "level/faults.h"
#include "level/trapezoids.h"

#include <graze/experimental/basics.h>
#include <graze/limits.h>
#include <graze/polygon.h>

#include <set>

namespace graze::level {
namespace {

Vec2 transposed(Vec2 point)
{
    return {point.y, point.x};
}

/// The level cuts that run from one square inner corner to another.
std::vector<Segment> chordsOf(const Rings& rings, const Job& job)
{
    const auto isUpright = [](Vec2 a, Vec2 b) { return a.x == b.x || a.y == b.y; };
    GridRing squareCorners;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (isUpright(ring[(i + ring.size() - 1) % ring.size()], ring[i]) &&
                isUpright(ring[i], ring[(i + 1) % ring.size()])) {
                squareCorners.push_back(toGrid(ring[i]));
            }
        }
    }
    std::ranges::sort(squareCorners);
    std::vector<Segment> chords;
    for (const Doorway& cut : trapezoidsOf(rings, job).doorways) {
        const Segment chord{{cut.span.start, cut.y}, {cut.span.end, cut.y}};
        if (std::ranges::binary_search(squareCorners, toGrid(chord.from)) &&
            std::ranges::binary_search(squareCorners, toGrid(chord.to))) {
            chords.push_back(chord);
        }
    }
    return chords;
}

/// The upright ones of many chords that do not meet. Each turn takes the one that rules out the fewest.
std::vector<Segment> uprightCuts(Rings rings, const Job& job)
{
    std::vector<Segment> chords = chordsOf(rings, job);
    const std::size_t firstUpright = chords.size();
    for (Ring& ring : rings) {
        std::ranges::transform(ring, ring.begin(), transposed);
    }
    for (const Segment& chord : chordsOf(rings, job)) {
        chords.push_back({transposed(chord.from), transposed(chord.to)});
    }
    std::vector<std::vector<std::size_t>> rivals(chords.size());
    BoxIndex(chords.size(), [&](std::size_t i) {
        return chords[i].box();
    }).forEachPair([&](std::size_t a, std::size_t b) {
        if (a < firstUpright && b >= firstUpright && meets(chords[a].box(), chords[b].box())) {
            rivals[a].push_back(b);
            rivals[b].push_back(a);
        }
    });
    std::vector<std::size_t> counts(chords.size());
    std::set<std::pair<std::size_t, std::size_t>> open;
    for (std::size_t i = 0; i < chords.size(); ++i) {
        counts[i] = rivals[i].size();
        open.emplace(counts[i], i);
    }
    std::vector<Segment> cuts;
    while (!open.empty()) {
        const std::size_t taken = open.begin()->second;
        open.erase(open.begin());
        if (taken >= firstUpright) {
            cuts.push_back(chords[taken]);
        }
        for (const std::size_t rival : rivals[taken]) {
            if (open.erase({counts[rival], rival}) == 0) {
                continue;
            }
            for (const std::size_t relieved : rivals[rival]) {
                if (open.erase({counts[relieved], relieved}) > 0) {
                    open.emplace(--counts[relieved], relieved);
                }
            }
        }
    }
    return cuts;
}

bool isRectangle(const Trapezoid& piece)
{
    return piece.upper == piece.lower;
}

/// Whether the two make one convex shape.
bool goesOnConvexly(const Trapezoid& above, const Trapezoid& below)
{
    const Ring a = above.corners();
    const Ring b = below.corners();
    const auto bend = [](Vec2 in, Vec2 out) { return cross(unitOr(in, {}), unitOr(out, {})); };
    return above.lower == below.upper && bend(a[2] - a[1], b[2] - b[1]) >= 0 && bend(a[3] - a[0], b[3] - b[0]) <= 0;
}

} // namespace

std::vector<Shape> rectanglesOf(const Rings& rings, const Job& job)
{
    const auto [pieces, doorways] = trapezoidsOf(rings, job, uprightCuts(rings, job));
    std::vector<std::size_t> next(pieces.size()); // 0 for none: the first piece is below no other.
    for (const Doorway& doorway : doorways) {
        if (goesOnConvexly(pieces[doorway.above], pieces[doorway.below])) {
            next[doorway.above] = doorway.below;
        }
    }
    std::vector<Shape> shapes;
    std::vector<bool> taken(pieces.size());
    for (std::size_t first = 0; first < pieces.size(); ++first) {
        if (taken[first]) {
            continue;
        }
        const Trapezoid& top = pieces[first];
        if (isRectangle(top) && next[first] == 0) {
            shapes.emplace_back(Rect{top.upper.start, top.top, tidied(top.box().width()), tidied(top.box().height())});
            continue;
        }
        Ring right{{top.upper.end, top.top}};
        Ring left{{top.upper.start, top.top}};
        std::size_t piece = first;
        do {
            taken[piece] = true;
            right.push_back({pieces[piece].lower.end, pieces[piece].bottom});
            left.push_back({pieces[piece].lower.start, pieces[piece].bottom});
            piece = next[piece];
        } while (piece != 0 && 2 * (right.size() + 1) <= limits::polygonPoints);
        right.insert(right.end(), left.rbegin(), left.rend());
        if (Polygon polygon{outlineOf({std::move(right)})}; !faultOf(polygon)) {
            shapes.emplace_back(std::move(polygon));
        }
    }
    return shapes;
}

} // namespace graze::level
