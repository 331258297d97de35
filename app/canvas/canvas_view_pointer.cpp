// What the pointer does on the canvas: which gesture a press begins, and the hint that says so.

#include "canvas/canvas_view.h"

#include "canvas/bench_painter.h"
#include "canvas/picking.h"
#include "canvas/tools/collider_gesture.h"
#include "canvas/tools/draw_gestures.h"
#include "canvas/tools/part_gestures.h"
#include "canvas/tools/select_gestures.h"
#include "canvas/tools/tile_gesture.h"
#include "canvas/tools/transform_gesture.h"
#include "document/stepper.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>

#include <QDropEvent>
#include <QMouseEvent>

namespace graze::app {

Text CanvasView::hint() const
{
    if (m_gesture) {
        return m_gesture->hint();
    }
    const bool onHandle = m_mouseInside && m_scene.handleAt(m_mouse) != nullptr;
    for (const StageLayer* layer : m_scene.overlays()) {
        if (const std::optional<Text> hint = onHandle ? std::nullopt : layer->hint(pointer())) {
            return *hint;
        }
    }
    if (m_workspace.tool() != Tool::Select) {
        return PolygonGesture::serves(m_workspace.tool()) ? PolygonGesture::toolHint(m_workspace.tool())
                                                          : DrawGesture::toolHint(m_workspace.tool());
    }
    if (onHandle) {
        return m_scene.handleAt(m_mouse)->hint();
    }
    if (const std::optional<SpriteId> walker = m_workspace.player().walker()) {
        return m_workspace.scene().sprites[*walker].motion->jump > 0
                   ? Text::tr("A, D or arrows: walk. Space: jump. F5: pause. Esc: back to editing.")
                   : Text::tr("W, A, S, D or arrows: walk. F5: pause. Esc: back to editing.");
    }
    if (m_workspace.player().isActive()) {
        return Text::tr("W, A, S, D: steer. 1 to 5: method. F5: play or pause. F6: one tick. Shift+F5: stop.");
    }
    for (const StageLayer* layer : m_scene.stageLayers()) {
        if (const std::optional<Text> hint = m_mouseInside ? layer->hint(pointer()) : std::nullopt) {
            return *hint;
        }
    }
    if (const StageLayer* layer = m_mouseInside ? m_scene.levelLayer() : nullptr) {
        if (const std::optional<Text> hint = layer->hint(pointer())) {
            return *hint;
        }
    }
    if (m_workspace.bench().isCharacter()) {
        return Text::tr("Changing a box makes a key, which holds until the next. Comma, period: frames. F5: loop.");
    }
    if (editsMapTile(m_workspace)) {
        return Text::tr("R, C, Shift+C, P: draw a shape on this tile. Double-click: zoom in. Esc: done.");
    }
    if (m_workspace.editsColliders()) {
        return Text::tr("Drag a collider or its handles. R, C, Shift+C, P: draw a new one. Esc: done.");
    }
    if (m_workspace.showsLevel()) {
        return m_workspace.scene().settings.map
                   ? Text::tr("Click a tile: edit its shapes. F3: next finding. B: drop a box. Space+drag: pan.")
                   : Text::tr(
                         "Double-click a tile: edit its shapes. F3: next finding. B: drop a box. Space+drag: pan.");
    }
    return Text::tr("Drag a sprite across another. Double-click: edit its colliders. Wheel: zoom. Space+drag: pan.");
}

bool CanvasView::viewportEvent(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Leave:
        m_mouseInside = false;
        emit pointerChanged();
        break;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<const QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            m_navigator.zoomTo(camera().zoom * (1 + pinch.value()), pinch.position());
        }
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: {
        auto& drop = static_cast<QDropEvent&>(*event);
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() == QEvent::Drop) {
            setFocus();
            emit dropped(*drop.mimeData(), camera().toWorld(drop.position()));
        }
        return true;
    }
    case QEvent::DragLeave: return true;
    default: break;
    }
    return QGraphicsView::viewportEvent(event);
}

Pointer CanvasView::pointer() const
{
    return {camera().toWorld(m_mouse), m_mouse, camera().zoom, m_modifiers, m_dragged};
}

std::vector<SpriteId> CanvasView::spritesUnderPointer()
{
    return m_workspace.bench().isAlone() ? std::vector<SpriteId>()
                                         : spritesAt(m_workspace.world(), pointer().world, pointer().slack(), m_cache);
}

void CanvasView::track(const QMouseEvent& event)
{
    m_mouse = event.position();
    m_modifiers = event.modifiers();
    m_mouseInside = true;
    m_dragged = m_dragged || (m_mouse - m_pressedAt).manhattanLength() > 3;
}

std::unique_ptr<Gesture> CanvasView::gestureForPress()
{
    const Pointer at = pointer();
    for (StageLayer* layer : m_scene.overlays()) {
        if (std::unique_ptr<Gesture> gesture = layer->press(at)) {
            return gesture;
        }
    }
    if (PolygonGesture::serves(m_workspace.tool())) {
        return std::make_unique<PolygonGesture>(m_workspace, at);
    }
    if (m_workspace.tool() != Tool::Select) {
        return std::make_unique<DrawGesture>(m_workspace, at);
    }
    const HandleItem* handle = m_scene.handleAt(at.view);
    if (StageLayer* layer = handle == nullptr ? m_scene.levelLayer() : nullptr) {
        if (std::unique_ptr<Gesture> gesture = layer->press(at)) {
            return gesture;
        }
    }
    if (m_workspace.editsColliders()) {
        return gestureOnBench(handle);
    }
    if (handle != nullptr) {
        return std::make_unique<TransformGesture>(m_workspace, at, *handle);
    }
    if (const std::vector<SpriteId> under = spritesUnderPointer(); !under.empty()) {
        return gestureOnSprites(m_workspace, at, under);
    }
    return std::make_unique<BandGesture>(m_workspace, at);
}

std::unique_ptr<Gesture> CanvasView::gestureOnBench(const HandleItem* handle)
{
    const Pointer at = pointer();
    Workbench& bench = m_workspace.bench();
    if (handle != nullptr) {
        return std::make_unique<ColliderGesture>(m_workspace, at, *handle);
    }
    if (const std::vector<Part> under = partsAt(bench.sprite(), bench.shownParts(), at.world, at.slack());
        !under.empty()) {
        return std::make_unique<MovePartsGesture>(bench, at, under);
    }
    for (StageLayer* layer : m_scene.stageLayers()) {
        if (std::unique_ptr<Gesture> gesture = layer->press(at)) {
            return gesture;
        }
    }
    if (const std::vector<SpriteId> under = spritesUnderPointer();
        !under.empty() && !m_workspace.document().isSelected(under.front())) {
        if (m_workspace.showsLevel()) {
            bench.close();
            return gestureOnSprites(m_workspace, at, under);
        }
        m_workspace.document().select({under.front()});
        return nullptr;
    }
    return std::make_unique<PartBandGesture>(m_workspace, at);
}

void CanvasView::drive(const std::function<bool(Gesture&)>& call)
{
    // The call may interrupt its own gesture, which must live until it returns.
    if (std::shared_ptr<Gesture> gesture = m_gesture) {
        if (call(*gesture)) {
            m_gesture.reset();
        }
        gesture.reset();
        refresh();
    }
}

void CanvasView::follow()
{
    drive([this](Gesture& gesture) {
        gesture.move(pointer());
        return false;
    });
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    track(*event);
    m_navigator.settle();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panButton = event->button();
    } else if (event->button() == Qt::RightButton) {
        showMenu();
    } else if (event->button() == Qt::LeftButton && !m_gesture) {
        m_pressedAt = m_mouse;
        m_dragged = false;
        m_gesture = gestureForPress();
        follow();
    }
    refresh();
}

void CanvasView::showMenu()
{
    if (m_gesture) {
        drive([this](Gesture& gesture) { return gesture.confirm() || !PolygonGesture::serves(m_workspace.tool()); });
        return;
    }
    if (m_workspace.editsColliders()) {
        Workbench& bench = m_workspace.bench();
        const std::vector<Part> parts = partsAt(bench.sprite(), bench.shownParts(), pointer().world, pointer().slack());
        if (!parts.empty() && std::ranges::none_of(parts, [&](Part part) { return bench.picks().has(part); })) {
            bench.pick({{parts.front()}});
        }
    } else if (const std::vector<SpriteId> under = spritesUnderPointer();
               !under.empty() &&
               std::ranges::none_of(under, [&](SpriteId id) { return m_workspace.document().isSelected(id); })) {
        m_workspace.document().select({under.front()});
    }
    emit menuRequested(viewport()->mapToGlobal(m_mouse.toPoint()));
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF before = m_mouse;
    track(*event);
    if (m_panButton != Qt::NoButton) {
        m_navigator.panBy(m_mouse - before);
    } else if (m_gesture) {
        follow();
    } else if (m_scene.handleAt(before) != m_scene.handleAt(m_mouse)) {
        refresh();
    } else {
        emit pointerChanged();
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->position() != m_mouse) {
        mouseMoveEvent(event);
    }
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
        refresh();
    } else if (event->button() == Qt::LeftButton) {
        drive([this](Gesture& gesture) { return gesture.release(pointer()); });
    }
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    track(*event);
    const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && !m_spaceHeld;
    if (plain && m_gesture) {
        drive([](Gesture& gesture) { return gesture.confirm(); });
        return;
    }
    if (plain && m_workspace.tool() == Tool::Select && editsMapTile(m_workspace)) {
        constexpr double sideToDrawOn = 160;
        if (const graze::Box tile = frameBounds(m_workspace.bench().sprite());
            camera().toView(tile).contains(m_mouse) &&
            std::max(tile.width(), tile.height()) * camera().zoom < sideToDrawOn) {
            m_navigator.reveal(tile, sideToDrawOn);
            return;
        }
    }
    const bool onSprite = !spritesUnderPointer().empty();
    const bool idle = plain && !m_workspace.bench().isAlone() && m_workspace.tool() == Tool::Select &&
                      m_scene.handleAt(m_mouse) == nullptr;
    if (idle && m_workspace.single() != nullptr && onSprite != m_workspace.editsColliders()) {
        m_workspace.setEditsColliders(onSprite);
    } else {
        mousePressEvent(event);
    }
}

} // namespace graze::app
