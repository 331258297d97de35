#pragma once

#include <graze/geometry.h>
#include <graze/image.h>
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

/// A shape in frame coordinates.
struct Collider {
    std::variant<RectCollider, CircleCollider, Capsule, Polygon> geometry;
    std::string layer = "default";
    std::optional<std::vector<int>> frames; ///< The frames on which it exists; all, if left out.
    Kept kept;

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

    /// Compares what a scene file holds: not the pixels, the fault or the path's spelling.
    bool operator==(const Art& other) const;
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
