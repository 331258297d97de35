#include "tracks/members.h"

#include <array>
#include <functional>
#include <map>
#include <set>

namespace graze {
namespace {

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

/// As `editMembers`, once for each list that some of `items` are about: `edit(members, item)` for each of those, and
/// then `finish(members)`.
template <class Items, class PartOf, class Edit, class Finish>
void editEach(Asset& asset, const Items& items, const PartOf& partOf, const Edit& edit, const Finish& finish)
{
    for (const Part::Kind kind : {Part::Kind::Collider, Part::Kind::Point}) {
        const auto isOfKind = [&](const auto& item) { return std::invoke(partOf, item).kind == kind; };
        if (std::ranges::none_of(items, isOfKind)) {
            continue;
        }
        editMembers(asset, kind, [&](auto& members) {
            for (const auto& item : items) {
                if (isOfKind(item)) {
                    edit(members, item);
                }
            }
            finish(members);
        });
    }
}

/// `framesOf` gives ascending frames.
template <class Items, class PartOf, class FramesOf>
void removeEach(Asset& asset, const Items& items, const PartOf& partOf, const FramesOf& framesOf)
{
    std::set<int> gone;
    const auto takeOff = [&](auto& members, const auto& item) {
        const int index = std::invoke(partOf, item).index;
        std::vector<int> left = framesWithout(members[index], framesOf(item), asset.frames);
        if (left.empty()) {
            gone.insert(index);
        }
        setFramesOfMember(members[index], std::move(left), asset.frames);
    };
    editEach(asset, items, partOf, takeOff, [&](auto& members) { eraseMembers(members, std::exchange(gone, {})); });
}

} // namespace

void setShape(Asset& asset, Part part, const Shape& shape)
{
    setShapes(asset, std::array{std::pair(part, shape)});
}

void setShapes(Asset& asset, std::span<const std::pair<Part, Shape>> shapes)
{
    const Vec2 size = asset.frameSize();
    editEach(
        asset, shapes, &std::pair<Part, Shape>::first,
        [&](auto& members, const auto& each) { reshapeMember(members[each.first.index], each.second, size); },
        [](const auto&) {});
}

void setExtras(Asset& asset, Part part, const Shared<std::vector<Extra>>& extras)
{
    editMembers(asset, part.kind, [&](auto& members) { members[part.index].kept.extras = extras; });
}

Part addPart(Asset& asset, Collider collider)
{
    return addParts(asset, {.colliders = {std::move(collider)}}).front();
}

Part addPart(Asset& asset, NamedPoint point)
{
    return addParts(asset, {.points = {std::move(point)}}).front();
}

std::vector<Part> addParts(Asset& asset, const NewParts& added)
{
    std::vector<Part> parts;
    const auto append = [&](auto& list, const auto& before, const auto& more, Part::Kind kind) {
        if (more.empty()) {
            return;
        }
        auto members = before;
        for (const auto& member : more) {
            parts.push_back({kind, static_cast<int>(members.size())});
            members.push_back(member);
        }
        list = std::move(members);
    };
    append(asset.colliders, asset.collidersOrDefault(), added.colliders, Part::Kind::Collider);
    append(asset.points, *asset.points, added.points, Part::Kind::Point);
    return parts;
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
    removeEach(asset, parts, std::identity(), [&](Part) -> const std::vector<int>& { return taken; });
}

void removeParts(Asset& asset, std::span<const PartFrames> parts)
{
    removeEach(asset, parts, &PartFrames::part, [](const PartFrames& each) { return ascending(each.frames); });
}

Part makeKey(Asset& asset, Part part, std::span<const int> frames)
{
    return makeKeys(asset, std::array{PartFrames{part, {frames.begin(), frames.end()}}}).front();
}

std::vector<Part> makeKeys(Asset& asset, std::span<const PartFrames> parts)
{
    struct Split {
        Part part;
        std::size_t place; ///< In `parts`.
        std::vector<int> taken;
        std::vector<int> left;
    };
    std::vector<Part> keys;
    keys.reserve(parts.size());
    std::vector<Split> splits;
    std::set<Part> divided;
    for (const PartFrames& each : parts) {
        Split split{each.part, keys.size(), ascending(each.frames)};
        split.left = withMembers(asset, each.part.kind, [&](const auto& members) {
            return framesWithout(members[each.part.index], split.taken, asset.frames);
        });
        keys.push_back(each.part);
        if (!split.left.empty()) {
            divided.insert(each.part);
        }
        if (!split.left.empty() || isTweened(asset, each.part)) {
            splits.push_back(std::move(split));
        }
    }
    for (const Track& track : divided.empty() ? std::vector<Track>() : tracksOf(asset)) {
        if (std::ranges::any_of(track.members, [&](int member) { return divided.contains(track.part(member)); })) {
            nameTrack(asset, track, track.name);
        }
    }
    const auto divide = [&](auto& members, const Split& split) {
        int& index = keys[split.place].index;
        if (!split.left.empty()) {
            auto copy = members[index];
            setFramesOfMember(members[index], split.left, asset.frames);
            setFramesOfMember(copy, split.taken, asset.frames);
            index = static_cast<int>(members.size());
            members.push_back(std::move(copy));
        }
        members[index].tweened = false;
    };
    editEach(asset, splits, &Split::part, divide, [](const auto&) {});
    return keys;
}

} // namespace graze
