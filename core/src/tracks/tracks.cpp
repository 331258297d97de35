#include "tracks/members.h"

#include <graze/experimental/names.h>

#include <map>
#include <set>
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

template <class Member>
void eraseMembers(std::vector<Member>& members, const std::set<int>& gone)
{
    std::vector<Member> left;
    for (int index = 0; index < std::ssize(members); ++index) {
        if (!gone.contains(index)) {
            left.push_back(std::move(members[index]));
        }
    }
    members = std::move(left);
}

std::vector<int> ascending(std::span<const int> frames)
{
    const std::set<int> distinct(frames.begin(), frames.end());
    return {distinct.begin(), distinct.end()};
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
            for (const int frame : framesOfMember(members[member], asset.frames)) {
                poses[frame].push_back(member);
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

void setShape(Asset& asset, Part part, const Shape& shape)
{
    editMembers(asset, part.kind, [&](auto& members) { reshapeMember(members[part.index], shape, asset.frameSize()); });
}

Kept keptOf(const Asset& asset, Part part)
{
    return withMembers(asset, part.kind, [&](const auto& members) { return members[part.index].kept; });
}

void setExtras(Asset& asset, Part part, const Shared<std::vector<Extra>>& extras)
{
    editMembers(asset, part.kind, [&](auto& members) { members[part.index].kept.extras = extras; });
}

Part addPart(Asset& asset, Collider collider)
{
    std::vector<Collider> colliders = asset.collidersOrDefault();
    colliders.push_back(std::move(collider));
    asset.colliders = std::move(colliders);
    return {Part::Kind::Collider, static_cast<int>(asset.colliders->size()) - 1};
}

Part addPart(Asset& asset, NamedPoint point)
{
    std::vector<NamedPoint> points = *asset.points;
    points.push_back(std::move(point));
    asset.points = std::move(points);
    return {Part::Kind::Point, static_cast<int>(asset.points->size()) - 1};
}

void nameTrack(Asset& asset, const Track& track, const std::string& name)
{
    editMembers(asset, track.kind, [&](auto& members) {
        for (const int member : track.members) {
            members[member].name = name;
        }
    });
}

void setPoses(Asset& asset, const Track& track, const std::vector<Pose>& poses)
{
    if (poses == posesOf(asset, track)) {
        return;
    }
    std::map<int, std::vector<int>> frames;
    for (int frame = 0; frame < asset.frames; ++frame) {
        for (const int member : poses[frame]) {
            frames[member].push_back(frame);
        }
    }
    editMembers(asset, track.kind, [&](auto& members) {
        std::set<int> gone;
        for (const int member : track.members) {
            members[member].name = track.name;
            setFramesOfMember(members[member], frames[member], asset.frames);
            if (frames[member].empty()) {
                gone.insert(member);
            }
        }
        if (gone.size() == track.members.size()) {
            gone.erase(gone.begin());
        }
        eraseMembers(members, gone);
    });
}

void removeParts(Asset& asset, std::span<const Part> parts, std::span<const int> frames)
{
    const std::vector<int> taken = ascending(frames);
    for (const Part::Kind kind : {Part::Kind::Collider, Part::Kind::Point}) {
        editMembers(asset, kind, [&](auto& members) {
            std::set<int> gone;
            for (const Part part : parts) {
                if (part.kind == kind) {
                    std::vector<int> left = framesWithout(members[part.index], taken, asset.frames);
                    if (left.empty()) {
                        gone.insert(part.index);
                    }
                    setFramesOfMember(members[part.index], std::move(left), asset.frames);
                }
            }
            eraseMembers(members, gone);
        });
    }
}

std::vector<int> heldFrames(const Asset& asset, Part part, std::span<const int> order, int frame)
{
    const std::vector<int> own = withMembers(
        asset, part.kind, [&](const auto& members) { return framesOfMember(members[part.index], asset.frames); });
    const auto first = std::ranges::find(order, frame);
    return {first, std::find_if(first, order.end(), [&](int next) { return !std::ranges::binary_search(own, next); })};
}

Part makeKey(Asset& asset, Part part, std::span<const int> frames)
{
    const std::vector<int> taken = ascending(frames);
    const std::vector<int> left = withMembers(
        asset, part.kind, [&](const auto& members) { return framesWithout(members[part.index], taken, asset.frames); });
    if (!left.empty()) {
        const std::vector<Track> tracks = tracksOf(asset);
        const Track& track = *std::ranges::find_if(tracks, [&](const Track& each) { return each.holds(part); });
        nameTrack(asset, track, track.name);
    }
    editMembers(asset, part.kind, [&](auto& members) {
        if (!left.empty()) {
            auto copy = members[part.index];
            setFramesOfMember(members[part.index], left, asset.frames);
            setFramesOfMember(copy, taken, asset.frames);
            part.index = static_cast<int>(members.size());
            members.push_back(std::move(copy));
        }
        members[part.index].tweened = false;
    });
    return part;
}

} // namespace graze
