#pragma once

#include <graze/experimental/judge.h>

#include <random>

namespace graze::judge {

/// Seeded numbers. It uses no standard distribution, since those differ between libraries.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    double real(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    std::size_t below(std::size_t count) { return m_engine() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    Vec2 pointIn(const Box& box) { return {real(box.left, box.right), real(box.top, box.bottom)}; }
    double oneOf(std::initializer_list<double> values) { return values.begin()[below(values.size())]; }

private:
    std::mt19937_64 m_engine;
};

/// Makes random cases, which may not be fair.
class CaseMaker {
public:
    CaseMaker(Exercise exercise, Dice& dice) : m_exercise(exercise), m_dice(dice) {}

    /// A few tens across, in multiples of 10. Edges and vertices are often in line, and shapes often touch.
    [[nodiscard]] Case plain();
    /// Of any size, with or without fractions, on any side of the origin.
    [[nodiscard]] Case varied();
    /// Like `varied`, but large, and with many vertices in each polygon.
    [[nodiscard]] Case intricate();

private:
    [[nodiscard]] Case pair();
    [[nodiscard]] Figure figure(Figure::Kind kind, Vec2 size);
    [[nodiscard]] std::vector<Vec2> outline(Vec2 size);
    [[nodiscard]] std::vector<Vec2> ring(Vec2 size, std::size_t count, double innermost);
    [[nodiscard]] std::vector<Vec2> comb(Vec2 size);

    /// These move the second figure.
    void scatter(Case& subject, double spread);
    void align(Case& subject);
    void bringNear(Case& subject);

    Exercise m_exercise;
    Dice& m_dice;
    double m_grid = 1; ///< All numbers of the case in the making are multiples of it.
    double m_size = 1;
    bool m_intricate = false;
};

} // namespace graze::judge
