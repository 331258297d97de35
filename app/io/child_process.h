#pragma once

#include <graze/job.h>

#include <QByteArray>
#include <QStringList>

#include <functional>

namespace graze::app {

struct Launch {
    QStringList words; ///< The program and its arguments, as they are. No shell reads them.
    QString folder;    ///< Where it runs. Empty for the current one.
    double seconds = 10;
    bool mergesErrors = false; ///< Standard error counts as output.
};

struct Ending {
    enum class Kind { Exited, Killed, NotStarted, TimedOut, Stopped };
    Kind kind = Kind::Exited;
    int code = 0;              ///< The exit status, or the signal.
    QByteArray errors;         ///< The end of standard error.
    bool ignoredInput = false; ///< It is known to have read none of it.

    [[nodiscard]] bool isClean() const { return kind == Kind::Exited && code == 0; }
};

/// Runs a program on `input`, and waits. `take` gets its output piece by piece, and stops it by giving false, as does
/// the job. Neither the program nor any process that it starts outlives the call. Safe on any thread.
[[nodiscard]] Ending runProcess(const Launch& launch, const QByteArray& input,
                                const std::function<bool(const QByteArray&)>& take, const Job& job);

} // namespace graze::app
