#pragma once

#include "formats/common/summary.h"
#include "formats/common/text_file.h"

#include <graze/experimental/cause.h>
#include <graze/job.h>

#include <cstddef>
#include <exception>
#include <string>
#include <utility>

namespace graze::tiled {

inline constexpr Cause parallaxSkipped{"tiled-parallax",
                                       GRAZE_TEXT("Problem", "%1 layers are placed without their parallax scrolling."),
                                       "%1 layer is placed without its parallax scrolling."};
inline constexpr Cause layerSkipped{
    "tiled-unknown-layer",
    GRAZE_TEXT("Problem", "%1 layers are skipped, because their type is unknown. The first is “%2”."),
    "%1 layer, “%2”, is skipped, because its type is unknown."};

/// Ends an import from any depth of nested layers and files. `unlessRefused` turns it back into a value.
struct Refused : std::exception {
    explicit Refused(Problem reason) : problem(std::move(reason)) {}
    Problem problem;
};

/// What `read` gives, or what it was refused with, which names `path` unless it names another file.
template <class Read>
auto unlessRefused(const std::string& path, const Read& read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const Refused& refused) {
        return inFile(refused.problem, path);
    }
}

/// What an import has used up, and what it could not carry over.
class Progress {
public:
    explicit Progress(const Job& job) : m_job(job) {}

    /// One more case for the summary.
    void note(Cause cause, const std::string& example = {}) { m_summary.count(cause, 1, example); }
    /// A warning of its own.
    void warn(Problem problem) { m_summary.add(std::move(problem)); }
    [[nodiscard]] const Summary& summary() const { return m_summary; }

    /// These throw `Cancelled` once the job is stopped, and refuse once the totals pass a limit. Templates and
    /// inherited properties are copied into every object, and layers are compressed, so the size of the file bounds
    /// none of them.
    void addSprites(double count);
    void addCells(double count);
    void addBytes(std::size_t count);
    /// Refuses now what `addBytes` would refuse later.
    void expectBytes(std::size_t count) const;

private:
    const Job& m_job;
    Summary m_summary;
    double m_sprites = 0;
    double m_cells = 0;
    std::size_t m_bytes = 0;
};

} // namespace graze::tiled
