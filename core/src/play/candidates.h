#pragma once

#include "detect/broad_phase.h"

#include <cstdint>
#include <span>
#include <vector>

namespace graze {

/// The pairs of sprites that may meet in a tick, and for each sprite, the pairs that it is in.
class Candidates {
public:
    /// `reach[sprite]` holds all that the sprite may cover. Refuses more pairs than the limit on contacts.
    [[nodiscard]] static Result<Candidates> within(std::span<const Bounds> reach);

    /// Sorted.
    [[nodiscard]] const std::vector<Pair>& pairs() const { return m_pairs; }
    /// Indices into `pairs`.
    [[nodiscard]] std::span<const std::uint32_t> of(SpriteId sprite) const
    {
        return {m_indices.data() + m_starts[sprite], m_indices.data() + m_starts[sprite + 1]};
    }

private:
    std::vector<Pair> m_pairs;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_indices;
};

} // namespace graze
