// Ear clipping gives triangles, Delaunay flips make them fat, and Hertel and Mehlhorn's rule joins them again.
// Fat pieces matter: the search for a concave depth needs fewer of them, and their boxes prune better.

#include "geometry/side_tree.h"
#include "geometry/touching.h"

#include <graze/experimental/basics.h>

#include <deque>
#include <map>
#include <numeric>

namespace graze {

namespace {

/// True if d lies inside the circle through the clockwise triangle abc, by more than rounding could account for.
bool isInCircumcircle(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const std::array<Vec2, 3> p{a - d, b - d, c - d};
    double sum = 0;
    double size = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 u = p[(i + 1) % 3];
        const Vec2 v = p[(i + 2) % 3];
        sum += dot(p[i], p[i]) * cross(u, v);
        size += dot(p[i], p[i]) * (std::abs(u.x * v.y) + std::abs(u.y * v.x));
    }
    return sum > 1e-12 * size;
}

/// The corners that are not convex in what is left to cut. Only they can spoil an ear.
class Dents {
public:
    explicit Dents(std::span<const Vec2> outline)
        : m_isDent(outline.size()), m_tree(findIn(outline)), m_outline(outline)
    {
    }

    void remove(int corner) { m_isDent[corner] = false; }

    /// Whether one lies in the ear abc or on its edge, other than at a and c.
    [[nodiscard]] bool spoil(Vec2 a, Vec2 b, Vec2 c) const
    {
        return m_tree.anyPointNear({a, b, c}, [&](std::size_t dent) {
            const Vec2 p = m_outline[m_corners[dent]];
            return m_isDent[m_corners[dent]] && p != a && p != c && turnOf(c, a, p) >= 0 && turnOf(a, b, p) >= 0 &&
                   turnOf(b, c, p) >= 0;
        });
    }

private:
    std::vector<Vec2> findIn(std::span<const Vec2> outline)
    {
        std::vector<Vec2> points;
        const std::size_t count = outline.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (turnOf(outline[(i + count - 1) % count], outline[i], outline[(i + 1) % count]) <= 0) {
                m_isDent[i] = true;
                m_corners.push_back(i);
                points.push_back(outline[i]);
            }
        }
        return points;
    }

    std::vector<bool> m_isDent;
    std::vector<std::size_t> m_corners; ///< Those that were dents at the start, as the tree numbers them.
    SideTree m_tree;
    std::span<const Vec2> m_outline;
};

/// An outline and its diagonals as half-edges. The first ones are the outline's own sides; the two halves of each
/// diagonal follow, side by side.
class Mesh {
public:
    explicit Mesh(std::span<const Vec2> outline) : m_points(outline), m_sides(static_cast<int>(outline.size()))
    {
        for (int i = 0; i < m_sides; ++i) {
            m_halves.push_back({i, (i + 1) % m_sides, (i + m_sides - 1) % m_sides});
        }
    }

    /// It is made of triangles from the start.
    explicit Mesh(const TouchingOutline& outline)
        : m_points(outline.points), m_sides(static_cast<int>(outline.sides.size()))
    {
        std::map<TouchingOutline::Side, int> known;
        const auto add = [&](int from, int to) {
            known[{from, to}] = static_cast<int>(m_halves.size());
            m_halves.push_back({});
        };
        const auto halfOf = [&](int from, int to) {
            if (!known.contains({from, to})) {
                add(from, to);
                add(to, from);
            }
            const int half = known[{from, to}];
            m_halves[half].from = from;
            return half;
        };
        for (const auto& [from, to] : outline.sides) {
            add(from, to);
        }
        for (const auto& [a, b, c] : outline.triangles()) {
            const std::array<int, 3> halves{halfOf(a, b), halfOf(b, c), halfOf(c, a)};
            linkTriangle(halves[0], halves[1], halves[2]);
        }
    }

    void triangulate()
    {
        Dents dents(m_points);
        std::deque<int> candidates(m_sides);
        std::iota(candidates.begin(), candidates.end(), 0);
        // Taking ears in turn, all around the outline, avoids fans of slivers.
        std::vector<int> leaving(m_sides); // The half that leaves each corner along what is left.
        std::iota(leaving.begin(), leaving.end(), 0);
        std::vector<int> queued(m_sides, 1);
        for (int left = m_sides; left > 3 && !candidates.empty(); candidates.pop_front()) {
            const int corner = candidates.front();
            const int half = leaving[corner];
            if (--queued[corner] > 0 || !isEar(half, dents)) {
                continue;
            }
            const int rest = cutEar(half);
            leaving[m_halves[rest].from] = rest;
            --left;
            for (const int neighbor : {rest, next(rest)}) {
                const int changed = m_halves[neighbor].from;
                if (turnAt(neighbor) > 0) {
                    dents.remove(changed);
                }
                candidates.push_back(changed);
                ++queued[changed];
            }
        }
    }

    void fatten()
    {
        std::vector<int> suspects = diagonals();
        while (!suspects.empty()) {
            const int half = suspects.back();
            suspects.pop_back();
            if (half >= m_sides && shouldFlip(half)) {
                suspects.insert(suspects.end(), {next(half), previous(half), next(twin(half)), previous(twin(half))});
                flip(half);
            }
        }
    }

    void join(int maxVertices, bool allowStraight)
    {
        std::vector<int> order = diagonals();
        const auto span = [this](int half) { return length(start(half) - start(twin(half))); };
        std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return span(a) > span(b); });
        for (const int half : order) {
            const int other = twin(half);
            if (staysConvex(half, allowStraight) && staysConvex(other, allowStraight) &&
                (maxVertices == 0 || cornerCount(half) + cornerCount(other) - 2 <= maxVertices)) {
                link(previous(half), next(other));
                link(previous(other), next(half));
                m_halves[half].from = m_halves[other].from = none;
            }
        }
    }

    [[nodiscard]] std::vector<Loop> loops() const
    {
        std::vector<Loop> result;
        std::vector<bool> seen(m_halves.size());
        for (int first = 0; first < static_cast<int>(m_halves.size()); ++first) {
            if (seen[first] || m_halves[first].from == none) {
                continue;
            }
            Loop& loop = result.emplace_back();
            for (int half = first; !seen[half]; half = next(half)) {
                seen[half] = true;
                loop.push_back(m_halves[half].from);
            }
        }
        return result;
    }

private:
    static constexpr int none = -1;
    struct Half {
        int from = none;
        int next = none;
        int previous = none;
    };

    [[nodiscard]] int next(int half) const { return m_halves[half].next; }
    [[nodiscard]] int previous(int half) const { return m_halves[half].previous; }
    [[nodiscard]] int twin(int half) const { return m_sides + ((half - m_sides) ^ 1); }
    [[nodiscard]] Vec2 start(int half) const { return m_points[m_halves[half].from]; }
    [[nodiscard]] int turnAt(int half) const { return turnOf(start(previous(half)), start(half), start(next(half))); }

    void link(int first, int second)
    {
        m_halves[first].next = second;
        m_halves[second].previous = first;
    }

    void linkTriangle(int a, int b, int c)
    {
        link(a, b);
        link(b, c);
        link(c, a);
    }

    [[nodiscard]] std::vector<int> diagonals() const
    {
        std::vector<int> result;
        for (int half = m_sides; half < static_cast<int>(m_halves.size()); half += 2) {
            result.push_back(half);
        }
        return result;
    }

    [[nodiscard]] int cornerCount(int first) const
    {
        int count = 1;
        for (int half = next(first); half != first; half = next(half)) {
            ++count;
        }
        return count;
    }

    [[nodiscard]] bool isEar(int half, const Dents& dents) const
    {
        return turnAt(half) > 0 && !dents.spoil(start(previous(half)), start(half), start(next(half)));
    }

    /// Cuts off the corner at which `half` starts. Returns the half of the cut that borders the rest.
    int cutEar(int half)
    {
        const int before = previous(half);
        const int inner = static_cast<int>(m_halves.size());
        const int outer = inner + 1;
        m_halves.push_back({m_halves[next(half)].from});
        m_halves.push_back({m_halves[before].from});
        link(previous(before), outer);
        link(outer, next(half));
        linkTriangle(before, half, inner);
        return outer;
    }

    [[nodiscard]] bool shouldFlip(int half) const
    {
        const int other = twin(half);
        if (next(next(half)) != previous(half) || next(next(other)) != previous(other)) {
            return false; // Only an outline that crosses itself leaves more than a triangle.
        }
        const Vec2 a = start(half);
        const Vec2 b = start(other);
        const Vec2 c = start(previous(half));
        const Vec2 d = start(previous(other));
        return isInCircumcircle(a, b, c, d) && turnOf(c, a, d) > 0 && turnOf(d, b, c) > 0;
    }

    void flip(int half)
    {
        const int other = twin(half);
        const int bc = next(half);
        const int ca = previous(half);
        const int ad = next(other);
        const int db = previous(other);
        m_halves[half].from = m_halves[db].from;
        m_halves[other].from = m_halves[ca].from;
        linkTriangle(half, ca, ad);
        linkTriangle(other, db, bc);
    }

    /// Whether the corner at which a diagonal starts would be convex without it.
    [[nodiscard]] bool staysConvex(int half, bool allowStraight) const
    {
        const Vec2 before = start(previous(half));
        const Vec2 corner = start(half);
        const Vec2 after = start(next(next(twin(half))));
        if (allowStraight) {
            return turnOf(before, corner, after) >= 0;
        }
        return cross(corner - before, after - corner) > 1e-14 * length(corner - before) * length(after - corner);
    }

    std::span<const Vec2> m_points;
    int m_sides;
    std::vector<Half> m_halves;
};

} // namespace

std::vector<Loop> partition(std::span<const Vec2> outline, int maxVertices, bool allowStraight)
{
    if (outline.size() < 3) {
        return {};
    }
    if ((maxVertices == 0 || static_cast<int>(outline.size()) <= maxVertices) && isConvexOutline(outline)) {
        Loop whole(outline.size());
        std::iota(whole.begin(), whole.end(), 0);
        return {whole};
    }
    Mesh mesh(outline);
    mesh.triangulate();
    mesh.fatten();
    mesh.join(maxVertices, allowStraight);
    return mesh.loops();
}

std::vector<Loop> partition(const TouchingOutline& outline, int maxVertices, bool allowStraight)
{
    Mesh mesh(outline);
    mesh.fatten();
    mesh.join(maxVertices, allowStraight);
    return mesh.loops();
}

} // namespace graze
