#include "analysis/test_cost.h"
#include "analysis/tidy_numbers.h"

#include <graze/analysis.h>
#include <graze/experimental/guarded.h>

#include <algorithm>

namespace graze {
namespace {

/// The layers on which the pair's colliders meet. If they never do, those of their first colliders.
std::pair<std::string, std::string> meetingLayers(const Scene& scene)
{
    const auto layersOf = [](const Sprite& sprite) {
        std::vector<std::string> layers;
        for (const Collider& collider : sprite.asset->collidersOrDefault()) {
            if (collider.existsOn(sprite.frame) && std::count(layers.begin(), layers.end(), collider.layer) == 0) {
                layers.push_back(collider.layer);
            }
        }
        return layers.empty() ? std::vector{Collider{}.layer} : layers;
    };
    const std::vector<std::string> first = layersOf(scene.sprites[0]);
    const std::vector<std::string> second = layersOf(scene.sprites[1]);
    for (const std::string& a : first) {
        for (const std::string& b : second) {
            if (!scene.settings.ignores(a, b)) {
                return {a, b};
            }
        }
    }
    return {first.front(), second.front()};
}

/// Tries candidates on a scene that holds only the pair.
class Adviser {
public:
    Adviser(const Scene& scene, Pair pair, double tolerance, const Job& job)
        : m_scene{.settings = scene.settings, .sprites = {scene.sprites[pair.a], scene.sprites[pair.b]}},
          m_tolerance(tolerance), m_job{.cancelled = job.cancelled}
    {
    }

    [[nodiscard]] Result<Candidate> candidate(Candidate::Kind kind) const
    {
        using Kind = Candidate::Kind;
        switch (kind) {
        case Kind::Box: return judged({kind, Method::Box});
        case Kind::Distance: return judged({kind, Method::Distance});
        case Kind::Circle: return fitted(kind, {.shape = FitShape::Circle});
        case Kind::Rect: return fitted(kind, {.shape = FitShape::Rect});
        case Kind::Capsule: return fitted(kind, {.shape = FitShape::Capsule});
        case Kind::Polygon: return loosestPolygons();
        case Kind::Pixels: break;
        }
        return Candidate{.kind = kind,
                         .method = Method::Pixel,
                         .worst = 0,
                         .cost = cost(m_scene, Method::Pixel),
                         .withinTolerance = true};
    }

private:
    static double cost(const Scene& scene, Method method)
    {
        return roundedTo(testCost(scene.sprites[0], scene.sprites[1], method), 10);
    }

    [[nodiscard]] Result<Candidate> judged(Candidate candidate) const
    {
        Scene scene = m_scene;
        scene.sprites[0].asset = candidate.assetA ? candidate.assetA : scene.sprites[0].asset;
        scene.sprites[1].asset = candidate.assetB ? candidate.assetB : scene.sprites[1].asset;
        const Result<Audit> result = audit(scene, {0, 1}, candidate.method, m_job);
        if (!result) {
            return tl::unexpected(result.error());
        }
        candidate.falseHits = result->falseHits;
        candidate.misses = result->misses;
        if (result->early && result->late) {
            candidate.worst = std::max(*result->early, *result->late);
        } else if (result->falseHits + result->misses == 0) {
            candidate.worst = 0;
        }
        candidate.cost = cost(scene, candidate.method);
        candidate.withinTolerance = !result->exceeds(m_tolerance);
        return candidate;
    }

    /// `asset` with a fit to the sprite's frame, at a tolerance in world pixels. Empty for a plain shape, whose
    /// pixels are its colliders.
    [[nodiscard]] Result<Shared<Asset>> refitted(const Asset& asset, const Sprite& sprite, const std::string& layer,
                                                 FitOptions options) const
    {
        if (!asset.hasImage()) {
            return Shared<Asset>();
        }
        options.tolerance /= sprite.scale;
        return fit(asset, {sprite.frame}, options, m_job).map([&](const std::vector<Fit>& fits) {
            return Shared<Asset>(withFits(asset, fits, layer));
        });
    }

    [[nodiscard]] Result<Candidate> fitted(Candidate::Kind kind, const FitOptions& options) const
    {
        const Sprite& a = m_scene.sprites[0];
        const Sprite& b = m_scene.sprites[1];
        const std::pair<std::string, std::string> layers = meetingLayers(m_scene);
        const bool shared = a.asset.get() == b.asset.get();
        const bool sameFit = shared && a.frame == b.frame && layers.first == layers.second;

        const Result<Shared<Asset>> first =
            refitted(*a.asset, sameFit && b.scale > a.scale ? b : a, layers.first, options);
        if (!first) {
            return tl::unexpected(first.error());
        }
        const Result<Shared<Asset>> second =
            sameFit ? first : refitted(shared ? **first : *b.asset, b, layers.second, options);
        if (!second) {
            return tl::unexpected(second.error());
        }
        return judged({kind, Method::Shape, shared ? *second : *first, *second});
    }

    /// The errors of two colliders add up at worst, but seldom do, so looser fits are tried first.
    [[nodiscard]] Result<Candidate> loosestPolygons() const
    {
        Result<Candidate> result;
        for (const double share : {0.7, 0.5, 0.35, 0.2, 0.1}) {
            result = fitted(Candidate::Kind::Polygon, {.shape = FitShape::Polygon, .tolerance = m_tolerance * share});
            if (!result || result->withinTolerance || m_tolerance == 0) {
                break;
            }
        }
        return result;
    }

    Scene m_scene;
    double m_tolerance;
    Job m_job;
};

Result<Recommendation> tryCandidates(const Scene& scene, Pair pair, double tolerance, const Job& job)
{
    const Adviser adviser(scene, pair, tolerance, job);
    const std::size_t count = std::size_t(Candidate::Kind::Pixels) + 1;
    Recommendation result;
    for (std::size_t kind = 0; kind < count; ++kind) {
        Result<Candidate> candidate = adviser.candidate(Candidate::Kind(kind));
        if (!candidate) {
            return tl::unexpected(candidate.error());
        }
        result.candidates.push_back(std::move(*candidate));
        job.report(kind + 1, count);
    }
    const auto rank = [](const Candidate& candidate) { return std::pair(!candidate.withinTolerance, candidate.cost); };
    const auto best = std::min_element(result.candidates.begin(), result.candidates.end(),
                                       [&](const Candidate& a, const Candidate& b) { return rank(a) < rank(b); });
    result.best = best - result.candidates.begin();
    return result;
}

} // namespace

Result<Recommendation> recommend(const Scene& scene, Pair pair, double tolerance, const Job& job)
{
    return guarded([&] { return tryCandidates(scene, pair, tolerance, job); });
}

} // namespace graze
