#include "exports/starters/proposed_commands.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <array>

namespace graze::app {
namespace {

/// `%1` is the tool, `%2` the source and `%3` the compiled program.
struct Recipe {
    const char* suffixes;
    const char* tools; ///< The first that is installed is taken.
    const char* build;
    const char* run;
};

#ifdef Q_OS_WIN
constexpr const char* pythons = "py python python3"; // Windows comes with a `python3` that only offers to install it.
#else
constexpr const char* pythons = "python3 python py";
#endif

constexpr auto recipes = std::to_array<Recipe>({
    {"cpp cc cxx", "g++ clang++", "%1 -std=c++17 %2 -o %3", "%3"},
    {"c", "gcc clang", "%1 %2 -o %3 -lm", "%3"},
    {"cs", "mcs", "%1 %2 -out:%3", "mono %3"},
    {"cs", "dotnet", "", "%1 run %2"},
    {"py", pythons, "", "%1 %2"},
    {"js mjs cjs", "node nodejs", "", "%1 %2"},
    {"lua", "lua lua5.4 lua5.3 lua5.1 luajit", "", "%1 %2"},
    {"java", "java", "", "%1 %2"},
    {"rs", "rustc", "%1 %2 -o %3", "%3"},
    {"go", "go", "%1 build -o %3 %2", "%3"},
    {"rb", "ruby", "", "%1 %2"},
});

/// As one word for `QProcess::splitCommand`.
QString asOneWord(QString word)
{
    static const QRegularExpression plain(QStringLiteral(R"(^[\w./{}+-]+$)"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(word).hasMatch() ? word : u'"' + word.replace(u'"', QStringLiteral(R"(""")")) + u'"';
}

QStringList wordsIn(const char* text)
{
    return QString::fromLatin1(text).split(u' ');
}

} // namespace

SourceCommands proposeCommands(const QString& fileName, const QString& program)
{
    const QString source = asOneWord(fileName.startsWith(u'-') ? "./" + fileName : fileName);
    std::vector<std::pair<QString, const Recipe*>> choices;
    for (const Recipe& recipe : recipes) {
        if (wordsIn(recipe.suffixes).contains(QFileInfo(fileName).suffix().toLower())) {
            for (const QString& tool : wordsIn(recipe.tools)) {
                choices.emplace_back(tool, &recipe);
            }
        }
    }
    if (choices.empty()) {
        return {.run = asOneWord("./" + fileName)};
    }
    const auto installed = std::ranges::find_if(
        choices, [](const auto& choice) { return !QStandardPaths::findExecutable(choice.first).isEmpty(); });
    const auto& chosen = installed != choices.end() ? *installed : choices.front();
    const auto filled = [&](const char* pattern) {
        QStringList words = wordsIn(pattern);
        for (QString& word : words) {
            const QStringList values{chosen.first, source, asOneWord(program)};
            if (const qsizetype at = word.indexOf(u'%'); at >= 0) {
                word.replace(at, 2, values[word[at + 1].digitValue() - 1]);
            }
        }
        return words.join(u' ');
    };
    return {filled(chosen.second->build), filled(chosen.second->run)};
}

QString sourceSuffixes()
{
    QStringList suffixes;
    for (const Recipe& recipe : recipes) {
        suffixes += wordsIn(recipe.suffixes);
    }
    suffixes.removeDuplicates();
    return suffixes.join(u' ');
}

} // namespace graze::app
