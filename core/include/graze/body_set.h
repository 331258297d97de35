#pragma once

#include <graze/body.h>
#include <graze/world.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace graze {

/// A body's index in its set. Ids count up from 0, so they can index a game's own arrays.
using BodyId = std::uint32_t;

/// Two ids. It is what a `PairFinder` gives.
using BodyPair = Pair;

/// Bodies of any kinds and their places, kept so that many pairs can be tested at once with vector instructions.
/// Each frame, move those that moved, and hand `findOverlaps` the pairs that are worth a test.
///
/// An id that the set does not have throws `std::out_of_range`. A body whose place holds a NaN or an infinity overlaps
/// nothing. While nothing changes the set, any number of threads may ask it.
class BodySet {
public:
    BodySet();
    /// A set that was moved from may only be assigned to or destroyed.
    BodySet(BodySet&&) noexcept;
    BodySet& operator=(BodySet&&) noexcept;
    ~BodySet();

    /// Add copies of one `Body` for sprites that look alike, since they share a polygon's corners.
    BodyId add(Body body, const Placement& placement = {});
    /// Gives an id another body, for the next frame of an animation, or to use the id again.
    void replace(BodyId id, Body body, const Placement& placement);
    [[nodiscard]] std::size_t size() const;

    void place(BodyId id, const Placement& placement);
    /// Changes only the `position` that its last placement was made with, which is quicker than `place`.
    /// It does not mend a placement that held a NaN or an infinity.
    void moveTo(BodyId id, const Vec2& position);
    /// `moveTo` for the ids from `first` on, one for each position. It is the quickest way for bullets and particles.
    void moveAllTo(BodyId first, std::span<const Vec2> positions);

    /// For `collide` and the other questions about one pair. It is valid until the next `add` or `replace`.
    [[nodiscard]] PlacedBody operator[](BodyId id) const;

    /// Replaces `hits` with the candidates for which `overlaps(set[a], set[b])`, in their order. The verdicts are
    /// exactly those, on every processor. One vector may serve as both arguments.
    void findOverlaps(std::span<const BodyPair> candidates, std::vector<BodyPair>& hits) const;

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace graze
