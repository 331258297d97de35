#pragma once

#include <graze/body_set.h>

#include <array>
#include <cstdint>
#include <span>

// A quick test of many pairs, in floats. It decides only those that rounding cannot turn, and leaves the rest to
// `overlaps`.
namespace graze::sieve {

inline constexpr std::size_t lanes = 8;

/// Bits, so that the forms of two bodies can be joined with `|`.
enum Form : std::uint32_t {
    Disc = 0,
    RoundedBox = 1, ///< A rectangle, a capsule or a segment.
    Bounded = 2,    ///< Known only to lie within its box, which can prove a miss but no hit.
    Outlined = 4,   ///< A convex polygon, within its box.
};

/// All that a test of circles reads, and all that a move changes.
struct alignas(16) Center {
    std::array<float, 2> point{}; ///< NaN leaves the body's pairs undecided.
    float radius = 0;
    Form form = Disc;
};

/// Eight sides of a convex polygon, as `Corner`s in frame coordinates. The last side is repeated to fill them.
struct Sides {
    using Row = std::array<float, lanes>;
    alignas(32) Row x, y, normalX, normalY, length;
};

/// The box around a body's center, as it lies in the world.
struct alignas(16) Extent {
    std::array<float, 2> axis{};
    std::array<float, 2> half{};
    // Only for `Outlined`, whose axis is that of its frame:
    std::array<float, 2> scaleAndMirror{}; ///< The mirror is -1 if the frame is flipped, or else 1.
    std::span<const Sides> outline;
};

/// A bit for each pair, the first one lowest.
struct Verdicts {
    std::uint64_t hits = 0;
    std::uint64_t undecided = 0;
};

inline constexpr std::size_t mostPairs = 64;

/// For up to `mostPairs`. Without vector instructions it decides none, and it never decides a pair with an unknown id.
[[nodiscard]] Verdicts sift(std::span<const Center> centers, const Extent* extents, std::span<const BodyPair> pairs);

} // namespace graze::sieve
