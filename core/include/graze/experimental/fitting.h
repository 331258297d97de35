#pragma once

#include <graze/analysis.h>
#include <graze/disk.h>

#include <string>
#include <vector>

/// Choosing what to fit, and how.
namespace graze {

/// `tile` for a tile of a tileset and for a sheet that looks like one, and `pixelArt` for those and for small frames.
[[nodiscard]] FitOptions suggestedFit(const Asset& asset);

struct ArtLayer {
    std::string name;
    int depth = 0; ///< How many groups hold it.
};

/// The layers and groups that show in art from an Aseprite file, from the top down and each name once. None for other
/// art.
[[nodiscard]] Result<std::vector<ArtLayer>> layersOfArt(const Art& art, const Files& files);

/// The asset with its pixels drawn again without those layers, to be fitted. Names that it lacks change nothing.
[[nodiscard]] Result<Asset> withoutLayers(const Asset& asset, const std::vector<std::string>& names, const Files& files,
                                          const Job& job = {});

/// Something for `openScene`.
struct ArtEntry {
    std::string path;
    std::vector<std::string> only; ///< As in `ImportOptions`.
};

/// The art in a folder and its subfolders, in natural order: Aseprite files, sheets, atlases and tilesets, and the
/// pictures that none of those uses. With `joinsFrames`, numbered pictures are the frames of animations. Scenes, maps
/// and hidden files are passed over.
[[nodiscard]] Result<std::vector<ArtEntry>> listArt(const std::string& folder, bool joinsFrames, const Files& files);

} // namespace graze
