#include "lesson.h"

#include <QDir>
#include <QFile>

namespace graze::app {
namespace {

QStringList listedLessons()
{
    QFile index(QDir(examplesFolder).filePath("index.txt"));
    EXPECT_TRUE(index.open(QIODevice::ReadOnly | QIODevice::Text));
    return QString::fromUtf8(index.readAll()).split('\n', Qt::SkipEmptyParts);
}

TEST(Gallery, TheIndexListsEveryExampleOnce)
{
    QStringList listed = listedLessons();
    EXPECT_EQ(listed.value(0), "first-steps.graze");
    QStringList present = QDir(examplesFolder).entryList({"*.graze"});
    listed.sort();
    present.sort();
    EXPECT_EQ(listed, present);
}

TEST(Gallery, EveryLessonHasATitleAndTheSameParagraphsInEachLanguage)
{
    for (const QString& file : listedLessons()) {
        SCOPED_TRACE(file.toStdString());
        const SceneSettings settings = Lesson(file.toStdString()).scene.settings;
        const qsizetype breaks = QString::fromStdString(settings.note.at("en")).count("\n\n");
        EXPECT_GE(breaks, 1);
        EXPECT_FALSE(settings.title.at("en").empty());
        for (const char* language : {"zh_CN", "zh_TW"}) {
            EXPECT_EQ(QString::fromStdString(settings.title.at(language)).at(0).script(), QChar::Script_Han);
            EXPECT_EQ(QString::fromStdString(settings.note.at(language)).count("\n\n"), breaks);
        }
        EXPECT_NE(settings.note.at("zh_CN"), settings.note.at("zh_TW"));
    }
}

} // namespace
} // namespace graze::app
