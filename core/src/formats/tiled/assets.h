#pragma once

#include "formats/common/input.h"
#include "formats/tiled/model.h"
#include "formats/tiled/progress.h"
#include "formats/tiled/projection.h"

#include <graze/experimental/names.h>

#include <tuple>

namespace graze::tiled {

/// About the memory of an asset with its art and its entries in the tables here.
inline constexpr std::size_t bytesPerAsset = 1024;

/// Makes the assets of an import, each once. Throws `Refused`.
class AssetMaker {
public:
    struct TileAsset {
        Shared<Asset> asset; ///< None if the tileset lacks the tile.
        Vec2 size;
        std::string type;
        bool hasCurves = false; ///< Some of its polygons stand for curves, so it cannot be scaled up as it is.
    };

    struct ShapeAsset {
        Shared<Asset> asset; ///< None if the object has no area.
        Vec2 corner;         ///< Of the frame, from the object's anchor.
        std::optional<Cause> note;
    };

    AssetMaker(Input& input, Progress& progress) : m_input(input), m_progress(progress) {}

    /// A named asset. Its frames are those of the tile's animation.
    [[nodiscard]] const TileAsset& tile(const Tileset& tileset, int id, Vec2 stretch = {1, 1});
    /// A sprite's own asset, neither turned nor placed. `name` is for the summary. `projection` is the same in every
    /// call.
    [[nodiscard]] const ShapeAsset& shape(const Object& object, const std::string& name,
                                          const std::optional<Projection>& projection);
    /// A named asset that hits nothing.
    [[nodiscard]] Shared<Asset> backdrop(const Picture& picture);

    /// The columns and the number of tiles of a sheet. The image decides, as in Tiled, if it can be read.
    [[nodiscard]] std::pair<int, int> gridOf(const Tileset& sheet);
    [[nodiscard]] bool canSee(const Picture& picture) { return wholeOf(picture).art.image != nullptr; }
    [[nodiscard]] std::vector<int> tileIds(const Tileset& tileset);
    /// Where the tile lies in its image. None if it has no picture.
    [[nodiscard]] std::optional<FrameSource> placeOf(const Tileset& tileset, int id);
    /// What the tile gives an asset with the frames and the stretch of `linked`.
    [[nodiscard]] std::vector<Collider> tileColliders(const Tileset& tileset, int id, const Asset& linked);

    [[nodiscard]] std::vector<Shared<Asset>> takeNamed() { return std::move(m_named); }

private:
    /// An image and a part of it.
    struct Cutout {
        Art art;
        FrameSource source;
    };

    [[nodiscard]] Cutout wholeOf(const Picture& picture);
    [[nodiscard]] std::optional<Cutout> cutoutOf(const Tileset& tileset, int id);
    [[nodiscard]] std::vector<int> cutFrames(Asset& asset, const Tileset& tileset, int id, Vec2 stretch);
    [[nodiscard]] TileAsset makeTile(const Tileset& tileset, int id, Vec2 stretch);
    [[nodiscard]] std::vector<Collider> collidersOf(const Tileset& tileset, int id, Vec2 stretch, TileAsset& made);
    [[nodiscard]] std::vector<Collider> collidersOnFrames(const Tileset& tileset, int id, const std::vector<int>& shown,
                                                          Vec2 stretch, TileAsset& made);
    [[nodiscard]] Shared<Asset> addNamed(Asset asset);

    Input& m_input;
    Progress& m_progress;
    UniqueNames m_names;
    std::vector<Shared<Asset>> m_named;
    std::map<std::tuple<const Tileset*, int, double, double>, TileAsset> m_tiles;
    std::map<std::tuple<Object::Kind, double, double, const void*, std::string, bool>, ShapeAsset> m_shapes;
    std::map<const Object*, bool> m_usableShapes;
};

} // namespace graze::tiled
