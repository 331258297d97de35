#pragma once

#include <graze/scene.h>

#include <cstddef>

namespace graze {

enum class CrowdLayout { Uniform, Clustered, Column, MixedSizes, Pile };

/// Moving plain shapes of 32 to 64 px with about one overlap each; in the pile, all overlap. The world fits them.
[[nodiscard]] Scene makeCrowd(CrowdLayout layout, std::size_t count, unsigned seed = 1);

} // namespace graze
