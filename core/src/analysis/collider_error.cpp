#include "analysis/collider_error.h"

#include "analysis/fit_subject.h"

#include <graze/experimental/guarded.h>
#include <graze/polygon.h>

namespace graze {

std::optional<double> errorOnFrame(const Asset& asset, int frame, std::vector<Shape> shapes, const Job& job)
{
    std::erase_if(shapes, [](const Shape& shape) { return isPolyline(shape); });
    if (shapes.empty() || !asset.art->image) {
        return std::nullopt;
    }
    Silhouette art(RunRows(opaqueMask(asset, frame)), asset.art->stretch);
    if (art.empty()) {
        return std::nullopt;
    }
    const double error = FitSubject(std::move(art), {}, job).errorOf(shapes, std::numeric_limits<double>::infinity());
    stopIfCancelled(job);
    return error;
}

std::optional<double> colliderError(const Asset& asset, int frame, const Job& job)
{
    std::vector<Shape> shapes;
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (collider.existsOn(frame)) {
            shapes.push_back(collider.shape(asset.frameSize()));
        }
    }
    return errorOnFrame(asset, frame, std::move(shapes), job);
}

} // namespace graze
