#pragma once

#include "formats/sheets/sheet.h"

namespace graze {

/// The pictures that become the frames of one asset. They lie on one page.
struct PictureGroup {
    std::string name;
    std::vector<const SheetPicture*> pictures;
    std::string title; ///< The Aseprite file that they came from, where their names tell.
};

/// Aseprite's frames belong together, unless their names or sizes show that several files or layers were exported.
[[nodiscard]] std::vector<PictureGroup> groupFrames(const Sheet& sheet, const std::string& sheetName);

/// In an atlas, pictures belong together if it lists them as an animation or gives them an index, if all that share a
/// name have one size and consecutive numbers, or if they are numbered as Animate does. Any other picture stands alone.
[[nodiscard]] std::vector<PictureGroup> groupPictures(const Sheet& sheet, Summary& summary);

} // namespace graze
