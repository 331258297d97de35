#include "detect/box_pairs.h"
#include "detect/leeway.h"
#include "detect/pair_search.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/parallel.h>
#include <graze/experimental/prefetch.h>
#include <graze/limits.h>
#include <graze/pair_finder.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause notABox{"not-a-box",
                        GRAZE_TEXT("Problem", "Box %1 is inside out, or has an edge that is not a finite number.")};

constexpr std::size_t boxesPerTask = 16384;

/// False too for an edge that leaves a float no room.
bool isProperBox(const Box& box)
{
    constexpr double farthest = 1e36;
    return -farthest < box.left && box.left <= box.right && box.right < farthest && -farthest < box.top &&
           box.top <= box.bottom && box.bottom < farthest;
}

Vec2 cornerOf(const Box& box)
{
    return {box.left, box.top};
}

PairFilter keepMeeting(std::span<const Box> boxes)
{
    return [boxes](std::span<const Pair> batch, std::vector<Pair>& kept) {
        for (const Pair pair : batch) {
            prefetch(&boxes[pair.a]);
        }
        const std::size_t before = kept.size();
        kept.resize(before + batch.size());
        kept.resize(before + copyMeeting(boxes, batch, kept.data() + before));
        return kept.size() - before;
    };
}

} // namespace

/// Each box gets a room, and the pairs of rooms that meet are listed. While the boxes stay in their rooms, only those
/// pairs need a look. A box that has left is a stray, and asks the rooms' strips by itself. Once strays have cost as
/// much as a new list would, that is made.
class PairFinder::Impl {
public:
    Result<std::span<const Pair>> find(std::span<const Box> boxes)
    {
        ++m_steps;
        if (m_hasList) {
            followCount(boxes.size());
            listStrays(boxes);
        }
        if (const std::optional<std::size_t> id = firstImproper(boxes)) {
            return refusal(notABox, {std::to_string(*id)});
        }
        if (isPile(boxes)) {
            m_hasList = false;
            m_count = tryEveryPair(boxes, m_found);
        } else if (m_hasList && areStraysCheap(boxes)) {
            filterList(boxes);
            addStrays(boxes);
        } else {
            startAfresh(boxes);
        }
        if (m_count > limits::contacts) {
            return tl::unexpected(tooManyContacts(limits::contacts));
        }
        return std::span<const Pair>(m_found.data(), m_count);
    }

private:
    /// A new box has no room, so it is a stray. One that is gone stays marked as a stray, so that no probe finds it.
    void followCount(std::size_t count)
    {
        m_isStray.resize(std::max({m_isStray.size(), m_rooms.size(), count}));
        if (count < m_rooms.size()) {
            std::erase_if(m_list, [count](Pair pair) { return pair.b >= count; });
            std::fill(m_isStray.begin() + std::ptrdiff_t(count), m_isStray.end(), 1);
        }
        m_rooms.resize(count);
    }

    void listStrays(std::span<const Box> boxes)
    {
        std::vector<std::vector<SpriteId>> blocks(blockCount(boxes.size(), boxesPerTask));
        parallelFor(boxes.size(), boxesPerTask, [&](std::size_t begin, std::size_t end) {
            std::fill_n(&m_isStray[begin], end - begin, 0);
            const Bounds* rooms = m_rooms.data();
            for (std::size_t id = begin; id < end; ++id) {
                const Box& box = boxes[id];
                const Bounds& room = rooms[id];
                if (!(room.left <= box.left && box.left <= box.right && box.right <= room.right &&
                      room.top <= box.top && box.top <= box.bottom && box.bottom <= room.bottom)) {
                    m_isStray[id] = 1;
                    blocks[begin / boxesPerTask].push_back(SpriteId(id));
                }
            }
        });
        m_strays.clear();
        for (const std::vector<SpriteId>& block : blocks) {
            m_strays.insert(m_strays.end(), block.begin(), block.end());
        }
    }

    /// A box that is in its room is proper.
    [[nodiscard]] std::optional<std::size_t> firstImproper(std::span<const Box> boxes) const
    {
        for (std::size_t index = 0; index < (m_hasList ? m_strays.size() : boxes.size()); ++index) {
            if (const std::size_t id = m_hasList ? m_strays[index] : index; !isProperBox(boxes[id])) {
                return id;
            }
        }
        return std::nullopt;
    }

    /// Also works out their bounds.
    bool areStraysCheap(std::span<const Box> boxes)
    {
        if (m_strays.size() > boxes.size() / 4) {
            return false;
        }
        m_strayBounds.resize(boxes.size());
        for (const SpriteId id : m_strays) {
            m_strayBounds[id] = boundsAround(boxes[id]);
        }
        m_spent += m_strips.crossCost(m_strayBounds, m_strays) + Strips::buildCost * m_strays.size();
        return m_spent <= 2 * Strips::buildCost * boxes.size();
    }

    void startAfresh(std::span<const Box> boxes)
    {
        const std::size_t known = std::min(m_corners.size(), boxes.size());
        const Leeway leeway(boxes.first(known), m_corners, m_steps);
        m_corners.resize(boxes.size());
        std::ranges::transform(boxes.subspan(known), m_corners.data() + known, cornerOf);
        m_steps = 0;
        m_spent = 0;
        m_hasList = false;
        if (!leeway.isNone()) {
            FoundPairs near = searchRooms(boxes, leeway, keepAllPairs);
            m_list = std::move(near.pairs);
            m_hasList = near.count <= limits::contacts;
        }
        if (m_hasList) {
            filterList(boxes);
            return;
        }
        FoundPairs found = searchRooms(boxes, {}, keepMeeting(boxes));
        m_found = std::move(found.pairs);
        m_count = found.count;
    }

    FoundPairs searchRooms(std::span<const Box> boxes, const Leeway& leeway, const PairFilter& filter)
    {
        m_rooms.resize(boxes.size());
        parallelFor(boxes.size(), boxesPerTask, [&](std::size_t begin, std::size_t end) {
            for (std::size_t id = begin; id < end; ++id) {
                m_rooms[id] = leeway.roomFor(boxes[id], m_corners[id]);
                m_corners[id] = cornerOf(boxes[id]);
            }
        });
        m_strips.build(m_rooms);
        return findPairs(m_strips, boxes.size(), limits::contacts, limits::contacts, filter);
    }

    void filterList(std::span<const Box> boxes)
    {
        m_found.resize(std::max(m_found.size(), m_list.size()));
        std::vector<std::size_t> counts(blockCount(m_list.size(), boxesPerTask));
        parallelFor(m_list.size(), boxesPerTask, [&](std::size_t begin, std::size_t end) {
            counts[begin / boxesPerTask] =
                copyMeeting(boxes, std::span(m_list).subspan(begin, end - begin), &m_found[begin]);
        });
        m_count = 0;
        for (std::size_t block = 0; block < counts.size(); ++block) {
            if (m_count < block * boxesPerTask) {
                std::copy_n(&m_found[block * boxesPerTask], counts[block], &m_found[m_count]);
            }
            m_count += counts[block];
        }
    }

    void addStrays(std::span<const Box> boxes)
    {
        if (m_strays.empty()) {
            return;
        }
        m_strayStrips.build(m_strayBounds, m_strays);
        const FoundPairs more = findPairs(m_strayStrips, boxes.size(), limits::contacts, limits::contacts,
                                          keepMeeting(boxes), probeOf(m_strips, m_isStray));
        m_merged.resize(std::max(m_merged.size(), m_count + more.pairs.size()));
        const Pair* end = std::set_union(m_found.data(), m_found.data() + m_count, more.pairs.begin(), more.pairs.end(),
                                         m_merged.data());
        m_count = std::max<std::size_t>(end - m_merged.data(), more.count);
        m_found.swap(m_merged);
    }

    std::vector<Bounds> m_rooms;
    std::vector<Vec2> m_corners; ///< The top-left corners of the boxes when they got their rooms.
    double m_steps = 0;          ///< Since then.
    Strips m_strips;
    std::vector<Pair> m_list;
    bool m_hasList = false;

    std::vector<SpriteId> m_strays;
    std::vector<std::uint8_t> m_isStray;
    std::vector<Bounds> m_strayBounds; ///< By id.
    Strips m_strayStrips;
    std::size_t m_spent = 0; ///< On strays since the list was made, as `Strips::crossCost` counts.

    std::vector<Pair> m_found; ///< The answer is the first `m_count`, unless that is past the limit.
    std::size_t m_count = 0;
    std::vector<Pair> m_merged;
};

PairFinder::PairFinder() : m_impl(std::make_unique<Impl>()) {}
PairFinder::PairFinder(PairFinder&& other) noexcept = default;
PairFinder& PairFinder::operator=(PairFinder&& other) noexcept = default;
PairFinder::~PairFinder() = default;

Result<std::span<const Pair>> PairFinder::find(std::span<const Box> boxes)
{
    return m_impl->find(boxes);
}

} // namespace graze
