#pragma once

#include <graze/problem.h>

#include <cstddef>
#include <functional>

namespace graze {

/// Lets a caller follow and stop long work. Either function may be empty, and may be called from any thread.
struct Job {
    std::function<bool()> cancelled; ///< Once true, the work soon returns a problem with the code "cancelled".
    std::function<void(std::size_t done, std::size_t total)> progress;

    [[nodiscard]] bool stopped() const { return cancelled && cancelled(); }
    void report(std::size_t done, std::size_t total) const
    {
        if (progress) {
            progress(done, total);
        }
    }
};

/// What stopped work returns.
[[nodiscard]] tl::unexpected<Problem> cancellation();
[[nodiscard]] bool isCancellation(const Problem& problem);

} // namespace graze
