#include "link/fresh_assets.h"

#include "formats/common/outlines.h"
#include "formats/tiled/links.h"
#include "formats/tiled/shapes.h"
#include "link/own_image.h"
#include "records/recording.h"

#include <graze/art.h>
#include <graze/experimental/guarded.h>

namespace graze {
namespace {

constexpr Cause missingSource{"missing-source",
                              GRAZE_TEXT("Problem", "The source “%1” does not exist, so its assets stay as they are.")};
constexpr Cause sceneAsSource{
    "scene-as-source",
    GRAZE_TEXT("Problem", "A scene cannot be a source. Choose an image, a sheet, an atlas or a tileset.")};

template <class T>
T unlessCancelled(T result)
{
    if (!result && isCancellation(result.error())) {
        throw Cancelled();
    }
    return result;
}

void stretchItems(Source& source, Vec2 size, Vec2 stretch)
{
    if (source.colliders) {
        std::vector<Collider> colliders = *source.colliders;
        for (Collider& collider : colliders) {
            collider.setShape(stretched(collider.shape(size), stretch, tiled::curveTolerance),
                              stretched(size, stretch));
        }
        source.colliders = std::move(colliders);
    }
    if (source.points) {
        std::vector<NamedPoint> points = *source.points;
        for (NamedPoint& point : points) {
            point.position = stretched(point.position, stretch);
        }
        source.points = std::move(points);
    }
    if (source.pivot) {
        source.pivot = stretched(*source.pivot, stretch);
    }
}

/// Makes the part fit to be compared with the linked asset.
Shared<Asset> inTermsOf(const Asset& linked, const Shared<Asset>& part, const Job& job)
{
    const bool hasOtherKey = part->link->colorKey != linked.link->colorKey;
    const bool hasOtherStretch = part->art->stretch != linked.art->stretch;
    if (!hasOtherKey && !hasOtherStretch) {
        return part;
    }
    Asset asset = *part;
    Source source = *part->link;
    if (hasOtherKey) {
        source.colorKey = linked.link->colorKey;
        recordFrames(source, asset, job);
    }
    if (hasOtherStretch) {
        stretchItems(source, asset.frameSize(), linked.art->stretch);
    }
    asset.link = std::move(source);
    return asset;
}

} // namespace

Result<std::vector<Shared<Asset>>> SourceReader::partsOf(const std::string& file, const ImportOptions& options)
{
    m_sources.insert(file);
    Result<LoadedScene> loaded = unlessCancelled(openScene(file, m_files, {.cancelled = m_job.cancelled}, options));
    if (!loaded) {
        return tl::unexpected<Problem>(loaded.error());
    }
    if (!loaded->imported) {
        return refusal(sceneAsSource, {}, {.file = file});
    }
    m_sources.insert(loaded->sources.begin(), loaded->sources.end());
    std::erase_if(loaded->scene.assets, [](const Shared<Asset>& asset) { return !asset->link; });
    return std::move(loaded->scene.assets);
}

Result<FoundParts> SourceReader::readOwnImage(std::span<const Asset> linked)
{
    FoundParts found;
    Art art;
    for (const Asset& asset : linked) {
        const Art& own = *asset.art;
        if (!art.image || art.upright != own.upright || art.sequence || own.sequence) {
            art = reloadArt(own, m_files, {.cancelled = m_job.cancelled});
            stopIfCancelled(m_job);
        }
        found.parts.emplace_back(art.image ? cutAgain(asset, art, m_job) : Asset{.art = art});
    }
    return found;
}

Result<FoundParts> SourceReader::readTiles(std::span<const Asset> linked)
{
    const std::string& file = linked.front().link->file;
    Input input(m_files, {.cancelled = m_job.cancelled});
    Result<std::vector<Shared<Asset>>> tiles = unlessCancelled(tiled::readTiles(file, input));
    m_sources.insert(input.sources().begin(), input.sources().end());
    if (!tiles) {
        return tl::unexpected<Problem>(tiles.error());
    }
    Scene all{.assets = std::move(*tiles)};
    linkImported(all, file, {}, m_job);
    FoundParts found = findParts(linked, all.assets, m_job);

    // Only Tiled's reader stretches a tile's curves as it did on import.
    std::vector<Asset> stretchedTiles;
    std::vector<const Asset*> wanted;
    std::vector<std::size_t> indices;
    stretchedTiles.reserve(linked.size());
    for (std::size_t i = 0; i < linked.size(); ++i) {
        if (found.parts[i] && linked[i].art->stretch != Vec2{1, 1}) {
            wanted.push_back(&stretchedTiles.emplace_back(Asset{.art = linked[i].art, .link = found.parts[i]->link}));
            indices.push_back(i);
        }
    }
    if (wanted.empty()) {
        return found;
    }
    return unlessCancelled(tiled::rereadTiles(file, wanted, input)).map([&](const std::vector<Shared<Asset>>& read) {
        for (std::size_t i = 0; i < indices.size(); ++i) {
            found.parts[indices[i]] = read[i] ? withRecords(*read[i], m_job) : read[i];
        }
        return std::move(found);
    });
}

Result<FoundParts> SourceReader::read(std::span<const Asset> linked)
{
    const Source& source = *linked.front().link;
    const std::string& file = sourceFileOf(linked.front());
    m_sources.insert(file);
    if (!source.file.empty() && !m_files.find(file)) {
        return refusal(missingSource, {file});
    }
    const auto find = [&](const std::vector<Shared<Asset>>& parts) { return findParts(linked, parts, m_job); };
    Result<FoundParts> found = source.file.empty()     ? readOwnImage(linked)
                               : tiled::isTile(source) ? readTiles(linked)
                                                       : partsOf(file, source.options).map(find);
    for (std::size_t i = 0; found && i < linked.size(); ++i) {
        Shared<Asset>& part = found->parts[i];
        if (part && part->link) {
            part = inTermsOf(linked[i], part, m_job);
        }
    }
    return found;
}

} // namespace graze
