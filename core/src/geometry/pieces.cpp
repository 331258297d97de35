#include "geometry/pieces.h"

#include "geometry/touching.h"

#include <graze/experimental/basics.h>

#include <numeric>

namespace graze {

namespace {

/// Each pair of pieces costs time in proportion to its corners, and a large piece is in many pairs.
constexpr int maxPieceCorners = 16;
/// With fewer points, trying every piece is about as quick as anything.
constexpr std::size_t manyPoints = 32;

struct Leaf {
    Box box;
    int firstCorner = 0;
    int cornerCount = 0;
};

template <class IsSide>
std::vector<Corner> cornersOfLoop(const Loop& loop, std::span<const Vec2> outline, Vec2 origin, const IsSide& isSide)
{
    std::vector<Corner> corners;
    corners.reserve(loop.size());
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const int from = loop[i];
        const int to = loop[(i + 1) % loop.size()];
        const Vec2 normal = unitOr(perpendicular(outline[from] - outline[to]), {1, 0});
        corners.push_back({outline[from] - origin, normal, !isSide(from, to)});
    }
    return corners;
}

/// A triangle so flat that rounding could swap two of its normals. It has no area to miss.
bool isHairline(std::span<const Corner> corners)
{
    const auto isStraight = [&](std::size_t i) {
        const Vec2 first = corners[i].normal;
        const Vec2 second = corners[(i + 1) % 3].normal;
        return dot(first, second) > 0 && cross(first, second) < 1e-15;
    };
    return corners.size() == 3 && (isStraight(0) || isStraight(1) || isStraight(2));
}

void addSubtree(std::vector<Pieces::Node>& nodes, std::span<Leaf> leaves)
{
    Box box = leaves.front().box;
    Box centers = boxAt(box.center());
    for (const Leaf& leaf : leaves) {
        box = united(box, leaf.box);
        centers = united(centers, boxAt(leaf.box.center()));
    }
    const std::size_t index = nodes.size();
    nodes.push_back({.center = box.center(), .half = {box.width() / 2, box.height() / 2}});
    if (leaves.size() == 1) {
        nodes[index].firstCorner = leaves.front().firstCorner;
        nodes[index].cornerCount = leaves.front().cornerCount;
        return;
    }
    const Vec2 axis = centers.width() > centers.height() ? Vec2{1, 0} : Vec2{0, 1};
    std::sort(leaves.begin(), leaves.end(), [axis](const Leaf& a, const Leaf& b) {
        return std::pair(dot(a.box.center(), axis), a.firstCorner) <
               std::pair(dot(b.box.center(), axis), b.firstCorner);
    });
    addSubtree(nodes, leaves.first(leaves.size() / 2));
    nodes[index].secondChild = static_cast<int>(nodes.size());
    addSubtree(nodes, leaves.subspan(leaves.size() / 2));
}

template <class IsSide>
void addLoops(Pieces& pieces, const std::vector<Loop>& loops, std::span<const Vec2> points, const IsSide& isSide)
{
    std::vector<Leaf> leaves;
    for (const Loop& loop : loops) {
        const std::vector<Corner> piece = cornersOfLoop(loop, points, pieces.origin, isSide);
        if (!isHairline(piece)) {
            leaves.push_back(
                {bounds(Convex{piece}), static_cast<int>(pieces.corners.size()), static_cast<int>(piece.size())});
            pieces.corners.insert(pieces.corners.end(), piece.begin(), piece.end());
        }
    }
    if (!leaves.empty()) {
        pieces.nodes.reserve(2 * leaves.size() - 1);
        addSubtree(pieces.nodes, leaves);
    }
}

void addAllAsTips(Pieces& pieces, std::span<const Vec2> points)
{
    for (const Vec2 point : points) {
        pieces.tips.push_back(point - pieces.origin);
    }
}

void cutPolyline(Pieces& pieces, std::span<const Vec2> points)
{
    std::vector<Loop> segments;
    for (int i = 1; i < std::ssize(points); ++i) {
        if (length(points[i] - points[i - 1]) > 0) {
            segments.push_back({i - 1, i});
        }
    }
    addLoops(pieces, segments, points, [](int, int) { return true; });
    addAllAsTips(pieces, points);
}

void cutTouching(Pieces& pieces, const TouchingOutline& outline)
{
    pieces.origin = boundsOfPoints(outline.points).center();
    addLoops(pieces, partition(outline, maxPieceCorners, false), outline.points,
             [&](int from, int to) { return std::ranges::binary_search(outline.sides, std::pair(from, to)); });
    addAllAsTips(pieces, outline.points);
}

void cutSimple(Pieces& pieces, std::span<const Vec2> outline)
{
    const int count = static_cast<int>(outline.size());
    const auto isSide = [count](int from, int to) { return to == (from + 1) % count; };
    addLoops(pieces, partition(outline, maxPieceCorners, false), outline, isSide);
    if (pieces.nodes.empty()) {
        return;
    }
    const Pieces::Node& root = pieces.nodes.front();
    if (pieces.nodes.size() == 1) {
        pieces.whole = root;
    } else if (isConvexOutline(outline)) {
        Loop loop(count);
        std::iota(loop.begin(), loop.end(), 0);
        pieces.whole = {root.center, root.half, 0, static_cast<int>(pieces.corners.size()), count};
        const std::vector<Corner> all = cornersOfLoop(loop, outline, pieces.origin, isSide);
        pieces.corners.insert(pieces.corners.end(), all.begin(), all.end());
    }
    for (int i = 0; i < count; ++i) {
        if (turnOf(outline[(i + count - 1) % count], outline[i], outline[(i + 1) % count]) >= 0) {
            pieces.tips.push_back(outline[i] - pieces.origin);
        }
    }
}

/// Appends the corners below the node to `points`.
void addTightBoxes(Pieces& pieces, int index, std::vector<Vec2>& points)
{
    const std::size_t first = points.size();
    const Pieces::Node& node = pieces.nodes[index];
    for (const Corner& corner : pieces.cornersOf(node)) {
        points.push_back(corner.point);
    }
    if (node.secondChild != 0) {
        addTightBoxes(pieces, index + 1, points);
        addTightBoxes(pieces, node.secondChild, points);
    }
    pieces.tightBoxes[index] = orientedBoxOf(std::span(points).subspan(first));
}

} // namespace

Pieces::Pieces(const Polygon& polygon) : origin(boundsOfPoints(polygon.points).center()), open(polygon.open)
{
    const std::vector<Vec2> outline = outlineOf(polygon);
    if (open) {
        cutPolyline(*this, outline);
    } else if (const std::optional<TouchingOutline> touching = TouchingOutline::of(outline)) {
        cutTouching(*this, *touching);
    } else {
        cutSimple(*this, outline);
    }
    if (outline.size() >= manyPoints && nodes.size() > 1) {
        std::vector<Vec2> points;
        points.reserve(corners.size());
        tightBoxes.resize(nodes.size());
        addTightBoxes(*this, 0, points);
        chains = Chains(*this);
    }
}

} // namespace graze
