#pragma once

#include "formats/ldtk/model.h"
#include "formats/tiled/progress.h"

#include <vector>

/// How LDtk fills a box with a picture of another size. Copies count as sprites, so too many throw `Refused`.
namespace graze::ldtk {

/// A part of an image, and the box that it is stretched over.
struct Patch {
    FrameSource source;
    Box box;
};

/// From the top-left corner of an entity of that type.
[[nodiscard]] std::vector<Patch> patchesOf(const FrameSource& source, const EntityType& type,
                                           tiled::Progress& progress);
/// From the top-left corner of the level.
[[nodiscard]] std::vector<Patch> patchesOf(const Background& background, tiled::Progress& progress);

} // namespace graze::ldtk
