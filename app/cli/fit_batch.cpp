#include "cli/fit_batch.h"

#include "cli/command.h"
#include "cli/progress.h"
#include "cli/scene_input.h"
#include "io/image_files.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/fitting.h>
#include <graze/experimental/names.h>
#include <graze/experimental/parallel.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/sync.h>
#include <graze/experimental/write_back.h>
#include <graze/formats.h>

#include <QFileInfo>

#include <iterator>
#include <mutex>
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
Result<LoadedScene> sceneToFit(const ArtEntry& entry, bool isImage, const FitRequest& request)
{
    const std::string& path = entry.path;
    ImportOptions import = request.import;
    import.only = entry.only;
    const bool isStill = request.frameSize ? isImage || formatOfFile(path) == formatWithId("aseprite")
                                           : isImage && !isAnimatedImage(path);
    return isStill ? sceneOfImage(path, request) : openScene(path, programFiles(), {}, import);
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

/// Lists of frames that are fitted in one go. `--together` makes one fit of each.
std::vector<std::vector<int>> framesToFit(const Asset& asset, const FitRequest& request, bool together)
{
    if (request.animations.empty()) {
        std::vector<int> all(asset.frames);
        std::iota(all.begin(), all.end(), 0);
        return {all};
    }
    std::vector<std::vector<int>> lists;
    std::set<int> taken;
    for (const std::string& name : request.animations) {
        const auto clip = std::ranges::find(asset.art->animations, name, &Clip::name);
        if (clip == asset.art->animations.end()) {
            continue;
        }
        std::vector<int>& list = together || lists.empty() ? lists.emplace_back() : lists.back();
        for (int frame = clip->first; frame <= clip->last; ++frame) {
            if (taken.insert(frame).second) {
                list.push_back(frame);
            }
        }
    }
    return lists;
}

Result<std::vector<Fit>> fitFrames(const Asset& asset, const std::vector<int>& frames, const FitOptions& options,
                                   Progress& progress, double share)
{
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

/// Notes the names of the asset's animations and layers in `file`.
Result<std::vector<Fit>> fitAsset(const Asset& asset, const FitRequest& request, FittedFile& file, Progress& progress,
                                  double share)
{
    for (const Clip& clip : asset.art->animations) {
        file.animations.insert(clip.name);
    }
    if (!request.excludedLayers.empty()) {
        for (const ArtLayer& layer : layersOfArt(*asset.art, programFiles()).value_or(std::vector<ArtLayer>())) {
            file.layers.insert(layer.name);
        }
    }
    const Result<Asset> shown = withoutLayers(asset, request.excludedLayers, programFiles());
    if (!shown) {
        return tl::unexpected(shown.error());
    }
    FitOptions options = request.options;
    options.together = options.together || request.scope != FitRequest::Scope::AllArt;
    const std::vector<std::vector<int>> lists = framesToFit(asset, request, options.together);
    std::vector<Fit> all;
    for (const std::vector<int>& frames : lists) {
        Result<std::vector<Fit>> fits = fitFrames(*shown, frames, options, progress, share / double(lists.size()));
        if (!fits) {
            return fits;
        }
        std::ranges::move(*fits, std::back_inserter(all));
    }
    return all;
}

FittedAsset reportOn(const Asset& asset, const std::string& path, bool isImage, std::vector<Fit> fits)
{
    FittedAsset report{isImage ? path : asset.art->file, isImage ? "" : asset.name, std::move(fits)};
    const std::string folder = absolutePath(path) == asset.art->file ? path : asset.art->file;
    for (const std::string& name : asset.art->frameFiles) {
        report.frameFiles.push_back(std::string(folder).append("/").append(name));
    }
    return report;
}

FittedFile fitFile(const ArtEntry& entry, const FitRequest& request, Progress& progress, double share)
{
    const std::string& path = entry.path;
    const bool isImage = isMeantAsImage(QString::fromStdString(path));
    Result<LoadedScene> loaded = sceneToFit(entry, isImage, request);
    const std::size_t count = loaded ? countImageAssets(loaded->scene) : 0;
    if (count == 0) {
        progress.advance(share);
        return {.path = path,
                .loaded = {.sources = loaded ? loaded->sources : std::vector<std::string>()},
                .errors = {loaded ? Problem{nothingToFit, {}, {.file = path}} : loaded.error()}};
    }
    FittedFile result{.path = path, .loaded = std::move(*loaded)};
    result.stale = staleSourcesOf(result.loaded);
    const bool onlyTiles = request.scope != FitRequest::Scope::AllArt;
    std::set<std::pair<std::string, std::string>> tiles;
    std::set<std::string> failedArt;
    editAssets(result.loaded.scene, [&](const Asset& original) {
        const bool isTile =
            onlyTiles && isLinkedTile(original) && tiles.emplace(original.link->file, original.link->part).second;
        const bool keepsShapes = request.scope == FitRequest::Scope::BareTiles && !original.colliders->empty();
        if (!original.hasImage() || (onlyTiles && (!isTile || keepsShapes))) {
            return original;
        }
        const Asset asset = withOpacityRule(original, request);
        auto fits = fitAsset(asset, request, result, progress, share / static_cast<double>(count));
        if (!fits) {
            // Every tile of a tileset lacks the same image.
            if (failedArt.insert(asset.art->file).second) {
                result.errors.push_back(fits.error());
                result.errors.back().place.file = path;
            }
            return original;
        }
        if (fits->empty()) {
            return original;
        }
        result.assets.push_back(reportOn(asset, path, isImage, *fits));
        if (!request.keepsScenes) {
            return original;
        }
        // An image that is fitted for the first time is recorded by the color key that it was fitted with.
        const bool isNewImage = result.loaded.imported && asset.link->file.empty();
        return withFits(isNewImage ? linkedToImage(asset) : asset, *fits, request.layer, request.name);
    });
    if (onlyTiles && tiles.empty()) {
        result.errors.push_back({noTiles, {}, {.file = path}});
    }
    if (!request.keepsScenes) {
        result.loaded.scene = {};
    }
    return result;
}

/// The path itself, or the art in a folder. Shapes are written back only to tilesets.
Result<std::vector<ArtEntry>> entriesOf(const QString& given, const FitRequest& request)
{
    const std::string path = given.toStdString();
    if (!QFileInfo(given).isDir()) {
        return std::vector<ArtEntry>{{path}};
    }
    const bool onlyTiles = request.scope != FitRequest::Scope::AllArt;
    Result<std::vector<ArtEntry>> entries = listArt(path, !request.frameSize && !onlyTiles, programFiles());
    if (entries && onlyTiles) {
        std::erase_if(*entries, [](const ArtEntry& entry) {
            const Format* format = formatOfFile(entry.path);
            return format == nullptr || format->kind != Format::Kind::Tileset;
        });
    }
    return entries && entries->empty() ? refusal(noTiles, {}, {.file = path}) : entries;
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
    std::vector<ArtEntry> entries;
    std::vector<FittedFile> files;
    for (const QString& path : paths) {
        const Result<std::vector<ArtEntry>> found = entriesOf(path, request);
        for (const ArtEntry& entry : found.value_or(std::vector<ArtEntry>{{path.toStdString()}})) {
            entries.push_back(entry);
            files.push_back(
                {.path = entry.path, .errors = found ? std::vector<Problem>() : std::vector{found.error()}});
        }
    }
    const auto fitRange = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            if (files[i].errors.empty()) {
                files[i] = fitFile(entries[i], request, progress, 1.0 / static_cast<double>(files.size()));
            }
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
