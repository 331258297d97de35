#include "canvas/tools/collider_gesture.h"

#include "canvas/tools/box_drag.h"
#include "canvas/tools/clicks.h"
#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "document/tidy.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>

#include <QPainter>

namespace graze::app {

namespace {

Picks picksAfterClick(const Workbench& bench, const Handle& handle, const Pointer& pointer)
{
    Picks picks{bench.picks().parts};
    if (handle.kind == Handle::Kind::Vertex) {
        picks.vertices = selectionAfterClick(bench.picks().vertices, handle.index, pointer);
    }
    return picks;
}

/// A drag of a vertex that is picked already takes the others along.
Draft grab(Workbench& bench, const Handle& handle, const Picks& afterClick)
{
    if (handle.kind != Handle::Kind::Vertex || !bench.picks().hasVertex(handle.index)) {
        bench.pick(afterClick);
    }
    return {*bench.asset(), bench.picks()};
}

} // namespace

ColliderGesture::ColliderGesture(Workspace& workspace, const Pointer& pointer, const HandleItem& handle)
    : m_workspace(workspace), m_handle(handle.handle()), m_hint(handle.hint()),
      m_afterClick(picksAfterClick(workspace.bench(), m_handle, pointer)),
      m_before(grab(workspace.bench(), m_handle, m_afterClick)), m_edit(workspace.document()),
      m_keyed(workspace.bench().keyed()), m_space(workspace.bench().sprite().placement()),
      m_shape(workspace.bench().pickedShape().value_or(Shape())), m_start(m_space.toFrame(pointer.world))
{
}

Shape ColliderGesture::resized(Vec2 side, Vec2 move, const Pointer& pointer) const
{
    const Box box = bounds(m_shape);
    const auto* original = std::get_if<Rect>(&m_shape);
    const Rect rect = original != nullptr ? *original : Rect{box.left, box.top, box.width(), box.height()};
    const BoxResize resize = resizeBox({rect.width, rect.height}, side, rotated(move, -rect.rotation), false, pointer,
                                       frameSnapStep(pointer));
    const Vec2 center = centroid(rect);
    const Vec2 anchor{(resize.anchor.x - 0.5) * rect.width, (resize.anchor.y - 0.5) * rect.height};
    const auto carry = [&](Vec2 offset) {
        return center +
               rotated(anchor + Vec2{(offset.x - anchor.x) * resize.factor.x, (offset.y - anchor.y) * resize.factor.y},
                       rect.rotation);
    };
    // Round shapes have handles for their radius in place of these.
    return match(
        m_shape,
        [&](const Rect&) -> Shape {
            const Vec2 size{rect.width * resize.factor.x, rect.height * resize.factor.y};
            const Vec2 corner = carry({}) - size / 2;
            return Rect{corner.x, corner.y, size.x, size.y, rect.rotation};
        },
        [&](const Circle& circle) -> Shape { return circle; }, [&](const Capsule& capsule) -> Shape { return capsule; },
        [&](const Polygon& polygon) -> Shape {
            Polygon carried = polygon;
            for (Vec2& point : carried.points) {
                point = carry(point - center);
            }
            return carried;
        });
}

Shape ColliderGesture::dragged(Vec2 point, const Pointer& pointer) const
{
    const Handle& handle = m_handle;
    const double step = frameSnapStep(pointer);
    Shape shape = m_shape;
    auto* rect = std::get_if<Rect>(&shape);
    auto* capsule = std::get_if<Capsule>(&shape);
    switch (handle.kind) {
    case Handle::Kind::Resize: return resized(handle.side, point - m_start, pointer);
    case Handle::Kind::Turn: {
        const Vec2 center = centroid(shape);
        const double before =
            rect != nullptr ? rect->rotation : (capsule != nullptr ? angleOf(capsule->to - capsule->from) : 0);
        const double degrees = turnAbout(center, m_start, point, before, pointer);
        if (rect == nullptr) {
            return placed(shape, Placement({}, center, 1, degrees, false, false));
        }
        rect->rotation = normalAngle(before + degrees);
        break;
    }
    case Handle::Kind::Radius: {
        const auto radiusFrom = [&](Vec2 core) { return std::max(snapped(length(point - core), step / 2), step / 2); };
        match(
            shape, [](Rect&) {}, [&](Circle& circle) { circle.radius = radiusFrom(circle.center); },
            [&](Capsule& round) { round.radius = radiusFrom(nearestOnSegment(round.from, round.to, point)); },
            [](Polygon&) {});
        break;
    }
    case Handle::Kind::End: {
        auto& ends = std::get<Capsule>(shape);
        Vec2& end = handle.index == 0 ? ends.from : ends.to;
        end = end + snapped(onOneAxis(point - m_start, pointer), step);
        break;
    }
    case Handle::Kind::Vertex: {
        const Vec2 grabbed = std::get<Polygon>(shape).points[handle.index];
        return movedBy(shape, m_before.picks.vertices, onOneAxis(snapped(point, step) - grabbed, pointer));
    }
    case Handle::Kind::NewVertex: {
        std::vector<Vec2>& points = std::get<Polygon>(shape).points;
        points.insert(points.begin() + handle.index, snapped(point, step));
        break;
    }
    case Handle::Kind::Pivot:
    case Handle::Kind::Velocity: break;
    }
    return shape;
}

void ColliderGesture::move(const Pointer& pointer)
{
    const bool inserts = m_handle.kind == Handle::Kind::NewVertex;
    if (!pointer.dragged && !inserts) {
        return;
    }
    const Vec2 point = m_space.toFrame(pointer.world);
    if (m_handle.kind == Handle::Kind::Pivot) {
        movePivot(m_workspace.bench(), m_edit, m_before.asset, tidied(snapped(point, frameSnapStep(pointer) / 2)));
        return;
    }
    const Shape shape = tidied(dragged(point, pointer));
    m_rejected.reset();
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        if (const std::optional<PolygonFault> fault = faultOf(*polygon)) {
            m_rejected.emplace(*polygon, *fault);
            return;
        }
    }
    Draft draft = m_keyed;
    if (inserts) {
        draft.picks.vertices = {m_handle.index};
    }
    m_workspace.bench().drag(m_edit,
                             reshape(draft, [&](const Shape&) -> const Shape& { return shape; }) ? draft : m_before);
}

bool ColliderGesture::release(const Pointer& pointer)
{
    if (m_rejected) {
        emit m_workspace.message(Text::tr("Not changed: %1").arg(faultText(m_rejected->first, m_rejected->second)));
    } else if (!pointer.dragged && m_handle.kind != Handle::Kind::NewVertex) {
        m_workspace.bench().pick(m_afterClick);
    } else {
        m_edit.commit(m_handle.kind == Handle::Kind::Pivot ? Text::tr("Move Pivot") : Text::tr("Reshape Collider"));
    }
    return true;
}

void ColliderGesture::paint(QPainter& painter, const Sight& sight, Labels& labels) const
{
    if (m_rejected) {
        paintFault(painter, sight, labels, m_space, m_rejected->first, m_rejected->second);
    }
}

Text faultText(const Polygon& polygon, const PolygonFault& fault)
{
    if (polygon.open) {
        return Text::tr("The polyline has no length.");
    }
    return fault.kind == PolygonFault::Kind::NoArea ? Text::tr("The polygon has no area.")
                                                    : Text::tr("The outline crosses itself.");
}

void paintFault(QPainter& painter, const Sight& sight, Labels& labels, const Placement& placement,
                const Polygon& polygon, const PolygonFault& fault)
{
    const QPointF where = sight.camera.toView(placement.toWorld(fault.where));
    QPainterPath path = pathOf(placed(polygon, placement), sight.camera);
    path.addEllipse(where, 9, 9);
    painter.setRenderHint(QPainter::Antialiasing);
    strokeWithHalo(painter, path, QPen(sight.theme.fault, 2), sight.theme.paper);
    labels.keepClear(QRectF(where - QPointF(12, 12), QSizeF(24, 24)));
    labels.add(faultText(polygon, fault), where, sight.theme.fault, Labels::Rank::Main);
}

} // namespace graze::app
