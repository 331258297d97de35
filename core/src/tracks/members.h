#pragma once

#include <graze/experimental/tracks.h>

#include <algorithm>
#include <numeric>

/// What colliders and points share as members of tracks.
namespace graze {

/// Calls `look` with the asset's list of that kind.
template <class Look>
auto withMembers(const Asset& asset, Part::Kind kind, const Look& look)
{
    return kind == Part::Kind::Collider ? look(asset.collidersOrDefault()) : look(*asset.points);
}

/// Calls `edit` with a copy of that list, which then takes its place.
template <class Edit>
void editMembers(Asset& asset, Part::Kind kind, const Edit& edit)
{
    const auto apply = [&](auto& list, const auto& before) {
        auto members = before;
        edit(members);
        if (members != before) {
            list = std::move(members);
        }
    };
    if (kind == Part::Kind::Collider) {
        apply(asset.colliders, asset.collidersOrDefault());
    } else {
        apply(asset.points, *asset.points);
    }
}

inline void reshapeMember(Collider& collider, const Shape& shape, Vec2 frameSize)
{
    collider.setShape(shape, frameSize);
}

inline void reshapeMember(NamedPoint& point, const Shape& shape, Vec2 /*frameSize*/)
{
    point.position = bounds(shape).center();
}

/// Ascending, and each once.
template <class Member>
std::vector<int> framesOfMember(const Member& member, int frameCount)
{
    std::vector<int> frames = member.frames.value_or(std::vector<int>());
    if (!member.frames) {
        frames.resize(frameCount);
        std::iota(frames.begin(), frames.end(), 0);
    }
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

/// A list that says the same keeps its spelling.
template <class Member>
void setFramesOfMember(Member& member, std::vector<int> frames, int frameCount)
{
    std::ranges::sort(frames);
    if (frames != framesOfMember(member, frameCount)) {
        member.frames = std::ssize(frames) == frameCount ? std::nullopt : std::optional(std::move(frames));
    }
}

/// Its frames that are not among `taken`, which ascend.
template <class Member>
std::vector<int> framesWithout(const Member& member, const std::vector<int>& taken, int frameCount)
{
    std::vector<int> left;
    std::ranges::set_difference(framesOfMember(member, frameCount), taken, std::back_inserter(left));
    return left;
}

} // namespace graze
