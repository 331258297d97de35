#include "analysis/minimax.h"

#include <algorithm>
#include <limits>
#include <optional>

// A linear program in the move and a height that no plane may pass, solved by the dual simplex method: it starts at
// the lowest point of one plane, and trades one limit at a time for the limit that is broken most.
namespace graze {
namespace {

constexpr std::size_t heightIndex = std::tuple_size_v<Parameters>;
constexpr int mostTrades = 40;

/// A move, and then the height.
using Lifted = std::array<double, heightIndex + 1>;

struct BrokenLimit {
    Lifted normal{};
    double excess = 1e-7;
};

std::optional<BrokenLimit> mostBroken(const Lifted& at, std::span<const Plane> planes, const Parameters& least,
                                      const Parameters& most)
{
    std::optional<BrokenLimit> worst;
    double excess = BrokenLimit().excess;
    for (std::size_t i = 0; i < heightIndex; ++i) {
        if (const double beyond = std::max(at[i] - most[i], least[i] - at[i]); beyond > excess) {
            excess = beyond;
            worst = {.excess = beyond};
            worst->normal[i] = at[i] > most[i] ? 1 : -1;
        }
    }
    if (worst) {
        return worst;
    }
    const Plane* highest = nullptr;
    for (const Plane& plane : planes) {
        const Parameters& slope = plane.slope;
        const double beyond = (plane.value - at[heightIndex]) + (slope[0] * at[0] + slope[1] * at[1]) +
                              (slope[2] * at[2] + slope[3] * at[3] + slope[4] * at[4]);
        if (beyond > excess) {
            excess = beyond;
            highest = &plane;
        }
    }
    if (highest != nullptr) {
        worst = {.excess = excess};
        std::ranges::copy(highest->slope, worst->normal.begin());
        worst->normal[heightIndex] = -1;
    }
    return worst;
}

void addScaled(Lifted& to, const Lifted& from, double factor)
{
    for (std::size_t i = 0; i < to.size(); ++i) {
        to[i] += from[i] * factor;
    }
}

} // namespace

MinimaxStep minimaxStep(std::span<const Plane> planes, const Parameters& least, const Parameters& most)
{
    const Plane& first = *std::ranges::max_element(planes, {}, &Plane::value);
    Lifted at{};
    // Each leads away from one of the limits that meet here, and along all the others.
    std::array<Lifted, heightIndex + 1> edges{};
    at[heightIndex] = first.value;
    edges[heightIndex][heightIndex] = 1;
    for (std::size_t i = 0; i < heightIndex; ++i) {
        at[i] = first.slope[i] > 0 ? least[i] : most[i];
        at[heightIndex] += first.slope[i] * at[i];
        edges[i][i] = first.slope[i] > 0 ? 1 : -1;
        edges[i][heightIndex] = first.slope[i] * edges[i][i];
    }
    for (int trade = 0; trade < mostTrades; ++trade) {
        const std::optional<BrokenLimit> broken = mostBroken(at, planes, least, most);
        if (!broken) {
            break;
        }
        Lifted rates{};
        std::size_t best = edges.size();
        double leastRise = std::numeric_limits<double>::infinity();
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            for (std::size_t i = 0; i < at.size(); ++i) {
                rates[edge] += broken->normal[i] * edges[edge][i];
            }
            if (rates[edge] < -1e-9 && edges[edge][heightIndex] < leastRise * -rates[edge]) {
                leastRise = edges[edge][heightIndex] / -rates[edge];
                best = edge;
            }
        }
        if (best == edges.size()) {
            break;
        }
        Lifted along{};
        addScaled(along, edges[best], -1 / rates[best]);
        addScaled(at, along, broken->excess);
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            addScaled(edges[edge], along, rates[edge]);
        }
        edges[best] = along;
    }
    MinimaxStep step{.value = at[heightIndex]};
    for (std::size_t i = 0; i < heightIndex; ++i) {
        step.move[i] = std::clamp(at[i], least[i], most[i]);
    }
    return step;
}

} // namespace graze
