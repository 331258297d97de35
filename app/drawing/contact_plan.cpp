#include "drawing/contact_plan.h"

#include <graze/experimental/inspect.h>

#include <algorithm>

namespace graze::app {
namespace {

/// A selection larger than this is a crowd of its own.
constexpr std::size_t mostInFullDetail = 12;

std::vector<Pair> firstHitsOf(const World& world, std::span<const SpriteId> sprites)
{
    std::vector<Pair> pairs;
    for (const SpriteId id : sprites) {
        for (const SpriteId other : world.hitsOf(id)) {
            const Pair pair{std::min(id, other), std::max(id, other)};
            if (pairs.size() == mostInFullDetail) {
                return pairs;
            }
            if (std::ranges::find(pairs, pair) == pairs.end()) {
                pairs.push_back(pair);
            }
        }
    }
    return pairs;
}

} // namespace

ContactPlan planContacts(const Sight& sight)
{
    ContactPlan plan{.detail = sight.detail, .smooth = sight.sprites.size() <= 150};
    const bool full = sight.detail == Detail::Full;
    const auto outline = [&](SpriteId id, bool inFull) {
        plan.outlines.push_back({id, sight.showsHits && isHit(sight.world, id), inFull});
    };
    // Wide lines with a halo cost five times as much as thin ones.
    const bool allInFull = full && (sight.sprites.size() <= mostInFullDetail || sight.patient || !sight.showsHits);
    const std::span<const SpriteId> selected =
        sight.selection.first(!sight.showsHits || (full && sight.selection.size() > mostInFullDetail)
                                  ? 0
                                  : std::min(sight.selection.size(), mostInFullDetail));
    for (const SpriteId id : std::span(sight.sprites).first(sight.detail == Detail::Dots ? 0 : sight.sprites.size())) {
        if (const bool isSelected = std::ranges::binary_search(selected, id); full || !isSelected) {
            outline(id, allInFull || isSelected);
        }
    }
    if (sight.showsHits && full) {
        plan.hatched = sight.hits;
    } else if (sight.showsHits) {
        for (const SpriteId id : selected) {
            outline(id, true);
        }
        plan.flat = sight.hits;
        plan.hatched = firstHitsOf(sight.world, selected);
    }
    return plan;
}

} // namespace graze::app
