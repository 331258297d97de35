#pragma once

#include "base/vector_code.h"
#include "geometry/sieve.h"

#ifdef GRAZE_AVX2

#include <immintrin.h>

#define GRAZE_LANES [[gnu::target("avx2,fma"), gnu::always_inline]] inline

// Eight floats at once, and the rule by which the sieve decides. A lane holds a pair, or a side of a polygon.
namespace graze::sieve {

using Floats = __m256;

struct Points {
    Floats x;
    Floats y;
};

GRAZE_LANES Floats all(float value)
{
    return _mm256_set1_ps(value);
}

GRAZE_LANES Points all(const std::array<float, 2>& point)
{
    return {all(point[0]), all(point[1])};
}

GRAZE_LANES Floats load(const Sides::Row& row)
{
    return _mm256_load_ps(row.data());
}

GRAZE_LANES Floats magnitude(Floats a)
{
    return _mm256_andnot_ps(all(-0.0F), a);
}

GRAZE_LANES Floats lesser(Floats a, Floats b)
{
    return _mm256_min_ps(a, b);
}

GRAZE_LANES Floats greater(Floats a, Floats b)
{
    return _mm256_max_ps(a, b);
}

/// `a * b + c`
GRAZE_LANES Floats mulAdd(Floats a, Floats b, Floats c)
{
    return _mm256_fmadd_ps(a, b, c);
}

/// `c - a * b`
GRAZE_LANES Floats mulTake(Floats a, Floats b, Floats c)
{
    return _mm256_fnmadd_ps(a, b, c);
}

GRAZE_LANES Floats dots(const Points& a, const Points& b)
{
    return mulAdd(a.x, b.x, a.y * b.y);
}

GRAZE_LANES Floats crosses(const Points& a, const Points& b)
{
    return mulTake(a.y, b.x, a.x * b.y);
}

/// The point as seen from a frame whose x runs along `axis`.
GRAZE_LANES Points along(const Points& axis, const Points& point)
{
    return {dots(axis, point), crosses(axis, point)};
}

/// A bit for each lane in which `a < b`. It is clear for a NaN.
GRAZE_LANES unsigned below(Floats a, Floats b)
{
    return _mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

/// The least of the low half of each of four rows, and then the least of each high half.
GRAZE_LANES Floats leastOfHalves(Floats a, Floats b, Floats c, Floats d)
{
    const Floats ab = lesser(_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
    const Floats cd = lesser(_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
    return lesser(_mm256_shuffle_ps(ab, cd, 0x44), _mm256_shuffle_ps(ab, cd, 0xee));
}

/// The least of each of eight rows, from `leastOfHalves` of the first four and of the last four.
GRAZE_LANES Floats leastOfRows(Floats first, Floats last)
{
    return lesser(_mm256_blend_ps(first, last, 0xf0), _mm256_permute2f128_ps(first, last, 0x21));
}

/// The square of a point's distance from a box around the origin.
GRAZE_LANES Floats squareToBox(const Points& point, const Points& half)
{
    const Points gap{greater(magnitude(point.x) - half.x, all(0)), greater(magnitude(point.y) - half.y, all(0))};
    return dots(gap, gap);
}

/// More than a separation can be off by. Rounding the two centers to floats costs 2⁻²⁴ of each coordinate, and each of
/// a dozen steps as much of `size`, the sum of all other lengths. The rest covers `touchDepth` and the doubles' error.
GRAZE_LANES Floats doubtOf(const Points& center, Floats size)
{
    return mulAdd(magnitude(center.x) + magnitude(center.y), all(1.5e-7F), mulAdd(size, all(4e-6F), all(4e-6F)));
}

/// A bit for each lane that is sure.
struct Sure {
    unsigned hit = 0;
    unsigned miss = 0;
};

/// By the gap along a separating axis.
GRAZE_LANES Sure byGap(Floats gap, Floats doubt)
{
    return {below(gap, -doubt), below(doubt, gap)};
}

/// By the square of a distance between cores that are grown by `reach` together.
GRAZE_LANES Sure byDistance(Floats square, Floats reach, Floats doubt)
{
    const Floats inner = reach - doubt;
    const Floats outer = reach + doubt;
    return {below(square, inner * magnitude(inner)), below(outer * outer, square)};
}

/// Rounded shapes hit where their cores do, or where a corner of one core is within reach of the other.
GRAZE_LANES Sure joined(Sure cores, Sure corners)
{
    return {cores.hit | corners.hit, cores.miss & corners.miss};
}

} // namespace graze::sieve

#endif
