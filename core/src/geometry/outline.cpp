#include "geometry/outline.h"

#include <graze/experimental/basics.h>

namespace graze {

namespace {

/// A sum without rounding, kept as parts that do not overlap, smallest first (Shewchuk's expansions).
class ExactSum {
public:
    void addProduct(double a, double b)
    {
        const double product = a * b;
        add(std::fma(a, b, -product));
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

bool liesBetween(Vec2 before, Vec2 point, Vec2 after, double noise)
{
    return length(nearestOnSegment({}, after - before, point - before) - (point - before)) <= noise;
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
    while (kept.size() >= 3) {
        if (liesBetween(kept[kept.size() - 2], kept.back(), kept.front(), noise)) {
            kept.pop_back();
        } else if (liesBetween(kept.back(), kept[0], kept[1], noise)) {
            kept.erase(kept.begin());
        } else {
            break;
        }
    }
    if (kept.size() >= 3) {
        // The leftmost corner is convex, so its turn is the winding.
        const auto leftward = [](Vec2 a, Vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); };
        const std::size_t i = std::min_element(kept.begin(), kept.end(), leftward) - kept.begin();
        if (turnOf(kept[(i + kept.size() - 1) % kept.size()], kept[i], kept[(i + 1) % kept.size()]) < 0) {
            std::reverse(kept.begin(), kept.end());
        }
    }
    return kept;
}

bool isConvexOutline(std::span<const Vec2> outline)
{
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (turnOf(outline[i], outline[(i + 1) % count], outline[(i + 2) % count]) <= 0) {
            return false;
        }
    }
    return true;
}

} // namespace graze
