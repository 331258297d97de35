#include "formats/common/asset_list.h"

#include "formats/common/spelling.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/names.h>
#include <graze/experimental/physics.h>

#include <unordered_map>

namespace graze {
namespace {

constexpr Cause motionLeftOut{"export-motion",
                              GRAZE_TEXT("Problem", "%1 sprites lose their motion, which this format cannot hold."),
                              "%1 sprite loses its motion, which this format cannot hold."};

} // namespace

AssetList listAssets(const Scene& scene)
{
    AssetList list;
    UniqueNames names;
    std::unordered_map<const Asset*, std::size_t> indexOf;
    const auto add = [&](const Asset& asset, const std::string& name) {
        const auto [entry, isNew] = indexOf.try_emplace(&asset, list.assets.size());
        if (isNew) {
            list.assets.push_back({names.take(name), &asset});
        }
        return entry->second;
    };
    for (const Shared<Asset>& asset : scene.assets) {
        add(*asset, asset->name);
    }
    for (const Sprite& sprite : scene.sprites) {
        list.ofSprite.push_back(add(*sprite.asset, sprite.name));
        list.assets[list.ofSprite.back()].used = true;
    }
    return list;
}

std::vector<ExportedShape> exportedShapes(const Asset& asset, const ExportOptions& options)
{
    std::vector<ExportedShape> shapes;
    int index = 0;
    for (const Collider& collider : asset.collidersOrDefault()) {
        for (Shape& piece : exportedPieces(collider.shape(asset.frameSize()), options)) {
            if (auto* polygon = std::get_if<Polygon>(&piece)) {
                polygon->points = outlineOf(*polygon);
            }
            shapes.push_back({&collider, index, translated(piece, -asset.pivotOrCenter())});
        }
        ++index;
    }
    return shapes;
}

std::string propertiesOf(const Kept& kept)
{
    const auto found = std::ranges::find(*kept.extras, "properties", &Extra::key);
    return found == kept.extras->end() ? std::string() : found->json;
}

std::string ignoredLayersJson(const SceneSettings& settings)
{
    JsonWriter json;
    json.list();
    for (const auto& [first, second] : settings.ignore) {
        json.list().value(first).value(second).end();
    }
    return json.end().take();
}

std::optional<Problem> motionWarning(const Scene& scene)
{
    const auto moving = std::ranges::count_if(scene.sprites, [](const Sprite& sprite) {
        return sprite.motion->velocity != Vec2{} || sprite.motion->steer != Vec2{};
    });
    if (moving == 0) {
        return std::nullopt;
    }
    return Problem{motionLeftOut, {std::to_string(moving)}, {}};
}

} // namespace graze
