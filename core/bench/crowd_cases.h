#pragma once

#include <graze/experimental/crowd.h>

#include <array>
#include <string>

namespace graze::bench {

struct CrowdCase {
    CrowdLayout layout;
    const char* name;

    /// Such as "uniform, 100,000".
    [[nodiscard]] std::string nameAt(std::size_t count) const
    {
        std::string digits = std::to_string(count);
        for (std::size_t end = digits.size(); end > 3; end -= 3) {
            digits.insert(end - 3, ",");
        }
        return name + (", " + digits);
    }
};

inline constexpr std::array<CrowdCase, 4> crowdCases{{{CrowdLayout::Uniform, "uniform"},
                                                      {CrowdLayout::Clustered, "clustered"},
                                                      {CrowdLayout::Column, "column"},
                                                      {CrowdLayout::MixedSizes, "mixed sizes"}}};
inline constexpr CrowdCase pileCase{CrowdLayout::Pile, "pile"};

} // namespace graze::bench
