#pragma once

#include <graze/scene.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// Tiled's documents in its own terms, whether they are spelled as XML or as JSON.
namespace graze::tiled {

/// The top bits of a global tile id. On a hexagonal map, the third turns a tile by 60° and the fourth by 120°.
inline constexpr std::uint32_t flippedX = 0x80000000;
inline constexpr std::uint32_t flippedY = 0x40000000;
inline constexpr std::uint32_t flippedDiagonally = 0x20000000;
inline constexpr std::uint32_t turnedByThird = 0x10000000;
inline constexpr std::uint32_t flagBits = 0xF0000000;

/// The map property that carries a scene's `ignore`, as JSON text.
inline constexpr const char* ignoreProperty = "graze_ignore";

/// From a name to its value as JSON text.
using Properties = std::map<std::string, std::string>;

struct Tileset;

struct TileRef {
    std::shared_ptr<const Tileset> tileset; ///< Null where no tileset has the tile.
    int id = 0;
    std::uint32_t flags = 0;
    bool operator==(const TileRef&) const = default;
};

struct Object {
    enum class Kind { Rect, Ellipse, Capsule, Polygon, Polyline, Point, Text, Tile };
    Kind kind = Kind::Rect;
    int id = 0;
    std::string name;
    std::string type; ///< Its class.
    Vec2 position;    ///< The anchor that it turns about.
    Vec2 size;
    double rotation = 0;
    double opacity = 1;
    bool visible = true;
    Shared<std::vector<Vec2>> points; ///< From the anchor.
    TileRef tile;
    Properties properties;
    int line = 0;
    bool isInstance = false; ///< Of a template, whose values it has wherever it gives none.
    bool isRing = false;     ///< A tile's polygon that its file has as a polyline that ends where it starts.
    bool operator==(const Object&) const = default;
};

struct Picture {
    std::string source; ///< As it is spelled in a file in `folder`. Empty if there is none.
    std::string folder;
    int width = 0; ///< As the file says, or 0.
    int height = 0;
    std::optional<Color> transparent;
    bool operator==(const Picture&) const = default;
};

struct AnimationFrame {
    int tile = 0;
    double milliseconds = 0;
    bool operator==(const AnimationFrame&) const = default;
};

struct Tile {
    std::string type;
    Properties properties;
    Picture picture;                 ///< In a collection of images.
    std::optional<FrameSource> part; ///< Of that picture.
    std::vector<Object> shapes;
    std::vector<AnimationFrame> animation;
    bool operator==(const Tile&) const = default;
};

/// A sheet cut into a grid, or without `picture`, a collection of images.
struct Tileset {
    std::string name;
    std::string type;
    Properties properties;
    Picture picture;
    int tileWidth = 0;
    int tileHeight = 0;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int count = 0;
    Vec2 offset;
    std::optional<Vec2> alignment;         ///< The anchor of a tile object, as a fraction of its size.
    bool fillsCell = false;                ///< In a tile layer, tiles take the size of the map's cells.
    bool keepsAspect = false;              ///< A stretched tile fits into its box undistorted.
    std::map<int, Tile> tiles;             ///< Of a sheet, only those with something to say.
    std::vector<int> listed;               ///< The IDs of the tiles' entries, in the order of the file.
    std::optional<Vec2> isometricGrid;     ///< The size of the diamond that its shapes are projected by.
    std::string file;                      ///< The tileset or the map that it stands in.
    std::optional<std::string> embeddedAs; ///< Its name, made unique among those that the map embeds.

    [[nodiscard]] const Tile& tile(int id) const
    {
        static const Tile plain;
        const auto found = tiles.find(id);
        return found == tiles.end() ? plain : found->second;
    }
    /// An animated tile keeps its own shapes throughout, unless the other tiles that it shows bring theirs.
    [[nodiscard]] bool framesBringShapes(int id, const std::vector<int>& shown) const
    {
        return std::ranges::any_of(shown, [&](int other) { return other != id && !tile(other).shapes.empty(); });
    }
    [[nodiscard]] bool isSheet() const { return !picture.source.empty(); }
    /// The tiles that fit along a side of the sheet.
    [[nodiscard]] int fitting(int side, int tileSide) const
    {
        return std::max(0, side - margin + spacing) / (tileSide + spacing);
    }
};

/// By the global id of their first tile.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

struct Cell {
    int x = 0;
    int y = 0;
    std::uint32_t gid = 0;
};

/// What a layer passes on to all that is in it, and a group to its layers.
struct LayerStyle {
    Vec2 offset;
    double opacity = 1;
    Color tint;
    bool visible = true;
    bool locked = false;
    Properties properties;
    bool operator==(const LayerStyle&) const = default;
};

/// Holds cells, objects or a picture. Its style includes that of its groups.
struct Layer {
    std::string name;
    LayerStyle style;
    std::optional<Color> color; ///< Of its shapes.
    std::vector<Cell> cells;    ///< Those that are not empty, in drawing order, like the objects.
    std::vector<Object> objects;
    Picture picture;
    bool repeatsX = false;
    bool repeatsY = false;
    int line = 0;
    int inTree = -1; ///< Its index in `Map::tree`.
};

struct Map {
    int columns = 0;
    int rows = 0;
    int tileWidth = 0;
    int tileHeight = 0;
    bool infinite = false;
    std::string type;
    Properties properties;
    Tilesets tilesets;
    std::vector<Layer> layers;
    std::vector<int> linkedIds; ///< Sorted: the objects that properties refer to.
    std::string file;           ///< Empty unless it was read from one.
    std::vector<MapLayer> tree; ///< The layers and their groups, each with its own visibility and lock.
    TileMap::Orientation orientation = TileMap::Orientation::Orthogonal;
    bool staggersColumns = false; ///< Every other column is shifted, and not every other row.
    bool staggersEven = false;
    int hexSide = 0; ///< The length of a hexagon's two sides that are not slanted.
};

[[nodiscard]] inline TileRef tileOf(const Tilesets& tilesets, std::uint32_t gid)
{
    auto owner = tilesets.upper_bound(gid & ~flagBits);
    if (owner == tilesets.begin()) {
        return {};
    }
    --owner;
    return {owner->second, static_cast<int>((gid & ~flagBits) - owner->first), gid & flagBits};
}

} // namespace graze::tiled
