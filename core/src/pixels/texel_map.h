#pragma once

#include "pixels/texels.h"

#include <array>
#include <atomic>
#include <memory>

namespace graze {

/// How much of a block is set. `Some` may also stand for a block that nobody has looked at closely.
enum class Fill : std::uint8_t { None, Some, All };

/// Which texels of a frame are opaque, in square tiles of bits. A tile is read from the image when it is first needed,
/// and takes no memory if it is all of one kind. Any number of threads may use it at once.
class TexelMap {
public:
    /// The one map of these texels, for every asset, world and thread that reads them from `image`.
    [[nodiscard]] static std::shared_ptr<const TexelMap> of(const std::shared_ptr<const Image>& image,
                                                            const Texels& texels);

    explicit TexelMap(const Texels& texels);
    TexelMap(const TexelMap&) = delete;
    TexelMap& operator=(const TexelMap&) = delete;
    ~TexelMap();

    /// Exact. What lies outside the texels' bounds is transparent.
    [[nodiscard]] Fill fillOf(const PixelBox& block) const;
    /// The texel must lie in the texels' bounds.
    [[nodiscard]] bool opaque(int x, int y) const
    {
        const auto column = unsigned(x - m_texels.bounds().left);
        const auto row = unsigned(y - m_texels.bounds().top);
        return (tile(column / side, row / side)[row % side] >> column % side & 1) != 0;
    }
    /// The 64 texels from `x` rightward, with `x` in bit 0.
    [[nodiscard]] std::uint64_t bitsAt(int x, int y) const;

private:
    static constexpr int side = 64;
    using Tile = std::array<std::uint64_t, side>;

    [[nodiscard]] const Tile& tile(int column, int row) const
    {
        const Tile* known = m_tiles[std::size_t(row) * m_columns + column].load(std::memory_order_acquire);
        return known != nullptr ? *known : addTile(column, row);
    }
    [[nodiscard]] const Tile& addTile(int column, int row) const;
    [[nodiscard]] const Tile* readTile(int column, int row) const;
    static void release(const Tile* tile);

    static const Tile emptyTile;
    static const Tile fullTile;

    Texels m_texels;
    int m_columns;
    mutable std::vector<std::atomic<const Tile*>> m_tiles; ///< From the corner of the bounds. Null until it is read.
};

} // namespace graze
