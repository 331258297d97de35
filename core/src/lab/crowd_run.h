#pragma once

#include "lab/recorder.h"

namespace graze {

/// What the five broad phases share: the boxes, and the counts of tests and pairs.
class CrowdRun {
public:
    using Index = std::uint32_t;
    /// Thrown by a test past the limit on work.
    struct TooManyTests {};
    static constexpr std::uint64_t mostTests = 10'000'000'000;

    CrowdRun(std::span<const Box> all, std::function<std::string(Index)> nameOf, Recorder& recorder)
        : boxes(all), run(recorder), m_nameOf(std::move(nameOf))
    {
    }

    [[nodiscard]] Index size() const { return static_cast<Index>(boxes.size()); }
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] std::string name(Index box) const { return m_nameOf(box); }
    [[nodiscard]] std::uint64_t tests() const { return m_tests; }

    /// `show` draws the algorithm's own structure. It is called only for a step that someone watches.
    void onShow(std::function<void()> show) { m_show = std::move(show); }

    /// A step about the box `a`, or about none.
    template <class... Arguments>
    void step(std::optional<Index> a, std::string_view line, const char* sentence, const Arguments&... arguments)
    {
        if (run.isWatched()) {
            show(a, std::nullopt);
        }
        run.step(line, sentence, arguments...);
    }

    /// Compares any two bounds, and counts that.
    bool overlap(const Box& a, const Box& b)
    {
        if (++m_tests > mostTests) {
            throw TooManyTests();
        }
        return std::min({a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top}) > touchDepth;
    }

    /// Compares two sprites' bounds, as a step of its own.
    void test(Index a, Index b, std::string_view line)
    {
        const bool found = overlap(boxes[a], boxes[b]);
        if (found) {
            addPair(a, b);
        }
        if (run.isWatched()) {
            showTest(a, b, found, line);
        } else {
            run.step(line, "");
        }
    }

    void finish(std::string_view line);

    const std::span<const Box> boxes;
    Recorder& run;

private:
    void addPair(Index a, Index b);
    void show(std::optional<Index> a, std::optional<Index> b);
    void showTest(Index a, Index b, bool found, std::string_view line);

    std::function<std::string(Index)> m_nameOf;
    std::function<void()> m_show;
    std::uint64_t m_tests = 0;
    std::uint64_t m_pairs = 0;
    std::vector<Vec2> m_links; ///< Between the centers of the first pairs that were found.
};

void findByBruteForce(CrowdRun& crowd);
/// At a `cellSize` of 0 it chooses one.
void findInGrid(CrowdRun& crowd, double cellSize);
void findBySweep(CrowdRun& crowd);
void findInQuadtree(CrowdRun& crowd);
void findInBoxTree(CrowdRun& crowd);

} // namespace graze
