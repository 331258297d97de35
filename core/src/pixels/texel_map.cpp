#include "pixels/texel_map.h"

#include <mutex>

namespace graze {
namespace {

/// The maps that were asked for last. A map is a thirty-second of its frame's size at most.
class RecentMaps {
public:
    std::shared_ptr<const TexelMap> find(const std::shared_ptr<const Image>& image, const Texels& texels)
    {
        const std::lock_guard lock(m_mutex);
        // Another image may since have got the address of one that is gone.
        std::erase_if(m_entries, [](const Entry& entry) { return entry.image.expired(); });
        const auto found = std::ranges::find(m_entries, texels, &Entry::texels);
        if (found != m_entries.end()) {
            std::rotate(found, found + 1, m_entries.end());
            return m_entries.back().map;
        }
        if (m_entries.size() == capacity) {
            m_entries.erase(m_entries.begin());
        }
        m_entries.push_back({image, texels, std::make_shared<const TexelMap>(texels)});
        return m_entries.back().map;
    }

private:
    static constexpr std::size_t capacity = 128;

    struct Entry {
        std::weak_ptr<const Image> image;
        Texels texels;
        std::shared_ptr<const TexelMap> map;
    };

    std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

} // namespace

const TexelMap::Tile TexelMap::emptyTile{};
const TexelMap::Tile TexelMap::fullTile = [] {
    Tile tile{};
    tile.fill(lowBits(side));
    return tile;
}();

std::shared_ptr<const TexelMap> TexelMap::of(const std::shared_ptr<const Image>& image, const Texels& texels)
{
    static RecentMaps maps;
    return maps.find(image, texels);
}

TexelMap::TexelMap(const Texels& texels)
    : m_texels(texels), m_columns((texels.bounds().width() + side - 1) / side),
      m_tiles(std::size_t(m_columns) * ((texels.bounds().height() + side - 1) / side))
{
}

TexelMap::~TexelMap()
{
    for (const std::atomic<const Tile*>& tile : m_tiles) {
        release(tile);
    }
}

void TexelMap::release(const Tile* tile)
{
    if (tile != &emptyTile && tile != &fullTile) {
        delete tile;
    }
}

const TexelMap::Tile* TexelMap::readTile(int column, int row) const
{
    const PixelBox& bounds = m_texels.bounds();
    const PixelBox block =
        common(bounds, shifted({0, 0, side, side}, bounds.left + column * side, bounds.top + row * side));
    Tile bits{};
    for (int y = block.top; y < block.bottom; ++y) {
        bits[y - block.top] = m_texels.opaqueBits(block.left, y, block.width());
    }
    if (bits == emptyTile) {
        return &emptyTile;
    }
    return bits == fullTile ? &fullTile : new Tile(bits);
}

const TexelMap::Tile& TexelMap::addTile(int column, int row) const
{
    // Two threads may read the same tile, so that neither ever waits.
    const Tile* read = readTile(column, row);
    const Tile* known = nullptr;
    if (m_tiles[std::size_t(row) * m_columns + column].compare_exchange_strong(known, read,
                                                                               std::memory_order_acq_rel)) {
        return *read;
    }
    release(read);
    return *known;
}

Fill TexelMap::fillOf(const PixelBox& block) const
{
    const PixelBox& bounds = m_texels.bounds();
    const PixelBox inside = shifted(common(block, bounds), -bounds.left, -bounds.top);
    if (inside.empty()) {
        return Fill::None;
    }
    bool anySet = false;
    bool anyClear = inside.area() < block.area();
    for (int row = inside.top / side; row * side < inside.bottom; ++row) {
        for (int column = inside.left / side; column * side < inside.right; ++column) {
            const Tile& bits = tile(column, row);
            const PixelBox part = common(shifted(inside, -column * side, -row * side), {0, 0, side, side});
            const int rows = &bits == &emptyTile || &bits == &fullTile ? 1 : part.height();
            const std::uint64_t wanted = lowBits(part.width()) << part.left;
            for (int y = part.top; y < part.top + rows; ++y) {
                anySet = anySet || (bits[y] & wanted) != 0;
                anyClear = anyClear || (~bits[y] & wanted) != 0;
                if (anySet && anyClear) {
                    return Fill::Some;
                }
            }
        }
    }
    return anySet ? Fill::All : Fill::None;
}

std::uint64_t TexelMap::bitsAt(int x, int y) const
{
    const PixelBox& bounds = m_texels.bounds();
    if (y < bounds.top || y >= bounds.bottom) {
        return 0;
    }
    const int row = y - bounds.top;
    return bitsAcrossWords(x - bounds.left, [&](int column) {
        return column >= 0 && column < m_columns ? tile(column, row / side)[row % side] : 0;
    });
}

} // namespace graze
