#include "analysis/polygon_guide.h"

#include "analysis/polygon_search.h"
#include "analysis/tidy_numbers.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/polygon.h>

namespace graze {
namespace {

/// Beyond so many pairs of a vertex and a point of the outline, a polygon does not follow the one before.
constexpr std::size_t mostPairsToFollow = 4'000'000;

/// A bit for each side of the box that the point lies on.
unsigned sidesUnder(Vec2 point, const Box& box)
{
    return unsigned(point.x == box.left) | unsigned(point.y == box.top) << 1U | unsigned(point.x == box.right) << 2U |
           unsigned(point.y == box.bottom) << 3U;
}

/// Without points that repeat or lie on a straight side.
Polygon onlyCorners(const std::vector<Vec2>& points)
{
    std::vector<Vec2> distinct = points;
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (distinct.front() == distinct.back()) {
        distinct.pop_back();
    }
    Polygon polygon;
    const std::size_t count = distinct.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 arriving = distinct[i] - distinct[(i + count - 1) % count];
        const Vec2 leaving = distinct[(i + 1) % count] - distinct[i];
        if (std::abs(cross(arriving, leaving)) > edgeTolerance || dot(arriving, leaving) < 0) {
            polygon.points.push_back(distinct[i]);
        }
    }
    startAtTop(polygon.points);
    return polygon;
}

} // namespace

GuidedOutline::GuidedOutline(const Silhouette& island, const FitRules& rules)
    : m_outline(island.outline()), m_bounds(island.bounds()), m_pixel(island.corner(1, 1)), m_mirrorX(rules.mirrorX),
      m_mirrorY(rules.mirrorY)
{
    if (rules.pixelArt) {
        m_guide.lattice = m_pixel;
        m_guide.room = m_bounds;
    }
    if (rules.tile) {
        m_guide.room = sharedBox(m_guide.room, island.frameBox(grown(rules.walls, -1)));
        pinWalls(island.frameBox(rules.walls));
    }
    if (rules.ground && *rules.ground == island.pixels().bounds().bottom) {
        m_guide.room.bottom = std::min(m_guide.room.bottom, m_bounds.bottom);
        // On whole pixels both feet stand flat. Otherwise one will do.
        addEnds(m_bounds.bottom, rules.pixelArt ? m_guide.pins : m_feet);
        if (m_mirrorY) {
            addEnds(m_bounds.top, m_guide.pins);
        }
    } else if (rules.ground) {
        m_guide.room.bottom = std::min(m_guide.room.bottom, island.corner(0, *rules.ground).y);
    }
    if (m_mirrorX || m_mirrorY) {
        pinMirrors();
    }
    std::ranges::sort(m_guide.pins);
}

bool GuidedOutline::isFree() const
{
    return m_guide.room == PolygonGuide().room && m_guide.familiar.empty();
}

void GuidedOutline::pinWalls(const Box& walls)
{
    const auto count = int(m_outline.size());
    const auto wallAfter = [&](int index) { return sidesUnder(at(index), walls) & sidesUnder(at(index + 1), walls); };
    std::vector<int> ends;
    for (int index = 0; index < count; ++index) {
        if (wallAfter(index + count - 1) != wallAfter(index)) {
            ends.push_back(index);
        }
    }
    m_guide.pins = ends;
    // Between two stretches of one wall, a pin at the back of the gap keeps the sides off that wall.
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const int from = ends[i];
        const int to = i + 1 < ends.size() ? ends[i + 1] : ends.front() + count;
        if (wallAfter(from) != 0 || (sidesUnder(at(from), walls) & sidesUnder(at(to), walls)) == 0) {
            continue;
        }
        const auto depth = [&](int index) { return std::abs(cross(at(to) - at(from), at(index) - at(from))); };
        int deepest = from;
        for (int index = from; index < to; ++index) {
            deepest = depth(index) > depth(deepest) ? index : deepest;
        }
        m_guide.pins.push_back(deepest % count);
    }
}

void GuidedOutline::addEnds(double level, std::vector<int>& indices) const
{
    const auto isLevel = [level](Vec2 point) { return point.y == level; };
    indices.push_back(int(std::ranges::find_if(m_outline, isLevel) - m_outline.begin()));
    indices.push_back(int(m_outline.rend() - std::find_if(m_outline.rbegin(), m_outline.rend(), isLevel)) - 1);
}

void GuidedOutline::pinMirrors()
{
    // An island without holes crosses each of its axes twice. Half a pixel tells the steps that do from the rest.
    const Vec2 middle = m_bounds.center();
    const auto isInPart = [&](int index) {
        const Vec2 step = (at(index) + at(index + 1)) / 2;
        return (!m_mirrorX || step.x > middle.x + m_pixel.x / 4) && (!m_mirrorY || step.y < middle.y - m_pixel.y / 4);
    };
    const auto count = int(m_outline.size());
    for (int index = 0; index < count; ++index) {
        if (isInPart(index) != isInPart(index + count - 1)) {
            (isInPart(index) ? m_from : m_to) = index;
        }
    }
    m_guide.pins.insert(m_guide.pins.end(), {m_from, m_to});
    if (m_mirrorX) {
        m_guide.room.left = middle.x + m_pixel.x / 4;
    }
    if (m_mirrorY) {
        m_guide.room.bottom = middle.y - m_pixel.y / 4;
    }
}

void GuidedOutline::follow(const Silhouette& before, const std::vector<Shape>& shapes, const Silhouette& now,
                           double tolerance)
{
    std::size_t vertices = 0;
    for (const Shape& shape : shapes) {
        vertices += std::get<Polygon>(shape).points.size();
    }
    if (vertices * m_outline.size() > mostPairsToFollow) {
        return;
    }
    const double reach = std::min(tolerance, 16.0);
    for (const Shape& shape : shapes) {
        for (const Vec2 point : std::get<Polygon>(shape).points) {
            const PixelBox around = grown(pixelsIn({(point.x - reach) / m_pixel.x, (point.y - reach) / m_pixel.y,
                                                    (point.x + reach) / m_pixel.x, (point.y + reach) / m_pixel.y}),
                                          1);
            if (meets(grown(m_bounds, tolerance), boxAt(point)) &&
                before.pixels().clipped(around) == now.pixels().clipped(around)) {
                m_guide.familiar.push_back(point);
            }
        }
    }
}

Polygon GuidedOutline::unfolded(std::vector<Vec2> chain) const
{
    const auto addImage = [&](bool inX) {
        for (std::size_t i = chain.size(); i-- > 0;) {
            const Vec2 point = chain[i];
            chain.push_back(roundedTo(inX ? Vec2{m_bounds.left + m_bounds.right - point.x, point.y}
                                          : Vec2{point.x, m_bounds.top + m_bounds.bottom - point.y},
                                      exactSteps));
        }
    };
    if (m_mirrorY) {
        addImage(false);
    }
    if (m_mirrorX) {
        addImage(true);
    }
    return onlyCorners(chain);
}

std::optional<Polygon> GuidedOutline::search(double tolerance, int effort, const Job& job) const
{
    const Corridor corridor(m_outline, tolerance, m_guide);
    std::optional<Polygon> polygon;
    if (!m_mirrorX && !m_mirrorY) {
        polygon = shortestPolygon(corridor, effort, job, m_feet);
    } else if (m_from != m_to) {
        std::vector<Vec2> chain = shortestChain(corridor, m_from, m_to, effort, job);
        polygon = chain.empty() ? std::nullopt : std::optional(unfolded(std::move(chain)));
    }
    if (!polygon) {
        return std::nullopt;
    }
    if (m_guide.lattice) {
        polygon = onlyCorners(polygon->points);
        if (polygon->points.size() < 3 || faultOf(*polygon) || touchesItself(*polygon)) {
            return std::nullopt;
        }
    }
    return polygon;
}

} // namespace graze
