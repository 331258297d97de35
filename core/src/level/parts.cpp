#include "level/parts.h"

#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/match.h>
#include <graze/experimental/user_data.h>

namespace graze::level {
namespace {

Ring roundCorners(const Capsule& capsule, double sag)
{
    // With 16 sides or more, no corner of an arc turns enough to make a ledge.
    const double halfStep = std::acos(std::max(0.0, 1 - sag / capsule.radius));
    const int sides = 4 * std::max(4, static_cast<int>(std::ceil(std::numbers::pi / 4 / halfStep)));
    const double step = 360.0 / sides;
    const double start = angleOf(capsule.to - capsule.from) - 90;
    Ring corners;
    const auto addHalf = [&](Vec2 center, double from) {
        corners.push_back(center + directionOf(from) * capsule.radius);
        const int quarter = sides / 4;
        for (int i = static_cast<int>(std::floor(from / step + 1.01)); i * step < from + 180 - step / 100; ++i) {
            corners.push_back(center + directionOf(90.0 * i / quarter) * capsule.radius);
        }
        corners.push_back(center + directionOf(from + 180) * capsule.radius);
    };
    addHalf(capsule.to, start);
    addHalf(capsule.from, start + 180);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) {
        corners.pop_back();
    }
    return corners;
}

std::optional<Capsule> asCapsule(const Shape& shape)
{
    using Round = std::optional<Capsule>;
    return match(
        shape, [](const Rect&) { return Round(); },
        [](const Circle& circle) {
            return Round({circle.center, circle.center, circle.radius});
        },
        [](const Capsule& capsule) { return Round(capsule); }, [](const Polygon&) { return Round(); });
}

/// How far two segments run together.
double sharedLength(const Segment& a, const Segment& b)
{
    const Vec2 axis = unitOr(a.along(), {1, 0});
    const auto [start, end] = std::minmax({dot(b.from - a.from, axis), dot(b.to - a.from, axis)});
    const double first = std::max(start, 0.0);
    const double last = std::min(end, length(a.along()));
    const bool together =
        b.distanceTo(a.from + axis * first) <= onTheRim && b.distanceTo(a.from + axis * last) <= onTheRim;
    return together ? last - first : 0;
}

} // namespace

bool marksOutline(const Kept& kept)
{
    return kept.extras && std::ranges::any_of(userData(kept), [](const Extra& entry) {
               return entry.key == outlineProperty && entry.json == "true";
           });
}

Vec2 Segment::outward() const
{
    return -perpendicular(unitOr(along(), {1, 0}));
}

Box Segment::box() const
{
    return united(boxAt(from), boxAt(to));
}

double Segment::distanceTo(Vec2 point) const
{
    return length(nearestOnSegment(from - point, to - point, {}));
}

std::vector<Segment> sidesOf(const Rings& rings)
{
    std::vector<Segment> sides;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            sides.push_back({ring[i], ring[i + 1 < ring.size() ? i + 1 : 0]});
        }
    }
    return sides;
}

Ring cornersOf(const Shape& shape, double sag)
{
    return match(
        shape,
        [](const Rect& rect) {
            const std::array<Vec2, 4> points = corners(rect);
            return Ring(points.begin(), points.end());
        },
        [sag](const Circle& circle) {
            return roundCorners({circle.center, circle.center, circle.radius}, sag);
        },
        [sag](const Capsule& capsule) { return roundCorners(capsule, sag); },
        [](const Polygon& polygon) { return polygon.open ? polygon.points : outlineOf(polygon); });
}

Parts::Parts(const Scene& scene, const std::string& layer, std::optional<SpriteId> body, const Job& job)
    : m_scene(scene)
{
    m_parts.reserve(scene.sprites.size());
    for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
        const Sprite& sprite = scene.sprites[id];
        if (id % 4096 == 0) {
            stopIfCancelled(job);
        }
        if (sprite.motion || id == body || isOnPassableLayer(scene, sprite)) {
            continue;
        }
        for (const Template& source : templatesOf(*sprite.asset, layer)) {
            if (!source.collider->existsOn(sprite.frame)) {
                continue;
            }
            Part& part = m_parts.emplace_back(Part{&source, id});
            if (isPolyline(source.shape)) {
                const bool marked = marksOutline(source.collider->kept) || marksOutline(sprite.kept);
                part.kind = marked && !part.isOneWay() ? Part::Kind::Outline : Part::Kind::Chain;
            }
        }
    }
    requireClosedOutlines();
}

const std::vector<Parts::Template>& Parts::templatesOf(const Asset& asset, const std::string& layer)
{
    const auto [entry, isNew] = m_templates.try_emplace(&asset);
    if (isNew) {
        const std::vector<Collider>& colliders = asset.collidersOrDefault();
        for (std::size_t i = 0; i < colliders.size(); ++i) {
            if (listsLayer(layer, colliders[i].layer)) {
                Shape shape = colliders[i].shape(asset.frameSize());
                Ring points = asCapsule(shape) ? Ring() : cornersOf(shape, outlineSag);
                entry->second.push_back({&colliders[i], i, std::move(shape), std::move(points)});
            }
        }
    }
    return entry->second;
}

/// A long outline comes in several polylines. If one of them is gone, they enclose nothing, and are plain chains.
void Parts::requireClosedOutlines()
{
    GridRing starts;
    GridRing ends;
    Ring points;
    for (const Part& part : m_parts) {
        if (part.kind == Part::Kind::Outline) {
            place(part, outlineSag, points);
            starts.push_back(toGrid(points.front()));
            ends.push_back(toGrid(points.back()));
        }
    }
    std::ranges::sort(starts);
    std::ranges::sort(ends);
    if (starts != ends) {
        for (Part& part : m_parts) {
            part.kind = part.kind == Part::Kind::Outline ? Part::Kind::Chain : part.kind;
        }
    }
}

Shape Parts::shapeOf(const Part& part) const
{
    return placed(part.source->shape, m_scene.sprites[part.sprite].placement());
}

void Parts::place(const Part& part, double sag, Ring& corners) const
{
    if (part.isRound()) {
        corners = cornersOf(shapeOf(part), sag);
        return;
    }
    const Placement placement = m_scene.sprites[part.sprite].placement();
    corners.resize(part.source->corners.size());
    std::ranges::transform(part.source->corners, corners.begin(), [&](Vec2 point) { return placement.toWorld(point); });
    if (part.kind != Part::Kind::Chain && cross(placement.xAxis(), placement.yAxis()) < 0) {
        std::ranges::reverse(corners);
    }
}

Rings Parts::merged(Which which, double sag, const Job& job, const std::function<bool(const Part&)>& only) const
{
    Merger merger(m_parts.size());
    Ring points;
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        const Part& part = m_parts[i];
        if (i % 4096 == 0) {
            stopIfCancelled(job);
        }
        const bool isWanted = which == Which::All || part.isOneWay() == (which == Which::OneWay);
        if (part.kind == Part::Kind::Chain || !isWanted || (only && !only(part))) {
            continue;
        }
        place(part, sag, points);
        if (part.kind == Part::Kind::Area) {
            merger.addLoop(points);
            continue;
        }
        for (std::size_t k = 1; k < points.size(); ++k) {
            merger.addEdge(toGrid(points[k - 1]), toGrid(points[k]));
        }
    }
    return merger.take(job);
}

std::vector<LevelChain> Parts::chains() const
{
    std::vector<LevelChain> found;
    for (const Part& part : m_parts) {
        if (part.kind == Part::Kind::Chain) {
            found.push_back({{}, part.sprite, part.isOneWay()});
            place(part, outlineSag, found.back().points);
        }
    }
    return found;
}

template <class Test>
std::vector<const Parts::Part*> Parts::withSide(const Box& area, Test test) const
{
    Ring points;
    if (!m_index) {
        m_index.emplace(m_parts.size(), [&](std::size_t i) {
            place(m_parts[i], outlineSag, points);
            return boundsOfPoints(points);
        });
    }
    std::vector<const Part*> found;
    for (const std::size_t index : m_index->within(area)) {
        const Part& part = m_parts[index];
        place(part, outlineSag, points);
        const std::size_t sides = points.size() - (part.kind == Part::Kind::Area ? 0 : 1);
        for (std::size_t i = 0; i < sides; ++i) {
            const Segment side{points[i], points[i + 1 < points.size() ? i + 1 : 0]};
            if (meets(side.box(), area) && test(side)) {
                found.push_back(&part);
                break;
            }
        }
    }
    return found;
}

std::vector<const Parts::Part*> Parts::near(const Segment& segment, double reach) const
{
    return withSide(grown(segment.box(), reach + onTheRim), [&](const Segment& side) {
        return std::min({side.distanceTo(segment.from), side.distanceTo(segment.to), segment.distanceTo(side.from),
                         segment.distanceTo(side.to)}) <= reach + onTheRim;
    });
}

std::vector<const Parts::Part*> Parts::along(const Segment& segment) const
{
    const double least = std::min(onTheRim, length(segment.along()) / 2);
    return withSide(grown(segment.box(), onTheRim), [&](const Segment& side) {
        return dot(side.along(), segment.along()) > 0 && sharedLength(segment, side) > least;
    });
}

void addSprites(std::vector<SpriteId>& sprites, const std::vector<const Parts::Part*>& parts)
{
    for (const Parts::Part* part : parts) {
        if (std::ranges::find(sprites, part->sprite) == sprites.end()) {
            sprites.push_back(part->sprite);
        }
    }
}

Arcs::Arcs(const Parts& parts)
{
    for (const Parts::Part& part : parts.all()) {
        const std::optional<Capsule> capsule = part.isRound() ? asCapsule(parts.shapeOf(part)) : std::nullopt;
        if (!capsule) {
            continue;
        }
        const double radius = capsule->radius;
        for (const Segment& side : sidesOf({roundCorners(*capsule, outlineSag)})) {
            const double inward = radius - Segment{capsule->from, capsule->to}.distanceTo(side.middle());
            if (inward > 1e-7) {
                const double angle = 2 * std::asin(std::min(1.0, length(side.along()) / (2 * radius)));
                m_chords.push_back({side, radius * radius * (angle - std::sin(angle)) / 2});
            }
        }
    }
    m_index = BoxIndex(m_chords.size(), [&](std::size_t i) { return grown(m_chords[i].line.box(), onTheRim); });
}

double Arcs::bulgeOf(const Segment& side) const
{
    double bulge = 0;
    const bool isChord = m_index.any(boxAt(side.middle()), [&](std::size_t i) {
        const Chord& chord = m_chords[i];
        bulge = chord.bulge * length(side.along()) / length(chord.line.along());
        return chord.line.distanceTo(side.from) <= onTheRim && chord.line.distanceTo(side.to) <= onTheRim;
    });
    return isChord ? bulge : 0;
}

} // namespace graze::level
