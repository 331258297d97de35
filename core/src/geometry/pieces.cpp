#include "geometry/pieces.h"

#include "geometry/outline.h"

#include <graze/experimental/basics.h>

#include <numeric>

namespace graze {

namespace {

/// Each pair of pieces costs time in proportion to its corners, and a large piece is in many pairs.
constexpr int maxPieceCorners = 16;

struct Leaf {
    Box box;
    int firstCorner = 0;
    int cornerCount = 0;
};

std::vector<Corner> cornersOfLoop(const Loop& loop, std::span<const Vec2> outline, Vec2 origin)
{
    std::vector<Corner> corners;
    corners.reserve(loop.size());
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const std::size_t from = loop[i];
        const std::size_t to = loop[(i + 1) % loop.size()];
        const Vec2 normal = unitOr(perpendicular(outline[from] - outline[to]), {1, 0});
        corners.push_back({outline[from] - origin, normal, to != (from + 1) % outline.size()});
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

} // namespace

Pieces::Pieces(const Polygon& polygon) : origin(boundsOfPoints(polygon.points).center())
{
    const std::vector<Vec2> outline = outlineOf(polygon);
    std::vector<Leaf> leaves;
    for (const Loop& loop : partition(outline, maxPieceCorners, false)) {
        const std::vector<Corner> piece = cornersOfLoop(loop, outline, origin);
        if (!isHairline(piece)) {
            leaves.push_back({bounds(Convex{piece}), static_cast<int>(corners.size()), static_cast<int>(piece.size())});
            corners.insert(corners.end(), piece.begin(), piece.end());
        }
    }
    if (leaves.empty()) {
        return;
    }
    nodes.reserve(2 * leaves.size() - 1);
    addSubtree(nodes, leaves);
    const std::size_t count = outline.size();
    if (nodes.size() == 1) {
        whole = nodes.front();
    } else if (isConvexOutline(outline)) {
        Loop loop(count);
        std::iota(loop.begin(), loop.end(), 0);
        whole = {nodes.front().center, nodes.front().half, 0, static_cast<int>(corners.size()),
                 static_cast<int>(count)};
        const std::vector<Corner> all = cornersOfLoop(loop, outline, origin);
        corners.insert(corners.end(), all.begin(), all.end());
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (turnOf(outline[(i + count - 1) % count], outline[i], outline[(i + 1) % count]) >= 0) {
            tips.push_back(outline[i] - origin);
        }
    }
}

} // namespace graze
