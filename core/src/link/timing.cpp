#include "link/timing.h"

#include <graze/experimental/timing.h>

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace graze {
namespace {

/// For each of the asset's animations, the tag that it came from, or `unmatched` for the user's own. One whose name no
/// tag has is a renamed tag if it shares most of its frames with one that is left over.
std::vector<int> originsOf(const std::vector<Clip>& clips, const std::vector<Clip>& tags)
{
    std::unordered_map<std::string_view, std::deque<int>> byName;
    for (int tag = 0; tag < std::ssize(tags); ++tag) {
        byName[tags[tag].name].push_back(tag);
    }
    std::vector<int> origins(clips.size(), unmatched);
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        if (std::deque<int>& namesakes = byName[clips[clip].name]; !namesakes.empty()) {
            origins[clip] = namesakes.front();
            namesakes.pop_front();
        }
    }
    std::vector<int> left;
    for (const auto& [name, namesakes] : byName) {
        left.insert(left.end(), namesakes.begin(), namesakes.end());
    }
    std::ranges::sort(left);
    for (std::size_t clip = 0; clip < clips.size() && !left.empty(); ++clip) {
        const auto sharedPart = [&](int tag) {
            const Clip& a = clips[clip];
            const Clip& b = tags[tag];
            return (std::min(a.last, b.last) - std::max(a.first, b.first) + 1.0) /
                   (std::max(a.last, b.last) - std::min(a.first, b.first) + 1.0);
        };
        if (origins[clip] == unmatched) {
            if (const auto best = std::ranges::max_element(left, {}, sharedPart); sharedPart(*best) > 0.5) {
                origins[clip] = *best;
                left.erase(best);
            }
        }
    }
    return origins;
}

/// An added frame lasts as long as its twin, or else as the frame before it.
std::vector<double> carriedDurations(const std::vector<double>& old, const FrameMatch& match)
{
    std::vector<double> durations;
    for (std::size_t frame = 0; frame < match.oldOf.size(); ++frame) {
        const int model = match.oldOf[frame] != unmatched ? match.oldOf[frame] : match.twinOf[frame];
        durations.push_back(model != unmatched ? old[model] : (frame > 0 ? durations.back() : old.front()));
    }
    return durations;
}

class TimingMerger {
public:
    TimingMerger(const Following& following, Art& art, Followed& followed)
        : m_following(following), m_old(*following.old.art), m_art(art), m_followed(followed)
    {
    }

    std::vector<int> merge()
    {
        mergeDurations();
        mergeAnimations();
        return std::move(m_conflicts);
    }

private:
    /// The source's value, unless the user has changed it.
    template <class T>
    T chosen(const T& base, const T& mine, const T& theirs, int frame)
    {
        if (mine != base && theirs != base && mine != theirs) {
            m_conflicts.push_back(frame);
        }
        return mine == base ? theirs : mine;
    }

    void mergeDurations()
    {
        if (m_old.durations.empty()) {
            return;
        }
        const FrameMatch& match = m_following.match;
        if (m_art.durations.empty()) {
            m_art.durations = carriedDurations(m_old.durations, match);
            return;
        }
        const std::vector<double>& base = m_following.old.link->durations;
        m_art.durations.resize(match.oldOf.size());
        for (int frame = 0; frame < std::ssize(match.oldOf); ++frame) {
            if (const int old = match.oldOf[frame]; old != unmatched) {
                const double given = base.size() == m_old.durations.size() ? base[old] : usualDuration;
                m_art.durations[frame] = chosen(given, m_old.durations[old], m_art.durations[frame], frame);
            }
        }
    }

    void mergeTag(const Clip& base, const Clip& mine, Clip& tag)
    {
        if (const auto carried = newRange(m_followed.change, mine.first, mine.last)) {
            const std::pair range{mine.first == base.first ? tag.first : carried->first,
                                  mine.last == base.last ? tag.last : carried->second};
            std::tie(tag.first, tag.last) = range.first <= range.second ? range : *carried;
        }
        tag.name = chosen(base.name, mine.name, tag.name, tag.first);
        tag.direction = chosen(base.direction, mine.direction, tag.direction, tag.first);
        tag.repeat = chosen(base.repeat, mine.repeat, tag.repeat, tag.first);
        tag.kept = chosen(base.kept, mine.kept, tag.kept, tag.first);
    }

    /// Where it lies among the new animations, or `unmatched` if its frames are gone. A new tag of its name takes its
    /// place.
    int carryOwn(const Clip& clip, std::size_t tagCount, std::vector<bool>& isDeleted)
    {
        std::vector<Clip>& all = m_art.animations;
        const auto tagsEnd = all.begin() + static_cast<std::ptrdiff_t>(tagCount);
        if (const auto tag = std::ranges::find(all.begin(), tagsEnd, clip.name, &Clip::name); tag != tagsEnd) {
            tag->kept = tag->kept.extras ? tag->kept : clip.kept;
            isDeleted[tag - all.begin()] = false;
            return static_cast<int>(tag - all.begin());
        }
        const auto range = newRange(m_followed.change, clip.first, clip.last);
        if (!range) {
            return unmatched;
        }
        const bool isWhole = clip.first == 0 && clip.last == m_following.old.frames - 1;
        Clip& now = all.emplace_back(clip);
        std::tie(now.first, now.last) = isWhole ? std::pair(0, m_following.fresh.frames - 1) : *range;
        return static_cast<int>(all.size()) - 1;
    }

    void mergeAnimations()
    {
        const std::vector<Clip> tags = sourceTags(m_following.old);
        const std::vector<int> origins = originsOf(m_old.animations, tags);
        const std::vector<int>& newTagOf = m_following.match.newTagOf;
        const std::size_t tagCount = m_art.animations.size();
        std::vector<bool> isDeleted(tagCount);
        for (const int tag : newTagOf) {
            if (tag != unmatched) {
                isDeleted[tag] = true;
            }
        }
        for (std::size_t index = 0; index < origins.size(); ++index) {
            const Clip& clip = m_old.animations[index];
            const int origin = origins[index];
            const int now = origin == unmatched ? carryOwn(clip, tagCount, isDeleted) : newTagOf[origin];
            if (now == unmatched) {
                m_followed.change.removedAnimations.push_back(clip.name);
                continue;
            }
            if (origin != unmatched) {
                mergeTag(tags[origin], clip, m_art.animations[now]);
                isDeleted[now] = false;
            }
            m_followed.clips.emplace_back(clip, m_art.animations[now]);
        }
        for (std::size_t tag = tagCount; tag-- > 0;) {
            if (isDeleted[tag]) {
                m_art.animations.erase(m_art.animations.begin() + static_cast<std::ptrdiff_t>(tag));
            }
        }
    }

    const Following& m_following;
    const Art& m_old;
    Art& m_art;
    Followed& m_followed;
    std::vector<int> m_conflicts;
};

} // namespace

std::vector<Clip> sourceTags(const Asset& asset)
{
    std::vector<Clip> tags = asset.link->animations;
    std::erase_if(tags,
                  [&](const Clip& tag) { return tag.first < 0 || tag.first > tag.last || tag.last >= asset.frames; });
    return tags;
}

std::vector<int> followTiming(const Following& following, Art& art, Followed& followed)
{
    const Source& before = *following.old.link;
    const Source& after = *following.fresh.link;
    if (before.durations == after.durations && before.animations == after.animations && following.match.isIdentity() &&
        !following.isNewLink) {
        art.durations = following.old.art->durations;
        art.animations = following.old.art->animations;
        return {};
    }
    return TimingMerger(following, art, followed).merge();
}

} // namespace graze
