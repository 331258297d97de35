#include "io/user_program.h"

#include <graze/experimental/cause.h>

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <csignal>
#include <optional>

namespace graze::app {
namespace {

constexpr Cause commandNotFound{"command-not-found", GRAZE_TEXT("Problem", "The command “%1” was not found.")};
constexpr Cause commandInOneWord{
    "command-in-one-word",
    GRAZE_TEXT(
        "Problem",
        "The command “%1” was not found. Give the program and its arguments as separate words, not in one pair of quotes.")};
constexpr Cause commandNeedsFolder{
    "command-needs-folder",
    GRAZE_TEXT("Problem", "The command “%1” was not found. For the program in this folder, write “./%1”.")};
constexpr Cause commandNotStarted{
    "command-not-started",
    GRAZE_TEXT(
        "Problem",
        "“%1” could not be started as a program. Compile it first, or put its interpreter before it, such as python3.")};
constexpr Cause programKilled{"program-killed", GRAZE_TEXT("Problem", "The program crashed (%1).")};
constexpr Cause programFailed{"program-failed",
                              GRAZE_TEXT("Problem", "The program crashed or gave up, with exit status %1.")};
constexpr Cause programHangs{
    "program-hangs",
    GRAZE_TEXT(
        "Problem",
        "The program hangs: it timed out after %1 s, with answers to %2 of %3 cases. Look for a loop that never ends.")};
constexpr Cause programLingers{
    "program-lingers",
    GRAZE_TEXT(
        "Problem",
        "The program hangs after its last answer, and timed out after %1 s. It must stop at the end of its input.")};
constexpr Cause programStalls{
    "program-stalls",
    GRAZE_TEXT("Problem",
               "The program hangs, or starts slowly: it timed out after %1 s, and had not read its standard input.")};
constexpr Cause inputIgnored{
    "input-ignored",
    GRAZE_TEXT(
        "Problem",
        "The program did not read its standard input. It must read a case from each line, and print one line of output for each.")};
constexpr Cause tooFewAnswers{
    "too-few-answers",
    GRAZE_TEXT(
        "Problem",
        "The program printed too few lines: it answered %1 of %2 cases. It must print one line of output for each.")};
constexpr Cause tooManyAnswers{
    "too-many-answers",
    GRAZE_TEXT(
        "Problem",
        "The program printed too many lines: its output went on after line %1. It must print one for each case, and stop at the end of its input.")};
constexpr Cause strayOutput{
    "stray-output",
    GRAZE_TEXT(
        "Problem",
        "The program printed “%2” on line %1 of its output, where 1, 0, true or false was expected. Print anything else to standard error.")};
constexpr Cause buildFailed{"build-failed", GRAZE_TEXT("Problem", "The program did not compile.")};
constexpr Cause buildHangs{"build-hangs", GRAZE_TEXT("Problem", "The compiler timed out after %1 s.")};

/// Reads a program's output as it comes. Blank lines, spaces, CRLF and a byte order mark are no fault.
class AnswerReader {
public:
    explicit AnswerReader(std::size_t expected) : m_expected(expected) {}

    /// False once there is a fault.
    bool take(const QByteArray& bytes)
    {
        m_pending += bytes;
        qsizetype start = 0;
        for (qsizetype end = 0; !fault && (end = m_pending.indexOf('\n', start)) >= 0; start = end + 1) {
            readLine(m_pending.mid(start, end - start));
        }
        m_pending.remove(0, start);
        if (!fault && m_pending.size() > longestLine) {
            refuse(m_pending);
        }
        return !fault;
    }

    std::vector<bool> answers;
    std::optional<Problem> fault;

private:
    static constexpr qsizetype longestLine = 4096;

    void readLine(const QByteArray& line)
    {
        const QByteArray word = line.mid(m_lines == 0 && line.startsWith("\xEF\xBB\xBF") ? 3 : 0).trimmed().toLower();
        const bool isHit = word == "1" || word == "true";
        if (!isHit && word != "0" && word != "false" && !word.isEmpty()) {
            refuse(line);
        } else if (word.isEmpty() ? m_lines > 4 * m_expected + 100 : answers.size() == m_expected) {
            fault = Problem{tooManyAnswers, {std::to_string(m_lines)}};
        } else if (!word.isEmpty()) {
            answers.push_back(isHit);
        }
        ++m_lines;
    }

    void refuse(const QByteArray& line)
    {
        constexpr qsizetype quoted = 120;
        const QString text = QString::fromUtf8(line.left(longestLine).trimmed());
        fault =
            Problem{strayOutput,
                    {std::to_string(m_lines + 1), text.left(quoted).toStdString() + (text.size() > quoted ? "…" : "")}};
    }

    std::size_t m_expected;
    std::size_t m_lines = 0;
    QByteArray m_pending;
};

QByteArray inputOf(std::span<const std::string> lines)
{
    QByteArray input;
    for (const std::string& line : lines) {
        input.append(line).append('\n');
    }
    return input;
}

QString lastLinesOf(const QByteArray& bytes)
{
    constexpr qsizetype count = 20;
    const QStringList lines = QString::fromUtf8(bytes).remove(u'\r').trimmed().split(u'\n');
    return lines.mid(std::max<qsizetype>(lines.size() - count, 0)).join(u'\n');
}

std::string signalName(int code)
{
#ifdef Q_OS_UNIX
    switch (code) {
    case SIGSEGV: return "SIGSEGV";
    case SIGABRT: return "SIGABRT";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    case SIGBUS: return "SIGBUS";
    case SIGKILL: return "SIGKILL";
    case SIGTERM: return "SIGTERM";
    default: return std::to_string(code);
    }
#else
    switch (const auto status = static_cast<quint32>(code)) {
    case 0xC0000005: return "STATUS_ACCESS_VIOLATION";
    case 0xC0000094: return "STATUS_INTEGER_DIVIDE_BY_ZERO";
    case 0xC00000FD: return "STATUS_STACK_OVERFLOW";
    case 0xC0000135: return "STATUS_DLL_NOT_FOUND";
    default: return "0x" + QString::number(status, 16).toUpper().toStdString();
    }
#endif
}

Problem startFault(const Launch& launch)
{
    const QString program = launch.words.value(0);
    const QFileInfo here(QDir(launch.folder), program);
    Cause cause = program.contains(u' ') && launch.words.size() == 1 ? commandInOneWord : commandNotFound;
    if (here.isFile() && here.isExecutable() && !QDir::fromNativeSeparators(program).contains(u'/')) {
        cause = commandNeedsFolder;
    } else if (!program.isEmpty() && (here.exists() || !QStandardPaths::findExecutable(program).isEmpty())) {
        cause = commandNotStarted;
    }
    return {cause, {program.toStdString()}};
}

bool isCrash(const Ending& ending)
{
    return ending.kind == Ending::Kind::Killed || (ending.kind == Ending::Kind::Exited && ending.code != 0);
}

std::optional<Problem> faultOfRun(const Launch& launch, const Ending& ending, const AnswerReader& reader,
                                  std::size_t cases)
{
    const std::string answered = std::to_string(reader.answers.size());
    const bool isWhole = reader.answers.size() == cases;
    if (ending.kind == Ending::Kind::NotStarted) {
        return startFault(launch);
    }
    if (isCrash(ending)) {
        return ending.kind == Ending::Kind::Killed ? Problem{programKilled, {signalName(ending.code)}}
                                                   : Problem{programFailed, {std::to_string(ending.code)}};
    }
    if (reader.fault) {
        return reader.fault;
    }
    if (ending.kind == Ending::Kind::TimedOut) {
        const Cause cause = ending.ignoredInput ? programStalls : isWhole ? programLingers : programHangs;
        return Problem{cause, {numberText(launch.seconds), answered, std::to_string(cases)}};
    }
    if (isWhole) {
        return std::nullopt;
    }
    return ending.ignoredInput ? Problem{inputIgnored} : Problem{tooFewAnswers, {answered, std::to_string(cases)}};
}

} // namespace

judge::Answerer UserProgram::answerer()
{
    return [this](const std::vector<std::string>& lines) { return answer(lines); };
}

Result<std::vector<bool>> UserProgram::answer(std::span<const std::string> lines)
{
    AnswerReader reader(lines.size());
    const Ending ending = runProcess(
        m_launch, inputOf(lines), [&](const QByteArray& bytes) { return reader.take(bytes); }, m_job);
    if (ending.isClean()) {
        reader.take("\n"); // The last line needs no break.
    }
    if (m_job.stopped()) {
        return cancellation();
    }
    const std::optional<Problem> fault = faultOfRun(m_launch, ending, reader, lines.size());
    if (!fault) {
        return std::move(reader.answers);
    }
    const std::size_t answered = reader.answers.size();
    m_clues = {.log = lastLinesOf(ending.errors)};
    if (isCrash(ending)) {
        m_clues.line = ending.ignoredInput ? "" : findCrashingLine(lines, answered);
    } else if (answered < lines.size() && (answered > 0 || reader.fault) && !ending.ignoredInput) {
        m_clues.line = lines[answered];
    }
    return tl::unexpected(*fault);
}

/// A crash may lose answers that were not yet flushed, so the case is found by running ever fewer. Empty if that takes
/// long, or if no one case is to blame.
std::string UserProgram::findCrashingLine(std::span<const std::string> lines, std::size_t answered) const
{
    const QDeadlineTimer patience(2000);
    const auto crashes = [&](std::span<const std::string> some) {
        const Job brief{.cancelled = [&] { return m_job.stopped() || patience.hasExpired(); }};
        return !brief.stopped() && isCrash(runProcess(
                                       m_launch, inputOf(some), [](const QByteArray&) { return true; }, brief));
    };
    std::span<const std::string> suspects = lines.subspan(answered);
    if (suspects.empty() || crashes({})) {
        return {};
    }
    if (crashes(suspects.first(1))) {
        return suspects.front();
    }
    while (suspects.size() > 1) {
        const std::size_t half = suspects.size() / 2;
        suspects = crashes(suspects.first(half)) ? suspects.first(half) : suspects.subspan(half);
    }
    return crashes(suspects) ? suspects.front() : "";
}

Result<void> UserProgram::build(const QStringList& words)
{
    constexpr qsizetype keptBytes = 16384; // The first errors are the ones that count.
    const Launch compiler{.words = words, .folder = m_launch.folder, .seconds = 120, .mergesErrors = true};
    QByteArray log;
    const auto keep = [&log](const QByteArray& bytes) {
        log += bytes.left(keptBytes - log.size());
        return true;
    };
    const Ending ending = runProcess(compiler, {}, keep, m_job);
    m_clues = {.log = QString::fromUtf8(log).trimmed()};
    switch (ending.kind) {
    case Ending::Kind::Stopped: return cancellation();
    case Ending::Kind::NotStarted: return tl::unexpected(startFault(compiler));
    case Ending::Kind::TimedOut: return refusal(buildHangs, {numberText(compiler.seconds)});
    case Ending::Kind::Exited:
    case Ending::Kind::Killed: break;
    }
    return ending.isClean() ? Result<void>() : refusal(buildFailed);
}

} // namespace graze::app
