#pragma once

#include <graze/body.h>
#include <graze/explain.h>
#include <graze/job.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// Runs of the textbook algorithms, step by step. Their sentences are English with `%1`, `%2`…, and the keys to their
/// translations in the context "Trace".
namespace graze {

enum class Algorithm {
    Span,
    Box,
    Distance,
    Pixels,
    Circles,
    CircleRect,
    PointInPolygon,
    Sat,
    Minkowski,
    Gjk,
    Epa,
    Slabs,
    RayCircle,
    Sweep,
    Brute,
    Grid,
    Quadtree,
    SweepAndPrune,
    Tree,
    PushOut,
    Reflect,
    Slide,
    Impulse,
};

struct AlgorithmInfo {
    enum class Family { Frames, Shapes, Casts, BroadPhase, Response };
    /// What it reads of a `TraceInput`.
    enum class Subject {
        Pair,
        Ray,   ///< `from` and `move`, against the sprite `pair.a`.
        Move,  ///< The sprite `pair.b` goes by `move`, and `pair.a` stands still.
        Crowd, ///< The bounds of each sprite's colliders.
    };

    Algorithm algorithm = Algorithm::Span;
    std::string_view id;   ///< As files and commands spell it.
    const char* name = ""; ///< English, and the key to its translations.
    Family family = Family::Frames;
    Subject subject = Subject::Pair;
};

/// In the order of `Algorithm`.
[[nodiscard]] std::span<const AlgorithmInfo> algorithms();
[[nodiscard]] const AlgorithmInfo& infoOf(Algorithm algorithm);
[[nodiscard]] std::optional<Algorithm> algorithmFromId(std::string_view id);
/// The one that shows how this verdict comes about.
[[nodiscard]] Algorithm algorithmFor(const Explanation& explanation);

struct TraceInput {
    Algorithm algorithm = Algorithm::Sat;
    Pair pair;                                                         ///< In either order.
    Vec2 from;                                                         ///< Of a ray.
    Vec2 move;                                                         ///< Of a ray, or of the swept sprite.
    double cellSize = 0;                                               ///< Of the grid. At 0 it suits the sprites.
    std::size_t mostSprites = std::numeric_limits<std::size_t>::max(); ///< A crowd is cut off after so many.
    bool operator==(const TraceInput&) const = default;
};

/// For a ray or a sweep that the user has not drawn: one that meets `pair.a`.
[[nodiscard]] TraceInput withAimedMove(const World& world, TraceInput input);
/// What a scene's own settings ask for, with `pair` where they pin none. None if the algorithm lacks its sprites.
[[nodiscard]] std::optional<TraceInput> traceInputOf(const World& world, const LabSettings& lab,
                                                     std::optional<Pair> pair = {});

/// Integers are counts and indexes, and a string is a sprite's name or a row of bits.
using TraceValue = std::variant<double, std::int64_t, bool, Vec2, Interval, Box, std::string, std::vector<Vec2>>;

struct Sentence {
    const char* text = "";
    std::vector<TraceValue> arguments;
};

/// A color, by its use. A variable has the same in the code, in the list of values and on the canvas.
enum class Ink { Plain, Faint, A, B, Probe, Result, Extra, Hit };

/// Something to draw.
struct TraceMark {
    enum class Kind {
        Dots,
        Lines, ///< From each even point to the next, like `Dashes`, `Bars` and `Arrows`.
        Dashes,
        Bars,
        Arrows,
        Outline, ///< The points as a closed loop, grown by `radius`. It is convex unless that is 0.
        Area,    ///< The same, and filled.
        Frames,  ///< Upright boxes, each from an even point to the next.
        Cells,   ///< The same, and filled.
    };
    Kind kind = Kind::Dots;
    std::vector<Vec2> points;
    double radius = 0;
    bool inSecondView = false; ///< Otherwise it is in the world.
    Ink ink = Ink::Plain;
    std::string_view label; ///< The name of the variable that it shows, or empty.
};

struct TraceVariable {
    std::string_view name;           ///< As the code spells it.
    std::optional<TraceValue> value; ///< None while it is not set.
    Ink ink = Ink::Plain;
    bool changed = false; ///< By this step.
};

/// How things stand once a line has run.
struct TraceStep {
    std::uint64_t index = 0;
    int line = 0; ///< In `Trace::code`, from 0.
    Sentence sentence;
    std::vector<TraceVariable> variables;
    std::vector<TraceMark> marks;
};

struct TraceTable {
    struct Row {
        std::vector<TraceValue> cells;
        std::optional<std::uint64_t> step; ///< The one that works it out. None if the run ends before.
        bool decides = false;
    };
    std::vector<const char*> headers; ///< Translated like sentences.
    std::vector<double> shares;       ///< Of the width, for each column.
    std::vector<Row> rows;
};

/// What the algorithm itself found. Each fills in only what it works out.
struct TraceAnswer {
    std::optional<bool> hit;
    std::optional<double> gap;
    std::optional<double> depth;
    std::optional<double> fraction;                ///< Of the ray or the move.
    std::optional<Vec2> normal;                    ///< Moving b, or the caster, along it parts the two.
    std::optional<std::uint64_t> pairs;            ///< Whose bounds overlap.
    std::optional<std::uint64_t> tests;            ///< How many pairs of bounds were compared.
    std::optional<std::array<Vec2, 2>> moves;      ///< The push that a and b get.
    std::optional<std::array<Vec2, 2>> velocities; ///< Of a and b, after the response.
};

struct Trace {
    Algorithm algorithm = Algorithm::Sat;
    std::vector<std::string_view> code; ///< The lines of its C++.
    std::uint64_t stepCount = 0;
    TraceStep step; ///< The one that was asked for.
    TraceAnswer answer;
    std::vector<Sentence> notes; ///< Where it runs on something that stands in for a collider, or on a part.
    TraceTable table;
    std::optional<Box> secondView; ///< What that has to show, over all steps.
    const char* secondTitle = "";  ///< Translated like a sentence.
    double cellSize = 0;           ///< The one that the grid used.
};

inline constexpr std::uint64_t lastStep = std::numeric_limits<std::uint64_t>::max();

/// Runs the algorithm to its end, and keeps how things stood after one step; past the end, after the last.
/// It refuses sprites that lack what the algorithm needs, and work that has no end in sight.
[[nodiscard]] Result<Trace> trace(const World& world, const TraceInput& input, std::uint64_t step = lastStep);

/// The same, and `visit` hears of the first `most` steps on the way.
[[nodiscard]] Result<Trace> traceEach(const World& world, const TraceInput& input, std::uint64_t most,
                                      const std::function<void(const TraceStep&)>& visit);

/// How many tests each broad phase makes in one crowd.
struct CrowdCost {
    std::size_t sprites = 0;
    std::vector<std::uint64_t> tests; ///< In the order of `algorithms()`, for those of the family `BroadPhase`.
};

/// The bounds that a broad phase runs on.
[[nodiscard]] std::vector<Box> crowdOf(const World& world, std::size_t mostSprites);
/// For this crowd, for smaller parts of it, and for larger ones that are copies of it side by side. Smallest first.
[[nodiscard]] Result<std::vector<CrowdCost>> costsAsCrowdGrows(std::span<const Box> crowd, double cellSize,
                                                               const Job& job = {});

} // namespace graze
