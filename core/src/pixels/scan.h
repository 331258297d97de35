#pragma once

#include "pixels/coverage.h"

namespace graze {

/// Reads the pixels of a window that one sprite covers, or that two both do. Large art is mostly solid or empty, so
/// the window is cut into ever smaller blocks, and only those that an edge runs through are read pixel by pixel.
/// It is quickest when the rows are asked for in order. The coverages must outlive it.
class PixelScan {
public:
    /// With `Fringe::Added`, one of two sprites also covers the pixels next to its own. That needs `skipsBlocks()`.
    enum class Fringe { None, Added };

    PixelScan(const PixelBox& window, const Coverage& a, const Coverage* b = nullptr, Fringe fringe = Fringe::None);

    [[nodiscard]] const PixelBox& window() const { return m_window; }
    /// False for small windows and plain shapes, which are read a whole row at a time.
    [[nodiscard]] bool skipsBlocks() const { return m_mappedCount > 0; }

    /// Replaces `runs` with the pixels of a row of the window, from left to right.
    void runsOf(int y, std::vector<Run>& runs);
    [[nodiscard]] bool any();
    [[nodiscard]] std::uint64_t count();

private:
    struct Mapped {
        const Coverage* coverage = nullptr;
        std::shared_ptr<const TexelMap> map;
        int fringe = 0;

        [[nodiscard]] std::uint64_t bitsAt(int x, int y, int count) const;
    };

    /// Columns that may have pixels.
    struct Span : Run {
        unsigned unsure = 0; ///< Bit i is set unless `m_mapped[i]` covers them all.
    };

    struct Strip {
        int top = 0;
        int bottom = 0;
        std::vector<Span> spans;
    };

    const Strip& stripAt(int y);
    void refine(const Strip& parent, int size, Strip& strip) const;
    void plainRuns(int y, Run columns, std::vector<Run>& runs) const;
    template <class VisitRun, class VisitBits>
    void visitRow(int y, const VisitRun& visitRun, const VisitBits& visitBits);
    template <class Visit>
    bool forEachRowIn(int top, int bottom, const Visit& visit);

    PixelBox m_window;
    std::array<Mapped, 2> m_mapped;
    std::size_t m_mappedCount = 0;
    std::array<const Coverage*, 2> m_plain{}; ///< Those without a map. The first is null only if both are.
    int m_smallestBlock = 32;
    std::vector<Strip> m_strips; ///< The window, and then ever thinner strips around the last row read.
    std::vector<Run> m_allowed;
};

} // namespace graze
