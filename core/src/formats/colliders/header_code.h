#pragma once

#include <string_view>

/// The parts of the C++ header that are the same for every scene. Games are written against them, so structs gain
/// members only at their end and with a default, and enums gain no values, which a game's `switch` would lack.
namespace graze {

inline constexpr std::string_view headerOpening = R"(// Colliders exported by Graze. Needs C++17. Text is UTF-8.
// Units are pixels, y grows down, and angles are degrees, clockwise on screen.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

)";

inline constexpr std::string_view headerTypes = R"(
template <class T>
struct List {
    const T* items;
    std::size_t count;

    constexpr const T* begin() const { return items; }
    constexpr const T* end() const { return items + count; }
    constexpr std::size_t size() const { return count; }
    constexpr const T& operator[](std::size_t index) const { return items[index]; }

    // The first item of that name, or null.
    constexpr const T* find(std::string_view name) const
    {
        for (const T& item : *this) {
            if (item.name == name) {
                return &item;
            }
        }
        return nullptr;
    }
};

struct Point {
    double x, y;
};

// One value of an object's own data.
struct DataEntry {
    enum class Kind { Null, Flag, Number, Text, List, Object };
    std::string_view name; // Empty in a list.
    Kind kind;
    std::string_view text = {}; // Also a number as it was spelled.
    double number = 0;
    bool flag = false;
    List<DataEntry> items = {}; // Of a list or an object.
};

enum class Type { Rect, Circle, Capsule, Polygon };

// Relative to the pivot. Fields that the type does not use are 0.
// A polyline comes as its segments, which are capsules of radius 0.
struct Collider {
    Type type;
    std::string_view layer;
    int collider;       // Its index in Graze, which the convex pieces of one polygon share.
    List<Point> points; // Rect: its corners. Circle: its center. Capsule: its ends. Polygon: clockwise.
    double radius;
    std::string_view name = {};
    List<DataEntry> properties = {};
    bool oneWay = false;                // It stops only what comes down on it from above.
    std::optional<double> density = {}; // Without a value, the engine's own.
    std::optional<double> friction = {};
    std::optional<double> restitution = {};
    List<Point> polyline = {}; // Of a segment: the whole line.
};

// A place such as a muzzle, relative to the pivot.
struct NamedPoint {
    std::string_view name;
    Point position;
    List<DataEntry> properties = {};
};

// Where a frame's pixels lie in the image. A turned frame is stored a quarter turn clockwise.
struct Source {
    int x, y, width, height, offsetX, offsetY;
    bool turned;
    bool upsideDown; // Stored a half turn further.
};

struct Frame {
    Source source;
    double duration; // Milliseconds, or 0.
    List<Collider> colliders;
    List<NamedPoint> points = {};
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

struct Animation {
    std::string_view name;
    int first, last;
    Direction direction;
    int repeat; // 0 is forever.
    List<DataEntry> properties = {};
};

struct Asset {
    std::string_view name, image;
    double width, height;
    Point pivot, stretch;
    List<Frame> frames;
    List<Animation> animations;
    List<DataEntry> properties = {};
};

// A collider's point is flipped, scaled, turned, and added to `position`, where the pivot lands.
struct Sprite {
    std::string_view name;
    const Asset* asset;
    int frame;
    Point position;
    double rotation, scale;
    bool flipX, flipY;
    std::string_view animation; // The name of the asset's animation that it plays, or empty.
    List<DataEntry> properties = {};
};

struct LayerPair {
    std::string_view first, second;
};

)";

inline constexpr std::string_view headerFunctions = R"(// Null if there is none of that name.
constexpr const Asset* findAsset(std::string_view name)
{
    return assets.find(name);
}

)";

} // namespace graze
