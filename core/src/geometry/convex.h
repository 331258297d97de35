#pragma once

#include <graze/body.h>

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace graze {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// A corner of a convex outline, and the side that leads from it to the next corner, clockwise on screen.
struct Corner {
    Vec2 point;
    Vec2 normal;       ///< Unit length, outward. `perpendicular(normal)` runs along the side.
    bool seam = false; ///< The side lies inside the body, between two of its pieces.
};

/// A convex core grown by a radius. A capsule's core has two corners with opposite normals; so has a circle's, both at
/// its center. No code needs a special case for either.
struct Convex {
    std::span<const Corner> corners;
    double radius = 0;

    [[nodiscard]] const Corner& after(std::size_t i) const { return corners[i + 1 < corners.size() ? i + 1 : 0]; }
    [[nodiscard]] const Corner& before(std::size_t i) const { return corners[(i > 0 ? i : corners.size()) - 1]; }
};

/// Scratch room for corners, which costs nothing to make and stays off the heap for all but large outlines.
class CornerBuffer {
public:
    CornerBuffer() : m_data(m_room.corners) {}
    CornerBuffer(const CornerBuffer&) = delete;
    CornerBuffer& operator=(const CornerBuffer&) = delete;

    void clear() { m_size = 0; }
    void reserve(std::size_t capacity)
    {
        if (capacity > m_capacity) {
            grow(capacity);
        }
    }
    void add(const Corner& corner)
    {
        if (m_size == m_capacity) {
            grow(2 * m_capacity);
        }
        std::construct_at(m_data + m_size++, corner);
    }
    [[nodiscard]] std::span<Corner> corners() const { return {m_data, m_size}; }

private:
    static constexpr std::size_t localCapacity = 32;
    union Room {
        Room() {} // Leaves the corners uninitialized.
        Corner corners[localCapacity];
    };

    void grow(std::size_t capacity);

    Room m_room;
    std::vector<Corner> m_heap;
    Corner* m_data;
    std::size_t m_size = 0;
    std::size_t m_capacity = localCapacity;
};

/// The Minkowski difference: the moves of b at which it meets a. It turns each question about a pair into one about a
/// point or a line.
[[nodiscard]] Convex difference(const Convex& a, const Convex& b, CornerBuffer& buffer);

/// The signed distance of a point from the outline, and the outward direction there.
[[nodiscard]] Contact contactAt(const Convex& convex, Vec2 point);

/// The values of t for which `from + direction·t` lies more than `inset` inside, without the two ends.
/// `direction` has unit length. A negative inset grows the shape.
[[nodiscard]] std::optional<Interval> chord(const Convex& convex, Vec2 from, Vec2 direction, double inset);

[[nodiscard]] Interval shadow(const Convex& convex, Vec2 direction);
[[nodiscard]] Box bounds(const Convex& convex);

} // namespace graze
