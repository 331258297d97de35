#include "formats/tiled/shape_merge.h"

#include "formats/common/outlines.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include <graze/experimental/basics.h>
#include <graze/polygon.h>

#include <algorithm>
#include <tuple>

namespace graze::tiled {
namespace {

/// Tiled's XML has six digits.
constexpr double roundedOff = 1e-3;
/// Beyond so many pairs of changed shapes in one tile, all of them count as deleted and drawn anew.
constexpr std::size_t mostCandidates = 1 << 20;

/// For each collider of one list, its index in another.
using Partners = std::vector<std::optional<std::size_t>>;

struct PlacedCollider {
    const Collider* collider = nullptr;
    Shape shape;
    Box box;
};

std::vector<PlacedCollider> placedColliders(const std::vector<Collider>& colliders, Vec2 frameSize)
{
    std::vector<PlacedCollider> placed;
    for (const Collider& collider : colliders) {
        const Shape shape = collider.shape(frameSize);
        placed.push_back({&collider, shape, bounds(shape)});
    }
    return placed;
}

double boxDistance(const Box& a, const Box& b)
{
    return std::abs(a.left - b.left) + std::abs(a.top - b.top) + std::abs(a.right - b.right) +
           std::abs(a.bottom - b.bottom);
}

bool sameGeometry(const PlacedCollider& a, const PlacedCollider& b)
{
    return boxDistance(a.box, b.box) < 1 && isSameShape(a.shape, b.shape);
}

bool sameCollider(const PlacedCollider& a, const PlacedCollider& b)
{
    return sameGeometry(a, b) && a.collider->layer == b.collider->layer && a.collider->frames == b.collider->frames &&
           a.collider->oneWay == b.collider->oneWay;
}

class Pairing {
public:
    /// Pairs those that are the same.
    Pairing(const std::vector<PlacedCollider>& from, const std::vector<PlacedCollider>& to)
        : partners(from.size()), m_from(from), m_to(to), m_taken(to.size())
    {
        for (const bool withProperties : {true, false}) {
            for (std::size_t i = 0; i < from.size(); ++i) {
                for (std::size_t step = 0; step < to.size() && !partners[i]; ++step) {
                    const std::size_t j = (i + step) % to.size();
                    if (!m_taken[j] && sameCollider(from[i], to[j]) &&
                        (!withProperties || from[i].collider->kept == to[j].collider->kept)) {
                        join(i, j);
                    }
                }
            }
        }
    }

    /// Pairs the rest by likeness, the likest first.
    Pairing& withEdited()
    {
        const auto left = static_cast<std::size_t>(std::count(m_taken.begin(), m_taken.end(), false));
        if (left * (m_from.size() + left - m_to.size()) > mostCandidates) {
            return *this;
        }
        std::vector<std::tuple<Unlikeness, std::size_t, std::size_t>> candidates;
        for (std::size_t i = 0; i < m_from.size(); ++i) {
            for (std::size_t j = 0; j < m_to.size() && !partners[i]; ++j) {
                if (const auto distance = m_taken[j] ? std::nullopt : unlikeness(m_from[i], m_to[j])) {
                    candidates.emplace_back(*distance, i, j);
                }
            }
        }
        std::sort(candidates.begin(), candidates.end());
        for (const auto& [distance, i, j] : candidates) {
            if (!partners[i] && !m_taken[j]) {
                join(i, j);
            }
        }
        return *this;
    }

    Partners partners;

private:
    using Unlikeness = std::tuple<bool, bool, bool, bool, bool, double>;

    /// None if `b` cannot be an edit of `a`.
    static std::optional<Unlikeness> unlikeness(const PlacedCollider& a, const PlacedCollider& b)
    {
        const bool geometry = sameGeometry(a, b);
        const bool properties = a.collider->kept == b.collider->kept;
        const bool named = properties && !a.collider->kept.extras->empty();
        const bool layer = a.collider->layer == b.collider->layer;
        const bool near = meets(a.box, b.box);
        if (!geometry && !named && !(properties && (layer || near)) && !(layer && near)) {
            return std::nullopt;
        }
        return Unlikeness(!properties, a.collider->frames != b.collider->frames, !geometry, !layer,
                          a.shape.index() != b.shape.index(), boxDistance(a.box, b.box));
    }

    void join(std::size_t i, std::size_t j)
    {
        partners[i] = j;
        m_taken[j] = true;
    }

    const std::vector<PlacedCollider>& m_from;
    const std::vector<PlacedCollider>& m_to;
    std::vector<bool> m_taken;
};

/// The properties of a shape in the file. Its name is one of them, unless the collider goes by it already.
void adoptProperties(Collider& collider, const Kept& saved)
{
    Properties properties = fromKept(saved);
    const bool isNamed = !collider.name.empty() && takeText(properties, "name") == collider.name;
    collider.kept.extras = isNamed ? asKept(properties).extras : saved.extras;
}

/// With Tiled's changes to what the user has left alone. None if both have changed one thing in different ways.
std::optional<Collider> mergedCollider(const PlacedCollider& base, const PlacedCollider& mine,
                                       const PlacedCollider& theirs)
{
    const Collider& was = *base.collider;
    const Collider& now = *theirs.collider;
    Collider result = *mine.collider;
    if (!sameGeometry(base, theirs) && !sameGeometry(mine, theirs)) {
        if (!sameGeometry(base, mine)) {
            return std::nullopt;
        }
        result.geometry = now.geometry;
    }
    if (now.layer != was.layer && now.layer != result.layer) {
        if (result.layer != was.layer) {
            return std::nullopt;
        }
        result.layer = now.layer;
    }
    if (result.frames == was.frames) {
        result.frames = now.frames;
    }
    if (result.oneWay == was.oneWay) {
        result.oneWay = now.oneWay;
    }
    if (result.kept == was.kept || result.kept.extras->empty()) {
        adoptProperties(result, now.kept);
    }
    return result;
}

bool isNear(const std::vector<Vec2>& a, const std::vector<Vec2>& b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](Vec2 p, Vec2 q) { return length(p - q) <= roundedOff; });
}

} // namespace

bool isSameShape(const Shape& a, const Shape& b)
{
    const Skeleton first = skeletonOf(a);
    const Skeleton second = skeletonOf(b);
    if (first.radius > 0 && second.radius > 0) {
        const std::vector<Vec2> ends{first.points.front(), first.points.back()};
        return std::abs(first.radius - second.radius) <= roundedOff &&
               (isNear(ends, {second.points.front(), second.points.back()}) ||
                isNear(ends, {second.points.back(), second.points.front()}));
    }
    const bool hasCircle = std::holds_alternative<Circle>(a) || std::holds_alternative<Circle>(b);
    return !hasCircle && isPolyline(a) == isPolyline(b) &&
           isNear(flattened(a, curveTolerance), flattened(b, curveTolerance));
}

bool haveSameShapes(const std::vector<Collider>& a, const std::vector<Collider>& b, Vec2 frameSize)
{
    if (a == b || a.size() != b.size()) {
        return a.size() == b.size();
    }
    const Partners partners = Pairing(placedColliders(a, frameSize), placedColliders(b, frameSize)).partners;
    return std::ranges::find(partners, std::optional<std::size_t>()) == partners.end();
}

MergedColliders mergeColliders(const std::vector<Collider>& base, const std::vector<Collider>& mine,
                               const std::vector<Collider>& theirs, Vec2 frameSize)
{
    const auto was = placedColliders(base, frameSize);
    const auto own = placedColliders(mine == base ? theirs : mine, frameSize);
    const auto now = placedColliders(theirs, frameSize);
    const Partners baseOfMine = Pairing(own, was).withEdited().partners;
    const Partners theirsOfBase = Pairing(was, now).withEdited().partners;
    const Partners twins = Pairing(own, now).partners;

    MergedColliders merged;
    const auto add = [&](Collider collider, std::optional<std::size_t> origin) {
        merged.colliders.push_back(std::move(collider));
        merged.origins.push_back(origin);
    };
    std::vector<bool> settled(now.size());
    for (const std::optional<std::size_t> twin : twins) {
        if (twin) {
            settled[*twin] = true;
        }
    }
    for (std::size_t m = 0; m < own.size(); ++m) {
        const std::optional<std::size_t> b = baseOfMine[m];
        const std::optional<std::size_t> t = twins[m] ? twins[m] : b ? theirsOfBase[*b] : std::nullopt;
        if (t && (twins[m] || !settled[*t])) {
            const std::optional<Collider> both = mergedCollider(b ? was[*b] : now[*t], own[m], now[*t]);
            settled[*t] = both.has_value();
            add(both.value_or(*own[m].collider), both ? t : std::nullopt);
        } else if (!b || !sameCollider(was[*b], own[m])) {
            merged.conflict = merged.conflict || b.has_value();
            add(*own[m].collider, std::nullopt);
        }
    }
    std::vector<const PlacedCollider*> baseOfTheirs(now.size());
    for (std::size_t b = 0; b < was.size(); ++b) {
        if (const std::optional<std::size_t> t = theirsOfBase[b]) {
            baseOfTheirs[*t] = &was[b];
        }
    }
    for (std::size_t t = 0; t < now.size(); ++t) {
        const PlacedCollider* before = baseOfTheirs[t];
        if (!settled[t] && (before == nullptr || !sameCollider(*before, now[t]))) {
            merged.conflict = merged.conflict || before != nullptr;
            add(theirs[t], t);
        }
    }
    return merged;
}

std::vector<Collider> collidersAsSaved(const std::vector<Collider>& base, const std::vector<Collider>& mine,
                                       const std::vector<Collider>& saved, Vec2 frameSize)
{
    if (mine == base) {
        return saved;
    }
    const auto own = placedColliders(mine, frameSize);
    const auto now = placedColliders(saved, frameSize);
    const Partners partners = Pairing(own, now).withEdited().partners;
    std::vector<Collider> result;
    std::vector<bool> settled(now.size());
    for (std::size_t m = 0; m < own.size(); ++m) {
        if (const std::optional<std::size_t> s = partners[m]) {
            settled[*s] = true;
            Collider& collider = result.emplace_back(mine[m]);
            collider.geometry = sameGeometry(own[m], now[*s]) ? collider.geometry : saved[*s].geometry;
            collider.layer = saved[*s].layer;
            collider.frames = saved[*s].frames;
            collider.oneWay = saved[*s].oneWay;
            if (collider.kept.extras->empty() ||
                std::ranges::find(base, collider.kept, &Collider::kept) != base.end()) {
                adoptProperties(collider, saved[*s].kept);
            }
        }
    }
    for (std::size_t s = 0; s < saved.size(); ++s) {
        if (!settled[s]) {
            result.push_back(saved[s]);
        }
    }
    return result;
}

} // namespace graze::tiled
