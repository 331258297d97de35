#pragma once

#include "drawing/camera.h"

#include <QPainterPath>
#include <QPen>

#include <span>

class QPainter;

/// The core's shapes as Qt paths in view coordinates, and the strokes that all layers share.
namespace graze::app {

/// A polyline's is open, and must not be filled.
[[nodiscard]] QPainterPath pathOf(const Shape& shape, const Camera& camera);
/// A closed loop, grown by a radius. It must be convex and clockwise on screen, unless the radius is 0.
[[nodiscard]] QPainterPath pathOfGrown(std::span<const Vec2> core, double radius, const Camera& camera);
/// For filling.
[[nodiscard]] QPainterPath pathOf(const Region& region, const Camera& camera);
/// For stroking. Seams are left out.
[[nodiscard]] QPainterPath outlineOf(std::span<const Edge> edges, const Camera& camera);
[[nodiscard]] QPainterPath linePath(QPointF from, QPointF to);

/// The sprite's frame where it lands in the world.
[[nodiscard]] Shape frameShape(const Sprite& sprite);
[[nodiscard]] Box frameBounds(const Sprite& sprite);
/// Of at least one sprite.
[[nodiscard]] Box frameBounds(const Scene& scene, std::span<const SpriteId> ids);
/// Bounds of the world's rectangle and of every sprite's frame.
[[nodiscard]] Box sceneBounds(const Scene& scene);

/// Strokes the path over a wider, soft line of `halo`.
void strokeWithHalo(QPainter& painter, const QPainterPath& path, const QPen& pen, const QColor& halo);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, const QColor& halo);
void drawDot(QPainter& painter, QPointF at, const QColor& color, const QColor& halo);

} // namespace graze::app
