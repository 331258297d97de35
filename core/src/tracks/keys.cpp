#include "tracks/members.h"
#include "tracks/tweens.h"

#include <cstdlib>

namespace graze {
namespace {

/// A track's poses by their place in one animation.
class Row {
public:
    Row(Asset& asset, const Track& track, std::span<const int> order)
        : m_asset(asset), m_track(track), m_order(order), m_poses(posesOf(asset, track))
    {
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_order.size()); }
    /// Off, outside the animation.
    [[nodiscard]] Pose at(int place) const { return place >= 0 && place < size() ? m_poses[m_order[place]] : Pose(); }
    [[nodiscard]] bool isOn(int place) const { return !at(place).empty(); }
    [[nodiscard]] bool isKey(int place) const
    {
        return isOn(place) && at(place) != at(place - 1) && !isTweened(m_asset, m_track.part(at(place).front()));
    }

    /// The last place from `place` on, in steps of `by`, up to which `holds` is true throughout.
    template <class Test>
    [[nodiscard]] int reach(int place, int by, const Test& holds) const
    {
        while (place + by >= 0 && place + by < size() && holds(place + by)) {
            place += by;
        }
        return place;
    }
    [[nodiscard]] int reachOn(int place, int by) const
    {
        return reach(place, by, [&](int next) { return isOn(next); });
    }
    [[nodiscard]] int reachOff(int place, int by) const
    {
        return reach(place, by, [&](int next) { return !isOn(next); });
    }
    /// The last place of the pose that begins here.
    [[nodiscard]] int heldTo(int place) const
    {
        return reach(place, 1, [&](int next) { return at(next) == at(place); });
    }

    /// The pose on the frame of the whole sheet that is nearest, or else a member that has no frame.
    [[nodiscard]] Pose nearestAnywhere(int place) const
    {
        int nearest = -1;
        for (int frame = 0; frame < std::ssize(m_poses); ++frame) {
            if (!m_poses[frame].empty() &&
                (nearest < 0 || std::abs(frame - m_order[place]) < std::abs(nearest - m_order[place]))) {
                nearest = frame;
            }
        }
        return nearest >= 0 ? m_poses[nearest] : Pose{m_track.members.front()};
    }

    void fill(int first, int last, const Pose& pose)
    {
        for (int place = first; place <= last; ++place) {
            m_poses[m_order[place]] = pose;
        }
    }
    void apply() { setPoses(m_asset, m_track, m_poses); }

private:
    Asset& m_asset;
    const Track& m_track;
    std::span<const int> m_order;
    std::vector<Pose> m_poses;
};

/// Gives these frames members of their own, so that data set in one animation stays out of the other.
void setApart(Asset& asset, const Track& before, std::span<const int> frames)
{
    for (const Track& track : tracksOf(asset)) {
        if (track.kind == before.kind && track.name == before.name) {
            const std::vector<Pose> poses = posesOf(asset, track);
            for (const int member : poses[frames.front()]) {
                makeKey(asset, track.part(member), frames);
            }
        }
    }
}

} // namespace

void switchOn(Asset& asset, const Track& track, std::span<const int> order, int first, int last)
{
    Row row(asset, track, order);
    if (!row.isOn(0) && row.reachOff(0, 1) == row.size() - 1) {
        row.fill(first, last, row.nearestAnywhere(first));
        row.apply();
        setApart(asset, track, order.subspan(first, last - first + 1));
        return;
    }
    for (int place = first; place <= last; ++place) {
        if (!row.isOn(place)) {
            const Pose before = row.at(row.reachOff(place, -1) - 1);
            row.fill(place, place, before.empty() ? row.at(row.reachOff(place, 1) + 1) : before);
        }
    }
    row.apply();
}

void switchOff(Asset& asset, const Track& track, std::span<const int> order, int first, int last)
{
    Row row(asset, track, order);
    row.fill(first, last, {});
    row.apply();
}

void spreadPose(Asset& asset, const Track& track, int source, std::span<const int> frames)
{
    std::vector<Pose> poses = posesOf(asset, track);
    const Pose pose = poses[source];
    for (const int frame : frames) {
        poses[frame] = pose;
    }
    editMembers(asset, track.kind, [&](auto& members) {
        for (const int member : pose) {
            members[member].tweened = false;
        }
    });
    setPoses(asset, track, poses);
}

bool removeKey(Asset& asset, const Track& track, std::span<const int> order, int at)
{
    Row row(asset, track, order);
    if (!row.isKey(at) || !row.isOn(at - 1)) {
        return false;
    }
    row.fill(at, row.heldTo(at), row.at(at - 1));
    row.apply();
    return true;
}

void moveKey(Asset& asset, const Track& track, std::span<const int> order, int from, int to)
{
    Row row(asset, track, order);
    const Pose pose = row.at(from);
    if (to < from) {
        const bool joined = row.isOn(from - 1);
        to = std::max(to, joined ? row.reach(from, -1, [&](int next) { return !row.isKey(next); })
                                 : row.reachOff(from, -1));
        row.fill(to, from, pose);
    } else {
        const int on = row.reach(from, 1, [&](int next) { return row.isOn(next) && !row.isKey(next); });
        // The last key of a stretch takes the stretch's end along.
        to = std::min(to, row.isOn(on + 1) ? on : row.reachOff(on, 1));
        row.fill(from, to - 1, row.at(from - 1));
        row.fill(to, to, pose);
    }
    row.apply();
}

void moveEnd(Asset& asset, const Track& track, std::span<const int> order, int from, int to)
{
    Row row(asset, track, order);
    if (to > from) {
        row.fill(from, std::min(to, row.reachOff(from, 1)), row.at(from));
    } else {
        row.fill(std::max(to, row.reachOn(from, -1)) + 1, from, {});
    }
    row.apply();
}

void moveStretch(Asset& asset, const Track& track, std::span<const int> order, int from, int to)
{
    Row row(asset, track, order);
    const int first = row.reachOn(from, -1);
    const int last = row.reachOn(from, 1);
    const int by = std::clamp(to - from, row.reachOff(first, -1) - first, row.reachOff(last, 1) - last);
    const Row before = row;
    row.fill(first, last, {});
    for (int place = first; place <= last; ++place) {
        row.fill(place + by, place + by, before.at(place));
    }
    row.apply();
}

std::optional<TweenFault> tween(Asset& asset, const Track& track, std::span<const int> order, int at)
{
    const Row row(asset, track, order);
    std::vector<int> keys;
    for (int place = 0; place < row.size(); ++place) {
        if (row.isKey(place)) {
            keys.push_back(place);
        }
    }
    if (keys.size() < 2) {
        return TweenFault::NoTwoKeys;
    }
    const auto next = std::clamp(std::ranges::upper_bound(keys, at), keys.begin() + 1, keys.end() - 1);
    const int from = *(next - 1);
    const int to = *next;
    if (to - from < 2) {
        return TweenFault::NoFrameBetween;
    }
    const Pose a = row.at(from);
    const Pose b = row.at(to);
    if (a.size() != 1 || b.size() != 1 ||
        !areAlike(shapeOf(asset, track.part(a.front())), shapeOf(asset, track.part(b.front())))) {
        return TweenFault::UnlikeShapes;
    }
    Track grown = track;
    editMembers(asset, track.kind, [&](auto& members) {
        grown.members.push_back(static_cast<int>(members.size()));
        members.push_back(members[a.front()]);
        members.back().frames.emplace();
        members.back().tweened = true;
    });
    Row filled(asset, grown, order);
    filled.fill(from + 1, to - 1, {grown.members.back()});
    filled.apply();
    updateTweens(asset);
    return std::nullopt;
}

} // namespace graze
