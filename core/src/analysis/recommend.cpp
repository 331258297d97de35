#include "analysis/test_cost.h"
#include "analysis/tidy_numbers.h"

#include <graze/analysis.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/match.h>
#include <graze/experimental/polylines.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <tuple>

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

std::vector<Candidate::Kind> shapesShownBy(const Sprite& sprite)
{
    using Kind = Candidate::Kind;
    std::vector<Kind> shapes;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        if (collider.existsOn(sprite.frame)) {
            shapes.push_back(isPolyline(collider)
                                 ? Kind::Polyline
                                 : byKind(collider.geometry, Kind::Rect, Kind::Circle, Kind::Capsule, Kind::Polygon));
        }
    }
    return shapes;
}

FitShape fitShapeOf(Candidate::Kind kind)
{
    using Kind = Candidate::Kind;
    return kind == Kind::Circle    ? FitShape::Circle
           : kind == Kind::Rect    ? FitShape::Rect
           : kind == Kind::Capsule ? FitShape::Capsule
                                   : FitShape::Polygon;
}

/// Tries candidates on a scene that holds only the pair.
class Adviser {
public:
    using Kind = Candidate::Kind;
    using Origin = Candidate::Origin;
    /// What to fit to a sprite, or none to keep its colliders.
    using Choice = std::optional<Kind>;

    Adviser(const Scene& scene, Pair pair, double tolerance, const Job& job)
        : m_scene{.settings = scene.settings, .sprites = {scene.sprites[pair.a], scene.sprites[pair.b]}},
          m_layers(meetingLayers(m_scene)), m_tolerance(tolerance), m_job{.cancelled = job.cancelled}
    {
    }

    [[nodiscard]] Result<Candidate> standard(Kind kind)
    {
        switch (kind) {
        case Kind::Box: return judged({kind, Method::Box});
        case Kind::Distance: return judged({kind, Method::Distance});
        case Kind::Circle:
        case Kind::Rect:
        case Kind::Capsule:
        case Kind::Polygon: return loosest(Origin::Standard, kind, kind);
        case Kind::Polyline:
        case Kind::Pixels: break;
        }
        return Candidate{.kind = kind,
                         .method = Method::Pixel,
                         .worst = 0,
                         .cost = cost(m_scene, Method::Pixel),
                         .withinTolerance = true};
    }

    [[nodiscard]] Result<Candidate> present() { return loosest(Origin::Present, {}, {}); }

    /// The cheapest mix within the tolerance, if one costs less than `budget`.
    [[nodiscard]] Result<std::optional<Candidate>> mixed(double budget)
    {
        std::optional<Candidate> best;
        // Beside a plain shape, the standard candidates are all the mixes there are.
        if (sharesOneFit() || !m_scene.sprites[0].asset->hasImage() || !m_scene.sprites[1].asset->hasImage()) {
            return best;
        }
        const std::array<Choice, 5> choices{Choice(), Kind::Circle, Kind::Rect, Kind::Capsule, Kind::Polygon};
        for (const Choice a : choices) {
            for (const Choice b : choices) {
                if (a == b) {
                    continue;
                }
                Result<Candidate> tried = loosest(Origin::Mixed, a, b, best ? best->cost : budget);
                if (!tried) {
                    return tl::unexpected(tried.error());
                }
                if (tried->withinTolerance) {
                    best = std::move(*tried);
                }
            }
        }
        return best;
    }

private:
    static double cost(const Scene& scene, Method method)
    {
        return roundedTo(testCost(scene.sprites[0], scene.sprites[1], method), 10);
    }

    [[nodiscard]] bool sharesAsset() const { return m_scene.sprites[0].asset.get() == m_scene.sprites[1].asset.get(); }
    [[nodiscard]] bool sharesOneFit() const
    {
        return sharesAsset() && m_scene.sprites[0].frame == m_scene.sprites[1].frame &&
               m_layers.first == m_layers.second;
    }

    /// One that costs `budget` or more is not audited, and so not within the tolerance.
    [[nodiscard]] Result<Candidate> judged(Candidate candidate, double budget = unlimited) const
    {
        Scene scene = m_scene;
        scene.sprites[0].asset = candidate.assetA ? candidate.assetA : scene.sprites[0].asset;
        scene.sprites[1].asset = candidate.assetB ? candidate.assetB : scene.sprites[1].asset;
        candidate.cost = cost(scene, candidate.method);
        if (candidate.method == Method::Shape) {
            candidate.sideA.shapes = shapesShownBy(scene.sprites[0]);
            candidate.sideB.shapes = shapesShownBy(scene.sprites[1]);
        }
        if (candidate.origin != Origin::Standard) {
            candidate.kind = Kind::Circle;
            for (const Candidate::Side* side : {&candidate.sideA, &candidate.sideB}) {
                for (const Kind shape : side->shapes) {
                    candidate.kind = std::max(candidate.kind, shape);
                }
            }
        }
        if (candidate.cost >= budget) {
            return candidate;
        }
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
        candidate.withinTolerance = !result->exceeds(m_tolerance);
        return candidate;
    }

    /// `asset` with a fit to the frame of that sprite. A polygon gets this share of the tolerance.
    [[nodiscard]] Result<Shared<Asset>> refitted(const Asset& asset, SpriteId id, Kind kind, double share)
    {
        const Sprite& sprite = m_scene.sprites[id];
        const std::tuple key{id, kind, kind == Kind::Polygon ? share : 0};
        if (!m_fits.contains(key)) {
            FitOptions options{.shape = fitShapeOf(kind), .separately = true};
            options.tolerance = (kind == Kind::Polygon ? m_tolerance * share : options.tolerance) / sprite.scale;
            m_fits[key] = fit(*sprite.asset, {sprite.frame}, options, m_job);
        }
        return m_fits[key].map([&](const std::vector<Fit>& fits) {
            return Shared<Asset>(withFits(asset, fits, id == 0 ? m_layers.first : m_layers.second));
        });
    }

    /// Not yet judged. A plain shape keeps its colliders, which are its pixels.
    [[nodiscard]] Result<Candidate> fitted(Origin origin, Choice forA, Choice forB, double share)
    {
        const Sprite& a = m_scene.sprites[0];
        const Sprite& b = m_scene.sprites[1];
        Candidate candidate{.kind = forA.value_or(Kind::Circle),
                            .method = Method::Shape,
                            .origin = origin,
                            .sideA = {a.asset->hasImage() ? forA : Choice()},
                            .sideB = {b.asset->hasImage() ? forB : Choice()}};
        Result<Shared<Asset>> first;
        if (const Choice kind = candidate.sideA.fitted) {
            first = refitted(*a.asset, sharesOneFit() && b.scale > a.scale ? 1 : 0, *kind, share);
        }
        if (!first) {
            return tl::unexpected(first.error());
        }
        Result<Shared<Asset>> second = sharesAsset() ? *first : Shared<Asset>();
        if (const Choice kind = candidate.sideB.fitted; kind && !sharesOneFit()) {
            second = refitted(*second ? **second : *b.asset, 1, *kind, share);
        }
        if (!second) {
            return tl::unexpected(second.error());
        }
        candidate.assetA = sharesAsset() ? *second : *first;
        candidate.assetB = *second;
        return candidate;
    }

    /// The errors of two colliders add up at worst, but seldom do, so looser polygons are tried first.
    [[nodiscard]] Result<Candidate> loosest(Origin origin, Choice forA, Choice forB, double budget = unlimited)
    {
        Result<Candidate> result;
        for (const double share : {0.7, 0.5, 0.35, 0.2, 0.1}) {
            result =
                fitted(origin, forA, forB, share).and_then([&](const Candidate& each) { return judged(each, budget); });
            if (!result || result->withinTolerance || m_tolerance == 0 ||
                (result->sideA.fitted != Kind::Polygon && result->sideB.fitted != Kind::Polygon)) {
                break;
            }
            // A tighter polygon costs more, and cannot make up for a partner that is far off.
            if (origin == Origin::Mixed && (!result->worst || *result->worst > m_tolerance * (1 + 2 * share) + 1)) {
                break;
            }
        }
        return result;
    }

    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    Scene m_scene;
    std::pair<std::string, std::string> m_layers;
    double m_tolerance;
    Job m_job;
    std::map<std::tuple<SpriteId, Kind, double>, Result<std::vector<Fit>>> m_fits;
};

Result<Recommendation> tryCandidates(const Scene& scene, Pair pair, double tolerance, const Job& job)
{
    Adviser adviser(scene, pair, tolerance, job);
    const std::size_t kinds = std::size_t(Candidate::Kind::Pixels) + 1;
    const std::size_t stages = kinds + 2;
    Recommendation result;
    for (std::size_t index = 0; index <= kinds; ++index) {
        Result<Candidate> candidate = index < kinds ? adviser.standard(Candidate::Kind(index)) : adviser.present();
        if (!candidate) {
            return tl::unexpected(candidate.error());
        }
        result.candidates.push_back(std::move(*candidate));
        job.report(index + 1, stages);
    }
    const auto rank = [](const Candidate& candidate) {
        return std::tuple(!candidate.withinTolerance, candidate.cost, candidate.origin != Candidate::Origin::Present);
    };
    result.best = std::ranges::min_element(result.candidates, {}, rank) - result.candidates.begin();

    Result<std::optional<Candidate>> mixed = adviser.mixed(result.candidates[result.best].cost);
    if (!mixed) {
        return tl::unexpected(mixed.error());
    }
    if (*mixed) {
        result.best = result.candidates.size();
        result.candidates.push_back(std::move(**mixed));
    }
    job.report(stages, stages);
    return result;
}

} // namespace

Result<Recommendation> recommend(const Scene& scene, Pair pair, double tolerance, const Job& job)
{
    return guarded([&] { return tryCandidates(scene, pair, tolerance, job); });
}

} // namespace graze
