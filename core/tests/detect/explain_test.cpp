#include "detect/brute_force.h"

#include <graze/explain.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

namespace graze::test {
namespace {

using Reason = Verdict::Reason;

Explanation explainTwo(Method method, const Sprite& a, const Sprite& b)
{
    const Scene scene = sceneOf(method, {a, b});
    return explain(World(scene), {0, 1});
}

Reason reasonFor(Method method, const Sprite& a, const Sprite& b)
{
    return explainTwo(Method::Shape, a, b).verdicts[std::size_t(method)].reason;
}

Sprite placedAt(const Shared<Asset>& asset, double x, double y, double rotation = 0)
{
    return {.asset = asset, .position = {x, y}, .rotation = rotation};
}

/// A solid picture, 4 px a side.
Shared<Asset> blockWith(const std::vector<Shape>& shapes)
{
    Asset asset = drawnAsset({"####", "####", "####", "####"});
    asset.colliders = plainAsset({4, 4}, shapes)->colliders;
    return asset;
}

void expectStepsGiveTheVerdict(const Explanation& explanation)
{
    const auto sum = [](const std::vector<double>& terms) { return std::accumulate(terms.begin(), terms.end(), 0.0); };
    bool allHold = true;
    int deciding = 0;
    for (const Step& step : explanation.steps) {
        EXPECT_EQ(step.holds, step.kind == Step::Kind::SpanSameX || sum(step.left) < sum(step.right));
        if (step.decides) {
            ++deciding;
            EXPECT_TRUE(allHold);
            EXPECT_EQ(step.holds, explanation.contact->hit);
            EXPECT_TRUE(step.kind != Step::Kind::Axis || step.axis == explanation.decidingAxis);
        }
        allHold = allHold && step.holds;
    }
    EXPECT_EQ(allHold, explanation.contact->hit);
    EXPECT_EQ(deciding, 1);
}

class Explanations : public testing::TestWithParam<Method> {};

TEST_P(Explanations, NeverContradictTheWorld)
{
    for (int seed = 0; seed < 4; ++seed) {
        const Scene scene = RandomSprites(seed).scene(30, 14, GetParam());
        const World world(scene);
        for (const Pair pair : allPairsOf(scene.sprites.size())) {
            const Explanation explanation = explain(world, pair);
            ASSERT_EQ(explanation.steps.empty(), !explanation.contact);
            if (explanation.contact) {
                expectStepsGiveTheVerdict(explanation);
                EXPECT_EQ(explanation.shapeA && explanation.shapeB, GetParam() != Method::Pixel);
            }
            const Verdict& verdict = explanation.verdicts[std::size_t(GetParam())];
            EXPECT_EQ(verdict.hit, std::binary_search(world.hits().begin(), world.hits().end(), pair));
            const bool agrees = verdict.hit == explanation.verdicts.back().hit;
            EXPECT_EQ(verdict.judgment == Verdict::Judgment::Agrees, agrees);
            EXPECT_EQ(verdict.reason == Reason::None, agrees);
            ASSERT_FALSE(HasFailure()) << seed << pair;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Methods, Explanations, testing::ValuesIn(allMethods), methodTestName);

TEST(Steps, HoldTheLiveNumbers)
{
    const Step radii =
        explainTwo(Method::Distance, placedAt(discAsset(128), 0, 0), placedAt(discAsset(60), 120, 34)).steps.at(0);
    EXPECT_EQ(radii.left, std::vector{86.0});
    EXPECT_EQ(radii.right, (std::vector{64.0, 30.0}));

    const Sprite square = placedAt(rectAsset(10, 10), 0, 0);
    const Explanation below = explainTwo(Method::Shape, square, placedAt(square.asset, 3, 14));
    EXPECT_EQ(below.axes.at(below.decidingAxis).direction, (Vec2{0, 1}));
    EXPECT_EQ(below.axes.at(below.decidingAxis).overlap, -4);
    EXPECT_EQ(length(below.nearest.value()[1] - below.nearest.value()[0]), 4);

    const Explanation grazing = explainTwo(Method::Shape, square, placedAt(square.asset, 10 - 1e-7, 0));
    EXPECT_EQ(grazing.steps.back().kind, Step::Kind::Depth);
    EXPECT_TRUE(grazing.steps.back().decides);
}

TEST(Reasons, ForSpanAndBox)
{
    const Shared<Asset> square = rectAsset(20, 20);
    const Shared<Asset> disc = discAsset(20);
    const Shared<Asset> bar = rectAsset(40, 4);
    const Sprite origin = placedAt(square, 0, 0);
    EXPECT_EQ(reasonFor(Method::Span, origin, placedAt(square, 5, 90)), Reason::HeightIgnored);
    EXPECT_EQ(reasonFor(Method::Span, origin, placedAt(square, 5, 90, 30)), Reason::HeightIgnored);
    EXPECT_EQ(reasonFor(Method::Span, origin, placedAt(square, 19.8, 0)), Reason::ThinnerThanPixel);
    EXPECT_EQ(reasonFor(Method::Box, placedAt(square, 0.9, 0), placedAt(square, 20.2, 0)), Reason::Truncated);
    EXPECT_EQ(reasonFor(Method::Box, origin, placedAt(square, 19.9, 0)), Reason::Truncated);
    for (const Method method : {Method::Span, Method::Box}) {
        EXPECT_EQ(reasonFor(method, placedAt(disc, 0, 0), placedAt(disc, 17, 17)), Reason::EmptyCorners);
        EXPECT_EQ(reasonFor(method, placedAt(disc, 0, 0, 40), placedAt(disc, 17, 17)), Reason::EmptyCorners);
        Sprite mirrored = placedAt(drawnAsset({"##..", "##.."}), 18, 0);
        mirrored.flipX = true;
        EXPECT_EQ(reasonFor(method, origin, mirrored), Reason::EmptyCorners);
        EXPECT_EQ(reasonFor(method, origin, placedAt(bar, 15, 5, 90)), Reason::TurnIgnored);
        EXPECT_EQ(reasonFor(method, origin, placedAt(square, 21, 0, 45)), Reason::TurnIgnored);
        EXPECT_EQ(reasonFor(method, placedAt(square, 0.5, 0), placedAt(square, 20.5, 0)), Reason::TouchOnPixelCenters);
        EXPECT_EQ(reasonFor(method, origin, placedAt(plainAsset({4, 4}, {Circle{{0, 0}, 9}}), 25, 5)),
                  Reason::ColliderOutsideFrame);
    }
}

TEST(Reasons, ForDistance)
{
    const Shared<Asset> square = rectAsset(20, 20);
    const Sprite smallArt = placedAt(plainAsset({20, 20}, {Circle{{10, 10}, 4}}), 0, 0);
    const Sprite bar = placedAt(rectAsset(40, 4), 0, 0);
    const Sprite disc = placedAt(discAsset(20), 0, 0);
    EXPECT_EQ(reasonFor(Method::Distance, smallArt, placedAt(smallArt.asset, 19.9, 0)), Reason::RadiusTooLarge);
    EXPECT_EQ(reasonFor(Method::Distance, bar, placedAt(square, 10, 30)), Reason::CircleOffCenter);
    EXPECT_EQ(reasonFor(Method::Distance, bar, placedAt(square, 10, 10)), Reason::RadiusTooLarge);
    EXPECT_EQ(reasonFor(Method::Distance, placedAt(square, 0, 0), placedAt(square, 18, 18)), Reason::ArtOutsideCircle);
    EXPECT_EQ(reasonFor(Method::Distance, placedAt(square, 0, 0), placedAt(square, 22, 0, 45)), Reason::TurnIgnored);
    EXPECT_EQ(reasonFor(Method::Distance, disc, placedAt(disc.asset, 19.8, 0)), Reason::ThinnerThanPixel);
}

TEST(Reasons, ForShape)
{
    const Sprite block = placedAt(blockWith({Rect{0, 0, 4, 4}}), 0, 0);
    const Shared<Asset> dot = drawnAsset({"....", "....", "....", "...#"});
    const Shared<Asset> square = rectAsset(4, 4);
    EXPECT_EQ(reasonFor(Method::Shape, block, placedAt(dot, 2, 0)), Reason::ColliderLargerThanArt);
    EXPECT_EQ(reasonFor(Method::Shape, block, placedAt(blockWith({Rect{2, 0, 2, 4}}), 3, 0)),
              Reason::ColliderSmallerThanArt);
    EXPECT_EQ(reasonFor(Method::Shape, block, placedAt(blockWith({Rect{-9, 0, 9, 4}}), 8, 0)),
              Reason::ColliderOutsideFrame);
    EXPECT_EQ(reasonFor(Method::Shape, block, placedAt(blockWith({}), 1, 0)), Reason::NoCollider);
    EXPECT_EQ(reasonFor(Method::Shape, block, placedAt(square, 3.8, 0)), Reason::ThinnerThanPixel);
    EXPECT_EQ(reasonFor(Method::Shape, placedAt(square, 0.5, 0), placedAt(square, 4.5, 0)),
              Reason::TouchOnPixelCenters);

    Scene scene = sceneOf(Method::Shape, {block, block});
    scene.settings.ignore = {{"default", "default"}};
    EXPECT_EQ(explain(World(scene), {0, 1}).verdicts[std::size_t(Method::Shape)].reason, Reason::LayersIgnored);
}

TEST(Reasons, NoMethodIsWrongToHitWhatAPolylineCrosses)
{
    const Sprite slope = placedAt(plainAsset({20, 20}, {Polygon{{{0, 20}, {20, 0}}, true}}), 0, 0);
    for (const Verdict& verdict : explainTwo(Method::Box, slope, placedAt(rectAsset(4, 4), 8, 8)).verdicts) {
        EXPECT_EQ(verdict.hit, verdict.method != Method::Pixel);
        EXPECT_EQ(verdict.reason, verdict.hit ? Reason::PolylineCoversNothing : Reason::None);
        EXPECT_NE(verdict.judgment, Verdict::Judgment::FalseHit);
    }
    EXPECT_EQ(reasonFor(Method::Box, slope, placedAt(rectAsset(4, 4), 1, 1)), Reason::EmptyCorners);
}

TEST(Reasons, HitboxesAndIgnoredLayersAreNoMistakes)
{
    const auto verdictWith = [](const char* layer, double x) {
        Asset attacker = *blockWith({Rect{0, 0, 4, 4}, Rect{4, 0, 9, 4}});
        std::vector<Collider> colliders = *attacker.colliders;
        colliders[1].layer = layer;
        attacker.colliders = colliders;
        Scene scene = sceneOf(Method::Shape, {placedAt(blockWith({Rect{0, 0, 4, 4}}), x, 0), placedAt(attacker, 0, 0)});
        scene.settings.ignore = {{"default", "default"}};
        return explain(World(scene), {0, 1}).verdicts[std::size_t(Method::Shape)];
    };
    for (const Verdict& verdict : {verdictWith("hit", 8), verdictWith("Attack 2", 8), verdictWith("hit", -2)}) {
        EXPECT_TRUE(verdict.intended);
        EXPECT_EQ(verdict.judgment, Verdict::Judgment::Unknown);
    }
    EXPECT_EQ(verdictWith("hurt", 8).judgment, Verdict::Judgment::FalseHit);
    EXPECT_EQ(verdictWith("hit", 2).judgment, Verdict::Judgment::Agrees);
    EXPECT_FALSE(verdictWith("hit", 2).intended);
}

TEST(Reasons, NoneAreGivenWithoutPixels)
{
    const Sprite lost{.asset = Asset{.width = 9, .height = 9, .art = Art{.file = "/gone.png"}}};
    const Explanation explanation = explainTwo(Method::Box, lost, lost);
    EXPECT_FALSE(explanation.verdicts.back().known);
    EXPECT_TRUE(explanation.verdicts.front().hit);
    EXPECT_EQ(explanation.verdicts.front().judgment, Verdict::Judgment::Unknown);
}

TEST(Snippets, AreOfferedOnlyForTheSimpleTests)
{
    const auto offered = [](Method method, double rotation) {
        const Scene scene =
            sceneOf(method, {placedAt(discAsset(9), 0, 0, 33), placedAt(rectAsset(9, 5), 3, 3, rotation)});
        const World world(scene);
        return codeSnippet(world, explain(world, {0, 1})).has_value();
    };
    EXPECT_TRUE(offered(Method::Shape, 270));
    EXPECT_FALSE(offered(Method::Shape, 30));
    EXPECT_TRUE(offered(Method::Box, 30));
    EXPECT_FALSE(offered(Method::Pixel, 0));
}

/// A program with each snippet in a namespace of its own, which fails if one disagrees with the library.
std::string programOfSnippets()
{
    std::string program = "#include <algorithm>\n#include <cmath>\n#include <cstdio>\n";
    std::string checks;
    std::set<std::string> kinds;
    int count = 0;
    for (const Method method : {Method::Span, Method::Box, Method::Distance, Method::Shape, Method::Shape}) {
        RandomSprites random(count);
        Scene scene = random.scene(16, 9, method);
        scene.settings.ignore.clear();
        for (std::size_t index = 0; index < 8; ++index) {
            scene.sprites[index].position.x += 8'388'608;
            scene.sprites[index + 8].asset = index % 2 == 0 ? discAsset(9) : rectAsset(7, 12);
            scene.sprites[index + 8].rotation = 90.0 * random.whole(0, 3);
        }
        const World world(scene);
        for (const Pair pair : allPairsOf(scene.sprites.size())) {
            const Explanation explanation = explain(world, pair);
            const std::optional<std::string> snippet = codeSnippet(world, explanation);
            if (!snippet || pair.a / 8 != pair.b / 8) {
                continue;
            }
            const std::string name = "case" + std::to_string(++count);
            const char* expected = explanation.contact->hit ? "true" : "false";
            EXPECT_TRUE(snippet->ends_with(std::string("// ") + expected + "\n"));
            kinds.insert(snippet->substr(0, snippet->find("const bool hit")) + expected);
            program.append("namespace ").append(name).append(" {\n").append(*snippet).append("}\n");
            checks.append("wrong += ").append(name).append("::hit != ").append(expected);
            checks.append(" && std::puts(\"").append(name).append("\") >= 0;\n");
        }
    }
    EXPECT_EQ(kinds.size(), 12U) << "each of the six functions should be seen to say yes and no";
    return program + "int main()\n{\nint wrong = 0;\n" + checks + "return wrong > 0;\n}\n";
}

TEST(Snippets, CompileAndAgreeWithTheLibrary)
{
#ifdef GRAZE_COMPILER
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("graze-snippets-" + std::to_string(std::random_device()()));
    std::filesystem::create_directories(folder);
    std::ofstream(folder / "snippets.cpp") << programOfSnippets();
    const std::string program = '"' + (folder / "snippets").string() + '"';
    const std::string compile = "\"" GRAZE_COMPILER "\" -std=c++11 -Wall -Wextra -Werror -ffp-contract=off -o " +
                                program + " \"" + (folder / "snippets.cpp").string() + '"';
    ASSERT_EQ(std::system(compile.c_str()), 0);
    ASSERT_EQ(std::system(program.c_str()), 0) << "see " << folder;
    std::filesystem::remove_all(folder);
#else
    EXPECT_FALSE(programOfSnippets().empty());
    GTEST_SKIP() << "This needs a compiler that takes GCC's options.";
#endif
}

} // namespace
} // namespace graze::test
