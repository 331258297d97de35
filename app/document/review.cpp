#include "document/review.h"

#include "document/art_files.h"
#include "document/transaction.h"

#include <graze/experimental/sync.h>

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
