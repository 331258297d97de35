#include "geometry/outline.h"

#include "geometry/side_tree.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <utility>

namespace graze {

namespace {

/// A sum without rounding, kept as parts that do not overlap, smallest first (Shewchuk's expansions).
class ExactSum {
public:
    /// Dekker's product. `std::fma` would give the rounding error at once, but MinGW's is not exact.
    void addProduct(double a, double b)
    {
        const double product = a * b;
        const auto [highA, lowA] = halvesOf(a);
        const auto [highB, lowB] = halvesOf(b);
        add(lowA * lowB - (product - highA * highB - lowA * highB - highA * lowB));
        add(product);
    }

    [[nodiscard]] int sign() const
    {
        for (std::size_t i = m_count; i-- > 0;) {
            if (m_parts[i] != 0) {
                return m_parts[i] > 0 ? 1 : -1;
            }
        }
        return 0;
    }

private:
    /// Two parts of 26 bits each, whose products need no rounding.
    static std::pair<double, double> halvesOf(double value)
    {
        const double large = value * (0x1p27 + 1);
        const double high = large - (large - value);
        return {high, value - high};
    }

    void add(double value)
    {
        if (value == 0) {
            return;
        }
        for (std::size_t i = 0; i < m_count; ++i) {
            const double sum = value + m_parts[i];
            const double taken = sum - value;
            m_parts[i] = (value - (sum - taken)) + (m_parts[i] - taken);
            value = sum;
        }
        m_parts[m_count++] = value;
    }

    std::array<double, 12> m_parts{};
    std::size_t m_count = 0;
};

/// A corner at which the outline goes back the way it came.
std::optional<Vec2> foldOf(std::span<const Vec2> outline)
{
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = outline[(i + count - 1) % count];
        const Vec2 after = outline[(i + 1) % count];
        if (turnOf(before, outline[i], after) == 0) {
            return outline[i];
        }
    }
    return std::nullopt;
}

std::optional<Vec2> crossingOf(std::span<const Vec2> outline)
{
    const std::size_t count = outline.size();
    const auto next = [count](std::size_t i) { return i + 1 < count ? i + 1 : 0; };
    std::optional<Vec2> crossing;
    const auto meet = [&](std::size_t i, std::size_t j) {
        if (next(i) != j && next(j) != i) {
            crossing = meetingOf(outline[i], outline[next(i)], outline[j], outline[next(j)]);
        }
        return crossing.has_value();
    };
    return SideTree(outline).anyNearSides(meet) ? crossing : std::nullopt;
}

bool isClockwise(std::span<const Vec2> outline, double noise)
{
    // The leftmost corner is convex, so its turn is the winding, unless the outline touches itself there. At the tip of
    // a spike it may do so only within rounding, which then decides the turn.
    const std::size_t count = outline.size();
    const auto leftward = [](Vec2 a, Vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); };
    const std::size_t first = std::min_element(outline.begin(), outline.end(), leftward) - outline.begin();
    const Vec2 corner = outline[first];
    const Vec2 before = outline[(first + count - 1) % count];
    const Vec2 after = outline[(first + 1) % count];
    const bool isSpike = liesBetween(corner, before, after, noise) || liesBetween(corner, after, before, noise);
    const int turn = turnOf(before, corner, after);
    if (turn != 0 && !isSpike && std::ranges::count(outline, corner) == 1) {
        return turn > 0;
    }
    double area = 0;
    for (std::size_t i = 0; i < count; ++i) {
        area += cross(outline[i] - corner, outline[(i + 1) % count] - corner);
    }
    return area >= 0;
}

} // namespace

int turnOf(Vec2 a, Vec2 b, Vec2 c)
{
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    if (std::abs(left - right) > 1e-15 * (std::abs(left) + std::abs(right))) {
        return left > right ? 1 : -1;
    }
    ExactSum sum;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
        sum.addProduct(from.x, to.y);
        sum.addProduct(-from.y, to.x);
    }
    return sum.sign();
}

double noiseOf(std::span<const Vec2> points)
{
    const Box box = boundsOfPoints(points);
    return 4e-15 * std::max({-box.left, -box.top, box.right, box.bottom});
}

bool liesBetween(Vec2 before, Vec2 point, Vec2 after, double noise)
{
    return length(nearestOnSegment({}, after - before, point - before) - (point - before)) <= noise;
}

std::optional<Vec2> meetingOf(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const int turnC = turnOf(a, b, c);
    const int turnD = turnOf(a, b, d);
    if (turnC * turnD > 0 || turnOf(c, d, a) * turnOf(c, d, b) > 0) {
        return std::nullopt;
    }
    const double slant = cross(b - a, d - c);
    if ((turnC != 0 || turnD != 0) && slant != 0) {
        return a + (b - a) * std::clamp(cross(c - a, d - c) / slant, 0.0, 1.0);
    }
    return nearestOnSegment(a, b, c);
}

std::optional<Vec2> selfMeetingOf(std::span<const Vec2> outline)
{
    const std::optional<Vec2> fold = foldOf(outline);
    return fold ? fold : crossingOf(outline);
}

std::vector<Vec2> outlineOf(const Polygon& polygon)
{
    const double noise = noiseOf(polygon.points);
    std::vector<Vec2> kept;
    kept.reserve(polygon.points.size());
    for (const Vec2 point : polygon.points) {
        while (kept.size() >= 2 && liesBetween(kept[kept.size() - 2], kept.back(), point, noise)) {
            kept.pop_back();
        }
        kept.push_back(point);
    }
    if (polygon.open) {
        kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
        return kept;
    }
    while (kept.size() >= 3) {
        if (liesBetween(kept[kept.size() - 2], kept.back(), kept.front(), noise)) {
            kept.pop_back();
        } else if (liesBetween(kept.back(), kept[0], kept[1], noise)) {
            kept.erase(kept.begin());
        } else {
            break;
        }
    }
    if (kept.size() >= 3 && !isClockwise(kept, noise)) {
        std::reverse(kept.begin(), kept.end());
    }
    return kept;
}

void startAtTop(std::vector<Vec2>& points)
{
    const auto topmost = std::ranges::min_element(points, {}, [](Vec2 p) { return std::pair(p.y, p.x); });
    std::rotate(points.begin(), topmost, points.end());
}

bool isConvexOutline(std::span<const Vec2> outline)
{
    const std::size_t count = outline.size();
    int laps = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 corner = outline[(i + 1) % count];
        const Vec2 after = outline[(i + 2) % count];
        if (turnOf(outline[i], corner, after) <= 0) {
            return false;
        }
        laps += isPeak(corner - outline[i], after - corner) ? 1 : 0;
    }
    return laps <= 1;
}

} // namespace graze
