#include "cli/commands.h"

#include "cli/arguments.h"
#include "cli/table.h"
#include "words/language.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <array>
#include <clocale>
#include <csignal>
#include <memory>
#include <utility>

namespace graze::app {
namespace {

/// The help lists the commands under these headings.
enum class CommandGroup { Scenes, Colliders, Pipeline, Classroom };

QString headingOf(CommandGroup group)
{
    switch (group) {
    case CommandGroup::Scenes: return Cli::tr("See what hits:");
    case CommandGroup::Colliders: return Cli::tr("Get hitboxes and levels right:");
    case CommandGroup::Pipeline: return Cli::tr("Bring art in, and send colliders to a game:");
    case CommandGroup::Classroom: return Cli::tr("Learn and teach:");
    }
    return {};
}

struct CommandEntry {
    const char* name;
    Command (*describe)();
    CommandGroup group;
};

constexpr auto commandEntries = std::to_array<CommandEntry>({{"check", checkCommand, CommandGroup::Scenes},
                                                             {"run", runTicksCommand, CommandGroup::Scenes},
                                                             {"cast", castCommand, CommandGroup::Scenes},
                                                             {"render", renderCommand, CommandGroup::Scenes},
                                                             {"fit", fitCommand, CommandGroup::Colliders},
                                                             {"audit", auditCommand, CommandGroup::Colliders},
                                                             {"reach", reachCommand, CommandGroup::Colliders},
                                                             {"level", levelCommand, CommandGroup::Colliders},
                                                             {"convert", convertCommand, CommandGroup::Pipeline},
                                                             {"sync", syncCommand, CommandGroup::Pipeline},
                                                             {"export", exportCommand, CommandGroup::Pipeline},
                                                             {"trace", traceCommand, CommandGroup::Classroom},
                                                             {"judge", judgeCommand, CommandGroup::Classroom},
                                                             {"mark", markCommand, CommandGroup::Classroom},
                                                             {"pack", packCommand, CommandGroup::Classroom}});

const CommandEntry* findCommand(const QString& name)
{
    const auto found = std::ranges::find(commandEntries, name, &CommandEntry::name);
    return found == commandEntries.end() ? nullptr : &*found;
}

/// The words after the program's name, with `--lang` taken out wherever it stands.
struct CommandLine {
    QStringList words;
    std::optional<QString> language;

    explicit CommandLine(const QStringList& all)
    {
        bool optionsEnded = false;
        for (qsizetype i = 1; i < all.size(); ++i) {
            optionsEnded = optionsEnded || all[i] == "--";
            if (!optionsEnded && all[i].section('=', 0, 0) == "--lang") {
                language = all[i].contains('=') ? all[i].section('=', 1) : all.value(++i);
            } else {
                words << all[i];
            }
        }
    }

    [[nodiscard]] bool hasBadLanguage() const { return language && languageFor(*language).isEmpty(); }

    /// A bare word that names no file is more likely a mistyped command than a scene.
    [[nodiscard]] bool asksForEditor() const
    {
        QStringList rest = words;
        for (const char* qtOption : {"-platform", "-platformtheme", "-style", "-session"}) {
            if (const qsizetype at = rest.indexOf(qtOption); at >= 0 && at + 1 < rest.size()) {
                rest.remove(at, 2);
            }
        }
        if (hasBadLanguage() || rest.size() != 1) {
            return !hasBadLanguage() && rest.isEmpty();
        }
        const QString& word = rest.front();
        return !word.startsWith('-') && findCommand(word) == nullptr && word != "help" &&
               (word.contains('.') || word.contains('/') || QFileInfo::exists(word));
    }
};

void printOptions(Output& output, const QList<QCommandLineOption>& options)
{
    output.line();
    output.line(Cli::tr("Options:"));
    Table table(output, std::vector<Table::Column>(2), "  ");
    for (const QCommandLineOption& option : options) {
        const QStringList names = option.names();
        const QString spelling = (names.size() > 1 ? '-' + names.front() + ", --" : "--") + names.back();
        table.add({(spelling + ' ' + option.valueName()).toStdString(), option.description().toStdString()});
    }
    table.finish();
    output.line();
}

void printProgramHelp(Output& output)
{
    output.line(Cli::tr("Graze is a 2D collision editor."));
    output.line();
    output.line(Cli::tr("Usage:"));
    const auto printUsage = [&output](const QString& usage, const QString& summary) {
        constexpr int usageWidth = 24;
        output.line("  " + usage.leftJustified(usageWidth) + "  " + summary);
    };
    printUsage("graze [FILE]", Cli::tr("Open the editor."));
    std::optional<CommandGroup> group;
    for (const CommandEntry& entry : commandEntries) {
        if (std::exchange(group, entry.group) != entry.group) {
            output.line();
            output.line(headingOf(entry.group));
        }
        const Command command = entry.describe();
        printUsage(QString("graze %1 %2").arg(entry.name, command.operands), command.summary);
    }
    printOptions(output, commonOptions() << QCommandLineOption("version", Cli::tr("Show the version.")));
    output.line(Cli::tr("FILE is a scene, a map, a sheet, an image, or a folder of numbered frames:"));
    QStringList readable;
    for (const Format& format : formats()) {
        if (format.read != nullptr) {
            readable << extensionsOf(format);
        }
    }
    readable.removeDuplicates();
    output.line("  " + readable.join(' '));
    output.line();
    output.line(Cli::tr("“graze COMMAND --help” lists a command's options."));
    output.line(Cli::tr("Exit status: 0 done, 1 a --fail-… condition holds, 2 bad input or usage."));
}

void printCommandHelp(Output& output, const QString& name, const Command& command)
{
    output.line(command.summary);
    output.line();
    output.line(Cli::tr("Usage:"));
    output.line(QString("  graze %1 %2").arg(name, command.operands));
    printOptions(output, allOptionsOf(command));
    if (!command.writes.empty()) {
        output.line(Cli::tr("Formats:"));
        Table table(output, std::vector<Table::Column>(3), "  ");
        for (const Target& target : command.writes) {
            table.add({target.id.toStdString(), target.extensions.join(' ').toStdString(), target.name.toStdString()});
        }
        table.finish();
        output.line();
    }
    output.line(Cli::tr("Example:"));
    output.line(QString("  graze %1 %2").arg(name, command.example));
}

UsageError unknownCommand(const QString& word)
{
    QStringList known{"--help", "--version"};
    for (const CommandEntry& entry : commandEntries) {
        known << entry.name;
    }
    if (QFileInfo(word).isFile()) {
        return UsageError(Cli::tr("The editor opens one file and takes only --lang. For more, put a command first."));
    }
    return UsageError(Cli::tr("There is no command “%1”.").arg(word) + suggestionFor(word, known));
}

ExitStatus runNamingInput(const Command& command, const Arguments& arguments, Output& output)
{
    try {
        return command.run(arguments, output);
    } catch (const Refusal& refusal) {
        Problem problem = refusal.problem;
        if (problem.place.file.empty()) {
            problem.place.file = arguments.operands().constFirst().toStdString();
        }
        throw Refusal(std::move(problem));
    }
}

ExitStatus dispatch(const CommandLine& line, Output& output)
{
    if (line.hasBadLanguage()) {
        throw UsageError(Cli::tr("%1 takes one of %2, not “%3”.").arg("--lang", "en, zh_CN, zh_TW", *line.language));
    }
    QStringList words = line.words;
    if (words.size() > 1 && (words[0] == "help" || words[0] == "--help")) {
        words = {words[1], "--help"};
    }
    const QString name = words.takeFirst();
    if (name == "--version") {
        output.line("graze " GRAZE_VERSION);
    } else if (name == "--help" || name == "-h" || name == "help") {
        printProgramHelp(output);
    } else if (const CommandEntry* entry = findCommand(name)) {
        const Command command = entry->describe();
        const Arguments arguments(command, words);
        if (!arguments.has("help")) {
            return runNamingInput(command, arguments, output);
        }
        printCommandHelp(output, name, command);
    } else {
        throw unknownCommand(name);
    }
    return ExitStatus::Done;
}

ExitStatus dispatchAndReport(const CommandLine& line)
{
    try {
        Output output;
        const ExitStatus status = dispatch(line, output);
        output.flush();
        return status;
    } catch (const UsageError& error) {
        const QString name = line.words.value(0);
        printError(error.what());
        printError(
            Cli::tr("See “%1”.").arg(findCommand(name) != nullptr ? "graze " + name + " --help" : "graze --help"));
    } catch (const ConditionError& error) {
        printError(error.what());
        return ExitStatus::ConditionHolds;
    } catch (const std::bad_alloc&) {
        printError(Cli::tr("There is not enough memory to finish."));
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return ExitStatus::BadInput;
}

/// Only drawing text needs a GUI application, and none of it needs a display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, bool draws)
{
    // Qt's remarks on fonts, color profiles and the desktop session are not for the users of a command.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            printError(message);
        }
    });
    if (!draws) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
#endif
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

std::optional<int> runCommand(int& argc, char** argv)
{
    QStringList raw;
    for (int i = 0; i < argc; ++i) {
        raw << QString::fromLocal8Bit(argv[i]);
    }
    const CommandLine firstLook(raw);
    if (firstLook.asksForEditor()) {
        return std::nullopt;
    }
    const auto application = makeApplication(argc, argv, firstLook.words.value(0) == "render");
    std::setlocale(LC_NUMERIC, "C");
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // On Windows only the application knows the arguments in Unicode.
    const CommandLine line(QCoreApplication::arguments());
    setLanguage(line.language && !line.hasBadLanguage() ? *line.language : systemLanguage());
    return static_cast<int>(dispatchAndReport(line));
}

} // namespace graze::app
