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

/// Cuts a wall at multiples of `unit`, or anywhere if that is 0.
void cutUp(test::RandomShapes& random, const Box& wall, double unit, int cuts, std::vector<Box>& pieces)
{
    const bool across = random.real(0, wall.width() + wall.height()) < wall.width();
    const double low = across ? wall.left : wall.top;
    const double high = across ? wall.right : wall.bottom;
    const double at = unit == 0 ? random.real(low, high) : std::round(random.real(low, high) / unit) * unit;
    if (cuts == 0 || at < low + 2 || at > high - 2) {
        pieces.push_back(wall);
        return;
    }
    cutUp(random, {wall.left, wall.top, across ? at : wall.right, across ? wall.bottom : at}, unit, cuts - 1, pieces);
    cutUp(random, {across ? at : wall.left, across ? wall.top : at, wall.right, wall.bottom}, unit, cuts - 1, pieces);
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

std::vector<Box> cutAll(test::RandomShapes& random, const std::vector<Box>& walls, double unit)
{
    std::vector<Box> pieces;
    for (const Box& wall : walls) {
        cutUp(random, wall, unit, 5, pieces);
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

TEST(Walls, InPiecesActAsInOnePiece)
{
    test::RandomShapes random(14);
    for (const Rules& rules : everyRules()) {
        std::size_t events = 0;
        for (int trial = 0; trial < 30; ++trial) {
            SCOPED_TRACE(testing::Message() << rules << ", trial " << trial);
            // `box` rounds each piece by itself, so only cuts at whole pixels leave the wall that it tests the same.
            const double unit = rules.method == Method::Box ? 1 : std::array{1.0, 0.5, 0.0}[trial % 3];
            const double degrees = rules.method == Method::Shape && trial % 5 == 0 ? random.real(0, 90) : 0;
            const bool onGrid = trial % 3 != 2;
            const Motion motion{.velocity = onGrid ? random.gridPoint(-8, 8) : random.point(-8, 8),
                                .steer = trial % 4 == 0 ? Vec2{2, 2} : Vec2{},
                                .onHit = rules.response,
                                .gravity = {0, trial % 2 == 0 ? 0.0 : 0.25},
                                .restitution = random.whole(0, 2) / 2.0};
            const Sprite mover =
                randomMover(random, onGrid ? random.gridPoint(120, 150) / 2 : random.point(62, 75), motion);
            std::vector<Box> walls = roomWalls(32);
            walls.push_back({100, 1.0 * random.whole(100, 140), 130, 160});
            Simulation whole = runOf(rules, {mover}, wallSprites(walls, degrees));
            Simulation cut = runOf(rules, {mover}, wallSprites(cutAll(random, walls, unit), degrees));
            Keys keys;
            for (int tick = 0; tick < 60; ++tick) {
                keys = tick % 20 == 0 ? randomKeys(random) : keys;
                events += playTicks(whole, 1, keys).size();
                playTicks(cut, 1, keys);
                ASSERT_LT(length(positionOf(cut, 0) - positionOf(whole, 0)), 1e-3)
                    << tick << positionOf(cut, 0) << positionOf(whole, 0);
                ASSERT_LT(length(velocityOf(cut, 0) - velocityOf(whole, 0)), 1e-3)
                    << tick << velocityOf(cut, 0) << velocityOf(whole, 0);
            }
        }
        EXPECT_GT(events, 60U) << rules;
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
