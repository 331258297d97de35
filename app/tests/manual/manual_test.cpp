#include "tests/support/program.h"

#include <QRegularExpression>

namespace graze::app {
namespace {

using testing::HasSubstr;

QString sourceText(const QString& name)
{
    QFile file(QDir(GRAZE_SOURCE_DIR).filePath(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text)) << name.toStdString();
    return file.readAll();
}

std::vector<std::string> manualPages()
{
    const QDir root(GRAZE_SOURCE_DIR);
    QStringList pages = root.entryList({"README*.md"});
    for (QDirIterator files(root.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        pages << root.relativeFilePath(files.next());
    }
    pages.sort();
    std::vector<std::string> names;
    for (const QString& page : pages) {
        names.push_back(page.toStdString());
    }
    return names;
}

/// The lines of `sh` blocks that start with `graze`, without that word and their comments.
QStringList shownCommands(const QString& page)
{
    const QRegularExpression blocks("^ *```sh\n(.*?)^ *```", QRegularExpression::MultilineOption |
                                                                 QRegularExpression::DotMatchesEverythingOption);
    QStringList commands;
    for (const QRegularExpressionMatch& block : blocks.globalMatch(page)) {
        for (const QString& line : block.captured(1).replace("\\\n", " ").split('\n')) {
            if (line.trimmed().startsWith("graze ")) {
                commands << line.section(" #", 0, 0).simplified().section(' ', 1);
            }
        }
    }
    return commands;
}

QString proseOf(const QString& page)
{
    return sourceText(page).remove(QRegularExpression("```.*?```", QRegularExpression::DotMatchesEverythingOption));
}

/// As GitHub makes them of the headings.
QStringList anchorsOf(const QString& page)
{
    QStringList anchors;
    for (const QRegularExpressionMatch& heading : QRegularExpression("(?m)^#+ (.*)$").globalMatch(proseOf(page))) {
        anchors << heading.captured(1).toLower().remove(QRegularExpression(R"([^\p{L}\p{N} _-])")).replace(' ', '-');
    }
    return anchors;
}

class ManualPage : public ProgramTest, public testing::WithParamInterface<std::string> {
protected:
    /// Does the shell's work on single quotes and wildcards.
    [[nodiscard]] QString expanded(QString line) const
    {
        QStringList words;
        for (const QString& word : line.replace('\'', '"').split(' ')) {
            if (!word.contains('*')) {
                words << word;
                continue;
            }
            const QFileInfo pattern(word);
            for (const QString& name : QDir(path(pattern.path())).entryList({pattern.fileName()})) {
                words << pattern.dir().filePath(name);
            }
        }
        return words.join(' ');
    }
};

TEST_P(ManualPage, ShowsCommandsThatWork)
{
    copyExamples();
    for (const QString& shown : shownCommands(sourceText(QString::fromStdString(GetParam())))) {
        QString line = expanded(shown.section(" > ", 0, 0).section(" | ", 0, 0));
        const QString first = QString(line).remove(QRegularExpression("--lang[ =]\\S+ ?")).section(' ', 0, 0);
        if (first.isEmpty() || first.contains('.')) {
            // This would open the editor, so a command reads the same file and language.
            line.prepend(first.isEmpty() ? "--version " : "check ");
        }
        const Outcome outcome = graze(line, shown.contains(" > ") ? path(shown.section(" > ", 1)) : QString());
        EXPECT_THAT(outcome.status, testing::AnyOf(0, line.contains("--fail-") ? 1 : 0))
            << "graze " << shown.toStdString() << '\n'
            << outcome.err;
    }
}

TEST_P(ManualPage, LinksLeadSomewhere)
{
    const QFileInfo page(QDir(GRAZE_SOURCE_DIR).filePath(QString::fromStdString(GetParam())));
    for (const QRegularExpressionMatch& link :
         QRegularExpression(R"(\]\(([^ )#:]*)(?:#([^ )]*))?\))").globalMatch(proseOf(page.filePath()))) {
        const QString target = link.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(link.captured(1));
        EXPECT_TRUE(QFileInfo::exists(target) &&
                    (link.captured(2).isEmpty() || anchorsOf(target).contains(link.captured(2))))
            << GetParam() << ": " << link.captured().toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage, testing::ValuesIn(manualPages()));

using Manual = ProgramTest;

TEST_F(Manual, NamesEveryCommandAndOption)
{
    for (const char* name : {"docs/commands.md", "docs/zh_CN/commands.md", "resources/desktop/graze.1.in"}) {
        const QString page = sourceText(name).replace("\\-", "-");
        for (const QString command : {"check", "run", "audit", "fit", "convert", "export", "render", "sync", "reach",
                                      "level", "mark", "pack", "judge", "cast", "trace"}) {
            const QString help = QString::fromStdString(succeeds(command + " --help").out);
            for (const QRegularExpressionMatch& option : QRegularExpression("--[a-z-]+").globalMatch(help)) {
                EXPECT_TRUE(page.contains(option.captured())) << name << " lacks " << option.captured().toStdString();
            }
            const bool shown = !shownCommands(page).filter(QRegularExpression('^' + command + ' ')).isEmpty();
            EXPECT_TRUE(shown || page.contains("\\fB" + command)) << name << " lacks " << command.toStdString();
        }
    }
}

TEST_F(Manual, ShowsTheExampleGameAsItIsBuilt)
{
    for (const char* page : {"docs/library.md", "docs/zh_CN/library.md"}) {
        for (const QString file : {"bullets.cpp", "game.cpp", "CMakeLists.txt"}) {
            EXPECT_THAT(sourceText(page).toStdString(), HasSubstr(sourceText("core/example/" + file).toStdString()));
        }
    }
}

} // namespace
} // namespace graze::app
