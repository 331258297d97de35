#pragma once

#include <graze/job.h>

#include <graze/world.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace graze {

/// A method against the pixels, with sprite a at (0, 0) and b at every whole-pixel position.
struct Audit {
    enum class Cell : std::uint8_t { Apart, TrueHit, FalseHit, Miss };

    std::uint64_t trueHits = 0;
    std::uint64_t falseHits = 0;
    std::uint64_t misses = 0;
    std::optional<double> early; ///< None where the method or the pixels never hit.
    std::optional<double> late;
    std::optional<Vec2> worstFalseHit; ///< A position of b.
    std::optional<Vec2> worstMiss;

    int left = 0; ///< The position of b that the first cell stands for.
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<Cell> cells; ///< Row by row.

    /// True if `early` or `late` is larger, or if only one of the method and the pixels ever hits.
    [[nodiscard]] bool exceeds(double tolerance) const;
};

/// `method` is `Box`, `Distance` or `Shape`. Only the pair's sprites and the scene's settings are read.
[[nodiscard]] Result<Audit> audit(const Scene& scene, Pair pair, Method method, const Job& job = {});

} // namespace graze
