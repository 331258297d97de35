#include "lab/convex_pieces.h"

#include "geometry/convex.h"

namespace graze {
namespace {

std::vector<Corner> sidesAround(const ConvexPiece& piece)
{
    const std::vector<Vec2>& core = piece.core;
    if (core.size() == 1) {
        return {{core[0], {0, -1}}, {core[0], {0, 1}}};
    }
    std::vector<Corner> sides;
    sides.reserve(core.size());
    for (std::size_t i = 0; i < core.size(); ++i) {
        sides.push_back({core[i], -perpendicular(unitOr(core[(i + 1) % core.size()] - core[i], {1, 0}))});
    }
    return sides;
}

} // namespace

Vec2 farthestOf(const ConvexPiece& piece, Vec2 direction)
{
    Vec2 best = piece.core.front();
    for (const Vec2 point : piece.core) {
        best = dot(point - best, direction) > 0 ? point : best;
    }
    return best;
}

Box boundsOfPiece(const ConvexPiece& piece)
{
    return grown(boundsOfPoints(piece.core), piece.radius);
}

ConvexPiece movedPiece(ConvexPiece piece, Vec2 by)
{
    for (Vec2& point : piece.core) {
        point = point + by;
    }
    return piece;
}

std::vector<Vec2> hullAround(std::vector<Vec2> points)
{
    std::sort(points.begin(), points.end(), [](Vec2 p, Vec2 q) { return std::pair(p.x, p.y) < std::pair(q.x, q.y); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3) {
        return points;
    }
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

ConvexPiece differenceOf(const ConvexPiece& a, const ConvexPiece& b)
{
    const std::vector<Corner> ofA = sidesAround(a);
    const std::vector<Corner> ofB = sidesAround(b);
    CornerBuffer buffer;
    std::vector<Vec2> points;
    for (const Corner& corner : difference({ofA}, {ofB}, buffer).corners) {
        points.push_back(corner.point);
    }
    return {hullAround(std::move(points)), a.radius + b.radius};
}

Contact contactAtOrigin(const ConvexPiece& piece)
{
    // Points that differ only by rounding would make a side that points anywhere.
    ConvexPiece tidy{.radius = piece.radius};
    for (const Vec2 point : piece.core) {
        if (tidy.core.empty() ||
            std::min(length(point - tidy.core.back()), length(point - tidy.core.front())) > touchDepth / 10) {
            tidy.core.push_back(point);
        }
    }
    const std::vector<Corner> sides = sidesAround(tidy);
    return contactAt({sides, piece.radius}, {});
}

void showPieces(const Scene& scene, Pair pair, const PiecesOfPair& pieces, Recorder& run)
{
    const auto show = [&](std::string_view name, SpriteId sprite, const ConvexPiece& piece) {
        Pen pen = run.set(name, scene.sprites[sprite].name);
        pen.area(piece);
        if (piece.radius > 0) {
            pen.outline({piece.core}).add(TraceMark::Kind::Dots, piece.core);
        }
    };
    show("a", pair.a, pieces.a);
    show("b", pair.b, pieces.b);
}

void showDifferenceSpace(const Box& bounds, Recorder& run)
{
    const Box view = united(bounds, boxAt({}));
    const Box far = grown(view, 4 * std::max({view.width(), view.height(), 1.0}));
    run.trace().secondView = grown(view, view.width() == 0 && view.height() == 0 ? 1 : 0);
    run.trace().secondTitle = GRAZE_TEXT("Trace", "The difference a − b, and the origin");
    run.draw("axes", Ink::Faint).second().line({far.left, 0}, {far.right, 0}).line({0, far.top}, {0, far.bottom});
    run.draw("origin", Ink::Plain).second().dot({});
}

void finishWithWayOut(std::string_view line, const ConvexPiece& b, Vec2 normal, double depth, bool whole, Recorder& run)
{
    const Vec2 deepest = farthestOf(b, -normal) - normal * b.radius;
    const Box box = boundsOfPiece(b);
    run.draw("b, freed", Ink::B).outline(movedPiece(b, normal * depth));
    run.set("normal", normal).arrow(box.center(), box.center() + normal * (std::max(box.width(), box.height()) / 4));
    Pen pen = run.set("depth", depth);
    pen.arrow(deepest, deepest + normal * depth);
    if (run.trace().secondView) {
        pen.second().arrow({}, normal * depth);
    }
    run.answer() = {.hit = true, .depth = depth, .normal = normal + Vec2{}};
    run.finish(
        line,
        whole ? GRAZE_TEXT("Trace", "Hit: the shortest way out moves b by %1 px along %2.")
              : GRAZE_TEXT("Trace",
                           "Hit: moving b by %1 px along %2 parts these two pieces. The whole shapes may need more."),
        depth, normal);
}

} // namespace graze
