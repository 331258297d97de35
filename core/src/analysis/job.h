#pragma once

#include <cstddef>
#include <functional>

namespace graze {

/// Lets a caller follow and stop long work. Either function may be empty, and may be called from any thread.
struct Job {
    std::function<bool()> cancelled; ///< Once true, the work soon returns a problem with the code "cancelled".
    std::function<void(std::size_t done, std::size_t total)> progress;
};

} // namespace graze
