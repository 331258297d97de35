#pragma once

#include <graze/asset.h>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

/// The words of the `.graze` format. Each enumeration is in the order of its names, and a key's number is its bit
/// in `Kept::given`.
namespace graze {

using Names = std::span<const std::string_view>;

inline constexpr std::string_view sceneFormatId = "graze-scene";
inline constexpr std::string_view propertiesKey = "properties";
inline constexpr std::string_view schemaKey = "$schema";
/// Goes before a key of version 2 where the object has a key of the user's own by that name.
inline constexpr std::string_view reservedPrefix = "graze:";

enum class SceneKey {
    Format,
    Version,
    Title,
    Note,
    World,
    Method,
    Ignore,
    Play,
    Assets,
    Sprites,
    OwnKeys,
    Layers,
    Exports,
    Map,
    Level,
    Lab,
    SpriteNames,
    Lesson,
    Answer
};
inline constexpr auto sceneKeys = std::to_array<std::string_view>(
    {"format", "version", "title", "note", "world", "method", "ignore", "play", "assets", "sprites", "own_keys",
     "layers", "exports", "tile_map", "level_check", "lab", "sprite_names", "lesson", "answer"});

enum class LayerKey { Number, Body, Color };
inline constexpr auto layerKeys = std::to_array<std::string_view>({"number", "body", "color"});

enum class ExportKey {
    Format,
    Path,
    Asset,
    Convex,
    PixelsPerMeter,
    Template,
    YUp,
    PixelsPerUnit,
    Outlines,
    Layer,
    Body
};
inline constexpr auto exportKeys =
    std::to_array<std::string_view>({"format", "path", "asset", "convex", "pixels_per_meter", "template", "y_up",
                                     "pixels_per_unit", "outlines", "layer", "body"});

enum class MapKey {
    File,
    Hash,
    Orientation,
    Cell,
    CellOutline,
    SolidProperties,
    Layers,
    ObjectHashes,
    StayHidden,
    StayLocked
};
inline constexpr auto mapKeys =
    std::to_array<std::string_view>({"file", "hash", "orientation", "cell", "cell_outline", "solid_properties",
                                     "layers", "object_hashes", "stay_hidden", "stay_locked"});

enum class MapLayerKey { Name, Kind, Parent, Visible, Locked, Solid, Passable };
inline constexpr auto mapLayerKeys =
    std::to_array<std::string_view>({"name", "kind", "parent", "visible", "locked", "solid", "passable"});

enum class LevelKey { Layer, Tolerance, Body, Edge };
inline constexpr auto levelKeys = std::to_array<std::string_view>({"layer", "tolerance", "body", "edge"});
inline constexpr auto levelEdgeNames = std::to_array<std::string_view>({"open", "wall", "open_below"});

enum class LabKey { Pair, Algorithm, From, Cast, By, CellSize };
inline constexpr auto labKeys =
    std::to_array<std::string_view>({"pair", "algorithm", "from", "cast", "by", "cell_size"});

enum class WorldKey { Width, Height, Origin };
inline constexpr auto worldKeys = std::to_array<std::string_view>({"width", "height", "origin"});

enum class PlayKey { PauseOnHit, EndWhenGone, Continuous };
inline constexpr auto playKeys = std::to_array<std::string_view>({"pause_on_hit", "end_when_gone", "continuous"});

enum class AssetKey {
    Width,
    Height,
    Colliders,
    Image,
    Pivot,
    Frames,
    Columns,
    Margin,
    Spacing,
    Stretch,
    AlphaThreshold,
    ColorKey,
    Durations,
    Animations,
    Points,
    Source,
    Sequence,
    OmitLayers,
    Upright,
    Files,
    TileOffset,
    SolidCopyOf
};
inline constexpr auto assetKeys = std::to_array<std::string_view>(
    {"width",    "height",      "colliders",       "image",     "pivot",       "frames",       "columns", "margin",
     "spacing",  "stretch",     "alpha_threshold", "color_key", "durations",   "animations",   "points",  "source",
     "sequence", "omit_layers", "upright",         "files",     "tile_offset", "solid_copy_of"});

enum class SourceKey { X, Y, Width, Height, Offset, Turned, UpsideDown };
inline constexpr auto sourceKeys =
    std::to_array<std::string_view>({"x", "y", "width", "height", "offset", "turned", "upside_down"});

enum class ClipKey { Name, First, Last, Direction, Repeat };
inline constexpr auto clipKeys = std::to_array<std::string_view>({"name", "first", "last", "direction", "repeat"});

enum class ColliderKey {
    Type,
    X,
    Y,
    Width,
    Height,
    Rotation,
    Radius,
    From,
    To,
    Points,
    Layer,
    Frames,
    Name,
    Tween,
    OneWay,
    Density,
    Friction,
    Restitution
};
inline constexpr auto colliderKeys = std::to_array<std::string_view>(
    {"type", "x", "y", "width", "height", "rotation", "radius", "from", "to", "points", "layer", "frames", "name",
     "tween", "one_way", "density", "friction", "restitution"});

enum class PointKey { Name, X, Y, Frames, Tween };
inline constexpr auto pointKeys = std::to_array<std::string_view>({"name", "x", "y", "frames", "tween"});

enum class LinkKey {
    File,
    Part,
    KeepHitLayers,
    Only,
    Size,
    ImageSize,
    Partial,
    ColorKey,
    Pivot,
    Durations,
    Animations,
    Colliders,
    Points,
    Frames,
    Review,
    Removed
};
inline constexpr auto linkKeys = std::to_array<std::string_view>(
    {"file", "part", "keep_hit_layers", "only", "size", "image_size", "partial", "color_key", "pivot", "durations",
     "animations", "colliders", "points", "frames", "review", "removed"});

enum class RecordKey { Name, Bounds, Pixels, Silhouette, Thumbnail };
inline constexpr auto recordKeys =
    std::to_array<std::string_view>({"name", "bounds", "pixels", "silhouette", "thumbnail"});

enum class MarkKey { Frame, Reason, Before };
inline constexpr auto markKeys = std::to_array<std::string_view>({"frame", "reason", "before"});

enum class RemovedKey { Frame, Colliders, Points, Record };
inline constexpr auto removedKeys = std::to_array<std::string_view>({"frame", "colliders", "points", "record"});

enum class SpriteKey {
    Name,
    Asset,
    X,
    Y,
    Motion,
    Rotation,
    Scale,
    Color,
    Frame,
    FlipX,
    FlipY,
    Visible,
    Opacity,
    Locked,
    Animation,
    MapLayer
};
inline constexpr auto spriteKeys =
    std::to_array<std::string_view>({"name", "asset", "x", "y", "motion", "rotation", "scale", "color", "frame",
                                     "flip_x", "flip_y", "visible", "opacity", "locked", "animation", "map_layer"});

enum class MotionKey { Velocity, Walls, Steer, WallStep, OnHit, Guide, Gravity, Jump, Mass, Restitution };
inline constexpr auto motionKeys = std::to_array<std::string_view>(
    {"velocity", "walls", "steer", "wall_step", "on_hit", "guide", "gravity", "jump", "mass", "restitution"});

enum class AnimationKey { First, Last, Step, Ticks, Name };
inline constexpr auto animationKeys = std::to_array<std::string_view>({"first", "last", "step", "ticks", "name"});

/// In the order of `Collider::geometry`, and then an open polygon.
enum class ColliderType { Rect, Circle, Capsule, Polygon, Polyline };
inline constexpr auto colliderTypes =
    std::to_array<std::string_view>({"rect", "circle", "capsule", "polygon", "polyline"});
inline constexpr auto wallsNames = std::to_array<std::string_view>({"pass", "bounce"});
inline constexpr auto onHitNames = std::to_array<std::string_view>({"none", "reverse", "bounce", "slide", "impulse"});
inline constexpr auto outlinesNames = std::to_array<std::string_view>({"none", "loops", "rectangles"});
inline constexpr auto orientationNames =
    std::to_array<std::string_view>({"orthogonal", "isometric", "staggered", "hexagonal"});
inline constexpr auto mapLayerKinds = std::to_array<std::string_view>({"group", "tiles", "objects", "image"});
inline constexpr auto bodyNames = std::to_array<std::string_view>({"area", "static", "character", "rigid"});
inline constexpr auto directionNames =
    std::to_array<std::string_view>({"forward", "reverse", "pingpong", "pingpong_reverse"});
inline constexpr auto reasonNames =
    std::to_array<std::string_view>({"new", "copy", "repainted", "moved", "unsure", "conflict", "gone"});

template <class... Key>
constexpr std::uint32_t bits(Key... keys)
{
    return ((1U << static_cast<unsigned>(keys)) | ...);
}

/// The bit that says that a title or a note was one string, and not an object by language.
constexpr std::uint32_t bareBit(SceneKey key)
{
    return bits(key) << 28;
}

/// The language that such a string is filed under.
inline constexpr const char* bareLanguage = "en";

/// The keys that an object knows, and those among them that it needs.
struct KeySet {
    Names names;
    std::uint32_t required = 0;
    std::uint32_t known = ~0U;
    std::size_t firstNewer = 32; ///< The keys from this number on came with version 2.

    /// The number of a known key, or -1.
    [[nodiscard]] int find(std::string_view key) const;
    [[nodiscard]] bool isNewer(int number) const
    {
        return number >= 0 && static_cast<std::size_t>(number) >= firstNewer;
    }
};

template <class Key>
constexpr KeySet withNewerFrom(Key first, KeySet keys)
{
    keys.firstNewer = static_cast<std::size_t>(first);
    return keys;
}

inline constexpr KeySet keysOfScene =
    withNewerFrom(SceneKey::OwnKeys, {sceneKeys, bits(SceneKey::Format, SceneKey::Version, SceneKey::Sprites)});
inline constexpr KeySet keysOfAsset = withNewerFrom(AssetKey::Points, {assetKeys});
inline constexpr KeySet keysOfSprite =
    withNewerFrom(SpriteKey::MapLayer, {spriteKeys, bits(SpriteKey::Name, SpriteKey::Asset)});
inline constexpr KeySet keysOfWorld = withNewerFrom(WorldKey::Origin, {worldKeys});
inline constexpr KeySet keysOfMotion = withNewerFrom(MotionKey::Gravity, {motionKeys});
inline constexpr KeySet keysOfAnimation = withNewerFrom(AnimationKey::Name, {animationKeys});
inline constexpr KeySet keysOfSource = withNewerFrom(
    SourceKey::UpsideDown, {sourceKeys, bits(SourceKey::X, SourceKey::Y, SourceKey::Width, SourceKey::Height)});

[[nodiscard]] KeySet keysOf(ColliderType type);

/// Whatever their letter case, spaces, hyphens and underscores: `flipX` is `flip_x`.
[[nodiscard]] bool isSameWord(std::string_view a, std::string_view b);
/// The number of the name that is the same word, or -1.
[[nodiscard]] int findWord(Names names, std::string_view word);

} // namespace graze
