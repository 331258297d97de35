#include "formats/engines/slabs.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/level.h>
#include <graze/polygon.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace graze {
namespace {

/// Blocks and slopes on a grid, so that sides are often flush and corners often meet.
std::vector<Polygon> randomTiles(std::mt19937& random)
{
    std::vector<Polygon> tiles;
    for (int row = 0; row < 6; ++row) {
        for (int column = 0; column < 6; ++column) {
            const Vec2 at{16.0 * column, 16.0 * row};
            Polygon tile{{at, at + Vec2{16, 0}, at + Vec2{16, 16}, at + Vec2{0, 16}}};
            const auto kind = static_cast<int>(random() % 16);
            if (kind < 4) {
                tile.points.erase(tile.points.begin() + kind);
            }
            if (kind < 12) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

std::vector<Collider> outlinesAround(const std::vector<Polygon>& tiles)
{
    std::vector<Collider> colliders(tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        colliders[i].geometry = tiles[i];
    }
    Scene scene;
    scene.sprites.push_back({.name = "map", .asset = Asset{.width = 96, .height = 96, .colliders = colliders}});
    const Scene outlines = outlineScene(scene, {.outlines = ExportOptions::Outlines::Loops}).value();
    return outlines.assets.front()->collidersOrDefault();
}

double areaWithin(const std::vector<Polygon>& tiles, const Shape& shape)
{
    double area = 0;
    for (const Polygon& tile : tiles) {
        area += overlap(tile, shape).area;
    }
    return area;
}

/// Whether a corner lies on the side, between its ends.
bool isPinched(const std::vector<Collider>& outlines, Vec2 from, Vec2 to)
{
    return std::ranges::any_of(outlines, [&](const Collider& outline) {
        return std::ranges::any_of(std::get<Polygon>(outline.geometry).points, [&](Vec2 corner) {
            return cross(from - corner, to - corner) == 0 && dot(from - corner, to - corner) < 0;
        });
    });
}

TEST(Slabs, LieInTheSolidAndReachItsSurfaceOnlyAlongTheirSide)
{
    std::mt19937 random(7);
    for (int round = 0; round < 12; ++round) {
        const std::vector<Polygon> tiles = randomTiles(random);
        const std::vector<Collider> outlines = outlinesAround(tiles);
        const std::vector<std::vector<Shape>> slabs = slabsOf(outlines);
        for (std::size_t loop = 0; loop < outlines.size(); ++loop) {
            const std::vector<Vec2>& line = std::get<Polygon>(outlines[loop].geometry).points;
            ASSERT_EQ(slabs[loop].size(), line.size() - 1) << round;
            for (std::size_t side = 0; side + 1 < line.size(); ++side) {
                const auto& slab = std::get<Polygon>(slabs[loop][side]);
                EXPECT_EQ(slab.points[0], line[side]);
                EXPECT_EQ(slab.points[1], line[side + 1]);
                if (isPinched(outlines, line[side], line[side + 1])) {
                    continue;
                }
                EXPECT_NEAR(areaWithin(tiles, slab), overlap(slab, slab).area, 1e-6) << round;
                for (const Vec2 corner : {slab.points[2], slab.points[3]}) {
                    EXPECT_NEAR(areaWithin(tiles, Rect{corner.x - 0.1, corner.y - 0.1, 0.2, 0.2}), 0.04, 1e-6) << round;
                }
            }
        }
    }
}

TEST(Slabs, TakeMostOfAFloorsDepthAndLeaveOtherLinesAlone)
{
    std::vector<Collider> colliders = outlinesAround({{{{0, 0}, {96, 0}, {96, 16}, {0, 16}}}});
    colliders.emplace_back().geometry = Polygon{{{0, 30}, {96, 30}}, true};
    const std::vector<std::vector<Shape>> slabs = slabsOf(colliders);
    const auto isTop = [](const Shape& slab) { return bounds(slab) == Box{0, 0, 96, 12}; };
    EXPECT_EQ(std::ranges::count_if(slabs.at(0), isTop), 1);
    EXPECT_TRUE(slabs.at(1).empty());
}

} // namespace
} // namespace graze
