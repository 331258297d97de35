#include "lab/crowd_run.h"

#include "detect/colliders.h"
#include "detect/method.h"
#include "lab/runs.h"

#include <numeric>

namespace graze {
namespace {

constexpr Cause tooManyTests{
    "too-many-tests", GRAZE_TEXT("Problem", "This broad phase needs more than %1 tests here, which is the limit.")};

/// More boxes or pairs than this are counted, but not drawn.
constexpr std::size_t mostDrawn = 4000;

Result<void> findPairsBy(Algorithm algorithm, CrowdRun& crowd, double cellSize)
{
    try {
        switch (algorithm) {
        case Algorithm::Grid: findInGrid(crowd, cellSize); break;
        case Algorithm::Quadtree: findInQuadtree(crowd); break;
        case Algorithm::SweepAndPrune: findBySweep(crowd); break;
        case Algorithm::Tree: findInBoxTree(crowd); break;
        default: findByBruteForce(crowd); break;
        }
        return {};
    } catch (const CrowdRun::TooManyTests&) {
        return refusal(tooManyTests, {std::to_string(CrowdRun::mostTests)});
    }
}

Box boundsOfCrowd(std::span<const Box> boxes)
{
    return boxes.empty() ? Box() : std::accumulate(boxes.begin(), boxes.end(), boxes.front(), united);
}

struct SpriteBounds {
    std::vector<Box> boxes;
    std::vector<SpriteId> sprites;
    bool isCutOff = false;
};

SpriteBounds boundsOfSprites(const World& world, std::size_t most)
{
    SpriteBounds all;
    for (SpriteId id = 0; id < world.scene().sprites.size() && !all.isCutOff; ++id) {
        const std::optional<Box> box =
            isSomewhere(world.scene().sprites[id]) ? SpriteColliders(world, id).bounds() : std::nullopt;
        all.isCutOff = box && all.boxes.size() == most;
        if (box && !all.isCutOff) {
            all.boxes.push_back(*box);
            all.sprites.push_back(id);
        }
    }
    return all;
}

/// The `count` boxes nearest to a corner, among copies of the crowd that are laid side by side. So it keeps its
/// density.
std::vector<Box> crowdResized(std::span<const Box> crowd, std::size_t count)
{
    const Box all = boundsOfCrowd(crowd);
    const Vec2 pitch{std::max(all.width(), 1.0), std::max(all.height(), 1.0)};
    const int copies =
        static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count) / static_cast<double>(crowd.size()))));
    std::vector<Box> boxes;
    for (int row = 0; row < copies; ++row) {
        for (int column = 0; column < copies; ++column) {
            const Vec2 by{column * pitch.x, row * pitch.y};
            for (const Box& box : crowd) {
                boxes.push_back({box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y});
            }
        }
    }
    const auto remoteness = [&](const Box& box) {
        return std::max((box.center().x - all.left) / pitch.x, (box.center().y - all.top) / pitch.y);
    };
    if (count < boxes.size()) {
        std::stable_sort(boxes.begin(), boxes.end(),
                         [&](const Box& a, const Box& b) { return remoteness(a) < remoteness(b); });
        boxes.resize(count);
    }
    return boxes;
}

} // namespace

Box CrowdRun::bounds() const
{
    return boundsOfCrowd(boxes);
}

void CrowdRun::addPair(Index a, Index b)
{
    if (++m_pairs <= mostDrawn) {
        m_links.insert(m_links.end(), {boxes[a].center(), boxes[b].center()});
    }
}

void CrowdRun::show(std::optional<Index> a, std::optional<Index> b)
{
    run.draw("boxes", Ink::Faint).frames(boxes.first(std::min(boxes.size(), mostDrawn)));
    run.drop({"a", "b"});
    if (a) {
        run.set("a", name(*a)).frame(boxes[*a]).cell(boxes[*a]);
    }
    if (b) {
        run.set("b", name(*b)).frame(boxes[*b]).cell(boxes[*b]);
    }
    run.set("tests", m_tests);
    run.set("pairs", m_pairs).unnamed().add(TraceMark::Kind::Bars, m_links);
    if (m_show) {
        m_show();
    }
}

void CrowdRun::showTest(Index a, Index b, bool found, std::string_view line)
{
    show(a, b);
    run.step(line,
             found ? GRAZE_TEXT("Trace", "The boxes of “%1” and “%2” overlap, so this pair goes on to the exact test.")
                   : GRAZE_TEXT("Trace", "The boxes of “%1” and “%2” do not overlap."),
             name(a), name(b));
}

void CrowdRun::finish(std::string_view line)
{
    show(std::nullopt, std::nullopt);
    m_show = {};
    run.answer() = {.pairs = m_pairs, .tests = m_tests};
    const std::uint64_t count = size();
    run.finish(line, GRAZE_TEXT("Trace", "Done. Pairs found: %1. Tests made: %2. Possible pairs: %3."), m_pairs,
               m_tests, count * (count - 1) / 2);
}

Result<void> traceBroadPhase(const World& world, const TraceInput& input, Recorder& run)
{
    const SpriteBounds all = boundsOfSprites(world, input.mostSprites);
    if (all.isCutOff) {
        run.notes().push_back(
            {GRAZE_TEXT("Trace", "Only the first %1 sprites are stepped through."), {traceValue(all.boxes.size())}});
    } else if (const std::size_t without = world.scene().sprites.size() - all.boxes.size(); without > 0) {
        run.notes().push_back(
            {GRAZE_TEXT("Trace", "Sprites that have no collider are left out: %1."), {traceValue(without)}});
    }
    CrowdRun crowd(
        all.boxes, [&](CrowdRun::Index box) { return world.scene().sprites[all.sprites[box]].name; }, run);
    return findPairsBy(input.algorithm, crowd, input.cellSize);
}

std::vector<Box> crowdOf(const World& world, std::size_t mostSprites)
{
    return boundsOfSprites(world, mostSprites).boxes;
}

Result<std::vector<CrowdCost>> costsAsCrowdGrows(std::span<const Box> crowd, double cellSize, const Job& job)
{
    std::vector<CrowdCost> costs;
    if (crowd.size() < 2) {
        return costs;
    }
    std::vector<std::size_t> counts{crowd.size()};
    for (const std::size_t count : {5, 10, 20, 50, 100, 200, 500, 1000, 2000}) {
        if (count != crowd.size()) {
            counts.push_back(count);
        }
    }
    std::sort(counts.begin(), counts.end());
    for (const std::size_t count : counts) {
        const std::vector<Box> boxes = crowdResized(crowd, count);
        costs.push_back({count});
        for (const AlgorithmInfo& info : algorithms()) {
            if (job.stopped()) {
                return cancellation();
            }
            if (info.family == AlgorithmInfo::Family::BroadPhase) {
                Recorder run(info.algorithm, lastStep);
                CrowdRun counted(
                    boxes, [](CrowdRun::Index) { return std::string(); }, run);
                if (const Result<void> done = findPairsBy(info.algorithm, counted, cellSize); !done) {
                    return tl::unexpected(done.error());
                }
                costs.back().tests.push_back(counted.tests());
            }
        }
    }
    return costs;
}

} // namespace graze
