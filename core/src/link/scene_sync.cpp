#include "link/scene_sync.h"

#include "formats/tiled/links.h"
#include "link/following.h"
#include "link/fresh_assets.h"
#include "link/removed_frames.h"
#include "records/recording.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/names.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

constexpr Cause halfExported{
    "half-exported",
    GRAZE_TEXT(
        "Problem",
        "“%1” and its image no longer agree on the image's size, as after half of an export. Export both again. Until then its assets stay as they are.")};

/// Whether only one of a sheet's data and its image is new. Following that would cut the pictures wrongly, and the
/// colliders would not find their way back once the other arrives.
bool isHalfExported(const Asset& old, const Asset& fresh)
{
    const Source& before = *old.link;
    if (before.file.empty() || before.imageSize == Vec2() || fresh.link->imageSize != Vec2() || !fresh.art->image) {
        return false;
    }
    const bool hasSameCut = old.art->atlas == fresh.art->atlas;
    if (Vec2{1.0 * fresh.art->image->width, 1.0 * fresh.art->image->height} == before.imageSize) {
        return !hasSameCut;
    }
    return hasSameCut && before.frames != fresh.link->frames;
}

/// Where the asset was cut anew since its records were made, they are of other frames, and the pixels at hand count.
Asset withOwnRecords(Asset asset, const Job& job)
{
    const Source& old = *asset.link;
    const bool hasOtherSize =
        asset.width.value_or(old.size.x) != old.size.x || asset.height.value_or(old.size.y) != old.size.y;
    if (std::ssize(old.frames) == asset.frames && !(old.file.empty() && hasPrints(old) && hasOtherSize)) {
        return asset;
    }
    Source source = old;
    recordFrames(source, asset, job);
    if (source.file.empty()) {
        recordGrid(source, asset);
    }
    asset.link = std::move(source);
    return asset;
}

class SceneSync {
public:
    SceneSync(std::vector<SyncItem> items, const Files& files, const Job& job)
        : m_items(std::move(items)), m_results(m_items.size()), m_reader(files, job), m_job(job)
    {
    }

    Result<SyncedScene> sync(const Scene& scene)
    {
        std::map<std::tuple<std::string, bool, bool, bool, std::vector<std::string>>, std::vector<std::size_t>>
            bySource;
        for (std::size_t i = 0; i < m_items.size(); ++i) {
            const Asset& asset = m_items[i].linked;
            const Source& source = *asset.link;
            bySource[{sourceFileOf(asset), source.file.empty(), tiled::isTile(source), source.options.keepHitLayers,
                      source.options.only}]
                .push_back(i);
        }
        std::size_t done = 0;
        for (const auto& group : bySource) {
            m_job.report(done++, bySource.size());
            syncSource(group.second);
        }
        m_synced.scene = scene;
        m_synced.sources = m_reader.sources();
        apply();
        nameUnused();
        if (const Result<void> valid = m_synced.changes.empty() ? Result<void>() : validate(m_synced.scene); !valid) {
            return tl::unexpected<Problem>(valid.error());
        }
        return std::move(m_synced);
    }

private:
    void addProblem(const Problem& problem)
    {
        if (m_knownProblems.insert(describe(problem)).second) {
            m_synced.problems.push_back(problem);
        }
    }

    void syncSource(const std::vector<std::size_t>& indices)
    {
        std::vector<Asset> linked;
        linked.reserve(indices.size());
        for (const std::size_t i : indices) {
            linked.push_back(withOwnRecords(m_items[i].linked, m_job));
        }
        const Result<FoundParts> found = m_reader.read(linked);
        if (!found) {
            addProblem(found.error());
            return;
        }
        for (std::size_t k = 0; k < indices.size(); ++k) {
            if (found->parts[k] && !m_items[indices[k]].isNewLink && isHalfExported(linked[k], *found->parts[k])) {
                addProblem({halfExported, {linked[k].link->file}});
                return;
            }
        }
        m_synced.unused.insert(m_synced.unused.end(), found->unused.begin(), found->unused.end());

        // A picture that leaves one asset may turn up in another of the same source.
        std::vector<RemovedFrame> strays;
        std::vector<std::pair<std::size_t, Following>> followings;
        for (std::size_t k = 0; k < indices.size(); ++k) {
            stopIfCancelled(m_job);
            const std::size_t i = indices[k];
            const Shared<Asset>& part = found->parts[k];
            if (!part) {
                m_results[i] = followIntoNothing(linked[k]);
            } else if (const Result<void> usable = requireImage(*part, ImageNeed::Pixels);
                       !usable && hasPrints(*linked[k].link)) {
                addProblem(usable.error());
            } else if (part->link) {
                // Without pixels on either side, tags and shapes can still be followed.
                followings.emplace_back(i, startFollowing(linked[k], *part, m_items[i].isNewLink, m_job));
                if (indices.size() > 1 && !linked[k].link->file.empty()) {
                    std::ranges::move(removalsOf(linked[k], followings.back().second.match.newOf).kept,
                                      std::back_inserter(strays));
                }
            }
        }
        for (const auto& [i, following] : followings) {
            stopIfCancelled(m_job);
            m_results[i] = follow(following, strays);
        }
    }

    void apply()
    {
        std::unordered_map<const Asset*, std::size_t> replaced;
        for (std::size_t i = 0; i < m_items.size(); ++i) {
            const Asset& old = *m_items[i].asset;
            // Pixels that were missing are worth having, though nothing is saved of them.
            if (const auto& result = m_results[i]; result && (result->asset != old || !old.art->image)) {
                replaced.emplace(&old, i);
            }
        }
        if (replaced.empty()) {
            return;
        }
        Scene& scene = m_synced.scene;
        const Scene before = scene;
        editAssets(scene, [&](const Asset& asset) {
            const auto found = replaced.find(&asset);
            return found == replaced.end() ? std::nullopt : std::optional(followed(found->second).asset);
        });
        const auto changeOf = [&](const Shared<Asset>& old, const Shared<Asset>& now) -> const Followed* {
            const auto found = replaced.find(old.get());
            if (found == replaced.end()) {
                return nullptr;
            }
            Followed& result = followed(found->second);
            if (!result.change.after && !result.change.frames.empty() && *now != *old) {
                result.change.name = m_items[found->second].name;
                result.change.before = old;
                result.change.after = now;
                m_synced.changes.push_back(result.change);
            }
            return result.change.after ? &result : nullptr;
        };
        for (std::size_t i = 0; i < scene.assets.size(); ++i) {
            changeOf(before.assets[i], scene.assets[i]);
        }
        for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
            if (const Followed* result = changeOf(before.sprites[id].asset, scene.sprites[id].asset)) {
                followWithSprite(scene.sprites[id], result->change, result->clips);
            }
        }
    }

    Followed& followed(std::size_t index) { return m_results[index].value(); }

    void nameUnused()
    {
        UniqueNames names;
        for (const Shared<Asset>& asset : m_synced.scene.assets) {
            names.reserve(asset->name);
        }
        for (Shared<Asset>& asset : m_synced.unused) {
            if (std::string name = names.take(asset->name); name != asset->name) {
                Asset renamed = *asset;
                renamed.name = std::move(name);
                asset = std::move(renamed);
            }
        }
    }

    std::vector<SyncItem> m_items;
    std::vector<std::optional<Followed>> m_results; ///< By item. None where its source could not be read.
    SourceReader m_reader;
    const Job& m_job;
    SyncedScene m_synced;
    std::unordered_set<std::string> m_knownProblems;
};

} // namespace

std::vector<SyncItem> assetsOf(const Scene& scene, const std::function<bool(const Asset&)>& isWanted)
{
    std::vector<SyncItem> items;
    std::unordered_set<const Asset*> own;
    for (const Shared<Asset>& asset : scene.assets) {
        if (isWanted(*asset)) {
            items.push_back({asset, asset->name});
        }
    }
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty() && isWanted(*sprite.asset) && own.insert(sprite.asset.get()).second) {
            items.push_back({sprite.asset, sprite.name});
        }
    }
    return items;
}

Result<SyncedScene> syncItems(const Scene& scene, std::vector<SyncItem> items, const Files& files, const Job& job)
{
    return SceneSync(std::move(items), files, job).sync(scene);
}

} // namespace graze
