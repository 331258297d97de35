#pragma once

#include "play/play_colliders.h"
#include "play/spot.h"

#include <graze/world.h>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace graze {

struct Penetration {
    Parts parts;
    double depth = 0;
    Vec2 normal{1, 0};    ///< Moving b along it by `depth` ends the hit, but for the method's rounding.
    bool isExact = false; ///< No rounding can keep that move from ending it.
};

/// The narrow phase as collision response asks it: overlap, penetration and shape casts.
/// These are sprites as one method sees them, at any position: for trying a push before it is made, and for measuring
/// in the middle of a move. Any number of threads may ask at once.
class Solids {
public:
    virtual ~Solids() = default;

    /// Announces a question about the sprite.
    virtual void expect(SpriteId /*sprite*/) const {}
    /// None for a sprite that can hit nothing.
    [[nodiscard]] virtual std::optional<Box> bounds(Spot spot) const = 0;
    [[nodiscard]] virtual bool hits(Spot a, Spot b, Parts parts) const = 0;
    /// None unless these parts hit.
    [[nodiscard]] virtual std::optional<Penetration> penetration(Spot a, Spot b, Parts parts) const = 0;
    /// Appends those of all parts that hit.
    virtual void addPenetrations(Spot a, Spot b, std::vector<Penetration>& all) const;
    /// Whether the move would carry b into a, through it, or deeper into it. `except` does not count.
    [[nodiscard]] virtual bool blocks(Spot a, Spot b, Vec2 move, std::optional<Parts> except) const = 0;
    /// From a's center to b's, for a pair that hits.
    [[nodiscard]] virtual Vec2 centerOffset(Spot a, Spot b, Parts parts) const = 0;
    /// About the least move that can change a verdict.
    [[nodiscard]] virtual double grain() const = 0;

    /// Whether a wall in pieces is taken as one. The classic tests `span` and `distance` keep their seams.
    [[nodiscard]] virtual bool mergesWalls() const { return true; }
    /// Whether two sprites touch or overlap, and so are pieces of one wall.
    [[nodiscard]] virtual bool joined(Spot a, Spot b) const = 0;
    /// Out of all of `wall` at once. None if there is none within `reach`. Of several that tie, the one toward
    /// `leaning`.
    [[nodiscard]] virtual std::optional<Exit> exit(Spot mover, std::span<const Spot> wall, double reach,
                                                   Vec2 leaning) const = 0;
};

/// For the scene's present method. The colliders must outlive the result.
[[nodiscard]] std::unique_ptr<Solids> makeSolids(const PlayColliders& colliders);
/// For `shape`, whatever the scene's method is.
[[nodiscard]] std::unique_ptr<Solids> colliderSolids(const PlayColliders& colliders);

/// The verdict of `pixel`, whatever the scene's method is.
[[nodiscard]] Result<bool> pixelsHitAt(const World& world, Spot a, Spot b);

} // namespace graze
