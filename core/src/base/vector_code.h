#pragma once

// Defined where single functions can be compiled for AVX2, whatever the flags of the build.
#if defined(__x86_64__) && defined(__GNUC__)
#define GRAZE_AVX2
#endif

namespace graze {

/// Whether the library uses the processor's vector instructions where it has them, which is the default.
/// The answers are the same either way.
void useVectorCode(bool use);

/// Whether code for AVX2 and fused multiply-add may run.
[[nodiscard]] bool mayUseAvx2();

} // namespace graze
