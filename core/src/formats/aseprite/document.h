#pragma once

#include "formats/aseprite/blend.h"
#include "formats/aseprite/palette.h"
#include "formats/aseprite/user_data.h"

#include <graze/asset.h>
#include <graze/disk.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What an `.aseprite` file holds. Pixels stay packed, as views into the file's bytes.
namespace graze::aseprite {

/// The value is the number of bytes in a pixel.
enum class ColorMode { Indexed = 1, Gray = 2, Rgba = 4 };

struct Layer {
    std::string name;
    int parent = -1; ///< The group that holds it, which comes earlier. -1 at the top.
    int depth = 0;
    bool isGroup = false;
    bool isVisible = true;
    bool isBackground = false;
    bool isReference = false; ///< Something to trace, which is never exported.
    BlendMode blend = BlendMode::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0; ///< Of a tilemap layer.
    UserData data;
};

/// Which bits of a tilemap's cell say what.
struct TileBits {
    int bytes = 4;
    std::uint32_t index = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

/// What one layer shows on one frame. A linked cel has the same `content` as its original.
struct Cel {
    int x = 0;
    int y = 0;
    int width = 0; ///< Pixels, or the cells of a tilemap.
    int height = 0;
    int opacity = 255;
    int zIndex = 0; ///< Draws it so many layers later.
    std::string_view content;
    bool isDeflated = true;
    std::optional<TileBits> tiles;
    Shared<UserData> data;
};

struct Tileset {
    std::uint32_t count = 0;
    int tileWidth = 0;
    int tileHeight = 0;
    bool zeroIsEmpty = true;  ///< In early files, the empty cell has all its bits set instead.
    std::string_view content; ///< The tiles in one deflated column. Empty if they are in another file.
};

struct Frame {
    int duration = 0;        ///< Milliseconds.
    std::map<int, Cel> cels; ///< By layer.
    Shared<Palette> palette;
};

struct Tag {
    Clip clip;
    UserData data;
};

struct SliceKey {
    Rect bounds;
    std::optional<Rect> center; ///< This and the pivot are measured from the corner of the bounds.
    std::optional<Vec2> pivot;
};

struct KeyedSlice {
    std::string name;
    std::map<int, SliceKey> keys; ///< By the frame from which they hold.
    UserData data;
};

struct Document {
    int width = 0;
    int height = 0;
    ColorMode mode = ColorMode::Rgba;
    int transparentIndex = 0;
    bool composesGroups = false; ///< A group is drawn apart, and then blended with its own mode and opacity.
    std::vector<Layer> layers;   ///< From the bottom up, each group before what it holds.
    std::vector<Frame> frames;   ///< At least one.
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<KeyedSlice> slices;
    UserData data;
};

/// Told by the first bytes.
[[nodiscard]] bool isAsepriteFile(std::string_view bytes);
[[nodiscard]] bool isAsepriteFile(const std::string& path, const Files& files);

/// The bytes must outlive the document.
[[nodiscard]] Result<Document> readDocument(std::string_view bytes);

/// For a frame, from 0, whose data makes no sense.
[[nodiscard]] Problem damageIn(int frame);

} // namespace graze::aseprite
