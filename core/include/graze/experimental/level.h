#pragma once

#include <graze/job.h>
#include <graze/scene.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A level as one solid: its outlines, its faults, and where a body can get to. All places are world pixels, and every
/// scene must be valid. The solid is the union of the colliders on `LevelSettings::layer`, on their present frames, of
/// all sprites without motion, but for the body and those on a map's passable layers.
namespace graze {

/// A closed loop without collinear points. Loops may touch one another at a point, but never cross, so either fill
/// rule fills a list of them rightly.
struct LevelOutline {
    std::vector<Vec2> points; ///< From the topmost, leftmost one. Clockwise on screen, or the other way for a hole.
    bool hole = false;
    double area = 0; ///< Inside the loop, with all that it encloses. Never negative.
    Box bounds;
    bool operator==(const LevelOutline&) const = default;
};

/// A polyline on the solid layer. It has no area, but blocks the body.
struct LevelChain {
    std::vector<Vec2> points;
    SpriteId sprite = 0;
    bool oneWay = false;
    bool operator==(const LevelChain&) const = default;
};

struct LevelSolid {
    double area = 0;                    ///< With arcs as true arcs.
    std::vector<LevelOutline> outlines; ///< Largest first. They follow arcs within 0.25 px.
    std::vector<LevelChain> chains;     ///< In the scene's order.
    std::size_t colliders = 0;          ///< How many went into it, chains included.
    bool operator==(const LevelSolid&) const = default;
};

struct LevelFinding {
    /// In the order in which findings are sorted.
    enum class Kind {
        Crack,      ///< Free space at most the tolerance wide, between two straight sides that face each other.
        Escape,     ///< The body can get wholly out of the world. There is at most one: see `LevelReach::leaks`.
        Ledge,      ///< An edge at most the tolerance long: a small step between two longer edges.
        Unreachable ///< A sprite with colliders, none of them solid, that the body cannot get to overlap.
    };
    Kind kind = Kind::Crack;
    /// The middle of a crack, a ledge or the nearest leak. An unreachable sprite's position.
    Vec2 at;
    double size = 0; ///< A crack's width, a ledge's length, a leak's width, a sprite's longer side.
    /// For a crack or a ledge, those that meet there, with the likeliest cause first. Otherwise the body that escapes,
    /// or the sprite that it cannot reach.
    std::vector<SpriteId> sprites;
    /// The line to mark: along a crack, a ledge or a leak. The diagonal of an unreachable sprite's colliders.
    Vec2 from;
    Vec2 to;
    bool operator==(const LevelFinding&) const = default;
};

/// The name that commands use, such as "crack".
[[nodiscard]] std::string_view findingId(LevelFinding::Kind kind);

/// A way onward that is too narrow for the body, by at most the tolerance.
struct LevelPassage {
    Vec2 at;                       ///< The middle of the gap.
    double shortBy = 0;            ///< How much wider it would have to be.
    std::vector<SpriteId> sprites; ///< Those on its two sides, with the likeliest cause first.
    bool operator==(const LevelPassage&) const = default;
};

/// An opening through which the body gets out of the world. It lies on the world's border, or on that of the solid's
/// bounds where those are smaller and hold the body.
struct LevelLeak {
    Vec2 from;
    Vec2 to;
    bool operator==(const LevelLeak&) const = default;
};

/// Where the body can get to from where it stands. It moves freely, without turning and without gravity, and a gap of
/// exactly its size lets it through. One-way colliders only stop it from going down.
struct LevelReach {
    SpriteId body = 0;
    /// All that it can cover, up to its own size past the world's border. Largest first.
    std::vector<LevelOutline> region;
    std::vector<LevelPassage> passages; ///< By y, then x.
    /// If it stands in the solid, the shortest move that frees it. It then starts from there.
    std::optional<Vec2> freedBy;
    /// The way from its middle to the escape, if there is one.
    std::vector<Vec2> wayOut;
    std::vector<LevelLeak> leaks; ///< Nearest first.
    bool operator==(const LevelReach&) const = default;
};

struct LevelCheck {
    LevelSolid solid;
    std::vector<LevelFinding> findings; ///< By kind, then y, then x.
    std::optional<LevelReach> reach;    ///< None without a body.
    bool operator==(const LevelCheck&) const = default;
};

/// The solid alone, which is far cheaper than a check with a body. Refuses a body that the scene lacks.
[[nodiscard]] Result<LevelSolid> mergeLevel(const Scene& scene, const LevelSettings& settings, const Job& job = {});

/// Also refuses a body without colliders, and a tolerance that is negative or past the limit of coordinates.
[[nodiscard]] Result<LevelCheck> checkLevel(const Scene& scene, const LevelSettings& settings, const Job& job = {});
/// The same, going on from what `mergeLevel` gave for the same scene, layer and body.
[[nodiscard]] Result<LevelCheck> checkLevel(const Scene& scene, const LevelSettings& settings, LevelSolid solid,
                                            const Job& job = {});

/// A snap, by at most the tolerance, that makes a crack or a ledge go and brings no new one.
struct LevelMend {
    SpriteId sprite = 0;
    /// The collider of the sprite's asset, by its index in `collidersOrDefault`, that takes `shape`. That changes every
    /// sprite that shares the asset. If there is none, the sprite itself moves to `position`.
    std::optional<std::size_t> collider;
    Shape shape; ///< In frame coordinates.
    Vec2 position;
    std::size_t mended = 0; ///< How many findings go with it, this one included.
    bool operator==(const LevelMend&) const = default;
};

/// None if no snap mends the finding. Each one that is tried costs up to a check without a body.
[[nodiscard]] Result<std::optional<LevelMend>> mendOf(const Scene& scene, const LevelSettings& settings,
                                                      const LevelFinding& finding, const Job& job = {});
/// The new value of the sprite's asset, for a mend with a `collider`.
[[nodiscard]] Asset mendedAsset(const Asset& asset, const LevelMend& mend);
/// Returns the sprites that changed, as `editAssets` does.
std::vector<SpriteId> applyMend(Scene& scene, const LevelMend& mend);

struct MendedLevel {
    Scene scene;
    std::size_t mended = 0; ///< How many cracks and ledges are gone.
};

/// Makes one snap after another, until none is offered for what is left.
[[nodiscard]] Result<MendedLevel> mendLevel(Scene scene, const LevelSettings& settings, const Job& job = {});

/// How many colliders a collision layer would give to the solid.
struct LevelLayer {
    std::string name;
    std::size_t colliders = 0;
    bool operator==(const LevelLayer&) const = default;
};

/// The layers of all sprites without motion, fullest first.
[[nodiscard]] std::vector<LevelLayer> levelLayers(const Scene& scene);

/// The solid as a scene of one sprite, which is what `exportScene` writes for `ExportOptions::outlines`. It heeds that
/// member, `solidLayer` and `body`, and refuses where the layer has nothing on it.
[[nodiscard]] Result<Scene> outlineScene(const Scene& scene, const ExportOptions& options, const Job& job = {});

} // namespace graze
