#include "analysis/minimize.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace graze {
namespace {

Parameters blended(const Parameters& from, const Parameters& to, double share)
{
    Parameters result;
    std::transform(from.begin(), from.end(), to.begin(), result.begin(),
                   [share](double a, double b) { return a + (b - a) * share; });
    return result;
}

bool hasCollapsed(const std::vector<Trial>& simplex)
{
    return std::all_of(simplex.begin(), simplex.end(), [&](const Trial& trial) {
        return std::equal(trial.at.begin(), trial.at.end(), simplex.front().at.begin(),
                          [](double a, double b) { return std::abs(a - b) < 0.004; });
    });
}

} // namespace

Trial minimize(const std::function<double(const Parameters&)>& function, const Parameters& start, std::size_t count,
               double step, int iterations)
{
    const auto tried = [&](const Parameters& at) { return Trial{at, function(at)}; };
    const auto better = [](const Trial& a, const Trial& b) { return a.value < b.value; };
    std::vector<Trial> simplex{tried(start)};
    for (std::size_t i = 0; i < count; ++i) {
        Parameters at = start;
        at[i] += step;
        simplex.push_back(tried(at));
    }
    for (int iteration = 0; iteration < iterations && !hasCollapsed(simplex); ++iteration) {
        std::stable_sort(simplex.begin(), simplex.end(), better);
        Trial& worst = simplex.back();
        Parameters middle = simplex.front().at;
        for (std::size_t i = 1; i < count; ++i) {
            middle = blended(middle, simplex[i].at, 1.0 / double(i + 1));
        }
        const Trial mirrored = tried(blended(middle, worst.at, -1));
        if (better(mirrored, simplex.front())) {
            worst = std::min(mirrored, tried(blended(middle, worst.at, -2)), better);
        } else if (better(mirrored, simplex[count - 1])) {
            worst = mirrored;
        } else if (const Trial drawnIn = tried(blended(middle, std::min(worst, mirrored, better).at, 0.5));
                   better(drawnIn, worst) && better(drawnIn, mirrored)) {
            worst = drawnIn;
        } else {
            for (std::size_t i = 1; i <= count; ++i) {
                simplex[i] = tried(blended(simplex.front().at, simplex[i].at, 0.5));
            }
        }
    }
    return *std::min_element(simplex.begin(), simplex.end(), better);
}

} // namespace graze
