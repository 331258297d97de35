#pragma once

#include "formats/tiled/model.h"

#include <graze/experimental/cause.h>

/// Between Tiled's objects and a scene's shapes.
namespace graze::tiled {

/// How far a polygon may lie inside the curve that it stands for, in pixels of the world. Two of them still hit
/// where the curves overlap by half a pixel.
inline constexpr double curveTolerance = 0.24;

inline constexpr Cause capsulesApproximated{
    "export-capsules",
    GRAZE_TEXT("Problem", "%1 capsules became polygons, within 0.25 px, because Tiled before 1.12 has no capsules."),
    "%1 capsule became a polygon, within 0.25 px, because Tiled before 1.12 has no capsules."};

/// Why the object cannot be a collider, if it cannot: a sentence for `Progress::note`.
[[nodiscard]] std::optional<Cause> whyNoShape(const Object& object);

/// The shape of an object that has one, turned and in place, and then stretched.
[[nodiscard]] Shape shapeOf(const Object& object, Vec2 stretch = {1, 1});

/// Whether `shape`, which came from `object`, is a polygon that stands for a curve.
[[nodiscard]] bool isApproximation(const Object& object, const Shape& shape);

/// The object that gives `shape` once it is stretched. A capsule becomes a polygon within `tolerance`, because Tiled
/// before 1.12 takes a capsule for a rectangle.
[[nodiscard]] Object objectOf(const Shape& shape, Vec2 stretch, double tolerance);

[[nodiscard]] inline bool hasPoints(const Object& object)
{
    return object.kind == Object::Kind::Polygon || object.kind == Object::Kind::Polyline;
}

/// Among a tile's shapes, a polyline that ends where it starts is a polygon.
[[nodiscard]] Object asTileShape(Object object);
/// Such a polygon as a polyline again.
[[nodiscard]] Object asWritten(Object object);
/// Makes a polyline that would be taken for a polygon run along its first segment once more.
[[nodiscard]] Object keptOpen(Object object);

/// A class names the collision layer.
[[nodiscard]] inline std::string layerOf(const std::string& type)
{
    return type.empty() ? Collider().layer : type;
}

[[nodiscard]] inline std::string classOfLayer(const std::string& layer)
{
    return layer == Collider().layer ? "" : layer;
}

[[nodiscard]] Collider colliderOf(const Shape& shape, const Object& object, Vec2 frameSize);
/// What a collider keeps of a tile's shape: its properties, and its name as one of them.
[[nodiscard]] Kept keptOf(const Object& object);

/// `x,y x,y …`
[[nodiscard]] std::string pointsText(const std::vector<Vec2>& points);
[[nodiscard]] std::string pointsJson(const std::vector<Vec2>& points);

/// Without the noise that turning and stretching leave in the last digits.
[[nodiscard]] Vec2 rounded(Vec2 point);
/// Whether the two differ by no more than that noise.
[[nodiscard]] inline bool isRoundingOf(double a, double b)
{
    return std::abs(a - b) < 1e-8;
}

} // namespace graze::tiled
