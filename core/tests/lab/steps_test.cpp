#include "support/random_sprites.h"
#include "support/rounds.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/inspect.h>
#include <graze/experimental/trace.h>

#include <gtest/gtest.h>

#include <cstring>

namespace graze::test {
namespace {

constexpr std::array broadPhases{Algorithm::Brute, Algorithm::Grid, Algorithm::Quadtree, Algorithm::SweepAndPrune,
                                 Algorithm::Tree};

void expectWellFormed(const Trace& whole, const TraceStep& step)
{
    EXPECT_LT(step.line, std::ssize(whole.code));
    ASSERT_GT(std::strlen(step.sentence.text), 0U);
    EXPECT_EQ(std::string(step.sentence.text).find('%' + std::to_string(step.sentence.arguments.size() + 1)),
              std::string::npos)
        << step.sentence.text;
    for (const TraceMark& mark : step.marks) {
        EXPECT_TRUE(!mark.inSecondView || whole.secondView);
        EXPECT_TRUE(std::ranges::all_of(mark.points, [](Vec2 point) { return std::isfinite(point.x + point.y); }))
            << step.sentence.text;
    }
}

TEST(TraceSteps, AStepAskedForAloneIsTheOneOfTheWholeRun)
{
    RandomSprites random(6);
    std::size_t traced = 0;
    for (int round = 0; round < roundsOf(60) && !HasFailure(); ++round) {
        const Scene scene = random.scene(7, 8, Method::Shape);
        const World world(scene);
        for (const AlgorithmInfo& info : algorithms()) {
            SCOPED_TRACE(std::string(info.id) + " in round " + std::to_string(round));
            const TraceInput input{info.algorithm, {0, 1}, random.gridPoint(-9, 9), random.gridPoint(-1, 1) * 20};
            std::vector<TraceStep> steps;
            const Result<Trace> whole =
                traceEach(world, input, lastStep, [&](const TraceStep& step) { steps.push_back(step); });
            if (!whole) {
                EXPECT_STREQ(whole.error().cause.code, "no-collider");
                continue;
            }
            ++traced;
            ASSERT_EQ(steps.size(), whole->stepCount);
            EXPECT_EQ(whole->step.index, steps.size() - 1);
            for (const TraceStep& step : steps) {
                expectWellFormed(*whole, step);
            }
            const TraceStep& expected = steps[random.whole(0, int(steps.size()) - 1)];
            const TraceStep alone = trace(world, input, expected.index).value().step;
            EXPECT_EQ(alone.line, expected.line);
            EXPECT_EQ(alone.sentence.arguments, expected.sentence.arguments);
            EXPECT_EQ(alone.marks.size(), expected.marks.size());
            for (std::size_t i = 0; i < expected.variables.size(); ++i) {
                const TraceVariable& variable = alone.variables.at(i);
                EXPECT_EQ(variable.value, expected.variables[i].value) << variable.name;
                EXPECT_EQ(variable.changed, expected.variables[i].changed) << variable.name;
                EXPECT_TRUE(std::ranges::any_of(whole->code, [&](std::string_view line) {
                    return line.find(variable.name) != std::string_view::npos;
                })) << variable.name;
            }
        }
    }
    EXPECT_GT(traced, 1000U);
}

TEST(BroadPhaseTraces, FindEveryPairOfBoundsOnce)
{
    RandomSprites random(7);
    for (int round = 0; round < roundsOf(150); ++round) {
        const Scene scene = random.scene(random.whole(0, 90), random.whole(1, 120), Method::Shape);
        const World world(scene);
        std::vector<Box> boxes;
        for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
            std::optional<Box> box;
            for (const TestedShape& tested : testedShapes(world, id)) {
                box = united(box.value_or(bounds(tested.shape)), bounds(tested.shape));
            }
            if (box) {
                boxes.push_back(*box);
            }
        }
        std::uint64_t pairs = 0;
        for (std::size_t a = 0; a < boxes.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const Box shared = sharedBox(boxes[a], boxes[b]);
                pairs += std::min(shared.width(), shared.height()) > touchDepth ? 1 : 0;
            }
        }
        for (const Algorithm algorithm : broadPhases) {
            const TraceInput input{.algorithm = algorithm, .cellSize = random.coin() ? 0 : random.real(0.01, 60)};
            ASSERT_EQ(trace(world, input).value().answer.pairs, pairs) << infoOf(algorithm).id << " in round " << round;
        }
    }
}

TEST(BroadPhaseTraces, TheChartHoldsTheScenesOwnCountsAndOnlyBruteForceGrowsWithTheSquare)
{
    const Scene scene = makeCrowd(CrowdLayout::Uniform, 70);
    const World world(scene);
    const std::vector<CrowdCost> costs = costsAsCrowdGrows(crowdOf(world, 1000), 0).value();
    const CrowdCost& own = *std::ranges::find(costs, 70U, &CrowdCost::sprites);
    ASSERT_EQ(costs.back().sprites, 2000U);
    EXPECT_EQ(costs.back().tests[0], 2000U * 1999 / 2);
    for (std::size_t i = 0; i < broadPhases.size(); ++i) {
        EXPECT_EQ(own.tests[i], trace(world, {broadPhases[i]}).value().answer.tests);
        EXPECT_TRUE(i == 0 || costs.back().tests[i] < costs.back().tests[0] / 10) << i;
    }
    const Trace part = trace(world, {.algorithm = Algorithm::Brute, .mostSprites = 10}).value();
    EXPECT_EQ(part.answer.tests, 45U);
    EXPECT_EQ(part.notes.size(), 1U);
}

} // namespace
} // namespace graze::test
