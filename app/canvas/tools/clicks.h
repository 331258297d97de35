#pragma once

#include "canvas/tools/gesture.h"

#include <algorithm>
#include <vector>

namespace graze::app {

// What a click selects, for sprites, tiles, colliders and vertices alike.

/// For Alt+click: the next of `under` below the topmost selected one, or else below the top. It wraps around.
template <class Item, class IsSelected>
[[nodiscard]] Item nextUnderneath(const std::vector<Item>& under, const IsSelected& isSelected)
{
    const auto selected = std::ranges::find_if(under, isSelected);
    const std::size_t below = selected == under.end() ? 1 : selected - under.begin() + 1;
    return under[below % under.size()];
}

/// The clicked one alone, or with Shift or Ctrl the selection with it added or taken out.
template <class Item>
[[nodiscard]] std::vector<Item> selectionAfterClick(const std::vector<Item>& selection, Item clicked,
                                                    const Pointer& pointer)
{
    std::vector<Item> after = pointer.extendsSelection() ? selection : std::vector<Item>();
    if (std::erase(after, clicked) == 0) {
        after.push_back(clicked);
    }
    return after;
}

} // namespace graze::app
