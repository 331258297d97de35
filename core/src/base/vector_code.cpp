#include "base/vector_code.h"

#include <atomic>

namespace graze {

namespace {

std::atomic<bool> vectorCodeWanted{true};

} // namespace

void useVectorCode(bool use)
{
    vectorCodeWanted = use;
}

bool mayUseAvx2()
{
#ifdef GRAZE_AVX2
    return vectorCodeWanted && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

} // namespace graze
