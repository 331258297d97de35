// The way out of a large outline may lie beyond thousands of obstacles, and that of two polylines beyond millions.
// So this search keeps none of them, only the frontier of the moves that they block. It pushes that back at its nearest
// point until that point is free, and where it can, by a crossing of whole chains and not of two pieces.

#include "geometry/concave.h"
#include "geometry/crossings.h"
#include "geometry/exit_search.h"
#include "geometry/frontier.h"

namespace graze {

namespace {

/// After one overlapping pair of pieces is found, this many more are tried for a deeper one.
constexpr int triesForDeeper = 8;
constexpr std::size_t mostSettlingPieces = 64;

/// How far the frontier's answer may lie from that of the rims: a slack, magnified where two rims meet at a flat angle.
double settlingReach(const PosedPair& pair)
{
    return 1e4 * pair.slack();
}

/// What the pieces of two bodies do at one move.
struct PieceProbe {
    PieceProbe(const PosedPair& pair, Vec2 move)
    {
        double cutoff = 2 * settlingReach(pair);
        int triesLeft = triesForDeeper;
        pair.searchAround(move, cutoff, [&](PiecePair pieces) {
            CornerBuffer buffer;
            const double separation = contactAt(pair.obstacle(pieces, buffer), move).separation;
            if (separation < std::min(cutoff, -2 * pair.slack())) {
                blocker = pieces;
                cutoff = separation;
            } else if (separation < cutoff) {
                touching.push_back(pieces);
            }
            if (blocker && triesLeft-- == 0) {
                cutoff = -unbounded;
            }
        });
    }

    std::optional<PiecePair> blocker;
    std::vector<PiecePair> touching; ///< All that do, unless there is a blocker.
};

/// Works a free move out again from the rims around it, as `exitByRims` does. Its last bits then do not depend on the
/// obstacles that led there.
Vec2 settled(const PosedPair& pair, Vec2 move, std::span<const PiecePair> touching)
{
    if (touching.size() > mostSettlingPieces) {
        return move;
    }
    ExitSearch search(pair.moves(), pair.slack());
    for (const PiecePair pieces : touching) {
        CornerBuffer buffer;
        search.addAround(pair.obstacle(pieces, buffer), move, settlingReach(pair));
    }
    return search.nearest(unbounded).value_or(move);
}

} // namespace

Contact exitByFrontier(const PosedPair& pair, const PieceContact& start, double enough)
{
    const auto contactOf = [&](Vec2 move) { return Contact{-length(move), unitOr(move, start.contact.normal)}; };
    CornerBuffer buffer;
    Frontier frontier(pair.obstacle(start.pieces, buffer), pair.slack());
    const double farEnough = enough + 2 * settlingReach(pair);
    for (Vec2 move = frontier.nearest(); length(move) <= farEnough; move = frontier.nearest()) {
        if (const std::optional<Convex> crossing = crossingAt(pair, move, buffer);
            crossing && frontier.pushBack(*crossing)) {
            continue;
        }
        const PieceProbe probe(pair, move);
        if (!probe.blocker) {
            return contactOf(settled(pair, move, probe.touching));
        }
        if (!frontier.pushBack(pair.obstacle(*probe.blocker, buffer))) {
            break;
        }
    }
    return contactOf(frontier.nearest());
}

} // namespace graze
