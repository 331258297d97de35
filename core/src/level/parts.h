#pragma once

#include "level/box_index.h"
#include "level/rings.h"

#include <graze/polygon.h>

#include <functional>
#include <optional>
#include <unordered_map>

namespace graze::level {

/// How far the outlines may lie inside an arc.
inline constexpr double outlineSag = 0.05;
/// The same where a body's fit is decided.
inline constexpr double fitSag = 0.005;
/// What merging may have moved a point by, with room to spare.
inline constexpr double onTheRim = 1e-5;

/// The property of a polyline, or of its sprite, which says that it runs clockwise around solid ground.
inline constexpr const char* outlineProperty = "graze_outline";
[[nodiscard]] bool marksOutline(const Kept& kept);

struct Segment {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] Vec2 along() const { return to - from; }
    [[nodiscard]] Vec2 middle() const { return (from + to) / 2; }
    /// Of unit length, and away from the solid.
    [[nodiscard]] Vec2 outward() const;
    [[nodiscard]] Box box() const;
    [[nodiscard]] double distanceTo(Vec2 point) const;
};

[[nodiscard]] std::vector<Segment> sidesOf(const Rings& rings);

/// Clockwise, with corners on the arcs, among them those farthest up, down, left and right. A polyline's own points.
[[nodiscard]] Ring cornersOf(const Shape& shape, double sag);

/// The colliders that make up a level's solid. The scene must outlive it.
class Parts {
public:
    /// A collider of an asset.
    struct Template {
        const Collider* collider = nullptr;
        std::size_t index = 0;
        Shape shape;
        Ring corners; ///< Empty for a round shape.
    };

    struct Part {
        enum class Kind { Area, Chain, Outline };
        const Template* source = nullptr;
        SpriteId sprite = 0;
        Kind kind = Kind::Area;

        [[nodiscard]] bool isRound() const { return source->corners.empty(); }
        [[nodiscard]] bool isOneWay() const { return source->collider->oneWay; }
    };

    enum class Which { All, TwoWay, OneWay };

    Parts(const Scene& scene, const std::string& layer, std::optional<SpriteId> body, const Job& job);
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// In the order of the sprites.
    [[nodiscard]] const std::vector<Part>& all() const { return m_parts; }
    [[nodiscard]] Shape shapeOf(const Part& part) const;
    /// Replaces `corners` with the part's, in the world.
    void place(const Part& part, double sag, Ring& corners) const;

    /// With `only`, of the parts that it accepts.
    [[nodiscard]] Rings merged(Which which, double sag, const Job& job,
                               const std::function<bool(const Part&)>& only = {}) const;
    [[nodiscard]] std::vector<LevelChain> chains() const;

    /// Those whose rim comes within `reach` of the segment.
    [[nodiscard]] std::vector<const Part*> near(const Segment& segment, double reach) const;
    /// Those with a side that runs along the segment for some way.
    [[nodiscard]] std::vector<const Part*> along(const Segment& segment) const;

private:
    const std::vector<Template>& templatesOf(const Asset& asset, const std::string& layer);
    void requireClosedOutlines();
    template <class Test>
    std::vector<const Part*> withSide(const Box& area, Test test) const;

    const Scene& m_scene;
    std::unordered_map<const Asset*, std::vector<Template>> m_templates;
    std::vector<Part> m_parts;
    mutable std::optional<BoxIndex> m_index; ///< Made when it is first asked.
};

/// Adds the parts' sprites that the list lacks.
void addSprites(std::vector<SpriteId>& sprites, const std::vector<const Parts::Part*>& parts);

/// The sides of outlines that stand for arcs.
class Arcs {
public:
    explicit Arcs(const Parts& parts);
    /// The area between the side and its arc. 0 for a side that is truly straight.
    [[nodiscard]] double bulgeOf(const Segment& side) const;
    [[nodiscard]] bool empty() const { return m_chords.empty(); }

private:
    struct Chord {
        Segment line;
        double bulge = 0;
    };
    std::vector<Chord> m_chords;
    BoxIndex m_index;
};

} // namespace graze::level
