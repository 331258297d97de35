#include "link/removed_frames.h"

#include "formats/common/outlines.h"
#include "link/carry.h"
#include "records/recording.h"
#include "records/thumbnail.h"

#include <graze/experimental/tracks.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

/// Sorts out the colliders, or the points, of removed frames.
template <class Item>
class Leftovers {
public:
    Leftovers(const std::vector<Item>& items, const std::vector<Item>& ofSource, std::span<const int> newOf, Vec2 size)
        : m_items(items), m_ofSource(ofSource), m_listed(listedOnFrames(items, newOf.size())),
          m_listedInSource(listedOnFrames(ofSource, newOf.size())), m_size(size)
    {
        for (const Item& item : items) {
            const auto stays = [newOf](int frame) { return newOf[frame] != unmatched; };
            m_stays.push_back(!item.frames || std::ranges::any_of(*item.frames, stays));
        }
    }

    /// Adds the frame's items to `all`, and the user's to `own`. Tells whether one of the latter is on no frame now.
    bool collect(int frame, std::vector<Item>& all, std::vector<Item>& own) const
    {
        bool isLost = false;
        for (const int index : m_listed[frame]) {
            Item& item = all.emplace_back(m_items[index]);
            item.frames = std::vector{frame};
            if (std::ranges::none_of(m_listedInSource[frame],
                                     [&](int given) { return isSameItem(item, m_ofSource[given], m_size); })) {
                own.push_back(item);
                isLost = isLost || !m_stays[index];
            }
        }
        return isLost;
    }

private:
    const std::vector<Item>& m_items;
    const std::vector<Item>& m_ofSource;
    std::vector<std::vector<int>> m_listed;
    std::vector<std::vector<int>> m_listedInSource;
    std::vector<bool> m_stays;
    Vec2 m_size;
};

/// Takes off the frame what `coming` has another shape for, since a named box or point is in one place at a time.
template <class Item>
void makeRoom(Asset& asset, Part::Kind kind, const std::vector<Item>& items, const std::vector<Item>& coming, int frame)
{
    std::vector<Part> replaced;
    for (int index = 0; index < std::ssize(items); ++index) {
        const Item& item = items[index];
        const auto isSame = [&](const Item& other) { return isSameItem(item, other, asset.frameSize()); };
        if (!item.name.empty() && item.existsOn(frame) && std::ranges::count(coming, item.name, &Item::name) > 0 &&
            std::ranges::none_of(coming, isSame)) {
            replaced.push_back({kind, index});
        }
    }
    removeParts(asset, replaced, std::array{frame});
}

template <class Item>
void putAllOnFrame(Shared<std::vector<Item>>& target, const std::vector<Item>& items, int frame, Vec2 size)
{
    if (items.empty()) {
        return;
    }
    std::vector<Item> all = *target;
    for (const Item& item : items) {
        putOnFrame(all, item, frame, size);
    }
    target = std::move(all);
}

} // namespace

Removals removalsOf(const Asset& asset, std::span<const int> newOf)
{
    Removals removals;
    if (std::ranges::find(newOf, unmatched) == newOf.end()) {
        return removals;
    }
    const Source& source = *asset.link;
    const Leftovers colliders(*asset.colliders, *source.colliders, newOf, asset.frameSize());
    const Leftovers points(*asset.points, *source.points, newOf, asset.frameSize());
    for (int frame = 0; frame < asset.frames; ++frame) {
        if (newOf[frame] != unmatched) {
            continue;
        }
        RemovedFrame all{frame};
        RemovedFrame own{frame};
        const bool losesCollider = colliders.collect(frame, all.colliders, own.colliders);
        const bool losesPoint = points.collect(frame, all.points, own.points);
        if (!all.colliders.empty() || !all.points.empty()) {
            all.record = own.record = detachedRecord(source, frame);
            removals.all.push_back(std::move(all));
        }
        if (losesCollider || losesPoint) {
            removals.kept.push_back(std::move(own));
        }
    }
    return removals;
}

void putBack(Asset& asset, const RemovedFrame& removed, int frame)
{
    if (!asset.colliders && !removed.colliders.empty()) {
        asset.colliders = asset.collidersOrDefault();
    }
    makeRoom(asset, Part::Kind::Collider, *asset.colliders, removed.colliders, frame);
    makeRoom(asset, Part::Kind::Point, *asset.points, removed.points, frame);
    putAllOnFrame(asset.colliders, removed.colliders, frame, asset.frameSize());
    putAllOnFrame(asset.points, removed.points, frame, asset.frameSize());
}

FrameRecord shifted(FrameRecord record, Vec2 shift)
{
    if (!isBlank(record)) {
        record.x += static_cast<int>(shift.x);
        record.y += static_cast<int>(shift.y);
    }
    return record;
}

RemovedFrame shifted(RemovedFrame removed, const Following& following)
{
    const Vec2 stretch = following.old.art->stretch;
    const auto shift = [&](auto& items) {
        for (auto& item : items) {
            item = movedItem(item, stretched(following.match.shift, stretch), recordedFrameSize(following.old),
                             stretched(following.fresh.unstretchedSize(), stretch));
        }
    };
    shift(removed.colliders);
    shift(removed.points);
    removed.record = shifted(std::move(removed.record), following.match.shift);
    return removed;
}

} // namespace graze
