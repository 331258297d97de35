#include "judge/figures.h"
#include "judge/gaps.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/trace.h>

namespace graze::judge {
namespace {

/// A point is a dot, too small to reach across `gap`, in a frame that is large enough to take hold of.
Sprite spriteOf(const Figure& figure, const std::string& name, Color color, double gap)
{
    const Box frame = grown(boxOf(figure), figure.kind == Figure::Kind::Point ? 2 : 0);
    const Vec2 corner{frame.left, frame.top};
    Asset asset{.width = frame.width(), .height = frame.height()};
    switch (figure.kind) {
    case Figure::Kind::Rect: break;
    case Figure::Kind::Circle: asset.colliders = std::vector<Collider>{{CircleCollider()}}; break;
    case Figure::Kind::Point:
        asset.colliders =
            std::vector<Collider>{{CircleCollider{.radius = std::clamp(std::abs(gap) / 2, touchDepth / 10, 0.25)}}};
        break;
    case Figure::Kind::Polygon:
        asset.colliders = std::vector<Collider>{{std::get<Polygon>(translated(Polygon{figure.points}, -corner))}};
        break;
    }
    return {.name = name, .asset = std::move(asset), .position = corner, .color = color};
}

Algorithm algorithmThatShows(const Case& subject)
{
    switch (subject.exercise) {
    case Exercise::CircleCircle: return Algorithm::Circles;
    case Exercise::CircleRect: return Algorithm::CircleRect;
    case Exercise::PointPolygon: return Algorithm::PointInPolygon;
    case Exercise::PolygonPolygon: return Algorithm::Sat;
    case Exercise::RectRect: break;
    }
    // The classic box test cuts fractions off.
    return hasFractions(subject) ? Algorithm::Sat : Algorithm::Box;
}

std::optional<Figure> figureOf(Figure::Kind kind, const Sprite& sprite)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    if (colliders.size() != 1) {
        return std::nullopt;
    }
    const Shape shape = placed(colliders[0].shape(sprite.asset->frameSize()), sprite.placement());
    const auto* rect = std::get_if<Rect>(&shape);
    const auto* circle = std::get_if<Circle>(&shape);
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (kind == Figure::Kind::Point && circle != nullptr) {
        return Figure{kind, {circle->center}, {}};
    }
    if (kind == Figure::Kind::Circle && circle != nullptr) {
        return Figure{kind, {circle->center}, {circle->radius}};
    }
    if (kind == Figure::Kind::Rect && rect != nullptr && snapped(rect->rotation, 90) == rect->rotation) {
        const Box box = bounds(shape);
        return Figure{kind, {{box.left, box.top}}, {box.width(), box.height()}};
    }
    if (kind == Figure::Kind::Polygon && polygon != nullptr && !polygon->open) {
        return Figure{kind, polygon->points, {}};
    }
    return std::nullopt;
}

} // namespace

Scene sceneOf(const Case& subject, const std::string& nameA, const std::string& nameB)
{
    Scene scene;
    scene.sprites = {spriteOf(subject.a, nameA, {120, 190, 160}, gapOf(subject)),
                     spriteOf(subject.b, nameB, {180, 160, 220}, gapOf(subject))};
    const Box room = united(mappedArea(subject), boxOf(subject.b));
    const Vec2 origin{std::floor(room.left), std::floor(room.top)};
    scene.settings.world = {
        .width = std::ceil(room.right) - origin.x, .height = std::ceil(room.bottom) - origin.y, .origin = origin};
    if (subject.a.kind == Figure::Kind::Point) {
        // The dot is drawn over the polygon, and is the one that moves.
        std::swap(scene.sprites[0], scene.sprites[1]);
    }
    scene.settings.lab.pair = {scene.sprites[0].name, scene.sprites[1].name};
    scene.settings.lab.algorithm = graze::infoOf(algorithmThatShows(subject)).id;
    return scene;
}

std::optional<Case> caseOf(Exercise exercise, const Sprite& a, const Sprite& b)
{
    // Up to there a float holds every multiple of the grid.
    constexpr double farthest = 65536;
    const std::optional<Figure> first = figureOf(infoOf(exercise).a, a);
    const std::optional<Figure> second = figureOf(infoOf(exercise).b, b);
    if (!first || !second) {
        return std::nullopt;
    }
    Case subject = withNumbers({exercise, *first, *second}, [](double n) { return snapped(n, 1.0 / 64); });
    if (magnitudeOf(subject) > farthest || !isWellFormed(subject.a, exercise) || !isWellFormed(subject.b, exercise)) {
        return std::nullopt;
    }
    return subject;
}

} // namespace graze::judge
