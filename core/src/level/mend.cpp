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

/// For sprites of one asset.
bool isSameSnap(const LevelMend& a, const LevelMend& b)
{
    return a.collider ? a.collider == b.collider && a.shape == b.shape : a == b;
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
            return m_scene.sprites[other.sprite].asset.get() == m_scene.sprites[mend.sprite].asset.get() &&
                   isSameSnap(other, mend);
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

/// As in the editor, the tile's other stretches follow.
void applyToTile(Scene& scene, const LevelMend& mend)
{
    const std::vector<Shared<Asset>> before = scene.assets;
    applyMend(scene, mend);
    if (mend.collider) {
        settleTiles(scene, before);
    }
}

/// The faults of a scene as it is, against which snaps are tried.
class SnapTrials {
public:
    SnapTrials(const Scene& scene, const LevelSettings& settings, std::optional<SpriteId> body, const Job& job)
        : m_settings(settings), m_body(body), m_job(job), m_parts(scene, settings.layer, body, job),
          m_faults(faultsIn(m_parts, settings.tolerance, job)), m_index(m_faults.size(), [this](std::size_t i) {
              return grown(Segment{m_faults[i].finding.from, m_faults[i].finding.to}.box(), m_settings.tolerance);
          })
    {
    }

    [[nodiscard]] const std::vector<Fault>& faults() const { return m_faults; }

    /// The first snap that mends one of `faults()`, of those that `isWorthATry`.
    template <class Filter>
    [[nodiscard]] std::optional<LevelMend> mendFor(const Fault& fault, Filter isWorthATry) const
    {
        const Snaps snaps(fault, m_parts, m_settings.tolerance);
        for (LevelMend mend : snaps.all()) {
            if (!isWorthATry(mend)) {
                continue;
            }
            Scene changed = m_parts.scene();
            applyToTile(changed, mend);
            const std::vector<Fault> after =
                faultsIn(Parts(changed, m_settings.layer, m_body, m_job), m_settings.tolerance, m_job);
            if (after.size() < m_faults.size() &&
                std::ranges::all_of(after, [&](const Fault& left) { return isOtherOldOne(left.finding, fault); })) {
                mend.mended = m_faults.size() - after.size();
                return mend;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool isOtherOldOne(const LevelFinding& now, const Fault& mended) const
    {
        const double tolerance = m_settings.tolerance;
        return m_index.any(Segment{now.from, now.to}.box(), [&](std::size_t i) {
            const LevelFinding& old = m_faults[i].finding;
            return &m_faults[i] != &mended && isSameFault(old, now, tolerance) &&
                   (!isSameFault(mended.finding, now, tolerance) ||
                    length(old.at - now.at) < length(mended.finding.at - now.at));
        });
    }

    const LevelSettings& m_settings;
    std::optional<SpriteId> m_body;
    const Job& m_job;
    Parts m_parts;
    std::vector<Fault> m_faults;
    BoxIndex m_index;
};

std::optional<LevelMend> findMend(const Scene& scene, const LevelSettings& settings, std::optional<SpriteId> body,
                                  const LevelFinding& finding, const Job& job)
{
    const SnapTrials trials(scene, settings, body, job);
    const auto fault = std::ranges::find_if(trials.faults(), [&](const Fault& each) {
        return each.finding.kind == finding.kind && length(each.finding.at - finding.at) <= samePlace;
    });
    return fault != trials.faults().end() ? trials.mendFor(*fault, [](const LevelMend&) { return true; })
                                          : std::nullopt;
}

/// Goes through the faults once, and tries each snap of a tile once, however many cells suggest it.
void mendInTurn(MendedLevel& level, const LevelSettings& settings, std::optional<SpriteId> body, const Job& job)
{
    std::vector<std::pair<Shared<Asset>, LevelMend>> tried;
    const auto isNew = [&](const LevelMend& mend) {
        const Shared<Asset>& asset = level.scene.sprites[mend.sprite].asset;
        if (std::ranges::any_of(tried, [&](const auto& old) {
                return old.first.get() == asset.get() && isSameSnap(old.second, mend);
            })) {
            return false;
        }
        tried.emplace_back(asset, mend);
        return true;
    };
    for (std::size_t next = 0;;) {
        std::optional<LevelMend> mend;
        const SnapTrials trials(level.scene, settings, body, job);
        for (; next < trials.faults().size(); ++next) {
            stopIfCancelled(job);
            job.report(level.mended, level.mended + trials.faults().size());
            mend = trials.mendFor(trials.faults()[next], isNew);
            if (mend) {
                break;
            }
        }
        if (!mend) {
            return;
        }
        applyToTile(level.scene, *mend);
        level.mended += mend->mended;
    }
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

Result<MendedLevel> mendLevel(Scene scene, const LevelSettings& settings, const Job& job)
{
    return guarded([&] {
        return level::bodyNamed(scene, settings.body).map([&](std::optional<SpriteId> body) {
            MendedLevel result{std::move(scene)};
            // One snap can clear the way for another that failed before.
            for (std::optional<std::size_t> before; before != result.mended;) {
                before = result.mended;
                level::mendInTurn(result, settings, body, job);
            }
            return result;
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
