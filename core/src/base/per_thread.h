#pragma once

#if defined(__MINGW32__) && !defined(__clang__)
#define GRAZE_EMULATED_THREAD_STORAGE
#include <cxxabi.h>
#endif

namespace graze {

/// The calling thread's one `Scratch`, which lasts as long as the thread. Give each use a type of its own.
///
/// It takes the place of any `thread_local` that has a destructor. GCC for Windows frees the memory of such a variable
/// first, and then runs the destructor on what is left.
template <class Scratch>
Scratch& perThread()
{
#ifdef GRAZE_EMULATED_THREAD_STORAGE
    thread_local Scratch* scratch = nullptr;
    if (scratch == nullptr) {
        scratch = new Scratch();
        const auto destroy = [](void* object) { delete static_cast<Scratch*>(object); };
        abi::__cxa_thread_atexit(destroy, scratch, nullptr);
    }
    return *scratch;
#else
    thread_local Scratch scratch;
    return scratch;
#endif
}

} // namespace graze
