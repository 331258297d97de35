#pragma once

#include "formats/tiled/model.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// An LDtk project in its own terms. It is read with the tools that read Tiled's JSON.
namespace graze::ldtk {

using tiled::Properties;

struct Tileset {
    std::string name;
    std::string image;      ///< As the project spells it. Empty if there is none.
    bool isBuiltIn = false; ///< LDtk's own icons, which stand in for art in its editor.
    int tileSize = 16;
    std::map<int, Properties> tiles; ///< Of those with tags or custom data.
};

/// A part of a tileset's image.
struct Cutout {
    const Tileset* tileset = nullptr; ///< Null if the project lacks it.
    FrameSource source;

    [[nodiscard]] bool hasImage() const { return tileset != nullptr && !tileset->image.empty(); }
};

/// What a cell of an IntGrid can hold.
struct GridValue {
    std::string name;  ///< May be empty, like the group.
    std::string group; ///< The name of its group of values.
    Color color{0xA0, 0xA0, 0xA4};
};

struct LayerType {
    std::map<int, GridValue> values;
    Vec2 tilePivot; ///< Where a tile of another size lies in its cell, as a fraction.
    bool hasParallax = false;
};

struct EntityType {
    /// How its tile fills its box.
    enum class Fit { Stretch, Inside, Cover, Cropped, Uncropped, Repeat, NineSlice };
    Vec2 size{16, 16};
    Vec2 pivot; ///< As a fraction of the size.
    Color color{0xA0, 0xA0, 0xA4};
    bool isRound = false;
    bool isHollow = false;
    Fit fit = Fit::Inside;
    std::array<int, 4> borders{}; ///< For `NineSlice`: top, right, bottom and left.
    double tileOpacity = 1;
};

/// Each by its `uid`.
struct Definitions {
    std::map<int, Tileset> tilesets;
    std::map<int, LayerType> layers;
    std::map<int, EntityType> entities;
};

struct Cell {
    int x = 0;
    int y = 0;
    int value = 0;
};

struct Tile {
    Cutout art;
    int id = 0;
    Vec2 position; ///< Of its top-left corner, in the layer.
    bool flipX = false;
    bool flipY = false;
    double opacity = 1;
};

struct Entity {
    std::string name; ///< That of its type.
    EntityType type;  ///< With its own size, pivot and color.
    Vec2 position;    ///< Of its pivot, in the layer.
    std::optional<Cutout> art;
    Properties properties;
    bool isResized = false; ///< It has another size than its type.
};

struct Layer {
    enum class Kind { IntGrid, Tiles, Entities };
    std::string name;
    Kind kind = Kind::Tiles;
    const LayerType* type = nullptr; ///< Null if the project lacks it.
    int cellSize = 16;
    Vec2 offset;
    double opacity = 1;
    bool visible = true;
    std::vector<Cell> cells; ///< Those that are not empty.
    std::vector<Tile> tiles; ///< In drawing order. The rules of an IntGrid give it tiles too.
    std::vector<Entity> entities;
};

struct Background {
    std::string image;
    FrameSource source;
    Box box; ///< In the level.
    bool repeats = false;
    Vec2 pivot; ///< Where the first of its copies lies in the level, as a fraction.
};

struct Level {
    std::string name;
    Vec2 position;
    Vec2 size;
    int depth = 0;
    std::optional<Background> background;
    std::vector<Layer> layers; ///< Drawn first to last.
    Properties properties;
};

struct World {
    enum class Layout { Placed, Row, Column };
    std::string name;
    Layout layout = Layout::Row;
    std::vector<Level> levels;
};

/// Its levels point into its definitions, which a move keeps in place and a copy does not.
struct Project {
    std::string file;   ///< The one that was opened.
    std::string folder; ///< Where the paths of its images start.
    int cellSize = 16;
    Definitions definitions;
    std::vector<World> worlds;
};

} // namespace graze::ldtk
