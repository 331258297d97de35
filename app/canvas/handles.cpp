#include "canvas/handles.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>
#include <graze/experimental/tile_map.h>

#include <QPainter>

#include <set>

namespace graze::app {
namespace {

constexpr double arrowScale = 40;

Vec2 toVec(QPointF point)
{
    return {point.x(), point.y()};
}

QPointF toPoint(Vec2 vector)
{
    return {vector.x, vector.y};
}

QPointF pushedAway(QPointF point, QPointF from, double distance)
{
    return point + toPoint(unitOr(toVec(point - from), {0, -1}) * distance);
}

/// A box in the view, by its center and its half sides.
struct ViewBox {
    QPointF center;
    QPointF across;
    QPointF down;

    ViewBox(const Rect& rect, const QTransform& toView)
    {
        const Vec2 middle{rect.x + rect.width / 2, rect.y + rect.height / 2};
        center = toView.map(toPoint(middle));
        across = toView.map(toPoint(middle + rotated({rect.width / 2, 0}, rect.rotation))) - center;
        down = toView.map(toPoint(middle + rotated({0, rect.height / 2}, rect.rotation))) - center;
    }

    [[nodiscard]] QPointF at(Vec2 side) const { return center + across * side.x + down * side.y; }
};

/// On a small box the handles stand outside, so that the box itself can still be grabbed.
void addResizeHandles(std::vector<Handle>& handles, const ViewBox& box, bool cornersOnly)
{
    const double halfWidth = length(toVec(box.across));
    const double halfHeight = length(toVec(box.down));
    const double standOff = cornersOnly ? 16 : (std::min(halfWidth, halfHeight) < 16 ? 7 : 0);
    for (const Vec2 side : {Vec2{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        const bool cramped = (side.x == 0 && halfWidth < 10) || (side.y == 0 && halfHeight < 10);
        if (!cramped && !(cornersOnly && side.x * side.y == 0)) {
            const Vec2 out = unitOr(toVec(box.across), {}) * side.x + unitOr(toVec(box.down), {}) * side.y;
            handles.push_back({Handle::Kind::Resize, box.at(side) + toPoint(out * standOff), side, 0, box.center});
        }
    }
}

void addTurnHandle(std::vector<Handle>& handles, const ViewBox& box)
{
    const QPointF top = box.at({0, box.down.y() < 0 ? 1.0 : -1.0});
    handles.push_back({.kind = Handle::Kind::Turn, .at = pushedAway(top, box.center, 26), .from = top});
}

Rect rectOf(const Box& box)
{
    return {box.left, box.top, box.width(), box.height()};
}

/// More in view would bury their shape.
constexpr std::size_t mostVertexHandles = 400;

/// Keeps one in each square of the view, and a picked one where there is one.
std::vector<Handle> thinnedOut(std::vector<Handle> handles)
{
    constexpr double side = 24;
    std::stable_partition(handles.begin(), handles.end(), [](const Handle& handle) { return handle.lit; });
    std::set<std::pair<double, double>> taken;
    std::vector<Handle> kept;
    for (const Handle& handle : handles) {
        if (taken.emplace(std::floor(handle.at.x() / side), std::floor(handle.at.y() / side)).second) {
            kept.push_back(handle);
        }
    }
    return kept;
}

void addPolygonHandles(std::vector<Handle>& handles, const Polygon& polygon, const QTransform& toView,
                       const Picks& picks, const QRectF& view)
{
    const int count = static_cast<int>(polygon.points.size());
    const auto vertex = [&](int index) { return toView.map(toPoint(polygon.points[index % count])); };
    std::vector<Handle> vertices;
    for (int i = 0; i < count; ++i) {
        if (view.contains(vertex(i))) {
            vertices.push_back({.kind = Handle::Kind::Vertex, .at = vertex(i), .index = i, .lit = picks.hasVertex(i)});
        }
    }
    const bool isCrowded = vertices.size() > mostVertexHandles;
    for (int i = 0; !isCrowded && i < (polygon.open ? count - 1 : count); ++i) {
        const QPointF middle = (vertex(i) + vertex(i + 1)) / 2;
        if (length(toVec(vertex(i + 1) - vertex(i))) > 30 && view.contains(middle)) {
            handles.push_back({.kind = Handle::Kind::NewVertex, .at = middle, .index = i + 1});
        }
    }
    if (isCrowded) {
        vertices = thinnedOut(std::move(vertices));
    }
    handles.insert(handles.end(), vertices.begin(), vertices.end());
}

std::vector<Handle> colliderHandles(const Workbench& bench, const Camera& camera)
{
    const Sprite sprite = bench.sprite();
    const QTransform toView = camera.transform(sprite.placement());
    std::vector<Handle> handles;
    if (!isMapTile(bench.document().scene(), sprite)) {
        handles.push_back({.kind = Handle::Kind::Pivot, .at = camera.toView(sprite.placement().anchor())});
    }
    const std::optional<Shape> shape = bench.pickedShape();
    if (!shape) {
        return handles;
    }
    const auto add = [&](Handle::Kind kind, Vec2 point, int index = 0) {
        handles.push_back({.kind = kind, .at = toView.map(toPoint(point)), .index = index});
    };
    const ViewBox around(rectOf(bounds(*shape)), toView);
    match(
        *shape,
        [&](const Rect& rect) {
            addResizeHandles(handles, {rect, toView}, false);
            addTurnHandle(handles, {rect, toView});
        },
        [&](const Circle& circle) {
            for (const double angle : {0, 90, 180, 270}) {
                add(Handle::Kind::Radius, circle.center + directionOf(angle) * circle.radius);
            }
        },
        [&](const Capsule& capsule) {
            const Vec2 side = perpendicular(unitOr(capsule.to - capsule.from, {1, 0})) * capsule.radius;
            addTurnHandle(handles, around);
            add(Handle::Kind::Radius, centroid(*shape) + side);
            add(Handle::Kind::Radius, centroid(*shape) - side);
            add(Handle::Kind::End, capsule.from, 0);
            add(Handle::Kind::End, capsule.to, 1);
        },
        [&](const Polygon& polygon) {
            // The vertices of a straight polyline do all that a box could.
            if (const Box box = bounds(*shape); polygon.points.size() > 2 && box.width() > 0 && box.height() > 0) {
                addResizeHandles(handles, around, true);
            }
            addTurnHandle(handles, around);
            addPolygonHandles(handles, polygon, toView, bench.picks(), camera.viewRect());
        });
    return handles;
}

} // namespace

std::vector<Handle> handlesOf(const Workspace& workspace, const Camera& camera, const Box& selectionBounds)
{
    if (workspace.player().isActive() || workspace.tool() != Tool::Select) {
        return {};
    }
    if (workspace.editsColliders()) {
        return colliderHandles(workspace.bench(), camera);
    }
    const Sprite* sprite = workspace.single();
    if (workspace.selection().empty() || (sprite != nullptr && sprite->locked)) {
        return {};
    }
    const Vec2 size = sprite != nullptr ? sprite->asset->frameSize() : Vec2{};
    const ViewBox box = sprite != nullptr ? ViewBox({0, 0, size.x, size.y}, camera.transform(sprite->placement()))
                                          : ViewBox(rectOf(selectionBounds), camera.transform({}));
    std::vector<Handle> handles;
    addResizeHandles(handles, box, false);
    addTurnHandle(handles, box);
    if (sprite != nullptr) {
        const bool moves = sprite->motion->velocity != Vec2{};
        const QPointF at =
            moves ? box.center + arrowOfVelocity(sprite->motion->velocity) : handles.back().at + QPointF(22, 0);
        handles.push_back({.kind = Handle::Kind::Velocity, .at = at, .from = box.center, .lit = moves});
    }
    return handles;
}

QPointF arrowOfVelocity(Vec2 velocity)
{
    return toPoint(unitOr(velocity, {}) * (arrowScale * std::sqrt(length(velocity))));
}

Vec2 velocityOfArrow(QPointF arrow)
{
    return toVec(arrow) * (length(toVec(arrow)) / (arrowScale * arrowScale));
}

void HandleItem::show(const Handle& handle, const Theme& theme)
{
    m_handle = handle;
    m_line = handle.kind == Handle::Kind::Pivot ? theme.ink : theme.selection;
    m_fill = theme.paper;
    setPos(handle.at);
    setVisible(true);
}

Qt::CursorShape HandleItem::cursorShape() const
{
    if (m_handle.kind != Handle::Kind::Resize) {
        return Qt::PointingHandCursor;
    }
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    return shapes[std::lround(angleOf(toVec(m_handle.at - m_handle.from)) / 45 + 4) % 4];
}

Text HandleItem::hint() const
{
    switch (m_handle.kind) {
    case Handle::Kind::Resize: return Text::tr("Drag to resize. Shift: keep the aspect. Alt: from the center.");
    case Handle::Kind::Turn: return Text::tr("Drag to rotate. Shift: steps of 15°.");
    case Handle::Kind::Velocity:
        return Text::tr("Drag to set the velocity. Shift: one axis. Drop it on the center to stop.");
    case Handle::Kind::Pivot: return Text::tr("Drag to move the pivot, which the sprite turns and flips about.");
    case Handle::Kind::Radius: return Text::tr("Drag to set the radius.");
    case Handle::Kind::End: return Text::tr("Drag to move this end.");
    case Handle::Kind::Vertex: return Text::tr("Drag to move the vertex. Shift+click: select more. Delete: remove it.");
    case Handle::Kind::NewVertex: break;
    }
    return Text::tr("Drag to insert a vertex.");
}

void HandleItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(m_line, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(m_handle.lit ? m_line : m_fill);
    switch (m_handle.kind) {
    case Handle::Kind::Resize:
    case Handle::Kind::Radius: painter->drawRoundedRect(QRectF(-3.5, -3.5, 7, 7), 1, 1); break;
    case Handle::Kind::Turn: painter->drawEllipse(QPointF(), 5, 5); break;
    case Handle::Kind::End:
    case Handle::Kind::Vertex: painter->drawEllipse(QPointF(), 4, 4); break;
    case Handle::Kind::NewVertex:
        painter->setPen(QPen(m_fill, 1));
        painter->setBrush(withAlpha(m_line, 170));
        painter->drawEllipse(QPointF(), 3, 3);
        break;
    case Handle::Kind::Velocity:
        painter->rotate(m_handle.lit ? angleOf(toVec(m_handle.at - m_handle.from)) : 0);
        painter->drawPolygon(QPolygonF({{6, 0}, {-5, -5}, {-2, 0}, {-5, 5}}));
        break;
    case Handle::Kind::Pivot:
        painter->drawEllipse(QPointF(), 4, 4);
        painter->drawLine(QPointF(-6.5, 0), QPointF(6.5, 0));
        painter->drawLine(QPointF(0, -6.5), QPointF(0, 6.5));
        break;
    }
}

} // namespace graze::app
