#include "play/obstacles.h"

#include "geometry/exit_search.h"
#include "geometry/pose.h"
#include "play/meeting.h"

#include <algorithm>

namespace graze {

Obstacles::Obstacles(const World& world, Spot mover, std::span<const Spot> walls, const Box& moves)
    : m_world(&world), m_moves(moves)
{
    const Scene& scene = world.scene();
    const bool slides = scene.sprites[mover.sprite].motion->onHit == Motion::OnHit::Slide;
    const double reach = std::max({-moves.left, -moves.top, moves.right, moves.bottom, 0.0});
    const SpriteColliders ofMover = collidersAt(world, mover);
    for (const Spot wall : walls) {
        const SpriteColliders ofWall = collidersAt(world, wall);
        forEachColliderPair(ofWall, ofMover, scene.settings, reach + touchDepth, [&](int i, int j) {
            const std::size_t first = m_pieces.size();
            add(ofWall.body(i), ofMover.body(j), wall, {i, j});
            for (Piece& piece : std::span(m_pieces).subspan(first)) {
                piece.oneWay = slides && scene.sprites[wall.sprite].asset->collidersOrDefault()[i].oneWay;
            }
            return true;
        });
    }
    while (passThrough([this](const Piece& piece) { return holds(piece, {}); })) {
    }
}

void Obstacles::add(const PlacedBody& wallBody, const PlacedBody& moverBody, Spot wall, Parts parts)
{
    const PosedPair pair(wallBody, moverBody);
    m_slack = std::max({m_slack, pair.slack(), edgeTolerance});
    const Box wanted = grown(m_moves, touchDepth);
    const auto rank = [&](const Box& box) { return meets(box, wanted) ? 0 : unbounded; };
    pair.search(unbounded, rank, [&](PiecePair pieces) {
        CornerBuffer buffer;
        const Convex obstacle = pair.obstacle(pieces, buffer);
        m_pieces.push_back({m_corners.size(), obstacle.corners.size(), obstacle.radius, wall, parts});
        m_corners.insert(m_corners.end(), obstacle.corners.begin(), obstacle.corners.end());
    });
}

bool Obstacles::holds(const Piece& piece, Vec2 point, double depth) const
{
    return contactAt(convexOf(piece), point).separation < -depth;
}

template <class Test>
bool Obstacles::passThrough(const Test& isPassed)
{
    const auto first = std::ranges::find_if(m_pieces, [&](const Piece& each) { return each.oneWay && isPassed(each); });
    if (first == m_pieces.end()) {
        return false;
    }
    for (std::vector open{*first}; !open.empty();) {
        const Piece passed = open.back();
        open.pop_back();
        const SpriteColliders colliders = collidersAt(*m_world, passed.wall);
        std::erase_if(m_pieces, [&](const Piece& piece) {
            if (piece.wall.sprite == passed.wall.sprite && piece.parts.a == passed.parts.a) {
                return true;
            }
            if (!piece.oneWay ||
                !areJoined(colliders.body(passed.parts.a), collidersAt(*m_world, piece.wall).body(piece.parts.a))) {
                return false;
            }
            open.push_back(piece);
            return true;
        });
    }
    return true;
}

std::optional<Exit> Obstacles::exit(double reach, Vec2 leaning) const
{
    ExitSearch search(m_moves, m_slack, leaning);
    std::vector<bool> known(m_pieces.size());
    const auto addDeepest = [&](Vec2 point, double depth) {
        std::optional<std::size_t> deepest;
        for (std::size_t i = 0; i < m_pieces.size(); ++i) {
            const double inside =
                known[i] || m_pieces[i].oneWay ? 0 : -contactAt(convexOf(m_pieces[i]), point).separation;
            if (inside > depth) {
                depth = inside;
                deepest = i;
            }
        }
        if (deepest) {
            known[*deepest] = true;
            search.add(convexOf(m_pieces[*deepest]));
        }
        return deepest;
    };
    const std::optional<std::size_t> first = addDeepest({}, grazeDepth);
    if (!first) {
        return Exit{};
    }
    std::optional<Vec2> move = search.nearest(reach);
    while (move && length(*move) <= reach && addDeepest(*move, 2 * m_slack)) {
        move = search.nearest(reach);
    }
    if (!move || length(*move) > reach) {
        return std::nullopt;
    }

    const Touches touches = touchesAt(*move);
    const Vec2 way = unitOr(*move, {1, 0});
    Exit found{*move + touches.settling(), touches.surfaces(-way)};
    // A wall that the sprite merely comes to rest against has no part in it.
    const auto straight = std::ranges::find_if(
        found.surfaces, [&](const Surface& surface) { return length(surface.normal - way) < 1e-6; });
    if (straight != found.surfaces.end()) {
        found.surfaces = {Surface(*straight)};
    } else if (found.surfaces.empty()) {
        found.surfaces = {{way, m_pieces[*first].wall.sprite}};
    }
    return found;
}

std::vector<Spot> Obstacles::overlapped() const
{
    std::vector<Spot> walls;
    for (const Piece& piece : m_pieces) {
        if ((walls.empty() || walls.back().sprite != piece.wall.sprite) && holds(piece, {})) {
            walls.push_back(piece.wall);
        }
    }
    return walls;
}

void Obstacles::backOff(Vec2 point)
{
    for (const Piece& piece : m_pieces) {
        if (const Contact contact = contactAt(convexOf(piece), point); contact.separation < -grazeDepth) {
            for (Corner& corner : std::span(m_corners).subspan(piece.firstCorner, piece.cornerCount)) {
                corner.point = corner.point + contact.normal * contact.separation;
            }
        }
    }
}

std::optional<double> Obstacles::firstStop(Vec2 from, Vec2 move) const
{
    const double distance = length(move);
    if (distance == 0) {
        return std::nullopt;
    }
    std::optional<double> first;
    for (const Piece& piece : m_pieces) {
        const std::optional<Interval> deep = chord(convexOf(piece), from, move / distance, grazeDepth);
        if (deep && deep->end > 0 && deep->start < distance) {
            const double entry = chord(convexOf(piece), from, move / distance, 0).value_or(*deep).start;
            first = std::min(first.value_or(1), std::max(entry, 0.0) / distance);
        }
    }
    return first;
}

std::optional<double> Obstacles::sweep(Vec2 from, Vec2 move)
{
    std::optional<double> time;
    const auto isEntered = [&](const Piece& piece) {
        const std::optional<Touch> touch = Touch::at(convexOf(piece), from + move * *time);
        return touch && touch->blocks(move) && !touch->facesUp();
    };
    do {
        time = firstStop(from, move);
    } while (time && passThrough(isEntered));
    return time;
}

Touches Obstacles::touchesAt(Vec2 point) const
{
    std::vector<Touch> touches;
    for (const Piece& piece : m_pieces) {
        if (std::optional<Touch> touch = Touch::at(convexOf(piece), point);
            touch && (!piece.oneWay || touch->facesUp())) {
            touch->wall = piece.wall;
            touch->parts = piece.parts;
            touches.push_back(*touch);
        }
    }
    return Touches(std::move(touches));
}

} // namespace graze
