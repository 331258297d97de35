#include "geometry/chains.h"

#include "geometry/pieces.h"

namespace graze {

namespace {

struct PieceSide {
    Vec2 from;
    Vec2 to;
    int piece = 0;
    int corner = 0;
};

std::vector<PieceSide> sidesOfPieces(const Pieces& pieces)
{
    std::vector<PieceSide> sides;
    for (int node = 0; node < std::ssize(pieces.nodes); ++node) {
        const Convex piece{pieces.cornersOf(pieces.nodes[node])};
        // A segment's second side is its first, walked back.
        for (std::size_t i = 0; i < piece.corners.size() && (i == 0 || !pieces.open); ++i) {
            if (!piece.corners[i].seam) {
                sides.push_back({piece.corners[i].point, piece.after(i).point, node,
                                 pieces.nodes[node].firstCorner + static_cast<int>(i)});
            }
        }
    }
    return sides;
}

class ChainBuilder {
public:
    explicit ChainBuilder(Chains& chains) : m_chains(chains) {}

    void walkLine(std::vector<PieceSide> sides)
    {
        std::ranges::sort(sides, {}, &PieceSide::corner);
        for (const PieceSide& side : sides) {
            add(side, !m_starts.empty() && m_chains.points.back() == side.from);
        }
    }

    /// A walk ends where the outline touches itself, since another outline may pass there without entering.
    void walkLoops(std::vector<PieceSide> sides)
    {
        const auto startOf = [](const PieceSide& side) { return std::pair(side.from.x, side.from.y); };
        std::ranges::sort(sides, {}, [&](const PieceSide& side) { return std::pair(startOf(side), side.corner); });
        std::vector<bool> walked(sides.size() + 1);
        walked.back() = true;
        const auto onlySideFrom = [&](Vec2 point) {
            const auto found = std::ranges::lower_bound(sides, std::pair(point.x, point.y), {}, startOf);
            const auto starts = [&](auto side) { return side != sides.end() && side->from == point; };
            return starts(found) && !starts(found + 1) ? static_cast<std::size_t>(found - sides.begin()) : sides.size();
        };
        for (std::size_t first = 0; first < sides.size(); ++first) {
            for (std::size_t side = first; !walked[side]; side = onlySideFrom(sides[side].to)) {
                walked[side] = true;
                add(sides[side], side != first);
            }
        }
    }

    void buildTree()
    {
        if (!m_starts.empty()) {
            m_chains.unbroken = m_chains.points.size() == m_starts.size() + 1;
            addSubtree(m_starts);
        }
    }

private:
    void add(const PieceSide& side, bool continues)
    {
        if (!continues) {
            m_chains.points.push_back(side.from);
        }
        m_starts.push_back(static_cast<int>(m_chains.points.size()) - 1);
        m_chains.owners.resize(m_chains.points.size(), side.piece);
        m_chains.points.push_back(side.to);
    }

    /// How many sides go to the first child. Near the middle, the cut is at the point farthest from the chain's line.
    [[nodiscard]] std::size_t splitOf(const Chains::Node& node, std::span<const int> starts) const
    {
        const auto swayAt = [&](std::size_t side) {
            return std::abs(dot(m_chains.points[starts[side]] - m_chains.points[node.first], node.normal));
        };
        const std::size_t margin = (starts.size() + 2) / 3;
        std::size_t best = starts.size() / 2;
        for (std::size_t side = margin; side + margin <= starts.size(); ++side) {
            best = swayAt(side) > swayAt(best) ? side : best;
        }
        return best;
    }

    void addSubtree(std::span<const int> starts)
    {
        Chains::Node node{.first = starts.front(), .last = starts.back() + 1};
        const auto points = std::span<const Vec2>(m_chains.points).first(node.last + 1).subspan(node.first);
        node.box = orientedBoxOf(points);
        const bool isUnbroken = points.size() == starts.size() + 1;
        if (isUnbroken) {
            node.normal = unitOr(perpendicular(points.back() - points.front()), {});
            for (const Vec2 point : points) {
                const double height = dot(point - points.front(), node.normal);
                node.sway = {std::min(node.sway.start, height), std::max(node.sway.end, height)};
            }
        }
        const std::size_t index = m_chains.nodes.size();
        m_chains.nodes.push_back(node);
        // A few long sides at an angle, such as the back of a comb, would make a leaf that meets everything.
        const auto areaOf = [](const Chains::Node& of) { return of.box.half.x * of.box.half.y; };
        const bool isLoose = starts.size() > 1 && areaOf(node) > areaOf(m_chains.nodes.front()) / 32;
        if (!isUnbroken || isLoose || starts.size() > Chains::maxLeafSides) {
            const std::size_t split = splitOf(node, starts);
            addSubtree(starts.first(split));
            m_chains.nodes[index].secondChild = static_cast<int>(m_chains.nodes.size());
            addSubtree(starts.subspan(split));
        }
    }

    Chains& m_chains;
    std::vector<int> m_starts; ///< The point at which each side starts. It ends at the next.
};

} // namespace

Chains::Chains(const Pieces& pieces)
{
    ChainBuilder builder(*this);
    if (pieces.open) {
        builder.walkLine(sidesOfPieces(pieces));
    } else {
        builder.walkLoops(sidesOfPieces(pieces));
    }
    builder.buildTree();
}

} // namespace graze
