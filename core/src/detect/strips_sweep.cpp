#include "detect/strips.h"

#include "base/vector_code.h"

#include <array>
#include <bit>
#include <utility>

#ifdef GRAZE_AVX2
#include <immintrin.h>
#endif

namespace graze {
namespace {

/// The bounds of `id` meet entry `first + n` for each bit `n` of `lanes`.
struct Meeting {
    std::uint32_t id; ///< With the guests' bit.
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

/// Bit `n` says whether `box` meets entry `first + n`.
struct PortableCompare {
    std::uint32_t operator()(const Strips::Columns& c, const Bounds& box, std::size_t first) const
    {
        std::uint32_t lanes = 0;
        for (std::size_t lane = 0; lane < Strips::lanes; ++lane) {
            const std::size_t other = first + lane;
            lanes |= std::uint32_t(int(c.left[other] <= box.right) & int(box.left <= c.right[other]) &
                                   int(c.top[other] <= box.bottom) & int(box.top <= c.bottom[other]))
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
            const std::uint32_t lanes = Compare()(c, c.boundsAt(entry), first) & ((1U << inStrip) - 1);
            batch[count] = {c.id[entry], first, lanes};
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

/// Leaves out the pairs of two guests. With `Ordered`, `a` is the lesser id, and otherwise that of the meeting.
template <bool Ordered>
bool passOn(std::span<const Meeting> meetings, const std::uint32_t* ids, std::span<Pair> pairs,
            const Strips::Take& take)
{
    std::size_t count = 0;
    for (const Meeting meeting : meetings) {
        std::uint32_t rest = meeting.lanes;
        do {
            const std::uint32_t other = ids[meeting.first + std::countr_zero(rest)];
            const SpriteId a = meeting.id & ~Strips::guestBit;
            const SpriteId b = other & ~Strips::guestBit;
            const SpriteId first = !Ordered || a < b ? a : b;
            pairs[count] = {first, a ^ b ^ first};
            count += (meeting.id & other) < Strips::guestBit ? 1 : 0;
            rest &= rest - 1;
        } while (rest != 0);
    }
    return take(pairs.first(count));
}

#ifdef GRAZE_AVX2
struct Avx2Compare {
    [[gnu::target("avx2")]] std::uint32_t operator()(const Strips::Columns& c, const Bounds& box,
                                                     std::size_t first) const
    {
        const __m256 inX =
            _mm256_and_ps(_mm256_cmp_ps(_mm256_loadu_ps(c.left + first), _mm256_set1_ps(box.right), _CMP_LE_OQ),
                          _mm256_cmp_ps(_mm256_set1_ps(box.left), _mm256_loadu_ps(c.right + first), _CMP_LE_OQ));
        const __m256 inY =
            _mm256_and_ps(_mm256_cmp_ps(_mm256_loadu_ps(c.top + first), _mm256_set1_ps(box.bottom), _CMP_LE_OQ),
                          _mm256_cmp_ps(_mm256_set1_ps(box.top), _mm256_loadu_ps(c.bottom + first), _CMP_LE_OQ));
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
    if (mayUseAvx2()) {
        return &findMeetingsAvx2;
    }
#endif
    return &findMeetings<PortableCompare>;
}

} // namespace

void Strips::sweep(std::size_t begin, std::size_t end, const Take& take) const
{
    const auto find = chooseMeetingFinder();
    const auto strip = std::upper_bound(m_starts.begin(), m_starts.end(), begin) - m_starts.begin();
    SweepState state{m_columns, std::uint32_t(begin), std::uint32_t(begin + 1), std::uint32_t(end),
                     m_starts.data() + strip};
    std::array<Meeting, meetingsPerBatch> meetings;
    std::array<Pair, meetingsPerBatch * lanes> pairs;
    while (const std::size_t found = find(state, meetings.data())) {
        if (!passOn<true>({meetings.data(), found}, m_columns.id, pairs, take)) {
            return;
        }
    }
}

class Strips::Crossing {
public:
    Crossing(const Strips& strips, const Strips& probes, const Take& take)
        : m_strips(strips), m_probes(probes.m_columns), m_take(take)
    {
    }

    template <class Compare>
    void run(std::size_t begin, std::size_t end)
    {
        const Columns c = m_strips.m_columns;
        std::size_t count = 0;
        for (std::size_t entry = begin; entry < end; ++entry) {
            std::uint32_t id = m_probes.id[entry];
            if (id >= guestBit) {
                continue;
            }
            const Bounds box = m_probes.boundsAt(entry);
            const std::uint32_t last = m_strips.stripOf(box.bottom);
            for (std::uint32_t strip = m_strips.stripOf(box.top); strip <= last; ++strip, id |= guestBit) {
                const std::size_t stripEnd = m_strips.m_starts[strip + 1];
                std::size_t first = m_strips.firstReaching(strip, box.left);
                for (; first < stripEnd && c.leastLeft[first] <= box.right; first += lanes) {
                    const std::uint32_t met =
                        Compare()(c, box, first) & ((1U << std::min(stripEnd - first, lanes)) - 1);
                    m_meetings[count] = {id, std::uint32_t(first), met};
                    count += met != 0 ? 1 : 0;
                    if (count == meetingsPerBatch && !flush(std::exchange(count, 0))) {
                        return;
                    }
                }
            }
        }
        flush(count);
    }

#ifdef GRAZE_AVX2
    [[gnu::target("avx2"), gnu::flatten]] void runAvx2(std::size_t begin, std::size_t end)
    {
        run<Avx2Compare>(begin, end);
    }
#endif

private:
    bool flush(std::size_t count)
    {
        return passOn<false>({m_meetings.data(), count}, m_strips.m_columns.id, m_pairs, m_take);
    }

    const Strips& m_strips;
    Columns m_probes;
    const Take& m_take;
    std::array<Meeting, meetingsPerBatch> m_meetings;
    std::array<Pair, meetingsPerBatch * lanes> m_pairs;
};

void Strips::cross(const Strips& probes, std::size_t begin, std::size_t end, const Take& take) const
{
    Crossing crossing(*this, probes, take);
#ifdef GRAZE_AVX2
    if (mayUseAvx2()) {
        crossing.runAvx2(begin, end);
        return;
    }
#endif
    crossing.run<PortableCompare>(begin, end);
}

} // namespace graze
