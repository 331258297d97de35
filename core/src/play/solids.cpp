#include "play/solids.h"

#include "detect/ask.h"
#include "detect/one_shape_rules.h"
#include "pixels/coverage.h"
#include "play/meeting.h"
#include "play/obstacles.h"
#include "play/pixel_exit.h"

#include <graze/experimental/basics.h>
#include <graze/limits.h>

#include <algorithm>

namespace graze {
namespace {

class ColliderSolids final : public Solids {
public:
    explicit ColliderSolids(const PlayColliders& colliders) : m_colliders(colliders), m_world(colliders.world()) {}

    void expect(SpriteId sprite) const override { m_colliders.expect(sprite); }
    std::optional<Box> bounds(Spot spot) const override { return m_colliders.bounds(spot); }

    bool hits(Spot a, Spot b, Parts parts) const override
    {
        return m_colliders.with(
            a, b, parts, [](const PlacedBody& bodyA, const PlacedBody& bodyB) { return overlaps(bodyA, bodyB); });
    }

    std::optional<Penetration> penetration(Spot a, Spot b, Parts parts) const override
    {
        return m_colliders.with(a, b, parts, [&](const PlacedBody& bodyA, const PlacedBody& bodyB) {
            return between(bodyA, bodyB, parts);
        });
    }

    void addPenetrations(Spot a, Spot b, std::vector<Penetration>& all) const override
    {
        m_colliders.forEachPair(a, b, {}, [&](const PlacedBody& bodyA, const PlacedBody& bodyB, Parts parts) {
            if (const std::optional<Penetration> found = between(bodyA, bodyB, parts)) {
                all.push_back(*found);
            }
            return true;
        });
    }

    bool blocks(Spot a, Spot b, Vec2 move, std::optional<Parts> except) const override
    {
        return hasObstacle(m_colliders, a, b, move, except);
    }

    Vec2 centerOffset(Spot a, Spot b, Parts parts) const override
    {
        return m_colliders.with(a, b, parts, [](const PlacedBody& bodyA, const PlacedBody& bodyB) {
            return bodyB.centroid() - bodyA.centroid();
        });
    }

    double grain() const override { return touchDepth; }

    bool joined(Spot a, Spot b) const override
    {
        const SpriteColliders ofA = collidersAt(m_world, a);
        const SpriteColliders ofB = collidersAt(m_world, b);
        // Walls are one whether or not their own layers may meet.
        static const SceneSettings allMeet;
        return !forEachColliderPair(ofA, ofB, allMeet, touchDepth,
                                    [&](int i, int j) { return !areJoined(ofA.body(i), ofB.body(j)); });
    }

    std::optional<Exit> exit(Spot mover, std::span<const Spot> wall, double reach, Vec2 leaning) const override
    {
        return Obstacles(m_world, mover, wall, grown({}, reach)).exit(reach, leaning);
    }

private:
    static std::optional<Penetration> between(const PlacedBody& a, const PlacedBody& b, Parts parts)
    {
        const bool plain = arePlain(a, b);
        if (!plain && !overlaps(a, b)) {
            return std::nullopt;
        }
        const Contact contact = collide(a, b);
        if (contact.relation() != Relation::Overlapping) {
            return std::nullopt;
        }
        return Penetration{parts, -contact.separation, contact.normal, plain};
    }

    const PlayColliders& m_colliders;
    const World& m_world;
};

/// The verdict is the method's own; depths and paths come from the shape that it tests.
class OneShapeSolids final : public Solids {
public:
    explicit OneShapeSolids(const Scene& scene) : m_scene(scene), m_rules(oneShapeRulesOf(scene.settings.method)) {}

    std::optional<Box> bounds(Spot spot) const override
    {
        if (!m_rules.canHitAt(sprite(spot), spot.position)) {
            return std::nullopt;
        }
        return graze::bounds(tested(spot));
    }

    bool hits(Spot a, Spot b, Parts /*parts*/) const override
    {
        return m_rules.hitsAt(sprite(a), a.position, sprite(b), b.position);
    }

    std::optional<Penetration> penetration(Spot a, Spot b, Parts parts) const override
    {
        if (!hits(a, b, parts)) {
            return std::nullopt;
        }
        const Contact contact = collide(tested(a), tested(b));
        return Penetration{parts, std::max(-contact.separation, 0.0), contact.normal};
    }

    bool blocks(Spot a, Spot b, Vec2 move, std::optional<Parts> except) const override
    {
        if (except) {
            return false;
        }
        const Body still(tested(a));
        const Body moving(tested(b));
        // Whole pixels and floats make the tested shape move a little more or less than its sprite.
        const Vec2 roundedMove = centroid(tested(b.moved(move))) - moving.centroid();
        return firstObstacle({still, {}}, {moving, {}}, roundedMove) || (hits(a, b.moved(move), {}) && !hits(a, b, {}));
    }

    Vec2 centerOffset(Spot a, Spot b, Parts /*parts*/) const override
    {
        return m_rules.centerOffsetAt(sprite(a), a.position, sprite(b), b.position);
    }

    double grain() const override { return m_rules.grain(); }
    bool mergesWalls() const override { return m_scene.settings.method == Method::Box; }

    /// Rounding to whole pixels may open a gap of one between sprites that touch.
    bool joined(Spot a, Spot b) const override { return collide(tested(a), tested(b)).separation <= grain(); }

    std::optional<Exit> exit(Spot mover, std::span<const Spot> wall, double reach, Vec2 leaning) const override
    {
        Obstacles obstacles(grown({}, reach));
        const Body moving(tested(mover));
        for (const Spot piece : wall) {
            if (bounds(piece)) {
                const Body still(tested(piece));
                obstacles.add({still, {}}, {moving, {}}, piece);
            }
        }
        std::optional<Exit> found = obstacles.exit(reach, leaning);
        const auto isFree = [&](Vec2 move) {
            return std::ranges::none_of(wall, [&](Spot piece) { return hits(piece, mover.moved(move), {}); });
        };
        if (!found || isFree(found->move)) {
            return found;
        }
        // The tested shape lags behind a sprite that crosses zero, or whose position a float cannot hold.
        const auto onward = [&](double part) { return part == 0 ? 0 : std::copysign(grain(), part); };
        const Vec2 more{onward(found->move.x), onward(found->move.y)};
        for (const Vec2 extra : {Vec2{more.x, 0}, Vec2{0, more.y}, more, more * 2}) {
            if (isFree(found->move + extra)) {
                found->move = found->move + extra;
                break;
            }
        }
        return found;
    }

private:
    const Sprite& sprite(Spot spot) const { return m_scene.sprites[spot.sprite]; }
    Shape tested(Spot spot) const { return m_rules.shapeAt(sprite(spot), spot.position); }

    const Scene& m_scene;
    const OneShapeRules& m_rules;
};

/// Pixels have no depth and no path, so both are found by trying positions along a line. Normals come from the masks.
class PixelSolids final : public Solids {
public:
    explicit PixelSolids(const World& world) : m_world(world) {}

    std::optional<Box> bounds(Spot spot) const override
    {
        const PixelBox box = coverageBounds(movedTo(m_world.scene().sprites[spot.sprite], spot.position));
        if (box.empty()) {
            return std::nullopt;
        }
        return grown(toBox(box), 1);
    }

    bool hits(Spot a, Spot b, Parts /*parts*/) const override
    {
        // A refusal means that the bounds share billions of pixels.
        return pixelsHitAt(m_world, a, b).value_or(true);
    }

    std::optional<Penetration> penetration(Spot a, Spot b, Parts parts) const override
    {
        const Vec2 normal = normalOf(a, b);
        if (normal == Vec2{}) {
            return std::nullopt;
        }
        double depth = 1;
        while (depth < 4 * limits::coordinate && hits(a, b.moved(normal * depth), parts)) {
            depth += pixelStride(depth);
        }
        return Penetration{parts, depth, normal};
    }

    bool blocks(Spot a, Spot b, Vec2 move, std::optional<Parts> except) const override
    {
        if (except) {
            return false;
        }
        if (hits(a, b, {})) {
            return dot(move, normalOf(a, b)) < 0;
        }
        const double distance = length(move);
        double along = 1;
        while (along < distance && !hits(a, b.moved(move * (along / distance)), {})) {
            along += pixelStride(along);
        }
        return along < distance || hits(a, b.moved(move), {});
    }

    Vec2 centerOffset(Spot a, Spot b, Parts /*parts*/) const override { return center(b) - center(a); }

    double grain() const override { return 1; }
    bool joined(Spot a, Spot b) const override { return pixelsJoin(m_world, a, b); }

    std::optional<Exit> exit(Spot mover, std::span<const Spot> wall, double reach, Vec2 leaning) const override
    {
        return pixelExit(m_world, mover, wall, reach, leaning);
    }

private:
    /// Zero unless they hit.
    Vec2 normalOf(Spot a, Spot b) const
    {
        const Vec2 apart = unitOr(centerOffset(a, b, {}), {1, 0});
        const std::optional<Exit> way = exit(b, {&a, 1}, 4 * limits::coordinate, apart);
        if (!way) {
            return apart;
        }
        const Vec2 straight = unitOr(way->move, {});
        return way->surfaces.size() == 1 && dot(way->surfaces[0].normal, straight) > 0 ? way->surfaces[0].normal
                                                                                       : straight;
    }

    Vec2 center(Spot spot) const
    {
        const Sprite& sprite = m_world.scene().sprites[spot.sprite];
        return sprite.placement().toWorld(sprite.asset->frameSize() / 2) + (spot.position - sprite.position);
    }

    const World& m_world;
};

} // namespace

void Solids::addPenetrations(Spot a, Spot b, std::vector<Penetration>& all) const
{
    if (const std::optional<Penetration> only = penetration(a, b, {})) {
        all.push_back(*only);
    }
}

std::unique_ptr<Solids> colliderSolids(const PlayColliders& colliders)
{
    return std::make_unique<ColliderSolids>(colliders);
}

std::unique_ptr<Solids> makeSolids(const PlayColliders& colliders)
{
    const World& world = colliders.world();
    switch (infoOf(world.scene().settings.method).subject) {
    case MethodInfo::Subject::Colliders: return colliderSolids(colliders);
    case MethodInfo::Subject::Pixels: return std::make_unique<PixelSolids>(world);
    case MethodInfo::Subject::OneShape: break;
    }
    return std::make_unique<OneShapeSolids>(world.scene());
}

Result<bool> pixelsHitAt(const World& world, Spot a, Spot b)
{
    const Sprite& first = world.scene().sprites[a.sprite];
    const Sprite& second = world.scene().sprites[b.sprite];
    if (first.position == a.position && second.position == b.position) {
        return spritesHit(world, Method::Pixel, first, second);
    }
    return spritesHit(world, Method::Pixel, movedTo(first, a.position), movedTo(second, b.position));
}

} // namespace graze
