#include "play/walls.h"

#include "play/pixel_exit.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <algorithm>
#include <tuple>

namespace graze {
namespace {

/// A sprite that lies deeper in a wall than this many sprites fill is not worth freeing on every tick.
constexpr std::size_t mostPieces = 1024;
/// Enough for a corner of about 10°.
constexpr int mostTurns = 8;

/// Of exits that tie, the one back along the move wins, and else the one upward.
Vec2 leaningOf(Vec2 move)
{
    return Vec2{-0.05, -0.2} - unitOr(move, {});
}

/// The moves at which a wall can have a say in an exit of this length.
Box movesWithin(double reach, const Solids& solids)
{
    return grown({}, reach + 2 * pixelFaceSteps * solids.grain());
}

/// Whether the sprite can be a piece of a wall that has just made this move. One that slides goes its own way.
bool keepsPace(const Actors& actors, SpriteId sprite, Vec2 move)
{
    return !actors.slides(sprite) && length(actors.lastMove(sprite) - move) < touchDepth;
}

/// The seed, and all of `others` that move with it and are joined to it, directly or not.
std::vector<Spot> wallOf(const Actors& actors, const Solids& solids, Spot seed, const std::vector<Spot>& others)
{
    if (actors.slides(seed.sprite)) {
        return {seed};
    }
    std::vector<std::pair<Spot, Box>> rest;
    for (const Spot other : others) {
        if (const std::optional<Box> box = solids.bounds(other);
            box && other.sprite != seed.sprite && keepsPace(actors, other.sprite, actors.lastMove(seed.sprite))) {
            rest.emplace_back(other, *box);
        }
    }
    std::vector wall{seed};
    for (std::size_t i = 0; i < wall.size(); ++i) {
        const Spot piece = wall[i];
        const Box near = grown(solids.bounds(piece).value_or(Box{}), 2 * solids.grain());
        std::erase_if(rest, [&](const std::pair<Spot, Box>& other) {
            const bool joins = meets(near, other.second) && solids.joined(piece, other.first);
            if (joins) {
                wall.push_back(other.first);
            }
            return joins;
        });
    }
    return wall;
}

bool isAmong(SpriteId sprite, std::span<const Spot> spots)
{
    return std::ranges::find(spots, sprite, &Spot::sprite) != spots.end();
}

/// A yielding sprite and the walls that it hits.
struct Intruder {
    Spot spot;
    std::vector<Spot> hit;
    Exit exit;
    bool isFree = false; ///< After that exit.
};

/// A sprite that came from outside has an exit no longer than its move, and always takes it: if a crowd could keep it
/// in the wall, it would sink through. Where something has moved into that exit, it leaves at least the walls that
/// stand.
void retrace(Intruder& intruder, const Actors& actors, const Solids& solids, Neighbors& neighbors)
{
    const Spot spot = intruder.spot;
    const Vec2 move = actors.lastMove(spot.sprite);
    const double reach = length(move) + 2 * solids.grain();
    std::vector<Spot> walls =
        neighbors.around(spot, movesWithin(reach, solids), Neighbors::Kind::Walls, Neighbors::When::Now);
    std::optional<Exit> exit = solids.exit(spot, walls, reach, leaningOf(move));
    intruder.isFree = exit.has_value();
    if (!exit && std::erase_if(walls, [&](Spot wall) { return !keepsPace(actors, wall.sprite, {}); }) > 0) {
        exit = solids.exit(spot, walls, reach, leaningOf(move));
    }
    intruder.exit = std::move(exit).value_or(Exit{});
}

std::vector<Intruder> intrudersOf(const Actors& actors, std::span<const Pair> hits)
{
    std::vector<Pair> pairs;
    for (const Pair pair : hits) {
        if (actors.yields(pair.a) != actors.yields(pair.b)) {
            pairs.push_back(actors.yields(pair.a) ? pair : Pair{pair.b, pair.a});
        }
    }
    std::sort(pairs.begin(), pairs.end());
    std::vector<Intruder> intruders;
    for (const auto [sprite, wall] : pairs) {
        if (intruders.empty() || intruders.back().spot.sprite != sprite) {
            intruders.push_back({.spot = {sprite, actors.position(sprite)}});
        }
        intruders.back().hit.push_back({wall, actors.position(wall)});
    }
    return intruders;
}

} // namespace

Exit leaveWalls(const Actors& actors, const Solids& solids, Neighbors& neighbors, Spot mover, std::span<const Spot> hit,
                Neighbors::Kind kind, Neighbors::When when)
{
    Exit all;
    std::vector<Spot> done;
    for (const Spot seed : hit) {
        const Spot spot = mover.moved(all.move);
        std::vector<Spot> wall;
        std::optional<Exit> exit;
        double reach = 8;
        while (!exit && !isAmong(seed.sprite, done) && reach < 16 * limits::coordinate) {
            const std::vector<Spot> near =
                neighbors.around(spot, movesWithin(reach, solids), Neighbors::Kind::Walls, when);
            if (near.size() > mostPieces && !wall.empty()) {
                break;
            }
            wall = wallOf(actors, solids, seed, near);
            exit = solids.exit(spot, wall, reach, leaningOf({}));
            reach *= 4;
        }
        done.insert(done.end(), wall.begin(), wall.end());
        if (!exit || exit->move == Vec2{}) {
            continue;
        }
        const auto isInTheWay = [&](Spot other) {
            return !isAmong(other.sprite, wall) && solids.blocks(other, spot, exit->move, std::nullopt);
        };
        if (std::ranges::none_of(neighbors.around(spot, united({}, boxAt(exit->move)), kind, when), isInTheWay)) {
            all.move = all.move + exit->move;
        }
        all.surfaces.insert(all.surfaces.end(), exit->surfaces.begin(), exit->surfaces.end());
    }
    return all;
}

void turnAt(Actors& actors, SpriteId sprite, std::vector<Surface> surfaces)
{
    const auto leaving = [&](const Surface& surface) {
        return dot(actors.velocity(sprite) - actors.velocity(surface.sprite), surface.normal);
    };
    std::ranges::sort(surfaces, {}, [&](const Surface& surface) {
        // Rounded, so that noise does not decide between two walls that are met alike.
        return std::tuple(std::round(leaving(surface) * 1e6), surface.normal.y, surface.normal.x);
    });
    for (int turn = 0; turn < mostTurns; ++turn) {
        for (const Surface& surface : surfaces) {
            if (leaving(surface) < 0) {
                actors.collide({surface.sprite, sprite}, surface.normal);
            }
        }
    }
}

void bounceOffWalls(Actors& actors, const Solids& solids, Neighbors& neighbors, std::span<const Pair> hits)
{
    std::vector<Intruder> intruders = intrudersOf(actors, hits);
    if (intruders.empty()) {
        return;
    }
    neighbors.prepare(Neighbors::Kind::Walls);
    parallelFor(intruders.size(), 64, [&](std::size_t begin, std::size_t end) {
        for (Intruder& intruder : std::span(intruders).subspan(begin, end - begin)) {
            retrace(intruder, actors, solids, neighbors);
        }
    });
    for (auto& [spot, hit, exit, isFree] : intruders) {
        if (!isFree) {
            Exit rest = leaveWalls(actors, solids, neighbors, spot.moved(exit.move), hit, Neighbors::Kind::All,
                                   Neighbors::When::Now);
            exit.move = exit.move + rest.move;
            // The walls that stand have the last word, or a squeezed sprite would gather speed against them.
            turnAt(actors, spot.sprite, std::move(rest.surfaces));
        }
        actors.setPosition(spot.sprite, spot.position + exit.move);
        neighbors.moved(spot.sprite);
        turnAt(actors, spot.sprite, std::move(exit.surfaces));
    }
}

} // namespace graze
