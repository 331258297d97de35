#include "document/review.h"

#include "document/art_files.h"
#include "document/transaction.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/sync.h>

#include <algorithm>

namespace graze::app {

std::vector<ReviewItem> reviewItems(const Scene& scene)
{
    std::vector<ReviewItem> items;
    for (const Shared<Asset>& asset : imageAssets(scene)) {
        for (std::size_t index = 0; index < asset->link->removed.size(); ++index) {
            items.push_back({asset, true, index});
        }
        for (std::size_t index = 0; index < asset->link->review.size(); ++index) {
            items.push_back({asset, false, index});
        }
    }
    return items;
}

std::vector<Collider> collidersBefore(const Asset& asset, const ReviewMark& mark)
{
    std::vector<Collider> colliders = *asset.colliders;
    std::erase_if(colliders, [&](const Collider& collider) { return !collider.existsOn(mark.frame); });
    const FrameRecord& before = mark.before.value();
    const std::vector<FrameRecord>& records = asset.link->frames;
    if (mark.reason != ReviewMark::Reason::Moved || mark.frame >= std::ssize(records) ||
        records[mark.frame].pixels != before.pixels) {
        return colliders;
    }
    const Vec2 back{(before.x - records[mark.frame].x) * asset.art->stretch.x,
                    (before.y - records[mark.frame].y) * asset.art->stretch.y};
    const Vec2 size = asset.frameSize();
    for (Collider& collider : colliders) {
        const auto isIt = [&](const Collider& given) {
            return given.layer == collider.layer && given.shape(size) == collider.shape(size);
        };
        // Those of the source lie wherever that has them.
        if (collider.frames && std::ranges::none_of(*asset.link->colliders, isIt)) {
            collider.setShape(translated(collider.shape(size), back), size);
        }
    }
    return colliders;
}

void settle(Document& document, const ReviewItem& item)
{
    if (item.isRemoved) {
        replaceAsset(document, item.asset, withRemovedDiscarded(*item.asset, item.index),
                     Text::tr("Discard Colliders"));
    } else {
        replaceAsset(document, item.asset, withReviewAccepted(*item.asset, item.mark().frame),
                     Text::tr("Accept Frame"));
    }
}

void acceptAllMarks(Document& document)
{
    Transaction edit(document);
    edit.editAssets([](const Asset& asset) {
        return asset.link->review.empty() ? std::nullopt : std::optional(withReviewAccepted(asset));
    });
    edit.commit(Text::tr("Accept All"));
}

void restoreRemoved(Document& document, const ReviewItem& item, int frame)
{
    replaceAsset(document, item.asset, withRemovedRestored(*item.asset, item.index, frame),
                 Text::tr("Restore Colliders"));
}

void replaceAsset(Document& document, const Shared<Asset>& before, const Asset& after, const Text& name)
{
    Transaction edit(document);
    edit.editAssets([&](const Asset& asset) { return &asset == before.get() ? std::optional(after) : std::nullopt; });
    edit.commit(name);
}

} // namespace graze::app
