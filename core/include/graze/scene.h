#pragma once

#include <graze/asset.h>
#include <graze/export_options.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graze {

enum class Method { Span, Box, Distance, Shape, Pixel };

/// The name that files and commands use, such as "span".
[[nodiscard]] std::string_view methodId(Method method);
/// Letter case does not matter.
[[nodiscard]] std::optional<Method> methodFromId(std::string_view id);

/// Speeds are pixels a tick.
struct Motion {
    enum class Walls { Pass, Bounce };
    enum class OnHit { None, Reverse, Bounce, Slide, Impulse };
    Vec2 velocity;
    Vec2 steer;
    Walls walls = Walls::Pass;
    Vec2 wallStep;
    OnHit onHit = OnHit::None;
    bool guide = false; ///< For drawing only: it shows the band that the sprite sweeps, and its long steps.
    Kept kept;
    Vec2 gravity;           ///< Added to the velocity on each tick, before the move.
    double jump = 0;        ///< The upward speed that W gives while the sprite stands on something.
    double mass = 1;        ///< For `Impulse`.
    double restitution = 1; ///< For `Impulse`: 0 to 1.
    bool operator==(const Motion&) const = default;
};

struct Animation {
    int first = 0;
    std::optional<int> last; ///< The asset's last frame, if left out.
    int step = 1;
    int ticks = 1;
    Kept kept;
    /// One of the asset's named animations, which then plays with its own timing in place of the above.
    std::string name;
    bool operator==(const Animation&) const = default;
};

struct Sprite {
    std::string name;
    Shared<Asset> asset; ///< A named asset is the very one that `Scene::assets` holds. See `editAssets`.
    Vec2 position;       ///< Top-left corner of the scaled frame, before flips and rotation.
    double rotation = 0;
    double scale = 1;
    double opacity = 1;
    int frame = 0;
    Color color;
    bool flipX = false;
    bool flipY = false;
    bool visible = true; ///< For drawing and picking only: a hidden sprite still hits.
    bool locked = false;
    Shared<Motion> motion;
    Shared<Animation> animation;
    Kept kept;
    int mapLayer = -1; ///< Its index in `TileMap::layers`, or -1.

    [[nodiscard]] Placement placement() const;
    bool operator==(const Sprite&) const = default;
};

/// A sprite's index in `Scene::sprites`.
using SpriteId = std::uint32_t;

struct PlaySettings {
    int pauseOnHit = 0;      ///< Ticks.
    std::string endWhenGone; ///< A sprite's name, or empty.
    bool continuous = false;
    Kept kept;
    bool operator==(const PlaySettings&) const = default;
};

struct WorldSize {
    double width = 1024;
    double height = 768;
    Kept kept;
    Vec2 origin; ///< The top-left corner. A map may reach left of or above 0, 0.

    [[nodiscard]] constexpr Box box() const { return {origin.x, origin.y, origin.x + width, origin.y + height}; }
    bool operator==(const WorldSize&) const = default;
};

/// Text by language code, such as "en" or "zh_CN".
using Translations = std::map<std::string, std::string>;

/// What a scene says of one collision layer. A layer needs no entry to be used.
struct LayerSettings {
    enum class Body { Area, Static, Character, Rigid };
    std::string name;
    std::optional<int> number; ///< 1 to 32, in a game engine.
    std::optional<Body> body;  ///< What it becomes in a game engine.
    std::optional<Color> color;
    Kept kept;
    bool operator==(const LayerSettings&) const = default;
};

/// A layer of a map as its editor shows it. Not a collision layer.
struct MapLayer {
    enum class Kind { Group, Tiles, Objects, Image };
    std::string name;
    Kind kind = Kind::Tiles;
    int parent = -1;     ///< The index of its group, which comes before it, or -1.
    bool visible = true; ///< For drawing and picking only, like `locked`.
    bool locked = false;
    bool solid = false;    ///< Its tiles that have no shapes fill their cell.
    bool passable = false; ///< Nothing on it is part of the level's solid, whatever its collision layer.
    Kept kept;
    bool operator==(const MapLayer&) const = default;
};

/// What a scene knows of the map that its sprites came from.
struct TileMap {
    enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };
    std::string file;    ///< Absolute path in UTF-8, or empty.
    std::string written; ///< The path as the scene spelled it.
    Orientation orientation = Orientation::Orthogonal;
    Vec2 cellSize;
    std::vector<Vec2> cellOutline; ///< Of a cell that is no rectangle, from the top-left corner of its bounds.
    std::vector<MapLayer> layers;  ///< Drawn first to last.
    std::vector<std::string> solidProperties; ///< A tile without shapes that has one of these fills its cell.
    std::uint64_t hash = 0;                   ///< Of what the file gave when it was last read.
    /// The same for the place and shapes of each object, by its sprite's name.
    std::map<std::string, std::uint64_t> objectHashes;
    Kept kept;
    std::vector<std::string> stayHidden; ///< The sprites on hidden layers that are also hidden by themselves.
    std::vector<std::string> stayLocked; ///< Likewise.

    /// Compares what a scene file holds: not the path's spelling.
    bool operator==(const TileMap& other) const;
};

/// An export that `graze export` makes again.
struct SavedExport {
    std::string format;  ///< A `Format::id`.
    std::string path;    ///< Absolute, in UTF-8.
    std::string written; ///< The path as the scene spelled it.
    ExportOptions options;
    Kept kept;

    /// Compares what a scene file holds: not the path's spelling.
    bool operator==(const SavedExport& other) const;
};

/// What the editor's level check was last asked.
struct LevelSettings {
    /// What the world's edge is to the body. `OpenBelow` is a wall on the other three sides.
    enum class Edge { Open, Wall, OpenBelow };
    std::string layer = "default"; ///< The collision layer that is solid.
    double tolerance = 2;
    std::string body; ///< A sprite's name, or empty.
    Kept kept;
    Edge edge = Edge::Open;
    bool operator==(const LevelSettings&) const = default;
};

/// What the editor looks at when it opens the scene. A name that it does not know is passed over.
struct LabSettings {
    std::vector<std::string> pair; ///< The two sprites that are pinned, or none.
    std::string algorithm;         ///< An `AlgorithmInfo::id`, for the stepper. Or empty.
    std::optional<Vec2> from;      ///< Where a ray starts.
    std::string cast;              ///< The sprite that is cast in place of a ray, or empty.
    Vec2 by;                       ///< How far either goes.
    double cellSize = 0;           ///< Of the grid's broad phase. At 0 it suits the sprites.
    Kept kept;
    bool operator==(const LabSettings&) const = default;
};

/// See `experimental/lesson.h`.
struct Lesson;
struct LessonAnswer;
[[nodiscard]] bool isSame(const Lesson& a, const Lesson& b);
[[nodiscard]] bool isSame(const LessonAnswer& a, const LessonAnswer& b);

/// Everything in a scene but its assets and sprites.
struct SceneSettings {
    WorldSize world;
    Method method = Method::Shape;
    std::vector<std::pair<std::string, std::string>> ignore; ///< Pairs of layers that never hit, in either order.
    PlaySettings play;
    Translations title;
    Translations note; ///< Shown beside the canvas.
    Kept kept;
    std::vector<LayerSettings> layers;
    std::vector<SavedExport> exports;
    Shared<TileMap> map;
    LevelSettings level;
    LabSettings lab;
    std::map<std::string, Translations> spriteNames; ///< What the editor calls a sprite in each language, by its name.
    Opaque<Lesson> lesson;
    Opaque<LessonAnswer> answer; ///< A student's work on the lesson.

    [[nodiscard]] bool ignores(std::string_view layerA, std::string_view layerB) const;
    bool operator==(const SceneSettings&) const = default;
};

/// A plain value. Copies share their assets and pixels, and may be read on different threads.
struct Scene {
    SceneSettings settings;
    std::vector<Shared<Asset>> assets;
    std::vector<Sprite> sprites; ///< Drawn first to last.

    [[nodiscard]] std::optional<SpriteId> find(std::string_view name) const;
    bool operator==(const Scene&) const = default;
};

/// Gives the asset's new value, or none to leave it as it is.
using AssetEdit = std::function<std::optional<Asset>(const Asset&)>;

/// The way to change assets. It asks `edit` once about each, named or a sprite's own, and gives every sprite its
/// asset's new value; sprites that shared one still do. Returns the sprites that changed, for `World::update`.
std::vector<SpriteId> editAssets(Scene& scene, const AssetEdit& edit);

/// The first reason why the scene could not be saved and opened again. A `World` needs a scene without one.
[[nodiscard]] Result<void> validate(const Scene& scene);

/// The checks of `validate(Scene)` that need only one part of it.
[[nodiscard]] Result<void> validate(const Asset& asset);
/// Takes the sprite's asset to be valid. Quick enough to call for every sprite of a large drag.
[[nodiscard]] Result<void> validate(const Sprite& sprite);
[[nodiscard]] Result<void> validate(const SceneSettings& settings);

enum class ImageNeed { Size, Pixels };

/// The fault of the asset's image, if `need` cannot be met without it.
[[nodiscard]] Result<void> requireImage(const Asset& asset, ImageNeed need);
/// The same for every asset that a sprite uses.
[[nodiscard]] Result<void> requireImages(const Scene& scene, ImageNeed need);

} // namespace graze
