#include "level/check.h"
#include "level/faults.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/match.h>
#include <graze/experimental/tile_map.h>

namespace graze {
namespace level {
namespace {

/// Each costs a check of the whole level.
constexpr std::size_t mostTries = 12;
constexpr double samePlace = 1e-5;

std::vector<Fault> faultsIn(const Parts& parts, double tolerance, const Job& job)
{
    return faultsOf(ringsOf(outlinesOf(parts.merged(Parts::Which::All, outlineSag, job))), Arcs(parts), tolerance, job);
}

/// With each corner where `moved` puts it, if the shape can follow. An upright rectangle moves whole sides.
template <class Moved>
Shape withCorners(const Shape& shape, Moved moved)
{
    return match(
        shape,
        [&](const Rect& rect) -> Shape {
            if (std::fmod(rect.rotation, 90) != 0) {
                return rect;
            }
            const Box old = bounds(shape);
            Box box = old;
            for (const Vec2 corner : ringAround(old)) {
                const Vec2 target = moved(corner);
                double& x = corner.x == old.left ? box.left : box.right;
                double& y = corner.y == old.top ? box.top : box.bottom;
                x = target.x == corner.x ? x : target.x;
                y = target.y == corner.y ? y : target.y;
            }
            return box == old ? rect : Rect{box.left, box.top, tidied(box.width()), tidied(box.height())};
        },
        [](const Circle& circle) -> Shape { return circle; }, [](const Capsule& capsule) -> Shape { return capsule; },
        [&](Polygon polygon) -> Shape {
            std::ranges::transform(polygon.points, polygon.points.begin(), moved);
            return polygon;
        });
}

/// The snaps that are worth a try, best first.
class Snaps {
public:
    Snaps(const Fault& fault, const Parts& parts, double tolerance)
        : m_fault(fault), m_scene(parts.scene()), m_tolerance(tolerance)
    {
        const std::array sides{fault.partsOf(0, parts), fault.partsOf(1, parts)};
        for (const SpriteId suspect : suspectsOf(fault, parts, tolerance)) {
            for (std::size_t side = 0; side < sides.size(); ++side) {
                for (const Parts::Part* part : sides[side]) {
                    if (part->sprite == suspect) {
                        addFor(*part, side);
                    }
                }
            }
        }
    }

    [[nodiscard]] const std::vector<LevelMend>& all() const { return m_snaps; }

private:
    void addFor(const Parts::Part& part, std::size_t side)
    {
        const Sprite& sprite = m_scene.sprites[part.sprite];
        const Placement placement = sprite.placement();
        const Vec2 closing = m_fault.closing(side);
        const Vec2 size = sprite.asset->frameSize();
        const Vec2 inFrame = placement.turnBack(closing) / sprite.scale;
        const auto toBorder = [&](Vec2 corner) { return snappedToFrame(corner, size, m_tolerance / sprite.scale); };
        const auto closedWhere = [&](const Segment& stretch) {
            return withCorners(part.source->shape, [&](Vec2 corner) {
                return stretch.distanceTo(placement.toWorld(corner)) <= samePlace ? tidied(corner + inFrame) : corner;
            });
        };

        // First only the way that the fault runs, since a shape may stop short of its other borders on purpose.
        addShape(part, withCorners(part.source->shape, [&](Vec2 corner) {
                     const Vec2 move = toBorder(corner) - corner;
                     return Vec2{move.x * inFrame.x > 0 ? toBorder(corner).x : corner.x,
                                 move.y * inFrame.y > 0 ? toBorder(corner).y : corner.y};
                 }));
        addShape(part, withCorners(part.source->shape, toBorder));
        addMove(part, moveOntoGrid(sprite, m_tolerance));
        const bool fillsFrame = bounds(part.source->shape) == Box{0, 0, size.x, size.y};
        if (fillsFrame) {
            addMove(part, closing);
        }
        if (m_fault.finding.kind == LevelFinding::Kind::Ledge) {
            const Vec2 end = side == 0 ? m_fault.finding.from : m_fault.finding.to;
            addShape(part, closedWhere({end, end}));
        }
        const Segment& stretch = m_fault.sides[side];
        const Vec2 beyond = unitOr(stretch.along(), {}) * (length(size) * sprite.scale);
        addShape(part, closedWhere({stretch.from - beyond, stretch.to + beyond}));
        addMove(part, closing);
    }

    void addShape(const Parts::Part& part, const Shape& shape)
    {
        const Sprite& sprite = m_scene.sprites[part.sprite];
        const LevelMend mend{part.sprite, part.source->index, shape, sprite.position};
        if (shape != part.source->shape && validate(mendedAsset(*sprite.asset, mend))) {
            add(mend);
        }
    }

    void addMove(const Parts::Part& part, Vec2 move)
    {
        Sprite sprite = m_scene.sprites[part.sprite];
        sprite.position = tidied(sprite.position + move);
        if (move != Vec2{} && !isInTileLayer(m_scene, sprite) && validate(sprite)) {
            add({.sprite = part.sprite, .position = sprite.position});
        }
    }

    void add(const LevelMend& mend)
    {
        const auto isSame = [&](const LevelMend& other) {
            return mend.collider
                       ? other.collider == mend.collider && other.shape == mend.shape &&
                             m_scene.sprites[other.sprite].asset.get() == m_scene.sprites[mend.sprite].asset.get()
                       : other == mend;
        };
        if (m_snaps.size() < mostTries && std::ranges::none_of(m_snaps, isSame)) {
            m_snaps.push_back(mend);
        }
    }

    const Fault& m_fault;
    const Scene& m_scene;
    double m_tolerance;
    std::vector<LevelMend> m_snaps;
};

/// Whether they are one fault, before and after a snap nearby.
bool isSameFault(const LevelFinding& a, const LevelFinding& b, double tolerance)
{
    const Segment first{a.from, a.to};
    const Segment second{b.from, b.to};
    const double apart = std::min(first.distanceTo(b.at), second.distanceTo(a.at));
    const bool parallel = std::abs(dot(first.outward(), second.outward())) > 0.5;
    return a.kind == b.kind && parallel && apart <= tolerance;
}

std::optional<LevelMend> findMend(const Scene& scene, const LevelSettings& settings, std::optional<SpriteId> body,
                                  const LevelFinding& finding, const Job& job)
{
    const double tolerance = settings.tolerance;
    const Parts parts(scene, settings.layer, body, job);
    const std::vector<Fault> before = faultsIn(parts, tolerance, job);
    const auto fault = std::ranges::find_if(before, [&](const Fault& each) {
        return each.finding.kind == finding.kind && length(each.finding.at - finding.at) <= samePlace;
    });
    if (fault == before.end()) {
        return std::nullopt;
    }
    const BoxIndex index(before.size(), [&](std::size_t i) {
        return grown(Segment{before[i].finding.from, before[i].finding.to}.box(), tolerance);
    });
    const auto isOtherOldOne = [&](const Fault& left) {
        const LevelFinding& now = left.finding;
        const auto isIt = [&](std::size_t i) {
            const LevelFinding& old = before[i].finding;
            return &before[i] != &*fault && isSameFault(old, now, tolerance) &&
                   (!isSameFault(finding, now, tolerance) || length(old.at - now.at) < length(finding.at - now.at));
        };
        return index.any(Segment{now.from, now.to}.box(), isIt);
    };
    const Snaps snaps(*fault, parts, tolerance);
    for (LevelMend mend : snaps.all()) {
        Scene changed = scene;
        applyMend(changed, mend);
        const std::vector<Fault> after = faultsIn(Parts(changed, settings.layer, body, job), tolerance, job);
        if (after.size() < before.size() && std::ranges::all_of(after, isOtherOldOne)) {
            mend.mended = before.size() - after.size();
            return mend;
        }
    }
    return std::nullopt;
}

} // namespace
} // namespace level

Result<std::optional<LevelMend>> mendOf(const Scene& scene, const LevelSettings& settings, const LevelFinding& finding,
                                        const Job& job)
{
    const bool isFault = finding.kind == LevelFinding::Kind::Crack || finding.kind == LevelFinding::Kind::Ledge;
    return guarded([&] {
        return level::bodyNamed(scene, settings.body).map([&](std::optional<SpriteId> body) {
            return isFault ? level::findMend(scene, settings, body, finding, job) : std::nullopt;
        });
    });
}

Asset mendedAsset(const Asset& asset, const LevelMend& mend)
{
    Asset changed = asset;
    if (mend.collider) {
        std::vector<Collider> colliders = asset.collidersOrDefault();
        colliders.at(*mend.collider).setShape(mend.shape, asset.frameSize());
        changed.colliders = std::move(colliders);
    }
    return changed;
}

std::vector<SpriteId> applyMend(Scene& scene, const LevelMend& mend)
{
    if (!mend.collider) {
        scene.sprites.at(mend.sprite).position = mend.position;
        return {mend.sprite};
    }
    const Shared<Asset> target = scene.sprites.at(mend.sprite).asset;
    return editAssets(scene, [&](const Asset& asset) {
        return &asset == target.get() ? std::optional(mendedAsset(asset, mend)) : std::nullopt;
    });
}

} // namespace graze
