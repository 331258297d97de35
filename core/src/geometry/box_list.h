#pragma once

#include <graze/geometry.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace graze {

/// Boxes in the order of adding, to be searched in that order. Once they are many, a grid finds them: two polylines
/// have tens of thousands of small obstacles where two polygons have a few large ones.
class BoxList {
public:
    /// The search is quick for boxes within `area`, and right for any.
    explicit BoxList(const Box& area) : m_area(area) {}

    void add(const Box& box);
    [[nodiscard]] std::size_t size() const { return m_boxes.size(); }
    /// The first at or after `from` that overlaps or touches the box, or else `size()`.
    [[nodiscard]] std::size_t next(const Box& box, std::size_t from) const;

private:
    template <class Visit>
    void forEachCell(const Box& box, const Visit& visit) const;

    Box m_area;
    std::vector<Box> m_boxes;
    std::vector<std::vector<std::uint32_t>> m_cells; ///< Rising indexes, of all but the first few boxes.
};

} // namespace graze
