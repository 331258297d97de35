#pragma once

#include <graze/asset.h>

namespace graze::ldtk {

/// The `Source::part` of an asset, which is linked to its own image.
inline constexpr const char* imagePart = "ldtk";

/// Whether it is a tile, an entity or a background of a project.
[[nodiscard]] inline bool isProjectArt(const Asset& asset)
{
    return asset.link->part == imagePart;
}

} // namespace graze::ldtk
