#pragma once

namespace graze {

/// How many threads the library works on, the calling one included.
[[nodiscard]] unsigned threadCount();
/// 0 stands for one on each processor, which is the default.
void setThreadCount(unsigned count);

} // namespace graze
