#include "records/recording.h"

#include "records/frame_pixels.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

/// The frames of an atlas may overlap, so a small file can hold any number of pixels. Past this many, in one asset or
/// in one import, frames are recorded without them.
constexpr double mostRecordedPixels = 1U << 30;
/// Fewer are not worth another thread.
constexpr double pixelsPerBlock = 1U << 17;

double pixelsIn(const Asset& asset)
{
    const Art& art = *asset.art;
    if (!art.image) {
        return 0;
    }
    const Vec2 size = asset.unstretchedSize();
    if (art.atlas.empty()) {
        const double cells = asset.frames * std::ceil(size.x) * std::ceil(size.y);
        return std::min(cells, static_cast<double>(art.image->pixels.size()));
    }
    double pixels = 0;
    for (const FrameSource& source : art.atlas) {
        pixels += std::min(1.0 * source.width * source.height, static_cast<double>(art.image->pixels.size()));
    }
    return pixels;
}

FrameRecord boundsOf(const FramePixels& pixels, std::vector<std::uint32_t>& row)
{
    const std::size_t width = row.size();
    std::vector<std::uint32_t> columns(width);
    int top = pixels.bottom;
    int bottom = 0;
    for (int y = pixels.top; y < pixels.bottom; ++y) {
        pixels.readRow(y, row.data());
        std::uint32_t any = 0;
        for (std::size_t x = 0; x < width; ++x) {
            columns[x] |= row[x];
            any |= row[x];
        }
        if (any != 0) {
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    if (bottom == 0) {
        return {};
    }
    const auto shows = [](std::uint32_t column) { return column != 0; };
    const auto first = std::find_if(columns.begin(), columns.end(), shows);
    const auto end = std::find_if(columns.rbegin(), columns.rend(), shows).base();
    return {.x = pixels.left + static_cast<int>(first - columns.begin()),
            .y = top,
            .width = static_cast<int>(end - first),
            .height = bottom - top};
}

Asset recorded(Asset asset, bool withPixels, const Job& job)
{
    Source source = *asset.link;
    const Art& art = *asset.art;
    source.colorKey = art.colorKey;
    recordFrames(source, withPixels ? asset : Asset{.frames = asset.frames}, job);
    if (source.file.empty()) {
        recordGrid(source, asset);
    } else {
        source.colliders = source.colliders ? source.colliders : asset.colliders;
        source.points = asset.points;
        source.pivot = asset.pivot;
        source.durations = art.durations;
        source.animations = art.animations;
    }
    for (std::size_t i = 0; i < std::min(art.frameFiles.size(), source.frames.size()); ++i) {
        source.frames[i].name = art.frameFiles[i];
    }
    asset.link = std::move(source);
    return asset;
}

} // namespace

FrameRecord recordOf(const Asset& asset, int frame, std::optional<Color> colorKey)
{
    FramePixels pixels(asset, frame, colorKey);
    std::vector<std::uint32_t> row(pixels.right - pixels.left);
    FrameRecord record = boundsOf(pixels, row);
    if (isBlank(record)) {
        return record;
    }
    pixels.left = record.x;
    pixels.right = record.x + record.width;
    row.assign(record.width + 1, 0); // Pixels are hashed in pairs.
    std::uint64_t colors = mixed(record.width, std::uint64_t{static_cast<std::uint32_t>(record.height)} << 32);
    std::uint64_t silhouette = colors;
    for (int y = record.y; y < record.y + record.height; ++y) {
        pixels.readRow(y, row.data());
        for (int start = 0; start < record.width; start += 64) {
            std::uint64_t shown = 0;
            for (int x = start; x < std::min(start + 64, record.width); x += 2) {
                colors = mixed(colors, std::uint64_t{row[x + 1]} << 32 | row[x]);
                shown = shown << 2 | (row[x] != 0 ? 2U : 0U) | (row[x + 1] != 0 ? 1U : 0U);
            }
            silhouette = mixed(silhouette, shown);
        }
    }
    record.pixels = colors;
    record.silhouette = silhouette;
    return record;
}

void recordFrames(Source& source, const Asset& asset, const Job& job)
{
    const double pixels = pixelsIn(asset);
    const bool hasPixels = asset.art->image && pixels <= mostRecordedPixels;
    source.frames.resize(asset.frames);
    const auto record = [&](std::size_t begin, std::size_t end) {
        stopIfCancelled(job);
        for (std::size_t i = begin; i < end; ++i) {
            FrameRecord made = hasPixels ? recordOf(asset, static_cast<int>(i), source.colorKey) : FrameRecord();
            made.name = std::move(source.frames[i].name);
            source.frames[i] = std::move(made);
        }
    };
    const double framesPerBlock = asset.frames * pixelsPerBlock / std::max(pixels, pixelsPerBlock);
    parallelFor(source.frames.size(), static_cast<std::size_t>(std::ceil(framesPerBlock)), record);
    source.size = hasPixels ? asset.unstretchedSize() : Vec2{};
    source.seen =
        hasPixels ? std::make_shared<const Asset>(
                        Asset{.width = asset.width, .height = asset.height, .frames = asset.frames, .art = asset.art})
                  : nullptr;
}

GridCells cellsOf(const Asset& asset, std::optional<Color> colorKey)
{
    const Art& art = *asset.art;
    const Vec2 size = asset.unstretchedSize();
    const auto fitting = [&art](int side, double frame) {
        return std::clamp(std::floor((side - art.margin + art.spacing) / (frame + art.spacing)), 1.0, 1.0 * side);
    };
    const double columns = art.columns ? *art.columns : fitting(art.image->width, size.x);
    const auto all = static_cast<int>(std::min(columns * fitting(art.image->height, size.y), 1.0 * limits::frames));
    int used = all;
    while (used > 0 && isBlank(recordOf(asset, used - 1, colorKey))) {
        --used;
    }
    return {static_cast<int>(columns), all, used};
}

void recordGrid(Source& source, const Asset& asset)
{
    if (const Image* image = asset.art->image.get()) {
        source.imageSize = {1.0 * image->width, 1.0 * image->height};
        source.partial = asset.art->atlas.empty() && source.size != source.imageSize &&
                         cellsOf(asset, source.colorKey).used > asset.frames;
    }
}

Asset withRecords(Asset asset, const Job& job)
{
    return recorded(std::move(asset), true, job);
}

void linkImported(Scene& scene, const std::string& path, const ImportOptions& options, const Job& job)
{
    double pixels = 0;
    editAssets(scene, [&](const Asset& original) -> std::optional<Asset> {
        if (!original.hasImage() || (original.name.empty() && !original.link)) {
            return std::nullopt;
        }
        Asset asset = original;
        Source source = *asset.link;
        const bool isPlainImage = asset.art->file == path && !asset.art->sequence;
        const bool asksForOwnImage = asset.link && source == Source{.part = source.part};
        if (isPlainImage || asksForOwnImage) {
            source = {.part = source.part};
        } else {
            source.file = source.file.empty() ? path : source.file;
            source.part = source.part.empty() ? asset.name : source.part;
            source.options = source.options == ImportOptions() ? options : source.options;
        }
        asset.link = std::move(source);
        pixels += pixelsIn(asset);
        return recorded(std::move(asset), pixels <= mostRecordedPixels, job);
    });
}

} // namespace graze
