#include "support/random_sprites.h"
#include "support/rounds.h"

#include <graze/experimental/trace.h>
#include <graze/play.h>

#include <gtest/gtest.h>

namespace graze::test {
namespace {

/// Two plain sprites near each other, half of them on whole pixels, where touches are common.
class RandomPairs : public RandomSprites {
public:
    using RandomSprites::RandomSprites;

    Scene of(const Shape& a, const Shape& b, bool onGrid)
    {
        const double size = onGrid ? 8 : 40;
        const Vec2 far = whole(0, 4) == 0 ? Vec2{9e5, -9e5} : Vec2();
        Scene made;
        for (const Shape* each : {&a, &b}) {
            made.sprites.push_back({.name = each == &a ? "a" : "b",
                                    .asset = plainAsset({size, size}, {*each}),
                                    .position = far + (onGrid ? gridPoint(0, 9) : point(0, 45)),
                                    .rotation = onGrid ? 90.0 * whole(0, 3) : real(0, 360),
                                    .flipX = coin()});
        }
        return made;
    }

    Scene any() { return coin() ? of(gridShape(), gridShape(), true) : of(shape(), shape(), false); }
};

bool isConvex(const Scene& scene)
{
    return std::ranges::all_of(scene.sprites, [](const Sprite& sprite) {
        return Body(sprite.asset->collidersOrDefault()[0].shape(sprite.asset->frameSize())).kind() !=
               Body::Kind::Concave;
    });
}

TraceAnswer answerOf(const World& world, Algorithm algorithm, Vec2 from = {}, Vec2 move = {})
{
    return trace(world, {algorithm, {0, 1}, from, move}).value().answer;
}

Shape placedShape(const Sprite& sprite)
{
    return placed(sprite.asset->collidersOrDefault()[0].shape(sprite.asset->frameSize()), sprite.placement());
}

TEST(PairTraces, TheClassicTestsAndTheMasksGiveTheirMethodsVerdicts)
{
    RandomSprites random(1);
    int hits = 0;
    for (int round = 0; round < roundsOf(1500); ++round) {
        const Scene scene = random.scene(2, 12, Method::Shape);
        const World world(scene);
        for (const Method method : {Method::Span, Method::Box, Method::Distance, Method::Pixel}) {
            const bool hit = world.measure({0, 1}, method).value().hit;
            ASSERT_EQ(answerOf(world, algorithmFor({.method = method})).hit, hit) << round << ' ' << int(method);
            hits += int(hit);
        }
    }
    EXPECT_GT(hits, 1000);
}

TEST(PairTraces, TheConvexAlgorithmsGiveTheExactContact)
{
    RandomPairs random(2);
    std::array<int, 3> relations{};
    for (int round = 0; round < roundsOf(4000); ++round) {
        SCOPED_TRACE(round);
        const Scene scene = random.any();
        const World world(scene);
        const SpriteContact exact = world.measure({0, 1}, Method::Shape).value();
        ++relations[std::size_t(exact.relation)];
        for (const Algorithm algorithm : {Algorithm::Sat, Algorithm::Minkowski, Algorithm::Gjk, Algorithm::Epa}) {
            SCOPED_TRACE(infoOf(algorithm).id);
            const TraceAnswer answer = answerOf(world, algorithm);
            ASSERT_EQ(answer.hit, exact.hit);
            ASSERT_EQ(answer.depth.has_value(), exact.hit && algorithm != Algorithm::Gjk);
            ASSERT_NEAR(answer.gap.value_or(exact.gap), exact.gap, 1e-6);
            if (answer.depth && isConvex(scene)) {
                ASSERT_NEAR(*answer.depth, exact.depth, 1e-6);
                const Shape freed = translated(placedShape(scene.sprites[1]), *answer.normal * *answer.depth);
                ASSERT_NEAR(collide(placedShape(scene.sprites[0]), freed).separation, 0, 1e-5);
            }
        }
    }
    EXPECT_GT(std::ranges::min(relations), 30);
}

TEST(PairTraces, TheFormulasGiveTheExactVerdict)
{
    RandomPairs random(3);
    for (int round = 0; round < roundsOf(1500); ++round) {
        const bool onGrid = random.coin();
        const auto circle = [&] {
            return onGrid ? Circle{{4, 4}, 1.0 * random.whole(1, 4)} : random.shape(ShapeKind::Circle);
        };
        const Shape rect = onGrid ? Rect{0, 0, 4, 6} : random.shape(ShapeKind::TurnedRect);
        for (const Scene& scene : {random.of(circle(), circle(), onGrid), random.of(circle(), rect, onGrid),
                                   random.of(rect, circle(), onGrid)}) {
            const World world(scene);
            const Algorithm algorithm = algorithmFor(explain(world, {0, 1}));
            ASSERT_NE(algorithm, Algorithm::Sat);
            ASSERT_EQ(answerOf(world, algorithm).hit, world.hitCount() == 1) << round;
        }
        const Scene scene = random.of(onGrid ? random.skyline(8) : random.shape(ShapeKind::Tangle), circle(), onGrid);
        const Polygon polygon = std::get<Polygon>(placedShape(scene.sprites[0]));
        const Vec2 point = centroid(placedShape(scene.sprites[1]));
        bool isInside = contains(polygon, point);
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Vec2 next = polygon.points[(i + 1) % polygon.points.size()];
            isInside = isInside && length(nearestOnSegment(polygon.points[i], next, point) - point) > touchDepth;
        }
        ASSERT_EQ(answerOf(World(scene), Algorithm::PointInPolygon).hit, isInside) << round;
    }
}

TEST(PairTraces, RaysAndSweepsGiveTheExactTimeOfImpact)
{
    RandomPairs random(4);
    int hits = 0;
    const auto expectImpact = [&](const TraceAnswer& answer, const Shape& still, const Shape& mover, Vec2 move) {
        const Body a(still);
        const Body b(mover);
        const std::optional<Impact> exact = firstOverlap({a, {}}, {b, {}}, move);
        ASSERT_EQ(answer.hit, exact.has_value());
        if (exact) {
            ++hits;
            ASSERT_NEAR(*answer.fraction, exact->time, 1e-3);
        }
    };
    for (int round = 0; round < roundsOf(1500) && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const Scene pair = random.any();
        const Vec2 move = random.gridPoint(-3, 3) * 9;
        expectImpact(answerOf(World(pair), Algorithm::Sweep, {}, move), placedShape(pair.sprites[0]),
                     placedShape(pair.sprites[1]), move);

        const Scene targets = random.of(Rect{0, 0, 6, 4}, Circle{{4, 4}, 5}, true);
        const Vec2 from = targets.sprites[0].position + random.gridPoint(-6, 12) + random.gridPoint(-1, 1) * 1e-7;
        const Shape tip = Circle{from, 1e-9};
        expectImpact(answerOf(World(targets), Algorithm::Slabs, from, move), placedShape(targets.sprites[0]), tip,
                     move);
        expectImpact(trace(World(targets), {Algorithm::RayCircle, {1, 0}, from, move}).value().answer,
                     placedShape(targets.sprites[1]), tip, move);
    }
    EXPECT_GT(hits, 1000);
}

TEST(PairTraces, ResponsesDoWhatPlayDoes)
{
    using OnHit = Motion::OnHit;
    RandomPairs random(5);
    int turned = 0;
    for (int round = 0; round < roundsOf(600); ++round) {
        SCOPED_TRACE(round);
        Scene scene = random.of(random.shape(ShapeKind::Convex), random.shape(ShapeKind::Capsule), false);
        const bool trades = random.coin();
        const int mover = random.whole(0, 1);
        const auto motion = [&](OnHit response) {
            return Motion{.velocity = random.point(-3, 3),
                          .onHit = response,
                          .mass = random.real(1, 5),
                          .restitution = random.real(0, 1)};
        };
        scene.sprites[mover].motion = motion(trades ? OnHit::Impulse : OnHit::Bounce);
        if (trades && random.coin()) {
            scene.sprites[1 - mover].motion = motion(OnHit::Impulse);
        }
        const World world(scene);
        const TraceAnswer answer = answerOf(world, trades ? Algorithm::Impulse : Algorithm::Reflect);

        Scene before = scene;
        for (Sprite& sprite : before.sprites) {
            sprite.position = sprite.position - sprite.motion->velocity;
        }
        Simulation run(before);
        ASSERT_TRUE(run.step());
        for (const std::size_t side : {0, 1}) {
            const Sprite& played = run.scene().sprites[side];
            ASSERT_NEAR(length(played.motion->velocity - (*answer.velocities)[side]), 0, 1e-4);
            ASSERT_NEAR(length(played.position - scene.sprites[side].position - (*answer.moves)[side]), 0, 1e-3);
        }
        if (!trades && (*answer.velocities)[mover] != scene.sprites[mover].motion->velocity) {
            ++turned;
            const Vec2 slid = (*answerOf(world, Algorithm::Slide).velocities)[mover];
            ASSERT_NEAR(length(slid * 2 - (*answer.velocities)[mover] - scene.sprites[mover].motion->velocity), 0,
                        1e-9);
            ASSERT_EQ(answerOf(world, Algorithm::PushOut).moves, answer.moves);
        }
    }
    EXPECT_GT(turned, 20);
}

} // namespace
} // namespace graze::test
