#pragma once

#include <graze/asset.h>

#include "records/thumbnail.h"

namespace graze {

/// An old frame, as far as its record tells, to compare with frames whose pixels are at hand.
class OldPicture {
public:
    OldPicture(const Source& source, int frame);

    /// From 0, where nothing overlaps, to 1 for the same picture. Half is for the silhouette and half for the colors.
    /// `fresh` has its `seen`, and its art is taken to have moved by `shift`.
    [[nodiscard]] double likeness(const Source& fresh, int frame, Vec2 shift) const;

private:
    FrameRecord m_record;
    Thumbnail m_thumbnail;
};

/// How far the art has moved in its frame, in whole pixels: the move that accounts for the most frames.
[[nodiscard]] Vec2 shiftBetween(const Source& before, const Source& after);

[[nodiscard]] inline Vec2 cornerOf(const FrameRecord& record)
{
    return {1.0 * record.x, 1.0 * record.y};
}

} // namespace graze
