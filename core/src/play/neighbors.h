#pragma once

#include "detect/spatial_index.h"
#include "play/actors.h"
#include "play/spot.h"

#include <array>
#include <vector>

namespace graze {

/// Finds the sprites around one, in the middle of a tick and under any method. Sprites are indexed only once they are
/// asked for, and those that never move only once, so a tick in a large level costs no more than one in a small.
class Neighbors {
public:
    /// `Walls` are the sprites that no push moves.
    enum class Kind { Walls, All };
    /// Before the tick's move, or as far as it has been made.
    enum class When { Before, Now };

    /// Both must outlive it.
    Neighbors(const World& world, const Actors& actors) : m_world(world), m_actors(actors) {}

    /// After all the actors have moved.
    void outdate();
    /// After one has been put elsewhere.
    void moved(SpriteId sprite);
    /// After this, any number of threads may ask for that kind at once.
    void prepare(Kind kind);

    /// The other sprites that this one may meet on any of these moves, in the scene's order.
    [[nodiscard]] std::vector<Spot> around(Spot spot, const Box& moves, Kind kind, When when);

private:
    struct Group {
        std::vector<SpriteId> sprites; ///< Sorted. The index knows each by its place here.
        SpatialIndex index;
        bool isCurrent = false;
    };
    enum GroupName : std::size_t { Still, Firm, Yielding };

    [[nodiscard]] GroupName groupOf(SpriteId sprite) const;
    [[nodiscard]] std::span<Group> groupsOf(Kind kind);
    /// Holds all that any method tests of the sprite, as measured from its position.
    [[nodiscard]] Box extent(SpriteId sprite) const;
    [[nodiscard]] Bounds pathBounds(SpriteId sprite) const;

    const World& m_world;
    const Actors& m_actors;
    std::array<Group, 3> m_groups;
    bool m_isSorted = false;
};

} // namespace graze
