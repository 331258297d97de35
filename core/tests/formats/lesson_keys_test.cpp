#include "samples.h"

#include <graze/experimental/lesson.h>

namespace graze::test {
namespace {

std::string lessonsSample()
{
    return readText(GRAZE_SOURCE_DIR "/core/tests/formats/versions/2-lessons.graze").value();
}

std::string versionTwoWithGoals(const std::string& goals)
{
    return R"({"format": "graze-scene", "version": 2, "sprites": [], "lesson": {"steps": [{"goals": [)" + goals +
           "]}]}}";
}

TEST(LessonKeys, TheSampleOpensWholeAndIsWrittenBackByteForByte)
{
    const LoadedScene loaded = accepted(parseScene(lessonsSample(), "/scenes"));
    const SceneSettings& settings = loaded.scene.settings;
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(settings.lab.by, (Vec2{80, 0}));
    EXPECT_EQ(settings.spriteNames.at("ball").at("zh_CN"), "球");
    EXPECT_EQ(settings.lesson->steps.at(0).goals.at(0).event, Goal::Event::Part);
    EXPECT_EQ(goalId(*settings.lesson, 1, 2), "2.3");
    EXPECT_EQ(settings.answer->task, "/scenes/course/roll.graze");
    EXPECT_EQ(settings.answer->proofs.at(0).keys.at(0), (PlayInput{3, {.right = true, .up = true}, Method::Box}));
    EXPECT_EQ(sceneText(loaded.scene, "/scenes"), lessonsSample());
}

TEST(LessonKeys, FollowARenamedSprite)
{
    Scene scene = sceneOf(lessonsSample());
    renameInLesson(scene.settings, "ball", "orb");
    scene.settings.lab = {};
    scene.sprites[0].name = "orb";
    EXPECT_THAT(sceneText(scene, ""), testing::Not(testing::HasSubstr(R"("ball")")));
}

TEST(LessonKeys, AGoalThatCannotBeJudgedIsRefusedByName)
{
    for (const auto& [goals, word] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"kind": "win"})", "not-a-choice"},
             {R"({"kind": "error"})", "most"},
             {R"({"kind": "trace", "algorithm": "magic"})", "no-such-algorithm"},
             {R"({"kind": "choice", "choices": ["a"], "right": 1})", "goals[0].right"},
             {R"({"kind": "apart"}, {"kind": "miss", "id": "1.1"})", "name-taken"}}) {
        EXPECT_THAT(verdictOf(parseScene(versionTwoWithGoals(goals), "")), testing::HasSubstr(word));
    }
}

TEST(LessonKeys, VersionOneKeepsValuesThatDoNotFit)
{
    for (const std::string own : {R"("lesson": 3)", R"("lesson": {"topic": "boxes"})", R"("answer": "yes")",
                                  R"("lesson": {"steps": [{"goals": [{"kind": "error"}]}]})",
                                  R"("sprite_names": {"a": "b"})", R"("lab": "B12")"}) {
        const LoadedScene loaded = accepted(parseScene(sceneWith("", own + ", "), ""));
        EXPECT_THAT(sceneText(loaded.scene, ""),
                    testing::AllOf(testing::HasSubstr(R"("version": 1)"), testing::HasSubstr(own)));
    }
}

} // namespace
} // namespace graze::test
