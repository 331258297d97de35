#include "link/matching.h"
#include "records/recording.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace graze {
namespace {

struct TagCandidate {
    double score = 0;
    int oldTag = 0;
    int newTag = 0;
};

/// The best first. Of equal ones, the first goes with the first.
void pairBest(std::vector<TagCandidate> candidates, std::vector<int>& newTagOf, std::size_t newTags)
{
    std::vector<bool> isTaken(newTags);
    for (const int tag : newTagOf) {
        if (tag != unmatched) {
            isTaken[tag] = true;
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &TagCandidate::score);
    for (const TagCandidate& candidate : candidates) {
        if (newTagOf[candidate.oldTag] == unmatched && !isTaken[candidate.newTag]) {
            newTagOf[candidate.oldTag] = candidate.newTag;
            isTaken[candidate.newTag] = true;
        }
    }
}

int lengthOf(const Clip& tag)
{
    return tag.last - tag.first + 1;
}

/// The share of their frames that two tags have in common.
double overlap(int shared, const Clip& a, const Clip& b)
{
    shared = std::min({shared, lengthOf(a), lengthOf(b)});
    return 1.0 * shared / (lengthOf(a) + lengthOf(b) - shared);
}

void tagFrames(Matching& matching)
{
    const std::vector<int>& newTagOf = matching.match.newTagOf;
    std::vector<bool> isPaired(matching.after.tags.size());
    for (const int tag : newTagOf) {
        if (tag != unmatched) {
            isPaired[tag] = true;
        }
    }
    for (const int tag : innermostTags(matching.before.tags, matching.before.size())) {
        const int id = tag == unmatched ? unmatched : newTagOf[tag];
        matching.oldTags.push_back({id, tag != unmatched && id == unmatched});
    }
    for (const int tag : innermostTags(matching.after.tags, matching.after.size())) {
        const bool isLone = tag != unmatched && !isPaired[tag];
        matching.newTags.push_back({isLone ? unmatched : tag, isLone});
    }
}

} // namespace

std::vector<int> innermostTags(std::span<const Clip> tags, int frames)
{
    std::vector<int> order(tags.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [tags](int tag) { return lengthOf(tags[tag]); });
    std::vector<int> tagOf(frames, unmatched);
    for (const int tag : order) {
        std::fill(tagOf.begin() + tags[tag].first, tagOf.begin() + tags[tag].last + 1, tag);
    }
    return tagOf;
}

void pairTags(Matching& matching, const FrameKeys& pictures)
{
    // The same name counts for less than the same pictures, so that two tags can swap names.
    constexpr double sameName = 0.6;
    constexpr double leastScore = 0.25;
    constexpr std::size_t mostHolders = 16;
    const std::span<const Clip> olds = matching.before.tags;
    const std::span<const Clip> news = matching.after.tags;

    std::unordered_map<std::uint64_t, std::vector<int>> holders;
    std::unordered_map<std::string_view, std::vector<int>> named;
    const auto note = [](std::vector<int>& list, int tag) {
        if (list.size() < mostHolders && (list.empty() || list.back() != tag)) {
            list.push_back(tag);
        }
    };
    for (int tag = 0; tag < std::ssize(news); ++tag) {
        note(named[news[tag].name], tag);
        for (int frame = news[tag].first; frame <= news[tag].last; ++frame) {
            if (!isBlank(matching.after[frame])) {
                note(holders[pictures.news[frame]], tag);
            }
        }
    }
    std::vector<TagCandidate> candidates;
    for (int tag = 0; tag < std::ssize(olds); ++tag) {
        std::map<int, int> shared;
        for (const int other : named[olds[tag].name]) {
            shared[other] = 0;
        }
        for (int frame = olds[tag].first; frame <= olds[tag].last; ++frame) {
            for (const int other : holders[pictures.olds[frame]]) {
                ++shared[other];
            }
        }
        for (const auto& [other, count] : shared) {
            const double score =
                overlap(count, olds[tag], news[other]) + (olds[tag].name == news[other].name ? sameName : 0);
            if (score >= leastScore) {
                candidates.push_back({score, tag, other});
            }
        }
    }
    pairBest(std::move(candidates), matching.match.newTagOf, news.size());
    tagFrames(matching);
}

void pairTagsByFrames(Matching& matching)
{
    FrameMatch& match = matching.match;
    const std::vector<int> newTagAt = innermostTags(matching.after.tags, matching.after.size());
    std::vector<TagCandidate> candidates;
    for (int tag = 0; tag < std::ssize(matching.before.tags); ++tag) {
        const Clip& old = matching.before.tags[tag];
        std::map<int, int> shared;
        for (int frame = old.first; frame <= old.last && match.newTagOf[tag] == unmatched; ++frame) {
            if (match.newOf[frame] != unmatched && newTagAt[match.newOf[frame]] != unmatched) {
                ++shared[newTagAt[match.newOf[frame]]];
            }
        }
        for (const auto& [other, count] : shared) {
            candidates.push_back({overlap(count, old, matching.after.tags[other]), tag, other});
        }
    }
    pairBest(std::move(candidates), match.newTagOf, matching.after.tags.size());
}

} // namespace graze
