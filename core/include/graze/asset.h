#pragma once

#include <graze/geometry.h>
#include <graze/image.h>
#include <graze/import_options.h>
#include <graze/shared.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace graze {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;
    bool operator==(const Color&) const = default;
};

/// `properties` or an unknown key, with its value as JSON text.
struct Extra {
    std::string key;
    std::string json;
    bool operator==(const Extra&) const = default;
};

/// What a file said about an object beyond its values, so that saving says it again.
struct Kept {
    std::uint32_t given = 0; ///< The keys that the file spelled out, even at their defaults. The bits are private.
    Shared<std::vector<Extra>> extras;

    /// `given` only affects spelling, so it does not count.
    bool operator==(const Kept& other) const { return *extras == *other.extras; }
};

/// What is left out follows the frame.
struct RectCollider {
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> width;
    std::optional<double> height;
    double rotation = 0;
    bool operator==(const RectCollider&) const = default;
};

/// What is left out follows the frame: its center, and half its longer side.
struct CircleCollider {
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> radius;
    bool operator==(const CircleCollider&) const = default;
};

/// For physics engines. What is left out is the engine's own default.
struct Material {
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    bool operator==(const Material&) const = default;
};

/// A shape in frame coordinates.
struct Collider {
    std::variant<RectCollider, CircleCollider, Capsule, Polygon> geometry;
    std::string layer = "default";
    std::optional<std::vector<int>> frames; ///< The frames on which it exists; all, if left out.
    Kept kept;
    std::string name;     ///< Those of one asset with the same name are one box, which changes from frame to frame.
    bool tweened = false; ///< The editor keeps its shape between those of the box's keys before and after.
    bool oneWay = false;  ///< It stops a sprite that slides only if that comes down on it from above.
    Shared<Material> material;

    [[nodiscard]] Shape shape(Vec2 frameSize) const;
    /// Values that were left out and do not change stay left out.
    void setShape(const Shape& shape, Vec2 frameSize);
    [[nodiscard]] bool existsOn(int frame) const;
    bool operator==(const Collider&) const = default;
};

/// Where a frame's pixels lie in the image.
struct FrameSource {
    int x = 0;
    int y = 0;
    int width = 0; ///< Upright: a turned frame takes up `height × width` in the image.
    int height = 0;
    int offsetX = 0; ///< Where the pixels go in the frame, whose empty border was trimmed off.
    int offsetY = 0;
    bool turned = false; ///< Stored a quarter turn clockwise.
    Kept kept;
    bool upsideDown = false; ///< Stored a half turn further: with `turned`, a quarter turn counterclockwise.
    bool operator==(const FrameSource&) const = default;
};

/// A named run of frames.
struct Clip {
    enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
    std::string name;
    int first = 0;
    int last = 0;
    Direction direction = Direction::Forward;
    int repeat = 0; ///< 0 is forever.
    Kept kept;
    bool operator==(const Clip&) const = default;
};

/// An asset's picture and how it is cut into frames.
struct Art {
    std::string file;    ///< Absolute path in UTF-8. Empty for a plain shape.
    std::string written; ///< The path as the scene spelled it, which saving keeps while it still leads to `file`.
    std::shared_ptr<const Image> image; ///< Null if the file is missing or broken; `fault` then says why.
    Shared<Problem> fault;

    std::optional<int> columns;
    int margin = 0;
    int spacing = 0;
    std::vector<FrameSource> atlas; ///< Where not empty, it replaces the grid, and has `Asset::frames` entries.
    std::vector<double> durations;  ///< Milliseconds for each frame, or empty.
    std::vector<Clip> animations;
    Vec2 stretch{1, 1};
    int alphaThreshold = 128;
    std::optional<Color> colorKey;

    /// `file` is an Aseprite file, an animated image or a folder, and `image` is all its frames on a grid.
    /// Otherwise such a file gives its first frame.
    bool sequence = false;
    std::vector<std::string> omittedLayers; ///< Aseprite layers that are left out of the art.
    bool upright = false;                   ///< The image is turned as its EXIF data says.
    std::vector<std::string> frameFiles;    ///< Where `file` is a folder, the path of each frame from there.

    /// Compares what a scene file holds: not the pixels, the fault or the path's spelling.
    bool operator==(const Art& other) const;
};

/// A named place in the frame, such as a muzzle. It never hits.
struct NamedPoint {
    std::string name;
    Vec2 position;
    std::optional<std::vector<int>> frames; ///< The frames on which it exists; all, if left out.
    Kept kept;
    bool tweened = false; ///< As for a collider.

    [[nodiscard]] bool existsOn(int frame) const;
    bool operator==(const NamedPoint&) const = default;
};

/// Enough about a frame to find it again after its source has changed.
struct FrameRecord {
    std::string name; ///< In the source, where frames have names that last, such as a tile's ID.
    int x = 0;        ///< With `y`, `width` and `height`, the bounds of what shows, before the stretch.
    int y = 0;
    int width = 0; ///< 0 for a blank frame.
    int height = 0;
    std::uint64_t pixels = 0;     ///< A hash of the pixels within the bounds.
    std::uint64_t silhouette = 0; ///< A hash of which of them show.
    std::string thumbnail;        ///< A small copy of them, packed. Empty while `Source::seen` has the pixels.
    Kept kept;

    /// The thumbnail follows from the rest, so it does not count.
    bool operator==(const FrameRecord& other) const;
};

/// Asks a person to look at a frame's colliders. It stays until it is accepted.
struct ReviewMark {
    enum class Reason {
        New,       ///< It took the colliders that its neighbors share.
        Copy,      ///< It is new, and took the colliders of a frame with the same picture.
        Repainted, ///< It kept its colliders, but the picture is another.
        Moved,     ///< Its picture moved, and not as the other frames' did.
        Unsure,    ///< It may be another frame than the one whose colliders it has.
        Conflict,  ///< A collider or the timing was changed here and in the source too. The one from here was kept.
        Gone       ///< The source no longer holds the asset.
    };
    int frame = 0;
    Reason reason = Reason::New;
    std::optional<FrameRecord> before; ///< The picture that the colliders were made for.
    Kept kept;
    bool operator==(const ReviewMark&) const = default;
};

/// A frame that its source no longer has, with what was drawn on it and not on all frames.
struct RemovedFrame {
    int frame = 0; ///< The index that it last had.
    FrameRecord record;
    std::vector<Collider> colliders;
    std::vector<NamedPoint> points;
    Kept kept;
    bool operator==(const RemovedFrame&) const = default;
};

struct Asset;

/// Where an asset's frames come from, and what that file held when it was last read. See `syncScene`.
struct Source {
    std::string file;    ///< Absolute path in UTF-8. Empty for the asset's own image, cut as the asset says.
    std::string written; ///< The path as the scene spelled it.
    std::string part;    ///< Which of the file's assets this is.
    ImportOptions options;
    std::vector<FrameRecord> frames;

    Vec2 size;                     ///< Of a frame, before the stretch. 0 × 0 if the pixels could not be read.
    Vec2 imageSize;                ///< Of the image, where that is the source or the source states it rightly.
    bool partial = false;          ///< That image has more cells with art than the asset has frames.
    std::optional<Color> colorKey; ///< Counts as transparent in the records.

    /// What the file itself gave, stretched as the asset is. Where the asset differs, the user has edited it.
    Shared<std::vector<Collider>> colliders;
    Shared<std::vector<NamedPoint>> points;
    std::optional<Vec2> pivot;
    std::vector<double> durations;
    std::vector<Clip> animations;

    std::vector<ReviewMark> review; ///< By frame.
    std::vector<RemovedFrame> removed;
    /// The art that the records describe, which spares packing thumbnails until they are saved. May be null.
    std::shared_ptr<const Asset> seen;
    Kept kept;

    /// Compares what a scene file holds: not `seen` or the path's spelling.
    bool operator==(const Source& other) const;
};

struct Asset {
    std::string name; ///< Its key in the scene's assets. Empty for a sprite's own.
    std::optional<double> width;
    std::optional<double> height;
    std::optional<Vec2> pivot;
    int frames = 1;
    Shared<Art> art;
    Shared<std::vector<Collider>> colliders; ///< Left out, it is one rectangle that fills the frame.
    Kept kept;
    Shared<std::vector<NamedPoint>> points;
    Shared<Source> link; ///< The file that it follows, if any. A scene file calls it `source`.
    Vec2 tileOffset;     ///< How far from its cell a tile layer draws it, before the stretch.
    /// The name of the tile that this copy stands in for where a map is declared solid. See `settleTiles`.
    std::string solidCopyOf;

    [[nodiscard]] bool hasImage() const { return !art->file.empty(); }
    /// After the stretch. 64 stands in for a side that only a missing image could tell.
    [[nodiscard]] Vec2 frameSize() const;
    /// `width` and `height`, or what the atlas or the image gives for them.
    [[nodiscard]] Vec2 unstretchedSize() const;
    [[nodiscard]] Vec2 pivotOrCenter() const;
    [[nodiscard]] const std::vector<Collider>& collidersOrDefault() const;
    /// From the atlas or the grid. Parts outside the image count as transparent.
    [[nodiscard]] FrameSource source(int frame) const;
    bool operator==(const Asset& other) const;
};

/// One frame as it is drawn, before the stretch: upright, with its trimmed border back and the color key
/// transparent. Empty without pixels.
[[nodiscard]] Image frameImage(const Asset& asset, int frame);

} // namespace graze
