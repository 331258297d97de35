#pragma once

#include "formats/common/input.h"
#include "formats/common/summary.h"

#include <graze/scene.h>

#include <string>
#include <vector>

/// What Aseprite's sheets and texture atlases have in common, between reading one and making a scene of it.
namespace graze {

/// An image that pictures are packed into.
struct SheetPage {
    std::string image;    ///< As the file spells it. It may be empty or wrong.
    std::string dataFile; ///< The file that says so.
};

struct SheetPicture {
    std::string name;
    std::size_t page = 0;
    FrameSource source;
    Vec2 size;                 ///< Before trimming.
    std::optional<Vec2> pivot; ///< Pixels.
    std::optional<double> duration;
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

/// The nearest whole pixel, or a refusal beyond the size of an image.
[[nodiscard]] Result<int> wholePixels(double value, bool mayBeNegative, Summary& summary);

} // namespace graze
