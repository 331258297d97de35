#pragma once

#include "demand.h"

#include <graze/experimental/write_back.h>
#include <graze/formats.h>

#include <algorithm>

namespace graze::fuzz {

/// Moves, deletes and adds shapes of the first few tiles.
inline Scene withEditedTiles(Scene scene)
{
    int edited = 0;
    editAssets(scene, [&](const Asset& original) -> std::optional<Asset> {
        if (!isLinkedTile(original) || ++edited > 6) {
            return std::nullopt;
        }
        Asset asset = original;
        std::vector<Collider> colliders = *asset.colliders;
        if (!colliders.empty()) {
            colliders.front().geometry = Polygon{{{0, 0}, {9, 1}, {4, 7}}};
            colliders.front().layer = "<\"é\">";
            colliders.pop_back();
        }
        if (edited % 3 != 0) {
            colliders.push_back({.geometry = CircleCollider{3, 4, 2}});
        }
        asset.colliders = std::move(colliders);
        return asset;
    });
    return scene;
}

/// What is written back must open again, and leave nothing more to write.
inline void checkWriteBack(const Scene& opened, const std::string& path, const Files& files)
{
    const Scene scene = withEditedTiles(opened);
    for (const char* format : {"tsx", "tsj"}) {
        const Result<Export> copy = exportScene(scene, "/elsewhere/copy", *formatWithId(format), {}, files);
        demand(copy || !describe(copy.error()).empty(), "a refusal has a message");
    }
    const Result<WriteBack> written = writeBackShapes(scene, files);
    if (!written) {
        demand(!describe(written.error()).empty(), "a refusal has a message");
        return;
    }
    Files after = files;
    after.read = [&](const std::string& name, std::size_t most) {
        const auto edit = std::ranges::find(written->files, name, &SourceEdit::path);
        return edit == written->files.end() ? files.read(name, most) : edit->after;
    };
    const Result<LoadedScene> again = openScene(path, after);
    demand(again.has_value(), again ? "" : "what is written back opens again: " + describe(again.error()));
    const Result<WriteBack> second = writeBackShapes(written->scene, after);
    demand(second && second->files.empty(), "writing back is stable");
}

} // namespace graze::fuzz
