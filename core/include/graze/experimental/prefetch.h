#pragma once

namespace graze {

/// Starts to fetch from memory what will be read soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace graze
