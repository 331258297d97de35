#include "support/random_shapes.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/physics.h>
#include <graze/polygon.h>

#include <gtest/gtest.h>

namespace graze::test {
namespace {

/// Box2D 3's rule, by brute force: no two points within 2 cm, and none within 1 cm of its neighbors' line.
bool box2dKeepsWhole(const std::vector<Vec2>& points, double pixelsPerMeter)
{
    const std::size_t count = points.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = points[(i + count - 1) % count];
        const Vec2 chord = points[(i + 1) % count] - before;
        bool isWeak = cross(points[i] - before, chord) / length(chord) <= 0.01 * pixelsPerMeter;
        for (std::size_t j = 0; j < i; ++j) {
            isWeak = isWeak || length(points[i] - points[j]) < 0.02 * pixelsPerMeter;
        }
        if (isWeak) {
            return false;
        }
    }
    return count >= 3 && count <= 8;
}

double distanceToSides(const Polygon& polygon, Vec2 point)
{
    double least = 1e9;
    Vec2 from = polygon.points.back();
    for (const Vec2 to : polygon.points) {
        least = std::min(least, length(point - nearestOnSegment(from, to, point)));
        from = to;
    }
    return least;
}

TEST(StoutPieces, AreKeptByBox2dOrCalledSliversAndCoverThePolygon)
{
    RandomShapes random(15);
    int plainSlivers = 0;
    int slivers = 0;
    for (int round = 0; round < 150; ++round) {
        const Polygon polygon =
            round % 3 == 0 ? random.convex(random.whole(3, 40), 40) : random.star(random.whole(4, 30), 40, 0.7);
        const double scale = std::array{32, 64, 100}[round / 3 % 3];
        SCOPED_TRACE(round);
        const std::vector<Shape> pieces = exportedPieces(polygon, {.pixelsPerMeter = scale});
        for (const Shape& piece : pieces) {
            EXPECT_TRUE(isSliver(piece, scale) || box2dKeepsWhole(std::get<Polygon>(piece).points, scale));
            slivers += isSliver(piece, scale) ? 1 : 0;
        }
        for (const Polygon& piece : convexPieces(polygon, 8)) {
            plainSlivers += box2dKeepsWhole(piece.points, scale) ? 0 : 1;
        }
        for (int probe = 0; probe < 100; ++probe) {
            const Vec2 point = random.point(-45, 45);
            const bool isCovered =
                std::ranges::any_of(pieces, [&](const Shape& piece) { return contains(piece, point); });
            if (distanceToSides(polygon, point) > 0.04 * scale) {
                EXPECT_EQ(isCovered, contains(polygon, point));
            }
        }
    }
    EXPECT_GT(plainSlivers, 100);
    EXPECT_LT(slivers * 10, plainSlivers);
}

TEST(StoutPieces, ANeedleStaysAndIsASliver)
{
    const Polygon needle{{{0, 0}, {100, 0}, {100, 0.5}, {0, 0.5}}};
    const std::vector<Shape> pieces = exportedPieces(needle, {.pixelsPerMeter = 100});
    ASSERT_EQ(pieces.size(), 1U);
    EXPECT_EQ(bounds(pieces[0]), bounds(needle));
    EXPECT_TRUE(isSliver(pieces[0], 100));
    EXPECT_FALSE(isSliver(pieces[0], 16));
}

} // namespace
} // namespace graze::test
