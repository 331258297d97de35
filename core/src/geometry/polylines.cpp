#include <graze/experimental/polylines.h>

#include <graze/experimental/basics.h>

namespace graze {

Box frameAround(const Shape& shape)
{
    const Box box = bounds(shape);
    if (!isPolyline(shape)) {
        return box;
    }
    const Vec2 room{box.width() < 1 ? 1.0 : 0.0, box.height() < 1 ? 1.0 : 0.0};
    return {box.left - room.x, box.top - room.y, box.right + room.x, box.bottom + room.y};
}

Polygon openedAt(Polygon polygon, int vertex)
{
    std::rotate(polygon.points.begin(), polygon.points.begin() + vertex + 1, polygon.points.end());
    polygon.open = true;
    return polygon;
}

Polygon closed(Polygon polyline)
{
    if (polyline.points.size() > 1 && polyline.points.back() == polyline.points.front()) {
        polyline.points.pop_back();
    }
    polyline.open = false;
    return polyline;
}

} // namespace graze
