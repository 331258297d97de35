// The broad phases that need no tree.

#include "lab/crowd_run.h"

#include <map>
#include <numeric>

namespace graze {
namespace {

constexpr const char* bruteListing = R"(
int findPairs(vector<Box> boxes) {
  for (int i = 0; i < boxes.size(); i++) {
    Box a = boxes[i];
    for (int j = i + 1; j < boxes.size(); j++) {
      Box b = boxes[j];
      tests++;
      if (overlap(a, b)) pairs++;
    }
  }
  return pairs;
})";

constexpr const char* gridListing = R"(
int findPairs(vector<Box> boxes, double size) {
  map<Cell, vector<Box>> grid;
  for (Box a : boxes)
    for (Cell cell : cellsUnder(a, size))
      grid[cell].push_back(a);
  for (auto [cell, inside] : grid)
    for (auto [a, b] : pairsOf(inside)) {
      if (cell != firstSharedCell(a, b)) continue;
      tests++;
      if (overlap(a, b)) pairs++;
    }
  return pairs;
})";

constexpr const char* pruneListing = R"(
int findPairs(vector<Box> boxes) {
  sort(boxes, byLeftEdge);
  vector<Box> active;
  for (Box a : boxes) {
    double x = a.left;
    erase_if(active, [&](Box b) { return b.right <= x; });
    for (Box b : active) {
      tests++;
      if (overlap(a, b)) pairs++;
    }
    active.push_back(a);
  }
  return pairs;
})";

using Index = CrowdRun::Index;

/// The row first, so that cells are visited as one reads.
using GridCell = std::pair<std::int64_t, std::int64_t>;

GridCell cellAt(double x, double y, double size)
{
    return {static_cast<std::int64_t>(std::floor(y / size)), static_cast<std::int64_t>(std::floor(x / size))};
}

Box boxOfCell(GridCell cell, double size)
{
    const Vec2 corner = Vec2{static_cast<double>(cell.second), static_cast<double>(cell.first)} * size;
    return {corner.x, corner.y, corner.x + size, corner.y + size};
}

/// Both ends of each line between the cells under `area`. None where they are too many to draw.
std::vector<Vec2> gridLines(const Box& area, double size)
{
    constexpr double mostLines = 200;
    const Box all = united(boxOfCell(cellAt(area.left, area.top, size), size),
                           boxOfCell(cellAt(area.right, area.bottom, size), size));
    std::vector<Vec2> ends;
    if (all.width() + all.height() > mostLines * size) {
        return ends;
    }
    for (int column = 0; column <= std::lround(all.width() / size); ++column) {
        ends.insert(ends.end(), {{all.left + column * size, all.top}, {all.left + column * size, all.bottom}});
    }
    for (int row = 0; row <= std::lround(all.height() / size); ++row) {
        ends.insert(ends.end(), {{all.left, all.top + row * size}, {all.right, all.top + row * size}});
    }
    return ends;
}

/// Twice the middling box, unless it is asked for. It grows until the boxes do not cover too many cells.
double usableCellSize(std::span<const Box> boxes, double asked)
{
    std::vector<double> sides;
    for (const Box& box : boxes) {
        sides.push_back(std::max(box.width(), box.height()));
    }
    std::sort(sides.begin(), sides.end());
    double size =
        asked > 0 ? std::max(asked, 1e-3) : std::max(std::round(sides.empty() ? 64 : 2 * sides[sides.size() / 2]), 1.0);
    const auto entries = [&] {
        return std::accumulate(boxes.begin(), boxes.end(), 0.0, [&](double sum, const Box& box) {
            return sum + (box.width() / size + 1) * (box.height() / size + 1);
        });
    };
    while (entries() > 20'000 + 16.0 * static_cast<double>(boxes.size())) {
        size *= 2;
    }
    return size;
}

} // namespace

void findByBruteForce(CrowdRun& crowd)
{
    if (std::uint64_t{crowd.size()} * crowd.size() / 2 > CrowdRun::mostTests + crowd.size()) {
        throw CrowdRun::TooManyTests();
    }
    crowd.run.begin(bruteListing, {{"a", Ink::A}, {"b", Ink::B}, {"tests"}, {"pairs", Ink::Hit}});
    crowd.step(
        {}, "int findPairs",
        GRAZE_TEXT("Trace", "Test each box against every later one. Twice the boxes take four times the tests."));
    for (Index a = 0; a < crowd.size(); ++a) {
        for (Index b = a + 1; b < crowd.size(); ++b) {
            crowd.test(a, b, "if (overlap");
        }
    }
    crowd.finish("return pairs");
}

void findInGrid(CrowdRun& crowd, double cellSize)
{
    Recorder& run = crowd.run;
    run.begin(gridListing, {{"size"},
                            {"grid", Ink::Extra},
                            {"cell", Ink::Probe},
                            {"a", Ink::A},
                            {"b", Ink::B},
                            {"tests"},
                            {"pairs", Ink::Hit}});
    const double size = usableCellSize(crowd.boxes, cellSize);
    run.trace().cellSize = size;
    if (cellSize > 0 && size != cellSize) {
        run.notes().push_back({GRAZE_TEXT("Trace", "Cells that small would be too many, so they are %1 px."), {size}});
    }
    std::map<GridCell, std::vector<Index>> grid;
    std::vector<GridCell> current;
    crowd.onShow([&] {
        constexpr std::size_t mostCells = 4000;
        std::vector<Box> cells;
        for (auto each = grid.begin(); each != grid.end() && cells.size() < mostCells; ++each) {
            cells.push_back(boxOfCell(each->first, size));
        }
        run.draw("lines", Ink::Faint).add(TraceMark::Kind::Dashes, gridLines(crowd.bounds(), size));
        run.set("size", size);
        run.set("grid", grid.size()).unnamed().frames(cells);
        run.drop({"cell"});
        if (!current.empty()) {
            const Box covered = united(boxOfCell(current.front(), size), boxOfCell(current.back(), size));
            run.set("cell", Vec2{static_cast<double>(current.back().second), static_cast<double>(current.back().first)})
                .frame(covered)
                .cell(covered);
        }
    });
    crowd.step({}, "map<Cell",
               GRAZE_TEXT("Trace", "Cut the world into cells of %1 px. Only boxes that share a cell can overlap."),
               size);
    for (Index a = 0; a < crowd.size(); ++a) {
        const Box& box = crowd.boxes[a];
        current = {cellAt(box.left, box.top, size), cellAt(box.right, box.bottom, size)};
        std::size_t covered = 0;
        for (std::int64_t row = current[0].first; row <= current[1].first; ++row) {
            for (std::int64_t column = current[0].second; column <= current[1].second; ++column) {
                grid[{row, column}].push_back(a);
                ++covered;
            }
        }
        crowd.step(a, "grid[cell]", GRAZE_TEXT("Trace", "Enter this box in each cell that it reaches into: %1 in all."),
                   covered);
    }
    for (const auto& [cell, inside] : grid) {
        current = {cell};
        for (std::size_t i = 0; i < inside.size(); ++i) {
            for (std::size_t j = i + 1; j < inside.size(); ++j) {
                if (const Box shared = sharedBox(crowd.boxes[inside[i]], crowd.boxes[inside[j]]);
                    cellAt(shared.left, shared.top, size) == cell) {
                    crowd.test(inside[i], inside[j], "if (overlap");
                }
            }
        }
    }
    current.clear();
    crowd.finish("return pairs");
}

void findBySweep(CrowdRun& crowd)
{
    Recorder& run = crowd.run;
    run.begin(
        pruneListing,
        {{"x", Ink::Probe}, {"active", Ink::Extra}, {"a", Ink::A}, {"b", Ink::B}, {"tests"}, {"pairs", Ink::Hit}});
    std::vector<Index> order(crowd.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](Index a, Index b) { return crowd.boxes[a].left < crowd.boxes[b].left; });
    const Box all = crowd.bounds();
    const double floor = all.bottom + all.height() / 30;
    std::vector<Index> active;
    std::optional<double> x;
    crowd.onShow([&] {
        std::vector<Box> open;
        std::vector<Vec2> shadows;
        for (const Index each : active) {
            open.push_back(crowd.boxes[each]);
            shadows.insert(shadows.end(), {{open.back().left, floor}, {open.back().right, floor}});
        }
        run.set("active", active.size()).add(TraceMark::Kind::Bars, shadows).frames(open).cells(open);
        run.drop({"x"});
        if (x) {
            run.set("x", *x).dot({*x, all.top}).line({*x, all.top}, {*x, floor});
        }
    });
    crowd.step(
        {}, "sort(",
        GRAZE_TEXT("Trace", "Sort the boxes by their left edges, and sweep a line across them from left to right."));
    for (const Index a : order) {
        x = crowd.boxes[a].left;
        const std::size_t ended = std::erase_if(active, [&](Index b) { return crowd.boxes[b].right <= *x; });
        crowd.step(
            a, "erase_if",
            GRAZE_TEXT(
                "Trace",
                "The line reaches the next box. It drops those that it has passed (%1), and tests those that it is still on (%2)."),
            ended, active.size());
        for (const Index b : active) {
            crowd.test(a, b, "if (overlap");
        }
        active.push_back(a);
    }
    active.clear();
    x.reset();
    crowd.finish("return pairs");
}

} // namespace graze
