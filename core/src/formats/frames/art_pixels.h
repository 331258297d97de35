#pragma once

#include "formats/common/input.h"

namespace graze {

/// Reads the image that `art` describes by `file`, `sequence`, `frameFiles`, `omittedLayers` and `upright`. A frame of
/// a folder that is missing or broken stays empty, and is added to `warnings`.
[[nodiscard]] Result<Image> readArtPixels(const Art& art, Input& input, std::vector<Problem>& warnings);

} // namespace graze
