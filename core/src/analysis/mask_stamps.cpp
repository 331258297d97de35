#include "analysis/mask_sum.h"

#include <array>
#include <bit>
#include <cstring>
#include <unordered_map>

// One mask is cut into patterns of at most 8 × 8 pixels. The other, summed with a pattern, is that pattern's stamp,
// which is made once and pressed wherever the pattern occurs. Dithered art either has few patterns, or soon fills
// most of the sum, and what is full is skipped.
namespace graze {
namespace {

struct Rows {
    int top = 0;
    int bottom = 0;
};

/// Pixels in strips 8 wide, each with a byte a row, so that drawing at any row and any eighth column needs no shift.
class StampColumns {
public:
    StampColumns(int count, int height)
        : m_stride(height + chunk), m_bytes(count * m_stride), m_used(count), m_full(count)
    {
    }

    /// With the corner of its bounds at (0, 0).
    StampColumns(const RunRows& rows, int count, int height) : StampColumns(count, height)
    {
        const PixelBox& box = rows.bounds();
        for (int y = 0; y < box.height(); ++y) {
            for (const Run run : rows.row(box.top + y)) {
                fill(y, {run.left - box.left, run.right - box.left});
            }
        }
    }

    [[nodiscard]] int count() const { return int(m_used.size()); }
    [[nodiscard]] int height() const { return int(m_stride - chunk); }
    /// Rows up to 8 below the last may be read, and are empty.
    [[nodiscard]] const std::uint8_t* strip(int index) const { return m_bytes.data() + index * m_stride; }

    void clear()
    {
        std::fill(m_bytes.begin(), m_bytes.end(), 0);
        std::fill(m_used.begin(), m_used.end(), Rows{});
    }

    /// Moved one pixel to the right.
    [[nodiscard]] StampColumns nudged() const
    {
        StampColumns result(count(), height());
        for (int index = 0; index < count(); ++index) {
            const std::uint8_t* own = strip(index);
            const std::uint8_t* before = strip(std::max(index - 1, 0));
            std::uint8_t* target = result.m_bytes.data() + index * m_stride;
            const int carry = index > 0 ? 1 : 0;
            result.use(index, m_used[index]);
            result.use(index, m_used[index - carry]);
            const Rows rows = result.m_used[index];
            for (int y = rows.top; y < rows.bottom; ++y) {
                target[y] = std::uint8_t(own[y] << 1 | (before[y] >> 7 & carry));
            }
        }
        return result;
    }

    void draw(const StampColumns& source, int firstStrip, int y)
    {
        for (int index = 0; index < source.count(); ++index) {
            const Rows rows{source.m_used[index].top + y, source.m_used[index].bottom + y};
            const Rows full = m_full[firstStrip + index];
            if (rows.top >= full.top && rows.bottom <= full.bottom) {
                continue;
            }
            use(firstStrip + index, rows);
            std::uint8_t* target = m_bytes.data() + (firstStrip + index) * m_stride + y;
            merge(target, source.strip(index), {rows.top - y, std::min(rows.bottom, full.top) - y});
            merge(target, source.strip(index), {std::max(rows.top, full.bottom) - y, rows.bottom - y});
        }
    }

    /// Notes the longest stretch of full rows in each strip, for `draw` to skip.
    void findFullRows()
    {
        for (int index = 0; index < count(); ++index) {
            const std::uint8_t* bytes = strip(index);
            Rows& full = m_full[index];
            int top = m_used[index].top;
            for (int y = top; y <= m_used[index].bottom; ++y) {
                y = y == full.top ? full.bottom : y;
                if (bytes[y] != 0xff) {
                    full = y - top > full.bottom - full.top ? Rows{top, y} : full;
                    top = y + 1;
                }
            }
        }
    }

    [[nodiscard]] Mask toMask(const PixelBox& box) const
    {
        Mask mask(box);
        for (int first = 0; first < count(); first += 8) {
            const int x = box.left + first * 8;
            for (int y = 0; y < box.height(); ++y) {
                std::uint64_t word = 0;
                for (int index = first; index < std::min(first + 8, count()); ++index) {
                    word |= std::uint64_t(strip(index)[y]) << (index - first) * 8;
                }
                while (word != 0) {
                    const std::uint64_t carried = word + (word & (~word + 1));
                    mask.fill(box.top + y, {x + std::countr_zero(word), x + std::countr_zero(carried)});
                    word &= carried;
                }
            }
        }
        return mask;
    }

private:
    /// Bytes are merged so many at a time. Going past the end does no harm, since each strip is padded with zeros.
    static constexpr std::size_t chunk = 32;

    static void merge(std::uint8_t* target, const std::uint8_t* source, Rows rows)
    {
        for (std::ptrdiff_t y = rows.top; y < rows.bottom; y += chunk) {
            std::array<std::uint8_t, chunk> bytes;
            std::memcpy(bytes.data(), source + y, chunk);
            for (std::size_t i = 0; i < chunk; ++i) {
                target[y + i] |= bytes[i];
            }
        }
    }

    void use(int index, Rows rows)
    {
        Rows& used = m_used[index];
        if (used.top == used.bottom) {
            used = rows;
        } else if (rows.top < rows.bottom) {
            used = {std::min(used.top, rows.top), std::max(used.bottom, rows.bottom)};
        }
    }

    void fill(int y, Run run)
    {
        for (int index = run.left / 8; index * 8 < run.right; ++index) {
            const int from = std::max(run.left - index * 8, 0);
            const int to = std::min(run.right - index * 8, 8);
            m_bytes[index * m_stride + y] |= std::uint8_t((1 << to) - (1 << from));
            use(index, {y, y + 1});
        }
    }

    std::size_t m_stride;
    std::vector<std::uint8_t> m_bytes;
    std::vector<Rows> m_used; ///< Holds all the pixels of each strip.
    std::vector<Rows> m_full;
};

struct Pattern {
    struct Spot {
        int strip = 0;
        int y = 0;
    };
    std::uint64_t bits = 0; ///< A byte a row.
    std::vector<Spot> spots;
};

/// Tiles of 8 × 8 that recur often enough to pay for a stamp of their own, and single rows of the others.
/// The fullest come first.
std::vector<Pattern> patternsOf(const StampColumns& strips)
{
    std::unordered_map<std::uint64_t, int> tileCounts;
    const auto forEachTile = [&](const auto& visit) {
        for (int strip = 0; strip < strips.count(); ++strip) {
            for (int y = 0; y < strips.height(); y += 8) {
                std::uint64_t bits = 0;
                for (int row = 0; row < 8; ++row) {
                    bits |= std::uint64_t(strips.strip(strip)[y + row]) << row * 8;
                }
                visit(bits, strip, y);
            }
        }
    };
    forEachTile([&](std::uint64_t bits, int, int) { ++tileCounts[bits]; });

    std::unordered_map<std::uint64_t, std::vector<Pattern::Spot>> spots;
    forEachTile([&](std::uint64_t bits, int strip, int y) {
        const int rowsAtOnce = tileCounts[bits] * 4 > std::popcount(bits) + 4 ? 8 : 1;
        for (int row = 0; row < 8; row += rowsAtOnce) {
            const std::uint64_t part = rowsAtOnce == 8 ? bits : bits >> row * 8 & 0xff;
            if (part != 0) {
                spots[part].push_back({strip, y + row});
            }
        }
    });

    std::vector<Pattern> patterns;
    patterns.reserve(spots.size());
    for (auto& [bits, list] : spots) {
        patterns.push_back({bits, std::move(list)});
    }
    std::sort(patterns.begin(), patterns.end(),
              [](const Pattern& a, const Pattern& b) { return std::popcount(a.bits) > std::popcount(b.bits); });
    return patterns;
}

} // namespace

Mask sumByStamps(const RunRows& a, const RunRows& b, const Job& job)
{
    const bool aIsSmaller = a.bounds().area() < b.bounds().area();
    const RunRows& smaller = aIsSmaller ? a : b;
    const RunRows& larger = aIsSmaller ? b : a;

    std::vector<StampColumns> nudged;
    nudged.reserve(8);
    nudged.emplace_back(smaller, (smaller.bounds().width() + 14) / 8, smaller.bounds().height());
    while (nudged.size() < 8) {
        nudged.push_back(nudged.back().nudged());
    }
    const StampColumns tiles(larger, (larger.bounds().width() + 7) / 8, larger.bounds().height());
    StampColumns stamp(nudged[0].count(), nudged[0].height() + 7);
    StampColumns sum(tiles.count() + stamp.count(), tiles.height() + stamp.height());

    std::size_t presses = 0;
    std::size_t nextLook = 64;
    for (const Pattern& pattern : patternsOf(tiles)) {
        stamp.clear();
        for (std::uint64_t bits = pattern.bits; bits != 0; bits &= bits - 1) {
            stamp.draw(nudged[std::countr_zero(bits) % 8], 0, std::countr_zero(bits) / 8);
        }
        for (const Pattern::Spot spot : pattern.spots) {
            if (job.stopped()) {
                return {};
            }
            sum.draw(stamp, spot.strip, spot.y);
        }
        presses += pattern.spots.size();
        if (presses >= nextLook) {
            sum.findFullRows();
            nextLook = presses * 2;
        }
    }
    return sum.toMask(sumBounds(a.bounds(), b.bounds()));
}

} // namespace graze
