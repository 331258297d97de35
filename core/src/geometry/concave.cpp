// Each pair of pieces rules out a convex set of moves, its obstacle. The depth of the whole bodies is the distance to
// the nearest move that lies in no obstacle, and that move is on the rim of one.
//
// There can be millions of obstacles, so they are found only as needed. The search takes the nearest move that no known
// obstacle covers. If the bodies are free there, no nearer move can be. If not, the pieces that still overlap give one
// more obstacle.

#include "geometry/concave.h"

#include "base/per_thread.h"
#include "geometry/exit_search.h"

#include <set>

namespace graze {

namespace {

/// After one overlapping pair of pieces is found, some more are tried for a deeper one, which rules out more moves.
/// That pays better the more obstacles there are to check.
std::size_t deeperTries(std::size_t obstacleCount)
{
    return std::min<std::size_t>(16 + obstacleCount / 4, 160);
}

/// Finds the minimum translation vector (MTV) of concave bodies: the nearest point outside the Minkowski differences of
/// all their pieces.
class PenetrationSearch {
public:
    explicit PenetrationSearch(const PosedPair& pair) : m_pair(pair), m_search(pair.moves(), pair.slack()) {}

    /// The contact, starting from pieces that overlap. It may stop at any depth beyond `enough`.
    Contact find(const PieceContact& start, double enough)
    {
        addObstacle(start.pieces);
        while (const std::optional<Vec2> move = m_search.nearest(enough)) {
            const std::optional<PiecePair> blocker = length(*move) > enough ? std::nullopt : newBlockerAt(*move);
            if (!blocker) {
                return {-length(*move), unitOr(*move, start.contact.normal)};
            }
            addObstacle(*blocker);
        }
        return start.contact;
    }

private:
    void addObstacle(PiecePair pieces)
    {
        CornerBuffer buffer;
        m_known.insert(pieces);
        m_search.add(m_pair.obstacle(pieces, buffer));
    }

    [[nodiscard]] std::optional<PiecePair> newBlockerAt(Vec2 move) const
    {
        std::optional<PiecePair> blocker;
        double cutoff = -2 * m_pair.slack();
        std::size_t triesLeft = deeperTries(m_search.size());
        const auto visit = [&](PiecePair pieces) {
            CornerBuffer buffer;
            const double separation = contactAt(m_pair.obstacle(pieces, buffer), move).separation;
            if (separation < cutoff && !m_known.contains(pieces)) {
                blocker = pieces;
                cutoff = separation;
            }
            if (blocker && triesLeft-- == 0) {
                cutoff = -unbounded;
            }
        };
        m_pair.searchAround(move, cutoff, visit);
        return blocker;
    }

    const PosedPair& m_pair;
    ExitSearch m_search;
    std::set<PiecePair> m_known;
};

/// Fresh memory for thousands of corners would cost more than the work on them.
Contact contactOfLargeConvex(const PosedPair& pair)
{
    struct Scratch {
        CornerBuffer ofA;
        CornerBuffer ofB;
        CornerBuffer obstacle;
    };
    auto& [ofA, ofB, obstacle] = perThread<Scratch>();
    return contactAt(difference(pair.a().piece(0, ofA), pair.b().piece(0, ofB), obstacle), {});
}

bool hasLarge(const PosedPair& pair)
{
    return isLarge(pair.a().body()) || isLarge(pair.b().body());
}

/// The pieces with the least separation below `cutoff`, or the first that are found below `enough`.
std::optional<PieceContact> searchPieces(const PosedPair& pair, double cutoff, double enough)
{
    std::optional<PieceContact> best;
    const auto visit = [&](PiecePair pieces) {
        CornerBuffer buffer;
        const Contact contact = pair.isConvex() && hasLarge(pair) ? contactOfLargeConvex(pair)
                                                                  : contactAt(pair.obstacle(pieces, buffer), {});
        if (contact.separation < cutoff) {
            best = {pieces, contact};
            cutoff = contact.separation < enough ? -unbounded : contact.separation;
        }
    };
    pair.searchAround({}, cutoff, visit);
    return best;
}

Contact contactUpTo(const PosedPair& pair, double margin, double enoughDepth)
{
    const std::optional<PieceContact> closest =
        searchPieces(pair, std::max(margin, 0.0) + touchDepth, -pair.sureDepth());
    if (!closest) {
        return {.separation = unbounded};
    }
    const auto exit = hasLarge(pair) ? exitByFrontier : exitByRims;
    const bool isSolved = pair.isConvex() || closest->contact.separation >= -2 * pair.slack();
    const Contact contact = isSolved ? closest->contact : exit(pair, *closest, enoughDepth);
    return {contact.separation + pair.skin(), contact.normal};
}

} // namespace

Contact exitByRims(const PosedPair& pair, const PieceContact& start, double enough)
{
    return PenetrationSearch(pair).find(start, enough);
}

PieceContact closestPieces(const PosedPair& pair)
{
    return searchPieces(pair, unbounded, -unbounded).value_or(PieceContact{});
}

Contact wholeContact(const PosedPair& pair, double margin)
{
    return contactUpTo(pair, margin, unbounded);
}

bool wholeOverlaps(const PosedPair& pair)
{
    const std::optional<PieceContact> deepest = searchPieces(pair, -pair.slack(), -pair.sureDepth());
    if (!deepest) {
        return false;
    }
    // Pieces that each overlap by a hair may still lock the bodies together.
    return deepest->contact.separation < -pair.sureDepth() ||
           contactUpTo(pair, 0, pair.sureDepth()).relation() == Relation::Overlapping;
}

} // namespace graze
