#include "document/part_edits.h"

#include "document/collider_edits.h"
#include "document/sprite_edits.h"
#include "document/tidy.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/names.h>
#include <graze/experimental/polylines.h>

#include <algorithm>
#include <map>

namespace graze::app {
namespace {

std::string usualNameOf(Part::Kind kind, const std::string& layer)
{
    if (kind == Part::Kind::Point) {
        return "point";
    }
    return layer == Collider().layer ? "box" : layer;
}

std::optional<Track> trackToJoin(const Workbench& bench, const Asset& asset, Part::Kind kind)
{
    std::optional<Track> found;
    for (const Track& track : tracksOf(asset)) {
        const bool fits = track.kind == kind && (kind == Part::Kind::Point || track.layer == bench.layer()) &&
                          posesOf(asset, track)[bench.frame()].empty();
        if (fits && (bench.isChosen(track) || (!found && track.name == usualNameOf(kind, bench.layer())))) {
            found = track;
        }
    }
    return found;
}

/// The selected frames, where there are several. Else a blow lasts a frame, and anything else throughout.
std::optional<std::vector<int>> framesOfNewPart(const Workbench& bench, const std::vector<Pose>& taken, bool isBlow)
{
    const std::vector<int> order = bench.frames();
    auto [first, last] = bench.range();
    if (first == last && !isBlow) {
        if (taken.empty()) {
            return std::nullopt;
        }
        while (last + 1 < std::ssize(order) && taken[order[last + 1]].empty()) {
            ++last;
        }
    }
    std::vector<int> frames(order.begin() + first, order.begin() + last + 1);
    std::erase_if(frames, [&](int frame) { return !taken.empty() && !taken[frame].empty(); });
    std::ranges::sort(frames);
    return frames;
}

Box pickedBounds(const Workbench& bench)
{
    const std::vector<Part>& parts = bench.picks().parts;
    Box all = bounds(shapeOf(*bench.asset(), parts.front()));
    for (const Part part : parts) {
        all = united(all, bounds(shapeOf(*bench.asset(), part)));
    }
    return all;
}

Text deleteVertices(Workbench& bench)
{
    const std::vector<int> vertices = bench.picks().vertices;
    Draft draft = bench.keyed();
    Polygon polygon = std::get<Polygon>(shapeOf(draft.asset, draft.picks.parts.front()));
    if (polygon.open && polygon.points.size() < vertices.size() + 2) {
        return Text::tr("A polyline needs two vertices. Press Esc, then Delete, to remove all of it.");
    }
    if (!polygon.open && polygon.points.size() < vertices.size() + 3) {
        return Text::tr("A polygon needs three vertices. Press Esc, then Delete, to remove all of it.");
    }
    std::for_each(vertices.rbegin(), vertices.rend(),
                  [&](int vertex) { polygon.points.erase(polygon.points.begin() + vertex); });
    // A neighbor takes over, so that the next Delete does not take the whole polygon.
    draft.picks.vertices = {std::max(vertices.front() - 1, 0)};
    setShape(draft.asset, draft.picks.parts.front(), polygon);
    Transaction edit(bench.document());
    bench.show(edit, draft);
    edit.commit(Text::tr("Delete Vertex"));
    return {};
}

} // namespace

std::string freeTrackName(const Asset& asset, Part::Kind kind, const std::string& wanted)
{
    UniqueNames names;
    for (const Track& track : tracksOf(asset)) {
        if (track.kind == kind) {
            names.reserve(track.name);
        }
    }
    return names.take(wanted);
}

void dropStandIn(Asset& asset)
{
    if (asset.hasImage() && !asset.colliders) {
        asset.colliders = Colliders();
    }
}

Draft withNewPart(const Workbench& bench, Part::Kind kind)
{
    Draft draft{*bench.asset()};
    Asset& asset = draft.asset;
    const bool isPoint = kind == Part::Kind::Point;
    if (!isPoint) {
        dropStandIn(asset);
    }
    Collider collider{.layer = bench.layer()};
    if (bench.isCharacter() || isPoint) {
        collider.name = freeTrackName(asset, kind, usualNameOf(kind, bench.layer()));
    }
    if (bench.isCharacter()) {
        std::vector<Pose> taken;
        if (const std::optional<Track> track = trackToJoin(bench, asset, kind)) {
            taken = posesOf(asset, *track);
            if (!isPoint) {
                const Collider& first = asset.collidersOrDefault()[track->members.front()];
                collider.oneWay = first.oneWay;
                collider.material = first.material;
            }
            collider.name = track->name;
            for (const int frame : bench.frames()) {
                collider.kept.extras =
                    taken[frame].empty() ? collider.kept.extras : keptOf(asset, track->part(taken[frame][0])).extras;
            }
            nameTrack(asset, *track, track->name);
            removeParts(asset, track->parts(), {});
        }
        collider.frames = framesOfNewPart(bench, taken, !isPoint && bench.layer() == "hit");
    }
    draft.picks.parts = {
        isPoint ? addPart(asset, NamedPoint{.name = collider.name, .frames = collider.frames, .kept = collider.kept})
                : addPart(asset, std::move(collider))};
    return draft;
}

bool reshape(Draft& draft, const std::function<Shape(Shape)>& change)
{
    std::vector<std::pair<Part, Shape>> shapes;
    for (const Part part : draft.picks.parts) {
        const Shape before = shapeOf(draft.asset, part);
        if (Shape after = change(before); after != before) {
            shapes.emplace_back(part, std::move(after));
        }
    }
    setShapes(draft.asset, shapes);
    return !shapes.empty();
}

void reshapePicked(Workbench& bench, const Text& name, const std::function<Shape(Shape)>& change, Run run)
{
    Transaction edit(bench.document());
    if (Draft draft = bench.keyed(); reshape(draft, change) && bench.show(edit, draft)) {
        edit.commit(name, run);
    }
}

Shape movedBy(Shape shape, std::span<const int> vertices, Vec2 by)
{
    for (const int vertex : vertices) {
        Vec2& point = std::get<Polygon>(shape).points[vertex];
        point = shifted(point, by);
    }
    return vertices.empty() && by != Vec2{} ? tidied(translated(shape, by)) : shape;
}

void nudgePicked(Workbench& bench, Vec2 by)
{
    const Vec2 move = bench.sprite().placement().turnBack(by);
    const std::vector<int> vertices = bench.picks().vertices;
    reshapePicked(
        bench, Text::tr("Move Collider"), [&](Shape shape) { return movedBy(std::move(shape), vertices, move); },
        Run::NudgeCollider);
}

void mirrorPicked(Workbench& bench, Qt::Orientation orientation)
{
    const Placement mirror({}, bench.asset()->pivotOrCenter(), 1, 0, orientation == Qt::Horizontal,
                           orientation == Qt::Vertical);
    reshapePicked(bench, Text::tr("Mirror"), [&](const Shape& shape) { return tidied(placed(shape, mirror)); });
}

void turnPicked(Workbench& bench, double degrees)
{
    const Placement turn({}, pickedBounds(bench).center(), 1, degrees, false, false);
    reshapePicked(bench, Text::tr("Reshape Collider"), [&](const Shape& shape) { return tidied(placed(shape, turn)); });
}

Text duplicatePicked(Workbench& bench)
{
    Transaction edit(bench.document());
    Draft draft{*bench.asset()};
    std::map<Part::Kind, UniqueNames> names;
    for (const Track& track : bench.tracks()) {
        names[track.kind].reserve(track.name);
    }
    NewParts copies;
    for (const Part part : bench.picks().parts) {
        const auto addCopy = [&](auto copy) {
            if (bench.isCharacter() || !copy.name.empty()) {
                copy.name = names[part.kind].take(bench.trackOf(part).name);
            }
            copy.tweened = false;
            copies.add(std::move(copy));
        };
        part.kind == Part::Kind::Point ? addCopy((*draft.asset.points)[part.index])
                                       : addCopy(draft.asset.collidersOrDefault()[part.index]);
    }
    draft.picks.parts = addParts(draft.asset, copies);
    if (!bench.show(edit, draft)) {
        return {};
    }
    bench.markFresh();
    edit.commit(Text::tr("Duplicate Collider"));
    return Text::tr("The copy lies on the original. Drag it, or press X to mirror it about the pivot.");
}

Text deletePicked(Workbench& bench)
{
    if (!bench.picks().vertices.empty()) {
        return deleteVertices(bench);
    }
    if (bench.picks().parts.empty()) {
        return {};
    }
    Transaction edit(bench.document());
    const std::size_t rows = bench.tracks().size();
    Draft draft{*bench.asset()};
    removeParts(draft.asset, bench.reachOfPicks());
    bench.show(edit, draft);
    edit.commit(Text::tr("Delete Collider"));
    return bench.isCharacter() && bench.tracks().size() == rows
               ? Text::tr("Switched off up to its next key. Character > Delete Row removes it from all frames.")
               : Text();
}

void insertVertex(Workbench& bench)
{
    const int vertex = bench.picks().vertices.front();
    Transaction edit(bench.document());
    Draft draft = bench.keyed();
    reshape(draft, [&](Shape shape) {
        std::vector<Vec2>& points = std::get<Polygon>(shape).points;
        const bool extends = isPolyline(shape) && vertex + 1 == std::ssize(points);
        const Vec2 added = extends ? tidied(points[vertex] + (points[vertex] - points[vertex - 1]) / 2)
                                   : (points[vertex] + points[(vertex + 1) % points.size()]) / 2;
        points.insert(points.begin() + vertex + 1, added);
        return shape;
    });
    draft.picks.vertices = {vertex + 1};
    bench.show(edit, draft);
    edit.commit(Text::tr("Insert Vertex"));
}

Text openOrClosePicked(Workbench& bench)
{
    const Polygon before = std::get<Polygon>(bench.pickedShape().value());
    const std::vector<int>& vertices = bench.picks().vertices;
    const int last = static_cast<int>(before.points.size()) - 1;
    const Polygon after = before.open ? closed(before) : openedAt(before, vertices.empty() ? last : vertices.front());
    if (const std::optional<PolygonFault> fault = faultOf(after)) {
        return fault->kind == PolygonFault::Kind::NoArea ? Text::tr("Not closed: the polygon would have no area.")
                                                         : Text::tr("Not closed: the outline would cross itself.");
    }
    Transaction edit(bench.document());
    Draft draft = bench.keyed();
    reshape(draft, [&](const Shape&) { return Shape(after); });
    draft.picks.vertices.clear();
    bench.show(edit, draft);
    edit.commit(after.open ? Text::tr("Open Polygon") : Text::tr("Close Polyline"));
    return {};
}

void pickNeighbor(Workbench& bench, int by)
{
    std::vector<std::pair<Track, std::optional<Part>>> stops;
    for (const Track& track : bench.tracks()) {
        const Pose pose = posesOf(*bench.asset(), track)[bench.frame()];
        for (const int member : pose) {
            stops.emplace_back(track, track.part(member));
        }
        if (pose.empty()) {
            stops.emplace_back(track, std::nullopt);
        }
    }
    if (stops.empty()) {
        return;
    }
    const auto now = std::ranges::find_if(stops, [&](const auto& stop) {
        return stop.second ? bench.picks().has(*stop.second) : bench.isChosen(stop.first);
    });
    const auto& [track, part] =
        stops[now == stops.end() ? 0 : (now - stops.begin() + by + stops.size()) % stops.size()];
    part ? bench.pick({{*part}}) : bench.choose(track);
}

bool movePivot(Workbench& bench, Transaction& edit, Asset asset, Vec2 pivot)
{
    if (pivot != asset.pivotOrCenter()) {
        asset.pivot = pivot;
    }
    const Shared<Asset> moved = asset;
    return bench.show(edit, std::move(asset), [&](Sprite& sprite) {
        const Vec2 corner = sprite.placement().toWorld({});
        sprite.asset = moved;
        pin(sprite, {}, corner);
    });
}

} // namespace graze::app
