#include "link/fresh_assets.h"
#include "link/scene_sync.h"
#include "records/recording.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/paths.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

constexpr Cause notInSource{"not-in-source", GRAZE_TEXT("Problem", "“%1” does not hold this asset's pictures.")};
constexpr Cause nothingToLink{
    "nothing-to-link", GRAZE_TEXT("Problem", "No unlinked asset uses an image of “%1”. Name the asset to link.")};

bool isCutAlike(const Art& a, const Art& b)
{
    const auto placeOf = [](const FrameSource& frame) { return std::tie(frame.x, frame.y, frame.width, frame.height); };
    const auto runOf = [](const Clip& clip) { return std::tie(clip.first, clip.last); };
    return std::ranges::equal(a.atlas, b.atlas, {}, placeOf, placeOf) &&
           std::ranges::equal(a.animations, b.animations, {}, runOf, runOf);
}

/// With records of the pixels that it shows now. `namesake` is the file's asset of the same name, if there is one.
Asset recordedForSearch(const SyncItem& item, const Asset* namesake, const Job& job)
{
    Asset asset = *item.asset;
    const bool hadFile = !asset.link->file.empty();
    Source source{.part = namesake != nullptr ? namesake->link->part : item.name,
                  .colorKey = asset.art->colorKey,
                  .durations = hadFile ? asset.link->durations : asset.art->durations,
                  .animations = hadFile ? asset.link->animations : asset.art->animations,
                  .removed = asset.link->removed};
    // Where the sheet was exported again, the asset cuts the new image by the old layout, and shows nonsense.
    const bool isOutdated = namesake != nullptr && namesake->art->file == asset.art->file &&
                            !asset.art->atlas.empty() && !isCutAlike(*asset.art, *namesake->art);
    recordFrames(source, isOutdated ? Asset{.frames = asset.frames} : asset, job);
    asset.link = std::move(source);
    return asset;
}

Asset linkedToPart(Asset asset, const Asset& part)
{
    Source source = *asset.link;
    source.file = part.link->file;
    source.part = part.link->part;
    source.options = part.link->options;
    for (std::size_t frame = 0; frame < std::min(source.frames.size(), part.link->frames.size()); ++frame) {
        source.frames[frame].name = part.link->frames[frame].name;
    }
    if (part.art->animations.empty()) {
        source.animations.clear(); // Those that the asset has are the user's from now on.
    }
    asset.link = std::move(source);
    return asset;
}

Asset linkedToOtherImage(Asset asset, const Art& image)
{
    Art art = *asset.art;
    art.written = art.file == image.file ? art.written : std::string();
    art.upright = art.file == image.file ? art.upright : image.upright;
    art.file = image.file;
    asset.art = std::move(art);
    return linkedToImage(std::move(asset));
}

std::vector<SyncItem> itemsToLink(const Scene& scene, const std::vector<Shared<Asset>>& assets,
                                  const std::vector<Shared<Asset>>& parts)
{
    std::unordered_set<const Asset*> named;
    for (const Shared<Asset>& asset : assets) {
        named.insert(asset.get());
    }
    std::unordered_set<std::string_view> images;
    for (const Shared<Asset>& part : parts) {
        images.insert(part->art->file);
    }
    return assetsOf(scene, [&](const Asset& asset) {
        return assets.empty() ? !asset.link && images.contains(asset.art->file) : named.contains(&asset);
    });
}

/// Gives the items their links, and leaves out those that the file does not hold, with a problem for each.
std::vector<Problem> chooseParts(std::vector<SyncItem>& items, std::vector<Shared<Asset>> parts,
                                 const std::string& file, const Job& job)
{
    if (parts.size() == 1 && parts.front()->link->file.empty()) {
        for (SyncItem& item : items) {
            item.linked = linkedToOtherImage(*item.asset, *parts.front()->art);
        }
        return {};
    }
    std::erase_if(parts, [](const Shared<Asset>& part) { return part->link->file.empty(); });
    std::unordered_map<std::string_view, const Asset*> byName;
    for (const Shared<Asset>& part : parts) {
        byName.emplace(part->name, part.get());
    }
    std::vector<Asset> recorded;
    recorded.reserve(items.size());
    for (const SyncItem& item : items) {
        recorded.push_back(recordedForSearch(item, parts.size() == 1 ? parts.front().get() : byName[item.name], job));
    }
    const FoundParts found = findParts(recorded, parts, job);
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (found.parts[i]) {
            items[i].linked = linkedToPart(std::move(recorded[i]), *found.parts[i]);
        } else {
            problems.push_back({notInSource, {file}, {.asset = items[i].name}});
        }
    }
    std::erase_if(items, [](const SyncItem& item) { return !item.linked.link; });
    return problems;
}

} // namespace

Result<SyncedScene> linkAssets(const Scene& scene, const std::vector<Shared<Asset>>& assets, const std::string& path,
                               const Files& files, const Job& job)
{
    const std::string file = absolutePath(path);
    const auto link = [&](const std::vector<Shared<Asset>>& parts) -> Result<SyncedScene> {
        std::vector<SyncItem> items = itemsToLink(scene, assets, parts);
        if (items.empty()) {
            return refusal(nothingToLink, {file});
        }
        for (SyncItem& item : items) {
            item.isNewLink = true;
        }
        const std::vector<Problem> problems = chooseParts(items, parts, file, job);
        return syncItems(scene, std::move(items), withImagesOf({.assets = parts}, files), job)
            .map([&](SyncedScene synced) {
                synced.problems.insert(synced.problems.end(), problems.begin(), problems.end());
                synced.unused.clear(); // Other assets of the scene may follow them.
                return synced;
            });
    };
    return guarded([&] { return SourceReader(files, job).partsOf(file, {}).and_then(link); });
}

} // namespace graze
