#include "geometry/box_list.h"

#include <algorithm>

namespace graze {
namespace {

constexpr int listCellsASide = 64;
constexpr std::size_t boxesWithoutCells = 512;
/// Where boxes are large, one of the next few meets the box, and the grid is not worth asking.
constexpr std::size_t boxesTriedInTurn = 32;

/// One test that nearly always fails is faster than four that are each hard to predict.
bool areApart(const Box& a, const Box& b)
{
    return std::max(std::max(a.left - b.right, b.left - a.right), std::max(a.top - b.bottom, b.top - a.bottom)) > 0;
}

int listCellAt(double place, double start, double size)
{
    return size > 0 ? static_cast<int>(std::clamp((place - start) / size * listCellsASide, 0.0, listCellsASide - 1.0))
                    : 0;
}

} // namespace

template <class Visit>
void BoxList::forEachCell(const Box& box, const Visit& visit) const
{
    const int left = listCellAt(box.left, m_area.left, m_area.width());
    const int right = listCellAt(box.right, m_area.left, m_area.width());
    const int bottom = listCellAt(box.bottom, m_area.top, m_area.height());
    for (int row = listCellAt(box.top, m_area.top, m_area.height()); row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            visit(row * listCellsASide + column);
        }
    }
}

void BoxList::add(const Box& box)
{
    if (m_boxes.size() >= boxesWithoutCells) {
        m_cells.resize(listCellsASide * listCellsASide);
        forEachCell(box, [this](int cell) { m_cells[cell].push_back(static_cast<std::uint32_t>(m_boxes.size())); });
    }
    m_boxes.push_back(box);
}

std::size_t BoxList::next(const Box& box, std::size_t from) const
{
    const std::size_t tried = std::min(std::max(from + boxesTriedInTurn, boxesWithoutCells), size());
    for (std::size_t index = from; index < tried; ++index) {
        if (!areApart(box, m_boxes[index])) {
            return index;
        }
    }
    std::size_t found = size();
    if (tried < found) {
        forEachCell(box, [&](int cell) {
            const std::vector<std::uint32_t>& indexes = m_cells[cell];
            for (auto at = std::ranges::lower_bound(indexes, tried); at != indexes.end() && *at < found; ++at) {
                found = areApart(box, m_boxes[*at]) ? found : *at;
            }
        });
    }
    return found;
}

} // namespace graze
