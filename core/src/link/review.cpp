#include "formats/graze/scene_keys.h"
#include "link/removed_frames.h"
#include "records/recording.h"
#include "records/thumbnail.h"

#include <graze/experimental/sync.h>

#include <algorithm>

namespace graze {

Asset linkedToImage(Asset asset)
{
    if (!asset.hasImage()) {
        return asset;
    }
    const Source& old = *asset.link;
    asset.link = Source{.part = old.file.empty() ? old.part : std::string(), .removed = old.removed};
    return withRecords(std::move(asset));
}

Asset unlinked(Asset asset)
{
    asset.link = {};
    return asset;
}

Image pictureOf(const FrameRecord& record)
{
    const Thumbnail thumbnail = thumbnailOf(record);
    if (thumbnail.image.pixels.empty()) {
        return {};
    }
    Image picture{record.width, record.height, {}};
    picture.pixels.reserve(static_cast<std::size_t>(picture.width) * picture.height);
    // Each sample stands for the pixels around it.
    const auto nearest = [&](int at, int samples) {
        return std::min((at + thumbnail.step / 2) / thumbnail.step, samples - 1);
    };
    for (int y = 0; y < picture.height; ++y) {
        const std::size_t row = static_cast<std::size_t>(nearest(y, thumbnail.image.height)) * thumbnail.image.width;
        for (int x = 0; x < picture.width; ++x) {
            picture.pixels.push_back(thumbnail.image.pixels[row + nearest(x, thumbnail.image.width)]);
        }
    }
    return picture;
}

std::string_view reasonId(ReviewMark::Reason reason)
{
    return reasonNames.at(static_cast<std::size_t>(reason));
}

Asset withReviewAccepted(Asset asset, std::optional<int> frame)
{
    Source source = *asset.link;
    bool isGone = false;
    const auto accepted = std::erase_if(source.review, [&](const ReviewMark& mark) {
        const bool isMeant = mark.frame == frame.value_or(mark.frame);
        isGone = isGone || (isMeant && mark.reason == ReviewMark::Reason::Gone);
        return isMeant;
    });
    if (accepted > 0) {
        asset.link = isGone ? Shared<Source>() : std::move(source);
    }
    return asset;
}

Asset withRemovedRestored(Asset asset, std::size_t index, int frame)
{
    if (index < asset.link->removed.size()) {
        putBack(asset, asset.link->removed[index], frame);
    }
    return withRemovedDiscarded(std::move(asset), index);
}

Asset withRemovedDiscarded(Asset asset, std::size_t index)
{
    if (index < asset.link->removed.size()) {
        Source source = *asset.link;
        source.removed.erase(source.removed.begin() + static_cast<std::ptrdiff_t>(index));
        asset.link = std::move(source);
    }
    return asset;
}

} // namespace graze
