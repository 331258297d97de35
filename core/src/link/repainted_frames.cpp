#include "link/likeness.h"
#include "link/matching.h"
#include "records/recording.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/parallel.h>

#include <algorithm>
#include <map>
#include <set>

namespace graze {
namespace {

/// The new frame that an old one looks most like. A distance is 1 less the likeness.
struct Resemblance {
    int oldFrame = 0;
    int newFrame = unmatched;
    double distance = 1;
    double runnerUp = 1; ///< The distance to the next best picture, which may be one that is matched already.
};

std::vector<int> leftOver(const std::vector<int>& counterparts, const TaggedFrames& frames)
{
    std::vector<int> left;
    for (int frame = 0; frame < frames.size(); ++frame) {
        if (counterparts[frame] == unmatched && !isBlank(frames[frame])) {
            left.push_back(frame);
        }
    }
    return left;
}

/// Where each old frame would be if it had kept its distance to the last match before it.
std::vector<int> expectedPlaces(const Matching& matching)
{
    std::vector<int> places;
    int place = -1;
    for (int frame = 0; frame < matching.before.size(); ++frame) {
        const int tag = matching.oldTags[frame].id;
        const bool startsTag = tag != unmatched && (frame == 0 || matching.oldTags[frame - 1].id != tag);
        place = startsTag ? matching.after.tags[tag].first : place + 1;
        place = matching.match.newOf[frame] == unmatched ? place : matching.match.newOf[frame];
        places.push_back(place);
    }
    return places;
}

Resemblance resemblanceOf(const Matching& matching, int frame, std::span<const int> candidates)
{
    const OldPicture picture(matching.before.source, frame);
    Resemblance found{frame};
    const auto distanceTo = [&](int other) {
        return 1 - picture.likeness(matching.after.source, other, matching.match.shift);
    };
    for (const int other : candidates) {
        const double distance = distanceTo(other);
        found.runnerUp = std::min(found.runnerUp, std::max(distance, found.distance));
        if (distance < found.distance) {
            found.newFrame = other;
            found.distance = distance;
        }
    }
    // Frames of one animation are all alike. A repaint must be more alike than the frames around it are.
    for (const int away : {-2, -1, 1, 2}) {
        const bool hasNeighbor = frame + away >= 0 && frame + away < matching.before.size();
        for (const int other : {hasNeighbor ? matching.match.newOf[frame + away] : unmatched, found.newFrame + away}) {
            if (other >= 0 && other < matching.after.size() && matching.match.oldOf[other] != unmatched) {
                found.runnerUp = std::min(found.runnerUp, distanceTo(other));
            }
        }
    }
    return found;
}

/// For each old frame that is left, the most alike first. Where many are left, only new ones nearby are tried.
std::vector<Resemblance> resemblances(const Matching& matching)
{
    constexpr std::ptrdiff_t mostComparisons = 1 << 14;
    constexpr std::ptrdiff_t leastReach = 2;
    const std::vector<int> olds = leftOver(matching.match.newOf, matching.before);
    const std::vector<int> news = leftOver(matching.match.oldOf, matching.after);
    if (olds.empty() || news.empty()) {
        return {};
    }
    const std::ptrdiff_t reach = std::max(mostComparisons / 2 / std::ssize(olds), leastReach);
    const std::vector<int> places = expectedPlaces(matching);
    std::vector<Resemblance> found(olds.size());
    parallelFor(olds.size(), 4, [&](std::size_t begin, std::size_t end) {
        stopIfCancelled(matching.job);
        for (std::size_t i = begin; i < end; ++i) {
            const auto middle = std::ranges::lower_bound(news, places[olds[i]]);
            found[i] = resemblanceOf(
                matching, olds[i],
                {middle - std::min(middle - news.begin(), reach), middle + std::min(news.end() - middle, reach)});
        }
    });
    std::ranges::stable_sort(found, {}, &Resemblance::distance);
    return found;
}

/// Takes each resemblance whose distance is below `ratio` of the runner-up's.
void matchResembling(Matching& matching, const std::vector<Resemblance>& found, double ratio, bool isProof)
{
    constexpr double farthest = 0.4;
    for (const Resemblance& each : found) {
        if (each.distance > farthest || each.distance >= ratio * each.runnerUp ||
            !matching.isFree(each.oldFrame, each.newFrame)) {
            continue;
        }
        const bool isInItsTag = matching.oldTags[each.oldFrame].id == matching.newTags[each.newFrame].id;
        if (isProof || isInItsTag) {
            matching.match.pair(each.oldFrame, each.newFrame);
            matching.match.unsure[each.newFrame] = !isProof || !isInItsTag;
        }
    }
}

/// Unmatched frames side by side in one tag, less the blank ones.
struct Gap {
    int tag = unmatched;
    int previous = unmatched; ///< The new index of the frame before the gap, unless the tag starts there.
    int next = unmatched;
    std::vector<int> frames;
};

std::vector<Gap> gapsOf(const Matching& matching, bool isOld, bool hasPixels)
{
    const TaggedFrames& frames = isOld ? matching.before : matching.after;
    const std::vector<int>& counterparts = isOld ? matching.match.newOf : matching.match.oldOf;
    const std::vector<FrameTag>& tags = isOld ? matching.oldTags : matching.newTags;
    std::vector<Gap> gaps;
    Gap gap;
    const auto close = [&](int next) {
        if (!gap.frames.empty()) {
            gap.next = next;
            gaps.push_back(gap);
        }
        gap = {.tag = gap.tag, .previous = next};
    };
    for (int frame = 0; frame < frames.size(); ++frame) {
        if (tags[frame].id != gap.tag) {
            close(unmatched);
            gap.tag = tags[frame].id;
        }
        if (hasPixels && isBlank(frames[frame])) {
            continue;
        }
        if (counterparts[frame] == unmatched) {
            gap.frames.push_back(frame);
        } else {
            close(isOld ? counterparts[frame] : frame);
        }
    }
    close(unmatched);
    return gaps;
}

/// The pairs, in order, whose likeness above `least` adds up to the most.
void alignByLikeness(Matching& matching, const std::vector<int>& olds, const std::vector<int>& news, double least)
{
    constexpr double sameName = 0.05;
    constexpr double samePicture = 0.7; // In another place.
    constexpr std::ptrdiff_t slack = 3;
    const std::ptrdiff_t rows = std::ssize(olds);
    const std::ptrdiff_t columns = std::ssize(news);
    std::vector<std::vector<double>> best(rows + 1, std::vector<double>(columns + 1));
    std::vector<std::vector<bool>> isPair(rows, std::vector<bool>(columns));
    for (std::ptrdiff_t i = rows - 1; i >= 0; --i) {
        stopIfCancelled(matching.job);
        const FrameRecord& old = matching.before[olds[i]];
        const OldPicture picture(matching.before.source, olds[i]);
        for (std::ptrdiff_t j = columns - 1; j >= 0; --j) {
            best[i][j] = std::max(best[i + 1][j], best[i][j + 1]);
            if (std::abs(j - i) + std::abs(columns - j - (rows - i)) <= std::abs(columns - rows) + 2 * slack) {
                const FrameRecord& now = matching.after[news[j]];
                const double likeness = std::max(picture.likeness(matching.after.source, news[j], matching.match.shift),
                                                 old.pixels == now.pixels ? samePicture : 0);
                const double bonus = !old.name.empty() && old.name == now.name ? sameName : 0;
                const double paired = best[i + 1][j + 1] + likeness + bonus - least;
                isPair[i][j] = paired >= best[i][j];
                best[i][j] = std::max(best[i][j], paired);
            }
        }
    }
    for (std::ptrdiff_t i = 0, j = 0; i < rows && j < columns;) {
        if (isPair[i][j]) {
            matching.match.pair(olds[i++], news[j]);
            matching.match.unsure[news[j++]] = true;
        } else {
            ++(best[i][j] == best[i + 1][j] ? i : j);
        }
    }
}

void alignGaps(Matching& matching, const Gap& old, const Gap& now, bool hasPixels)
{
    constexpr std::size_t mostCells = 1 << 18;
    const bool isOtherTag = matching.oldTags[old.frames[0]].isLone && matching.newTags[now.frames[0]].isLone;
    const bool isSamePlace = old.previous == now.previous && old.next == now.next && !isOtherTag;
    const bool isOneForOne = isSamePlace && old.frames.size() == now.frames.size();
    if (!isOneForOne && hasPixels && old.frames.size() * now.frames.size() <= mostCells) {
        alignByLikeness(matching, old.frames, now.frames, isSamePlace ? 0.2 : 0.5);
        return;
    }
    for (std::size_t i = 0; i < std::min(old.frames.size(), now.frames.size()); ++i) {
        matching.match.pair(old.frames[i], now.frames[i]);
        matching.match.unsure[now.frames[i]] = !isOneForOne;
    }
}

/// A gap goes with the one that lies between the same frames, or failing that, beside one of them.
void matchGaps(Matching& matching, bool hasPixels)
{
    static constexpr int any = unmatched - 1;
    for (const auto& sides : {std::pair(true, true), std::pair(true, false), std::pair(false, true)}) {
        const auto placeOf = [&sides](const Gap& gap) {
            return std::tuple(gap.tag, sides.first ? gap.previous : any, sides.second ? gap.next : any);
        };
        std::multimap<std::tuple<int, int, int>, Gap> news;
        for (const Gap& gap : gapsOf(matching, false, hasPixels)) {
            news.emplace(placeOf(gap), gap);
        }
        for (const Gap& old : gapsOf(matching, true, hasPixels)) {
            if (const auto now = news.lower_bound(placeOf(old)); now != news.end() && now->first == placeOf(old)) {
                alignGaps(matching, old, now->second, hasPixels);
                news.erase(now);
            }
        }
    }
}

} // namespace

void matchRepainted(Matching& matching)
{
    const bool hasPixels = hasPrints(matching.before.source) && hasPrints(matching.after.source);
    if (matching.before.size() == 1 && matching.after.size() == 1) {
        matching.match.pair(0, 0);
        return;
    }
    const std::vector<Resemblance> found = hasPixels ? resemblances(matching) : std::vector<Resemblance>();
    matchResembling(matching, found, 0.5, true);
    matchGaps(matching, hasPixels);
    matchResembling(matching, found, 0.85, false);
}

} // namespace graze
