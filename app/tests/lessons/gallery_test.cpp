#include "io/course.h"
#include "lesson.h"

#include <graze/experimental/goals.h>

#include <QDir>

#include <set>

namespace graze::app {
namespace {

std::vector<std::string> listedLessons()
{
    std::vector<std::string> names;
    for (const QString& file : readCourse(examplesFolder).value().files()) {
        names.push_back(QFileInfo(file).fileName().toStdString());
    }
    return names;
}

void expectEachLanguage(const Translations& text)
{
    SCOPED_TRACE(text.begin()->second);
    ASSERT_TRUE(text.contains("en") && text.contains("zh_CN") && text.contains("zh_TW"));
    for (const char* mark : {"\n\n", "**", "`"}) {
        const auto count = [&](const char* language) { return QString::fromStdString(text.at(language)).count(mark); };
        EXPECT_TRUE(count("zh_CN") == count("en") && count("zh_TW") == count("en")) << mark;
    }
}

TEST(Gallery, TheIndexListsEveryExampleOnceInAChapter)
{
    std::vector<std::string> listed = listedLessons();
    EXPECT_EQ(listed.at(0), "first-steps.graze");
    std::vector<std::string> present;
    for (const QString& name : QDir(examplesFolder).entryList({"*.graze"})) {
        present.push_back(name.toStdString());
    }
    std::ranges::sort(listed);
    std::ranges::sort(present);
    EXPECT_EQ(listed, present);
    const Course course = readCourse(examplesFolder).value();
    for (const Chapter& chapter : course.chapters) {
        ASSERT_FALSE(chapter.title.empty());
        expectEachLanguage(chapter.title);
    }
}

TEST(Gallery, EveryLessonHasItsWordsAndItsSpritesNamesInEachLanguage)
{
    for (const std::string& file : listedLessons()) {
        SCOPED_TRACE(file);
        const Example lesson(file);
        const SceneSettings& settings = lesson.scene.settings;
        EXPECT_FALSE(settings.title.empty() || settings.note.empty());
        std::ranges::for_each(lesson.texts(), expectEachLanguage);
        for (const std::string& name : settings.lab.pair) {
            ASSERT_TRUE(lesson.scene.find(name) && settings.spriteNames.contains(name)) << name;
            EXPECT_TRUE(settings.spriteNames.at(name).contains("zh_CN") &&
                        settings.spriteNames.at(name).contains("zh_TW"));
        }
    }
}

TEST(Gallery, EveryLessonHasGoalsAndATestThatSolvesThem)
{
    std::set<QString> solved;
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    for (int i = 0; i < tests.total_test_suite_count(); ++i) {
        const testing::TestSuite& suite = *tests.GetTestSuite(i);
        for (int j = 0; j < suite.total_test_count() && suite.name() == std::string_view("Solved"); ++j) {
            solved.insert(QString(suite.GetTestInfo(j)->name()).toLower() + ".graze");
        }
    }
    for (const std::string& file : listedLessons()) {
        EXPECT_TRUE(solved.contains(QString::fromStdString(file).remove('-'))) << "Solved has no test for " << file;
        const Result<void> valid = validateTask(Example(file).scene);
        EXPECT_TRUE(valid) << file << ": " << describe(valid.error());
    }
}

} // namespace
} // namespace graze::app
