#include "formats/common/asset_list.h"
#include "formats/common/export_request.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/scene.h>

namespace graze {
namespace {

constexpr Cause notWritten{"not-written", GRAZE_TEXT("Problem", "Graze reads the format “%1”, but does not write it.")};
constexpr Cause tooFewVertices{"convex-vertices",
                               GRAZE_TEXT("Problem", "A convex piece needs at least 3 vertices, not %1.")};
constexpr Cause tooManyFrames{"export-frames", GRAZE_TEXT("Problem", "An export holds at most %1 frames.")};

constexpr long long maxExportedFrames = 2'000'000;

Result<void> checkExportable(const Scene& scene, const Format& format, const ExportOptions& options)
{
    if (format.write == nullptr) {
        return refusal(notWritten, {std::string(format.id)});
    }
    if (options.convexVertices != 0 && options.convexVertices < 3) {
        return refusal(tooFewVertices, {std::to_string(options.convexVertices)});
    }
    if (&format == formats().data()) {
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
        return refusal(tooManyFrames, {std::to_string(maxExportedFrames)});
    }
    return {};
}

} // namespace

Result<Export> exportScene(const Scene& scene, const std::string& path, const Format& format,
                           const ExportOptions& options, const Files& files, const Job& job)
{
    Result<Export> result = guarded([&] {
        return checkExportable(scene, format, options).and_then([&] {
            return format.write({scene, absolutePath(path), options, files, job});
        });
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
