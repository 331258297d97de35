#include "formats/engines/slabs.h"

#include "level/parts.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace graze {
namespace {

constexpr double mostSlabRoom = 64;
/// Of the room behind a side. The rest keeps a slab's corners off the far surface.
constexpr double slabShare = 0.75;
/// Pixels. Engines cannot find the center of less.
constexpr double leastSlabSize = 0.01;
/// Where a hole touches a side, the slab reaches so far into it.
constexpr double leastSlabDepth = 0.25;

/// A side of an outline, and how far each end of its slab leans in for each pixel of depth.
struct SlabFace {
    level::Segment side;
    double startLean = 0;
    double endLean = 0;
    std::size_t collider = 0;

    [[nodiscard]] Vec2 axis() const { return unitOr(side.along(), {1, 0}); }

    [[nodiscard]] Polygon slab(double depth) const
    {
        return {{side.from, side.to, side.to + (perpendicular(axis()) - axis() * endLean) * depth,
                 side.from + (perpendicular(axis()) + axis() * startLean) * depth}};
    }

    /// The least depth at which another side gets between the slab's ends.
    [[nodiscard]] std::optional<double> depthOf(const level::Segment& other) const
    {
        // A point's depth, and how far it is past each end. Inside, none is negative.
        const auto margins = [&](Vec2 point) {
            const double along = dot(point - side.from, axis());
            const double depth = cross(axis(), point - side.from);
            return std::array{depth - leastSlabSize, along - startLean * depth,
                              length(side.along()) - along - endLean * depth};
        };
        const std::array from = margins(other.from);
        const std::array to = margins(other.to);
        double first = 0;
        double last = 1;
        for (std::size_t i = 0; i < from.size(); ++i) {
            if (from[i] < 0 && to[i] < 0) {
                return std::nullopt;
            }
            first = from[i] < 0 ? std::max(first, from[i] / (from[i] - to[i])) : first;
            last = to[i] < 0 ? std::min(last, from[i] / (from[i] - to[i])) : last;
        }
        const double nearest = from[0] + (to[0] - from[0]) * (from[0] < to[0] ? first : last);
        return first <= last ? std::optional(nearest + leastSlabSize) : std::nullopt;
    }
};

/// Makes way for another side that leaves an end of the face into the ground: the two share that corner as a miter
/// does.
void miterSlab(SlabFace& face, const level::Segment& other)
{
    constexpr double rounding = 1e-6;
    const auto leanAt = [&](Vec2 corner, Vec2 along, double lean) {
        for (const Vec2 way : {other.from - corner, other.to - corner}) {
            const double depth = cross(face.axis(), way);
            if (depth > rounding && other.distanceTo(corner) < rounding) {
                lean = std::max(lean, (length(way) + dot(way, along)) / depth);
            }
        }
        return lean;
    };
    face.startLean = leanAt(face.side.from, face.axis(), face.startLean);
    face.endLean = leanAt(face.side.to, -face.axis(), face.endLean);
}

void addSlabFaces(std::span<const Vec2> line, std::size_t collider, std::vector<SlabFace>& faces)
{
    constexpr double leastLean = 0.05; // So that an end is never flush with another side.
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (length(line[i] - line[i - 1]) >= leastSlabSize) {
            faces.push_back({{line[i - 1], line[i]}, leastLean, leastLean, collider});
        }
    }
}

} // namespace

std::vector<std::vector<Shape>> slabsOf(const std::vector<Collider>& colliders)
{
    std::vector<SlabFace> faces;
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        const auto* line = std::get_if<Polygon>(&colliders[index].geometry);
        if (line != nullptr && line->open && level::marksOutline(colliders[index].kept)) {
            addSlabFaces(line->points, index, faces);
        }
    }
    const level::BoxIndex sides(faces.size(), [&](std::size_t index) { return faces[index].side.box(); });
    std::vector<std::vector<Shape>> slabs(colliders.size());
    for (SlabFace& face : faces) {
        for (const Vec2 corner : {face.side.from, face.side.to}) {
            for (const std::size_t other : sides.within(boxAt(corner))) {
                miterSlab(face, faces[other].side);
            }
        }
        const double tip = length(face.side.along()) / (face.startLean + face.endLean); // Where the two ends meet.
        double room = std::min(mostSlabRoom, tip);
        for (const std::size_t other : sides.within(bounds(face.slab(room)))) {
            room = std::min(room, face.depthOf(faces[other].side).value_or(room));
        }
        if (tip >= leastSlabSize) {
            const double least = std::min(leastSlabDepth, tip * slabShare);
            slabs[face.collider].emplace_back(face.slab(std::max(least, room * slabShare)));
        }
    }
    return slabs;
}

} // namespace graze
