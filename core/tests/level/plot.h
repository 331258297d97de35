#pragma once

#include "support/random_sprites.h"

#include <graze/body.h>
#include <graze/experimental/level.h>

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace graze::test {

/// A level that is drawn shape by shape, and turned, scaled and moved as a whole.
class Plot {
public:
    explicit Plot(const Placement& pose = {}) : m_pose(pose) {}

    SpriteId add(const Shape& shape, const std::string& layer = "default", bool oneWay = false)
    {
        Collider collider{.layer = layer};
        collider.setShape(shape, {1, 1});
        collider.oneWay = oneWay;
        scene.sprites.push_back(
            {.name = std::to_string(scene.sprites.size()),
             .asset = Asset{.width = 1, .height = 1, .pivot = Vec2{}, .colliders = std::vector{collider}},
             .position = m_pose.anchor(),
             .rotation = angleOf(m_pose.xAxis()),
             .scale = m_pose.scale()});
        return static_cast<SpriteId>(scene.sprites.size() - 1);
    }

    void addBody(const Shape& shape) { settings.body = scene.sprites[add(shape)].name; }

    /// Walls all around the box from (0, 0) to `size`.
    void addRoom(Vec2 size)
    {
        for (const Rect wall : {Rect{-4, -4, size.x + 8, 4}, Rect{-4, size.y, size.x + 8, 4}, Rect{-4, 0, 4, size.y},
                                Rect{size.x, 0, 4, size.y}}) {
            add(wall);
        }
    }

    [[nodiscard]] LevelCheck check() const { return checkLevel(scene, settings).value(); }

    Scene scene;
    LevelSettings settings;

private:
    Placement m_pose;
};

/// Often not at all, and sometimes near the limit of coordinates.
inline Placement anyPose(RandomShapes& random, double scale = 1)
{
    const double away = random.coin() ? 300 : 9e6;
    return {random.coin() ? Vec2{away, away} : random.point(away / 2, away), {},    scale,
            random.coin() ? 90.0 * random.whole(0, 3) : random.real(0, 360), false, false};
}

inline Shape shapeOf(const Sprite& sprite, std::size_t collider = 0)
{
    return placed(sprite.asset->collidersOrDefault()[collider].shape(sprite.asset->frameSize()), sprite.placement());
}

inline double areaOf(const Shape& shape)
{
    const Box box = grown(bounds(shape), 1);
    return overlap(shape, Rect{box.left, box.top, box.width(), box.height()}).area;
}

/// How often the outlines wind around the point, clockwise.
inline int windingAt(const std::vector<LevelOutline>& outlines, Vec2 point)
{
    int winding = 0;
    for (const LevelOutline& outline : outlines) {
        Vec2 from = outline.points.back() - point;
        for (const Vec2 corner : outline.points) {
            const Vec2 to = corner - point;
            if ((from.y > 0) != (to.y > 0) && (cross(from, to) > 0) == (to.y > 0)) {
                winding += to.y > 0 ? 1 : -1;
            }
            from = to;
        }
    }
    return winding;
}

inline std::vector<LevelFinding> findingsOf(const LevelCheck& check, LevelFinding::Kind kind)
{
    std::vector<LevelFinding> findings = check.findings;
    std::erase_if(findings, [kind](const LevelFinding& finding) { return finding.kind != kind; });
    return findings;
}

inline bool cannotReach(const LevelCheck& check, SpriteId goal)
{
    return std::ranges::any_of(findingsOf(check, LevelFinding::Kind::Unreachable),
                               [goal](const LevelFinding& finding) { return finding.sprites.front() == goal; });
}

using Cell = std::pair<int, int>;

inline Vec2 middleOf(Cell cell)
{
    return {cell.first + 0.5, cell.second + 0.5};
}

/// All cells that steps to the four sides lead to, as far as `allows(from, to)` them.
template <class Allows>
std::set<Cell> flooded(Cell start, Allows allows)
{
    std::set<Cell> reached{start};
    for (std::vector<Cell> open{start}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        for (const Cell& next : {Cell{x + 1, y}, Cell{x - 1, y}, Cell{x, y + 1}, Cell{x, y - 1}}) {
            if (!reached.contains(next) && allows(Cell{x, y}, next)) {
                reached.insert(next);
                open.push_back(next);
            }
        }
    }
    return reached;
}

/// Adds rectangles on whole pixels from 0 to `side`, and gives the pixels that they cover.
inline std::set<Cell> addBlocks(Plot& plot, RandomShapes& random, int side, int count, int largest)
{
    std::set<Cell> cells;
    for (int i = 0; i < count; ++i) {
        const int width = random.whole(1, largest);
        const int height = random.whole(1, largest);
        const int left = random.whole(0, side - width);
        const int top = random.whole(0, side - height);
        const std::size_t before = cells.size();
        for (int cell = 0; cell < width * height; ++cell) {
            cells.emplace(left + cell % width, top + cell / width);
        }
        if (largest > 1 || cells.size() > before) {
            plot.add(Rect{1.0 * left, 1.0 * top, 1.0 * width, 1.0 * height});
        }
    }
    return cells;
}

} // namespace graze::test
