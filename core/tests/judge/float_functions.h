#pragma once

#include <graze/experimental/judge.h>

#include <algorithm>
#include <cmath>
#include <sstream>

/// Collision functions as a learner writes them: in floats, on the numbers of a line.
namespace graze::test {

using Numbers = std::vector<float>;
using LineFunction = std::function<bool(const Numbers&)>;

inline Numbers numbersOf(const std::string& line)
{
    std::istringstream words(line);
    Numbers numbers;
    for (float number = 0; words >> number;) {
        numbers.push_back(number);
    }
    return numbers;
}

inline judge::Answerer answering(LineFunction function, int* runs = nullptr)
{
    return [function = std::move(function), runs](const std::vector<std::string>& lines) {
        if (runs != nullptr) {
            ++*runs;
        }
        std::vector<bool> answers;
        answers.reserve(lines.size());
        for (const std::string& line : lines) {
            answers.push_back(function(numbersOf(line)));
        }
        return answers;
    };
}

inline bool below(float a, float b, bool orEqual)
{
    return orEqual ? a <= b : a < b;
}

inline bool rectsHit(const Numbers& n, bool touch = false)
{
    return below(n[0], n[4] + n[6], touch) && below(n[4], n[0] + n[2], touch) && below(n[1], n[5] + n[7], touch) &&
           below(n[5], n[1] + n[3], touch);
}

enum class Measure { Squares, Root, ScaledRoot };

inline bool within(float dx, float dy, float reach, Measure measure, bool touch)
{
    const float longer = std::max({std::abs(dx), std::abs(dy), 1e-9F});
    switch (measure) {
    case Measure::Root: return below(std::sqrt(dx * dx + dy * dy), reach, touch);
    case Measure::ScaledRoot:
        return below(longer * std::sqrt((dx / longer) * (dx / longer) + (dy / longer) * (dy / longer)), reach, touch);
    case Measure::Squares: break;
    }
    return below(dx * dx + dy * dy, reach * reach, touch);
}

inline bool circlesHit(const Numbers& n, Measure measure = Measure::Squares, bool touch = false)
{
    return within(n[0] - n[3], n[1] - n[4], n[2] + n[5], measure, touch);
}

inline bool circleHitsRect(const Numbers& n, Measure measure = Measure::Squares, bool touch = false)
{
    return within(n[0] - std::clamp(n[0], n[3], n[3] + n[5]), n[1] - std::clamp(n[1], n[4], n[4] + n[6]), n[2], measure,
                  touch);
}

/// The polygon whose count stands at `start`.
struct Vertices {
    const Numbers& numbers;
    std::size_t start = 0;

    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(numbers[start]); }
    [[nodiscard]] float x(std::size_t i) const { return numbers[start + 1 + 2 * (i % count())]; }
    [[nodiscard]] float y(std::size_t i) const { return numbers[start + 2 + 2 * (i % count())]; }
    [[nodiscard]] Vertices next() const { return {numbers, start + 1 + 2 * count()}; }
};

/// On every axis that `a` gives.
inline bool shadowsMeet(const Vertices& a, const Vertices& b, bool normalized = false, bool touch = false)
{
    for (std::size_t i = 0; i < a.count(); ++i) {
        const float x = a.y(i) - a.y(i + 1);
        const float y = a.x(i + 1) - a.x(i);
        const float scale = normalized ? 1 / std::sqrt(x * x + y * y) : 1;
        const auto farthest = [&](const Vertices& polygon, float sign) {
            float most = -INFINITY;
            for (std::size_t j = 0; j < polygon.count(); ++j) {
                most = std::max(most, sign * (polygon.x(j) * (x * scale) + polygon.y(j) * (y * scale)));
            }
            return most;
        };
        if (!below(-farthest(a, -1), farthest(b, 1), touch) || !below(-farthest(b, -1), farthest(a, 1), touch)) {
            return false;
        }
    }
    return true;
}

inline bool polygonsHit(const Numbers& n, bool normalized = false, bool touch = false)
{
    const Vertices a{n};
    return shadowsMeet(a, a.next(), normalized, touch) && shadowsMeet(a.next(), a, normalized, touch);
}

/// `holdsTop` and `holdsBottom` say which ends of an edge count. A right function takes one.
inline bool crossesOddly(const Numbers& n, bool holdsTop = true, bool holdsBottom = false)
{
    const Vertices p{n, 2};
    bool inside = false;
    for (std::size_t i = 0; i < p.count(); ++i) {
        const float rise = p.y(i + 1) - p.y(i);
        if (rise != 0 && below(std::min(p.y(i), p.y(i + 1)), n[1], holdsTop) &&
            below(n[1], std::max(p.y(i), p.y(i + 1)), holdsBottom) &&
            n[0] < (p.x(i + 1) - p.x(i)) / rise * (n[1] - p.y(i)) + p.x(i)) {
            inside = !inside;
        }
    }
    return inside;
}

inline bool liesOnEdge(const Numbers& n)
{
    const Vertices p{n, 2};
    for (std::size_t i = 0; i < p.count(); ++i) {
        const float x = p.x(i + 1) - p.x(i);
        const float y = p.y(i + 1) - p.y(i);
        const float along = std::clamp(((n[0] - p.x(i)) * x + (n[1] - p.y(i)) * y) / (x * x + y * y), 0.0F, 1.0F);
        if (p.x(i) + along * x == n[0] && p.y(i) + along * y == n[1]) {
            return true;
        }
    }
    return false;
}

} // namespace graze::test
