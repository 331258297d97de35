#pragma once

#include "formats/common/input.h"
#include "formats/tiled/model.h"

/// How an asset names the tile that it came from, and how that tile is read again.
namespace graze::tiled {

/// The `Source::part` of an image layer, which is linked to its own image.
inline constexpr std::string_view imageLayerPart = "image layer";

/// `Source::part`: `tile 5`, or in a map, `tile 5 of ground`.
struct TilePart {
    int id = 0;
    std::optional<std::string> embeddedAs; ///< See `Tileset::embeddedAs`.

    [[nodiscard]] static std::optional<TilePart> of(const Source& source);
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] inline bool isTile(const Source& source)
{
    return TilePart::of(source).has_value();
}

/// The tile that each frame of a linked tile shows.
[[nodiscard]] std::vector<int> tilesShown(const Asset& asset);
/// The other way round: the frames on which each tile shows.
[[nodiscard]] std::map<int, std::vector<int>> framesByTile(const std::vector<int>& shown);

/// Every tile of a tileset, or of all that a map embeds, unstretched.
[[nodiscard]] Result<std::vector<Shared<Asset>>> readTiles(const std::string& file, Input& input);

/// For each of `linked`, which are tiles of `file`: what an import gives now at the same stretch, or none if it is
/// gone.
[[nodiscard]] Result<std::vector<Shared<Asset>>> rereadTiles(const std::string& file,
                                                             const std::vector<const Asset*>& linked, Input& input);

} // namespace graze::tiled
