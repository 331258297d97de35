// The moves at which two masks share a pixel form a mask of their own. The way out is its nearest clear cell, and the
// normal is that of its outline there, which is smooth where either of the two is flat or round.

#include "play/pixel_exit.h"

#include "detect/ask.h"
#include "detect/world_impl.h"
#include "pixels/coverage.h"
#include "play/solids.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

/// Every move is tried up to this length, and in windows of up to this area. Beyond, only those along the axes are.
constexpr int widestSearch = 128;
constexpr std::uint64_t largestWindow = 1 << 24;
/// Two straight stretches of this length that meet are a corner. Slopes and curves have no such steps.
constexpr int cornerArm = 3;
constexpr int tracedSteps = pixelFaceSteps + cornerArm;

Coverage coverageAt(const World& world, Spot spot)
{
    const Question question = world.impl().question({spot.sprite, spot.sprite});
    return Coverage(movedTo(question.a, spot.position), question.bodies.find(*question.a.asset), &question.masks);
}

/// Which whole-pixel moves of a sprite, of up to `radius` on each axis, bring it onto a wall.
class BlockedMoves {
public:
    /// None if the masks would be too large.
    static std::optional<BlockedMoves> within(int radius, const World& world, Spot mover, std::span<const Spot> wall)
    {
        const Coverage own = coverageAt(world, mover);
        Box all = toBox(coverageAt(world, wall.front()).bounds());
        for (const Spot piece : wall.subspan(1)) {
            all = united(all, toBox(coverageAt(world, piece).bounds()));
        }
        const PixelBox window = common(grown(own.bounds(), radius), pixelsIn(all));
        if (window.area() > largestWindow) {
            return std::nullopt;
        }
        BlockedMoves moves;
        moves.m_mover = own.mask(common(own.bounds(), grown(window, radius)));
        moves.m_wall = Mask(window);
        std::vector<Run> runs;
        for (const Spot piece : wall) {
            const Coverage coverage = coverageAt(world, piece);
            const PixelBox part = common(window, coverage.bounds());
            for (int y = part.top; !part.empty() && y < part.bottom; ++y) {
                coverage.runsOf(y, {part.left, part.right}, runs);
                for (const Run run : runs) {
                    moves.m_wall.fill(y, run);
                }
            }
        }
        return moves;
    }

    [[nodiscard]] bool has(Vec2 move) const { return anyShared(m_wall, m_mover, int(move.x), int(move.y)); }

    [[nodiscard]] std::optional<Vec2> nearestClear(double reach, Vec2 leaning) const
    {
        std::optional<Vec2> best;
        double least = reach * reach + 0.5;
        const auto tryMove = [&](int x, int y) {
            const Vec2 move{double(x), double(y)};
            const double rank = dot(move, move) - dot(unitOr(move, {}), leaning) / 4;
            if (rank < least && !has(move)) {
                least = rank;
                best = move;
            }
        };
        for (int ring = 1; ring <= reach && ring * ring < least + 0.5; ++ring) {
            for (int i = -ring; i < ring; ++i) {
                tryMove(i, -ring);
                tryMove(ring, i);
                tryMove(-i, ring);
                tryMove(-ring, -i);
            }
        }
        return best;
    }

    /// Of the outline around the side of a clear cell that faces away from `outward`, as far as the next corners.
    [[nodiscard]] Vec2 normalAt(Vec2 cell, Vec2 outward) const
    {
        std::array<Vec2, 2 * tracedSteps + 1> sides;
        sides[tracedSteps] = outward;
        for (const int way : {-1, 1}) {
            Side side{cell, outward, perpendicular(outward) * way};
            bool isFlat = true;
            for (int step = 1; step <= tracedSteps; ++step) {
                side = next(side);
                sides[tracedSteps + way * step] = side.outward;
                isFlat = isFlat && side.outward == outward;
            }
            if (isFlat) {
                return outward;
            }
        }
        const auto runs = [&](int from, int way) {
            return sides[from] == sides[from + way] && sides[from] == sides[from + 2 * way];
        };
        Vec2 sum = outward * pixelFaceSteps;
        for (const int way : {-1, 1}) {
            for (int step = 1; step < pixelFaceSteps; ++step) {
                const int at = tracedSteps + way * step;
                if (sides[at] != sides[at - way] && runs(at, way) && runs(at - way, -way)) {
                    break;
                }
                sum = sum + sides[at] * (pixelFaceSteps - step);
            }
        }
        return unitOr(sum, outward);
    }

private:
    /// A side of a clear cell, behind which lies a blocked one.
    struct Side {
        Vec2 cell;
        Vec2 outward;
        Vec2 onward;
    };

    [[nodiscard]] Side next(const Side& side) const
    {
        const Vec2 ahead = side.cell + side.onward;
        if (has(ahead)) {
            return {side.cell, -side.onward, side.outward};
        }
        if (has(ahead - side.outward)) {
            return {ahead, side.outward, side.onward};
        }
        return {ahead - side.outward, side.onward, -side.outward};
    }

    Mask m_mover;
    Mask m_wall;
};

std::vector<Surface> surfacesAt(const BlockedMoves& blocked, Vec2 move, SpriteId wall)
{
    std::vector<Surface> surfaces;
    for (const Vec2 part : {Vec2{move.x, 0}, Vec2{0, move.y}}) {
        if (part != Vec2{}) {
            surfaces.push_back({blocked.normalAt(move, part / length(part)), wall});
        }
    }
    // A slope is a stair, and both sides of a step are the same face.
    if (surfaces.size() == 2 && dot(surfaces[0].normal, surfaces[1].normal) > 0.8) {
        return {{unitOr(surfaces[0].normal + surfaces[1].normal, {}), wall}};
    }
    return surfaces;
}

std::span<const Spot>::iterator firstHitOf(const World& world, Spot mover, std::span<const Spot> wall)
{
    // A refusal means that the bounds share billions of pixels.
    return std::ranges::find_if(wall, [&](Spot piece) { return pixelsHitAt(world, piece, mover).value_or(true); });
}

} // namespace

std::optional<Exit> pixelExit(const World& world, Spot mover, std::span<const Spot> wall, double reach, Vec2 leaning)
{
    const auto hit = firstHitOf(world, mover, wall);
    if (hit == wall.end()) {
        return Exit{};
    }
    for (int radius = 8; radius <= widestSearch; radius *= 4) {
        const std::optional<BlockedMoves> blocked = BlockedMoves::within(radius + tracedSteps + 2, world, mover, wall);
        if (!blocked) {
            break;
        }
        if (const std::optional<Vec2> move = blocked->nearestClear(std::min<double>(radius, reach), leaning)) {
            return Exit{*move, surfacesAt(*blocked, *move, hit->sprite)};
        }
        if (radius >= reach) {
            return std::nullopt;
        }
    }
    std::array<Vec2, 4> ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
    std::ranges::stable_sort(ways, std::greater(), [&](Vec2 way) { return dot(way, leaning); });
    double distance = 1;
    while (distance <= reach) {
        for (const Vec2 way : ways) {
            if (firstHitOf(world, mover.moved(way * distance), wall) == wall.end()) {
                return Exit{way * distance, {{way, hit->sprite}}};
            }
        }
        distance += pixelStride(distance);
    }
    return std::nullopt;
}

bool pixelsJoin(const World& world, Spot a, Spot b)
{
    return anyAdjacent(coverageAt(world, a), coverageAt(world, b));
}

double pixelStride(double distance)
{
    return std::max(std::floor(distance / 256), 1.0);
}

} // namespace graze
