// Eight pairs go side by side, each body as a rounded box. That settles all but convex polygons, which follow singly.

#include "geometry/sieve.h"

#include "geometry/sieve_polygons.h"

#include <algorithm>
#include <bit>

namespace graze::sieve {

#ifdef GRAZE_AVX2
namespace {

/// The first four numbers of eight records.
struct Columns {
    Points first;
    Points second;
};

template <class Record>
GRAZE_LANES Floats twoRecords(const Record& low, const Record& high)
{
    return _mm256_loadu2_m128(reinterpret_cast<const float*>(&high), reinterpret_cast<const float*>(&low));
}

template <BodyId BodyPair::*Id, class Record>
GRAZE_LANES Columns gather(const Record* records, const BodyPair* pairs)
{
    const Floats row0 = twoRecords(records[pairs[0].*Id], records[pairs[4].*Id]);
    const Floats row1 = twoRecords(records[pairs[1].*Id], records[pairs[5].*Id]);
    const Floats row2 = twoRecords(records[pairs[2].*Id], records[pairs[6].*Id]);
    const Floats row3 = twoRecords(records[pairs[3].*Id], records[pairs[7].*Id]);
    const Floats low01 = _mm256_unpacklo_ps(row0, row1);
    const Floats low23 = _mm256_unpacklo_ps(row2, row3);
    const Floats high01 = _mm256_unpackhi_ps(row0, row1);
    const Floats high23 = _mm256_unpackhi_ps(row2, row3);
    return {{_mm256_shuffle_ps(low01, low23, 0x44), _mm256_shuffle_ps(low01, low23, 0xee)},
            {_mm256_shuffle_ps(high01, high23, 0x44), _mm256_shuffle_ps(high01, high23, 0xee)}};
}

GRAZE_LANES bool areKnown(const BodyPair* pairs, BodyId last)
{
    const auto* ids = reinterpret_cast<const __m256i*>(pairs);
    const __m256i limit = _mm256_set1_epi32(static_cast<int>(last));
    const __m256i most = _mm256_max_epu32(_mm256_loadu_si256(ids), _mm256_loadu_si256(ids + 1));
    return _mm256_movemask_epi8(_mm256_cmpeq_epi32(_mm256_max_epu32(most, limit), limit)) == -1;
}

/// The lanes that have any of the bits.
GRAZE_LANES unsigned lanesWith(Floats forms, std::uint32_t bits)
{
    const __m256i found = _mm256_and_si256(_mm256_castps_si256(forms), _mm256_set1_epi32(static_cast<int>(bits)));
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(found, _mm256_setzero_si256())));
}

/// Another box as seen from one of size `half`.
struct BoxView {
    Points half;
    Points center;
    Points axis;
    Points otherHalf;

    [[nodiscard]] GRAZE_LANES Floats widestGap() const
    {
        const Floats parallel = magnitude(axis.x);
        const Floats crossing = magnitude(axis.y);
        return greater(magnitude(center.x) - half.x - dots(otherHalf, {parallel, crossing}),
                       magnitude(center.y) - half.y - dots(otherHalf, {crossing, parallel}));
    }

    [[nodiscard]] GRAZE_LANES Floats squareToCorners() const
    {
        const Points down{-axis.y * otherHalf.y, axis.x * otherHalf.y};
        return lesser(squareToEnds({center.x + down.x, center.y + down.y}),
                      squareToEnds({center.x - down.x, center.y - down.y}));
    }

    [[nodiscard]] GRAZE_LANES Floats squareToEnds(const Points& middle) const
    {
        const Points across{axis.x * otherHalf.x, axis.y * otherHalf.x};
        return lesser(squareToBox({middle.x + across.x, middle.y + across.y}, half),
                      squareToBox({middle.x - across.x, middle.y - across.y}, half));
    }
};

GRAZE_LANES Sure boxAndBox(const Columns& a, const Columns& b, const Points& offset, Floats reach, Floats doubt)
{
    const Points turn = along(a.first, b.first);
    const BoxView fromA{a.second, along(a.first, offset), turn, b.second};
    // A box looks the same after half a turn, so the offset need not be reversed.
    const BoxView fromB{b.second, along(b.first, offset), {turn.x, -turn.y}, a.second};
    const Sure cores = byGap(greater(fromA.widestGap(), fromB.widestGap()), doubt);
    if (below(all(0), reach) == 0) {
        return cores;
    }
    return joined(cores, byDistance(lesser(fromA.squareToCorners(), fromB.squareToCorners()), reach, doubt));
}

using Rows = std::array<SideMeasures, lanes>;

/// A pair for each row.
GRAZE_LANES Sure byRows(const Rows& rows, Floats reach, Floats doubt)
{
    const Floats gaps = -leastOfRows(leastOfHalves(-rows[0].gaps, -rows[1].gaps, -rows[2].gaps, -rows[3].gaps),
                                     leastOfHalves(-rows[4].gaps, -rows[5].gaps, -rows[6].gaps, -rows[7].gaps));
    const Floats squares =
        leastOfRows(leastOfHalves(rows[0].squares, rows[1].squares, rows[2].squares, rows[3].squares),
                    leastOfHalves(rows[4].squares, rows[5].squares, rows[6].squares, rows[7].squares));
    return joined(byGap(gaps, doubt), byDistance(squares, reach, doubt));
}

/// For the pairs in `wanted`, each of which has an `Outlined` body.
GRAZE_LANES Sure polygonsOneByOne(const Center* centers, const Extent* extents, const BodyPair* pairs, unsigned wanted,
                                  Floats reach, Floats doubt)
{
    Rows rows;
#pragma GCC unroll 8
    for (SideMeasures& row : rows) {
        row = {all(0), all(0)};
    }
    for (unsigned rest = wanted; rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        const BodyPair pair = pairs[lane];
        const BodyId first = centers[pair.a].form == Outlined ? pair.a : pair.b;
        const BodyId second = pair.a ^ pair.b ^ first;
        rows[lane] = polygonAndOther(centers[first], extents[first], centers[second], extents[second]);
    }
    const Sure sure = byRows(rows, reach, doubt);
    return {sure.hit & wanted, sure.miss & wanted};
}

/// A short cut for eight discs, such as bullets, against the bodies `Id`, which are all boxes or all polygons.
template <BodyId BodyPair::*Id>
GRAZE_LANES Sure withDiscs(const Extent* extents, const BodyPair* pairs, bool outlined, const Points& center,
                           const Points& toDisc, Floats reach)
{
    const Columns box = gather<Id>(extents, pairs);
    const Points disc = along(box.first, toDisc);
    const Floats doubt = doubtOf(center, box.second.x + box.second.y + reach + magnitude(disc.x) + magnitude(disc.y));
    if (!outlined) {
        const Floats gap = greater(magnitude(disc.x) - box.second.x, magnitude(disc.y) - box.second.y);
        return joined(byGap(gap, doubt), byDistance(squareToBox(disc, box.second), reach, doubt));
    }
    Rows rows;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        rows[lane] = polygonAndDisc({extents[pairs[lane].*Id], {all(disc.x[lane]), all(disc.y[lane])}});
    }
    return byRows(rows, reach, doubt);
}

GRAZE_LANES Sure siftEight(const Center* centers, const Extent* extents, const BodyPair* pairs)
{
    const Columns a = gather<&BodyPair::a>(centers, pairs);
    const Columns b = gather<&BodyPair::b>(centers, pairs);
    const Points offset{b.first.x - a.first.x, b.first.y - a.first.y};
    const Floats reach = a.second.x + b.second.x;
    const Floats forms = _mm256_or_ps(a.second.y, b.second.y);
    const unsigned shapedA = lanesWith(a.second.y, RoundedBox | Bounded | Outlined);
    const unsigned shapedB = lanesWith(b.second.y, RoundedBox | Bounded | Outlined);
    if ((shapedA | shapedB) == 0) {
        return byDistance(dots(offset, offset), reach, doubtOf(a.first, reach));
    }
    const unsigned polygons = lanesWith(forms, Outlined);
    if (polygons == everyLane || lanesWith(forms, Bounded | Outlined) == 0) {
        if (shapedB == 0) {
            return withDiscs<&BodyPair::a>(extents, pairs, polygons != 0, a.first, offset, reach);
        }
        if (shapedA == 0) {
            return withDiscs<&BodyPair::b>(extents, pairs, polygons != 0, a.first, {-offset.x, -offset.y}, reach);
        }
    }

    const Columns boxA = gather<&BodyPair::a>(extents, pairs);
    const Columns boxB = gather<&BodyPair::b>(extents, pairs);
    const Floats halves = (boxA.second.x + boxA.second.y) + (boxB.second.x + boxB.second.y);
    const Floats doubt = doubtOf(a.first, halves + reach + (magnitude(offset.x) + magnitude(offset.y)));
    Sure sure = polygons != everyLane ? boxAndBox(boxA, boxB, offset, reach, doubt) : Sure{};
    sure.hit &= ~polygons;
    if (const unsigned left = polygons & ~sure.miss; left != 0) {
        const Sure more = polygonsOneByOne(centers, extents, pairs, left, reach, doubt);
        sure = {sure.hit | more.hit, sure.miss | more.miss};
    }
    return {sure.hit & ~lanesWith(forms, Bounded), sure.miss};
}

[[gnu::target("avx2,fma")]] Verdicts siftWithAvx2(std::span<const Center> centers, const Extent* extents,
                                                  std::span<const BodyPair> pairs)
{
    Verdicts verdicts;
    std::array<BodyPair, lanes> last;
    for (std::size_t first = 0; first < pairs.size(); first += lanes) {
        const BodyPair* eight = pairs.data() + first;
        if (pairs.size() - first < lanes) {
            last.fill(*eight);
            std::copy(eight, pairs.data() + pairs.size(), last.begin());
            eight = last.data();
        }
        const Sure sure = areKnown(eight, static_cast<BodyId>(centers.size() - 1))
                              ? siftEight(centers.data(), extents, eight)
                              : Sure{};
        verdicts.hits |= std::uint64_t{sure.hit} << first;
        verdicts.undecided |= std::uint64_t{everyLane & ~(sure.hit | sure.miss)} << first;
    }
    return verdicts;
}

} // namespace
#endif

Verdicts sift([[maybe_unused]] std::span<const Center> centers, [[maybe_unused]] const Extent* extents,
              std::span<const BodyPair> pairs)
{
    const std::uint64_t each = pairs.size() < mostPairs ? (std::uint64_t{1} << pairs.size()) - 1 : ~std::uint64_t{0};
#ifdef GRAZE_AVX2
    if (mayUseAvx2() && !centers.empty()) {
        const Verdicts verdicts = siftWithAvx2(centers, extents, pairs);
        return {verdicts.hits & each, verdicts.undecided & each};
    }
#endif
    return {0, each};
}

} // namespace graze::sieve
