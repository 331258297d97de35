#pragma once

#include <cstdlib>
#include <string>

namespace graze::test {

/// The environment variable GRAZE_ROUNDS multiplies the usual count, for a long hunt.
inline int roundsOf(int usual)
{
    const char* factor = std::getenv("GRAZE_ROUNDS");
    return factor != nullptr ? usual * std::stoi(factor) : usual;
}

} // namespace graze::test
