#pragma once

#include <graze/threads.h>

#include <cstddef>
#include <functional>

namespace graze {

/// Calls `work(begin, end)` for each block of `grain` indices below `count`, and returns when all are done.
/// The blocks are the same on any number of threads, so results kept under `begin / grain` are too.
/// A call from inside `work`, or while another thread has the workers, runs on the calling thread alone.
/// An exception from `work` is passed on to the caller.
void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

/// How many blocks `parallelFor` makes.
constexpr std::size_t blockCount(std::size_t count, std::size_t grain)
{
    return (count + grain - 1) / grain;
}

} // namespace graze
