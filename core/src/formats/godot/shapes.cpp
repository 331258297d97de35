#include "formats/godot/shapes.h"

#include "formats/common/outlines.h"
#include "formats/common/spelling.h"
#include "formats/engines/slabs.h"
#include "formats/godot/slots.h"
#include "formats/godot/values.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>
#include <graze/experimental/physics.h>
#include <graze/polygon.h>

#include <algorithm>
#include <map>
#include <set>

namespace graze {
namespace {

/// How far a polygon may lie inside the round shape that it stands for, in pixels.
constexpr double roundTolerance = 0.05;
/// Up to so many colliders without a name on a layer get a node each. More take turns, or an instance would carry
/// those of all frames.
constexpr int mostLoneShapes = 16;

struct ShapePiece {
    const Collider* collider = nullptr;
    std::size_t index = 0;
    Shape shape;
    bool oneWay = false; ///< Then `shape` is turned and flipped as the instance is.
    std::size_t body = 0;
};

const Polygon* closedPolygon(const Shape& shape)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon != nullptr && !polygon->open ? polygon : nullptr;
}

bool isConcave(const Shape& shape)
{
    const Polygon* polygon = closedPolygon(shape);
    return polygon != nullptr && !isConvexOutline(outlineOf(*polygon));
}

/// Godot keeps floats, in which a corner near a side may come to lie on it.
bool touchesItselfInFloats(const std::vector<Vec2>& points)
{
    constexpr double nearInFloats = 1e-4;
    for (std::size_t from = 0; from < points.size(); ++from) {
        const std::size_t to = (from + 1) % points.size();
        for (std::size_t other = 0; other < points.size(); ++other) {
            const Vec2 away = points[other] - nearestOnSegment(points[from], points[to], points[other]);
            if (other != from && other != to && dot(away, away) < nearInFloats * nearInFloats) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Shape> convexShapes(const Shape& concave)
{
    const std::vector<Polygon> pieces = convexPieces(std::get<Polygon>(concave));
    return {pieces.begin(), pieces.end()};
}

/// A body's polyline is cut into segments, and a level's outline becomes its slabs. Godot keeps no margin from a
/// `ConcavePolygonShape2D`, so a character would jam at the foot of a slope in one.
std::vector<Shape> solidParts(const Shape& shape, const std::vector<Shape>& slabs, Vec2 pivot)
{
    const auto* line = std::get_if<Polygon>(&shape);
    if (line == nullptr || !line->open) {
        return {shape};
    }
    std::vector<Shape> parts(slabs.size());
    std::ranges::transform(slabs, parts.begin(), [&](const Shape& slab) { return translated(slab, -pivot); });
    for (std::size_t i = 1; slabs.empty() && i < line->points.size(); ++i) {
        if (line->points[i - 1] != line->points[i]) {
            parts.emplace_back(Polygon{{line->points[i - 1], line->points[i]}, true});
        }
    }
    return parts;
}

/// A one-way shape faces the way of its node, which therefore must not turn.
Shape withoutTurn(const Shape& shape)
{
    const auto* rect = std::get_if<Rect>(&shape);
    const auto* capsule = std::get_if<Capsule>(&shape);
    const bool turns = (rect != nullptr && rect->rotation != 0) || (capsule != nullptr && capsule->from != capsule->to);
    return turns ? Polygon{flattened(shape, roundTolerance)} : shape;
}

Placement turnUndoneBy(const GodotPose& pose)
{
    return {{}, {}, 1, pose.rotation, pose.flipX, pose.flipY};
}

std::vector<SlotClaim> claimsOf(const std::vector<ShapePiece>& pieces)
{
    std::map<std::size_t, int> unnamed;
    for (const ShapePiece& piece : pieces) {
        unnamed[piece.body] += int(piece.collider->name.empty());
    }
    std::vector<SlotClaim> claims;
    for (const ShapePiece& piece : pieces) {
        const Collider& collider = *piece.collider;
        std::string group;
        if (!collider.name.empty()) {
            group = std::to_string(piece.body) + godotString(collider.name);
        } else if (unnamed[piece.body] > mostLoneShapes) {
            group = std::to_string(piece.body) + (closedPolygon(piece.shape) != nullptr ? " polygon " : " ") +
                    std::to_string(piece.shape.index());
        }
        claims.push_back({group, &collider.frames});
    }
    return claims;
}

/// Only a `CollisionPolygon2D` takes a concave polygon, and it takes no other kind of shape.
std::vector<ShapePiece> cutInMixedBoxes(const std::vector<ShapePiece>& pieces)
{
    std::set<std::string> mixed;
    for (const ShapePiece& piece : pieces) {
        if (!piece.collider->name.empty() && closedPolygon(piece.shape) == nullptr) {
            mixed.insert(piece.collider->name);
        }
    }
    std::vector<ShapePiece> result;
    for (const ShapePiece& piece : pieces) {
        const bool mustCut = mixed.contains(piece.collider->name) && isConcave(piece.shape);
        for (Shape& shape : mustCut ? convexShapes(piece.shape) : godotPieces(piece.shape)) {
            result.push_back({piece.collider, piece.index, std::move(shape), piece.oneWay, piece.body});
        }
    }
    return result;
}

/// A shape as Godot has it: about the origin of a node that is moved and turned.
struct CenteredShape {
    GodotResource resource;
    Vec2 center;
    double degrees = 0;
};

CenteredShape centeredShape(const GodotSpelling& spell, const Shape& shape)
{
    const auto round = [](Vec2 center, double radius) {
        return CenteredShape{{"CircleShape2D", {{"radius", godotFloat(radius)}}}, center};
    };
    return match(
        shape,
        [&](const Rect& rect) {
            const Vec2 size{rect.width, rect.height};
            const std::string value = spell.vector(spell.isFour() ? size : size / 2);
            return CenteredShape{{"RectangleShape2D", {{spell.pick("extents", "size"), value}}},
                                 Vec2{rect.x, rect.y} + size / 2,
                                 rect.rotation};
        },
        [&](const Circle& circle) { return round(circle.center, circle.radius); },
        [&](const Capsule& capsule) {
            // Godot's stands upright. Version 3 measures it between the centers of its caps, and 4 from tip to tip.
            const Vec2 spine = capsule.to - capsule.from;
            const double height = length(spine) + (spell.isFour() ? 2 * capsule.radius : 0);
            const GodotProperties sizes{{"radius", godotFloat(capsule.radius)}, {"height", godotFloat(height)}};
            return spine == Vec2{}
                       ? round(capsule.from, capsule.radius)
                       : CenteredShape{{"CapsuleShape2D", sizes}, capsule.from + spine / 2, angleOf(spine) - 90};
        },
        [&](const Polygon& polygon) {
            if (!polygon.open) {
                return CenteredShape{{"ConvexPolygonShape2D", {{"points", spell.points(polygon.points)}}}};
            }
            if (polygon.points.size() == 2) {
                return CenteredShape{
                    {"SegmentShape2D",
                     {{"a", spell.vector(polygon.points[0])}, {"b", spell.vector(polygon.points[1])}}}};
            }
            std::vector<Vec2> ends;
            for (std::size_t i = 1; i < polygon.points.size(); ++i) {
                if (polygon.points[i - 1] != polygon.points[i]) {
                    ends.insert(ends.end(), {polygon.points[i - 1], polygon.points[i]});
                }
            }
            return CenteredShape{{"ConcavePolygonShape2D", {{"segments", spell.points(ends)}}}};
        });
}

void keyShape(GodotNode& node, const GodotSlot& slot, const std::vector<GodotResource>& shapes)
{
    node.shapeOn = slot.byFrame(shapes);
    node.swapsShape = std::ranges::count(shapes, shapes.front().type, &GodotResource::type) != std::ssize(shapes);
    if (!node.swapsShape) {
        std::vector<GodotProperties> sizes(shapes.size());
        std::ranges::transform(shapes, sizes.begin(), &GodotResource::properties);
        GodotNode shape;
        slot.key(shape, sizes, sizes.front());
        node.shapeTracks = std::move(shape.tracks);
    }
}

GodotProperties colliderMetadata(const Collider& collider)
{
    const Material material = materialOf(collider);
    const auto number = [](std::optional<double> value) { return value ? godotFloat(*value) : ""; };
    const std::string values = GodotSpelling::dictionary({{"density", number(material.density)},
                                                          {"friction", number(material.friction)},
                                                          {"restitution", number(material.restitution)}});
    const bool renamed = !collider.name.empty() && godotName(collider.name) != collider.name;
    return {{"graze_name", renamed ? godotString(collider.name) : ""},
            {"properties", godotData(collider.kept)},
            {"material", material == Material{} ? "" : values}};
}

GodotNode shapeNode(const GodotSpelling& spell, const GodotSlot& slot, const std::vector<ShapePiece>& pieces,
                    const GodotPose& pose)
{
    const Placement undone = turnUndoneBy(pose);
    std::vector<GodotResource> shapes;
    std::vector<GodotProperties> places;
    std::vector<GodotProperties> metadata;
    bool anyConcave = false;
    for (const std::size_t member : slot.members()) {
        const ShapePiece& piece = pieces[member];
        CenteredShape centered = centeredShape(spell, piece.shape);
        Vec2 flips{1, 1};
        if (piece.oneWay) {
            centered.center = undone.turnBack(centered.center);
            centered.degrees = pose.flipX == pose.flipY ? -pose.rotation : pose.rotation;
            flips = {pose.flipX ? -1.0 : 1.0, pose.flipY ? -1.0 : 1.0};
        }
        anyConcave = anyConcave || isConcave(piece.shape);
        shapes.push_back(std::move(centered.resource));
        places.push_back({{"position", spell.vector(centered.center)},
                          {"rotation", godotFloat(toRadians(centered.degrees))},
                          {"scale", spell.vector(flips)},
                          {"one_way_collision", boolText(piece.oneWay)}});
        metadata.push_back(colliderMetadata(*piece.collider));
    }
    GodotNode node{.type = "CollisionShape2D"};
    slot.key(node, places,
             {{"position", spell.vector({})},
              {"rotation", "0.0"},
              {"scale", spell.vector({1, 1})},
              {"one_way_collision", "false"}});
    if (anyConcave || (shapes.size() == 1 && closedPolygon(pieces[slot.members().front()].shape) != nullptr)) {
        node.type = "CollisionPolygon2D";
        std::vector<GodotProperties> outlines(shapes.size());
        std::ranges::transform(shapes, outlines.begin(), &GodotResource::properties);
        slot.key(node, outlines, {{"polygon", ""}});
    } else {
        keyShape(node, slot, shapes);
    }
    slot.keyMetadata(node, spell, metadata);
    slot.keyPresence(node, "disabled", false);
    return node;
}

} // namespace

std::vector<Shape> godotPieces(const Shape& shape)
{
    return isConcave(shape) && touchesItselfInFloats(std::get<Polygon>(shape).points) ? convexShapes(shape)
                                                                                      : std::vector<Shape>{shape};
}

std::vector<ColliderNode> shapeNodes(const GodotSpelling& spell, const Asset& asset, const ExportOptions& options,
                                     const GodotPose& pose, const std::vector<GodotBody>& bodies)
{
    std::map<const Collider*, std::size_t> bodyOf;
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        for (const Collider* collider : bodies[body].colliders) {
            bodyOf[collider] = body;
        }
    }
    const std::vector<std::vector<Shape>> slabs = slabsOf(asset.collidersOrDefault());
    std::vector<ShapePiece> pieces;
    for (const ExportedShape& exported : exportedShapes(asset, options)) {
        const std::size_t body = bodyOf.at(exported.collider);
        const bool oneWay = exported.collider->oneWay && bodies[body].isSolid();
        const std::vector<Shape> parts = bodies[body].isSolid()
                                             ? solidParts(exported.shape, slabs[exported.index], asset.pivotOrCenter())
                                             : std::vector{exported.shape};
        for (const Shape& part : parts) {
            Shape shape = placed(part, pose.builtIn());
            if (oneWay) {
                shape = withoutTurn(placed(shape, turnUndoneBy(pose)));
            }
            pieces.push_back({exported.collider, pieces.size(), std::move(shape), oneWay, body});
        }
    }
    pieces = cutInMixedBoxes(pieces);
    std::vector<ColliderNode> nodes;
    for (const GodotSlot& slot : GodotSlot::assign(claimsOf(pieces), asset.frames)) {
        const ShapePiece& first = pieces[slot.members().front()];
        nodes.push_back({shapeNode(spell, slot, pieces, pose), first.collider, &bodies[first.body], first.index});
    }
    return nodes;
}

std::vector<GodotNode> fillNodes(const GodotSpelling& spell, const Asset& asset, const GodotPose& pose)
{
    std::vector<ShapePiece> pieces;
    for (const ExportedShape& exported : exportedShapes(asset, ExportOptions{})) {
        if (const auto* polygon = std::get_if<Polygon>(&exported.shape); polygon == nullptr || !polygon->open) {
            pieces.push_back({exported.collider, pieces.size(), placed(exported.shape, pose.builtIn())});
        }
    }
    pieces = cutInMixedBoxes(pieces);
    std::vector<GodotNode> nodes;
    for (const GodotSlot& slot : GodotSlot::assign(claimsOf(pieces), asset.frames)) {
        std::vector<GodotProperties> outlines;
        for (const std::size_t member : slot.members()) {
            outlines.push_back({{"polygon", spell.points(flattened(pieces[member].shape, roundTolerance))}});
        }
        GodotNode& node = nodes.emplace_back(GodotNode{.type = "Polygon2D"});
        slot.key(node, outlines, {{"polygon", ""}});
        slot.keyPresence(node, "visible", true);
    }
    return nodes;
}

} // namespace graze
