#pragma once

#include <graze/experimental/judge.h>

namespace graze::judge {

/// Gives those of the cases that the function gets wrong.
using Sieve = std::function<Result<std::vector<Case>>(std::vector<Case>)>;

/// The simplest failure that `rounds` calls of `sieve` find, each with a batch of fair cases that are simpler than the
/// best so far. `failures` must not be empty.
[[nodiscard]] Result<Case> shrink(std::vector<Case> failures, int rounds, const Sieve& sieve);

} // namespace graze::judge
