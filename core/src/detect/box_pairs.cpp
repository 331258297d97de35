#include "detect/box_pairs.h"

#include <graze/experimental/prefetch.h>
#include <graze/limits.h>

#include <algorithm>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace graze {
namespace {

/// 1 if they share a point, and otherwise 0. Which it is cannot be predicted, so it takes no branch.
std::size_t countIfMeeting(const Box& a, const Box& b)
{
#ifdef __SSE2__
    const __m128d one = _mm_cmple_pd(_mm_loadu_pd(&a.left), _mm_loadu_pd(&b.right));
    const __m128d other = _mm_cmple_pd(_mm_loadu_pd(&b.left), _mm_loadu_pd(&a.right));
    return unsigned(_mm_movemask_pd(_mm_and_pd(one, other)) + 1) / 4;
#else
    return int(a.left <= b.right) & int(b.left <= a.right) & int(a.top <= b.bottom) & int(b.top <= a.bottom);
#endif
}

} // namespace

std::size_t copyMeeting(std::span<const Box> boxes, std::span<const Pair> pairs, Pair* kept)
{
    std::size_t count = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const Box& coming = boxes[pairs[std::min(index + 24, pairs.size() - 1)].b];
        prefetch(&coming.left);
        prefetch(&coming.bottom);

        const Pair pair = pairs[index];
        kept[count] = pair;
        count += countIfMeeting(boxes[pair.a], boxes[pair.b]);
    }
    return count;
}

bool isPile(std::span<const Box> boxes)
{
    constexpr std::size_t samples = 128;
    const std::uint64_t count = boxes.size();
    if (count < 2 || count * count / 2 > 8 * limits::contacts) {
        return false;
    }
    std::size_t meeting = 0;
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
        const std::uint64_t a = sample * count / samples;
        const std::uint64_t b = (a + 1 + (sample * 0x9e3779b9 & 0xffffffff) * (count - 1) / 0x100000000) % count;
        meeting += countIfMeeting(boxes[a], boxes[b]);
    }
    return meeting >= samples / 4;
}

std::size_t tryEveryPair(std::span<const Box> boxes, std::vector<Pair>& found)
{
    found.reserve(std::min(boxes.size() * boxes.size() / 2, limits::contacts) + boxes.size());
    std::size_t count = 0;
    for (SpriteId a = 0; a < boxes.size() && count <= limits::contacts; ++a) {
        found.resize(std::max(found.size(), count + boxes.size()));
        Pair* pairs = found.data();
        const Box box = boxes[a];
        const auto end = SpriteId(boxes.size());
        for (SpriteId b = a + 1; b < end; ++b) {
            pairs[count] = {a, b};
            count += countIfMeeting(box, boxes[b]);
        }
    }
    return count;
}

} // namespace graze
