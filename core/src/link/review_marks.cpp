#include "link/review_marks.h"

#include "link/carry.h"
#include "link/likeness.h"
#include "link/removed_frames.h"
#include "records/recording.h"

#include <algorithm>
#include <map>

namespace graze {
namespace {

using Reason = ReviewMark::Reason;

bool liesAlike(const FrameRecord& old, const FrameRecord& now, Vec2 shift)
{
    return isBlank(old) || cornerOf(old) + shift == cornerOf(now);
}

/// Every frame has other colors and the same outline, and the outlines tell the frames apart: nothing is unsure.
bool isPaletteSwap(const Following& following)
{
    const std::vector<FrameRecord>& olds = following.old.link->frames;
    std::optional<std::uint64_t> first;
    bool outlinesDiffer = false;
    for (std::size_t frame = 0; frame < olds.size(); ++frame) {
        const FrameRecord& old = olds[frame];
        const int index = following.match.newOf[frame];
        if (index == unmatched || isBlank(old)) {
            continue;
        }
        const FrameRecord& now = following.fresh.link->frames[index];
        if (old.pixels == now.pixels || old.silhouette != now.silhouette) {
            return false;
        }
        outlinesDiffer = outlinesDiffer || first.value_or(old.silhouette) != old.silhouette;
        first = old.silhouette;
    }
    return outlinesDiffer;
}

class Doubts {
public:
    explicit Doubts(const Following& following)
        : m_following(following), m_colliders(listedOnFrames(*following.old.colliders, following.old.frames)),
          m_points(listedOnFrames(*following.old.points, following.old.frames)), m_isRecolored(isPaletteSwap(following))
    {
    }

    [[nodiscard]] std::optional<Reason> about(int frame) const
    {
        const FrameMatch& match = m_following.match;
        const Source& before = *m_following.old.link;
        const Source& after = *m_following.fresh.link;
        const FrameRecord& now = after.frames[frame];
        const int old = match.oldOf[frame];
        if (old == unmatched) {
            const Reason reason = match.twinOf[frame] == unmatched ? Reason::New : Reason::Copy;
            return hasPrints(after) && isBlank(now) ? std::nullopt : std::optional(reason);
        }
        const int rival = match.rivalOf[frame];
        if (match.unsure[frame] ||
            (rival != unmatched && (m_colliders[rival] != m_colliders[old] || m_points[rival] != m_points[old]))) {
            return Reason::Unsure;
        }
        if (!hasPrints(before) || !hasPrints(after)) {
            return std::nullopt;
        }
        if (before.frames[old].pixels != now.pixels && !m_isRecolored) {
            return Reason::Repainted;
        }
        return liesAlike(before.frames[old], now, match.shift) ? std::nullopt : std::optional(Reason::Moved);
    }

private:
    const Following& m_following;
    std::vector<std::vector<int>> m_colliders;
    std::vector<std::vector<int>> m_points;
    bool m_isRecolored = false;
};

std::map<int, ReviewMark> carriedMarks(const Following& following)
{
    std::map<int, ReviewMark> marks;
    for (ReviewMark mark : following.old.link->review) {
        mark.frame = mark.frame < following.old.frames ? following.match.newOf[mark.frame] : unmatched;
        if (mark.before) {
            mark.before = shifted(*mark.before, following.match.shift);
        }
        if (mark.frame != unmatched && mark.reason != Reason::Gone) {
            marks.emplace(mark.frame, mark);
        }
    }
    return marks;
}

} // namespace

Marks marksAfter(const Following& following, std::span<const int> conflicts, std::span<const int> restored)
{
    const Asset& old = following.old;
    const FrameMatch& match = following.match;
    const bool hasNothingDrawn = old.colliders && old.colliders->empty() && old.points->empty();
    const Doubts doubts(following);
    std::map<int, ReviewMark> marks = carriedMarks(following);
    Marks result;
    for (int frame = 0; frame < following.fresh.frames; ++frame) {
        std::optional<Reason> reason = hasNothingDrawn ? std::nullopt : doubts.about(frame);
        reason = std::ranges::binary_search(restored, frame) ? Reason::Copy : reason;
        reason = std::ranges::binary_search(conflicts, frame) ? Reason::Conflict : reason;
        if (!reason) {
            continue;
        }
        // A mark that is there already keeps its picture, which is the last that a person has seen.
        const auto [entry, isNew] = marks.try_emplace(frame, ReviewMark{frame, *reason});
        ReviewMark& mark = entry->second;
        const int model = match.oldOf[frame] != unmatched ? match.oldOf[frame] : match.twinOf[frame];
        if (isNew && model != unmatched && hasPrints(*old.link)) {
            mark.before = shifted(detachedRecord(*old.link, model), match.shift);
        }
        mark.reason = *reason >= Reason::Unsure ? std::max(mark.reason, *reason) : mark.reason;
        const FrameRecord& now = following.fresh.link->frames[frame];
        const bool isAsBefore = mark.before && mark.before->pixels == now.pixels && liesAlike(*mark.before, now, {});
        if (isAsBefore && (mark.reason == Reason::Repainted || mark.reason == Reason::Moved)) {
            marks.erase(entry);
        } else {
            result.added.push_back(frame);
        }
    }
    for (auto& entry : marks) {
        result.all.push_back(std::move(entry.second));
    }
    return result;
}

} // namespace graze
