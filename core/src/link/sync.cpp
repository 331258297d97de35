#include "link/fresh_assets.h"
#include "link/map_following.h"
#include "link/scene_sync.h"

#include <graze/experimental/guarded.h>

#include <set>
#include <string_view>
#include <unordered_map>

namespace graze {
namespace {

constexpr Cause staleSource{
    "stale-source",
    GRAZE_TEXT("Problem", "“%1” has changed, so colliders may be on the wrong frames. Run “graze sync”.")};

std::vector<SyncItem> linkedAssetsOf(const Scene& scene)
{
    return assetsOf(scene, [](const Asset& asset) { return asset.link && !sourceFileOf(asset).empty(); });
}

Result<std::vector<Problem>> staleAssets(const Scene& scene, const Files& files, const Job& job)
{
    if (linkedAssetsOf(scene).empty()) {
        return {};
    }
    // Sprites only follow their assets, and copying a million of them would cost more than all the rest.
    Scene assets{.assets = scene.assets};
    for (const SyncItem& item : linkedAssetsOf(scene)) {
        if (item.asset->name.empty()) {
            assets.sprites.push_back({.name = item.name, .asset = item.asset});
        }
    }
    return syncScene(assets, files, job).map([](SyncedScene synced) {
        std::set<std::string> stale;
        for (const AssetChange& change : synced.changes) {
            if (const std::string& file = sourceFileOf(*change.before); stale.insert(file).second) {
                synced.problems.push_back({staleSource, {file}});
            }
        }
        return std::move(synced.problems);
    });
}

} // namespace

Result<SyncedScene> syncScene(const Scene& scene, const Files& files, const Job& job)
{
    return guarded([&] {
        std::vector<SyncItem> items = linkedAssetsOf(scene);
        for (SyncItem& item : items) {
            item.linked = *item.asset;
        }
        return syncItems(scene, std::move(items), files, job).and_then([&](SyncedScene synced) {
            return withMapFollowed(std::move(synced), files, job);
        });
    });
}

Files withImagesOf(const Scene& scene, Files files)
{
    std::unordered_map<std::string, std::shared_ptr<const Image>> images;
    const auto isPlain = [](const Asset& asset) {
        return asset.art->image && !asset.art->sequence && !asset.art->upright;
    };
    for (const SyncItem& item : assetsOf(scene, isPlain)) {
        images.emplace(item.asset->art->file, item.asset->art->image);
    }
    if (files.image) {
        files.image = [images = std::move(images), decode = std::move(files.image)](const std::string& path) {
            const auto found = images.find(path);
            return found == images.end() ? decode(path) : *found->second;
        };
    }
    return files;
}

Result<std::vector<Problem>> staleSources(const Scene& scene, const Files& files, const Job& job)
{
    return guarded([&] {
        return staleAssets(scene, files, job).map([&](std::vector<Problem> stale) {
            if (std::optional<Problem> problem = staleMap(*scene.settings.map, files, job)) {
                // The map may embed its tileset.
                std::erase_if(stale, [&](const Problem& other) {
                    return other.cause.code == std::string_view(staleSource.code) &&
                           other.arguments == problem->arguments;
                });
                stale.push_back(std::move(*problem));
            }
            return stale;
        });
    });
}

std::vector<std::string> linkedFiles(const Scene& scene)
{
    std::set<std::string> files{scene.settings.map->file};
    for (const SyncItem& item : linkedAssetsOf(scene)) {
        const Art& art = *item.asset->art;
        files.insert({sourceFileOf(*item.asset), art.file});
        for (const std::string& frame : art.frameFiles) {
            files.insert(art.file + '/' + frame);
        }
    }
    files.erase("");
    return {files.begin(), files.end()};
}

} // namespace graze
