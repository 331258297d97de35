#pragma once

#include "link/frame_match.h"

#include <graze/experimental/sync.h>

#include <utility>

/// Makes the next value of one asset from what its source holds now.
namespace graze {

struct Following {
    Asset old;   ///< It has a record for each of its frames.
    Asset fresh; ///< As the source gives it, recorded by the same color key.
    FrameMatch match;
    bool isTile = false;    ///< Its shapes belong to the tileset, so they do not move with the art.
    bool isNewLink = false; ///< Nothing tells what the source gave before.
};

/// The size of its frame as of the last sync. The image that it holds may already be the new one.
[[nodiscard]] Vec2 recordedFrameSize(const Asset& asset);

/// Matches the frames of the two. Throws `Cancelled`.
[[nodiscard]] Following startFollowing(Asset old, Asset fresh, bool isNewLink, const Job& job);

struct Followed {
    Asset asset;
    AssetChange change;                       ///< Without its name and its assets.
    std::vector<std::pair<Clip, Clip>> clips; ///< Each animation that stays, before and after.
};

/// An added frame whose picture is that of one of `strays` takes its colliders and points.
[[nodiscard]] Followed follow(const Following& following, std::span<const RemovedFrame> strays);

/// For an asset that its source no longer holds. It keeps its colliders and records, in case it comes back.
[[nodiscard]] Followed followIntoNothing(const Asset& old);

/// Moves a sprite's frame and animation with their pictures, and keeps its art in place on a resized canvas.
/// It has the new asset already.
void followWithSprite(Sprite& sprite, const AssetChange& change, std::span<const std::pair<Clip, Clip>> clips);

/// The first and the last of the new frames that those from `first` to `last` have become, if any stay.
[[nodiscard]] std::optional<std::pair<int, int>> newRange(const AssetChange& change, int first, int last);

} // namespace graze
