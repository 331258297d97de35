#pragma once

#include "detect/spatial_index.h"

#include <graze/experimental/prefetch.h>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace graze {

/// Finds the pairs of sprites that may meet in a tick. It keeps its memory from one search to the next.
class ReachSearch {
public:
    /// Fills in all that each sprite from `first` on may cover. It is called from several threads at once.
    using Reach = std::function<void(SpriteId first, std::span<Bounds> reach)>;

    /// The pairs whose reaches meet, sorted. Refuses more pairs than the limit on contacts.
    [[nodiscard]] Result<std::vector<Pair>> allPairs(std::size_t spriteCount, const Reach& reach);
    /// Only those with one of `some`, which are the sprites that `isAmong` marks. If `resting` is given, it holds what
    /// all others cover.
    [[nodiscard]] Result<std::vector<Pair>> pairsOf(std::span<const SpriteId> some,
                                                    std::span<const std::uint8_t> isAmong, const Reach& reach,
                                                    const SpatialIndex* resting);

private:
    void indexAll(const Reach& reach);

    std::vector<Bounds> m_reach;
    Strips m_strips;
};

/// For each sprite, the pairs of a list that it is in.
class Candidates {
public:
    struct Link {
        SpriteId other = 0;
        std::uint32_t index = 0; ///< Of the pair in the list.
    };

    void assign(std::span<const Pair> pairs, std::size_t spriteCount);

    /// In the order of the list.
    [[nodiscard]] std::span<const Link> of(SpriteId sprite) const
    {
        return {m_links.data() + m_starts[sprite], m_links.data() + m_starts[sprite + 1]};
    }
    /// Announces a call of `of`.
    void expect(SpriteId sprite) const { prefetch(&m_starts[sprite]); }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<Link> m_links;
};

} // namespace graze
