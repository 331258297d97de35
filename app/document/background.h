#pragma once

#include <graze/experimental/guarded.h>

namespace graze::app {

inline constexpr Cause jobFailed{"job-failed", GRAZE_TEXT("Problem", "The work failed: %1")};

/// The `Result` of `work`, with any exception as a problem. One that left a thread would end the program.
template <class Work>
auto neverThrowing(const Work& work) -> decltype(work())
{
    try {
        return guarded(work);
    } catch (const std::exception& error) {
        return refusal(jobFailed, {error.what()});
    }
}

} // namespace graze::app
