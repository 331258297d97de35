#include "formats/common/export_parts.h"

#include "formats/common/asset_list.h"
#include "formats/common/spelling.h"
#include "scene/checks.h"

#include <graze/experimental/export_parts.h>
#include <graze/experimental/physics.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause noAssetAmong{"no-such-asset", GRAZE_TEXT("Problem", "The scene has no asset named “%1”. It has: %2.")};
constexpr Cause sliverPieces{
    "sliver-pieces",
    GRAZE_TEXT(
        "Problem",
        "%1 pieces are too thin for Box2D 3 at %2 px a meter, near %3. Widen the collider there, or use fewer pixels a meter."),
    "%1 piece is too thin for Box2D 3 at %2 px a meter, near %3. Widen the collider there, or use fewer pixels a meter."};

constexpr std::size_t mostNamed = 12;

std::vector<CutCollider> cutAll(const Scene& scene, const ExportOptions& options, const Job& job)
{
    std::vector<CutCollider> cuts;
    for (const NamedAsset& named : listAssets(scene).assets) {
        const std::vector<Collider>& colliders = *named.asset->colliders;
        for (int index = 0; index < std::ssize(colliders); ++index) {
            stopIfCancelled(job);
            if (const auto* polygon = std::get_if<Polygon>(&colliders[index].geometry);
                polygon != nullptr && !polygon->open) {
                CutCollider& cut =
                    cuts.emplace_back(CutCollider{named.name, named.asset, index, exportedPieces(*polygon, options)});
                cut.slivers = static_cast<int>(std::ranges::count_if(
                    cut.pieces, [&](const Shape& piece) { return isSliver(piece, options.pixelsPerMeter); }));
            }
        }
    }
    return cuts;
}

} // namespace

Result<Scene> sceneOfAsset(const Scene& scene, const std::string& name)
{
    const AssetList list = listAssets(scene);
    auto named = std::ranges::find(list.assets, name, &NamedAsset::name);
    if (const std::optional<SpriteId> sprite = named == list.assets.end() ? scene.find(name) : std::nullopt) {
        named = list.assets.begin() + static_cast<std::ptrdiff_t>(list.ofSprite[*sprite]);
    }
    if (named == list.assets.end()) {
        return list.assets.empty() ? refusal(noSuchAsset, {name})
                                   : refusal(noAssetAmong, {name, firstFew(exportableAssets(scene), mostNamed)});
    }
    Asset asset = *named->asset;
    asset.name = named->name;
    Scene alone{.settings = {.world = scene.settings.world,
                             .method = scene.settings.method,
                             .ignore = scene.settings.ignore,
                             .layers = scene.settings.layers},
                .assets = {std::move(asset)}};
    alone.sprites.push_back(
        {.name = named->name, .asset = alone.assets.front(), .position = Vec2() - named->asset->pivotOrCenter()});
    return alone;
}

std::vector<std::string> exportableAssets(const Scene& scene)
{
    std::vector<std::string> names;
    for (NamedAsset& named : listAssets(scene).assets) {
        names.push_back(std::move(named.name));
    }
    return names;
}

Result<std::vector<CutCollider>> cutColliders(const Scene& scene, const ExportOptions& options, const Job& job)
{
    return guarded([&]() -> Result<std::vector<CutCollider>> { return cutAll(scene, options, job); });
}

std::vector<Problem> sliverWarnings(const ExportRequest& request)
{
    const double scale = request.options.pixelsPerMeter;
    if (scale <= 0) {
        return {};
    }
    std::vector<Problem> warnings;
    for (const CutCollider& cut : cutAll(request.scene, request.options, request.job)) {
        std::vector<std::string> places;
        for (const Shape& piece : cut.pieces) {
            if (isSliver(piece, scale)) {
                const Vec2 middle = bounds(piece).center();
                places.push_back('(' + pairText({std::round(middle.x), std::round(middle.y)}) + ')');
            }
        }
        if (!places.empty()) {
            const std::string& name = (*cut.of->colliders)[cut.collider].name;
            const std::string key =
                "colliders[" + std::to_string(cut.collider) + ']' + (name.empty() ? "" : ' ' + name);
            warnings.push_back({sliverPieces,
                                {std::to_string(cut.slivers), numberText(scale), firstFew(places, mostNamed)},
                                {.asset = cut.asset, .key = key}});
        }
    }
    return warnings;
}

} // namespace graze
