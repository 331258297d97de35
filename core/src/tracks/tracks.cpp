#include "tracks/members.h"

#include <graze/experimental/names.h>

#include <map>
#include <tuple>

namespace graze {
namespace {

constexpr std::size_t mostUnnamedTracks = 4;

int rankOf(const Track& track)
{
    static const std::map<std::string, int> ranks{{"default", 0}, {"body", 0}, {"hurt", 1}, {"hit", 2}, {"", 4}};
    const auto found = ranks.find(track.layer);
    return found != ranks.end() ? found->second : 3;
}

template <class Member>
void gatherNamed(std::vector<Track>& tracks, const std::vector<Member>& members, Part::Kind kind)
{
    std::map<std::string, std::size_t> byName;
    for (int index = 0; index < std::ssize(members); ++index) {
        if (const std::string& name = members[index].name; !name.empty()) {
            const auto [entry, isNew] = byName.emplace(name, tracks.size());
            if (isNew) {
                tracks.push_back({.kind = kind, .name = name});
            }
            tracks[entry->second].members.push_back(index);
        }
    }
}

/// Each goes to the first track of its layer that is free on all its frames. The last takes all that fit nowhere.
void gatherUnnamed(std::vector<Track>& tracks, const Asset& asset)
{
    struct Shelf {
        std::size_t track;
        std::vector<bool> taken;
    };
    UniqueNames names;
    for (const Track& track : tracks) {
        names.reserve(track.name);
    }
    std::map<std::string, std::vector<Shelf>> byLayer;
    const std::vector<Collider>& colliders = asset.collidersOrDefault();
    for (int index = 0; index < std::ssize(colliders); ++index) {
        const Collider& collider = colliders[index];
        if (!collider.name.empty()) {
            continue;
        }
        const std::vector<int> frames = framesOfMember(collider, asset.frames);
        std::vector<Shelf>& shelves = byLayer[collider.layer];
        const auto free = std::ranges::find_if(shelves, [&](const Shelf& shelf) {
            return std::ranges::none_of(frames, [&](int frame) { return shelf.taken[frame]; });
        });
        const std::size_t chosen = std::min<std::size_t>(free - shelves.begin(), mostUnnamedTracks - 1);
        if (chosen == shelves.size()) {
            shelves.push_back({tracks.size(), std::vector<bool>(asset.frames)});
            tracks.push_back({.name = names.take(collider.layer == Collider().layer ? "box" : collider.layer)});
        }
        for (const int frame : frames) {
            shelves[chosen].taken[frame] = true;
        }
        tracks[shelves[chosen].track].members.push_back(index);
    }
}

} // namespace

std::vector<Part> Track::parts() const
{
    std::vector<Part> all(members.size());
    std::ranges::transform(members, all.begin(), [&](int member) { return part(member); });
    return all;
}

bool Track::holds(Part other) const
{
    return other.kind == kind && std::ranges::binary_search(members, other.index);
}

std::vector<Track> tracksOf(const Asset& asset)
{
    std::vector<Track> tracks;
    gatherNamed(tracks, asset.collidersOrDefault(), Part::Kind::Collider);
    gatherUnnamed(tracks, asset);
    for (Track& track : tracks) {
        track.layer = asset.collidersOrDefault()[track.members.front()].layer;
    }
    gatherNamed(tracks, *asset.points, Part::Kind::Point);
    std::ranges::sort(tracks, {},
                      [](const Track& track) { return std::tuple(rankOf(track), track.layer, track.name); });
    return tracks;
}

std::vector<Pose> posesOf(const Asset& asset, const Track& track)
{
    return withMembers(asset, track.kind, [&](const auto& members) {
        std::vector<Pose> poses(asset.frames);
        for (const int member : track.members) {
            const auto& frames = members[member].frames;
            for (int i = 0; i < (frames ? std::ssize(*frames) : asset.frames); ++i) {
                // A file may list a frame twice.
                if (Pose& pose = poses[frames ? (*frames)[i] : i]; pose.empty() || pose.back() != member) {
                    pose.push_back(member);
                }
            }
        }
        return poses;
    });
}

std::vector<Part> partsOn(const Asset& asset, int frame)
{
    std::vector<Part> parts;
    for (const Part::Kind kind : {Part::Kind::Collider, Part::Kind::Point}) {
        withMembers(asset, kind, [&](const auto& members) {
            for (int index = 0; index < std::ssize(members); ++index) {
                if (members[index].existsOn(frame)) {
                    parts.push_back({kind, index});
                }
            }
        });
    }
    return parts;
}

bool existsOn(const Asset& asset, Part part, int frame)
{
    return withMembers(asset, part.kind, [&](const auto& members) {
        return part.index >= 0 && part.index < std::ssize(members) && members[part.index].existsOn(frame);
    });
}

bool isTweened(const Asset& asset, Part part)
{
    return withMembers(asset, part.kind, [&](const auto& members) { return members[part.index].tweened; });
}

Shape shapeOf(const Asset& asset, Part part)
{
    return part.kind == Part::Kind::Collider ? asset.collidersOrDefault()[part.index].shape(asset.frameSize())
                                             : Circle{(*asset.points)[part.index].position, 0};
}

Kept keptOf(const Asset& asset, Part part)
{
    return withMembers(asset, part.kind, [&](const auto& members) { return members[part.index].kept; });
}

std::vector<int> heldFrames(const Asset& asset, Part part, std::span<const int> order, int frame)
{
    const std::vector<int> own = withMembers(
        asset, part.kind, [&](const auto& members) { return framesOfMember(members[part.index], asset.frames); });
    const auto first = std::ranges::find(order, frame);
    return {first, std::find_if(first, order.end(), [&](int next) { return !std::ranges::binary_search(own, next); })};
}

} // namespace graze
