#include "level/plot.h"
#include "support/rounds.h"

namespace graze::test {
namespace {

using Kind = LevelFinding::Kind;

struct Spot {
    Vec2 at;
    double size = 0;
};

void expectAt(const std::vector<LevelFinding>& findings, const std::vector<Spot>& spots, const Placement& pose)
{
    ASSERT_EQ(findings.size(), spots.size());
    for (const Spot& spot : spots) {
        EXPECT_TRUE(std::ranges::any_of(findings, [&](const LevelFinding& finding) {
            return length(finding.at - pose.toWorld(spot.at)) < 1e-3 && std::abs(finding.size - spot.size) < 1e-4;
        })) << spot.at.x;
    }
    EXPECT_TRUE(std::ranges::is_sorted(
        findings, {}, [](const LevelFinding& finding) { return std::pair(finding.at.y, finding.at.x); }));
}

TEST(LevelFaults, AreTheSmallStepsAndGapsOfAFloorHoweverItLies)
{
    constexpr double depth = 16;
    for (int seed = 0; seed < roundsOf(150); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const Placement pose = anyPose(random);
        Plot plot(pose);
        const double tolerance = plot.settings.tolerance = random.whole(1, 6) / 2.0;
        std::vector<Spot> ledges;
        std::vector<Spot> cracks;
        double x = 0;
        double lastTop = 0;
        for (int column = 0; column < 12; ++column) {
            const double top = column > 0 && random.coin() ? random.whole(0, 16) / 4.0 : lastTop;
            const double gap = column > 0 && random.whole(0, 2) == 0 ? random.whole(1, 14) / 4.0 : 0;
            if (gap > 0 && gap <= tolerance) {
                cracks.push_back({{x + gap / 2, (std::max(top, lastTop) + depth) / 2}, gap});
            } else if (gap == 0 && top != lastTop && std::abs(top - lastTop) <= tolerance) {
                ledges.push_back({{x, (top + lastTop) / 2}, std::abs(top - lastTop)});
            }
            const double width = random.real(5, 20);
            plot.add(Rect{x + gap, top, width, depth - top});
            x += gap + width;
            lastTop = top;
        }
        plot.add(Rect{0, depth, x, depth});
        const LevelCheck check = plot.check();
        expectAt(findingsOf(check, Kind::Crack), cracks, pose);
        expectAt(findingsOf(check, Kind::Ledge), ledges, pose);
    }
}

TEST(LevelFaults, CracksAreTheNarrowRunsOfFreePixels)
{
    constexpr int side = 20;
    for (int seed = 0; seed < roundsOf(80); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot;
        const std::set<Cell> cells = addBlocks(plot, random, side, 14, 8);
        const std::vector<LevelFinding> cracks = findingsOf(plot.check(), Kind::Crack);
        const auto isSolid = [&](Vec2 point) {
            return cells.contains({static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))});
        };
        for (const LevelFinding& crack : cracks) {
            const Vec2 across = perpendicular(unitOr(crack.to - crack.from, {})) * (crack.size / 2 + 0.1);
            EXPECT_LE(crack.size, 2);
            EXPECT_TRUE(!isSolid(crack.at) && isSolid(crack.at - across) && isSolid(crack.at + across));
            EXPECT_GE(crack.sprites.size(), 2);
        }
        for (const Cell& cell : cells) {
            for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
                const Vec2 from = middleOf(cell);
                const double width = isSolid(from + way * 2) ? 1 : 2;
                const Vec2 middle = from + way * (width + 1) / 2;
                // A small hole is one crack, whichever way it is looked at.
                const auto passesIt = [&](const LevelFinding& crack) {
                    return length(nearestOnSegment(crack.from, crack.to, middle) - middle) <= 0.5;
                };
                if (!isSolid(from + way) && isSolid(from + way * (width + 1))) {
                    EXPECT_TRUE(std::ranges::any_of(cracks, passesIt)) << middle.x << ", " << middle.y;
                }
            }
        }
    }
}

TEST(LevelFaults, KeepToTheirAngles)
{
    const auto count = [](Kind kind, const Shape& second) {
        Plot plot;
        plot.add(Rect{-40, 0, 40, 40});
        plot.add(second);
        return findingsOf(plot.check(), kind).size();
    };
    const auto wedge = [](double degrees) {
        return Polygon{{{0, 40}, Vec2{0, 40} + directionOf(degrees - 90) * 40, {40, 40}}};
    };
    EXPECT_EQ(count(Kind::Crack, wedge(9.9)), 1);
    EXPECT_EQ(count(Kind::Crack, wedge(10.1)), 0);
    const auto slope = [](double degrees) {
        return Polygon{{{0, 1}, Vec2{0, 1} + directionOf(degrees) * 20, {0, 40}}};
    };
    EXPECT_EQ(count(Kind::Ledge, slope(49.9)), 1);
    EXPECT_EQ(count(Kind::Ledge, slope(50.1)), 0);
    const auto ramp = [](double degrees) {
        const Vec2 foot = directionOf(degrees) * 1.5;
        return Polygon{{{0, 0}, foot, {40, foot.y}, {40, 40}, {0, 40}}};
    };
    EXPECT_EQ(count(Kind::Ledge, ramp(30.1)), 1);
    EXPECT_EQ(count(Kind::Ledge, ramp(29.9)), 0);
    EXPECT_EQ(count(Kind::Crack, Circle{{30.5, 20}, 30}), 0);
    EXPECT_EQ(count(Kind::Crack, Capsule{{5.5, 5}, {5.5, 30}, 5}), 1);
}

/// Two rows of whole tiles, with `odd` in some places of the upper one.
Scene floorWith(const Shape& odd, const std::set<int>& places)
{
    Scene scene;
    Asset flawed = *plainAsset({16, 16}, {odd});
    flawed.name = "odd";
    scene.assets = {Asset{.name = "whole", .width = 16, .height = 16}, flawed};
    for (int cell = 0; cell < 24; ++cell) {
        const int row = cell / 12;
        scene.sprites.push_back({.name = std::to_string(cell),
                                 .asset = scene.assets[places.contains(cell) ? 1 : 0],
                                 .position = Vec2{1.0 * (cell % 12), 1.0 * row} * 16});
    }
    return scene;
}

TEST(LevelMends, SnapTheFlawedTileEverywhere)
{
    for (int seed = 0; seed < roundsOf(30); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const double lack = random.real(0.01, 2);
        const std::array<Shape, 4> flaws{Rect{0, lack, 16, 16 - lack}, Rect{0, 0, 16 - lack, 16},
                                         Rect{0, -lack, 16, 16 + lack},
                                         Polygon{{{0, 0}, {16, lack}, {16, 16}, {0, 16}}}};
        Scene scene = floorWith(flaws.at(seed % flaws.size()), {random.whole(1, 4), random.whole(6, 10)});
        const std::vector<LevelFinding> findings = checkLevel(scene, {})->findings;
        ASSERT_GE(findings.size(), 2);
        for (const LevelFinding& finding : findings) {
            EXPECT_EQ(scene.sprites[finding.sprites.at(0)].asset->name, "odd");
        }
        const std::optional<LevelMend> mend = mendOf(scene, {}, findings[seed % findings.size()]).value();
        ASSERT_TRUE(mend);
        EXPECT_EQ(mend.value_or(LevelMend()).mended, findings.size());
        EXPECT_EQ(applyMend(scene, mend.value_or(LevelMend())).size(), 2);
        const LevelCheck after = checkLevel(scene, {}).value();
        EXPECT_TRUE(after.findings.empty());
        EXPECT_EQ(after.solid.area, 24 * 16 * 16);
    }
}

TEST(LevelMends, MoveASpriteThatIsOffTheGrid)
{
    Scene scene = floorWith(Rect{0, 0, 16, 16}, {});
    scene.sprites[5].position.y = 0.5;
    const LevelFinding ledge = checkLevel(scene, {})->findings.at(0);
    EXPECT_EQ(ledge.sprites.at(0), 5);
    EXPECT_EQ(mendOf(scene, {}, ledge).value(), (LevelMend{.sprite = 5, .position = {80, 0}, .mended = 2}));
}

TEST(LevelMends, AllAtOnceLeaveOnlyWhatNoSnapMends)
{
    std::size_t mended = 0;
    for (int seed = 0; seed < roundsOf(10); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot;
        addBlocks(plot, random, 30, 8, 16);
        const MendedLevel level = mendLevel(plot.scene, {}).value();
        const std::vector<LevelFinding> left = checkLevel(level.scene, {})->findings;
        EXPECT_EQ(left.size() + level.mended, plot.check().findings.size());
        for (const LevelFinding& finding : left) {
            EXPECT_FALSE(mendOf(level.scene, {}, finding).value());
        }
        mended += level.mended;
    }
    EXPECT_GT(mended, 10);
    EXPECT_FALSE(mendLevel(floorWith(Rect{0, 1, 16, 15}, {3}), {}, {.cancelled = [] { return true; }}));
}

TEST(LevelMends, LeaveFewerFindingsAndMoveNoFartherThanTheTolerance)
{
    int offered = 0;
    for (int seed = 0; seed < roundsOf(20); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot;
        addBlocks(plot, random, 30, 8, 16);
        const std::vector<LevelFinding> findings = plot.check().findings;
        for (const LevelFinding& finding : findings) {
            if (const std::optional<LevelMend> mend = mendOf(plot.scene, {}, finding).value()) {
                ++offered;
                Scene scene = plot.scene;
                applyMend(scene, *mend);
                EXPECT_TRUE(validate(scene));
                EXPECT_GT(mend->mended, 0);
                EXPECT_EQ(checkLevel(scene, {})->findings.size() + mend->mended, findings.size());
                const Box before = bounds(shapeOf(plot.scene.sprites[mend->sprite]));
                const Box after = bounds(shapeOf(scene.sprites[mend->sprite]));
                EXPECT_EQ(united(grown(before, 2), after), grown(before, 2));
                EXPECT_EQ(united(grown(after, 2), before), grown(after, 2));
            }
        }
    }
    EXPECT_GT(offered, 20);
}

} // namespace
} // namespace graze::test
