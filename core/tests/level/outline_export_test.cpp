#include "level/plot.h"
#include "support/rounds.h"

#include <graze/formats.h>
#include <graze/limits.h>

#include <gmock/gmock.h>

#include <map>

namespace graze::test {
namespace {

constexpr auto asLoops = ExportOptions::Outlines::Loops;
constexpr auto asRectangles = ExportOptions::Outlines::Rectangles;

std::vector<Shape> outlineShapes(const Scene& scene, ExportOptions::Outlines form)
{
    const Sprite whole = outlineScene(scene, {.outlines = form})->sprites.at(0);
    std::vector<Shape> shapes(whole.asset->colliders->size());
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        shapes[i] = shapeOf(whole, i);
    }
    return shapes;
}

/// Tries every way to cover the first cell that is left.
std::size_t fewestRectangles(const std::set<Cell>& cells, std::size_t limit)
{
    if (cells.empty() || limit == 0) {
        return 0;
    }
    const auto [left, top] = *cells.begin();
    int tallest = static_cast<int>(cells.size());
    for (int right = left; cells.contains({right, top}); ++right) {
        std::set<Cell> rest = cells;
        int height = 0;
        for (; height < tallest && cells.contains({right, top + height}); ++height) {
            for (int x = left; x <= right; ++x) {
                rest.erase({x, top + height});
            }
            limit = limit == 0 ? 0 : 1 + fewestRectangles(rest, limit - 1);
        }
        tallest = height;
    }
    return limit;
}

TEST(OutlineExport, RectanglesTileTheSolidAndAreTheFewest)
{
    for (int seed = 0; seed < roundsOf(40); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot;
        const bool isSmall = seed % 2 == 0;
        const std::set<Cell> cells = addBlocks(plot, random, isSmall ? 4 : 16, isSmall ? 20 : 400, 1);
        const std::vector<Shape> shapes = outlineShapes(plot.scene, asRectangles);
        std::multiset<Cell> covered;
        for (const Shape& shape : shapes) {
            const Rect rect = std::get<Rect>(shape);
            const auto width = static_cast<int>(rect.width);
            for (int cell = 0; cell < rect.width * rect.height; ++cell) {
                covered.emplace(static_cast<int>(rect.x) + cell % width, static_cast<int>(rect.y) + cell / width);
            }
        }
        EXPECT_TRUE(std::ranges::equal(covered, cells));
        if (isSmall) {
            EXPECT_EQ(shapes.size(), fewestRectangles(cells, shapes.size()));
        }
    }
}

TEST(OutlineExport, GivesTheSameSolidAgain)
{
    for (int seed = 0; seed < roundsOf(40); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot(seed % 2 == 0 ? Placement() : anyPose(random));
        plot.addRoom({24, 24});
        for (int count = 0; count < 6; ++count) {
            const Shape shape = random.coin() ? random.gridShape() : random.shape(12);
            plot.add(translated(shape, random.gridPoint(0, 16)));
        }
        const LevelSolid solid = mergeLevel(plot.scene, {}).value();
        const LevelSolid again = mergeLevel(outlineScene(plot.scene, {.outlines = asLoops}).value(), {}).value();
        EXPECT_EQ(again.outlines, solid.outlines);

        double sum = 0;
        for (const Shape& shape : outlineShapes(plot.scene, asRectangles)) {
            sum += areaOf(shape);
            EXPECT_NE(Body(shape).kind(), Body::Kind::Concave);
        }
        EXPECT_NEAR(sum, again.area, 1e-3);
        EXPECT_NEAR(mergeLevel(outlineScene(plot.scene, {.outlines = asRectangles}).value(), {})->area, sum, 1e-3);
    }
}

TEST(OutlineExport, CutsALongLoopAndKeepsOneWayCollidersApart)
{
    Plot plot;
    for (std::size_t tooth = 0; tooth < limits::polygonPoints / 3; ++tooth) {
        plot.add(Rect{8.0 * static_cast<double>(tooth), 0, 4, 4});
    }
    plot.add(Rect{0, 4, 20000, 4});
    plot.add(Rect{0, 8, 16, 4}, "default", true);
    plot.add(Rect{16, 8, 16, 4}, "default", true);
    const Scene outlines = outlineScene(plot.scene, {.outlines = asLoops}).value();
    const std::vector<Collider>& colliders = *outlines.sprites.at(0).asset->colliders;
    ASSERT_EQ(colliders.size(), 3);
    EXPECT_TRUE(colliders[2].oneWay);
    EXPECT_EQ(shapeOf(outlines.sprites[0], 2), Shape(Rect{0, 8, 32, 4}));
    EXPECT_EQ(mergeLevel(outlines, {})->outlines, mergeLevel(plot.scene, {})->outlines);
}

TEST(OutlineExport, KeepsTheMaterialOfEachCell)
{
    const std::array<Material, 3> materials{Material(), {.friction = 0.02}, {.restitution = 0.9}};
    for (int seed = 0; seed < roundsOf(20); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot;
        addBlocks(plot, random, 8, 70, 1);
        std::map<Cell, Material> wanted;
        for (Sprite& sprite : plot.scene.sprites) {
            Asset asset = *sprite.asset;
            const Material& material = materials.at(seed % 4 == 0 ? 1 : random.whole(0, 2));
            Collider collider = asset.colliders->front();
            collider.material = material;
            asset.colliders = std::vector{collider};
            sprite.asset = std::move(asset);
            const Box box = bounds(shapeOf(sprite));
            wanted[{static_cast<int>(box.left), static_cast<int>(box.top)}] = material;
        }
        const auto materialAt = [&](Vec2 point) {
            return wanted.at({static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))});
        };

        const Scene loops = outlineScene(plot.scene, {.outlines = asLoops}).value();
        const LevelSolid solid = mergeLevel(plot.scene, {}).value();
        EXPECT_EQ(mergeLevel(loops, {})->outlines, solid.outlines);
        const std::vector<Collider>& lines = *loops.sprites.at(0).asset->colliders;
        EXPECT_TRUE(seed % 4 != 0 || lines.size() == solid.outlines.size());
        for (const Collider& line : lines) {
            const std::vector<Vec2>& points = std::get<Polygon>(line.geometry).points;
            for (std::size_t i = 1; i < points.size(); ++i) {
                const Vec2 side = points[i] - points[i - 1];
                const Vec2 step = side / length(side);
                for (int cell = 0; cell < length(side); ++cell) {
                    EXPECT_EQ(*line.material,
                              materialAt(points[i - 1] + step * (cell + 0.5) + perpendicular(step) / 2));
                }
            }
        }

        const Sprite boxes = outlineScene(plot.scene, {.outlines = asRectangles})->sprites.at(0);
        double area = 0;
        for (std::size_t i = 0; i < boxes.asset->colliders->size(); ++i) {
            const Rect rect = std::get<Rect>(shapeOf(boxes, i));
            area += rect.width * rect.height;
            for (const auto& [cell, material] : wanted) {
                const bool isInside = contains(rect, middleOf(cell));
                EXPECT_TRUE(!isInside || *boxes.asset->colliders->at(i).material == material);
            }
        }
        EXPECT_EQ(area, wanted.size());
    }
}

TEST(OutlineExport, GoesToEveryFormat)
{
    Plot plot;
    plot.addRoom({2000, 2000});
    for (const Format& format : formats()) {
        if (format.write == nullptr || format.id == "template") {
            continue;
        }
        for (const auto form : {asLoops, asRectangles}) {
            const Result<Export> made = exportScene(plot.scene, "/nowhere/walls", format, {.outlines = form});
            ASSERT_TRUE(made) << format.id << ": " << made.error().cause.code;
            // The middle or the outside of the far wall, the whole width, or that outside from the middle of a tile.
            EXPECT_THAT(std::get<std::string>(made->files.back().content), testing::ContainsRegex("200[248]|1996"))
                << format.id;
            const bool lacksLines = form == asLoops && format.id == "godot-tileset";
            const auto tellsOfPieces = [](const Problem& warning) {
                return warning.cause.code == std::string("level-no-loops");
            };
            EXPECT_EQ(std::ranges::any_of(made->warnings, tellsOfPieces), lacksLines) << format.id;
        }
    }
    EXPECT_STREQ(outlineScene(plot.scene, {.outlines = asLoops, .solidLayer = "water"}).error().cause.code,
                 "level-empty");
}

} // namespace
} // namespace graze::test
