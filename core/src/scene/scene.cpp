#include <graze/scene.h>

#include <algorithm>
#include <unordered_map>

namespace graze {

Placement Sprite::placement() const
{
    return {position, asset->pivotOrCenter(), scale, rotation, flipX, flipY};
}

bool SceneSettings::ignores(std::string_view layerA, std::string_view layerB) const
{
    return std::ranges::any_of(ignore, [&](const auto& pair) {
        return (pair.first == layerA && pair.second == layerB) || (pair.first == layerB && pair.second == layerA);
    });
}

std::optional<SpriteId> Scene::find(std::string_view name) const
{
    const auto found = std::ranges::find(sprites, name, &Sprite::name);
    if (found == sprites.end()) {
        return std::nullopt;
    }
    return static_cast<SpriteId>(found - sprites.begin());
}

std::vector<SpriteId> editAssets(Scene& scene, const AssetEdit& edit)
{
    // The old assets are kept too, so that no new one can take the address of one.
    std::unordered_map<const Asset*, std::pair<Shared<Asset>, Shared<Asset>>> edited;
    const auto newValueOf = [&](const Shared<Asset>& asset) -> const Shared<Asset>& {
        const auto [entry, isNew] = edited.try_emplace(asset.get(), asset, asset);
        if (std::optional<Asset> next = isNew ? edit(*asset) : std::nullopt) {
            entry->second.second = std::move(*next);
        }
        return entry->second.second;
    };
    // By name, so that a sprite also follows an asset that was assigned to in `scene.assets`.
    std::unordered_map<std::string_view, const Shared<Asset>*> named;
    for (Shared<Asset>& asset : scene.assets) {
        named.try_emplace(asset->name, &asset);
        asset = newValueOf(asset);
    }
    std::vector<SpriteId> changed;
    for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
        Shared<Asset>& asset = scene.sprites[id].asset;
        const auto listed = asset->name.empty() ? named.end() : named.find(asset->name);
        if (const Shared<Asset>& next = listed != named.end() ? *listed->second : newValueOf(asset);
            next.get() != asset.get()) {
            asset = next;
            changed.push_back(id);
        }
    }
    return changed;
}

bool TileMap::operator==(const TileMap& other) const
{
    return file == other.file && orientation == other.orientation && cellSize == other.cellSize &&
           cellOutline == other.cellOutline && layers == other.layers && solidProperties == other.solidProperties &&
           hash == other.hash && objectHashes == other.objectHashes && kept == other.kept &&
           stayHidden == other.stayHidden && stayLocked == other.stayLocked;
}

bool SavedExport::operator==(const SavedExport& other) const
{
    return format == other.format && path == other.path && options == other.options && kept == other.kept;
}

} // namespace graze
