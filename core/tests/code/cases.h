#pragma once

#include <graze/experimental/trace.h>

#include <map>
#include <string>
#include <vector>

namespace graze::test {

/// Two sprites, and what the library's exact geometry says of them.
struct ProgramCase {
    Scene scene;
    TraceInput input;
    bool hit = false;
    bool touching = false;
    std::map<std::string, std::vector<double>> lines; ///< What follows the verdict. A normal is not among them.
    /// Whether the normal that was printed is a right one, since several may tie. Empty if none is due.
    std::function<bool(Vec2)> takesNormal;
};

/// Seeded hits, misses and exact touches for each algorithm that has a program.
[[nodiscard]] const std::vector<ProgramCase>& programCases();

} // namespace graze::test
