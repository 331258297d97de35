#pragma once

#include "lab/subjects.h"

namespace graze {

/// A point of the difference of two cores, and the corners that it comes from.
struct Support {
    Vec2 p; ///< Of a.
    Vec2 q; ///< Of b.
    Vec2 direction;

    [[nodiscard]] Vec2 point() const { return p - q; }
};

[[nodiscard]] Support supportOf(const ConvexPiece& a, const ConvexPiece& b, Vec2 direction);

/// GJK on the cores, a move at a time, so that it can be watched. Both pieces must outlive it.
class Gjk {
public:
    Gjk(const ConvexPiece& a, const ConvexPiece& b);

    /// Finds the simplex's nearest point to the origin, and drops the corners that it does not need.
    void reduce();
    /// Finds the support point toward the origin. False if that is no nearer than the simplex is.
    bool probe();
    void add() { m_simplex.push_back(m_probed); }
    /// Makes all the moves that are left.
    void finish();

    [[nodiscard]] const std::vector<Support>& simplex() const { return m_simplex; }
    [[nodiscard]] const Support& probed() const { return m_probed; }
    /// After `reduce`. Its direction is of unit length, and leads to the origin.
    [[nodiscard]] const Support& nearest() const { return m_nearest; }
    [[nodiscard]] double distance() const { return m_distance; }
    [[nodiscard]] bool holdsOrigin() const { return m_distance == 0; }

private:
    void reduceToEdge();

    const ConvexPiece& m_a;
    const ConvexPiece& m_b;
    std::vector<Support> m_simplex;
    Support m_probed;
    Support m_nearest;
    double m_distance = 0;
    std::size_t m_probes = 0;
};

/// EPA on the cores, from a simplex that holds the origin.
class Epa {
public:
    Epa(const ConvexPiece& a, const ConvexPiece& b, std::vector<Support> simplex);

    void findNearestEdge();
    /// Finds the support point beyond that edge. False if the edge is on the outline.
    bool probe();
    void insert();
    void finish();

    [[nodiscard]] const std::vector<Support>& polygon() const { return m_polygon; }
    [[nodiscard]] const Support& probed() const { return m_probed; }
    [[nodiscard]] std::array<Support, 2> edge() const
    {
        return {m_polygon[m_edge], m_polygon[(m_edge + 1) % m_polygon.size()]};
    }
    [[nodiscard]] Vec2 normal() const { return m_normal; }
    [[nodiscard]] double distance() const { return m_distance; }

private:
    const ConvexPiece& m_a;
    const ConvexPiece& m_b;
    std::vector<Support> m_polygon;
    Support m_probed;
    std::size_t m_edge = 0;
    Vec2 m_normal;
    double m_distance = 0;
};

/// By GJK, and by EPA where the cores meet.
[[nodiscard]] Contact measurePieces(const ConvexPiece& a, const ConvexPiece& b);

} // namespace graze
