#include "cli/fit_batch.h"

#include "cli/command.h"
#include "cli/progress.h"
#include "cli/scene_input.h"
#include "io/image_files.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/experimental/parallel.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/sync.h>
#include <graze/experimental/write_back.h>
#include <graze/formats.h>

#include <QFileInfo>

#include <numeric>
#include <set>

namespace graze::app {
namespace {

constexpr Cause noWholeFrame{"no-whole-frame",
                             GRAZE_TEXT("Problem", "The image is %1 × %2 px, too small for a frame of %3 × %4.")};
constexpr Cause noTiles{"no-tiles",
                        GRAZE_TEXT("Problem", "There is no tile of a Tiled tileset here to write shapes back to.")};
constexpr Cause nothingToFit{"nothing-to-fit", GRAZE_TEXT("Problem", "No asset has an image to fit colliders to.")};

Result<Asset> assetOfImage(const std::string& path, Art art, const FitRequest& request)
{
    Asset asset{.name = stemOf(path).empty() ? fileNameOf(path) : stemOf(path)};
    const Image& image = *art.image;
    art.margin = request.margin;
    art.spacing = request.spacing;
    if (request.frameSize) {
        const Vec2 size = *request.frameSize;
        const auto countIn = [&art](int side, double frame) {
            return static_cast<int>(std::max(0.0, (side - art.margin + art.spacing) / (frame + art.spacing)));
        };
        asset.width = size.x;
        asset.height = size.y;
        asset.frames = countIn(image.width, size.x) * countIn(image.height, size.y);
        art.columns = countIn(image.width, size.x);
        if (asset.frames == 0) {
            return refusal(noWholeFrame,
                           {numberText(image.width), numberText(image.height), numberText(size.x), numberText(size.y)},
                           {.file = path});
        }
    }
    asset.art = std::move(art);
    return asset;
}

Result<LoadedScene> sceneOfImage(const std::string& path, const FitRequest& request)
{
    return stillArtOf(path)
        .and_then([&](Art art) { return assetOfImage(path, std::move(art), request); })
        .map([](const Shared<Asset>& asset) {
            return LoadedScene{.scene = {.assets = {asset}, .sprites = {{.name = asset->name, .asset = asset}}},
                               .imported = true};
        });
}

/// A broken image is still reported as an image, not as a scene.
bool isMeantAsImage(const QString& path)
{
    const QStringList extensions{".png", ".tga", ".bmp", ".gif", ".jpg", ".jpeg", ".webp"};
    return looksLikeImage(path) ||
           (extensions.contains(QString::fromStdString(extensionOf(path.toStdString()))) && !QFileInfo(path).isDir());
}

/// `--frame` cuts up the first frame of a file that has several.
Result<LoadedScene> sceneToFit(const std::string& path, bool isImage, const FitRequest& request)
{
    const bool isStill = request.frameSize ? isImage || formatOfFile(path) == formatWithId("aseprite")
                                           : isImage && !isAnimatedImage(path);
    return isStill ? sceneOfImage(path, request) : openScene(path, programFiles(), {}, request.import);
}

Asset withOpacityRule(Asset asset, const FitRequest& request)
{
    Art art = *asset.art;
    art.alphaThreshold = request.alphaThreshold.value_or(art.alphaThreshold);
    art.colorKey = request.colorKey ? request.colorKey : art.colorKey;
    asset.art = std::move(art);
    return asset;
}

std::size_t countImageAssets(const Scene& scene)
{
    std::set<const Asset*> assets;
    const auto add = [&assets](const Shared<Asset>& asset) {
        if (asset->hasImage()) {
            assets.insert(asset.get());
        }
    };
    std::ranges::for_each(scene.assets, add);
    std::ranges::for_each(scene.sprites, add, &Sprite::asset);
    return assets.size();
}

Result<std::vector<Fit>> fitAllFrames(const Asset& asset, const FitOptions& options, Progress& progress, double share)
{
    std::vector<int> frames(asset.frames);
    std::iota(frames.begin(), frames.end(), 0);
    std::mutex mutex;
    double reported = 0;
    const auto report = [&](std::size_t done, std::size_t total) {
        const std::lock_guard lock(mutex);
        const double now = std::max(reported, share * static_cast<double>(done) / std::max<double>(total, 1));
        progress.advance(now - std::exchange(reported, now));
    };
    auto fits = fit(asset, frames, options, {.progress = report});
    report(1, 1);
    return fits;
}

FittedFile fitFile(const QString& file, const FitRequest& request, Progress& progress, double share)
{
    const std::string path = file.toStdString();
    const bool isImage = isMeantAsImage(file);
    Result<LoadedScene> loaded = sceneToFit(path, isImage, request);
    const std::size_t count = loaded ? countImageAssets(loaded->scene) : 0;
    if (count == 0) {
        progress.advance(share);
        return {.loaded = {.sources = loaded ? loaded->sources : std::vector<std::string>()},
                .errors = {loaded ? Problem{nothingToFit, {}, {.file = path}} : loaded.error()}};
    }
    FittedFile result{.loaded = std::move(*loaded)};
    result.stale = staleSourcesOf(result.loaded);
    const bool onlyTiles = request.scope != FitRequest::Scope::AllArt;
    FitOptions options = request.options;
    options.together = options.together || onlyTiles;
    std::set<std::pair<std::string, std::string>> tiles;
    editAssets(result.loaded.scene, [&](const Asset& original) {
        const bool isTile =
            onlyTiles && isLinkedTile(original) && tiles.emplace(original.link->file, original.link->part).second;
        const bool keepsShapes = request.scope == FitRequest::Scope::BareTiles && !original.colliders->empty();
        if (!original.hasImage() || (onlyTiles && (!isTile || keepsShapes))) {
            return original;
        }
        const Asset asset = withOpacityRule(original, request);
        auto fits = fitAllFrames(asset, options, progress, share / static_cast<double>(count));
        if (!fits) {
            result.errors.push_back(fits.error());
            result.errors.back().place.file = path;
            return original;
        }
        result.assets.push_back({isImage ? path : asset.art->file, isImage ? "" : asset.name, *fits});
        if (!request.keepsScenes) {
            return original;
        }
        // An image that is fitted for the first time is recorded by the color key that it was fitted with.
        const bool isNewImage = result.loaded.imported && asset.link->file.empty();
        return withFits(isNewImage ? linkedToImage(asset) : asset, *fits);
    });
    if (onlyTiles && tiles.empty()) {
        result.errors.push_back({noTiles, {}, {.file = path}});
    }
    if (!request.keepsScenes) {
        result.loaded.scene = {};
    }
    return result;
}

void layOutInRows(Scene& scene)
{
    constexpr double gap = 16;
    WorldSize& world = scene.settings.world;
    Vec2 next{gap, gap};
    double bottom = 0;
    for (Sprite& sprite : scene.sprites) {
        const Vec2 size = sprite.asset->frameSize();
        if (next.x > gap && next.x + size.x > world.width) {
            next = {gap, bottom + gap};
        }
        sprite.position = next;
        next.x += size.x + gap;
        bottom = std::max(bottom, next.y + size.y);
        world.width = std::max(world.width, size.x + 2 * gap);
    }
    world.height = std::max(world.height, bottom + gap);
}

} // namespace

std::vector<FittedFile> fitFiles(const QStringList& paths, const FitRequest& request)
{
    Progress progress(Cli::tr("Fitting"));
    std::vector<FittedFile> files(paths.size());
    const auto fitRange = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            files[i] =
                fitFile(paths[static_cast<qsizetype>(i)], request, progress, 1.0 / static_cast<double>(files.size()));
        }
    };
    // A few files go one by one, which leaves the cores to the frames of each.
    if (files.size() < 2 * std::size_t{threadCount()}) {
        fitRange(0, files.size());
    } else {
        parallelFor(files.size(), 1, fitRange);
    }
    return files;
}

Scene joinedScene(const std::vector<FittedFile>& files)
{
    if (files.size() == 1) {
        return files.front().loaded.scene;
    }
    Scene joined;
    UniqueNames names;
    for (const FittedFile& file : files) {
        Scene scene = file.assets.empty() ? Scene() : file.loaded.scene;
        editAssets(scene, [&](Asset asset) {
            if (asset.hasImage()) {
                asset.name = names.take(asset.name.empty() ? stemOf(asset.art->file) : asset.name);
                joined.assets.emplace_back(asset);
                joined.sprites.push_back({.name = asset.name, .asset = joined.assets.back()});
            }
            return asset;
        });
    }
    layOutInRows(joined);
    return joined;
}

} // namespace graze::app
