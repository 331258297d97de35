#include "formats/common/asset_list.h"
#include "formats/tiled/links.h"
#include "formats/tiled/shape_copy.h"
#include "formats/tiled/shape_draft.h"
#include "formats/tiled/shape_merge.h"
#include "formats/tiled/source_text.h"

#include <graze/experimental/write_back.h>

namespace graze {
namespace {

/// The linked tiles of each file, by its real path: links can give a file several names.
std::map<std::string, std::vector<const Asset*>> tilesByFile(const Scene& scene, const Files& files)
{
    std::map<std::string, std::string> realPaths;
    std::map<std::string, std::vector<const Asset*>> tiles;
    for (const NamedAsset& named : listAssets(scene).assets) {
        if (isLinkedTile(*named.asset)) {
            const auto [path, isNew] = realPaths.try_emplace(named.asset->link->file);
            if (isNew) {
                path->second = files.realPath(path->first);
            }
            tiles[path->second].push_back(named.asset);
        }
    }
    return tiles;
}

/// The asset with the colliders that `saved` gives it.
Asset asSavedIn(tiled::TilesetFile& saved, Asset asset)
{
    const tiled::TilesetFile::Entry* entry = saved.find(asset);
    const std::optional<tiled::TilePart> part = tiled::TilePart::of(*asset.link);
    if (entry == nullptr || !part) {
        return asset;
    }
    Source link = *asset.link;
    const std::vector<Collider> fresh = saved.assets().tileColliders(*entry->tileset, part->id, asset);
    asset.colliders = tiled::collidersAsSaved(*link.colliders, asset.collidersOrDefault(), fresh, asset.frameSize());
    link.colliders = fresh;
    asset.link = std::move(link);
    return asset;
}

class ShapeWriter {
public:
    ShapeWriter(const Files& files, const Job& job) : m_input(files, job) {}

    /// `tiles` are those of one file.
    Result<void> write(const std::vector<const Asset*>& tiles)
    {
        const std::string& path = tiles.front()->link->file;
        const Result<tiled::SourceText> source = m_input.bytes(path).and_then(tiled::SourceText::decode);
        if (!source) {
            return inFile(source.error(), path);
        }
        return tiled::unlessRefused(path, [&] { return merge(path, *source, tiles); }).map([&](SourceEdit edit) {
            if (edit.after != edit.before) {
                m_result.files.push_back(std::move(edit));
            }
        });
    }

    WriteBack finish(Scene scene)
    {
        editAssets(scene, [&](const Asset& asset) {
            const auto saved = m_saved.find(&asset);
            return saved == m_saved.end() ? std::nullopt : std::optional(std::move(saved->second));
        });
        m_result.scene = std::move(scene);
        return std::move(m_result);
    }

private:
    SourceEdit merge(const std::string& path, const tiled::SourceText& source, const std::vector<const Asset*>& tiles)
    {
        Summary summary;
        tiled::TilesetFile file(source.text(), path, m_input);
        tiled::ShapeDraft draft(file, summary);
        std::vector<const Asset*> written;
        std::vector<const Asset*> unedited;
        for (const Asset* asset : tiles) {
            m_input.stopIfCancelled();
            if (!hasEditedTileShapes(*asset) || tiled::repeatsAnEdit(*asset, tiles)) {
                unedited.push_back(asset);
            } else if (draft.add(*asset)) {
                written.push_back(asset);
            }
        }
        std::ranges::copy_if(unedited, std::back_inserter(written), [&](const Asset* a) { return draft.changes(*a); });

        const std::string text = draft.applyTo(source.text());
        tiled::TilesetFile saved(text, path, m_input);
        draft.requireIn(saved);
        for (const Asset* asset : written) {
            m_saved.emplace(asset, asSavedIn(saved, *asset));
        }
        for (Problem& warning : summary.problems()) {
            warning.place.file = path;
            m_result.warnings.push_back(std::move(warning));
        }
        return {path, source.bytes(), source.encoded(text), draft.changedTiles()};
    }

    Input m_input;
    WriteBack m_result;
    std::map<const Asset*, Asset> m_saved;
};

} // namespace

bool isLinkedTile(const Asset& asset)
{
    return tiled::isTile(*asset.link);
}

bool hasEditedTileShapes(const Asset& asset)
{
    return isLinkedTile(asset) &&
           !tiled::haveSameShapes(*asset.link->colliders, asset.collidersOrDefault(), asset.frameSize());
}

Result<WriteBack> writeBackShapes(const Scene& scene, const Files& files, const Job& job)
{
    return guarded([&]() -> Result<WriteBack> {
        ShapeWriter writer(files, job);
        for (const auto& [path, tiles] : tilesByFile(scene, files)) {
            if (std::ranges::none_of(tiles, [](const Asset* asset) { return hasEditedTileShapes(*asset); })) {
                continue;
            }
            if (const Result<void> written = writer.write(tiles); !written) {
                return tl::unexpected(written.error());
            }
        }
        return writer.finish(scene);
    });
}

} // namespace graze
