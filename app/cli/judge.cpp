#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/scene_output.h"
#include "exports/starters/proposed_commands.h"
#include "exports/starters/starter.h"
#include "io/saving.h"
#include "io/user_program.h"
#include "words/judge_text.h"
#include "words/language.h"

#include <QDir>
#include <QFileInfo>

#include <array>
#include <csignal>
#include <limits>

namespace graze::app {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

/// The user's program has a session of its own, which Ctrl+C does not reach. While this lives, a signal cancels the job
/// instead, and ends Graze only once that program is gone.
class DeferredSignals {
public:
    DeferredSignals()
    {
        for (const int number : numbers) {
            m_before.push_back(std::signal(number, [](int caught) { caughtSignal = caught; }));
            if (m_before.back() == SIG_IGN) {
                std::signal(number, SIG_IGN);
            }
        }
    }
    ~DeferredSignals()
    {
        for (std::size_t i = 0; i < m_before.size(); ++i) {
            std::signal(numbers[i], m_before[i]);
        }
        if (caughtSignal != 0) {
            std::raise(caughtSignal);
        }
    }

    [[nodiscard]] static Job job()
    {
        return {.cancelled = [] { return caughtSignal != 0; }};
    }

private:
#ifdef SIGHUP
    static constexpr std::array numbers{SIGINT, SIGTERM, SIGHUP};
#else
    static constexpr std::array numbers{SIGINT, SIGTERM};
#endif
    std::vector<void (*)(int)> m_before;
};

/// A problem of saving names its file, so the command is never taken for one.
void saveOrFail(const Result<void>& saved)
{
    if (!saved) {
        throw CommandError(problemText(saved.error()));
    }
}

ExitStatus writeStarter(const Arguments& arguments, Output& output, judge::Exercise exercise)
{
    const StarterLanguage& language = starterLanguages()[*arguments.choice("starter", idsOf(starterLanguages()))];
    if (!arguments.operands().isEmpty()) {
        throw UsageError(Cli::tr("“%1” is one argument too many.").arg(arguments.operands().constFirst()));
    }
    const QString suffix = QString(".") + language.suffix;
    const QString path = arguments.has("output") ? arguments.text("output") : starterName(exercise) + suffix;
    requireExtension(path, {suffix});
    if (const QFileInfo file(path); (file.exists() || file.isSymLink()) && !arguments.has("force")) {
        throw CommandError(Cli::tr("“%1” exists already. -o gives another name, and --force replaces it.").arg(path));
    }
    saveOrFail(Saver({}).bytes(path, starterCode(language, exercise)));
    printWritten(arguments, output, {path});
    if (!arguments.has("json")) {
        const QString source = QDir::fromNativeSeparators(path);
        const QString stem = source.chopped(suffix.size());
        const SourceCommands commands = proposeCommands(source, (stem.contains('/') ? stem : "./" + stem) + ".exe");
        output.line(Cli::tr("Fill in its function, and test it:"));
        if (!commands.build.isEmpty()) {
            output.line("  " + commands.build);
        }
        output.line(QString("  graze judge --problem %1 -- %2").arg(arguments.text("problem"), commands.run));
    }
    return ExitStatus::Done;
}

void printProgramFault(const Problem& problem, const Clues& clues)
{
    printError(problemText(problem));
    if (!clues.line.empty()) {
        printError(Text::tr("It was at this case: %1").arg(clues.line));
    }
    if (!clues.log.isEmpty()) {
        printError(Cli::tr("The end of its standard error:"));
        for (QString line : clues.log.split('\n')) {
            printError("  " + line.replace('\t', "    "));
        }
    }
}

Scene sceneWithNote(const judge::Report& report, judge::TouchRule rule)
{
    const judge::Counterexample& found = *report.counterexample;
    Scene scene = judge::sceneOf(found.subject, firstFigure, secondFigure);
    const QString note = answerText(found.subject, !found.expected, rule) + "\n\n" + adviceText(report);
    scene.settings.note[currentLanguage().toStdString()] = note.toStdString();
    return scene;
}

void writeReportJson(Output& output, const judge::Report& report, const QStringList& files)
{
    JsonWriter json = jsonAnswer(output);
    json.field("passed", report.passed).field("failed", report.failed());
    json.field("false_hits", report.falseHits).field("misses", report.misses);
    if (const std::optional<judge::Counterexample>& found = report.counterexample) {
        json.field("diagnosis", report.mistake != nullptr ? std::optional(report.mistake->id) : std::nullopt);
        json.object("counterexample").field("input", judge::lineOf(found->subject)).field("expected", found->expected);
        json.field("got", !found->expected).field("repeats", found->repeats).end();
    }
    json.list("files");
    for (const QString& file : files) {
        json.value(file.toStdString());
    }
    json.end().end();
}

void printReport(Output& output, const judge::Report& report, judge::TouchRule rule)
{
    output.line(scoreText(report));
    if (const std::optional<judge::Counterexample>& found = report.counterexample) {
        output.line();
        output.line(Cli::tr("A small case that fails: %1").arg(QString::fromStdString(judge::lineOf(found->subject))));
        for (const QString& line : figureLines(found->subject)) {
            output.line("  " + line);
        }
        output.line(answerText(found->subject, !found->expected, rule));
        output.line();
    }
    output.line(adviceText(report));
}

ExitStatus judgeProgram(const Arguments& arguments, Output& output)
{
    const std::optional<int> problem = arguments.choice("problem", idsOf(judge::exercises()));
    if (!problem) {
        throw UsageError(Cli::tr("This command needs %1.").arg("--problem " + idsOf(judge::exercises()).join('|')));
    }
    judge::Options options{.exercise = static_cast<judge::Exercise>(*problem)};
    if (arguments.has("starter")) {
        return writeStarter(arguments, output, options.exercise);
    }
    options.touching =
        static_cast<judge::TouchRule>(arguments.choice("touching", {"either", "hit", "miss"}).value_or(0));
    options.seed = arguments.integer("seed", 0, 1'000'000'000).value_or(options.seed);
    Launch launch{.words = arguments.operands()};
    launch.seconds = arguments.number("timeout", 0.1, 3600).value_or(launch.seconds);
    if (launch.words.isEmpty()) {
        throw UsageError(Cli::tr("This command needs %1.").arg("-- COMMAND…"));
    }
    if (arguments.has("output")) {
        requireExtension(arguments.text("output"), {".graze"});
    }

    UserProgram program(launch, DeferredSignals::job());
    const Result<judge::Report> report = [&] {
        const DeferredSignals deferred;
        return judge::examine(options, program.answerer());
    }();
    if (!report) {
        printProgramFault(report.error(), program.clues());
        return ExitStatus::BadInput;
    }
    QStringList files;
    if (arguments.has("output") && report->counterexample) {
        files << arguments.text("output");
        saveOrFail(Saver({}).scene(files.front(), sceneWithNote(*report, options.touching)));
    }
    if (arguments.has("json")) {
        writeReportJson(output, *report, files);
    } else {
        printReport(output, *report, options.touching);
        printWritten(arguments, output, files);
    }
    return report->failed() > 0 && arguments.has("fail-on-wrong") ? ExitStatus::ConditionHolds : ExitStatus::Done;
}

} // namespace

Command judgeCommand()
{
    return {
        .operands = "-- COMMAND…",
        .minOperands = 0,
        .maxOperands = std::numeric_limits<int>::max(),
        .summary = Cli::tr("Test your own collision function, in any language."),
        .options = {{"problem", Cli::tr("One of %1.").arg(idsOf(judge::exercises()).join(", ")), "P"},
                    {"touching", Cli::tr("The right answer to an exact touch. By default either."), "hit|miss|either"},
                    {QStringList{"o", "output"}, Cli::tr("Save the failing case as a scene, or name the starter."),
                     "FILE"},
                    {"fail-on-wrong", Cli::tr("Exit with status 1 if an answer is wrong.")},
                    {"timeout", Cli::tr("The longest that one run of the command may take. By default 10."), "SECONDS"},
                    {"seed", Cli::tr("Another number gives other cases. By default 1."), "N"},
                    {"starter",
                     Cli::tr("Write a program to fill in, in one of %1.").arg(idsOf(starterLanguages()).join(", ")),
                     "LANGUAGE"},
                    {"force", Cli::tr("Let the starter replace a file.")}},
        .example = "--problem circle-rect -o case.graze -- python3 circle_rect.py",
        .run = judgeProgram};
}

} // namespace graze::app
