#include "pixels/coverage.h"

#include "geometry/pieces.h"

#include <graze/experimental/basics.h>

namespace graze {
namespace {

/// 8 KiB of mask.
constexpr std::uint64_t largestCachedArea = 256 * 256;
/// From this many world pixels to a texel on, it pays to step from texel to texel.
constexpr double texelStepsFrom = 8;

/// With room for rounding, since a pixel center on the edge counts.
PixelBox pixelsNear(const Box& box)
{
    return pixelsIn(grown(box, touchDepth));
}

} // namespace

Coverage::Coverage(const Sprite& sprite, std::span<const Body> bodies, const MaskCache* cache)
    : m_x(int(std::floor(sprite.position.x))), m_y(int(std::floor(sprite.position.y))),
      m_placement(sprite.position - Vec2{double(m_x), double(m_y)}, sprite.asset->pivotOrCenter(), sprite.scale,
                  sprite.rotation, sprite.flipX, sprite.flipY)
{
    const Asset& asset = *sprite.asset;
    if (asset.hasImage() || asset.art->image) {
        m_bounds = pixelsNear(frameBounds(asset.frameSize(), m_placement));
        m_size = asset.unstretchedSize();
        m_stretch = asset.art->stretch;
        if (asset.art->image) {
            m_texels.emplace(asset, sprite.frame);
        }
    } else {
        placeColliders(sprite, bodies);
    }
    const std::uint64_t paddedArea = std::uint64_t(std::max(m_bounds.width(), 64)) * m_bounds.height();
    if (cache != nullptr && paddedArea <= largestCachedArea) {
        m_mask = cache->find(sprite, [this] { return localMask(); });
    }
}

void Coverage::placeColliders(const Sprite& sprite, std::span<const Body> bodies)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    if (bodies.empty()) {
        for (const Collider& collider : colliders) {
            m_bodies.emplace_back(collider.shape(sprite.asset->frameSize()));
        }
        bodies = m_bodies;
    }
    Box all;
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        if (colliders[index].existsOn(sprite.frame) && !isPolyline(bodies[index])) {
            const PlacedBody body(bodies[index], m_placement);
            const Box box = graze::bounds(body);
            all = m_parts.empty() ? box : united(all, box);
            m_parts.push_back({body, grown(box, touchDepth)});
        }
    }
    m_bounds = pixelsNear(all);
}

void Coverage::runsOf(int y, Run columns, std::vector<Run>& runs) const
{
    localRuns(y - m_y, {columns.left - m_x, columns.right - m_x}, runs);
    for (Run& run : runs) {
        run = {run.left + m_x, run.right + m_x};
    }
}

Mask Coverage::mask(const PixelBox& window) const
{
    Mask mask(window);
    std::vector<Run> runs;
    for (int y = window.top; y < window.bottom; ++y) {
        runsOf(y, {window.left, window.right}, runs);
        for (const Run& run : runs) {
            mask.fill(y, run);
        }
    }
    return mask;
}

Mask Coverage::localMask() const
{
    Mask mask(m_bounds);
    std::vector<Run> runs;
    for (int y = m_bounds.top; y < m_bounds.bottom; ++y) {
        localRuns(y, {m_bounds.left, m_bounds.right}, runs);
        for (const Run& run : runs) {
            mask.fill(y, run);
        }
    }
    return mask;
}

void Coverage::localRuns(int y, Run columns, std::vector<Run>& runs) const
{
    runs.clear();
    const PixelBox row = common(m_bounds, {columns.left, y, columns.right, y + 1});
    if (row.empty()) {
        return;
    }
    if (m_mask) {
        m_mask->runsOf(y, {row.left, row.right}, runs);
    } else if (m_texels) {
        imageRuns(y, {row.left, row.right}, runs);
    } else {
        shapeRuns(y, {row.left, row.right}, runs);
    }
}

void Coverage::shapeRuns(int y, Run columns, std::vector<Run>& runs) const
{
    thread_local std::vector<Interval> covered;
    thread_local std::vector<Run> unsorted;
    unsorted.clear();
    const Box line{double(columns.left), y + 0.5, double(columns.right), y + 0.5};
    for (const Part& part : m_parts) {
        if (!meets(part.bounds, line)) {
            continue;
        }
        coveredAt(part.body, line.top, covered);
        for (const Interval& interval : covered) {
            const PixelBox inside = pixelsIn({interval.start, 0, interval.end, 0});
            const Run run{std::max(inside.left, columns.left), std::min(inside.right, columns.right)};
            if (run.left < run.right) {
                unsorted.push_back(run);
            }
        }
    }
    std::sort(unsorted.begin(), unsorted.end(), [](Run a, Run b) { return a.left < b.left; });
    for (const Run& run : unsorted) {
        appendRun(runs, run);
    }
}

void Coverage::imageRuns(int y, Run columns, std::vector<Run>& runs) const
{
    Box stored = toBox(m_texels->bounds());
    stored.right = std::min(stored.right, m_size.x);
    stored.bottom = std::min(stored.bottom, m_size.y);
    const bool magnified = m_placement.scale() * std::max(m_stretch.x, m_stretch.y) >= texelStepsFrom;
    for (int x = columns.left; x < columns.right;) {
        const Vec2 at = texelAt(x, y);
        const int steps = magnified ? stepsInTexel(x, y, columns.right - x) : 1;
        if (at.x >= stored.left && at.x < stored.right && at.y >= stored.top && at.y < stored.bottom &&
            m_texels->opaque(int(at.x), int(at.y))) {
            appendRun(runs, {x, x + steps});
        }
        x += steps;
    }
}

Vec2 Coverage::texelAt(int x, int y) const
{
    const Vec2 point = m_placement.toFrame({x + 0.5, y + 0.5});
    const Vec2 at = m_stretch == Vec2{1, 1} ? point : Vec2{point.x / m_stretch.x, point.y / m_stretch.y};
    // A center that lands on the line between two texels belongs to the later one, even if rounding left it just short.
    const double rounding = (m_size.x + m_size.y) * 0x1p-48;
    return at + Vec2{rounding, rounding};
}

/// Some number of pixels from `x` on, at least 1, that all land on the same texel. Each coordinate only ever grows or
/// only ever shrinks along a row, rounding included, so it is enough to check the last of them.
int Coverage::stepsInTexel(int x, int y, int most) const
{
    const auto cellOf = [this](Vec2 at) {
        // A frame whose size is not whole ends in the middle of its last texel.
        return Vec2{at.x >= m_size.x ? std::floor(at.x) + 0.5 : std::floor(at.x),
                    at.y >= m_size.y ? std::floor(at.y) + 0.5 : std::floor(at.y)};
    };
    const auto room = [most](double at, double pace) {
        return pace == 0 ? most : (std::floor(at) + (pace > 0 ? 1 : 0) - at) / pace;
    };
    const Vec2 at = texelAt(x, y);
    const Vec2 pace = m_placement.turnBack({1, 0}) / m_placement.scale();
    const double guess = std::min(room(at.x, pace.x / m_stretch.x), room(at.y, pace.y / m_stretch.y));
    int steps = int(std::clamp(std::ceil(guess), 1.0, double(most)));
    while (steps > 1 && cellOf(texelAt(x + steps - 1, y)) != cellOf(at)) {
        steps /= 2;
    }
    return steps;
}

PixelBox coverageBounds(const Sprite& sprite)
{
    return Coverage(sprite).bounds();
}

Mask coveredPixels(const Sprite& sprite, const PixelBox& window)
{
    return Coverage(sprite).mask(window);
}

} // namespace graze
