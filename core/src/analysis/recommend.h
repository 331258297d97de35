#pragma once

#include <graze/job.h>

#include <graze/world.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace graze {

struct Candidate {
    enum class Kind { Box, Distance, Circle, Rect, Capsule, Polygon, Pixels };
    Kind kind = Kind::Box;
    Method method = Method::Box;
    Shared<Asset> assetA; ///< The pair's assets with the fitted colliders; empty where the asset stays as it is.
    Shared<Asset> assetB; ///< The same as `assetA` where both sprites use one named asset.
    std::uint64_t falseHits = 0;
    std::uint64_t misses = 0;
    std::optional<double> worst; ///< The larger of early and late. None where only one side ever hits.
    double cost = 1;             ///< Relative to one `box` test.
    bool withinTolerance = false;
};

struct Recommendation {
    std::vector<Candidate> candidates; ///< In the order of `Candidate::Kind`.
    std::size_t best = 0;              ///< The cheapest within the tolerance. Pixels always are.
};

[[nodiscard]] Result<Recommendation> recommend(const Scene& scene, Pair pair, double tolerance, const Job& job = {});

} // namespace graze
