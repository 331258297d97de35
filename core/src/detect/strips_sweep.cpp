#include "detect/strips.h"

#include <array>
#include <atomic>
#include <bit>

#if defined(__x86_64__) && defined(__GNUC__)
#define GRAZE_AVX2
#include <immintrin.h>
#endif

namespace graze {
namespace {

std::atomic<bool> vectorCodeWanted{true};

/// Entry `entry` meets entry `first + n` for each bit `n` of `lanes`.
struct Meeting {
    std::uint32_t entry;
    std::uint32_t first;
    std::uint32_t lanes;
};

constexpr std::size_t meetingsPerBatch = 256;

/// Where a sweep stands. It compares `entry` with the entries from `first` on.
struct SweepState {
    Strips::Columns columns;
    std::uint32_t entry = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    const std::uint32_t* stripEnd = nullptr;
};

/// Bit `n` says whether `entry` meets entry `first + n`.
struct PortableCompare {
    std::uint32_t operator()(const Strips::Columns& c, std::size_t entry, std::size_t first) const
    {
        std::uint32_t lanes = 0;
        for (std::size_t lane = 0; lane < Strips::lanes; ++lane) {
            const std::size_t other = first + lane;
            lanes |= std::uint32_t(int(c.left[other] <= c.right[entry]) & int(c.left[entry] <= c.right[other]) &
                                   int(c.top[other] <= c.bottom[entry]) & int(c.top[entry] <= c.bottom[other]))
                     << lane;
        }
        return lanes;
    }
};

/// Goes on until the batch is full or the sweep is over, and returns the size of the batch. Whether two entries meet
/// is too random for the processor to predict, so every comparison is written down and only some are kept.
template <class Compare>
std::size_t findMeetings(SweepState& state, Meeting* batch)
{
    const Strips::Columns c = state.columns;
    std::uint32_t entry = state.entry;
    std::uint32_t first = state.first;
    std::size_t count = 0;
    while (entry < state.end && count < meetingsPerBatch) {
        while (*state.stripEnd <= entry) {
            ++state.stripEnd;
        }
        const std::uint32_t stripEnd = *state.stripEnd;
        const std::uint32_t stop = std::min(stripEnd, state.end);
        while (entry < stop && count < meetingsPerBatch) {
            const std::uint32_t inStrip = std::min<std::uint32_t>(stripEnd - first, Strips::lanes);
            const std::uint32_t lanes = Compare()(c, entry, first) & ((1U << inStrip) - 1);
            batch[count] = {entry, first, lanes};
            count += lanes != 0 ? 1 : 0;
            first += Strips::lanes;
            if (first >= stripEnd || c.leastLeft[first] > c.right[entry]) {
                first = ++entry + 1;
            }
        }
    }
    state.entry = entry;
    state.first = first;
    return count;
}

#ifdef GRAZE_AVX2
struct Avx2Compare {
    [[gnu::target("avx2")]] std::uint32_t operator()(const Strips::Columns& c, std::size_t entry,
                                                     std::size_t first) const
    {
        const __m256 inX =
            _mm256_and_ps(_mm256_cmp_ps(_mm256_loadu_ps(c.left + first), _mm256_set1_ps(c.right[entry]), _CMP_LE_OQ),
                          _mm256_cmp_ps(_mm256_set1_ps(c.left[entry]), _mm256_loadu_ps(c.right + first), _CMP_LE_OQ));
        const __m256 inY =
            _mm256_and_ps(_mm256_cmp_ps(_mm256_loadu_ps(c.top + first), _mm256_set1_ps(c.bottom[entry]), _CMP_LE_OQ),
                          _mm256_cmp_ps(_mm256_set1_ps(c.top[entry]), _mm256_loadu_ps(c.bottom + first), _CMP_LE_OQ));
        return std::uint32_t(_mm256_movemask_ps(_mm256_and_ps(inX, inY)));
    }
};

[[gnu::target("avx2"), gnu::flatten]] std::size_t findMeetingsAvx2(SweepState& state, Meeting* batch)
{
    return findMeetings<Avx2Compare>(state, batch);
}
#endif

auto chooseMeetingFinder()
{
#ifdef GRAZE_AVX2
    if (vectorCodeWanted && __builtin_cpu_supports("avx2")) {
        return &findMeetingsAvx2;
    }
#endif
    return &findMeetings<PortableCompare>;
}

} // namespace

void useVectorCode(bool use)
{
    vectorCodeWanted = use;
}

void Strips::sweep(std::size_t begin, std::size_t end, const std::function<bool(std::span<const Pair>)>& take) const
{
    const auto find = chooseMeetingFinder();
    const auto strip = std::upper_bound(m_starts.begin(), m_starts.end(), begin) - m_starts.begin();
    SweepState state{m_columns, std::uint32_t(begin), std::uint32_t(begin + 1), std::uint32_t(end),
                     m_starts.data() + strip};
    std::array<Meeting, meetingsPerBatch> meetings;
    std::array<Pair, meetingsPerBatch * lanes> pairs;
    while (const std::size_t found = find(state, meetings.data())) {
        std::size_t count = 0;
        for (const Meeting& meeting : std::span(meetings.data(), found)) {
            const std::uint32_t one = m_columns.id[meeting.entry];
            std::uint32_t rest = meeting.lanes;
            do {
                const std::uint32_t other = m_columns.id[meeting.first + std::countr_zero(rest)];
                const SpriteId a = one & ~guestBit;
                const SpriteId b = other & ~guestBit;
                const SpriteId lesser = a < b ? a : b;
                pairs[count] = {lesser, a ^ b ^ lesser};
                count += (one & other) < guestBit ? 1 : 0;
                rest &= rest - 1;
            } while (rest != 0);
        }
        if (!take({pairs.data(), count})) {
            return;
        }
    }
}

} // namespace graze
