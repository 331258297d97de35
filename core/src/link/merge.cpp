#include "link/merge.h"

#include "link/carry.h"

#include <algorithm>
#include <map>

namespace graze {
namespace {

Vec2 placeOf(const Collider& collider, Vec2 size)
{
    return bounds(collider.shape(size)).center();
}

Vec2 placeOf(const NamedPoint& point, Vec2 /*size*/)
{
    return point.position;
}

/// Whether one can be an edit of the other.
bool isSameKind(const Collider& a, const Collider& b)
{
    return a.layer == b.layer && a.name == b.name;
}

bool isSameKind(const NamedPoint& a, const NamedPoint& b)
{
    return a.name == b.name;
}

/// Gives items that are the same, whatever their frames, the same number.
template <class Item>
class Catalog {
public:
    Catalog(int frames, Vec2 size) : m_frames(frames), m_size(size) {}

    /// For each frame, the numbers of the items on it, sorted.
    std::vector<std::vector<int>> numbersOnFrames(const std::vector<Item>& items)
    {
        std::vector<int> numbers;
        std::vector<int> everywhere;
        for (const Item& item : items) {
            numbers.push_back(numberOf(item));
            if (!item.frames) {
                everywhere.push_back(numbers.back());
            }
        }
        std::vector<std::vector<int>> onFrames = listedOnFrames(items, m_frames);
        for (std::vector<int>& list : onFrames) {
            std::ranges::transform(list, list.begin(), [&numbers](int index) { return numbers[index]; });
            list.insert(list.end(), everywhere.begin(), everywhere.end());
            std::ranges::sort(list);
            list.erase(std::unique(list.begin(), list.end()), list.end());
        }
        return onFrames;
    }

    [[nodiscard]] const Item& operator[](int number) const { return *m_items[number]; }

    [[nodiscard]] std::vector<Item> itemsOf(const std::vector<std::vector<int>>& onFrames) const
    {
        std::vector<std::vector<int>> frames(m_items.size());
        for (int frame = 0; frame < m_frames; ++frame) {
            for (const int number : onFrames[frame]) {
                frames[number].push_back(frame);
            }
        }
        std::vector<Item> items;
        for (std::size_t number = 0; number < m_items.size(); ++number) {
            const Item& item = *m_items[number];
            if (!frames[number].empty() || (item.frames && item.frames->empty())) {
                items.push_back(item);
                if (item.frames || std::ssize(frames[number]) < m_frames) {
                    items.back().frames = std::move(frames[number]);
                }
            }
        }
        return items;
    }

private:
    int numberOf(const Item& item)
    {
        const Vec2 place = placeOf(item, m_size);
        std::vector<int>& near = m_byPlace[{place.x, place.y}];
        const auto same =
            std::ranges::find_if(near, [&](int number) { return isSameItem(*m_items[number], item, m_size); });
        if (same != near.end()) {
            return *same;
        }
        m_items.push_back(&item);
        return near.emplace_back(static_cast<int>(m_items.size()) - 1);
    }

    int m_frames = 0;
    Vec2 m_size;
    std::vector<const Item*> m_items;
    std::map<std::pair<double, double>, std::vector<int>> m_byPlace;
};

std::vector<int> without(std::vector<int> numbers, const std::vector<int>& sorted)
{
    std::erase_if(numbers, [&sorted](int number) { return std::ranges::binary_search(sorted, number); });
    return numbers;
}

} // namespace

template <class Item>
Merged<Item> mergeItems(const std::vector<Item>& base, const std::vector<Item>& mine, const std::vector<Item>& theirs,
                        int frames, Vec2 size)
{
    if (base == theirs) {
        return {mine};
    }
    Catalog<Item> catalog(frames, size);
    const std::vector<std::vector<int>> ofMine = catalog.numbersOnFrames(mine);
    const std::vector<std::vector<int>> ofTheirs = catalog.numbersOnFrames(theirs);
    const std::vector<std::vector<int>> ofBase = catalog.numbersOnFrames(base);
    Merged<Item> merged;
    std::vector<std::vector<int>> result(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const std::vector<int> dropped = without(ofBase[frame], ofTheirs[frame]);
        const std::vector<int> droppedByBoth = without(dropped, ofMine[frame]);
        const auto replacesOneOfThose = [&](int number) {
            return std::ranges::any_of(droppedByBoth,
                                       [&](int old) { return isSameKind(catalog[old], catalog[number]); });
        };
        std::vector<int> added = without(without(ofTheirs[frame], ofBase[frame]), ofMine[frame]);
        const std::vector<int> edits = without(without(ofMine[frame], ofBase[frame]), ofTheirs[frame]);
        const bool isContested = std::erase_if(added, replacesOneOfThose) > 0;
        if (isContested || std::ranges::any_of(edits, replacesOneOfThose)) {
            merged.conflicts.push_back(frame);
        }
        result[frame] = ofMine[frame];
        std::erase_if(result[frame], [&](int number) {
            // Of a kind that is contested, all stays as the user has it.
            return std::ranges::binary_search(dropped, number) && !(isContested && replacesOneOfThose(number));
        });
        result[frame].insert(result[frame].end(), added.begin(), added.end());
    }
    merged.items = result == ofMine ? mine : catalog.itemsOf(result);
    return merged;
}

template Merged<Collider> mergeItems(const std::vector<Collider>&, const std::vector<Collider>&,
                                     const std::vector<Collider>&, int, Vec2);
template Merged<NamedPoint> mergeItems(const std::vector<NamedPoint>&, const std::vector<NamedPoint>&,
                                       const std::vector<NamedPoint>&, int, Vec2);

} // namespace graze
