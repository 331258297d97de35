#include "formats/common/asset_list.h"
#include "formats/common/export_parts.h"
#include "formats/common/export_request.h"
#include "level/outline_scene.h"
#include "scene/passables.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/export_parts.h>
#include <graze/experimental/level.h>
#include <graze/experimental/paths.h>
#include <graze/scene.h>

#include <algorithm>
#include <iterator>

namespace graze {
namespace {

constexpr Cause notWritten{"not-written", GRAZE_TEXT("Problem", "Graze reads the format “%1”, but does not write it.")};
constexpr Cause tooFewVertices{"convex-vertices",
                               GRAZE_TEXT("Problem", "A convex piece needs at least 3 vertices, not %1.")};
constexpr Cause tooManyToExport{"export-frames", GRAZE_TEXT("Problem", "An export holds at most %1 frames.")};
constexpr Cause badExportScale{"export-scale",
                               GRAZE_TEXT("Problem", "The scale of an export must be above 0, not %1.")};
constexpr Cause assetAndOutlines{"asset-and-outlines",
                                 GRAZE_TEXT("Problem", "An export holds one asset or a level's outlines, not both.")};

constexpr long long maxExportedFrames = 2'000'000;

Result<void> checkExportable(const Scene& scene, const Format& format, const ExportOptions& options)
{
    if (format.write == nullptr) {
        return refusal(notWritten, {std::string(format.id)});
    }
    if (options.convexVertices != 0 && options.convexVertices < 3) {
        return refusal(tooFewVertices, {std::to_string(options.convexVertices)});
    }
    if (!(options.pixelsPerMeter >= 0) || !(options.pixelsPerUnit > 0)) {
        return refusal(badExportScale,
                       {numberText(options.pixelsPerUnit > 0 ? options.pixelsPerMeter : options.pixelsPerUnit)});
    }
    if (format.kind == Format::Kind::Scene) {
        return {}; // A scene file holds any scene.
    }
    long long frames = 0;
    for (const NamedAsset& named : listAssets(scene).assets) {
        if (auto sized = requireImage(*named.asset, ImageNeed::Size); !sized) {
            return sized;
        }
        frames += named.asset->frames;
    }
    if (frames > maxExportedFrames) {
        return refusal(tooManyToExport, {std::to_string(maxExportedFrames)});
    }
    return {};
}

Result<Export> writeExport(const Format& format, const ExportRequest& request)
{
    return checkExportable(request.scene, format, request.options)
        .and_then([&] { return format.write(request); })
        .map([&](Export exported) {
            if (std::ranges::find(format.options, ExportOption::ConvexVertices) != format.options.end()) {
                std::ranges::move(sliverWarnings(request), std::back_inserter(exported.warnings));
            }
            return exported;
        });
}

} // namespace

Result<Scene> exportedPart(const Scene& scene, const ExportOptions& options, const Job& job)
{
    const bool wantsOutlines = options.outlines != ExportOptions::Outlines::None;
    if (options.asset.empty()) {
        return wantsOutlines ? outlineScene(scene, options, job) : scene;
    }
    return wantsOutlines ? refusal(assetAndOutlines) : sceneOfAsset(scene, options.asset);
}

Result<Export> exportScene(const Scene& scene, const std::string& path, const Format& format,
                           const ExportOptions& options, const Files& files, const Job& job)
{
    std::vector<Problem> warnings;
    Result<Export> result = guarded([&] {
        const std::optional<Scene> apart =
            format.kind == Format::Kind::GameData ? withPassablesApart(scene) : std::nullopt;
        const Scene& whole = apart ? *apart : scene;
        const auto write = [&](const Scene& part) {
            return writeExport(format, {part, absolutePath(path), options, files, job, whole});
        };
        if (options.outlines != ExportOptions::Outlines::None) {
            return level::outlineSceneFor(format, whole, options, warnings, job).and_then(write);
        }
        return options.asset.empty() ? write(whole) : exportedPart(whole, options, job).and_then(write);
    });
    if (result) {
        result->warnings.insert(result->warnings.begin(), warnings.begin(), warnings.end());
        result->files.back().path = path;
        for (Problem& warning : result->warnings) {
            warning.place.file = path;
        }
    }
    return result;
}

} // namespace graze
