#include "analysis/art.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/goals.h>
#include <graze/files.h>

#include <gmock/gmock.h>

#include <random>

namespace graze::test {
namespace {

using Kind = Goal::Kind;
using testing::ElementsAre;

/// A disc of radius 20 in a 60 px picture at (0, 0), and a plain 40 px box at (100, 0).
Scene taskWith(std::vector<Goal> goals)
{
    Scene task;
    task.sprites = {{.name = "disc", .asset = paintedAsset(60, 60, inside(Circle{{30, 30}, 20}))},
                    {.name = "box", .asset = Asset{.width = 40, .height = 40}, .position = {100, 0}}};
    task.settings.lab.pair = {"disc", "box"};
    task.settings.lesson = Lesson{{{.goals = std::move(goals)}}};
    return task;
}

/// Through a file, and without its art.
std::vector<bool> marksOf(const Scene& task, const Scene& answer)
{
    const std::vector<GoalMark> marks = markAnswer(task, parseScene(sceneText(answer, ""), "").value().scene).value();
    std::vector<bool> met;
    std::ranges::transform(marks, std::back_inserter(met), [](const GoalMark& mark) { return mark.check.met; });
    return met;
}

Scene withProofs(Scene scene, std::vector<Proof> proofs)
{
    scene.settings.answer = LessonAnswer{.proofs = std::move(proofs)};
    return scene;
}

void setCollider(Sprite& sprite, Collider collider)
{
    Asset asset = *sprite.asset;
    asset.colliders = std::vector{std::move(collider)};
    sprite.asset = asset;
}

TEST(Goals, RelationsAndFalseHitsAgreeWithBruteForce)
{
    const Scene task = taskWith({{.kind = Kind::Apart},
                                 {.kind = Kind::Touching},
                                 {.kind = Kind::Overlapping},
                                 {.kind = Kind::FalseHit, .method = Method::Box}});
    std::mt19937 random(7);
    for (int round = 0; round < 150; ++round) {
        const int x = static_cast<int>(random() % 13) * 10 - 50;
        const int y = static_cast<int>(random() % 13) * 10 - 50;
        Scene answer = task;
        answer.sprites[1].position = {double(x), double(y)};
        const int apart = std::max({x - 60, -40 - x, y - 60, -40 - y});
        bool artMeets = false;
        for (int i = 0; i < 40 * 40; ++i) {
            artMeets = artMeets || inside(Circle{{30, 30}, 20})(x + i % 40, y + i / 40);
        }
        ASSERT_THAT(marksOf(task, answer), ElementsAre(apart > 0, apart == 0, apart < 0, apart < 0 && !artMeets))
            << x << ", " << y;
    }
}

TEST(Goals, AProofHoldsAfterTheSceneHasMovedOn)
{
    const Scene task =
        taskWith({{.kind = Kind::Touching}, {.kind = Kind::Measure, .quantity = Goal::Quantity::Gap, .least = 70}});
    Scene work = task;
    work.sprites[1].position.x = 60;
    const Proof touch{.goal = "1.1", .scene = observe(work, task, task.settings.lesson->steps[0].goals[0])};
    work.sprites[1].position.x = 130;
    EXPECT_THAT(marksOf(task, work), ElementsAre(false, true));
    EXPECT_THAT(marksOf(task, withProofs(work, {touch})), ElementsAre(true, true));
}

TEST(Goals, TheUntouchedTaskHasNotDoneALaterStep)
{
    Scene task = taskWith({});
    task.settings.lesson =
        Lesson{{{}, {.start = {.sprites = {{.name = "box", .x = 0}}}, .goals = {{.kind = Kind::Apart}}}}};
    Scene answer = task;
    EXPECT_THAT(marksOf(task, answer), ElementsAre(false));
    answer.sprites[1].position.x = 200;
    EXPECT_THAT(marksOf(task, answer), ElementsAre(true));
}

TEST(Goals, ChangingTheGoalTheArtOrTheRulesGainsNothing)
{
    const Scene task = taskWith({{.kind = Kind::Overlapping}});
    const Goal& goal = task.settings.lesson->steps[0].goals[0];
    const std::vector<std::function<void(Scene&)>> tricks{
        [](Scene& scene) { scene.sprites[0].scale = 3; },
        [](Scene& scene) { scene.sprites[0].asset = Asset{.width = 200, .height = 60}; },
        [](Scene& scene) { setCollider(scene.sprites[0], {CircleCollider{.radius = 500}}); },
        [](Scene& scene) { scene.sprites.erase(scene.sprites.begin()); }};
    for (const auto& trick : tricks) {
        Scene answer = task;
        trick(answer);
        EXPECT_EQ(uncountedChange(answer, task, goal), "disc");
        answer.settings.lesson = Lesson{{{.goals = {{.kind = Kind::Apart}}}}};
        EXPECT_THAT(marksOf(task, answer), ElementsAre(false));
        EXPECT_THAT(marksOf(task, withProofs(answer, {{"1.1", setupBetween(task, answer), 1, 9}})), ElementsAre(false));
    }
    Scene above = task;
    above.sprites[1].position = {0, 300};
    above.settings.method = Method::Span;
    EXPECT_THAT(marksOf(task, withProofs(above, {{"1.1", setupBetween(task, above)}})), ElementsAre(false));
}

TEST(Goals, ALockedSpriteStaysAndAllowOpensMore)
{
    Scene task = taskWith({{.kind = Kind::Overlapping}, {.kind = Kind::Overlapping, .allow = {{Freedom::Size}}}});
    task.sprites[1].locked = true;
    Scene answer = task;
    answer.sprites[1] = {.name = "box", .asset = task.sprites[1].asset};
    EXPECT_THAT(marksOf(task, answer), ElementsAre(false, false));
    answer.sprites[0].scale = 2;
    EXPECT_THAT(marksOf(task, answer), ElementsAre(false, true));
}

TEST(Goals, TheFirstReplyCountsAndIsAboutTheTeachersScene)
{
    const Scene task = taskWith({{.kind = Kind::Predict}});
    const SceneSetup together{.sprites = {{.name = "box", .x = 0}}};
    EXPECT_THAT(marksOf(task, task), ElementsAre(false));
    EXPECT_THAT(marksOf(task, withProofs(task, {{"1.1", {}, 0}})), ElementsAre(true));
    EXPECT_THAT(marksOf(task, withProofs(task, {{"1.1", together, 1}, {"1.1", {}, 0}})), ElementsAre(false));
}

TEST(Goals, AnErrorIsHeldAgainstTheTasksArtWithinACountOfVertices)
{
    const Scene task = taskWith({{.kind = Kind::Error, .sprites = {"disc"}, .most = 3, .vertices = 8}});
    const auto withCorners = [&](int corners, double radius) {
        Polygon polygon;
        for (int i = 0; i < corners; ++i) {
            polygon.points.push_back(Vec2{30, 30} + directionOf(360.0 * i / corners) * radius);
        }
        Scene answer = task;
        setCollider(answer.sprites[0], {polygon});
        return markAnswer(task, answer).value().at(0).check;
    };
    EXPECT_TRUE(withCorners(8, 21).met);
    EXPECT_FALSE(withCorners(9, 21).met);
    EXPECT_FALSE(withCorners(8, 26).met);
    EXPECT_NEAR(withCorners(8, 26).value.value(), 6, 0.6);
}

TEST(Goals, ARunIsPlayedAgainWithItsKeys)
{
    Scene task = taskWith({{.kind = Kind::Play, .allow = std::vector<Freedom>()}});
    task.sprites[1].motion = Motion{.steer = {5, 0}};
    const auto marked = [&](int ticks, Keys keys, Method method) -> bool {
        return marksOf(task, withProofs(task, {{.goal = "1.1", .steps = ticks, .keys = {{1, keys, method}}}})).at(0);
    };
    EXPECT_TRUE(marked(9, {.left = true}, Method::Shape));
    EXPECT_FALSE(marked(8, {.left = true}, Method::Shape));
    EXPECT_FALSE(marked(900, {}, Method::Shape));
    EXPECT_FALSE(marked(9, {.left = true}, Method::Span));
}

TEST(Goals, AHitCannotBeDodgedUnderAnotherMethod)
{
    Scene task = taskWith({{.kind = Kind::Play, .event = Goal::Event::Clear, .least = 30}});
    task.sprites[1].motion = Motion{.velocity = {-20, 0}};
    const std::vector<PlayInput> keys{{2, {}, Method::Box}, {20, {}, Method::Shape}};
    EXPECT_THAT(marksOf(task, withProofs(task, {{.goal = "1.1", .steps = 90, .keys = keys}})), ElementsAre(false));
}

TEST(Goals, APlainSceneMeetsAPlayGoalOnlyByItsOwnChange)
{
    Scene task = taskWith({{.kind = Kind::Play}});
    Scene answer = task;
    answer.sprites[1].motion = Motion{.velocity = {-5, 0}};
    EXPECT_THAT(marksOf(task, answer), ElementsAre(true));
    EXPECT_THAT(marksOf(answer, answer), ElementsAre(false));
}

TEST(Goals, RaysAndAlgorithms)
{
    Scene task = taskWith(
        {{.kind = Kind::Ray, .sprites = {"box"}},
         {.kind = Kind::Measure, .sprites = {"box"}, .quantity = Goal::Quantity::Fraction, .least = 0.5, .most = 0.5},
         {.kind = Kind::Trace, .algorithm = "gjk", .hit = false}});
    task.settings.lab.from = {-100, 20};
    task.settings.lab.by = {400, 0};
    EXPECT_THAT(marksOf(task, task), ElementsAre(false, true, false)) << "the disc is in the way";
    Scene answer = task;
    answer.settings.lab.from = {300, 20};
    answer.settings.lab.by = {-400, 0};
    const int steps = static_cast<int>(trace(World(task), {Algorithm::Gjk, {0, 1}}).value().stepCount);
    EXPECT_THAT(marksOf(task, withProofs(answer, {{.goal = "1.3", .steps = steps}})), ElementsAre(true, false, true));
    EXPECT_THAT(marksOf(task, withProofs(answer, {{.goal = "1.3", .steps = 1000}})), ElementsAre(true, false, false));
}

TEST(Goals, AFaultOfTheTaskIsNamedAndAnInvalidProofJustFails)
{
    EXPECT_STREQ(validateTask(taskWith({})).error().cause.code, "no-goals");
    const Problem gone = validateTask(taskWith({{}, {.sprites = {"disc", "ghost"}}})).error();
    EXPECT_EQ(gone.arguments.at(0) + ' ' + gone.place.key, "ghost lesson.steps[0].goals[1]");
    const Scene task = taskWith({{.kind = Kind::Overlapping}});
    const SceneSetup noSuchFrame{.sprites = {{.name = "box", .x = 0, .frame = 7}}};
    EXPECT_THAT(marksOf(task, withProofs(task, {{"1.1", noSuchFrame}})), ElementsAre(false));
    EXPECT_STREQ(markAnswer(task, {}).error().cause.code, "other-task");
    EXPECT_THAT(marksOf(task, withProofs({}, {{"1.1", {.sprites = {{.name = "box", .x = 0}}}}})), ElementsAre(true))
        << "its sprites may be gone since";
    EXPECT_STREQ(validate(taskWith({{.kind = Kind::FalseHit, .algorithm = "grid"}})).error().cause.code,
                 "takes-no-algorithm");
}

} // namespace
} // namespace graze::test
