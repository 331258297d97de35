#include "link/following.h"

#include "formats/common/outlines.h"
#include "formats/tiled/links.h"
#include "formats/tiled/shape_merge.h"
#include "link/carry.h"
#include "link/likeness.h"
#include "link/merge.h"
#include "link/removed_frames.h"
#include "link/review_marks.h"
#include "link/timing.h"
#include "records/recording.h"

#include <algorithm>
#include <unordered_map>

namespace graze {
namespace {

/// Whether the user has one like it already, for a source that has just been linked.
bool isLikeOneOf(const Collider& given, const std::vector<Collider>& own)
{
    return std::ranges::find(own, given.layer, &Collider::layer) != own.end();
}

bool isLikeOneOf(const NamedPoint& given, const std::vector<NamedPoint>& own)
{
    return std::ranges::find(own, given.name, &NamedPoint::name) != own.end();
}

class Follower {
public:
    explicit Follower(const Following& following)
        : m_following(following), m_old(following.old), m_fresh(following.fresh), m_match(following.match),
          m_before(*m_old.link), m_asset(m_old), m_source(*m_fresh.link)
    {
    }

    Followed follow(std::span<const RemovedFrame> strays)
    {
        AssetChange& change = m_result.change;
        for (const int frame : m_match.newOf) {
            change.frames.push_back(frame == unmatched ? std::nullopt : std::optional(frame));
        }
        change.shift = stretched(m_match.shift, m_old.art->stretch);
        followArt();
        followPivot();
        Removals removals = removalsOf(m_old, m_match.newOf);
        change.removed = std::move(removals.all);
        for (const std::vector<RemovedFrame>* list : {&m_before.removed, &std::as_const(removals.kept)}) {
            for (const RemovedFrame& removed : *list) {
                m_source.removed.push_back(shifted(removed, m_following));
            }
        }
        followItems(strays);
        Marks marks = marksAfter(m_following, m_conflicts, m_restored);
        m_source.review = std::move(marks.all);
        change.review = std::move(marks.added);
        keepRecords();
        m_asset.link = std::move(m_source);
        m_result.asset = std::move(m_asset);
        return std::move(m_result);
    }

private:
    /// The source has the say on the image and its cut. The rest is the user's.
    void followArt()
    {
        const Art& old = *m_old.art;
        Art art = *m_fresh.art;
        art.written = art.file == old.file ? old.written : std::string();
        art.stretch = old.stretch;
        art.alphaThreshold = old.alphaThreshold;
        art.colorKey = old.colorKey == m_before.colorKey && art.colorKey ? art.colorKey : old.colorKey;
        for (std::size_t frame = 0; frame < art.atlas.size() && !old.atlas.empty(); ++frame) {
            if (const int was = m_match.oldOf[frame]; was != unmatched && !art.atlas[frame].kept.extras) {
                art.atlas[frame].kept = old.atlas[was].kept;
            }
        }
        m_conflicts = followTiming(m_following, art, m_result);
        m_asset.art = std::move(art);
        m_asset.frames = m_fresh.frames;
        const bool keepsSize = hasPrints(m_source) && m_source.size == m_before.size;
        if (m_following.isNewLink || m_source.file.empty() || !keepsSize) {
            m_asset.width = m_fresh.width;
            m_asset.height = m_fresh.height;
        }
    }

    [[nodiscard]] Vec2 oldSize() const { return recordedFrameSize(m_old); }

    void followPivot()
    {
        const Vec2 shift = m_result.change.shift;
        if (m_old.pivot == m_before.pivot && (m_before.pivot || m_source.pivot)) {
            m_asset.pivot = m_source.pivot;
        } else if (m_old.pivot) {
            m_asset.pivot = *m_old.pivot + shift;
        } else if (!m_following.isTile && hasPrints(m_before) && oldSize() != m_asset.frameSize() &&
                   oldSize() / 2 + shift != m_asset.frameSize() / 2) {
            m_asset.pivot = oldSize() / 2 + shift;
        }
    }

    /// The frame among the asset's removed ones, or else among `strays`, that has the picture of this added one.
    std::optional<RemovedFrame> takeReturning(int frame, std::span<const RemovedFrame> strays)
    {
        const FrameRecord& now = m_source.frames[frame];
        if (m_match.oldOf[frame] != unmatched || m_match.twinOf[frame] != unmatched || isBlank(now)) {
            return std::nullopt;
        }
        // The same picture in another place may well be another frame.
        const auto isIt = [&now](const RemovedFrame& removed) {
            return removed.record.pixels == now.pixels && cornerOf(removed.record) == cornerOf(now);
        };
        if (const auto own = std::ranges::find_if(m_source.removed, isIt); own != m_source.removed.end()) {
            RemovedFrame found = std::move(*own);
            m_source.removed.erase(own);
            return found;
        }
        const auto stray = std::ranges::find_if(strays, isIt);
        return stray == strays.end() ? std::nullopt : std::optional(*stray);
    }

    void followItems(std::span<const RemovedFrame> strays)
    {
        Carrier carrier{m_match, stepsFromNeighbors(m_match, m_asset.art->animations), m_result.change.shift, oldSize(),
                        m_asset.frameSize()};
        std::vector<RemovedFrame> returning;
        for (int frame = 0; frame < m_asset.frames; ++frame) {
            const FrameRecord& now = m_source.frames[frame];
            const int old = m_match.oldOf[frame];
            const bool isSamePicture = old != unmatched && !isBlank(now) && m_before.frames[old].pixels == now.pixels;
            Carrier::Step& step = carrier.steps[frame];
            step.move = isSamePicture && !m_following.isTile
                            ? stretched(cornerOf(now) - cornerOf(m_before.frames[old]), m_old.art->stretch)
                            : carrier.shift;
            if (std::optional<RemovedFrame> back = takeReturning(frame, strays)) {
                step.from = unmatched;
                returning.push_back(std::move(*back));
                m_restored.push_back(frame);
            } else if (hasPrints(m_source) && isBlank(now)) {
                step.from = unmatched;
            }
        }
        m_asset.colliders = merged(carrier, m_before.colliders, m_old.colliders, m_source.colliders);
        m_asset.points = merged(carrier, m_before.points, m_old.points, m_source.points);
        std::ranges::sort(m_conflicts);
        for (std::size_t i = 0; i < returning.size(); ++i) {
            putBack(m_asset, returning[i], m_restored[i]);
        }
    }

    template <class Item>
    Shared<std::vector<Item>> merged(const Carrier& carrier, const Shared<std::vector<Item>>& base,
                                     const Shared<std::vector<Item>>& mine, const Shared<std::vector<Item>>& theirs)
    {
        if (mine == base) {
            return theirs == mine ? mine : theirs;
        }
        std::vector<Item> carriedBase = carrier.carried(*base);
        if (m_following.isNewLink) {
            std::ranges::copy_if(*theirs, std::back_inserter(carriedBase),
                                 [&mine](const Item& given) { return isLikeOneOf(given, *mine); });
        }
        std::vector<Item> items = carrier.carried(*mine);
        if constexpr (std::is_same_v<Item, Collider>) {
            if (m_following.isTile && carriedBase != *theirs) {
                tiled::MergedColliders shapes = tiled::mergeColliders(carriedBase, items, *theirs, carrier.newSize);
                if (shapes.conflict) {
                    m_conflicts.push_back(0);
                }
                return std::move(shapes.colliders);
            }
        }
        Merged<Item> result = mergeItems(carriedBase, items, *theirs, m_asset.frames, carrier.newSize);
        m_conflicts.insert(m_conflicts.end(), result.conflicts.begin(), result.conflicts.end());
        return result.items == *mine ? mine : Shared<std::vector<Item>>(std::move(result.items));
    }

    /// What is saved of a picture that stays is saved as it was, and need not be packed again.
    void keepRecords()
    {
        for (int frame = 0; frame < m_asset.frames; ++frame) {
            FrameRecord& record = m_source.frames[frame];
            if (const int old = m_match.oldOf[frame]; old != unmatched) {
                const FrameRecord& was = m_before.frames[old];
                record.kept = was.kept;
                record.thumbnail = was.pixels == record.pixels ? was.thumbnail : std::string();
            }
        }
        m_source.written = m_source.file == m_before.file ? m_before.written : std::string();
        m_source.kept = m_before.kept;
    }

    const Following& m_following;
    const Asset& m_old;
    const Asset& m_fresh;
    const FrameMatch& m_match;
    const Source& m_before;
    Asset m_asset;
    Source m_source;
    std::vector<int> m_conflicts;
    std::vector<int> m_restored;
    Followed m_result;
};

} // namespace

Vec2 recordedFrameSize(const Asset& asset)
{
    const Vec2 size = hasPrints(*asset.link) ? asset.link->size : asset.unstretchedSize();
    return stretched(Vec2{asset.width.value_or(size.x), asset.height.value_or(size.y)}, asset.art->stretch);
}

Following startFollowing(Asset old, Asset fresh, bool isNewLink, const Job& job)
{
    const bool isTile = tiled::isTile(*fresh.link);
    const std::vector<Clip> oldTags = sourceTags(old);
    FrameMatch match = matchFrames({*old.link, oldTags}, {*fresh.link, fresh.art->animations}, !isTile, job);
    return {std::move(old), std::move(fresh), std::move(match), isTile, isNewLink};
}

Followed follow(const Following& following, std::span<const RemovedFrame> strays)
{
    return Follower(following).follow(strays);
}

Followed followIntoNothing(const Asset& old)
{
    Followed result{old};
    if (isGone(old)) {
        return result;
    }
    result.change = {.frames = std::vector<std::optional<int>>(old.frames),
                     .review = {0},
                     .removed = removalsOf(old, std::vector<int>(old.frames, unmatched)).all};
    Source source = *old.link;
    std::erase_if(source.review, [](const ReviewMark& mark) { return mark.frame == 0; });
    source.review.insert(source.review.begin(), {0, ReviewMark::Reason::Gone, detachedRecord(source, 0)});
    result.asset.link = std::move(source);
    if (!old.art->atlas.empty()) {
        // Other pictures lie there now.
        Art art = *old.art;
        for (FrameSource& frame : art.atlas) {
            frame = {.kept = frame.kept};
        }
        result.asset.art = std::move(art);
        result.asset.width = old.unstretchedSize().x;
        result.asset.height = old.unstretchedSize().y;
    }
    return result;
}

} // namespace graze
