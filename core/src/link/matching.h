#pragma once

#include "link/frame_match.h"

#include <cstdint>

/// What the steps of `matchFrames` share.
namespace graze {

/// A hash for each old frame, and one for each new frame.
struct FrameKeys {
    std::vector<std::uint64_t> olds;
    std::vector<std::uint64_t> news;
};

/// The tag that a frame is in.
struct FrameTag {
    int id = unmatched;  ///< The new tag's index. Frames outside the tags that were paired have none.
    bool isLone = false; ///< It is in a tag that the other side lacks.
};

struct Matching {
    const TaggedFrames& before;
    const TaggedFrames& after;
    const Job& job;
    FrameMatch match;
    std::vector<FrameTag> oldTags;
    std::vector<FrameTag> newTags;

    [[nodiscard]] bool isFree(int oldFrame, int newFrame) const
    {
        return match.newOf[oldFrame] == unmatched && match.oldOf[newFrame] == unmatched;
    }
};

/// Pairs tags by the pictures that they hold and by their names, and fills in the frames' tags.
void pairTags(Matching& matching, const FrameKeys& pictures);
/// Pairs those that are left by the frames that were matched.
void pairTagsByFrames(Matching& matching);

/// Matches what is left by likeness, and by its place between frames that are matched.
void matchRepainted(Matching& matching);

} // namespace graze
