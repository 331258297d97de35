#include "play/stage.h"

#include <algorithm>

namespace graze {
namespace {

using OnHit = Motion::OnHit;

struct Rules {
    Method method = Method::Shape;
    bool continuous = false;
    OnHit response = OnHit::Bounce;

    [[nodiscard]] bool isSwept() const { return continuous || response == OnHit::Slide; }
};

std::ostream& operator<<(std::ostream& out, const Rules& rules)
{
    return out << methodId(rules.method) << (rules.continuous ? ", continuous" : "") << ", response "
               << int(rules.response);
}

std::vector<Rules> everyRules()
{
    std::vector<Rules> all;
    for (const OnHit response : {OnHit::Bounce, OnHit::Slide, OnHit::Impulse}) {
        all.insert(all.end(), {{Method::Shape, false, response},
                               {Method::Shape, true, response},
                               {Method::Box, false, response},
                               {Method::Pixel, false, response}});
    }
    return all;
}

Simulation runOf(const Rules& rules, std::vector<Sprite> sprites, const std::vector<Sprite>& walls)
{
    sprites.insert(sprites.end(), walls.begin(), walls.end());
    return Simulation(stage(std::move(sprites), rules.method, {.continuous = rules.continuous}));
}

struct Knife {
    double unit = 1;            ///< It cuts at multiples of this, or anywhere if it is 0.
    std::optional<bool> alongY; ///< Either way, if left out.
};

void cutUp(test::RandomShapes& random, const Box& wall, Knife knife, int cuts, std::vector<Box>& pieces)
{
    const double unit = knife.unit;
    const bool across = knife.alongY.value_or(random.real(0, wall.width() + wall.height()) < wall.width());
    const double low = across ? wall.left : wall.top;
    const double high = across ? wall.right : wall.bottom;
    const double at = unit == 0 ? random.real(low, high) : std::round(random.real(low, high) / unit) * unit;
    if (cuts == 0 || at < low + 2 || at > high - 2) {
        pieces.push_back(wall);
        return;
    }
    cutUp(random, {wall.left, wall.top, across ? at : wall.right, across ? wall.bottom : at}, knife, cuts - 1, pieces);
    cutUp(random, {across ? at : wall.left, across ? wall.top : at, wall.right, wall.bottom}, knife, cuts - 1, pieces);
}

/// Turned by `degrees` about the point (100, 100).
std::vector<Sprite> wallSprites(const std::vector<Box>& boxes, double degrees = 0)
{
    std::vector<Sprite> sprites;
    for (const Box& box : boxes) {
        const Vec2 size{box.width(), box.height()};
        const Vec2 center = rotated(box.center() - Vec2{100, 100}, degrees) + Vec2{100, 100};
        sprites.push_back(block(degrees == 0 ? Vec2{box.left, box.top} : center - size / 2, size));
        sprites.back().rotation = degrees;
    }
    return sprites;
}

/// The walls around the square from (40, 40) to (160, 160).
std::vector<Box> roomWalls(double thickness)
{
    const Box outer = grown({40, 40, 160, 160}, thickness);
    return {{outer.left, outer.top, outer.right, 40},
            {outer.left, 160, outer.right, outer.bottom},
            {outer.left, 40, 40, 160},
            {160, 40, outer.right, 160}};
}

std::vector<Box> cutAll(test::RandomShapes& random, const std::vector<Box>& walls, double unit, bool onlyAcross = false)
{
    std::vector<Box> pieces;
    for (const Box& wall : walls) {
        cutUp(random, wall, {unit, onlyAcross ? std::optional(wall.width() > wall.height()) : std::nullopt}, 5, pieces);
    }
    return pieces;
}

Sprite randomMover(test::RandomShapes& random, Vec2 position, const Motion& motion)
{
    const double size = 2.0 * random.whole(2, 8);
    const double half = size / 2;
    switch (random.whole(0, 3)) {
    case 0: return ball(position, size, motion);
    case 1:
        return withShapes(block(position, {size, size}, motion),
                          {Polygon{{{half, 0}, {size, half}, {half, size}, {0, half}}}});
    default: return block(position, {size, size}, motion);
    }
}

Keys randomKeys(test::RandomShapes& random)
{
    return {random.coin(), random.coin(), random.coin(), random.coin()};
}

Motion randomMotion(test::RandomShapes& random, OnHit response, Vec2 velocity)
{
    return {.velocity = velocity,
            .steer = random.whole(0, 3) == 0 ? Vec2{2, 2} : Vec2{},
            .onHit = response,
            .gravity = {0, random.coin() ? 0.0 : 0.25},
            .jump = random.whole(0, 3) == 0 ? 4.0 : 0.0,
            .restitution = random.whole(0, 2) / 2.0};
}

/// Plays both with the same random keys, and gives the number of events in the first.
std::size_t expectSameRuns(test::RandomShapes& random, Simulation whole, Simulation cut)
{
    std::size_t events = 0;
    Keys keys;
    for (int tick = 0; tick < 60; ++tick) {
        keys = tick % 20 == 0 ? randomKeys(random) : keys;
        events += playTicks(whole, 1, keys).size();
        playTicks(cut, 1, keys);
        if (length(positionOf(cut, 0) - positionOf(whole, 0)) + length(velocityOf(cut, 0) - velocityOf(whole, 0)) >
            1e-3) {
            ADD_FAILURE() << "tick " << tick << ": at " << positionOf(cut, 0) << " with " << velocityOf(cut, 0)
                          << ", not at " << positionOf(whole, 0) << " with " << velocityOf(whole, 0);
            break;
        }
    }
    return events;
}

TEST(Walls, InPiecesActAsInOnePiece)
{
    test::RandomShapes random(14);
    for (const Rules& rules : everyRules()) {
        std::size_t events = 0;
        for (int trial = 0; trial < 30; ++trial) {
            SCOPED_TRACE(testing::Message() << rules << ", trial " << trial);
            const double unit = std::array{1.0, 0.5, 0.0}[trial % 3];
            const double degrees = rules.method == Method::Shape && trial % 5 == 0 ? random.real(0, 90) : 0;
            const Vec2 velocity = unit > 0 ? random.gridPoint(-8, 8) : random.point(-8, 8);
            const Vec2 start = unit > 0 ? random.gridPoint(120, 150) / 2 : random.point(62, 75);
            const Sprite mover = randomMover(random, start, randomMotion(random, rules.response, velocity));
            // `box` rounds each piece by itself, so a cut between pixels moves the wall's far end. No such end may
            // show.
            const bool hidesEnds = rules.method == Method::Box && unit != 1;
            std::vector<Box> walls = roomWalls(32);
            if (!hidesEnds) {
                walls.push_back({100, 1.0 * random.whole(100, 140), 130, 160});
            }
            const std::vector<Box> pieces = cutAll(random, walls, unit, hidesEnds);
            events += expectSameRuns(random, runOf(rules, {mover}, wallSprites(walls, degrees)),
                                     runOf(rules, {mover}, wallSprites(pieces, degrees)));
        }
        EXPECT_GT(events, 60U) << rules;
    }
}

TEST(Walls, HillsInTrianglesOrSegmentsActAsInOnePiece)
{
    test::RandomShapes random(18);
    const auto spriteOf = [](const Polygon& polygon) { return withShapes(block({}, {1, 1}), {polygon}); };
    for (const Rules& rules : everyRules()) {
        std::size_t events = 0;
        for (int trial = 0; rules.method != Method::Box && trial < 8; ++trial) {
            SCOPED_TRACE(testing::Message() << rules << ", trial " << trial);
            Polygon hills{.points = {{0, 100}}, .open = rules.isSwept() && trial % 2 == 0};
            std::vector<Sprite> pieces;
            while (hills.points.back().x < 300) {
                const Vec2 from = hills.points.back();
                hills.points.push_back(from +
                                       Vec2{32, 16.0 * random.whole(from.y < 90 ? 0 : -2, from.y > 110 ? 0 : 2)});
                const Vec2 cut = from + (hills.points.back() - from) * (random.whole(1, 63) / 64.0);
                for (const auto& [a, b] : {std::pair(from, cut), std::pair(cut, hills.points.back())}) {
                    if (hills.open) {
                        pieces.push_back(spriteOf({.points = {a, b}, .open = true}));
                    } else {
                        pieces.push_back(spriteOf({{a, b, {b.x, 200}}}));
                        pieces.push_back(spriteOf({{a, {b.x, 200}, {a.x, 200}}}));
                    }
                }
            }
            if (!hills.open) {
                hills.points.insert(hills.points.end(), {{320, 200}, {0, 200}});
            }
            const Motion motion = randomMotion(random, rules.response, random.gridPoint(-1, 1) + Vec2{0, 4});
            const Sprite mover = randomMover(random, {random.whole(260, 360) / 2.0, 40}, motion);
            events += expectSameRuns(random, runOf(rules, {mover}, {spriteOf(hills)}), runOf(rules, {mover}, pieces));
        }
        EXPECT_TRUE(rules.method == Method::Box || events >= 8) << rules;
    }
}

TEST(Walls, NoSpriteLeavesAClosedRoom)
{
    test::RandomShapes random(15);
    for (const Rules& rules : everyRules()) {
        for (int trial = 0; trial < 6; ++trial) {
            SCOPED_TRACE(testing::Message() << rules << ", trial " << trial);
            const int count = trial < 2 ? 16 : 1;
            const double speed = rules.isSwept() ? 150 : 5;
            std::vector<Sprite> movers;
            for (int i = 0; i < count; ++i) {
                const Vec2 cell{double(i % 4), std::floor(i / 4.0)};
                movers.push_back(randomMover(random, cell * 28 + Vec2{48, 48},
                                             {.velocity = random.point(-speed, speed),
                                              .steer = {1, 1},
                                              .onHit = rules.response,
                                              .gravity = {0, trial % 2 == 0 ? 0.0 : 0.1},
                                              .restitution = trial % 2 == 0 ? 1 : 0.2}));
            }
            const std::vector<Box> walls = cutAll(random, roomWalls(rules.isSwept() ? 1 : 32), trial % 3 * 0.5);
            Simulation run = runOf(rules, movers, wallSprites(walls));
            Keys keys;
            for (int tick = 0; tick < 150; ++tick) {
                keys = tick % 50 == 0 ? randomKeys(random) : keys;
                ASSERT_TRUE(run.step(keys));
                for (SpriteId id = 0; id < movers.size(); ++id) {
                    const Vec2 center = positionOf(run, id) + movers[id].asset->frameSize() / 2;
                    ASSERT_TRUE(contains(Rect{39, 39, 122, 122}, center)) << "tick " << tick << ": " << id << center;
                }
            }
        }
    }
}

TEST(Walls, ASlidingSpriteDoesNotSqueezeABouncingOneThroughAWall)
{
    Motion falling = bouncing({0, 3});
    falling.gravity = {0, 1};
    const Motion pressing{.steer = {0, 3}, .onHit = OnHit::Slide};
    Simulation run = runOf({}, {block({50, 90}, {10, 10}, falling), block({0, 70}, {110, 20}, pressing)},
                           {block({0, 100}, {200, 4})});
    for (int tick = 0; tick < 60; ++tick) {
        playTicks(run, 1, {.down = true});
        ASSERT_LE(positionOf(run, 0).y, 90 + touchDepth) << tick;
    }
}

TEST(Walls, AnInnerCornerActsAsItsTwoWalls)
{
    const Polygon corner{{{0, 50}, {50, 50}, {50, 0}, {70, 0}, {70, 70}, {0, 70}}};
    const Polygon chain{.points = {{0, 50}, {50, 50}, {50, 0}}, .open = true};
    for (const Rules& rules : {Rules{}, Rules{.continuous = true}, Rules{Method::Pixel}}) {
        for (const Polygon& shape : {corner, chain}) {
            if (shape.open && rules.method == Method::Pixel) {
                continue;
            }
            Simulation run = runOf(rules, {block({37, 39}, {10, 10}, bouncing({6, 2}))},
                                   {withShapes(block({0, 0}, {70, 70}), {shape})});
            playTicks(run, 1);
            EXPECT_TRUE(isAt(run, 0, {40, 40}, {-6, -2})) << rules << shape.open;
        }
    }
}

TEST(Walls, PixelsTakeTheirNormalFromTheMasks)
{
    // Far from the wall's center, the line of centers runs along the wall.
    Simulation flat = runOf({Method::Pixel}, {ball({20, 68}, 30, bouncing({-3, 5}))}, {block({0, 100}, {400, 30})});
    playTicks(flat, 1);
    EXPECT_TRUE(isAt(flat, 0, {17, 70}, {-3, -5}));

    const Polygon ramp{{{0, 200}, {200, 0}, {200, 200}}};
    Simulation slope = runOf({Method::Pixel}, {ball({30, 100}, 20, bouncing({0, 4}))},
                             {withShapes(block({0, 0}, {200, 200}), {ramp})});
    playTicks(slope, 15);
    EXPECT_LT(length(velocityOf(slope, 0) - Vec2{-4, 0}), 0.1) << velocityOf(slope, 0);
}

TEST(Walls, ASpriteThatStartsDeepInTilesComesOutByTheShortestWay)
{
    test::RandomShapes random(16);
    const std::vector<Sprite> tiles = wallSprites(cutAll(random, {{0, 100, 300, 200}}, 1));
    for (const Rules& rules : everyRules()) {
        Simulation run = runOf(rules, {block({140, 125}, {8, 8}, {.onHit = rules.response})}, tiles);
        playTicks(run, 1);
        EXPECT_TRUE(isAt(run, 0, {140, 92}, {})) << rules;
    }
}

TEST(Walls, SteeringSlidesAlongTiles)
{
    test::RandomShapes random(17);
    const std::vector<Sprite> tiles = wallSprites(cutAll(random, {{0, 100, 300, 116}}, 1));
    for (const Rules& rules : everyRules()) {
        Simulation run = runOf(rules, {block({10, 81}, {16, 16}, {.steer = {2, 2}, .onHit = rules.response})}, tiles);
        playTicks(run, 100, {.right = true, .down = true});
        EXPECT_TRUE(isAt(run, 0, {210, 84}, {})) << rules;
    }
}

} // namespace
} // namespace graze
