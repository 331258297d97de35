#include "detect/world_impl.h"
#include "geometry/ray.h"

#include <graze/cast.h>

namespace graze {
namespace {

enum class Wanted { First, All };

/// False also for numbers whose squares would not be finite.
bool isMeasurable(Vec2 v)
{
    return std::abs(v.x) + std::abs(v.y) < 1e150;
}

/// Adding 0 turns -0 into 0, which would otherwise be printed.
Vec2 plainZeros(Vec2 v)
{
    return v + Vec2{};
}

/// The part of a move that is no more than a touch.
double tieOf(Vec2 move)
{
    return touchDepth / std::max(length(move), touchDepth);
}

class RayCaster {
public:
    RayCaster(const World& world, Vec2 from, Vec2 to, const CastFilter& filter)
        : m_world(world), m_ray(from, to - from), m_move(to - from), m_filter(filter)
    {
    }

    [[nodiscard]] Vec2 move() const { return m_move; }
    [[nodiscard]] std::optional<Box> start() const
    {
        return isMeasurable(m_ray.from) ? std::optional(boxAt(m_ray.from)) : std::nullopt;
    }

    [[nodiscard]] std::optional<CastHit> hitOn(SpriteId sprite) const
    {
        const SpriteColliders colliders(m_world, sprite);
        std::optional<CastHit> hit;
        double nearest = anyDistance;
        for (int index = 0; index < colliders.size(); ++index) {
            if (!colliders.exists(index) || (m_filter && !m_filter(sprite, colliders.collider(index)))) {
                continue;
            }
            const std::optional<RayEntry> entry = entryOf(m_ray, colliders.body(index));
            if (entry && entry->distance < nearest - touchDepth) {
                nearest = entry->distance;
                hit = CastHit{sprite, index, nearest > 0 ? nearest / m_ray.reach : 0, plainZeros(entry->normal),
                              m_ray.from + m_ray.direction * nearest};
            }
        }
        return hit;
    }

private:
    const World& m_world;
    Ray m_ray;
    Vec2 m_move;
    const CastFilter& m_filter;
};

class SpriteCaster {
public:
    SpriteCaster(const World& world, SpriteId sprite, Vec2 by, const CastFilter& filter)
        : m_world(world), m_sprite(sprite), m_own(world, sprite), m_move(by), m_filter(filter)
    {
    }

    [[nodiscard]] Vec2 move() const { return m_move; }
    [[nodiscard]] std::optional<Box> start() const
    {
        return isSomewhere(m_world.scene().sprites[m_sprite]) ? m_own.bounds() : std::nullopt;
    }

    [[nodiscard]] std::optional<CastHit> hitOn(SpriteId sprite) const
    {
        if (sprite == m_sprite) {
            return std::nullopt;
        }
        const SpriteColliders colliders(m_world, sprite);
        const double tie = tieOf(m_move);
        std::optional<CastHit> hit;
        for (int index = 0; index < colliders.size(); ++index) {
            if (!colliders.exists(index) || (m_filter && !m_filter(sprite, colliders.collider(index)))) {
                continue;
            }
            for (int own = 0; own < m_own.size(); ++own) {
                if (!m_own.exists(own) || m_world.scene().settings.ignores(m_own.layer(own), colliders.layer(index))) {
                    continue;
                }
                const std::optional<Impact> touch = firstTouch(colliders.body(index), m_own.body(own));
                if (touch && (!hit || touch->time < hit->fraction - tie)) {
                    const Vec2 point = restingPoint(colliders.body(index), m_own.body(own).moved(m_move * touch->time));
                    hit = CastHit{sprite, index, touch->time, touch->normal, point, own};
                }
            }
        }
        return hit;
    }

private:
    /// The first overlap is `touchDepth` deep. This steps back from there to the surface.
    [[nodiscard]] std::optional<Impact> firstTouch(const PlacedBody& target, const PlacedBody& caster) const
    {
        std::optional<Impact> impact = firstOverlap(target, caster, m_move);
        const double closing = impact ? -dot(impact->normal, m_move) : 0;
        if (closing > 0 && impact->time > 0) {
            const auto gapAt = [&](double time) { return collide(target, caster.moved(m_move * time)).separation; };
            const double earlier = std::clamp(impact->time + gapAt(impact->time) / closing, 0.0, impact->time);
            impact->time = std::abs(gapAt(earlier)) <= touchDepth ? earlier : impact->time;
        }
        return impact;
    }

    static Vec2 restingPoint(const PlacedBody& target, const PlacedBody& caster)
    {
        const Contact contact = collide(target, caster);
        return nearestPoints(target, caster.moved(contact.normal * -contact.separation))[0];
    }

    const World& m_world;
    SpriteId m_sprite;
    SpriteColliders m_own;
    Vec2 m_move;
    const CastFilter& m_filter;
};

/// Sorts by fraction, and each run of ties by sprite.
void putInOrder(std::vector<CastHit>& hits, double tie)
{
    std::sort(hits.begin(), hits.end(), [](const CastHit& a, const CastHit& b) { return a.fraction < b.fraction; });
    for (auto first = hits.begin(); first != hits.end();) {
        auto next = first + 1;
        for (; next != hits.end() && next->fraction <= first->fraction + tie; ++next) {
            next->fraction = first->fraction;
        }
        std::sort(first, next, [](const CastHit& a, const CastHit& b) { return a.sprite < b.sprite; });
        first = next;
    }
}

/// In order. With `Wanted::First`, only the first is sure to be right.
template <class Caster>
std::vector<CastHit> castHits(const World& world, const Caster& caster, Wanted wanted)
{
    std::vector<CastHit> hits;
    const std::optional<Box> start = caster.start();
    if (!start || !isMeasurable(caster.move())) {
        return hits;
    }
    World::Impl& impl = world.impl();
    const SpatialIndex& index = impl.rules().info().usesColliders() ? impl.footprints().index() : impl.view();
    const double tie = tieOf(caster.move());
    double until = 1;
    index.walk({grown(*start, 2 * touchDepth), caster.move()}, [&](SpriteId sprite) {
        if (const std::optional<CastHit> hit = caster.hitOn(sprite); hit && hit->fraction <= until) {
            hits.push_back(*hit);
            until = wanted == Wanted::First ? std::min(until, hit->fraction + tie) : until;
        }
        return until;
    });
    putInOrder(hits, tie);
    return hits;
}

template <class Caster>
std::optional<CastHit> firstCastHit(const World& world, const Caster& caster)
{
    const std::vector<CastHit> hits = castHits(world, caster, Wanted::First);
    return hits.empty() ? std::nullopt : std::optional(hits.front());
}

} // namespace

std::vector<CastHit> castRay(const World& world, Vec2 from, Vec2 to, const CastFilter& filter)
{
    return castHits(world, RayCaster(world, from, to, filter), Wanted::All);
}

std::optional<CastHit> firstRayHit(const World& world, Vec2 from, Vec2 to, const CastFilter& filter)
{
    return firstCastHit(world, RayCaster(world, from, to, filter));
}

std::vector<CastHit> castSprite(const World& world, SpriteId sprite, Vec2 by, const CastFilter& filter)
{
    return castHits(world, SpriteCaster(world, sprite, by, filter), Wanted::All);
}

std::optional<CastHit> firstSpriteHit(const World& world, SpriteId sprite, Vec2 by, const CastFilter& filter)
{
    return firstCastHit(world, SpriteCaster(world, sprite, by, filter));
}

} // namespace graze
