#include "pixels/scan.h"

#include <bit>

namespace graze {
namespace {

/// A smaller window is read before its blocks could be told apart.
constexpr std::uint64_t leastMappedWindow = 128 * 128;
/// Where art is read pixel by pixel and not word by word, it pays to tell smaller blocks apart.
constexpr int smallestTurnedBlock = 8;
/// A word, less a pixel of fringe at either end.
constexpr int bitsPerRead = 62;

/// How many sizes of block there are, each half the one before. The largest is about a sixteenth of the window.
int blockLevels(const PixelBox& window, int smallest)
{
    const auto largest = unsigned(std::max({window.width(), window.height(), 1024}) / 16);
    return int(std::bit_width(largest / smallest));
}

} // namespace

PixelScan::PixelScan(const PixelBox& window, const Coverage& a, const Coverage* b, Fringe fringe)
    : m_window(window.empty() ? PixelBox{} : window)
{
    for (const Coverage* coverage : {&a, b}) {
        if (coverage == nullptr) {
            continue;
        }
        if (auto map = window.area() >= leastMappedWindow ? coverage->texelMap() : nullptr) {
            m_mapped[m_mappedCount++] = {coverage, std::move(map)};
            m_smallestBlock = coverage->keepsRows() ? m_smallestBlock : smallestTurnedBlock;
        } else {
            m_plain[m_plain[0] == nullptr ? 0 : 1] = coverage;
        }
    }
    if (skipsBlocks()) {
        m_mapped[0].fringe = fringe == Fringe::Added ? 1 : 0;
        m_strips.resize(1 + blockLevels(window, m_smallestBlock));
        m_strips[0] = {window.top, window.bottom, {{{window.left, window.right}, (1U << m_mappedCount) - 1}}};
    }
}

std::uint64_t PixelScan::Mapped::bitsAt(int x, int y, int count) const
{
    if (fringe == 0) {
        return coverage->bitsAt(x, y, count, *map);
    }
    std::uint64_t around = 0;
    for (int row = y - 1; row <= y + 1; ++row) {
        around |= coverage->bitsAt(x - 1, row, count + 2, *map);
    }
    return around | around >> 1 | around >> 2;
}

/// Fills a strip with what is left of its parent's spans, once they are looked at in blocks `size` wide.
void PixelScan::refine(const Strip& parent, int size, Strip& strip) const
{
    strip.spans.clear();
    for (const Span& span : parent.spans) {
        const int step = span.unsure == 0 ? span.right - span.left : size;
        for (int x = span.left; x < span.right; x += step) {
            Span part{{x, std::min(x + step, span.right)}, span.unsure};
            Fill fill = Fill::All;
            for (std::size_t i = 0; i < m_mappedCount && fill != Fill::None; ++i) {
                if ((span.unsure >> i & 1) != 0) {
                    const Mapped& one = m_mapped[i];
                    const PixelBox block{part.left, strip.top, part.right, strip.bottom};
                    fill = one.coverage->fillOf(grown(block, one.fringe), *one.map);
                    part.unsure &= fill == Fill::All ? ~(1U << i) : ~0U;
                }
            }
            if (fill == Fill::None) {
                continue;
            }
            if (!strip.spans.empty() && strip.spans.back().right == x && strip.spans.back().unsure == part.unsure) {
                strip.spans.back().right = part.right;
            } else {
                strip.spans.push_back(part);
            }
        }
    }
}

/// The thinnest strip that holds the row, or a thicker one without spans.
const PixelScan::Strip& PixelScan::stripAt(int y)
{
    std::size_t level = 0;
    while (level + 1 < m_strips.size() && !m_strips[level].spans.empty()) {
        Strip& strip = m_strips[++level];
        if (y < strip.top || y >= strip.bottom) {
            const int size = m_smallestBlock << (m_strips.size() - 1 - level);
            strip.top = y - (y - m_window.top) % size;
            strip.bottom = std::min(strip.top + size, m_window.bottom);
            refine(m_strips[level - 1], size, strip);
        }
    }
    return m_strips[level];
}

void PixelScan::plainRuns(int y, Run columns, std::vector<Run>& runs) const
{
    if (m_plain[1] != nullptr) {
        sharedRuns(*m_plain[0], *m_plain[1], y, columns, runs);
    } else if (m_plain[0] != nullptr) {
        m_plain[0]->runsOf(y, columns, runs);
    } else {
        runs.assign(1, columns);
    }
}

/// Gives the row from left to right: `visitRun(run)` for solid stretches, and `visitBits(x, bits)` for the others.
template <class VisitRun, class VisitBits>
void PixelScan::visitRow(int y, const VisitRun& visitRun, const VisitBits& visitBits)
{
    if (!skipsBlocks()) {
        plainRuns(y, {m_window.left, m_window.right}, m_allowed);
        std::for_each(m_allowed.begin(), m_allowed.end(), visitRun);
        return;
    }
    const std::vector<Span>& spans = stripAt(y).spans;
    if (spans.empty()) {
        return;
    }
    plainRuns(y, {spans.front().left, spans.back().right}, m_allowed);
    forEachCommonRun(spans, m_allowed, 0, [&](Run run, const Span& span) {
        if (span.unsure == 0) {
            visitRun(run);
            return;
        }
        for (int x = run.left; x < run.right; x += bitsPerRead) {
            const int count = std::min(run.right - x, bitsPerRead);
            std::uint64_t bits = lowBits(count);
            for (std::size_t i = 0; i < m_mappedCount && bits != 0; ++i) {
                bits &= (span.unsure >> i & 1) != 0 ? m_mapped[i].bitsAt(x, y, count) : bits;
            }
            visitBits(x, bits);
        }
    });
}

/// Calls `visit(y)` for the rows that may have pixels, until it returns false. Returns whether it got to the end.
template <class Visit>
bool PixelScan::forEachRowIn(int top, int bottom, const Visit& visit)
{
    for (int y = top; y < bottom;) {
        if (skipsBlocks() && stripAt(y).spans.empty()) {
            y = stripAt(y).bottom;
        } else if (!visit(y++)) {
            return false;
        }
    }
    return true;
}

void PixelScan::runsOf(int y, std::vector<Run>& runs)
{
    runs.clear();
    const auto addBits = [&](int x, std::uint64_t bits) {
        while (bits != 0) {
            const int start = std::countr_zero(bits);
            const int end = start + std::countr_one(bits >> start);
            appendRun(runs, {x + start, x + end});
            bits &= ~lowBits(end);
        }
    };
    visitRow(
        y, [&](Run run) { appendRun(runs, run); }, addBits);
}

bool PixelScan::any()
{
    const auto isEmpty = [this](int y) {
        bool found = false;
        visitRow(
            y, [&](Run) { found = true; }, [&](int, std::uint64_t bits) { found = found || bits != 0; });
        return !found;
    };
    // Art is thickest in the middle.
    const int middle = m_window.top + m_window.height() / 2;
    return !forEachRowIn(middle, m_window.bottom, isEmpty) || !forEachRowIn(m_window.top, middle, isEmpty);
}

std::uint64_t PixelScan::count()
{
    std::uint64_t total = 0;
    forEachRowIn(m_window.top, m_window.bottom, [&](int y) {
        visitRow(
            y, [&](Run run) { total += run.right - run.left; },
            [&](int, std::uint64_t bits) { total += std::popcount(bits); });
        return true;
    });
    return total;
}

} // namespace graze
