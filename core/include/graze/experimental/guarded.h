#pragma once

#include <graze/experimental/cause.h>
#include <graze/job.h>

#include <exception>
#include <new>
#include <stdexcept>

namespace graze {

inline constexpr Cause outOfMemory{"out-of-memory", GRAZE_TEXT("Problem", "There is not enough memory to finish.")};

/// Ends work from any depth. `guarded` turns it back into a value.
struct Cancelled : std::exception {};

inline void stopIfCancelled(const Job& job)
{
    if (job.stopped()) {
        throw Cancelled();
    }
}

/// The `Result` of `work`, or the problem that it was canceled or ran out of memory. Input within all limits can still
/// need more memory than there is.
template <class Work>
auto guarded(const Work& work) -> decltype(work())
{
    try {
        return work();
    } catch (const Cancelled&) {
        return cancellation();
    } catch (const std::bad_alloc&) {
        return refusal(outOfMemory);
    } catch (const std::length_error&) {
        return refusal(outOfMemory);
    }
}

} // namespace graze
