#include "analysis/fit_takes.h"

#include <map>
#include <numeric>
#include <unordered_map>

namespace graze {
namespace {

/// A longer animation is cut into takes of this length, which bounds the memory and lets threads share the work.
constexpr std::size_t mostPosesInTake = 128;

Take posesOf(const std::vector<Silhouette>& art, const std::vector<std::size_t>& indices)
{
    Take poses;
    std::unordered_multimap<std::uint64_t, std::size_t> byHash;
    for (const std::size_t index : indices) {
        const RunRows& pixels = art[index].pixels();
        const std::uint64_t hash = pixels.hash();
        const auto alike = byHash.equal_range(hash);
        const auto same = std::find_if(alike.first, alike.second, [&](const auto& entry) {
            return art[poses[entry.second].fits.front()].pixels() == pixels;
        });
        if (same != alike.second) {
            poses[same->second].fits.push_back(index);
        } else {
            byHash.emplace(hash, poses.size());
            poses.push_back({.fits = {index}});
        }
    }
    return poses;
}

std::optional<int> groundOf(const std::vector<Silhouette>& art, const std::vector<std::size_t>& indices)
{
    std::vector<int> bottoms;
    for (const std::size_t index : indices) {
        if (!art[index].empty()) {
            bottoms.push_back(art[index].pixels().bounds().bottom);
        }
    }
    return sharedBottom(std::move(bottoms));
}

/// Whether two frames of a sheet may show one thing in motion, rather than a ball and a crate.
bool mayFollow(const RunRows& a, const RunRows& b)
{
    const std::uint64_t shared = a.sharedArea(b);
    const std::uint64_t either = a.area() + b.area() - shared;
    const std::uint64_t rim = a.bounds().width() + a.bounds().height();
    return (a.area() == a.bounds().area()) == (b.area() == b.bounds().area()) &&
           either - shared <= std::max(either / 5, rim);
}

/// By the index of the animation, where their count stands for none.
std::map<std::size_t, std::vector<std::size_t>> byAnimation(const std::vector<int>& frames,
                                                            const std::vector<Clip>& animations)
{
    std::vector<std::size_t> order(frames.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return frames[index]; });
    std::map<std::size_t, std::vector<std::size_t>> groups;
    for (const std::size_t index : order) {
        const Clip* shortest = nullptr;
        for (const Clip& clip : animations) {
            if (clip.first <= frames[index] && frames[index] <= clip.last &&
                (shortest == nullptr || clip.last - clip.first < shortest->last - shortest->first)) {
                shortest = &clip;
            }
        }
        groups[shortest != nullptr ? shortest - animations.data() : animations.size()].push_back(index);
    }
    return groups;
}

} // namespace

std::vector<Take> separateTakes(const std::vector<Silhouette>& art)
{
    std::vector<std::size_t> all(art.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Take> takes;
    for (FitPose& pose : posesOf(art, all)) {
        takes.push_back({std::move(pose)});
    }
    return takes;
}

std::vector<Take> animationTakes(const std::vector<Silhouette>& art, const std::vector<int>& frames,
                                 const std::vector<Clip>& animations, FitShape shape)
{
    std::vector<std::size_t> all(art.size());
    std::iota(all.begin(), all.end(), 0);
    const std::optional<int> usualGround = groundOf(art, all);
    std::vector<Take> takes;
    for (const auto& [animation, indices] : byAnimation(frames, animations)) {
        const std::optional<int> ownGround = groundOf(art, indices);
        const bool mayBeMixed = animation == animations.size() && shape == FitShape::Auto;
        const Silhouette* last = nullptr;
        for (FitPose& pose : posesOf(art, indices)) {
            const Silhouette& own = art[pose.fits.front()];
            if (own.empty()) {
                takes.insert(takes.end() - (last != nullptr ? 1 : 0), {std::move(pose)});
                continue;
            }
            pose.ground = groundUnder(own, ownGround, shape);
            pose.ground = pose.ground ? pose.ground : groundUnder(own, usualGround, shape);
            if (last == nullptr || takes.back().size() == mostPosesInTake ||
                (mayBeMixed && !mayFollow(last->pixels(), own.pixels()))) {
                takes.emplace_back();
            }
            takes.back().push_back(std::move(pose));
            last = &own;
        }
    }
    return takes;
}

std::optional<int> sharedBottom(std::vector<int> bottoms)
{
    std::ranges::sort(bottoms, std::greater());
    const std::size_t needed = std::max<std::size_t>((bottoms.size() + 1) / 2, 2);
    for (std::size_t first = 0; first + needed <= bottoms.size(); ++first) {
        if (bottoms[first] == bottoms[first + needed - 1]) {
            return bottoms[first];
        }
    }
    return std::nullopt;
}

std::optional<int> groundUnder(const Silhouette& art, std::optional<int> ground, FitShape shape)
{
    const PixelBox& box = art.pixels().bounds();
    if (!ground || *ground > box.bottom) {
        return std::nullopt;
    }
    // What dips is thin. Art that has sunk as a whole no longer stands there.
    const PixelBox below{box.left, *ground, box.right, box.bottom};
    const bool isOneShape = shape != FitShape::Auto && shape != FitShape::Polygon;
    const bool dips =
        isOneShape && below.height() * 6 <= box.height() && art.pixels().clipped(below).area() * 4 <= below.area();
    return below.empty() || dips ? ground : std::nullopt;
}

} // namespace graze
