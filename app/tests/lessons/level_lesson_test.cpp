#include "lesson.h"

#include <graze/experimental/level.h>

#include <gmock/gmock.h>

namespace graze::app {
namespace {

TEST(Lessons, EachFaultOfTheLevelGoesAsTheNoteSays)
{
    using enum LevelFinding::Kind;
    Example lesson("level-check.graze");
    const LevelSettings settings = lesson.scene.settings.level;
    const auto check = [&] { return checkLevel(lesson.scene, settings).value(); };
    const auto kinds = [&] {
        std::vector<LevelFinding::Kind> found;
        for (const LevelFinding& finding : check().findings) {
            found.push_back(finding.kind);
        }
        return found;
    };
    const auto snapFirst = [&] {
        applyMend(lesson.scene, mendOf(lesson.scene, settings, check().findings.at(0)).value().value());
    };
    EXPECT_THAT(kinds(), testing::ElementsAre(Crack, Escape, Ledge, Ledge, Unreachable));

    lesson["loose stone"].position = {352, 0};
    snapFirst();
    snapFirst();
    EXPECT_THAT(kinds(), testing::ElementsAre(Unreachable));
    EXPECT_TRUE(lesson.says("2 px") && lesson.says("32"));
    EXPECT_THAT(check().reach.value().passages,
                testing::ElementsAre(testing::Field(&LevelPassage::shortBy, testing::DoubleNear(2, 0.01))));

    Asset shorter = *lesson["player"].asset;
    shorter.height = 32;
    lesson["player"].asset = shorter;
    EXPECT_THAT(kinds(), testing::IsEmpty());
}

} // namespace
} // namespace graze::app
