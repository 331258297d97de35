#pragma once

#include <graze/job.h>
#include <graze/scene.h>

#include <algorithm>
#include <cstdint>

/// Takes down what an asset's frames look like, so that a later sync can find them again.
namespace graze {

/// Spreads the bits of both into one hash. Scene files hold its results, so it never changes.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value)
{
    const std::uint64_t product = (hash ^ value) * 0x9e3779b97f4a7c15;
    return product ^ product >> 29;
}

[[nodiscard]] inline bool isBlank(const FrameRecord& record)
{
    return record.width == 0;
}

/// Whether the records tell of pixels. They do not if the image was missing when they were made.
[[nodiscard]] inline bool hasPrints(const Source& source)
{
    return source.size.x > 0 && source.size.y > 0;
}

/// Whether the last sync found that its source no longer holds the asset.
[[nodiscard]] inline bool isGone(const Asset& asset)
{
    return std::ranges::count(asset.link->review, ReviewMark::Reason::Gone, &ReviewMark::reason) > 0;
}

/// The frame's bounds and hashes. The asset has its image.
[[nodiscard]] FrameRecord recordOf(const Asset& asset, int frame, std::optional<Color> colorKey);

/// Sets the source's `frames`, `size` and `seen` from the asset's pixels, by the source's color key. The frames keep
/// their names. Throws `Cancelled`.
void recordFrames(Source& source, const Asset& asset, const Job& job = {});

/// Sets the source's `imageSize` and `partial`, for an asset whose source is its own image.
void recordGrid(Source& source, const Asset& asset);

/// How many cells the asset's grid has in its image, and how many up to the last with art.
struct GridCells {
    int columns = 0;
    int all = 0;
    int used = 0;
};
[[nodiscard]] GridCells cellsOf(const Asset& asset, std::optional<Color> colorKey);

/// Links each named asset of a scene that was just imported from `path`, and fills in what its importer left out.
/// A link that has nothing, or only a `part`, asks for the asset's own image.
/// Throws `Cancelled`.
void linkImported(Scene& scene, const std::string& path, const ImportOptions& options, const Job& job);
/// The same for one asset that has a `link`.
[[nodiscard]] Asset withRecords(Asset asset, const Job& job = {});

} // namespace graze
