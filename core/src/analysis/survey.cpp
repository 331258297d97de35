#include "analysis/collider_error.h"

#include <graze/analysis.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/hitboxes.h>
#include <graze/experimental/parallel.h>
#include <graze/experimental/survey.h>

#include <algorithm>

namespace graze {
namespace {

/// By frame.
std::vector<std::vector<const Collider*>> bodyColliders(const Asset& asset)
{
    std::vector<std::vector<const Collider*>> frames(asset.frames);
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (isHitboxLayer(collider.layer)) {
            continue;
        }
        const int count = collider.frames ? int(collider.frames->size()) : asset.frames;
        for (int index = 0; index < count; ++index) {
            frames[collider.frames ? (*collider.frames)[index] : index].push_back(&collider);
        }
    }
    return frames;
}

Survey surveyOf(const Asset& asset, const Job& job)
{
    Survey result;
    const std::vector<std::vector<const Collider*>> frames = bodyColliders(asset);
    for (int frame = 0; frame < asset.frames; ++frame) {
        stopIfCancelled(job);
        Fit present;
        for (const Collider* collider : frames[frame]) {
            present.shapes.push_back(collider->shape(asset.frameSize()));
        }
        if (present.shapes.empty()) {
            continue;
        }
        const std::optional<double> error = errorOnFrame(asset, frame, present.shapes, job);
        if (result.bare || error > result.error) {
            result.error = error;
            result.frame = frame;
        }
        result.bare = false;
        result.vertices = std::max(result.vertices, present.vertexCount());
    }
    return result;
}

} // namespace

Result<std::vector<Survey>> survey(std::span<const Shared<Asset>> assets, const Job& job)
{
    return guarded([&]() -> Result<std::vector<Survey>> {
        std::vector<Survey> results(assets.size());
        parallelFor(assets.size(), 1, [&](std::size_t at, std::size_t) { results[at] = surveyOf(*assets[at], job); });
        stopIfCancelled(job);
        return results;
    });
}

} // namespace graze
