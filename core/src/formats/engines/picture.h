#pragma once

#include "formats/common/pictures.h"

namespace graze {

/// An asset's art as a game loads it.
struct EnginePicture {
    std::string path;                 ///< From the export. Empty for a plain shape.
    std::vector<FrameSource> sources; ///< For each frame, if there is a path.
};

/// The asset's own file if that is a plain PNG in or below the export's folder, since LÖVE and browsers reach no other.
/// Frames that an atlas has turned are packed anew, upright: Phaser draws them only with WebGL and only one way, and
/// LÖVE and pygame leave it to the game.
[[nodiscard]] EnginePicture enginePicture(const Asset& asset, SidePictures& pictures, const ExportRequest& request);

} // namespace graze
