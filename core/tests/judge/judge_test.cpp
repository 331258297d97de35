#include "judge/figures.h"
#include "judge/float_functions.h"
#include "judge/wrong_functions.h"
#include "support/rounds.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/trace.h>
#include <graze/world.h>

#include <gmock/gmock.h>

namespace graze::judge {
namespace {

using namespace graze::test;
using enum Exercise;

Shape shapeOf(const Figure& figure)
{
    const Vec2 at = figure.points[0];
    switch (figure.kind) {
    case Figure::Kind::Point: return Circle{at, 1e-9};
    case Figure::Kind::Rect: return Rect{at.x, at.y, figure.sizes[0], figure.sizes[1]};
    case Figure::Kind::Circle: return Circle{at, figure.sizes[0]};
    case Figure::Kind::Polygon: break;
    }
    return Polygon{figure.points};
}

std::vector<LineFunction> rightFunctions(Exercise exercise, bool touch)
{
    std::vector<LineFunction> all;
    for (const int way : {0, 1, 2}) {
        all.emplace_back([=](const Numbers& n) {
            switch (exercise) {
            case RectRect: return rectsHit(n, touch);
            case CircleCircle: return circlesHit(n, static_cast<Measure>(way), touch);
            case CircleRect: return circleHitsRect(n, static_cast<Measure>(way), touch);
            case PolygonPolygon: return polygonsHit(n, way == 1, touch);
            case PointPolygon: break;
            }
            return liesOnEdge(n) ? touch : crossesOddly(n, way == 1, way != 1);
        });
    }
    return all;
}

TEST(Judge, CasesAreExactInFloatsAndRightFunctionsGetThemRight)
{
    for (int seed = 1; seed <= roundsOf(2); ++seed) {
        for (const ExerciseInfo& info : exercises()) {
            const std::vector<Case> cases = casesFor(info.exercise, seed);
            EXPECT_GE(cases.size(), 500);
            for (const Relation relation : {Relation::Apart, Relation::Touching, Relation::Overlapping}) {
                EXPECT_GE(std::ranges::count(cases, relation, relationOf), 40) << info.id;
            }
            for (const Case& subject : cases) {
                const std::string line = lineOf(subject);
                ASSERT_EQ(withNumbers(subject, [](double n) { return static_cast<float>(n); }), subject) << line;
                ASSERT_EQ(relationOf(subject), collide(shapeOf(subject.a), shapeOf(subject.b)).relation()) << line;
                const Numbers numbers = numbersOf(line);
                for (const TouchRule rule : {TouchRule::Hit, TouchRule::Miss}) {
                    for (const LineFunction& function : rightFunctions(info.exercise, rule == TouchRule::Hit)) {
                        ASSERT_EQ(function(numbers), rightAnswer(subject, rule)) << info.id << ": " << line;
                    }
                }
            }
        }
    }
}

TEST(Judge, EveryKnownWrongFunctionFailsAndIsToldFromOtherMistakes)
{
    for (const ExerciseInfo& info : exercises()) {
        const std::vector<Case> cases = casesFor(info.exercise, 1);
        const WrongFunctions known(info.exercise);
        std::vector<std::vector<std::optional<bool>>> answers;
        for (const WrongFunction& function : known.all()) {
            SCOPED_TRACE(std::string(info.id) + ' ' + std::string(function.mistake->id));
            EXPECT_GE(std::ranges::count_if(cases, [&](const Case& each) { return function.fails(each); }), 6);
            std::vector<std::optional<bool>>& own = answers.emplace_back();
            for (const Case& subject : cases) {
                own.push_back(function.answer(subject));
            }
            for (std::size_t i = 0; i + 1 < answers.size(); ++i) {
                const bool same =
                    std::ranges::equal(own, answers[i], [](auto a, auto b) { return !a || !b || a == b; });
                EXPECT_TRUE(!same || known.all()[i].mistake == function.mistake) << known.all()[i].mistake->id;
            }
        }
    }
}

Numbers withEach(Numbers numbers, float (*change)(float))
{
    std::ranges::transform(numbers, numbers.begin(), change);
    return numbers;
}

bool cornerInside(const float* a, const float* b)
{
    const auto inside = [](float at, float from, float size) { return at >= from && at <= from + size; };
    return (inside(a[0], b[0], b[2]) || inside(a[0] + a[2], b[0], b[2])) &&
           (inside(a[1], b[1], b[3]) || inside(a[1] + a[3], b[1], b[3]));
}

TEST(Judge, ShrinksAFailureInFewRunsAndNamesOnlyAMistakeThatItKnows)
{
    using N = const Numbers&;
    const std::vector<std::tuple<Exercise, std::string_view, LineFunction>> functions{
        {RectRect, "x-only", [](N n) { return n[0] < n[4] + n[6] && n[4] < n[0] + n[2]; }},
        {RectRect, "corners-only", [](N n) { return cornerInside(&n[0], &n[4]) || cornerInside(&n[4], &n[0]); }},
        {RectRect, "truncation", [](N n) { return rectsHit(withEach(n, truncf)); }},
        {RectRect, "negative-coordinates", [](N n) { return rectsHit(withEach(n, fabsf)); }},
        {RectRect, "",
         [](N n) {
             return rectsHit({n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[6]});
         }},
        {CircleCircle, "added-squares",
         [](N n) { return std::hypot(n[0] - n[3], n[1] - n[4]) < std::hypot(n[2], n[5]); }},
        {CircleCircle, "", [](N n) { return circlesHit(n) && n[0] != n[3]; }},
        {CircleRect, "circle-as-box",
         [](N n) {
             return rectsHit({n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2], n[3], n[4], n[5], n[6]});
         }},
        {PolygonPolygon, "one-shapes-axes", [](N n) { return shadowsMeet({n}, Vertices{n}.next()); }},
        {PointPolygon, "ray-through-vertex", [](N n) { return crossesOddly(n, true, true); }},
        {PointPolygon, "", [](N n) { return crossesOddly(n) && n[2] < 5; }},
    };
    for (const auto& [exercise, id, function] : functions) {
        int runs = 0;
        const Report report = examine({.exercise = exercise}, answering(function, &runs)).value();
        ASSERT_TRUE(report.counterexample) << id;
        const std::string line = lineOf(report.counterexample->subject);
        SCOPED_TRACE(line);
        EXPECT_EQ(report.mistake != nullptr ? report.mistake->id : "", id);
        EXPECT_LE(runs, id.empty() || id == "truncation" ? 8 : 2);
        EXPECT_NE(function(numbersOf(line)), report.counterexample->expected);
        EXPECT_LE(magnitudeOf(report.counterexample->subject), 50);
        EXPECT_EQ(std::ranges::count(line, '.'), id == "truncation" ? 1 : 0);
    }
}

TEST(Judge, TouchesCountOnlyWhereTheRuleSaysSo)
{
    const auto mistake = [](Exercise exercise, TouchRule rule, const LineFunction& function) {
        const Report report = examine({.exercise = exercise, .touching = rule}, answering(function)).value();
        return report.failed() == 0 ? "none" : report.mistake != nullptr ? report.mistake->id : "unknown";
    };
    const LineFunction halfOpen = [](const Numbers& n) { return crossesOddly(n); };
    EXPECT_EQ(mistake(PointPolygon, TouchRule::Either, halfOpen), "none");
    EXPECT_EQ(mistake(PointPolygon, TouchRule::Hit, halfOpen), "touch-uneven");
    EXPECT_EQ(mistake(RectRect, TouchRule::Hit, rightFunctions(RectRect, false)[0]), "touch-misses");
    EXPECT_EQ(mistake(CircleRect, TouchRule::Miss, rightFunctions(CircleRect, true)[0]), "touch-hits");
}

TEST(Judge, SaysWhenAFailureDoesNotRepeatAndPassesProblemsOn)
{
    const Answerer forgetful = [](const std::vector<std::string>& lines) {
        bool hit = false;
        return answering([&](const Numbers& n) { return hit = hit || rectsHit(n); })(lines);
    };
    const Report report = examine({}, forgetful).value();
    EXPECT_FALSE(report.counterexample->repeats);
    EXPECT_EQ(report.mistake, nullptr);
    EXPECT_STREQ(examine({}, [](const auto&) { return refusal({"broken"}); }).error().cause.code, "broken");
    EXPECT_STREQ(examine({}, [](const auto&) { return std::vector<bool>(3); }).error().cause.code, "uneven-answers");
}

TEST(Judge, ACaseSurvivesItsSceneWhichHasItsVerdict)
{
    for (const ExerciseInfo& info : exercises()) {
        for (const Case& subject : casesFor(info.exercise, 3)) {
            const Scene scene = sceneOf(subject, "a", "b");
            ASSERT_TRUE(validate(scene)) << lineOf(subject);
            ASSERT_EQ(caseOf(info.exercise, scene.sprites[*scene.find("a")], scene.sprites[*scene.find("b")]), subject);
            ASSERT_EQ(World(scene).hits().size(), relationOf(subject) == Relation::Overlapping) << lineOf(subject);
            const TraceInput input{.algorithm = *algorithmFromId(scene.settings.lab.algorithm), .pair = {0, 1}};
            if (const std::optional<bool> hit = rightAnswer(subject, TouchRule::Either)) {
                ASSERT_EQ(trace(World(scene), input).value().answer.hit, hit) << lineOf(subject);
            }
        }
    }
}

TEST(Judge, TheMapHoldsTheAnswerForEachPosition)
{
    const Case start{RectRect, {Figure::Kind::Rect, {{0, 0}}, {10, 10}}, {Figure::Kind::Rect, {{0, 20}}, {20, 10}}};
    const LineFunction centered = [](const Numbers& n) {
        return 2 * std::abs(n[0] - n[4]) < n[2] + n[6] && 2 * std::abs(n[1] - n[5]) < n[3] + n[7];
    };
    const AnswerMap map = mapAnswers(start, TouchRule::Either, answering(centered)).value();
    // It is 5 px off on x, along 20 px on y. Touches are not wrong, but the ends of its own range are.
    EXPECT_EQ(std::ranges::count(map.cells, AnswerMap::Cell::FalseHit) * map.step * map.step, 4.5 * 19.5);
    EXPECT_EQ(std::ranges::count(map.cells, AnswerMap::Cell::Miss) * map.step * map.step, 5 * 19.5);
    for (int x = -25; x <= 20; ++x) {
        Case moved = start;
        shift(moved.b, {1.0 * x, -17});
        EXPECT_EQ(map.answerTo(moved), centered(numbersOf(lineOf(moved)))) << x;
        moved.a.sizes[0] = 11;
        EXPECT_FALSE(map.suits(moved));
    }
}

} // namespace
} // namespace graze::judge
