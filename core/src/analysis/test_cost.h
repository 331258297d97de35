#pragma once

#include <graze/scene.h>

namespace graze {

/// What it costs to test two sprites whose bounds meet, where one `box` test costs 1. It comes from a model, not from
/// a clock, so it is the same on every run and machine.
[[nodiscard]] double testCost(const Sprite& a, const Sprite& b, Method method);

} // namespace graze
