#include "document/part_clipboard.h"

#include "document/collider_edits.h"
#include "document/part_edits.h"
#include "document/tidy.h"
#include "io/image_files.h"

#include <graze/experimental/basics.h>
#include <graze/files.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>
#include <map>

namespace graze::app {
namespace {

/// Calls `visit` with a copy of the collider or the point.
template <class Visit>
void visitCopy(const Asset& asset, Part part, const Visit& visit)
{
    part.kind == Part::Kind::Point ? visit((*asset.points)[part.index]) : visit(asset.collidersOrDefault()[part.index]);
}

/// The name and the frames that a pasted row gets.
struct Landing {
    std::string name;
    std::optional<std::vector<int>> frames;
};

/// Clears the frames that a key of the row `name` would take.
Landing makeRoom(Asset& asset, const Workbench& bench, Part::Kind kind, const std::string& name, bool throughout)
{
    const std::vector<int> order = bench.frames();
    const auto [first, last] = bench.range();
    std::vector<int> frames(order.begin() + first, order.begin() + last + 1);
    bool isNew = true;
    for (const Track& track : tracksOf(asset)) {
        if (track.kind == kind && track.name == name) {
            const Pose pose = posesOf(asset, track)[bench.frame()];
            if (first == last && !pose.empty()) {
                frames = heldFrames(asset, track.part(pose.front()), order, bench.frame());
            }
            nameTrack(asset, track, name);
            removeParts(asset, track.parts(), frames);
            isNew = false;
        }
    }
    std::ranges::sort(frames);
    return {name, isNew && throughout && first == last ? std::nullopt : std::optional(frames)};
}

bool isThereAlready(const Workbench& bench, const Asset& source, const std::vector<Part>& parts, Vec2 shift)
{
    const std::vector<Part> others = partsOn(*bench.asset(), bench.frame());
    std::multimap<double, Shape> here; // By the left side.
    for (const Part other : others) {
        const Shape shape = shapeOf(*bench.asset(), other);
        here.emplace(bounds(shape).left, shape);
    }
    return std::ranges::all_of(parts, [&](Part part) {
        const Shape shape = movedBy(shapeOf(source, part), {}, shift);
        const auto [first, last] = here.equal_range(bounds(shape).left);
        return std::any_of(first, last, [&](const auto& other) { return other.second == shape; });
    });
}

} // namespace

void copyPicked(const Workbench& bench)
{
    const Asset& asset = *bench.asset();
    // A second frame lets a part say whether it was on all frames.
    Asset copy{.width = asset.frameSize().x,
               .height = asset.frameSize().y,
               .pivot = asset.pivotOrCenter(),
               .frames = 2,
               .colliders = Colliders()};
    NewParts members;
    for (const Part part : bench.picks().parts) {
        visitCopy(asset, part, [&](auto member) {
            member.name = bench.isCharacter() ? bench.trackOf(part).name : member.name;
            member.frames = member.frames ? std::optional(std::vector{0}) : std::nullopt;
            member.tweened = false;
            members.add(std::move(member));
        });
    }
    addParts(copy, members);
    Scene scene;
    scene.sprites.push_back({.name = bench.title(), .asset = std::move(copy)});
    QGuiApplication::clipboard()->setText(QString::fromStdString(sceneText(scene, {})));
}

bool pasteParts(Workbench& bench, const QMimeData& data, std::optional<Vec2> cursor)
{
    const Result<LoadedScene> loaded = parseScene(data.text().toStdString(), {}, decodeImage);
    if (!loaded || loaded->scene.sprites.empty()) {
        return false;
    }
    const Asset& source = *loaded->scene.sprites.front().asset;
    const std::vector<Part> parts = partsOn(source, loaded->scene.sprites.front().frame);
    if (parts.empty()) {
        return false;
    }
    Transaction edit(bench.document());
    Draft draft{*bench.asset()};
    Vec2 shift = draft.asset.pivotOrCenter() - source.pivotOrCenter();
    const bool again = bench.range().first == bench.range().second && isThereAlready(bench, source, parts, shift);
    if (again && cursor) {
        shift = snapped(*cursor - bounds(shapeOf(source, parts.front())).center(), 1);
    }
    if (parts.front().kind == Part::Kind::Collider) {
        dropStandIn(draft.asset);
    }
    // All room is made first, because that renumbers the parts.
    std::map<std::pair<Part::Kind, std::string>, Landing> landings;
    for (const Part part : parts) {
        visitCopy(source, part, [&](const auto& member) {
            if (!landings.contains({part.kind, member.name})) {
                const bool renames = again && !member.name.empty();
                landings[{part.kind, member.name}] =
                    makeRoom(draft.asset, bench, part.kind,
                             renames ? freeTrackName(draft.asset, part.kind, member.name) : member.name,
                             !member.frames || !bench.isCharacter());
            }
        });
    }
    NewParts members;
    for (const Part part : parts) {
        visitCopy(source, part, [&](auto member) {
            const Landing& landing = landings.at({part.kind, member.name});
            member.name = landing.name;
            member.frames = bench.isCharacter() ? landing.frames : std::nullopt;
            member.tweened = false;
            members.add(std::move(member));
        });
    }
    draft.picks.parts = addParts(draft.asset, members);
    std::vector<std::pair<Part, Shape>> shapes;
    shapes.reserve(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        shapes.emplace_back(draft.picks.parts[i], movedBy(shapeOf(source, parts[i]), {}, shift));
    }
    setShapes(draft.asset, shapes);
    if (bench.show(edit, draft)) {
        bench.markFresh();
        edit.commit(Text::tr("Paste Colliders"));
    }
    return true;
}

} // namespace graze::app
