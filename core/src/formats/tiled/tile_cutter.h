#pragma once

#include "formats/common/asset_list.h"
#include "formats/common/frame_runs.h"
#include "formats/common/pictures.h"
#include "formats/tiled/model.h"

namespace graze {

/// Where an asset's frames are among the tilesets.
struct AssetTiles {
    std::shared_ptr<const tiled::Tileset> tileset;
    std::vector<int> idOfFrame; ///< -1 for a frame that was not asked for.
    Vec2 box;                   ///< What a tile's picture covers of the frame, from its top-left corner.
};

/// Turns assets into tiles. A sheet with an even grid stays a sheet, and all else goes into one collection of images.
class TileCutter {
public:
    /// Without `useSheets` there is only the collection.
    TileCutter(const ExportRequest& request, bool useSheets);

    /// Each of `animations` goes on the tile of its first frame. `scale` is the largest that the asset is shown at.
    /// With `onlyShown`, frames that none of them shows get no tile.
    [[nodiscard]] Result<AssetTiles> add(const NamedAsset& named, const std::vector<FrameRun>& animations, double scale,
                                         bool onlyShown = false);

    [[nodiscard]] tiled::Tilesets tilesets() const;
    [[nodiscard]] std::vector<ExportFile> takePictures() { return m_pictures.take(); }

private:
    [[nodiscard]] std::optional<AssetTiles> addToSheet(const NamedAsset& named,
                                                       const std::map<int, tiled::Tile>& frames,
                                                       const std::vector<FrameRun>& animations);
    [[nodiscard]] AssetTiles addToCollection(const NamedAsset& named, std::map<int, tiled::Tile> frames,
                                             const std::vector<FrameRun>& animations);
    [[nodiscard]] std::string pictureOf(const NamedAsset& named, int frame);

    const ExportRequest& m_request;
    bool m_useSheets;
    SidePictures m_pictures;
    std::shared_ptr<tiled::Tileset> m_collection;
    std::vector<std::shared_ptr<tiled::Tileset>> m_sheets;
};

} // namespace graze
