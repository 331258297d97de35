#include "formats/aseprite/import.h"

#include "formats/aseprite/hit_layers.h"
#include "formats/aseprite/own_data.h"
#include "formats/common/frame_grid.h"
#include "formats/common/spelling.h"
#include "formats/sheets/import.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/paths.h>

namespace graze::aseprite {
namespace {

constexpr Cause hitLayers{"hit-layers",
                          GRAZE_TEXT("Problem", "%1 layers became colliders and are left out of the art: %2."),
                          "%1 layer became colliders and is left out of the art: %2."};

Result<void> checkSize(const Document& document, const Renderer& renderer, int frames)
{
    return checkFrameGrid(document.width, document.height, frames).and_then([&] { return renderer.checkWork(frames); });
}

Result<Image> drawFrames(const Document& document, Renderer& renderer, int frames, const Job& job)
{
    FrameGrid grid(document.width, document.height, frames);
    for (int frame = 0; frame < frames; ++frame) {
        stopIfCancelled(job);
        const Result<Image> image = renderer.frame(frame);
        if (!image) {
            return tl::unexpected(image.error());
        }
        grid.place(frame, *image);
        job.report(frame + 1, frames);
    }
    return grid.take();
}

Slice sheetSliceOf(const KeyedSlice& keyed)
{
    Slice slice{.name = keyed.name};
    const Kept plain = keptOf(keyed, {});
    for (const auto& [frame, key] : keyed.keys) {
        const Vec2 corner{key.bounds.x, key.bounds.y};
        slice.keys.push_back({.frame = frame,
                              .bounds = key.bounds,
                              .pivot = key.pivot ? std::optional(corner + *key.pivot) : std::nullopt,
                              .kept = key.center || key.pivot ? keptOf(keyed, key) : plain});
    }
    return slice;
}

Sheet sheetOf(const Document& document, const std::string& path, const Art& art)
{
    Sheet sheet{.fromAseprite = true, .pages = {{.dataFile = path, .art = art}}, .kept = keptOf(document)};
    for (const Frame& frame : document.frames) {
        sheet.pictures.push_back({.source = {.width = document.width, .height = document.height},
                                  .size = {1.0 * document.width, 1.0 * document.height},
                                  .duration = frame.duration > 0 ? std::optional(frame.duration) : std::nullopt});
    }
    for (const Tag& tag : document.tags) {
        sheet.tags.push_back(tag.clip);
        sheet.tags.back().kept = keptOf(tag);
    }
    for (const KeyedSlice& slice : document.slices) {
        sheet.slices.push_back(sheetSliceOf(slice));
    }
    return sheet;
}

Problem noteOfHitLayers(const std::vector<std::string>& names)
{
    constexpr std::size_t mostListed = 8;
    return {hitLayers, {std::to_string(names.size()), firstFew(names, mostListed)}};
}

/// The first asset is the whole sprite. Any others are cut from it by slices.
void addPainted(LoadedScene& loaded, const std::vector<Collider>& painted)
{
    const Shared<Asset> whole = loaded.scene.assets.front();
    loaded.warnings.insert(loaded.warnings.begin(), noteOfHitLayers(whole->art->omittedLayers));
    editAssets(loaded.scene, [&](Asset asset) {
        if (asset.name == whole->name && !painted.empty()) {
            std::vector<Collider> colliders = *asset.colliders;
            colliders.insert(colliders.end(), painted.begin(), painted.end());
            asset.colliders = std::move(colliders);
        }
        return asset;
    });
}

Result<LoadedScene> sceneOf(const Document& document, const std::string& path, Input& input)
{
    Art art{.file = absolutePath(path), .sequence = true};
    if (!input.options().keepHitLayers) {
        art.omittedLayers = hitLayerNames(document);
    }
    const int frames = static_cast<int>(document.frames.size());
    Renderer renderer(document, art.omittedLayers);
    if (const Result<void> fits = checkSize(document, renderer, frames); !fits) {
        return tl::unexpected(fits.error());
    }
    if (input.files().image) {
        Result<Image> image = drawFrames(document, renderer, frames, input.job());
        if (!image) {
            return tl::unexpected(image.error());
        }
        art.image = std::make_shared<const Image>(std::move(*image));
    }
    Result<LoadedScene> loaded = sceneOfSheet(sheetOf(document, path, art), input);
    if (!loaded || art.omittedLayers.empty()) {
        return loaded;
    }
    return paintedColliders(document, renderer, input.job()).map([&](const std::vector<Collider>& painted) {
        addPainted(*loaded, painted);
        return std::move(*loaded);
    });
}

} // namespace

Result<LoadedScene> importScene(const Content& content, Input& input)
{
    return readDocument(content.data()).and_then([&](const Document& document) {
        return sceneOf(document, content.path(), input);
    });
}

Result<Image> readPixels(std::string_view bytes, const Art& art, const Job& job)
{
    return readDocument(bytes).and_then([&](const Document& document) {
        const int frames = art.sequence ? static_cast<int>(document.frames.size()) : 1;
        Renderer renderer(document, art.omittedLayers);
        return checkSize(document, renderer, frames).and_then([&] {
            return drawFrames(document, renderer, frames, job);
        });
    });
}

} // namespace graze::aseprite
