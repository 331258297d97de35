#pragma once

#include <graze/asset.h>
#include <graze/job.h>

#include <span>
#include <vector>

namespace graze {

/// Stands for a frame or a tag that has no counterpart.
inline constexpr int unmatched = -1;

/// The frames of an asset at one time, and the tags that its source gave them.
struct TaggedFrames {
    const Source& source;
    std::span<const Clip> tags;

    [[nodiscard]] int size() const { return static_cast<int>(source.frames.size()); }
    [[nodiscard]] const FrameRecord& operator[](int frame) const { return source.frames[frame]; }
};

/// Which frames and tags of an asset's source are which of before.
struct FrameMatch {
    std::vector<int> newOf;    ///< By old frame.
    std::vector<int> oldOf;    ///< By new frame, as are the next three.
    std::vector<int> twinOf;   ///< For one that was added: an old frame with the same picture.
    std::vector<int> rivalOf;  ///< A removed frame with the same picture, which it may just as well be.
    std::vector<bool> unsure;  ///< Neither its pixels nor its place are proof of which frame it is.
    std::vector<int> newTagOf; ///< By old tag.
    Vec2 shift;                ///< Before the stretch.

    void pair(int oldFrame, int newFrame)
    {
        newOf[oldFrame] = newFrame;
        oldOf[newFrame] = oldFrame;
    }
    [[nodiscard]] bool isIdentity() const;
};

/// Matches by pixels first, telling identical frames apart by tag and order, and then by tag and likeness.
/// `after` has its `seen`. Throws `Cancelled`.
[[nodiscard]] FrameMatch matchFrames(const TaggedFrames& before, const TaggedFrames& after, bool mayShift,
                                     const Job& job);

/// For each frame, the shortest of the tags that hold it, or `unmatched`.
[[nodiscard]] std::vector<int> innermostTags(std::span<const Clip> tags, int frames);

} // namespace graze
