#pragma once

#include "exports/targets.h"
#include "words/wording.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>
#include <stdexcept>
#include <vector>

namespace graze::app {

/// The translation context of all commands.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

enum class ExitStatus { Done = 0, ConditionHolds = 1, BadInput = 2 };

/// Ends a command with a translated message and `ExitStatus::BadInput`.
class CommandError : public std::runtime_error {
public:
    explicit CommandError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A mistake on the command line. Its message is followed by a pointer to the help.
class UsageError : public CommandError {
public:
    using CommandError::CommandError;
};

/// A refusal by the library. One that names no file is about the command's input.
class Refusal : public CommandError {
public:
    explicit Refusal(Problem cause) : CommandError(problemText(cause)), problem(std::move(cause)) {}
    Problem problem;
};

/// Ends a command, before it has answered, with `ExitStatus::ConditionHolds`.
class ConditionError : public CommandError {
public:
    using CommandError::CommandError;
};

template <class T>
T orFail(Result<T> result)
{
    if (!result) {
        throw Refusal(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

class Arguments;
class Output;

struct Command {
    QString operands; ///< As the help shows them. Those in brackets may be left out.
    int minOperands = 1;
    int maxOperands = 1;
    QString summary;
    QList<QCommandLineOption> options;
    QString example;
    ExitStatus (*run)(const Arguments&, Output&) = nullptr;
    std::vector<Target> writes; ///< What its `--format` takes.
};

/// Each is worded in the language that is current when it is called.
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command runTicksCommand();
[[nodiscard]] Command auditCommand();
[[nodiscard]] Command fitCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command syncCommand();
[[nodiscard]] Command reachCommand();
[[nodiscard]] Command levelCommand();
[[nodiscard]] Command judgeCommand();
[[nodiscard]] Command traceCommand();
[[nodiscard]] Command castCommand();
[[nodiscard]] Command markCommand();
[[nodiscard]] Command packCommand();

} // namespace graze::app
