#pragma once

#include <array>
#include <cstddef>
#include <functional>

namespace graze {

using Parameters = std::array<double, 5>;

struct Trial {
    Parameters at{};
    double value = 0;
};

/// Nelder and Mead's simplex search over the first `count` parameters, with first moves of size `step`. It needs no
/// gradient, which a maximum of distances lacks. The answer is never worse than the start.
[[nodiscard]] Trial minimize(const std::function<double(const Parameters&)>& function, const Parameters& start,
                             std::size_t count, double step, int iterations);

} // namespace graze
