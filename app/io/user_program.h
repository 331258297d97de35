#pragma once

#include "io/child_process.h"

#include <graze/experimental/judge.h>

namespace graze::app {

/// Beyond its problem, what helps to mend a program that gave no answers.
struct Clues {
    std::string line; ///< The case at which it went wrong, if that is known.
    QString log;      ///< The end of its standard error, or what the compiler said.
};

/// The user's program, which reads a case from each line and prints a line for each.
class UserProgram {
public:
    UserProgram(Launch launch, Job job) : m_launch(std::move(launch)), m_job(std::move(job)) {}

    /// It must not outlive this.
    [[nodiscard]] judge::Answerer answerer();
    /// Runs a compiler in the program's folder.
    [[nodiscard]] Result<void> build(const QStringList& words);
    /// Of the last problem.
    [[nodiscard]] const Clues& clues() const { return m_clues; }

private:
    [[nodiscard]] Result<std::vector<bool>> answer(std::span<const std::string> lines);
    [[nodiscard]] std::string findCrashingLine(std::span<const std::string> lines, std::size_t answered) const;

    Launch m_launch;
    Job m_job;
    Clues m_clues;
};

} // namespace graze::app
