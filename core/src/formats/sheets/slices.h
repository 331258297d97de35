#pragma once

#include "formats/sheets/sheet.h"

namespace graze {

/// A rectangle for each place where a slice rests, on the layer of the slice's name.
[[nodiscard]] std::vector<Collider> collidersOf(const Slice& slice, int frames);

/// Where slices of one size cut up a still picture, its parts. Otherwise none.
[[nodiscard]] std::vector<SheetPicture> picturesOfSlices(const Sheet& sheet);

} // namespace graze
