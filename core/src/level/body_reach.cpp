#include "level/body_reach.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/tile_map.h>

#include <limits>

namespace graze::level {
namespace {

/// The body covers less than its places allow, by this much, so that what it can only touch stays out of reach.
constexpr double coverInset = 5 * clearance;

template <class Wanted>
std::vector<Shape> placedColliders(const Sprite& sprite, Wanted wanted)
{
    std::vector<Shape> shapes;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        if (collider.existsOn(sprite.frame) && wanted(collider)) {
            shapes.push_back(placed(collider.shape(sprite.asset->frameSize()), sprite.placement()));
        }
    }
    return shapes;
}

std::vector<Shape> placedColliders(const Sprite& sprite)
{
    return placedColliders(sprite, [](const Collider&) { return true; });
}

/// Games that draw no shapes on their tiles move the player's whole picture.
std::vector<Shape> orTileFrame(std::vector<Shape> shapes, const Scene& scene, const Sprite& body)
{
    if (body.asset->collidersOrDefault().empty() && isMapTile(scene, body)) {
        const Vec2 size = body.asset->frameSize();
        shapes.push_back(placed(Rect{0, 0, size.x, size.y}, body.placement()));
    }
    return shapes;
}

Box boundsOfShapes(std::span<const Shape> shapes)
{
    Box box = bounds(shapes.front());
    for (const Shape& shape : shapes) {
        box = united(box, bounds(shape));
    }
    return box;
}

Walls wallsOf(const Parts& parts, const Rings& solid, Parts::Which which, const Job& job)
{
    const bool oneWay = which == Parts::Which::OneWay;
    const auto isPlain = [](const Parts::Part& part) { return !part.isRound() && !part.isOneWay(); };
    Walls walls;
    if (!std::ranges::all_of(parts.all(), isPlain)) {
        walls.solid = parts.merged(which, fitSag, job);
    } else if (!oneWay) {
        walls.solid = solid;
    }
    for (LevelChain& chain : parts.chains()) {
        if (chain.oneWay == oneWay) {
            walls.chains.push_back(std::move(chain.points));
        }
    }
    return walls;
}

void addWorldsEdge(Walls& walls, const Box& world, LevelSettings::Edge edge)
{
    if (edge == LevelSettings::Edge::Open) {
        return;
    }
    Ring& chain = walls.chains.emplace_back(Ring{
        {world.left, world.bottom}, {world.left, world.top}, {world.right, world.top}, {world.right, world.bottom}});
    if (edge == LevelSettings::Edge::Wall) {
        chain.push_back({world.left, world.bottom});
    }
}

/// The places at which the body comes down on a one-way collider. Each top counts on its own, since the body can land
/// on one while it still overlaps another.
std::vector<Segment> hatchesOf(const Walls& oneWay, const Figure& opposite, const Job& job)
{
    const auto facesUp = [](const Segment& side) { return side.outward().y < -1e-6; };
    Rings tops = oneWay.chains;
    for (const Segment& side : sidesOf(oneWay.solid)) {
        if (facesUp(side)) {
            tops.push_back({side.from, side.to});
        }
    }
    std::vector<Segment> hatches;
    for (const Ring& top : tops) {
        std::ranges::copy_if(sidesOf(opposite.sweptOver({}, {top}, job)), std::back_inserter(hatches), facesUp);
    }
    return hatches;
}

Rings withHatches(const Rings& blocked, std::span<const Segment> hatches, const Job& job)
{
    Merger merger;
    for (const Ring& ring : blocked) {
        merger.addLoop(ring);
    }
    for (const Segment& hatch : hatches) {
        const Vec2 down = -hatch.outward() * hatchThickness;
        const Vec2 on = -perpendicular(down);
        merger.addLoop(Ring{hatch.from - on, hatch.to + on, hatch.to + on + down, hatch.from - on + down});
    }
    return merger.take(job);
}

/// All that is not blocked, within a frame that leaves room to go around everything.
Rings freePlaces(Rings blocked, Box frame)
{
    for (Ring& ring : blocked) {
        frame = united(frame, boundsOfPoints(ring));
        std::ranges::reverse(ring);
    }
    blocked.push_back(ringAround(grown(frame, 1)));
    return blocked;
}

/// One in the world, if there is any.
Vec2 nearestPlace(const Space& space, Vec2 point, const Box& world)
{
    Vec2 best = point;
    std::pair least(true, std::numeric_limits<double>::infinity());
    for (const Segment& side : sidesOf(space.rings())) {
        const Vec2 step = unitOr(side.along(), {}) * clearance;
        const Vec2 place = nearestOnSegment(side.from + step, side.to - step, point) + perpendicular(step);
        const std::pair cost(!meets(boxAt(place), world), length(place - point));
        if (cost < least && space.pieceAt(place)) {
            best = place;
            least = cost;
        }
    }
    return best;
}

/// Tells whether shapes overlap an area.
class Cover {
public:
    Cover(Rings area, const Job& job)
        : m_sides(sidesOf(area)), m_index(m_sides.size(), [this](std::size_t i) { return m_sides[i].box(); }),
          m_space(std::move(area), {}, job)
    {
    }

    [[nodiscard]] bool overlaps(const Shape& shape) const
    {
        if (m_space.pieceAt(cornersOf(shape, outlineSag).front())) {
            return true;
        }
        const Body body(shape);
        return m_index.any(bounds(shape), [&](std::size_t i) {
            const Body side(Capsule{m_sides[i].from, m_sides[i].to, clearance / 2});
            return graze::overlaps({body, {}}, {side, {}});
        });
    }

private:
    std::vector<Segment> m_sides;
    BoxIndex m_index;
    Space m_space;
};

/// The sprites with colliders of which none is solid, and the bounds of those.
std::vector<std::pair<SpriteId, Box>> goalsOf(const Parts& parts, SpriteId body)
{
    const std::vector<Sprite>& sprites = parts.scene().sprites;
    std::vector<bool> passedOver(sprites.size());
    passedOver[body] = true;
    for (const Parts::Part& part : parts.all()) {
        passedOver[part.sprite] = true;
    }
    std::vector<std::pair<SpriteId, Box>> goals;
    for (SpriteId id = 0; id < sprites.size(); ++id) {
        if (const auto shapes = passedOver[id] ? std::vector<Shape>() : placedColliders(sprites[id]); !shapes.empty()) {
            goals.emplace_back(id, boundsOfShapes(shapes));
        }
    }
    return goals;
}

} // namespace

std::vector<Shape> bumpersOf(const Scene& scene, const Sprite& body, const std::string& layer)
{
    const auto isStopped = [&](const Collider& collider) {
        return !scene.settings.ignores(collider.layer, firstLayerOf(layer));
    };
    return orTileFrame(placedColliders(body, isStopped), scene, body);
}

LevelReach reachOf(const Parts& parts, const Rings& solid, SpriteId body, const LevelSettings& settings,
                   std::vector<LevelFinding>& findings, const Job& job)
{
    const Scene& scene = parts.scene();
    const Box world = scene.settings.world.box();
    const std::vector<Shape> bumpers = bumpersOf(scene, scene.sprites[body], settings.layer);
    const Box standing = boundsOfShapes(bumpers);
    const Vec2 middle = standing.center();
    const double size = std::max(standing.width(), standing.height());
    const Figure figure(bumpers, middle, clearance);
    const Figure opposite = figure.opposite();

    Walls walls = wallsOf(parts, solid, Parts::Which::TwoWay, job);
    addWorldsEdge(walls, world, settings.edge);
    Roaming roaming{.start = middle,
                    .body = boxAround({}, Vec2{standing.width(), standing.height()} / 2),
                    .hatches = hatchesOf(wallsOf(parts, solid, Parts::Which::OneWay, job), opposite, job)};
    Rings blocked = opposite.sweptOver(walls.solid, walls.chains, job);
    if (!roaming.hatches.empty()) {
        blocked = withHatches(blocked, roaming.hatches, job);
    }
    const std::vector<std::pair<SpriteId, Box>> goals = goalsOf(parts, body);
    Box everything = united(world, standing);
    for (const auto& [id, box] : goals) {
        everything = united(everything, box);
    }
    Space space(freePlaces(std::move(blocked), grown(everything, 2 * size)), roaming.hatches, job);

    LevelReach reach{.body = body};
    if (!space.pieceAt(middle)) {
        roaming.start = nearestPlace(space, middle, world);
        if (const Vec2 move = withoutClearance(roaming.start - middle); move != Vec2{}) {
            reach.freedBy = move;
        }
    }
    space.flood(std::array{roaming.start});
    roaming.places = space.reachedRings();
    reach.passages = passagesOf(walls, figure, space, parts, settings.tolerance, job);
    findLeaks(roaming, walls, world, reach, job);
    if (!reach.leaks.empty()) {
        const auto [from, to] = reach.leaks.front();
        findings.push_back({LevelFinding::Kind::Escape, (from + to) / 2, length(to - from), {body}, from, to});
    }

    const std::vector<Shape> whole = orTileFrame(placedColliders(scene.sprites[body]), scene, scene.sprites[body]);
    Rings covered = Figure(whole, middle, coverInset).sweptOver(roaming.places, {}, job);
    reach.region =
        outlinesOf(reach.leaks.empty() ? covered : partInside(covered, grown(united(world, standing), size)));
    const Cover cover(goals.empty() ? Rings() : std::move(covered), job);
    for (const auto& [id, box] : goals) {
        stopIfCancelled(job);
        if (std::ranges::none_of(placedColliders(scene.sprites[id]),
                                 [&](const Shape& shape) { return cover.overlaps(shape); })) {
            findings.push_back({LevelFinding::Kind::Unreachable,
                                scene.sprites[id].position,
                                std::max(box.width(), box.height()),
                                {id},
                                {box.left, box.top},
                                {box.right, box.bottom}});
        }
    }
    return reach;
}

double withoutClearance(double pixels)
{
    return std::round(pixels * 1e3) / 1e3 + 0.0;
}

Vec2 withoutClearance(Vec2 point)
{
    return {withoutClearance(point.x), withoutClearance(point.y)};
}

} // namespace graze::level
