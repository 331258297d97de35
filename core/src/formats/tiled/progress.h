#pragma once

#include <graze/job.h>

#include <cstddef>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace graze::tiled {

/// Ends an import from any depth of nested layers and files. `importTiled` turns it back into a value.
struct Refused : std::exception {
    explicit Refused(Problem reason) : problem(std::move(reason)) {}
    Problem problem;
};

/// What an import has used up, and what it could not carry over.
class Progress {
public:
    explicit Progress(const Job& job) : m_job(job) {}

    /// Counts one more case of `cause`, whose sentence has the count as `%1` and may have the first `example` as `%2`.
    void note(Cause cause, const std::string& example = {});
    /// A warning for each kind, however many cases it had.
    [[nodiscard]] std::vector<Problem> summary(const std::string& file) const;

    /// These throw `Cancelled` once the job is stopped, and refuse once the totals pass a limit. Templates and
    /// inherited properties are copied into every object, and layers are compressed, so the size of the file bounds
    /// none of them.
    void addSprites(double count);
    void addCells(double count);
    void addBytes(std::size_t count);
    /// Refuses now what `addBytes` would refuse later.
    void expectBytes(std::size_t count) const;

private:
    struct Tally {
        Cause cause;
        std::size_t count = 0;
        std::string example;
    };
    const Job& m_job;
    std::vector<Tally> m_tallies;
    double m_sprites = 0;
    double m_cells = 0;
    std::size_t m_bytes = 0;
};

} // namespace graze::tiled
