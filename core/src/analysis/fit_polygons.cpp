#include "analysis/fit_polygons.h"

#include "analysis/polygon_guide.h"
#include "analysis/polygon_search.h"
#include "analysis/tidy_numbers.h"

#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <map>
#include <utility>

namespace graze {
namespace {

/// Below this tolerance the polygons follow the pixels exactly.
constexpr double leastTolerance = 0.05;
/// An island whose outline has more steps than this is cut up, which bounds the memory of a search.
constexpr std::size_t longestOutline = 250'000;

constexpr std::size_t longestSpeck = 16;
constexpr std::size_t mostIslandsToFollow = 32;

struct IslandFitter {
    const FitSubject& subject;
    const FitSubject* before = nullptr;
    double tolerance = 0;
    int effort = 0;
    const Job& job;
    std::vector<Shape> polygons;

    /// Noisy art has the same few specks over and over, so each is fitted once.
    std::map<std::vector<std::pair<double, double>>, Polygon> specks;

    std::optional<Polygon> search(const GuidedOutline& guided, double width)
    {
        const std::vector<Vec2>& outline = guided.outline();
        if (outline.size() > longestSpeck || !guided.isFree()) {
            return guided.search(width, effort, job);
        }
        const Vec2 origin = roundedTo(outline.front(), 1);
        std::vector<std::pair<double, double>> key{{width, 0}};
        for (const Vec2 point : outline) {
            key.emplace_back(point.x - origin.x, point.y - origin.y);
        }
        Polygon& known = specks[key];
        if (known.points.empty()) {
            std::vector<Vec2> moved = outline;
            for (Vec2& point : moved) {
                point = point - origin;
            }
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
        const FitRules rules = subject.rules().pixelArt ? subject.rules().forArt(island) : subject.rules();
        const RunRows& pixels = island.pixels();
        if (rules.pixelArt && pixels.area() == pixels.bounds().area()) {
            fitExactly(island);
            return;
        }
        GuidedOutline guided(island, rules);
        const std::size_t steps = guided.outline().size();
        if (before != nullptr) {
            guided.follow(before->art(), before->shapes(), subject.art(), tolerance);
        }
        const Box box = island.bounds();
        // Where the way runs into itself, as in a maze of thin walls, a narrower corridor keeps the sides apart.
        double width = std::min(tolerance, std::max(box.width(), box.height()));
        for (int attempt = 0; width >= leastTolerance && !job.stopped(); ++attempt) {
            if (steps > longestOutline || (attempt > 0 && steps > limits::polygonPoints)) {
                // Halves that are fitted apart would not mirror each other.
                if (rules.mirrorX || rules.mirrorY) {
                    break;
                }
                for (const Silhouette& half : island.halves()) {
                    fit(half);
                }
                return;
            }
            if (std::optional<Polygon> polygon = search(guided, width)) {
                polygons.emplace_back(std::move(*polygon));
                return;
            }
            width *= attempt < 2 ? 0.85 : 0.6;
        }
        fitExactly(island);
    }

    void fitExactly(const Silhouette& island)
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
    return int(std::clamp<std::size_t>(100'000 / runs, 8, 44));
}

} // namespace

void fitPolygons(FitSubject& subject, const FitSubject* before, double tolerance, const Job& job)
{
    const std::vector<Silhouette>& islands = subject.islands();
    const int effort = effortFor(islands);
    // Comparing every island of noise with all the polygons before it would take longer than fitting it.
    before = islands.size() > mostIslandsToFollow ? nullptr : before;
    std::vector<std::vector<Shape>> lists(islands.size());
    parallelFor(islands.size(), islands.size() / 64 + 8, [&](std::size_t begin, std::size_t end) {
        IslandFitter fitter{subject, before, tolerance, effort, job};
        for (std::size_t index = begin; index < end && !job.stopped(); ++index) {
            fitter.fit(islands[index]);
            lists[index] = std::exchange(fitter.polygons, {});
        }
    });
    subject.setIslandShapes(std::move(lists));
}

} // namespace graze
