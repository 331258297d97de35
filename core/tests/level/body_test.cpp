#include "level/plot.h"
#include "support/rounds.h"

#include <map>

namespace graze::test {
namespace {

bool escapes(const LevelCheck& check)
{
    return !findingsOf(check, LevelFinding::Kind::Escape).empty();
}

/// On whole pixels, where a body that goes a pixel at a time gets to all that it can.
class PixelLevel {
public:
    static constexpr int side = 20;

    PixelLevel(RandomShapes& random, bool withOneWay)
    {
        plot.scene.settings.world = {side, side};
        const int width = random.whole(2, 4);
        const int height = random.whole(2, 4);
        m_body = {{0, 0, 1.0 * width, 1.0 * height}};
        Shape body = Rect{0, 0, 1.0 * width, 1.0 * height};
        if (random.coin()) {
            m_body = {{0, 0, 2, 4}, {0, 2, 4, 4}};
            body = Polygon{{{0, 0}, {2, 0}, {2, 2}, {4, 2}, {4, 4}, {0, 4}}};
        }
        m_start = {random.whole(1, side - 5), random.whole(1, side - 5)};
        plot.addBody(translated(body, {1.0 * m_start.first, 1.0 * m_start.second}));

        const double doorAt = random.whole(0, side - 5);
        const double doorEnd = doorAt + random.whole(0, 5);
        for (const Box& wall : {Box{0, 0, side, 1}, Box{0, 0, 1, side}, Box{side - 1, 0, side, side},
                                Box{-1, side - 1, doorAt, side}, Box{doorEnd, side - 1, side + 1, side}}) {
            addWall(wall, false);
        }
        for (int count = random.whole(4, 14); count > 0; --count) {
            const Vec2 corner = random.gridPoint(0, side - 1);
            const Vec2 size{1.0 * random.whole(0, 2), 1.0 * random.whole(1, 12)};
            if (withOneWay && random.coin()) {
                addWall({corner.x - size.y, corner.y, corner.x + size.y, corner.y}, true);
            } else {
                const Vec2 end = corner + (random.coin() ? size : Vec2{size.y, size.x});
                addWall({corner.x, corner.y, end.x, end.y}, false);
            }
        }
    }

    [[nodiscard]] std::set<Cell> places() const
    {
        return flooded(m_start, [&](Cell from, Cell to) {
            const auto landsOn = [&](const Box& line) {
                return to.second > from.second && hits(to, line) && !hits(from, line);
            };
            return std::min(to.first, to.second) >= -18 && std::max(to.first, to.second) <= side + 14 &&
                   std::ranges::none_of(m_walls, [&](const Box& wall) { return hits(to, wall); }) &&
                   std::ranges::none_of(m_oneWay, landsOn);
        });
    }

    [[nodiscard]] bool hits(Cell place, const Box& box) const
    {
        const auto [x, y] = place;
        return std::ranges::any_of(m_body, [&, x = x, y = y](const Box& part) {
            return part.left + x < box.right && box.left < part.right + x && part.top + y < box.bottom &&
                   box.top < part.bottom + y;
        });
    }

    Plot plot;

private:
    /// A box without area is a polyline.
    void addWall(const Box& box, bool oneWay)
    {
        if (!oneWay && hits(m_start, box)) {
            return;
        }
        (oneWay ? m_oneWay : m_walls).push_back(box);
        plot.add(box.width() * box.height() > 0 ? Shape(Rect{box.left, box.top, box.width(), box.height()})
                                                : Polygon{{{box.left, box.top}, {box.right, box.bottom}}, true},
                 "default", oneWay);
    }

    std::vector<Box> m_body;
    Cell m_start;
    std::vector<Box> m_walls;
    std::vector<Box> m_oneWay;
};

TEST(LevelBody, GetsWhereStepsOfAPixelDo)
{
    for (int seed = 0; seed < roundsOf(40); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        PixelLevel level(random, seed % 2 == 1);
        const std::set<Cell> places = level.places();
        const auto anyPlace = [&](const Box& box, bool hits) {
            return std::ranges::any_of(places, [&](Cell place) { return level.hits(place, box) == hits; });
        };
        std::map<SpriteId, Vec2> coins;
        for (int count = 0; count < 15; ++count) {
            const Vec2 at = random.gridPoint(0, PixelLevel::side - 1);
            coins[level.plot.add(Rect{at.x, at.y, 1, 1}, "coins")] = at;
        }
        const LevelCheck check = level.plot.check();
        const LevelReach reach = check.reach.value_or(LevelReach());
        EXPECT_FALSE(reach.freedBy);
        EXPECT_EQ(escapes(check), anyPlace({0, 0, PixelLevel::side, PixelLevel::side}, false));
        for (const auto& [coin, at] : coins) {
            const bool reached = anyPlace({at.x, at.y, at.x + 1, at.y + 1}, true);
            EXPECT_EQ(cannotReach(check, coin), !reached) << at.x << ", " << at.y;
            EXPECT_EQ(windingAt(reach.region, at + Vec2{0.5, 0.5}), reached ? 1 : 0);
        }
    }
}

TEST(LevelBody, OfAnyShapeGetsAsFarAsACarefulWalkAndNoFartherThanACarelessOne)
{
    constexpr int side = 24;
    int sure = 0;
    int barred = 0;
    for (int seed = 0; seed < roundsOf(16); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        Plot plot(anyPose(random));
        plot.addRoom({side, side});
        const Shape shape = translated(random.shape(6), {-3, -3});
        const Body body(shape);
        const PlacedBody atOrigin(body, {});
        const auto at = [&](Cell cell) { return atOrigin.moved(middleOf(cell)); };
        const Cell start{7, 7};
        std::vector<Body> walls;
        walls.reserve(plot.scene.sprites.size());
        for (const Sprite& sprite : plot.scene.sprites) {
            walls.emplace_back(sprite.asset->colliders->front().shape({1, 1}));
        }
        for (int count = 0; count < 9; ++count) {
            const Shape wall =
                count % 3 == 0 ? Polygon{{random.point(0, side), random.point(0, side), random.point(0, side)}, true}
                               : translated(random.shape(10), random.point(-5, side - 5));
            if (const Body made(wall); !collideWithin({made, {}}, at(start), 0.5)) {
                walls.push_back(made);
                plot.add(wall);
            }
        }
        const auto placesWhere = [&](auto isFree) {
            return flooded(start, [&](Cell, Cell to) {
                return std::min(to.first, to.second) >= -3 && std::max(to.first, to.second) < side + 3 &&
                       std::ranges::all_of(walls, [&](const Body& wall) {
                           return isFree(collideWithin({wall, {}}, at(to), 0.5));
                       });
            });
        };
        const std::set<Cell> careful = placesWhere([](const std::optional<Contact>& contact) { return !contact; });
        const std::set<Cell> careless =
            placesWhere([](const std::optional<Contact>& contact) { return !contact || contact->separation > -0.75; });
        plot.addBody(translated(shape, middleOf(start)));
        std::map<SpriteId, Body> coins;
        for (int count = 0; count < 10; ++count) {
            const Circle coin{random.point(0, side), 1};
            coins.emplace(plot.add(coin, "coins"), coin);
        }
        const LevelCheck check = plot.check();
        for (const auto& entry : coins) {
            const PlacedBody coin(entry.second, {});
            if (std::ranges::any_of(careful, [&](Cell cell) { return collide(coin, at(cell)).separation < -0.02; })) {
                ++sure;
                EXPECT_FALSE(cannotReach(check, entry.first));
            } else if (std::ranges::none_of(
                           careless, [&](Cell cell) { return collideWithin(coin, at(cell), 0.75).has_value(); })) {
                ++barred;
                EXPECT_TRUE(cannotReach(check, entry.first));
            }
        }
    }
    EXPECT_GT(std::min(sure, barred), 20);
}

TEST(LevelBody, FitsAGapOfItsOwnSizeAndTellsByHowMuchItMissesOthers)
{
    const std::array<Shape, 5> bodies{Rect{10, 20, 12, 10}, Circle{{15, 25}, 5}, Capsule{{10, 25}, {20, 25}, 5},
                                      Polygon{{{10, 25}, {15, 20}, {20, 25}, {15, 30}}},
                                      Polygon{{{10, 20}, {20, 20}, {15, 25}, {20, 30}, {10, 30}}}};
    for (int seed = 0; seed < roundsOf(120); ++seed) {
        SCOPED_TRACE(seed);
        RandomShapes random(seed);
        const Placement pose = anyPose(random);
        Plot plot(pose);
        plot.addRoom({100, 60});
        const double lack = std::array{0.0, random.real(0.05, 1.95), 2.0, random.real(2.9, 6)}.at(seed % 4);
        const double top = random.real(15, 35);
        const double bottom = top + 10 - lack;
        const std::array<std::array<Shape, 2>, 5> doors{
            {{Rect{46, 0, 8, top}, Rect{46, bottom, 8, 60 - bottom}},
             {Polygon{{{50, 0}, {50, top}}, true}, Polygon{{{50, bottom}, {50, 60}}, true}},
             {Polygon{{{45, 0}, {55, 0}, {50, top}}}, Polygon{{{45, 60}, {55, 60}, {50, bottom}}}},
             {Rect{46, 0, 8, top}, Rect{28, bottom, 50, 60 - bottom}},
             {Capsule{{50, 0}, {50, top - 4}, 4}, Capsule{{50, bottom + 4}, {50, 60}, 4}}}};
        const int door = random.whole(0, 4);
        const int body = random.whole(0, 4);
        const std::set posts{plot.add(doors.at(door)[0]), plot.add(doors.at(door)[1])};
        plot.addBody(bodies.at(body));
        // Sharp posts let the diamond through sooner if they part aslant.
        const double shortBy = body == 3 && (door == 1 || door == 2) ? lack / std::sqrt(2) : lack;
        const SpriteId key = plot.add(Rect{90, 28, 4, 4}, "keys");

        const LevelCheck check = plot.check();
        EXPECT_EQ(cannotReach(check, key), lack > 0);
        const std::vector<LevelPassage> passages = check.reach.value_or(LevelReach()).passages;
        ASSERT_EQ(passages.size(), shortBy > 0 && shortBy <= 2 ? 1 : 0);
        for (const LevelPassage& passage : passages) {
            EXPECT_NEAR(passage.shortBy, shortBy, 0.021);
            EXPECT_LT(length(passage.at - pose.toWorld({50, (top + bottom) / 2})), 4.5);
            EXPECT_EQ(std::set(passage.sprites.begin(), passage.sprites.end()), posts);
        }
    }
}

TEST(LevelBody, APointedOneJustMissesTheGapBetweenTwoSpikesHoweverTiesAreRounded)
{
    for (const double top : {17.826817591584877, 18.701486037526475, 31.083445732725846}) {
        Plot plot;
        plot.addRoom({100, 60});
        plot.add(Polygon{{{45, 0}, {55, 0}, {50, top}}});
        plot.add(Polygon{{{45, 60}, {55, 60}, {50, top + 8}}});
        plot.addBody(Polygon{{{10, 25}, {15, 20}, {20, 25}, {15, 30}}});
        EXPECT_EQ(plot.check().reach.value_or(LevelReach()).passages.size(), 1) << top;
    }
}

TEST(LevelBody, APassageBlamesTheShapeThatSticksOutOfItsTile)
{
    for (const bool isLowerAtFault : {false, true}) {
        Plot plot;
        plot.addRoom({48, 48});
        for (const bool isLower : {false, true}) {
            Collider collider;
            const double extra = isLower == isLowerAtFault ? 1 : 0;
            collider.setShape(Rect{0, isLower ? -extra : 0, 16, 16 + extra}, {16, 16});
            plot.scene.sprites.push_back({.name = isLower ? "lower" : "upper",
                                          .asset = Asset{.width = 16, .height = 16, .colliders = std::vector{collider}},
                                          .position = {20, isLower ? 32.0 : 0.0}});
        }
        plot.addBody(Rect{0, 0, 8, 16});
        const SpriteId cause = plot.check().reach->passages.at(0).sprites.at(0);
        EXPECT_EQ(plot.scene.sprites[cause].name, isLowerAtFault ? "lower" : "upper");
    }
}

/// The walls of the world but for its floor, which lacks the stretches from 20 to 40 and from 150 to 170.
Plot leakyRoom()
{
    Plot plot;
    plot.scene.settings.world = {200, 100};
    for (const Rect wall : {Rect{0, 0, 200, 10}, Rect{0, 0, 10, 100}, Rect{190, 0, 10, 100}, Rect{0, 90, 20, 10},
                            Rect{40, 90, 110, 10}, Rect{170, 90, 30, 10}}) {
        plot.add(wall);
    }
    return plot;
}

TEST(LevelBody, ShowsItsLeaksNearestFirstAndTheWayToThem)
{
    Plot plot = leakyRoom();
    plot.addBody(Rect{110, 80, 10, 10});
    const LevelCheck check = plot.check();
    const LevelReach reach = check.reach.value_or(LevelReach());
    EXPECT_EQ(reach.leaks, (std::vector<LevelLeak>{{{150, 100}, {170, 100}}, {{20, 100}, {40, 100}}}));
    EXPECT_EQ(reach.wayOut, (std::vector<Vec2>{{115, 85}, {155, 85}, {160, 100}}));
    ASSERT_EQ(check.findings.size(), 1);
    EXPECT_EQ(check.findings[0].at, (Vec2{160, 100}));
}

TEST(LevelBody, CannotGoAroundAWallWhereTheWorldsEdgeStopsIt)
{
    Plot plot;
    plot.scene.settings.world = {200, 100};
    plot.add(Rect{100, 0, 10, 100});
    plot.add(Rect{0, 90, 60, 10});
    const SpriteId beyond = plot.add(Rect{150, 50, 4, 4}, "coins");
    const SpriteId inCorner = plot.add(Rect{0, 0, 1, 1}, "coins");
    plot.addBody(Rect{-2, 40, 10, 10});
    EXPECT_TRUE(escapes(plot.check()));
    EXPECT_FALSE(cannotReach(plot.check(), beyond));

    plot.settings.edge = LevelSettings::Edge::Wall;
    const LevelCheck walled = plot.check();
    EXPECT_FALSE(escapes(walled));
    EXPECT_TRUE(cannotReach(walled, beyond));
    EXPECT_FALSE(cannotReach(walled, inCorner));
    EXPECT_EQ(walled.reach.value_or(LevelReach()).freedBy, (Vec2{2, 0}));
    EXPECT_TRUE(walled.solid.chains.empty());

    plot.settings.edge = LevelSettings::Edge::OpenBelow;
    EXPECT_EQ(plot.check().reach.value_or(LevelReach()).leaks, (std::vector<LevelLeak>{{{60, 100}, {100, 100}}}));
}

TEST(LevelBody, IsHeldByOneWayFloorsAndNotByWhatItIgnores)
{
    Plot plot = leakyRoom();
    plot.add(Rect{10, 88, 180, 2}, "default", true);
    plot.add(Rect{10, 50, 180, 2}, "default", true);
    plot.add(Rect{10, 84, 60, 1}, "default", true);
    const SpriteId coin = plot.add(Circle{{100, 20}, 4}, "coins");
    plot.addBody(Rect{110, 70, 10, 10});
    EXPECT_FALSE(escapes(plot.check()));
    EXPECT_FALSE(cannotReach(plot.check(), coin));
    plot.scene.settings.ignore = {{"default", "default"}};
    EXPECT_FALSE(checkLevel(plot.scene, plot.settings));
}

TEST(LevelBody, StartsFromTheNearestFreePlace)
{
    Plot plot = leakyRoom();
    plot.addBody(Rect{100, 63, 30, 30});
    const LevelCheck check = plot.check();
    EXPECT_EQ(check.reach.value_or(LevelReach()).freedBy, (Vec2{0, -3}));
    EXPECT_FALSE(escapes(check));
}

} // namespace
} // namespace graze::test
