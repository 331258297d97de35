#include "formats/common/export_request.h"

#include <graze/experimental/physics.h>

namespace graze {
namespace {

std::optional<Asset> withConvexPieces(const Asset& asset, const ExportOptions& options)
{
    if (!asset.colliders) {
        return std::nullopt;
    }
    std::vector<Collider> colliders;
    for (const Collider& collider : *asset.colliders) {
        for (const Shape& piece : exportedPieces(collider.shape(asset.frameSize()), options)) {
            colliders.emplace_back(collider).setShape(piece, asset.frameSize());
        }
    }
    Asset cut = asset;
    cut.colliders = std::move(colliders);
    return cut;
}

} // namespace

Result<Export> exportGrazeScene(const ExportRequest& request)
{
    std::optional<Scene> cut;
    if (const ExportOptions& options = request.options; options.convexVertices > 0 || options.pixelsPerMeter > 0) {
        editAssets(cut.emplace(request.scene), [&](const Asset& asset) { return withConvexPieces(asset, options); });
    }
    return sceneText(cut ? *cut : request.scene, realFolderOf(request.path, request.files), request.files, request.job)
        .map([&](std::string text) {
            Export result;
            result.files.push_back({request.path, std::move(text)});
            return result;
        });
}

} // namespace graze
