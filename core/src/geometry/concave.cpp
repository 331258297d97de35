// Each pair of pieces rules out a convex set of moves, its obstacle. The depth of the whole bodies is the distance to
// the nearest move that lies in no obstacle, and that move is on the rim of one.
//
// There can be millions of obstacles, so they are found only as needed. The search keeps the stretches of rim that no
// known obstacle covers, and takes the nearest point on them. If the bodies are free there, no nearer move can be.
// If not, the pieces that still overlap give one more obstacle.

#include "geometry/concave.h"

#include "geometry/box_list.h"
#include "geometry/rim.h"

#include <queue>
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
    explicit PenetrationSearch(const PosedPair& pair) : m_pair(pair), m_boxes(pair.moves()) {}

    /// The contact, starting from pieces that overlap. It may stop at any depth beyond `enough`.
    Contact find(const PieceContact& start, double enough)
    {
        addObstacle(start.pieces);
        while (!m_queue.empty()) {
            Candidate candidate = m_queue.top();
            m_queue.pop();
            const Contact way{-length(candidate.move), unitOr(candidate.move, start.contact.normal)};
            if (-way.separation > enough) {
                return way;
            }
            if (cutByKnownObstacle(candidate)) {
                continue;
            }
            const std::optional<PiecePair> blocker = newBlockerAt(candidate.move);
            if (!blocker) {
                return way;
            }
            m_queue.push(candidate);
            addObstacle(*blocker);
        }
        return start.contact;
    }

private:
    struct Obstacle {
        std::vector<Corner> corners;
        double radius = 0;
    };

    struct Candidate {
        double rank = 0;
        std::size_t serial = 0; ///< Breaks ties, so that every standard library gives the same answer.
        Rim rim;
        Vec2 move;               ///< The rim's point nearest the origin.
        std::size_t checked = 0; ///< This many of the known obstacles do not cover any of the rim.

        bool operator<(const Candidate& other) const
        {
            return std::pair(rank, serial) > std::pair(other.rank, other.serial);
        }
    };

    void enqueue(const Rim& rim, std::size_t checked)
    {
        // A cut end lies up to a slack inside the obstacle that cut it. It must not beat the exact foot of a side.
        const double at = rim.nearestToOrigin();
        const double handicap = !rim.isArc() && at == 0 ? 0 : 2 * m_pair.slack();
        const Vec2 move = rim.pointAt(at);
        m_queue.push({length(move) + handicap, m_serial++, rim, move, checked});
    }

    void addObstacle(PiecePair pieces)
    {
        CornerBuffer buffer;
        const Convex convex = m_pair.obstacle(pieces, buffer);
        m_known.insert(pieces);
        m_boxes.add(bounds(convex));
        m_obstacles.push_back({{convex.corners.begin(), convex.corners.end()}, convex.radius});
        for (std::size_t i = 0; i < convex.corners.size(); ++i) {
            enqueue(Rim::side(convex, i), 0);
            if (convex.radius > 0) {
                enqueue(Rim::arc(convex, i), 0);
            }
        }
    }

    /// If an obstacle covers some of the rim, queues what is left.
    bool cutByKnownObstacle(Candidate& candidate)
    {
        const Box box = candidate.rim.box();
        for (std::size_t i = m_boxes.next(box, candidate.checked); i < m_boxes.size(); i = m_boxes.next(box, i + 1)) {
            if (candidate.rim.cut({m_obstacles[i].corners, m_obstacles[i].radius}, m_pair.slack(), m_remains)) {
                for (const Interval range : m_remains) {
                    enqueue(candidate.rim.part(range), i + 1);
                }
                return true;
            }
        }
        candidate.checked = m_boxes.size();
        return false;
    }

    [[nodiscard]] std::optional<PiecePair> newBlockerAt(Vec2 move) const
    {
        std::optional<PiecePair> blocker;
        double cutoff = -2 * m_pair.slack();
        std::size_t triesLeft = deeperTries(m_obstacles.size());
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
        m_pair.search(
            cutoff, [move](const Box& box) { return signedDistance(box, move); }, visit);
        return blocker;
    }

    const PosedPair& m_pair;
    std::vector<Obstacle> m_obstacles;
    BoxList m_boxes; ///< Of the obstacles.
    std::set<PiecePair> m_known;
    std::priority_queue<Candidate> m_queue;
    std::size_t m_serial = 0;
    std::vector<Interval> m_remains;
};

/// The pieces with the least separation below `cutoff`, or the first that are found below `enough`.
std::optional<PieceContact> searchPieces(const PosedPair& pair, double cutoff, double enough)
{
    std::optional<PieceContact> best;
    const auto visit = [&](PiecePair pieces) {
        CornerBuffer buffer;
        const Contact contact = contactAt(pair.obstacle(pieces, buffer), {});
        if (contact.separation < cutoff) {
            best = {pieces, contact};
            cutoff = contact.separation < enough ? -unbounded : contact.separation;
        }
    };
    pair.search(
        cutoff, [](const Box& box) { return signedDistance(box, {}); }, visit);
    return best;
}

Contact contactUpTo(const PosedPair& pair, double margin, double enoughDepth)
{
    const std::optional<PieceContact> closest =
        searchPieces(pair, std::max(margin, 0.0) + touchDepth, -pair.sureDepth());
    if (!closest) {
        return {.separation = unbounded};
    }
    const Contact contact = pair.isConvex() || closest->contact.separation >= -2 * pair.slack()
                                ? closest->contact
                                : PenetrationSearch(pair).find(*closest, enoughDepth);
    return {contact.separation + pair.skin(), contact.normal};
}

} // namespace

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
