#include "formats/engines/bodies.h"

#include "formats/common/spelling.h"
#include "formats/engines/slabs.h"
#include "geometry/outline.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace graze {
namespace {

constexpr Cause looseCategories{
    "loose-layers",
    GRAZE_TEXT("Problem", "These layers have no set number, so another scene's export may ignore the wrong ones: %1. "
                          "Give them the same numbers in every scene, under Edit > Collision Layers.")};

Shape tidiedShape(Shape shape)
{
    if (auto* polygon = std::get_if<Polygon>(&shape)) {
        polygon->points = outlineOf(*polygon);
    }
    if (const auto* capsule = std::get_if<Capsule>(&shape); capsule != nullptr && capsule->from == capsule->to) {
        return Circle{capsule->from, capsule->radius};
    }
    return shape;
}

} // namespace

Result<ExportLayers> physicsLayersOf(const ExportRequest& request)
{
    return ExportLayers::of(request).map([&](ExportLayers layers) {
        layers.chooseBodies(request);
        return layers;
    });
}

void warnOfLooseNumbers(std::vector<Problem>& warnings, const ExportRequest& request, const ExportLayers& layers)
{
    const std::vector<std::string> loose = layers.looseNumbers();
    if (!loose.empty() && !request.scene.settings.ignore.empty() && listAssets(request.scene).assets.size() == 1) {
        warnings.push_back({looseCategories, {joined(loose)}, {}});
    }
}

bool isSensorLayer(const EngineLayer& layer)
{
    return layer.body ? *layer.body == LayerSettings::Body::Area : layer.name == "hit" || layer.name == "hurt";
}

std::uint32_t openMaskOf(const EngineLayer& layer, const ExportLayers& layers)
{
    std::uint32_t known = 0;
    for (const EngineLayer& other : layers.all()) {
        known |= other.bit();
    }
    return layer.mask | ~known;
}

std::vector<BodyCollider> bodyCollidersOf(const Asset& asset, const ExportLayers& layers, ExportOptions options,
                                          int mostVertices)
{
    if (options.convexVertices == 0 || options.convexVertices > mostVertices) {
        options.convexVertices = mostVertices;
    }
    std::vector<std::vector<Shape>> slabs = slabsOf(asset.collidersOrDefault());
    std::vector<BodyCollider> all;
    for (const Collider& collider : asset.collidersOrDefault()) {
        const Shape shape = collider.shape(asset.frameSize());
        std::vector<Shape> pieces = std::move(slabs[all.size()]);
        if (pieces.empty()) {
            pieces = exportedPieces(shape, options);
            std::ranges::transform(pieces, pieces.begin(), tidiedShape);
        }
        all.push_back({&collider, &layers[collider.layer], layers.bodyOf(asset, collider.layer), materialOf(collider),
                       tidiedShape(shape), std::move(pieces)});
    }
    return all;
}

std::optional<LayerSettings::Body> bodyKindOf(const std::vector<BodyCollider>& colliders)
{
    using enum LayerSettings::Body;
    for (const LayerSettings::Body kind : {Character, Rigid, Static}) {
        if (std::ranges::any_of(colliders, [kind](const BodyCollider& each) { return each.body == kind; })) {
            return kind;
        }
    }
    const auto isSensor = [](const BodyCollider& each) { return isSensorLayer(*each.layer); };
    return !colliders.empty() && std::ranges::all_of(colliders, isSensor) ? std::optional(Area) : std::nullopt;
}

std::vector<const Clip*> playableClips(const Asset& asset)
{
    std::vector<const Clip*> clips;
    std::set<std::string_view> names{""};
    for (const Clip& clip : asset.art->animations) {
        if (names.insert(clip.name).second) {
            clips.push_back(&clip);
        }
    }
    return clips;
}

Vec2 withoutNoise(Vec2 point)
{
    return {std::round(point.x * 1e9) / 1e9 + 0.0, std::round(point.y * 1e9) / 1e9 + 0.0};
}

void warnOfCount(std::vector<Problem>& warnings, Cause cause, long long count)
{
    if (count > 0) {
        warnings.push_back({cause, {std::to_string(count)}, {}});
    }
}

} // namespace graze
