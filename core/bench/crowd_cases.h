#pragma once

#include <graze/experimental/crowd.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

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

/// The rows that a program's arguments ask for: those whose work and case hold them all, as in `column 10,000`.
class RowChoice {
public:
    RowChoice(int argc, char** argv) : m_words(argv + 1, argv + argc) {}

    [[nodiscard]] bool wants(const std::string& work, const std::string& scene) const
    {
        const std::string row = work + ", " + scene;
        return std::ranges::all_of(m_words,
                                   [&](const std::string& word) { return row.find(word) != std::string::npos; });
    }

private:
    std::vector<std::string> m_words;
};

} // namespace graze::bench
