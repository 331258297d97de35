#include "link/likeness.h"
#include "link/matching.h"
#include "records/recording.h"

#include <graze/experimental/guarded.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace graze {
namespace {

/// One of the frames' hashes, and with a `shift` also where the picture lies.
FrameKeys keysBy(const Matching& matching, std::uint64_t FrameRecord::*print, std::optional<Vec2> shift)
{
    const auto keysOf = [&](const TaggedFrames& frames, Vec2 move) {
        std::vector<std::uint64_t> keys;
        keys.reserve(frames.size());
        for (const FrameRecord& record : frames.source.frames) {
            const Vec2 corner = shift && !isBlank(record) ? cornerOf(record) + move : Vec2{};
            keys.push_back(
                mixed(mixed(record.*print, static_cast<std::int64_t>(corner.x)), static_cast<std::int64_t>(corner.y)));
        }
        return keys;
    };
    return {keysOf(matching.before, shift.value_or(Vec2{})), keysOf(matching.after, {})};
}

FrameKeys withTags(FrameKeys keys, const Matching& matching)
{
    for (std::size_t i = 0; i < keys.olds.size(); ++i) {
        keys.olds[i] = mixed(keys.olds[i], matching.oldTags[i].id);
    }
    for (std::size_t i = 0; i < keys.news.size(); ++i) {
        keys.news[i] = mixed(keys.news[i], matching.newTags[i].id);
    }
    return keys;
}

/// The frames that have one key, in order.
struct Lookalikes {
    std::vector<int> olds;
    std::vector<int> news;
};

/// Blank frames are left out, since they say nothing of which they are.
std::unordered_map<std::uint64_t, Lookalikes> lookalikesOf(const Matching& matching, const FrameKeys& keys,
                                                           bool onlyUnmatched)
{
    std::unordered_map<std::uint64_t, Lookalikes> groups;
    for (int frame = 0; frame < matching.before.size(); ++frame) {
        if (!isBlank(matching.before[frame]) && (!onlyUnmatched || matching.match.newOf[frame] == unmatched)) {
            groups[keys.olds[frame]].olds.push_back(frame);
        }
    }
    for (int frame = 0; frame < matching.after.size(); ++frame) {
        if (!isBlank(matching.after[frame]) && (!onlyUnmatched || matching.match.oldOf[frame] == unmatched)) {
            groups[keys.news[frame]].news.push_back(frame);
        }
    }
    return groups;
}

void matchUnique(Matching& matching, const FrameKeys& keys, bool onlyUnmatched)
{
    for (const auto& entry : lookalikesOf(matching, keys, onlyUnmatched)) {
        const Lookalikes& group = entry.second;
        if (group.olds.size() == 1 && group.news.size() == 1 && matching.isFree(group.olds[0], group.news[0])) {
            matching.match.pair(group.olds[0], group.news[0]);
        }
    }
}

/// Goes on from each match, and from both ends, for as long as the keys agree.
void matchNeighbors(Matching& matching, const FrameKeys& keys)
{
    const int olds = matching.before.size();
    const int news = matching.after.size();
    for (const int way : {1, -1}) {
        int next = way > 0 ? 0 : news - 1;
        for (int frame = way > 0 ? 0 : olds - 1; frame >= 0 && frame < olds; frame += way) {
            if (next >= 0 && next < news && matching.isFree(frame, next) && keys.olds[frame] == keys.news[next]) {
                matching.match.pair(frame, next);
            }
            next = matching.match.newOf[frame] == unmatched ? unmatched : matching.match.newOf[frame] + way;
        }
    }
}

/// As a diff of two texts does (Heckel): first the frames that are unique, then their neighbors, then the rest.
void matchEqual(Matching& matching, const FrameKeys& keys)
{
    matchUnique(matching, keys, true);
    matchNeighbors(matching, keys);
    for (const auto& entry : lookalikesOf(matching, keys, true)) {
        const Lookalikes& group = entry.second;
        for (std::size_t i = 0; i < std::min(group.olds.size(), group.news.size()); ++i) {
            matching.match.pair(group.olds[i], group.news[i]);
            matching.match.rivalOf[group.news[i]] =
                group.olds.size() > group.news.size() ? group.olds.back() : unmatched;
        }
    }
    matchNeighbors(matching, keys);
}

/// Identical frames change their order only where each has taken a neighbor along.
void keepTwinsInOrder(Matching& matching, const FrameKeys& keys)
{
    FrameMatch& match = matching.match;
    const auto isAlone = [&match](int frame) {
        const int now = match.newOf[frame];
        const auto follows = [&](int way) {
            return now + way >= 0 && now + way < std::ssize(match.oldOf) && frame + way >= 0 &&
                   match.oldOf[now + way] == frame + way;
        };
        return !follows(-1) && !follows(1);
    };
    std::vector<Lookalikes> unsorted;
    for (auto& entry : lookalikesOf(matching, keys, false)) {
        Lookalikes& group = entry.second;
        std::erase_if(group.olds, [&match](int frame) { return match.newOf[frame] == unmatched; });
        std::erase_if(group.news, [&match](int frame) { return match.oldOf[frame] == unmatched; });
        if (group.olds.size() > 1 && std::ranges::any_of(group.olds, isAlone)) {
            unsorted.push_back(std::move(group));
        }
    }
    for (const Lookalikes& group : unsorted) {
        for (std::size_t i = 0; i < group.olds.size(); ++i) {
            match.pair(group.olds[i], group.news[i]);
        }
    }
}

void matchBlanks(Matching& matching)
{
    int next = 0;
    for (int frame = 0; frame < matching.before.size(); ++frame) {
        if (matching.match.newOf[frame] != unmatched || !isBlank(matching.before[frame])) {
            continue;
        }
        while (next < matching.after.size() && !(matching.isFree(frame, next) && isBlank(matching.after[next]))) {
            ++next;
        }
        if (next < matching.after.size() && matching.oldTags[frame].id == matching.newTags[next].id) {
            matching.match.pair(frame, next);
        }
    }
}

/// Of two identical frames side by side, nothing tells which was removed.
void findRivals(Matching& matching, const FrameKeys& keys)
{
    FrameMatch& match = matching.match;
    const auto isReplaced = [&match](int rival) { return rival != unmatched && match.newOf[rival] != unmatched; };
    std::replace_if(match.rivalOf.begin(), match.rivalOf.end(), isReplaced, unmatched);
    for (int frame = 1; frame < matching.before.size(); ++frame) {
        const bool isFirstKept = match.newOf[frame - 1] != unmatched;
        if (keys.olds[frame] == keys.olds[frame - 1] && isFirstKept != (match.newOf[frame] != unmatched)) {
            match.rivalOf[match.newOf[isFirstKept ? frame - 1 : frame]] = isFirstKept ? frame : frame - 1;
        }
    }
}

/// For each added frame, the nearest kept one with its picture, unless it has found a twin already.
void findTwins(Matching& matching, const FrameKeys& keys)
{
    FrameMatch& match = matching.match;
    std::unordered_map<std::uint64_t, std::vector<int>> kept;
    for (int frame = 0; frame < matching.after.size(); ++frame) {
        if (match.oldOf[frame] != unmatched && !isBlank(matching.after[frame])) {
            kept[keys.news[frame]].push_back(frame);
        }
    }
    for (int frame = 0; frame < matching.after.size(); ++frame) {
        const auto same = match.oldOf[frame] == unmatched ? kept.find(keys.news[frame]) : kept.end();
        if (same != kept.end() && match.twinOf[frame] == unmatched) {
            const std::vector<int>& twins = same->second;
            const auto next = std::min(std::ranges::lower_bound(twins, frame), twins.end() - 1);
            const int previous = next == twins.begin() ? *next : *(next - 1);
            match.twinOf[frame] = match.oldOf[frame - previous <= std::abs(*next - frame) ? previous : *next];
        }
    }
}

bool isSameRun(const Clip& a, const Clip& b)
{
    return a.name == b.name && a.first == b.first && a.last == b.last;
}

} // namespace

bool FrameMatch::isIdentity() const
{
    const auto isNext = [frame = 0](int now) mutable { return now == frame++; };
    return newOf.size() == oldOf.size() && std::ranges::all_of(newOf, isNext);
}

FrameMatch matchFrames(const TaggedFrames& before, const TaggedFrames& after, bool mayShift, const Job& job)
{
    const std::vector<int> noneOfNew(after.size(), unmatched);
    Matching matching{before,
                      after,
                      job,
                      {.newOf = std::vector<int>(before.size(), unmatched),
                       .oldOf = noneOfNew,
                       .twinOf = noneOfNew,
                       .rivalOf = noneOfNew,
                       .unsure = std::vector<bool>(after.size()),
                       .newTagOf = std::vector<int>(before.tags.size(), unmatched)}};
    FrameMatch& match = matching.match;
    if (before.source.frames == after.source.frames && std::ranges::equal(before.tags, after.tags, isSameRun)) {
        std::iota(match.newOf.begin(), match.newOf.end(), 0);
        std::iota(match.newTagOf.begin(), match.newTagOf.end(), 0);
        match.oldOf = match.newOf;
        return std::move(match);
    }
    const bool hasPixels = hasPrints(before.source) && hasPrints(after.source);
    match.shift = hasPixels && mayShift ? shiftBetween(before.source, after.source) : Vec2{};
    const FrameKeys pictures = keysBy(matching, &FrameRecord::pixels, match.shift);
    pairTags(matching, pictures);
    if (!hasPixels) {
        matchRepainted(matching);
        pairTagsByFrames(matching);
        return std::move(match);
    }
    const FrameKeys taggedPictures = withTags(pictures, matching);
    matchEqual(matching, taggedPictures);
    keepTwinsInOrder(matching, taggedPictures);
    matchEqual(matching, pictures);
    stopIfCancelled(job);
    if (std::ranges::count(match.newOf, unmatched) > 0 && std::ranges::count(match.oldOf, unmatched) > 0) {
        // A picture that moved or was recolored counts only where no other could be meant.
        matchUnique(matching, keysBy(matching, &FrameRecord::pixels, std::nullopt), false);
        matchUnique(matching, withTags(keysBy(matching, &FrameRecord::silhouette, match.shift), matching), false);
        matchRepainted(matching);
        matchBlanks(matching);
    }
    findRivals(matching, taggedPictures);
    findTwins(matching, taggedPictures);
    findTwins(matching, pictures);
    pairTagsByFrames(matching);
    return std::move(match);
}

} // namespace graze
