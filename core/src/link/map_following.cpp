#include "link/map_following.h"

#include "map/map_merge.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <unordered_set>
#include <utility>

namespace graze {
namespace {

constexpr Cause missingMap{
    "missing-map", GRAZE_TEXT("Problem", "The map “%1” does not exist, so its cells and objects stay as they are.")};
constexpr Cause noLongerAMap{
    "no-longer-a-map", GRAZE_TEXT("Problem", "“%1” is no longer a map, so its cells and objects stay as they are.")};
constexpr Cause changedMap{"stale-map", GRAZE_TEXT("Problem", "The map “%1” has changed. Run “graze sync”.")};

Result<LoadedScene> readMapAgain(const TileMap& map, const Files& files, const Job& job)
{
    if (!files.find(map.file)) {
        return refusal(missingMap, {map.file});
    }
    Result<LoadedScene> loaded = openScene(map.file, files, {.cancelled = job.cancelled});
    stopIfCancelled(job);
    if (loaded && !(loaded->imported && loaded->scene.settings.map)) {
        return refusal(noLongerAMap, {map.file});
    }
    return loaded;
}

/// Whether they say the same: the tiles that a map embeds fail for the same reason as the map does.
bool isKnownProblem(const Problem& problem, const std::vector<Problem>& known)
{
    return std::ranges::any_of(known, [&](const Problem& other) { return describe(other) == describe(problem); });
}

/// Leaves out of the report what the map has brought in, taken away or linked to other files itself.
void dropSettledNews(SyncedScene& synced, const Scene& before)
{
    std::set<std::pair<std::string_view, std::string_view>> parts;
    std::unordered_set<std::string_view> names;
    for (const Shared<Asset>& asset : synced.scene.assets) {
        parts.emplace(asset->link->file, asset->link->part);
        names.insert(asset->name);
    }
    std::erase_if(synced.unused, [&](const Shared<Asset>& asset) {
        return parts.contains({asset->link->file, asset->link->part}) || names.contains(asset->name);
    });
    std::erase_if(synced.changes, [&](const AssetChange& change) {
        const Shared<Source>& link = *change.after->link;
        return !change.after->name.empty() &&
               (!names.contains(change.after->name) || !parts.contains({link->file, link->part}));
    });
    const std::vector<std::string> linked = linkedFiles(synced.scene);
    for (const std::string& file : linkedFiles(before)) {
        if (!std::ranges::binary_search(linked, file)) {
            std::erase_if(synced.problems, [&](const Problem& problem) {
                return problem.place.file == file || std::ranges::count(problem.arguments, file) > 0;
            });
        }
    }
}

} // namespace

Result<SyncedScene> withMapFollowed(SyncedScene synced, const Files& files, const Job& job)
{
    const Shared<TileMap> map = synced.scene.settings.map;
    if (!synced.changes.empty()) {
        settleTiles(synced.scene);
    }
    if (map->file.empty()) {
        return synced;
    }
    synced.sources.push_back(map->file);
    const Result<LoadedScene> fresh = readMapAgain(*map, files, job);
    if (!fresh) {
        if (!isKnownProblem(fresh.error(), synced.problems)) {
            synced.problems.push_back(fresh.error());
        }
        return synced;
    }
    synced.sources.insert(synced.sources.end(), fresh->sources.begin(), fresh->sources.end());
    if (fresh->scene.settings.map->hash == map->hash) {
        return synced;
    }
    MergedMap merged = mergeMap(synced, fresh->scene);
    const Scene before = std::exchange(synced.scene, std::move(merged.scene));
    synced.map = std::move(merged.change);
    dropSettledNews(synced, before);
    return validate(synced.scene).map([&] { return std::move(synced); });
}

std::optional<Problem> staleMap(const TileMap& map, const Files& files, const Job& job)
{
    if (map.file.empty()) {
        return std::nullopt;
    }
    const Result<LoadedScene> fresh = readMapAgain(map, files, job);
    if (!fresh) {
        return fresh.error();
    }
    return fresh->scene.settings.map->hash == map.hash ? std::nullopt : std::optional(Problem{changedMap, {map.file}});
}

} // namespace graze
