#include "link/carry.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <map>

namespace graze {
namespace {

bool followsFrame(const Collider& collider)
{
    const auto* rect = std::get_if<RectCollider>(&collider.geometry);
    const auto* circle = std::get_if<CircleCollider>(&collider.geometry);
    return (rect != nullptr && *rect == RectCollider{.rotation = rect->rotation}) ||
           (circle != nullptr && *circle == CircleCollider());
}

/// Gives each step the two nearest old frames from `first` to `last`, where it has none yet.
void findNeighbors(const std::vector<int>& kept, const FrameMatch& match, int frame, int first, int last,
                   Carrier::Step& step)
{
    const auto begin = std::ranges::lower_bound(kept, first);
    const auto end = std::ranges::upper_bound(kept, last);
    if (begin == end || step.from != unmatched) {
        return;
    }
    const auto next = std::lower_bound(begin, end, frame);
    const auto nearest = next == begin ? next : next - 1;
    auto other = next == begin ? next + 1 : next;
    if (other == end) {
        other = nearest == begin ? nearest : nearest - 1;
    }
    step.from = match.oldOf[*nearest];
    step.alsoFrom = match.oldOf[*other];
}

} // namespace

std::vector<Carrier::Step> stepsFromNeighbors(const FrameMatch& match, std::span<const Clip> newTags)
{
    const int frames = static_cast<int>(match.oldOf.size());
    const std::vector<int> tags = innermostTags(newTags, frames);
    std::vector<int> kept;
    for (int frame = 0; frame < frames; ++frame) {
        if (match.oldOf[frame] != unmatched) {
            kept.push_back(frame);
        }
    }
    std::vector<Carrier::Step> steps(frames);
    for (int frame = 0; frame < frames; ++frame) {
        if (match.oldOf[frame] != unmatched) {
            continue;
        }
        steps[frame].from = steps[frame].alsoFrom = match.twinOf[frame];
        if (tags[frame] != unmatched) {
            findNeighbors(kept, match, frame, newTags[tags[frame]].first, newTags[tags[frame]].last, steps[frame]);
        }
        findNeighbors(kept, match, frame, 0, frames - 1, steps[frame]);
    }
    return steps;
}

Collider movedItem(Collider collider, Vec2 by, Vec2 oldSize, Vec2 newSize)
{
    if ((by != Vec2{} || oldSize != newSize) && !followsFrame(collider)) {
        collider.setShape(translated(collider.shape(oldSize), by), newSize);
    }
    return collider;
}

NamedPoint movedItem(NamedPoint point, Vec2 by, Vec2 /*oldSize*/, Vec2 /*newSize*/)
{
    point.position = point.position + by;
    return point;
}

bool isSameItem(const Collider& a, const Collider& b, Vec2 size)
{
    return a.name == b.name && a.layer == b.layer && a.kept == b.kept && a.oneWay == b.oneWay &&
           *a.material == *b.material && a.shape(size) == b.shape(size);
}

bool isSameItem(const NamedPoint& a, const NamedPoint& b, Vec2 /*size*/)
{
    return a.name == b.name && a.position == b.position && a.kept == b.kept;
}

template <class Item>
void putOnFrame(std::vector<Item>& items, Item item, int frame, Vec2 size)
{
    const auto same = std::ranges::find_if(items, [&](const Item& each) { return isSameItem(each, item, size); });
    if (same == items.end()) {
        item.frames = std::vector{frame};
        items.push_back(std::move(item));
    } else if (same->frames && !same->existsOn(frame)) {
        same->frames->push_back(frame);
        std::ranges::sort(*same->frames);
    }
}

template <class Item>
std::vector<std::vector<int>> listedOnFrames(const std::vector<Item>& items, std::size_t frames)
{
    std::vector<std::vector<int>> listed(frames);
    for (int index = 0; index < std::ssize(items); ++index) {
        for (const int frame : items[index].frames.value_or(std::vector<int>())) {
            if (std::cmp_less(frame, frames) && (listed[frame].empty() || listed[frame].back() != index)) {
                listed[frame].push_back(index);
            }
        }
    }
    return listed;
}

template <class Item>
std::vector<Item> Carrier::carried(const std::vector<Item>& items) const
{
    const std::vector<std::vector<int>> listed = listedOnFrames(items, match.newOf.size());
    const auto isShared = [&](int index, int frame) {
        const Item& item = items[index];
        return std::ranges::any_of(listed[frame], [&](int other) {
            return other == index || (!item.name.empty() && item.name == items[other].name) ||
                   isSameItem(item, items[other], oldSize);
        });
    };
    std::vector<std::map<std::pair<double, double>, std::vector<int>>> framesByMove(items.size());
    for (int frame = 0; frame < std::ssize(steps); ++frame) {
        const Step& step = steps[frame];
        const bool isAdded = match.oldOf[frame] == unmatched;
        if (isAdded && step.from == unmatched) {
            continue;
        }
        for (const int index : listed[isAdded ? step.from : match.oldOf[frame]]) {
            if (!isAdded || isShared(index, step.alsoFrom)) {
                framesByMove[index][{step.move.x, step.move.y}].push_back(frame);
            }
        }
    }
    std::vector<Item> result;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Item& item = items[index];
        if (!item.frames || item.frames->empty()) {
            result.push_back(movedItem(item, shift, oldSize, newSize));
            continue;
        }
        for (auto& [move, frames] : framesByMove[index]) {
            result.push_back(movedItem(item, {move.first, move.second}, oldSize, newSize));
            // A list that means the same keeps its order.
            std::vector<int> before = *item.frames;
            std::ranges::sort(before);
            before.erase(std::unique(before.begin(), before.end()), before.end());
            if (frames != before) {
                result.back().frames = std::move(frames);
            }
        }
    }
    return result;
}

template std::vector<Collider> Carrier::carried(const std::vector<Collider>&) const;
template std::vector<NamedPoint> Carrier::carried(const std::vector<NamedPoint>&) const;
template void putOnFrame(std::vector<Collider>&, Collider, int, Vec2);
template void putOnFrame(std::vector<NamedPoint>&, NamedPoint, int, Vec2);
template std::vector<std::vector<int>> listedOnFrames(const std::vector<Collider>&, std::size_t);
template std::vector<std::vector<int>> listedOnFrames(const std::vector<NamedPoint>&, std::size_t);

} // namespace graze
