#include "pixels/coverage.h"

#include "base/per_thread.h"
#include "geometry/pieces.h"
#include "pixels/scan.h"

#include <graze/experimental/basics.h>

namespace graze {
namespace {

/// 8 KiB of mask.
constexpr std::uint64_t largestCachedArea = 256 * 256;
/// From this many world pixels to a texel on, it pays to step from texel to texel.
constexpr double texelStepsFrom = 8;
/// With fewer world pixels to a texel, most texels are never looked at.
constexpr double texelMapFrom = 0.125;

/// With room for rounding, since a pixel center on the edge counts.
PixelBox pixelsNear(const Box& box)
{
    return pixelsIn(grown(box, touchDepth));
}

} // namespace

Coverage::Coverage(const Sprite& sprite, std::span<const Body> bodies, const MaskCache* cache)
    : m_x(int(std::floor(sprite.position.x))), m_y(int(std::floor(sprite.position.y))),
      m_placement(sprite.position - Vec2{double(m_x), double(m_y)}, sprite.asset->pivotOrCenter(), sprite.scale,
                  sprite.rotation, sprite.flipX, sprite.flipY),
      m_art(&*sprite.asset->art)
{
    const Asset& asset = *sprite.asset;
    if (asset.hasImage() || asset.art->image) {
        m_bounds = pixelsNear(frameBounds(asset.frameSize(), m_placement));
        m_size = asset.unstretchedSize();
        m_stretch = asset.art->stretch;
        if (asset.art->image) {
            m_texels.emplace(asset, sprite.frame);
            m_stored = sharedBox(toBox(m_texels->bounds()), {0, 0, m_size.x, m_size.y});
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
    PixelScan scan(window, *this);
    for (int y = window.top; y < window.bottom; ++y) {
        scan.runsOf(y, runs);
        for (const Run& run : runs) {
            mask.fill(y, run);
        }
    }
    return mask;
}

std::shared_ptr<const TexelMap> Coverage::texelMap() const
{
    const bool pays = m_texels && !m_mask && m_placement.scale() * std::min(m_stretch.x, m_stretch.y) >= texelMapFrom;
    return pays ? TexelMap::of(m_art->image, *m_texels) : nullptr;
}

Fill Coverage::fillOf(const PixelBox& block, const TexelMap& map) const
{
    const PixelBox local = shifted(block, -m_x, -m_y);
    // Along a row or a column each coordinate only grows or only shrinks, rounding included, so the corners bound all.
    const auto ofRow = [&](int y) { return united(boxAt(texelAt(local.left, y)), boxAt(texelAt(local.right - 1, y))); };
    const Box under = united(ofRow(local.top), ofRow(local.bottom - 1));
    if (!meets(under, m_stored)) {
        return Fill::None;
    }
    const Box stored = sharedBox(under, m_stored);
    const Fill fill = map.fillOf({int(stored.left), int(stored.top), int(stored.right) + 1, int(stored.bottom) + 1});
    const bool isInside = stored == under && under.right < m_stored.right && under.bottom < m_stored.bottom;
    return fill == Fill::All && !isInside ? Fill::Some : fill;
}

bool Coverage::keepsRows() const
{
    return m_placement.xAxis() == Vec2{1, 0} && m_placement.scale() == 1 && m_stretch.x == 1;
}

std::uint64_t Coverage::bitsAt(int x, int y, int count, const TexelMap& map) const
{
    x -= m_x;
    y -= m_y;
    if (keepsRows()) {
        const Vec2 first = texelAt(x, y);
        const Vec2 last = texelAt(x + count - 1, y);
        if (isStored(first) && isStored(last) && int(last.x) - int(first.x) == count - 1) {
            return map.bitsAt(int(first.x), int(first.y)) & lowBits(count);
        }
    }
    std::uint64_t bits = 0;
    for (int i = 0; i < count; ++i) {
        const Vec2 at = texelAt(x + i, y);
        bits |= isStored(at) ? std::uint64_t(map.opaque(int(at.x), int(at.y))) << i : 0;
    }
    return bits;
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
    struct Scratch {
        std::vector<Interval> covered;
        std::vector<Run> unsorted;
    };
    auto& [covered, unsorted] = perThread<Scratch>();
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
    const bool magnified = m_placement.scale() * std::max(m_stretch.x, m_stretch.y) >= texelStepsFrom;
    for (int x = columns.left; x < columns.right;) {
        const int steps = magnified ? stepsInTexel(x, y, columns.right - x) : 1;
        if (const Vec2 at = texelAt(x, y); isStored(at) && m_texels->opaque(int(at.x), int(at.y))) {
            appendRun(runs, {x, x + steps});
        }
        x += steps;
    }
}

inline bool Coverage::isStored(Vec2 texel) const
{
    return texel.x >= m_stored.left && texel.x < m_stored.right && texel.y >= m_stored.top && texel.y < m_stored.bottom;
}

inline Vec2 Coverage::texelAt(int x, int y) const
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
