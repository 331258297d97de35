#include "level/plot.h"
#include "support/rounds.h"

#include <numbers>

namespace graze::test {
namespace {

void expectTidy(const std::vector<LevelOutline>& outlines)
{
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        const std::vector<Vec2>& points = outlines[i].points;
        double twice = 0;
        for (std::size_t k = 0; k < points.size(); ++k) {
            const Vec2 from = points[k];
            const Vec2 corner = points[(k + 1) % points.size()];
            const Vec2 to = points[(k + 2) % points.size()];
            twice += cross(from - points[0], corner - points[0]);
            EXPECT_GT(length(nearestOnSegment(from - corner, to - corner, {})), 1e-6);
        }
        EXPECT_NEAR(twice / 2, outlines[i].hole ? -outlines[i].area : outlines[i].area, 1e-6);
        EXPECT_LE(outlines[i].area, outlines[i > 0 ? i - 1 : 0].area + 1e-6);
    }
}

int islandsOf(std::set<Cell> cells)
{
    int islands = 0;
    for (; !cells.empty(); ++islands) {
        for (const Cell& cell : flooded(*cells.begin(), [&](Cell, Cell to) { return cells.contains(to); })) {
            cells.erase(cell);
        }
    }
    return islands;
}

TEST(LevelSolid, OfBlocksIsTheirPixelsHoweverTheLevelLies)
{
    constexpr int side = 12;
    for (int seed = 0; seed < roundsOf(100); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const double scale = random.coin() ? 16 : random.real(0.1, 30);
        const Placement pose = anyPose(random, scale);
        Plot plot(pose);
        const int largest = random.coin() ? 1 : random.whole(2, 8);
        const std::set<Cell> cells = addBlocks(plot, random, side, random.whole(1, 250 / largest / largest), largest);
        const LevelSolid solid = mergeLevel(plot.scene, {}).value();
        EXPECT_NEAR(solid.area, scale * scale * static_cast<double>(cells.size()), 1e-2);
        EXPECT_EQ(std::ranges::count(solid.outlines, false, &LevelOutline::hole), islandsOf(cells));
        expectTidy(solid.outlines);
        for (int index = 0; index < side * side; ++index) {
            const Cell cell{index % side, index / side};
            ASSERT_EQ(windingAt(solid.outlines, pose.toWorld(middleOf(cell))), cells.contains(cell) ? 1 : 0);
        }
    }
}

TEST(LevelSolid, OfAnyShapesCoversWhatTheyDo)
{
    const Body probe(Circle{{}, 0.25});
    for (int seed = 0; seed < roundsOf(80); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const bool onGrid = random.coin();
        const Placement pose = anyPose(random);
        Plot plot(pose);
        std::vector<Body> bodies;
        for (int count = random.whole(1, 8); count > 0; --count) {
            const Shape shape = onGrid ? random.gridShape() : random.shape(8);
            const Shape put = placed(shape, onGrid ? random.gridPlacement(random.gridPoint(0, 3) * 4)
                                                   : random.placement(random.point(0, 12), 8));
            bodies.emplace_back(put);
            plot.add(put);
        }
        const LevelSolid solid = mergeLevel(plot.scene, {}).value();
        expectTidy(solid.outlines);
        for (int sample = 0; sample < 100; ++sample) {
            const Vec2 point = random.point(-2, 22);
            const PlacedBody disc(probe, Placement().moved(point));
            const int winding = windingAt(solid.outlines, pose.toWorld(point));
            const auto holds = [&](const Body& body) {
                return contains({body, {}}, point) && collide({body, {}}, disc).separation < -0.5;
            };
            const auto nears = [&](const Body& body) { return overlaps({body, {}}, disc); };
            ASSERT_GE(winding, std::ranges::any_of(bodies, holds) ? 1 : 0);
            ASSERT_LE(winding, std::ranges::any_of(bodies, nears) ? 1 : 0);
        }
    }
}

TEST(LevelSolid, OfSoManyShapesThatTheyAreMergedInStripsShowsNoCuts)
{
    constexpr int count = 5000;
    RandomShapes random(1);
    for (int round = 0; round < roundsOf(3); ++round) {
        Plot plot(anyPose(random));
        for (int i = 0; i < count; ++i) {
            plot.add(Rect{2.0 * i, 1.0 * (i % 2), 3, 3});
        }
        const LevelSolid solid = mergeLevel(plot.scene, {}).value();
        ASSERT_EQ(solid.outlines.size(), 1U);
        EXPECT_EQ(solid.outlines[0].points.size(), 4U * count);
        EXPECT_NEAR(solid.area, 9.0 * count - 2 * (count - 1), 1e-2);
    }
}

TEST(LevelSolid, OfTwoShapesHasTheirAreasLessWhatTheyShare)
{
    for (int seed = 0; seed < roundsOf(200); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot(anyPose(random));
        const bool onGrid = random.coin();
        const Shape first = onGrid ? random.gridShape() : random.shape();
        const Shape second = onGrid ? random.gridShape() : random.shape();
        plot.add(first);
        plot.add(second);
        const Body a(first);
        const Body b(second);
        const double both = areaOf(first) + areaOf(second) - overlapArea({a, {}}, {b, {}});
        EXPECT_NEAR(mergeLevel(plot.scene, {})->area, both, 0.3);
    }
}

TEST(LevelSolid, FollowsAnArcClosely)
{
    for (const double radius : {0.5, 8.0, 5000.0}) {
        Plot plot;
        plot.add(Circle{{}, radius});
        const LevelCheck check = plot.check();
        EXPECT_NEAR(check.solid.area, std::numbers::pi * radius * radius, 1e-3 * radius);
        const std::vector<Vec2>& points = check.solid.outlines.at(0).points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            EXPECT_NEAR(length((points[i] + points[(i + 1) % points.size()]) / 2), radius, 0.25);
        }
        EXPECT_TRUE(check.findings.empty());
    }
}

TEST(LevelSolid, TakesOnlyWhatStandsStillOnTheLayerAndTheFrame)
{
    Plot plot;
    plot.add(Rect{0, 0, 10, 10});
    plot.add(Rect{20, 0, 10, 20}, "water");
    plot.scene.sprites[plot.add(Rect{40, 0, 10, 10})].motion = Motion{};
    plot.addBody(Rect{60, 0, 10, 10});
    Sprite& door = plot.scene.sprites[plot.add(Rect{80, 0, 10, 10})];
    Asset open = *door.asset;
    std::vector<Collider> colliders = *open.colliders;
    colliders[0].frames = std::vector{1};
    open.frames = 2;
    open.colliders = colliders;
    door.asset = open;
    const SpriteId line = plot.add(Polygon{{{0, 40}, {9, 40}, {9, 50}}, true});

    const LevelSolid solid = plot.check().solid;
    EXPECT_EQ(solid.area, 100);
    EXPECT_EQ(solid.chains, (std::vector<LevelChain>{{{{0, 40}, {9, 40}, {9, 50}}, line}}));
    EXPECT_EQ(mergeLevel(plot.scene, {.layer = "water"})->area, 200);
    EXPECT_EQ(levelLayers(plot.scene), (std::vector<LevelLayer>{{"default", 3}, {"water", 1}}));
    EXPECT_STREQ(checkLevel(plot.scene, {.body = "nobody"}).error().cause.code, "level-body");
    EXPECT_STREQ(checkLevel(plot.scene, {.body = "4"}).error().cause.code, "level-body-colliders");
    EXPECT_STREQ(checkLevel(plot.scene, {.tolerance = -1}).error().cause.code, "level-tolerance");
}

TEST(LevelSolid, KeepsTheHoleOfAPolygonThatTouchesItself)
{
    Plot plot;
    plot.add(Polygon{{{0, 0}, {30, 0}, {30, 30}, {0, 30}, {0, 10}, {10, 10}, {10, 20}, {20, 20}, {20, 10}, {0, 10}}});
    const LevelCheck check = plot.check();
    EXPECT_EQ(check.solid.area, 800);
    ASSERT_EQ(check.solid.outlines.size(), 2);
    EXPECT_TRUE(check.solid.outlines[1].hole);
    EXPECT_TRUE(check.findings.empty());
}

} // namespace
} // namespace graze::test
