#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace graze::fuzz {

/// Makes a finding of a promise that is broken.
inline void demand(bool holds, const std::string& promise)
{
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise.c_str());
        std::abort();
    }
}

} // namespace graze::fuzz
