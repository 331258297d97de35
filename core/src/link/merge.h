#pragma once

#include <graze/asset.h>

#include <vector>

namespace graze {

template <class Item>
struct Merged {
    std::vector<Item> items;
    std::vector<int> conflicts; ///< Frames, in order.
};

/// A three-way merge of colliders or of points, frame by frame: `base` is what the source gave before, `mine` what
/// the user made of it, and `theirs` what the source gives now. Where both changed the same one, the user's stays.
template <class Item>
[[nodiscard]] Merged<Item> mergeItems(const std::vector<Item>& base, const std::vector<Item>& mine,
                                      const std::vector<Item>& theirs, int frames, Vec2 size);

} // namespace graze
