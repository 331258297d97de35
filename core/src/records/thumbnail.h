#pragma once

#include <graze/asset.h>

#include <string>

/// The small picture in a frame's record. It outlasts the art, to be compared with and shown beside the new.
namespace graze {

/// Every `step`th pixel within a record's bounds, starting with the first.
struct Thumbnail {
    int step = 1;
    Image image;
};

/// The text for `FrameRecord::thumbnail`, which is at most about a kilobyte: the one that the record has, or else one
/// packed from `source.seen`. Empty for a blank frame.
[[nodiscard]] std::string thumbnailText(const Source& source, std::size_t frame);

/// The source's record with its thumbnail, so that it can stand alone.
[[nodiscard]] FrameRecord detachedRecord(const Source& source, std::size_t frame);

/// Without pixels, if the record has no thumbnail or a damaged one.
[[nodiscard]] Thumbnail thumbnailOf(const FrameRecord& record);

} // namespace graze
