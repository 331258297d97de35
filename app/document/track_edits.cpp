#include "document/track_edits.h"

#include "document/collider_edits.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace graze::app {
namespace {

std::vector<int> everyFrameOf(const Asset& asset)
{
    std::vector<int> frames(asset.frames);
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

/// Earlier edits may have moved its members.
Track sameTrackIn(const Asset& asset, const Track& track)
{
    const std::vector<Track> tracks = tracksOf(asset);
    const auto found = std::ranges::find_if(
        tracks, [&](const Track& other) { return other.kind == track.kind && other.name == track.name; });
    return found != tracks.end() ? *found : Track();
}

bool shareAFrame(const Asset& asset, const Track& a, const Track& b)
{
    return !std::ranges::equal(posesOf(asset, a), posesOf(asset, b),
                               [](const Pose& one, const Pose& other) { return one.empty() || other.empty(); });
}

} // namespace

Text addKey(Workbench& bench)
{
    if (bench.picks().parts.empty()) {
        switchHere(bench);
        return {};
    }
    Transaction edit(bench.document());
    Draft draft{*bench.asset(), bench.picks()};
    for (Part& part : draft.picks.parts) {
        part = makeKey(draft.asset, part, heldFrames(draft.asset, part, bench.frames(), bench.frame()));
    }
    const bool isNew = draft.asset != *bench.asset();
    bench.show(edit, draft);
    edit.commit(Text::tr("Add Key"));
    return isNew ? Text() : Text::tr("There is a key here already.");
}

Text removeKeyHere(Workbench& bench)
{
    bool removed = false;
    bench.edit(Text::tr("Remove Key"), [&](Asset& asset) {
        removed = removeKey(asset, bench.track().value(), bench.frames(), bench.placeOf(bench.frame()));
    });
    return removed ? Text() : Text::tr("Only a key that follows another can be removed. O switches the box off.");
}

void switchHere(Workbench& bench)
{
    const Track track = bench.track().value();
    const bool isOn = !posesOf(*bench.asset(), track)[bench.frame()].empty();
    const std::pair range = bench.range();
    const std::vector<int> order = bench.frames();
    const std::vector<int> frames(order.begin() + range.first, order.begin() + range.second + 1);
    const Shared<Asset> before = bench.asset();
    const Workbench::Switched last = bench.lastSwitched();
    bench.edit(isOn ? Text::tr("Switch Off") : Text::tr("Switch On"), [&](Asset& asset) {
        if (!isOn && last.after.get() == before.get() && last.row == track.name && last.frames == frames) {
            asset = *last.before;
        } else {
            (isOn ? switchOff : switchOn)(asset, track, order, range.first, range.second);
        }
    });
    bench.setLastSwitched(isOn ? Workbench::Switched{before, bench.asset(), track.name, frames}
                               : Workbench::Switched());
}

Text tweenHere(Workbench& bench)
{
    std::optional<TweenFault> fault;
    bench.edit(Text::tr("Tween"),
               [&](Asset& asset) { fault = tween(asset, bench.track().value(), bench.frames(), bench.range().first); });
    if (!fault) {
        return {};
    }
    switch (*fault) {
    case TweenFault::NoTwoKeys: return Text::tr("A tween needs two keys. Change the box on a later frame first.");
    case TweenFault::NoFrameBetween: return Text::tr("No frame lies between these two keys.");
    case TweenFault::UnlikeShapes: break;
    }
    return Text::tr("Each key must be one shape, of the same kind and with as many vertices.");
}

void spreadPicked(Workbench& bench, Spread over)
{
    const bool all = over == Spread::AllFrames;
    bench.edit(all ? Text::tr("Use on All Frames") : Text::tr("Use on the Whole Animation"), [&](Asset& asset) {
        spreadPose(asset, bench.track().value(), bench.frame(), all ? everyFrameOf(asset) : bench.frames());
    });
}

void copyFromPreviousFrame(Workbench& bench)
{
    const std::vector<int> order = bench.frames();
    const int previous = order[(bench.placeOf(bench.frame()) + order.size() - 1) % order.size()];
    const std::optional<Track> chosen = bench.track();
    bench.edit(Text::tr("Copy from Previous Frame"), [&](Asset& asset) {
        for (const Track& each : chosen ? std::vector{*chosen} : bench.tracks()) {
            if (const Track track = sameTrackIn(asset, each); !posesOf(asset, track)[previous].empty()) {
                spreadPose(asset, track, previous, std::array{bench.frame()});
            }
        }
    });
}

void setPickedFrames(Workbench& bench, const std::vector<int>& frames)
{
    const Part part = bench.picks().parts.front();
    const Track track = bench.trackOf(part);
    std::vector<Pose> poses = posesOf(*bench.asset(), track);
    for (int frame = 0; frame < std::ssize(poses); ++frame) {
        if (!std::ranges::binary_search(frames, frame)) {
            std::erase(poses[frame], part.index);
        } else if (!existsOn(*bench.asset(), part, frame)) {
            poses[frame] = {part.index};
        }
    }
    bench.edit(Text::tr("Change %1").arg(Text::tr("Frames")), [&](Asset& asset) { setPoses(asset, track, poses); });
}

Text renameTrack(Workbench& bench, const std::string& name)
{
    Track track = bench.track().value();
    if (name.empty()) {
        return Text::tr("A row needs a name.");
    }
    if (!bench.isCharacter() && track.kind == Part::Kind::Collider && !bench.picks().parts.empty()) {
        track.members = {bench.picks().parts.front().index};
    }
    const Track other = sameTrackIn(*bench.asset(), {.kind = track.kind, .name = name});
    if (bench.isCharacter() && name != track.name && shareAFrame(*bench.asset(), track, other)) {
        return Text::tr("The name “%1” is taken.").arg(name);
    }
    Transaction edit(bench.document());
    Draft draft{*bench.asset(), bench.picks()};
    nameTrack(draft.asset, other, name);
    nameTrack(draft.asset, track, name);
    if (bench.show(edit, draft) && draft.picks.parts.empty()) {
        bench.choose({.kind = track.kind, .name = name});
    }
    edit.commit(Text::tr("Rename"));
    return {};
}

void editPickedColliders(Workbench& bench, const Text& name, const std::function<void(Collider&)>& change)
{
    Transaction edit(bench.document());
    Draft draft{*bench.asset(), bench.picks()};
    draft.asset = withColliders(draft.asset, [&](Colliders& colliders) {
        for (const Part part : bench.picks().parts) {
            if (part.kind == Part::Kind::Collider) {
                for (const int member : bench.isCharacter() ? bench.trackOf(part).members : Pose{part.index}) {
                    change(colliders[member]);
                }
            }
        }
    });
    bench.show(edit, draft);
    edit.commit(name);
}

void setPickedLayer(Workbench& bench, const std::string& layer)
{
    editPickedColliders(bench, Text::tr("Change %1").arg(Text::tr("Layer")),
                        [&](Collider& collider) { collider.layer = layer; });
}

void setPickedData(Workbench& bench, const Kept& kept)
{
    const Part picked = bench.picks().parts.front();
    const Track track = bench.trackOf(picked);
    std::map<int, std::vector<int>> framesByMember{{picked.index, bench.reachOf(picked)}};
    if (bench.isCharacter()) {
        const std::vector<Pose> poses = posesOf(*bench.asset(), track);
        for (const int frame : bench.frames()) {
            for (const int member : poses[frame]) {
                framesByMember[member].push_back(frame);
            }
        }
    }
    bench.edit(Text::tr("Change %1").arg(Text::tr("Data")), [&](Asset& asset) {
        for (const auto& [member, frames] : framesByMember) {
            if (const Part part = track.part(member); keptOf(asset, part).extras != kept.extras) {
                // A tween lies within one animation, and a key would end it.
                setExtras(asset, isTweened(asset, part) ? part : makeKey(asset, part, frames), kept.extras);
            }
        }
    });
}

void deleteTrack(Workbench& bench)
{
    const Track track = bench.track().value();
    Transaction edit(bench.document());
    Draft draft{*bench.asset()};
    removeParts(draft.asset, track.parts(), everyFrameOf(draft.asset));
    bench.show(edit, draft);
    edit.commit(Text::tr("Delete %1").arg(track.name));
}

} // namespace graze::app
