#pragma once

#include "formats/common/input.h"
#include "formats/common/summary.h"

#include <graze/experimental/cause.h>
#include <graze/scene.h>

#include <optional>
#include <string>
#include <vector>

/// What Aseprite's sheets and texture atlases have in common, between reading one and making a scene of it.
namespace graze {

inline constexpr Cause tooManyPictures{"too-many-pictures",
                                       GRAZE_TEXT("Problem", "An atlas can have at most %1 pictures.")};
inline constexpr Cause polygonPacked{
    "polygon-packed",
    GRAZE_TEXT(
        "Problem",
        "%1 pictures are packed as polygons and were read as rectangles, so they may show parts of their neighbors."),
    "%1 picture is packed as a polygon and was read as a rectangle, so it may show parts of its neighbors."};

/// An image that pictures are packed into.
struct SheetPage {
    std::string image;        ///< As the file spells it. It may be empty or wrong.
    std::string dataFile;     ///< The file that says so.
    std::optional<Vec2> size; ///< As the file states it.
    bool premultiplied = false;
    /// Pixels that the reader made itself, so that no image is looked for. Its grid then holds the sheet's
    /// pictures in order, and their names tell nothing.
    std::optional<Art> art;
};

struct SheetPicture {
    std::string name;
    std::size_t page = 0;
    FrameSource source;
    Vec2 size;                 ///< Before trimming.
    std::optional<Vec2> pivot; ///< Pixels.
    std::optional<double> duration;
    std::optional<int> index; ///< Its place in the animation of all pictures with its name.
};

/// One of Aseprite's named rectangles.
struct Slice {
    /// Holds from its frame until the next key's.
    struct Key {
        int frame = 0;
        Rect bounds;               ///< Without area, it hides the slice.
        std::optional<Vec2> pivot; ///< In the frame.
        Kept kept;
    };
    std::string name;
    std::vector<Key> keys; ///< By frame.
};

/// An atlas's own list of the pictures in an animation.
struct PictureSequence {
    std::string name;
    std::vector<std::string> pictures;
};

struct Sheet {
    bool fromAseprite = false; ///< Its pictures are the frames of an animation, in order.
    bool keyedByName = false;  ///< The pictures were the members of a JSON object, whose order other tools do not keep.
    bool tagsSkipEmpty = false; ///< Tags do not count the empty frames that the sheet leaves out.
    double scale = 1;           ///< At which it was exported.
    std::vector<SheetPage> pages;
    std::vector<SheetPicture> pictures;
    std::vector<PictureSequence> sequences;
    std::vector<Clip> tags;
    std::vector<Slice> slices;
    Kept kept; ///< The user's own data.
    Summary summary;
};

/// Reads the files of the other pages too, where it names some.
[[nodiscard]] Result<Sheet> readJsonSheet(std::string_view text, const std::string& path, Input& input);
[[nodiscard]] Result<Sheet> readXmlSheet(std::string_view text, const std::string& path);
[[nodiscard]] Result<Sheet> readGdxAtlas(std::string_view text, const std::string& path);
[[nodiscard]] Result<Sheet> readPlistSheet(std::string_view text, const std::string& path);

/// The numbers in `1, 2` or in `{{1,2},{3,4}}`. None if anything else is among them, or if there are more than 16.
[[nodiscard]] std::vector<double> numberList(std::string_view text);
/// The same, or a refusal unless there are `count` of them, each within the limit of a coordinate.
[[nodiscard]] Result<std::vector<double>> exactNumbers(std::string_view text, std::size_t count);

/// The nearest whole pixel, or a refusal beyond the size of an image.
[[nodiscard]] Result<int> wholePixels(double value, bool mayBeNegative, Summary& summary);

} // namespace graze
