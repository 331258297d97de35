#include "level/check.h"

#include "level/body_reach.h"
#include "level/faults.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/layer_list.h>
#include <graze/limits.h>

#include <map>
#include <tuple>

namespace graze {
namespace level {
namespace {

constexpr Cause noSuchBody{"level-body", GRAZE_TEXT("Problem", "The scene has no sprite named “%1” to be the body.")};
constexpr Cause bodyWithoutColliders{
    "level-body-colliders",
    GRAZE_TEXT("Problem", "“%1” cannot be the body: on its frame, it has no collider that the layer “%2” stops.")};
constexpr Cause badTolerance{"level-tolerance", GRAZE_TEXT("Problem", "The tolerance must be from 0 to %1 px.")};

LevelSolid solidOf(const Parts& parts, const Job& job)
{
    Rings rings = parts.merged(Parts::Which::All, outlineSag, job);
    double area = 0;
    if (const Arcs arcs(parts); !arcs.empty()) {
        for (const Segment& side : sidesOf(rings)) {
            area += arcs.bulgeOf(side);
        }
    }
    std::vector<LevelOutline> outlines = outlinesOf(std::move(rings));
    for (const LevelOutline& outline : outlines) {
        area += outline.hole ? -outline.area : outline.area;
    }
    return {area, std::move(outlines), parts.chains(), parts.all().size()};
}

Result<LevelCheck> check(const Scene& scene, const LevelSettings& settings, std::optional<LevelSolid> solid,
                         const Job& job)
{
    const Result<std::optional<SpriteId>> named = bodyNamed(scene, settings.body);
    if (!named) {
        return tl::unexpected(named.error());
    }
    const std::optional<SpriteId> body = *named;
    if (body && bumpersOf(scene, scene.sprites[*body], settings.layer).empty()) {
        return refusal(bodyWithoutColliders, {settings.body, settings.layer});
    }
    if (std::isnan(settings.tolerance) || settings.tolerance < 0 || settings.tolerance > limits::coordinate) {
        return refusal(badTolerance, {numberText(limits::coordinate)});
    }
    const Parts parts(scene, settings.layer, body, job);
    LevelCheck result{.solid = solid ? std::move(*solid) : solidOf(parts, job)};
    const Rings rings = ringsOf(result.solid.outlines);
    for (const Fault& fault : faultsOf(rings, Arcs(parts), settings.tolerance, job)) {
        stopIfCancelled(job);
        result.findings.emplace_back(fault.finding).sprites = suspectsOf(fault, parts, settings.tolerance);
    }
    if (body) {
        result.reach = reachOf(parts, rings, *body, settings, result.findings, job);
    }
    std::ranges::stable_sort(result.findings, {}, [](const LevelFinding& finding) {
        return std::tuple(finding.kind, finding.at.y, finding.at.x);
    });
    return result;
}

} // namespace

Result<std::optional<SpriteId>> bodyNamed(const Scene& scene, const std::string& name)
{
    const std::optional<SpriteId> body = name.empty() ? std::nullopt : scene.find(name);
    if (!body && !name.empty()) {
        return refusal(noSuchBody, {name});
    }
    return body;
}

} // namespace level

std::string_view findingId(LevelFinding::Kind kind)
{
    constexpr std::array<std::string_view, 4> ids{"crack", "escape", "ledge", "unreachable"};
    return ids.at(static_cast<std::size_t>(kind));
}

Result<LevelSolid> mergeLevel(const Scene& scene, const LevelSettings& settings, const Job& job)
{
    return guarded([&] {
        return level::bodyNamed(scene, settings.body).map([&](std::optional<SpriteId> body) {
            return level::solidOf(level::Parts(scene, settings.layer, body, job), job);
        });
    });
}

Result<LevelCheck> checkLevel(const Scene& scene, const LevelSettings& settings, const Job& job)
{
    return guarded([&] { return level::check(scene, settings, std::nullopt, job); });
}

Result<LevelCheck> checkLevel(const Scene& scene, const LevelSettings& settings, LevelSolid solid, const Job& job)
{
    return guarded([&] { return level::check(scene, settings, std::move(solid), job); });
}

std::vector<LevelLayer> levelLayers(const Scene& scene)
{
    std::map<std::string_view, std::size_t> counts;
    for (const Sprite& sprite : scene.sprites) {
        for (const Collider& collider : sprite.asset->collidersOrDefault()) {
            if (!sprite.motion && collider.existsOn(sprite.frame) && !isOnPassableLayer(scene, sprite)) {
                ++counts[collider.layer];
            }
        }
    }
    std::vector<LevelLayer> layers;
    layers.reserve(counts.size());
    for (const auto& [name, count] : counts) {
        layers.push_back({std::string(name), count});
    }
    std::ranges::stable_sort(layers, std::greater(), &LevelLayer::colliders);
    return layers;
}

} // namespace graze
