#pragma once

#include <graze/geometry.h>

#include <array>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#define GRAZE_SSE2
#include <emmintrin.h>
#endif

#if defined(__GNUC__)
#define GRAZE_INLINE [[gnu::always_inline]] inline
#else
#define GRAZE_INLINE inline
#endif

namespace graze {

/// Two doubles that are worked on at once: a `Vec2`, two like numbers, or one number twice. Each lane is rounded just
/// as a double is. It lets a contact choose between values without a branch, which would often be mispredicted.
class Duo {
public:
    Duo() = default;
    Duo(Vec2 v) : Duo(v.x, v.y) {}
    explicit Duo(double both) : Duo(both, both) {}
    [[nodiscard]] Vec2 vec() const { return {x(), y()}; }

#ifdef GRAZE_SSE2
    Duo(double x, double y) : m_lanes(_mm_set_pd(y, x)) {}
    [[nodiscard]] double x() const
    {
        return _mm_cvtsd_f64(m_lanes);
    }
    [[nodiscard]] double y() const
    {
        return ys(*this, *this).x();
    }
    [[nodiscard]] std::array<float, 2> floats() const
    {
        std::array<float, 2> both;
        const __m128 rounded = _mm_cvtpd_ps(m_lanes);
        std::memcpy(both.data(), &rounded, sizeof both);
        return both;
    }

    friend Duo operator+(Duo a, Duo b)
    {
        return Duo(_mm_add_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo operator-(Duo a, Duo b)
    {
        return Duo(_mm_sub_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo operator*(Duo a, Duo b)
    {
        return Duo(_mm_mul_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo operator/(Duo a, Duo b)
    {
        return Duo(_mm_div_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo root(Duo a)
    {
        return Duo(_mm_sqrt_pd(a.m_lanes));
    }
    friend Duo magnitude(Duo a)
    {
        return Duo(_mm_andnot_pd(_mm_set1_pd(-0.0), a.m_lanes));
    }
    friend Duo lesser(Duo a, Duo b)
    {
        return Duo(_mm_min_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo greater(Duo a, Duo b)
    {
        return Duo(_mm_max_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo xs(Duo a, Duo b)
    {
        return Duo(_mm_unpacklo_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo ys(Duo a, Duo b)
    {
        return Duo(_mm_unpackhi_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo swapped(Duo a)
    {
        return Duo(_mm_shuffle_pd(a.m_lanes, a.m_lanes, 1));
    }
    friend Duo timesSign(Duo a, Duo of)
    {
        return Duo(_mm_xor_pd(a.m_lanes, _mm_and_pd(of.m_lanes, _mm_set1_pd(-0.0))));
    }
    /// Bit 0 for x, and bit 1 for y.
    friend unsigned lanesBelow(Duo a, Duo b)
    {
        return _mm_movemask_pd(_mm_cmplt_pd(a.m_lanes, b.m_lanes));
    }
    friend Duo ifBelow(Duo a, Duo b, Duo yes, Duo no)
    {
        const __m128d below = _mm_cmplt_pd(a.m_lanes, b.m_lanes);
        return Duo(_mm_or_pd(_mm_and_pd(below, yes.m_lanes), _mm_andnot_pd(below, no.m_lanes)));
    }

private:
    explicit Duo(__m128d lanes) : m_lanes(lanes) {}

    __m128d m_lanes;
#else
    Duo(double x, double y) : m_x(x), m_y(y) {}
    [[nodiscard]] double x() const
    {
        return m_x;
    }
    [[nodiscard]] double y() const
    {
        return m_y;
    }
    [[nodiscard]] std::array<float, 2> floats() const
    {
        return {static_cast<float>(m_x), static_cast<float>(m_y)};
    }

    friend Duo operator+(Duo a, Duo b)
    {
        return {a.m_x + b.m_x, a.m_y + b.m_y};
    }
    friend Duo operator-(Duo a, Duo b)
    {
        return {a.m_x - b.m_x, a.m_y - b.m_y};
    }
    friend Duo operator*(Duo a, Duo b)
    {
        return {a.m_x * b.m_x, a.m_y * b.m_y};
    }
    friend Duo operator/(Duo a, Duo b)
    {
        return {a.m_x / b.m_x, a.m_y / b.m_y};
    }
    friend Duo root(Duo a)
    {
        return {std::sqrt(a.m_x), std::sqrt(a.m_y)};
    }
    friend Duo magnitude(Duo a)
    {
        return {std::abs(a.m_x), std::abs(a.m_y)};
    }
    friend Duo lesser(Duo a, Duo b)
    {
        return ifBelow(a, b, a, b);
    }
    friend Duo greater(Duo a, Duo b)
    {
        return ifBelow(b, a, a, b);
    }
    friend Duo xs(Duo a, Duo b)
    {
        return {a.m_x, b.m_x};
    }
    friend Duo ys(Duo a, Duo b)
    {
        return {a.m_y, b.m_y};
    }
    friend Duo swapped(Duo a)
    {
        return {a.m_y, a.m_x};
    }
    friend Duo timesSign(Duo a, Duo of)
    {
        return a * Duo(std::copysign(1.0, of.m_x), std::copysign(1.0, of.m_y));
    }
    friend unsigned lanesBelow(Duo a, Duo b)
    {
        return (a.m_x < b.m_x ? 1 : 0) | (a.m_y < b.m_y ? 2 : 0);
    }
    friend Duo ifBelow(Duo a, Duo b, Duo yes, Duo no)
    {
        return {a.m_x < b.m_x ? yes.m_x : no.m_x, a.m_y < b.m_y ? yes.m_y : no.m_y};
    }

private:
    double m_x;
    double m_y;
#endif

    friend Duo operator-(Duo a)
    {
        return timesSign(a, Duo(-1));
    }
    friend Duo quarterTurned(Duo a)
    {
        return timesSign(swapped(a), {-1, 1});
    }
    /// The sum of a's lanes, and that of b's.
    friend Duo sums(Duo a, Duo b)
    {
        return xs(a, b) + ys(a, b);
    }
    // These give their answer in both lanes.
    friend Duo sum(Duo a)
    {
        return a + swapped(a);
    }
    friend Duo least(Duo a)
    {
        return lesser(a, swapped(a));
    }
    friend Duo greatest(Duo a)
    {
        return greater(a, swapped(a));
    }
};

/// `Placement::turn` and `turnBack`, to the last bit.
struct DuoAxes {
    explicit DuoAxes(const Placement& placement) : x(placement.xAxis()), y(placement.yAxis()) {}
    DuoAxes(Duo xAxis, Duo yAxis) : x(xAxis), y(yAxis) {}

    [[nodiscard]] Duo turn(Duo direction) const { return x * xs(direction, direction) + y * ys(direction, direction); }
    [[nodiscard]] Duo turnBack(Duo direction) const { return sums(direction * x, direction * y); }
    /// 1 in both lanes, or -1 if they are mirrored.
    [[nodiscard]] Duo handedness() const { return sum(quarterTurned(x) * y); }

    Duo x;
    Duo y;
};

} // namespace graze
