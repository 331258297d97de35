#include "formats/common/asset_list.h"
#include "formats/writers.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/scene.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

constexpr Cause unknownGodot{"godot-version", GRAZE_TEXT("Problem", "The Godot version must be 3 or 4, not %1.")};
constexpr Cause tooFewVertices{"convex-vertices",
                               GRAZE_TEXT("Problem", "A convex piece needs at least 3 vertices, not %1.")};
constexpr Cause tooManyFrames{"export-frames", GRAZE_TEXT("Problem", "An export holds at most %1 frames.")};

constexpr long long maxExportedFrames = 2'000'000;

Result<void> checkExportable(const Scene& scene, const ExportOptions& options)
{
    if (options.godotVersion != 3 && options.godotVersion != 4) {
        return refusal(unknownGodot, {std::to_string(options.godotVersion)});
    }
    if (options.convexVertices != 0 && options.convexVertices < 3) {
        return refusal(tooFewVertices, {std::to_string(options.convexVertices)});
    }
    long long frames = 0;
    for (const NamedAsset& named : listAssets(scene).assets) {
        if (auto sized = requireImage(*named.asset, ImageNeed::Size); !sized) {
            return sized;
        }
        frames += named.asset->frames;
    }
    if (frames > maxExportedFrames) {
        return refusal(tooManyFrames, {std::to_string(maxExportedFrames)});
    }
    return {};
}

} // namespace

std::optional<ExportFormat> exportFormatOf(const std::string& path)
{
    constexpr std::array<std::pair<std::string_view, ExportFormat>, 7> extensions{{
        {".tmx", ExportFormat::TiledMap},
        {".tmj", ExportFormat::TiledJsonMap},
        {".tsx", ExportFormat::TiledTileset},
        {".tscn", ExportFormat::Godot},
        {".json", ExportFormat::ColliderJson},
        {".h", ExportFormat::ColliderHeader},
        {".hpp", ExportFormat::ColliderHeader},
    }};
    const std::string given = extensionOf(path);
    for (const auto& [extension, format] : extensions) {
        if (given == extension) {
            return format;
        }
    }
    return std::nullopt;
}

Result<Export> exportScene(const Scene& scene, const std::string& path, ExportFormat format,
                           const ExportOptions& options)
{
    if (auto exportable = checkExportable(scene, options); !exportable) {
        return tl::unexpected(exportable.error());
    }
    const Files files;
    const Job job;
    constexpr std::array writers{exportTiledMap, exportTiledJsonMap, exportTiledTileset,
                                 exportGodot,    exportColliderJson, exportColliderHeader};
    Result<Export> result = guarded([&] {
        return writers.at(static_cast<std::size_t>(format))({scene, absolutePath(path), options, files, job});
    });
    if (result) {
        result->files.back().path = path;
        for (Problem& warning : result->warnings) {
            warning.place.file = path;
        }
    }
    return result;
}

} // namespace graze
