#pragma once

#include "link/frame_match.h"

#include <vector>

/// Colliders and points are "items" here: what is drawn on frames, and goes where their pictures go.
namespace graze {

/// How an asset's frames have changed, in the coordinates of its stretched frame.
class Carrier {
public:
    struct Step {
        int from = unmatched; ///< An added frame takes what this old frame shares with `alsoFrom`.
        int alsoFrom = unmatched;
        Vec2 move; ///< Of the frame's picture.
    };

    const FrameMatch& match;
    std::vector<Step> steps; ///< By new frame.
    Vec2 shift;
    Vec2 oldSize;
    Vec2 newSize;

    /// Each item on the new frames of its old ones. One that is on all frames stays so, and moves by the shift.
    /// One whose frames have moved apart is split, and one that has no frame left is left out.
    template <class Item>
    [[nodiscard]] std::vector<Item> carried(const std::vector<Item>& items) const;
};

/// The two old frames that an added frame lies between, within its tag. At the end of a tag they are the two nearest.
[[nodiscard]] std::vector<Carrier::Step> stepsFromNeighbors(const FrameMatch& match, std::span<const Clip> newTags);

/// A collider whose geometry is all left out goes on following the frame.
[[nodiscard]] Collider movedItem(Collider collider, Vec2 by, Vec2 oldSize, Vec2 newSize);
[[nodiscard]] NamedPoint movedItem(NamedPoint point, Vec2 by, Vec2 oldSize, Vec2 newSize);

/// Whether they are alike in all but their frames.
[[nodiscard]] bool isSameItem(const Collider& a, const Collider& b, Vec2 size);
[[nodiscard]] bool isSameItem(const NamedPoint& a, const NamedPoint& b, Vec2 size);

/// Adds the frame to an item of the list that is the same, or else adds the item on that frame alone.
template <class Item>
void putOnFrame(std::vector<Item>& items, Item item, int frame, Vec2 size);

/// For each frame, the indices of the items that list it. Those on all frames are not among them.
template <class Item>
[[nodiscard]] std::vector<std::vector<int>> listedOnFrames(const std::vector<Item>& items, std::size_t frames);

} // namespace graze
