#include "analysis/fit_polygons.h"

#include "analysis/polygon_search.h"
#include "analysis/tidy_numbers.h"

#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <iterator>
#include <map>

namespace graze {
namespace {

/// Below this tolerance the polygons follow the pixels exactly.
constexpr double leastTolerance = 0.05;
/// An island whose outline has more steps than this is cut up, which bounds the memory of a search.
constexpr std::size_t longestOutline = 250'000;

constexpr std::size_t longestSpeck = 16;

struct IslandFitter {
    double tolerance = 0;
    int effort = 0;
    const Job& job;
    std::vector<Shape>& polygons;

    /// Noisy art has the same few specks over and over, so each is fitted once.
    std::map<std::vector<std::pair<double, double>>, Polygon> specks;

    std::optional<Polygon> search(const std::vector<Vec2>& outline, double width)
    {
        if (outline.size() > longestSpeck) {
            return shortestPolygon(Corridor(outline, width), effort, job);
        }
        const Vec2 origin = roundedTo(outline.front(), 1);
        std::vector<Vec2> moved;
        std::vector<std::pair<double, double>> key{{width, 0}};
        for (const Vec2 point : outline) {
            moved.push_back(point - origin);
            key.emplace_back(moved.back().x, moved.back().y);
        }
        Polygon& known = specks[key];
        if (known.points.empty()) {
            known = shortestPolygon(Corridor(moved, width), effort, job).value_or(Polygon{});
        }
        Polygon polygon = known;
        for (Vec2& point : polygon.points) {
            point = roundedTo(point + origin, exactSteps);
        }
        return polygon.points.empty() ? std::nullopt : std::optional(std::move(polygon));
    }

    void fit(const Silhouette& island)
    {
        const std::vector<Vec2> outline = island.outline();
        const Box box = island.bounds();
        // Where the way runs into itself, as in a maze of thin walls, a narrower corridor keeps the sides apart.
        double width = std::min(tolerance, std::max(box.width(), box.height()));
        for (int attempt = 0; width >= leastTolerance && !job.stopped(); ++attempt) {
            if (outline.size() > longestOutline || (attempt > 0 && outline.size() > limits::polygonPoints)) {
                for (const Silhouette& half : island.halves()) {
                    fit(half);
                }
                return;
            }
            if (std::optional<Polygon> polygon = search(outline, width)) {
                polygons.emplace_back(std::move(*polygon));
                return;
            }
            width *= attempt < 2 ? 0.85 : 0.6;
        }
        fitExactly(island);
    }

    void fitExactly(const Silhouette& island) const
    {
        // A simple polygon cannot pass through a corner twice, so pixels that share only that are kept apart.
        for (const Silhouette& part : island.islands(Silhouette::Joined::BySides)) {
            Polygon polygon = part.turns();
            if (polygon.points.size() <= limits::polygonPoints) {
                polygons.emplace_back(std::move(polygon));
            } else if (!job.stopped()) {
                for (const Silhouette& half : part.halves()) {
                    fitExactly(half);
                }
            }
        }
    }
};

/// Sprites get a thorough search, and large or noisy art a quicker one.
int effortFor(const std::vector<Silhouette>& islands)
{
    std::size_t runs = 1;
    for (const Silhouette& island : islands) {
        runs += island.runCount();
    }
    return int(std::clamp<std::size_t>(100'000 / runs, 8, 96));
}

} // namespace

std::vector<Shape> fitPolygons(const std::vector<Silhouette>& islands, double tolerance, const Job& job)
{
    const int effort = effortFor(islands);
    const std::size_t grain = islands.size() / 64 + 1;
    std::vector<std::vector<Shape>> blocks(blockCount(islands.size(), grain));
    parallelFor(islands.size(), grain, [&](std::size_t begin, std::size_t end) {
        IslandFitter fitter{tolerance, effort, job, blocks[begin / grain]};
        for (std::size_t index = begin; index < end && !job.stopped(); ++index) {
            fitter.fit(islands[index]);
        }
    });
    std::vector<Shape> polygons;
    for (std::vector<Shape>& block : blocks) {
        std::move(block.begin(), block.end(), std::back_inserter(polygons));
    }
    return polygons;
}

} // namespace graze
