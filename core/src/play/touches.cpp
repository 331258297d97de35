#include "play/touches.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <numbers>

namespace graze {
namespace {

/// Directions that differ by less, in radians, differ only by rounding.
constexpr double sameDirection = 1e-9;

bool pointsInto(Vec2 move, Vec2 normal)
{
    return dot(move, normal) < -sameDirection * length(move);
}

/// Where a choice between two faces ties, a floor goes before a wall.
bool isHigher(Vec2 normal, Vec2 other)
{
    return std::abs(normal.y - other.y) > sameDirection ? normal.y < other.y : normal.x < other.x - sameDirection;
}

/// A ball beside a seam also touches the next piece's corner, whose curve does not rise above the face that it is on.
bool liesBehind(const Touch& round, const Touch& face)
{
    if (round.curve == 0 || face.curve > 0 || face.isCorner()) {
        return false;
    }
    return round.curve - (round.curve + round.separation) * dot(round.normal, face.normal) + face.separation <
           grazeDepth;
}

/// One of the two sides at a corner, and the direction in which it leaves the corner.
struct Flank {
    Surface surface;
    Vec2 away;
};

} // namespace

std::optional<Touch> Touch::at(const Convex& obstacle, Vec2 point)
{
    const Contact contact = contactAt(obstacle, point);
    if (std::abs(contact.separation) > grazeDepth) {
        return std::nullopt;
    }
    Touch touch{.normal = contact.normal, .secondNormal = contact.normal, .separation = contact.separation};
    if (obstacle.radius > grazeDepth) {
        const auto isSide = [&](const Corner& corner) { return corner.normal == contact.normal; };
        touch.curve = std::ranges::any_of(obstacle.corners, isSide) ? 0 : obstacle.radius;
        return touch;
    }
    const auto sideFarthestFrom = [&](Vec2 normal) {
        Vec2 farthest = normal;
        double least = unbounded;
        for (const Corner& side : obstacle.corners) {
            if (dot(point - side.point, side.normal) >= -grazeDepth && dot(side.normal, normal) < least) {
                least = dot(side.normal, normal);
                farthest = side.normal;
            }
        }
        return farthest;
    };
    touch.normal = sideFarthestFrom(contact.normal);
    const Vec2 second = sideFarthestFrom(touch.normal);
    touch.secondNormal = length(second - touch.normal) > sameDirection ? second : touch.normal;
    return touch;
}

bool Touch::facesUp() const
{
    return std::min(normal.y, secondNormal.y) < -sameDirection;
}

bool Touch::blocks(Vec2 move) const
{
    return pointsInto(move, normal) && pointsInto(move, secondNormal);
}

Touches::Touches(std::vector<Touch> touches)
{
    std::ranges::stable_sort(touches, std::greater(), &Touch::separation);
    for (const Touch& touch : touches) {
        if (std::ranges::none_of(touches, [&](const Touch& face) { return liesBehind(touch, face); })) {
            m_touches.push_back(touch);
        }
    }
}

bool Touches::blocks(Vec2 move) const
{
    return std::ranges::any_of(m_touches, [&](const Touch& touch) { return touch.blocks(move); });
}

Vec2 Touches::along(Vec2 move) const
{
    if (!blocks(move)) {
        return move;
    }
    const double noise = sameDirection * length(move);
    Vec2 best;
    Vec2 bestNormal{0, -1};
    for (const Touch& touch : m_touches) {
        for (const Vec2 normal : {touch.normal, touch.secondNormal}) {
            const Vec2 rest = perpendicular(normal) * dot(move, perpendicular(normal));
            const double gain = length(rest) - length(best);
            if ((gain > noise || (gain > -noise && isHigher(normal, bestNormal))) && !blocks(rest)) {
                best = rest;
                bestNormal = normal;
            }
        }
    }
    return best + Vec2{};
}

bool Touches::supports() const
{
    return length(along({0, 1})) <= std::numbers::sqrt2 / 2 + 1e-6;
}

std::vector<Surface> Touches::surfaces(Vec2 move) const
{
    std::vector<Surface> found;
    const auto add = [&](const Surface& surface) {
        const auto isSame = [&](const Surface& other) { return length(other.normal - surface.normal) <= 1e-6; };
        if (std::ranges::none_of(found, isSame)) {
            found.push_back(surface);
        }
    };
    std::vector<Flank> flanks;
    for (const Touch& touch : m_touches) {
        if (!touch.isCorner()) {
            add({touch.normal, touch.wall.sprite});
            continue;
        }
        for (const auto& [own, other] :
             {std::pair(touch.normal, touch.secondNormal), std::pair(touch.secondNormal, touch.normal)}) {
            const Vec2 away = dot(perpendicular(own), other) < 0 ? perpendicular(own) : -perpendicular(own);
            if (!blocks(away)) {
                flanks.push_back({{own, touch.wall.sprite}, away});
            }
        }
    }
    const double noise = sameDirection * length(move);
    for (const Flank& flank : flanks) {
        const auto isRatherTaken = [&](const Flank& other) {
            const double lead = dot(move, other.surface.normal - flank.surface.normal);
            return pointsInto(flank.away, other.surface.normal) &&
                   (lead > noise || (lead >= -noise && isHigher(other.surface.normal, flank.surface.normal)));
        };
        if (std::ranges::none_of(flanks, isRatherTaken)) {
            add(flank.surface);
        }
    }
    return found;
}

Vec2 Touches::settling() const
{
    Vec2 shift;
    for (const Touch& touch : m_touches) {
        if (!touch.isCorner()) {
            shift = shift - touch.normal * (touch.separation + dot(shift, touch.normal));
        }
    }
    return shift;
}

} // namespace graze
