#include "formats/ldtk/layout.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>

#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

namespace graze::ldtk {
namespace {

constexpr Cause levelsMoved{
    "ldtk-levels-moved",
    GRAZE_TEXT(
        "Problem",
        "%1 levels are moved below the others, because they lie at another depth or in another world. The first is “%2”."),
    "%1 level, “%2”, is moved below the others, because it lies at another depth or in another world."};

/// Between levels that do not belong together, in cells.
constexpr int gapCells = 2;

Box boxOf(const Level& level)
{
    return {level.position.x, level.position.y, level.position.x + level.size.x, level.position.y + level.size.y};
}

/// A step of at least `distance` and a gap, which keeps tiles on the grid.
double stepOver(double distance, int cellSize)
{
    return (std::ceil(distance / cellSize) + gapCells) * cellSize;
}

void lineUp(World& world, int cellSize)
{
    Vec2 next;
    for (Level& level : world.levels) {
        level.position = next;
        level.depth = 0;
        next = next + (world.layout == World::Layout::Row ? Vec2{stepOver(level.size.x, cellSize), 0}
                                                          : Vec2{0, stepOver(level.size.y, cellSize)});
    }
}

/// The levels of each depth, the nearest to depth 0 first.
std::map<std::pair<int, int>, std::vector<Level*>> floorsOf(World& world)
{
    std::map<std::pair<int, int>, std::vector<Level*>> floors;
    for (Level& level : world.levels) {
        floors[{std::abs(level.depth), level.depth}].push_back(&level);
    }
    return floors;
}

} // namespace

void layOut(Project& project, tiled::Progress& progress)
{
    std::optional<Box> taken;
    for (World& world : project.worlds) {
        if (world.layout != World::Layout::Placed) {
            lineUp(world, project.cellSize);
        }
        for (const auto& [depth, levels] : floorsOf(world)) {
            Box box = boxOf(*levels.front());
            for (const Level* level : levels) {
                box = united(box, boxOf(*level));
            }
            if (taken && meets(*taken, box)) {
                const double down = stepOver(taken->bottom - box.top, project.cellSize);
                for (Level* level : levels) {
                    level->position.y += down;
                    progress.note(levelsMoved, level->name);
                }
                box = {box.left, box.top + down, box.right, box.bottom + down};
            }
            taken = united(taken.value_or(box), box);
        }
    }
}

std::optional<Box> boundsOf(const Project& project)
{
    std::optional<Box> bounds;
    for (const World& world : project.worlds) {
        for (const Level& level : world.levels) {
            bounds = united(bounds.value_or(boxOf(level)), boxOf(level));
        }
    }
    return bounds;
}

} // namespace graze::ldtk
