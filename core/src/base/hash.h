#pragma once

#include <bit>
#include <cstdint>

namespace graze {

/// `hash` with one more part mixed in. Its high bits are the best. It is for tables in memory, and may change.
constexpr std::uint64_t hashWith(std::uint64_t hash, std::uint64_t part)
{
    return (std::rotl(hash, 29) ^ part) * 0x9e3779b97f4a7c15;
}

} // namespace graze
