#pragma once

#include "support/random_shapes.h"

#include <graze/body_set.h>

#include <string>

namespace graze::bench {

/// In the order in which Box2D's functions take their shapes.
enum class Kind { Segment, Capsule, Octagon, TurnedRect, UprightRect, Circle };

inline constexpr std::array allKinds{Kind::Segment,    Kind::Capsule,     Kind::Octagon,
                                     Kind::TurnedRect, Kind::UprightRect, Kind::Circle};

inline std::string nameOf(Kind kind)
{
    return std::array{"segment", "capsule", "8-gon", "turned rectangle", "upright rectangle", "circle"}[int(kind)];
}

/// A game as its narrow phase sees it. In each frame all sprites move, all but circles and upright rectangles turn, and
/// a broad phase hands on the pairs whose bounds meet: about one for each sprite.
class MovingScene {
public:
    static constexpr BodyId spriteCount = 2000;
    static constexpr int frameCount = 50;

    struct Sprite {
        Kind kind = Kind::Circle;
        int shape = 0; ///< A few dozen of each kind serve all, as assets do.
        Vec2 start;
        Vec2 velocity;
        double spin = 0;

        [[nodiscard]] bool turns() const { return kind < Kind::UprightRect; }
        [[nodiscard]] Vec2 position(int frame) const { return start + velocity * frame; }
        [[nodiscard]] double rotation(int frame) const { return spin * (frame + 100); }
        [[nodiscard]] Placement placement(int frame) const
        {
            return {position(frame), {}, 1, rotation(frame), false, false};
        }
    };

    /// The sprites are shared out among the kinds, in their order. With two kinds, each pair has one of each.
    explicit MovingScene(const std::vector<Kind>& kinds)
    {
        constexpr int shapesOfAKind = 32;
        test::RandomShapes random(1);
        double meanSize = 0;
        for (const Kind kind : kinds) {
            for (int i = 0; i < shapesOfAKind; ++i) {
                shapes.push_back(shapeOf(kind, random));
                const Box box = bounds(shapes.back());
                meanSize += (box.width() + box.height()) / (2.0 * shapesOfAKind * kinds.size());
            }
        }
        bodies = std::vector<Body>(shapes.begin(), shapes.end());
        const bool twoTeams = kinds.size() == 2;
        const double side = meanSize * std::sqrt(spriteCount * (twoTeams ? 1.0 : 2.0));
        for (BodyId id = 0; id < spriteCount; ++id) {
            const int team = static_cast<int>(id * kinds.size() / spriteCount);
            Sprite sprite{kinds[team], team * shapesOfAKind + random.whole(0, shapesOfAKind - 1), random.point(0, side),
                          random.point(-3, 3)};
            sprite.spin = sprite.turns() ? random.real(-10, 10) : 0;
            sprites.push_back(sprite);
        }
        for (int frame = 0; frame < frameCount; ++frame) {
            pairs.push_back(nearPairs(frame, twoTeams));
        }
    }

    [[nodiscard]] std::vector<PlacedBody> placedAt(int frame) const
    {
        std::vector<PlacedBody> placed;
        placed.reserve(sprites.size());
        for (const Sprite& sprite : sprites) {
            placed.emplace_back(bodies[sprite.shape], sprite.placement(frame));
        }
        return placed;
    }

    std::vector<Shape> shapes;
    std::vector<Body> bodies;
    std::vector<Sprite> sprites;
    std::vector<std::vector<BodyPair>> pairs; ///< Of each frame, the lower id first.

private:
    static Shape shapeOf(Kind kind, test::RandomShapes& random)
    {
        constexpr double size = 48;
        switch (kind) {
        case Kind::Segment: return Polygon{{random.point(0, size / 3), random.point(size / 2, size)}, true};
        case Kind::Capsule: return random.shape(test::ShapeKind::Capsule, size);
        case Kind::Octagon: return random.convex(8, size);
        case Kind::TurnedRect:
        case Kind::UprightRect: return random.shape(test::ShapeKind::UprightRect, size);
        case Kind::Circle: break;
        }
        return random.shape(test::ShapeKind::Circle, size);
    }

    [[nodiscard]] std::vector<BodyPair> nearPairs(int frame, bool twoTeams) const
    {
        std::vector<std::pair<Box, BodyId>> boxes;
        boxes.reserve(sprites.size());
        for (const PlacedBody& body : placedAt(frame)) {
            boxes.emplace_back(bounds(body), static_cast<BodyId>(boxes.size()));
        }
        std::sort(boxes.begin(), boxes.end(), [](const auto& a, const auto& b) { return a.first.left < b.first.left; });
        std::vector<BodyPair> near;
        for (auto a = boxes.begin(); a != boxes.end(); ++a) {
            for (auto b = a + 1; b != boxes.end() && b->first.left <= a->first.right; ++b) {
                if (meets(a->first, b->first) && (!twoTeams || sprites[a->second].kind != sprites[b->second].kind)) {
                    near.push_back({std::min(a->second, b->second), std::max(a->second, b->second)});
                }
            }
        }
        return near;
    }
};

} // namespace graze::bench
