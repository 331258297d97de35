// A move lands in the union of the obstacles of all pairs of pieces. Its outline is what no obstacle covers of the
// others' rims.

#include "geometry/rim.h"
#include "reach/facing_colliders.h"

#include <graze/experimental/guarded.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause landingTooIntricate{
    "reach-too-intricate",
    GRAZE_TEXT("Problem", "The region is not drawn: the colliders have more than %1 pairs of convex pieces.")};
constexpr std::size_t mostLandingPieces = 10'000;

struct LandingPiece {
    std::vector<Corner> corners;
    double radius = 0;
    Box box;

    [[nodiscard]] Convex convex() const { return {corners, radius}; }
};

/// One more than the limit at most. The largest come first, since they cover the most.
std::vector<LandingPiece> landingPieces(const Duel& duel, const Clip& clip, const Job& job)
{
    const FacingColliders colliders(duel);
    std::vector<LandingPiece> pieces;
    double cutoff = unbounded;
    const auto addPair = [&](const PosedPair& pair) {
        const auto add = [&](PiecePair leaves) {
            CornerBuffer buffer;
            const Convex obstacle = pair.obstacle(leaves, buffer);
            pieces.push_back({{obstacle.corners.begin(), obstacle.corners.end()}, obstacle.radius, bounds(obstacle)});
            cutoff = pieces.size() > mostLandingPieces ? -unbounded : cutoff;
        };
        pair.search(
            cutoff, [](const Box& /*box*/) { return 0.0; }, add);
    };
    for (std::size_t hitbox = 0; hitbox < colliders.hitboxCount(); ++hitbox) {
        stopIfCancelled(job);
        if (colliders.existsIn(hitbox, clip)) {
            colliders.forEachPair(hitbox, addPair);
        }
    }
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const LandingPiece& piece) { return piece.box.width() * piece.box.height(); });
    return pieces;
}

/// Drops the pieces that lie inside an earlier one. The frames of a long animation bring thousands of those.
void dropCovered(std::vector<LandingPiece>& pieces, const Job& job)
{
    std::vector<LandingPiece> kept;
    for (LandingPiece& piece : pieces) {
        stopIfCancelled(job);
        const auto covers = [&](const LandingPiece& other) {
            const Box room = grown(other.box, edgeTolerance);
            return united(room, piece.box) == room && std::ranges::all_of(piece.corners, [&](const Corner& corner) {
                       return contactAt(other.convex(), corner.point).separation + piece.radius <= edgeTolerance;
                   });
        };
        if (std::ranges::none_of(kept, covers)) {
            kept.push_back(std::move(piece));
        }
    }
    pieces = std::move(kept);
}

/// Clockwise.
std::vector<Rim> rimsAround(const Convex& convex)
{
    std::vector<Rim> rims;
    for (std::size_t corner = 0; corner < convex.corners.size(); ++corner) {
        if (convex.radius > 0) {
            rims.push_back(Rim::arc(convex, corner));
        }
        rims.push_back(Rim::side(convex, corner));
    }
    std::erase_if(rims, [](const Rim& rim) { return rim.size() <= edgeTolerance; });
    return rims;
}

void addUncovered(const Rim& whole, const LandingPiece& owner, const std::vector<LandingPiece>& pieces,
                  std::vector<Edge>& outline)
{
    const Box box = whole.box();
    std::vector<Rim> left{whole};
    std::vector<Rim> next;
    std::vector<Interval> remains;
    for (auto piece = pieces.begin(); piece != pieces.end() && !left.empty(); ++piece) {
        if (&*piece == &owner || !meets(box, piece->box)) {
            continue;
        }
        next.clear();
        for (const Rim& rim : left) {
            if (!rim.cut(piece->convex(), touchDepth, remains)) {
                next.push_back(rim);
                continue;
            }
            for (const Interval range : remains) {
                next.push_back(rim.part(range));
            }
        }
        left.swap(next);
    }
    for (const Rim& rim : left) {
        outline.push_back(rim.edge());
    }
}

} // namespace

Result<LandingRegion> landingRegion(const Duel& duel, const Clip& clip, const Job& job)
{
    return guarded([&]() -> Result<LandingRegion> {
        std::vector<LandingPiece> pieces = landingPieces(duel, clip, job);
        if (pieces.size() > mostLandingPieces) {
            return refusal(landingTooIntricate, {std::to_string(mostLandingPieces)});
        }
        dropCovered(pieces, job);
        LandingRegion region;
        for (const LandingPiece& piece : pieces) {
            stopIfCancelled(job);
            std::vector<Edge>& loop = region.pieces.emplace_back();
            for (const Rim& rim : rimsAround(piece.convex())) {
                loop.push_back(rim.edge());
                addUncovered(rim, piece, pieces, region.outline);
            }
        }
        return region;
    });
}

} // namespace graze
