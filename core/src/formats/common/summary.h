#pragma once

#include <graze/problem.h>

#include <string>
#include <vector>

namespace graze {

/// Counts what does not carry over exactly, for one warning about each kind however many cases it has.
class Summary {
public:
    /// The cause's `%1` is the count, and it needs a `singular`. It may have the first `example` as `%2`.
    void count(Cause cause, std::size_t times = 1, const std::string& example = {});
    /// A warning of its own.
    void add(Problem problem) { m_problems.push_back(std::move(problem)); }
    [[nodiscard]] std::vector<Problem> problems() const;

private:
    struct Tally {
        Cause cause;
        std::size_t count = 0;
        std::string example;
    };
    std::vector<Problem> m_problems;
    std::vector<Tally> m_tallies;
};

} // namespace graze
