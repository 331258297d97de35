#include "canvas/canvas_view.h"

#include "canvas/bench_painter.h"
#include "canvas/picking.h"
#include "canvas/tools/collider_gesture.h"
#include "canvas/tools/draw_gestures.h"
#include "canvas/tools/part_gestures.h"
#include "canvas/tools/select_gestures.h"
#include "canvas/tools/tile_gesture.h"
#include "canvas/tools/transform_gesture.h"
#include "document/hit_count.h"
#include "document/stepper.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>

#include <QDropEvent>
#include <QMouseEvent>

namespace graze::app {
namespace {

/// With room for the Lab's marks. Of a sprite that dwarfs the other, such as a floor, only the part near that.
Box areaOfPair(Box smaller, Box larger)
{
    const auto sideOf = [](const Box& box) { return std::max(box.width(), box.height()); };
    if (sideOf(larger) < sideOf(smaller)) {
        std::swap(smaller, larger);
    }
    const Vec2 nearest{std::clamp(smaller.center().x, larger.left, larger.right),
                       std::clamp(smaller.center().y, larger.top, larger.bottom)};
    const Box shown = united(smaller, sharedBox(larger, grown(boxAt(nearest), 4 * sideOf(smaller))));
    return grown(shown, 0.4 * sideOf(shown));
}

} // namespace

CanvasView::CanvasView(Workspace& workspace, QWidget* parent)
    : QGraphicsView(parent), m_workspace(workspace), m_scene(workspace, m_navigator.camera(), m_cache)
{
    new HitCount(workspace, this);
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&workspace, &Workspace::changed, this, [this] {
        followBench();
        followLab();
        refresh();
    });
    connect(&workspace, &Workspace::revealRequested, this,
            [this](const graze::Box& area) { m_navigator.reveal(area, 60); });

    connect(&workspace.document(), &Document::interrupted, this, [this] { drive([](Gesture&) { return true; }); });
    connect(&workspace.document(), &Document::wasReset, this, [this] { m_viewBeforeLab.reset(); });
    connect(&m_navigator, &Navigator::moved, this, &CanvasView::refresh);
}

CanvasView::~CanvasView()
{
    m_workspace.disconnect(this);
    m_gesture.reset();
}

void CanvasView::fitAll()
{
    if (m_workspace.bench().isAlone()) {
        m_navigator.fit(stageBounds(*m_workspace.bench().asset()), 32);
    } else {
        m_navigator.fit(sceneBounds(m_workspace.scene()), 8);
    }
}

void CanvasView::followBench()
{
    const Workbench& bench = m_workspace.bench();
    if (!bench.isAlone()) {
        if (const std::optional<Navigator::Bookmark> view = std::exchange(m_sceneView, {})) {
            m_navigator.returnTo(*view);
        }
    } else if (std::exchange(m_visit, bench.visit()) != bench.visit() || !m_sceneView) {
        m_sceneView = m_sceneView.value_or(m_navigator.bookmark());
        fitAll();
    }
}

void CanvasView::followLab()
{
    const Stepper& stepper = m_workspace.stepper();
    const bool isCrowd = infoOf(stepper.algorithm()).subject == AlgorithmInfo::Subject::Crowd;
    const std::optional<bool> before =
        std::exchange(m_labShowsCrowd, m_workspace.showsLab() ? std::optional(isCrowd) : std::nullopt);
    if (before == m_labShowsCrowd || m_gesture || m_workspace.editsColliders()) {
        return;
    }
    if (!m_labShowsCrowd) {
        if (const std::optional<Navigator::Bookmark> view = std::exchange(m_viewBeforeLab, {})) {
            m_navigator.returnTo(*view);
        }
    } else if (isCrowd) {
        fitAll();
    } else {
        fitLabPair();
    }
}

void CanvasView::fitLabPair()
{
    const std::optional<TraceInput> input = m_workspace.stepper().input();
    if (input && infoOf(input->algorithm).subject == AlgorithmInfo::Subject::Pair &&
        !m_workspace.document().scene().settings.lesson) {
        m_viewBeforeLab = m_viewBeforeLab.value_or(m_navigator.bookmark());
        const std::vector<Sprite>& sprites = m_workspace.scene().sprites;
        m_navigator.fit(areaOfPair(frameBounds(sprites[input->pair.a]), frameBounds(sprites[input->pair.b])), 16);
    }
}

void CanvasView::keepWorldInView()
{
    if (const graze::Box world = m_workspace.scene().settings.world.box();
        !m_sceneView && !m_navigator.isFitted() && camera().viewRect().contains(camera().toView(world))) {
        m_navigator.fit(world, camera().zoom);
    }
}

std::optional<Vec2> CanvasView::cursorPoint() const
{
    return m_mouseInside ? std::optional(camera().toWorld(m_mouse)) : std::nullopt;
}

std::optional<Vec2> CanvasView::cursorCoordinates() const
{
    const std::optional<Vec2> point = cursorPoint();
    return point && m_workspace.editsColliders() ? m_workspace.bench().sprite().placement().toFrame(*point) : point;
}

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

void CanvasView::refresh()
{
    m_scene.placeHandles(Theme::of(palette()));
    Qt::CursorShape shape = m_workspace.tool() == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor;
    if (m_panButton != Qt::NoButton || m_spaceHeld) {
        shape = m_panButton != Qt::NoButton ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    } else if (const HandleItem* handle = m_scene.handleAt(m_mouse)) {
        shape = handle->cursorShape();
    }
    if (!m_gesture && shape != viewport()->cursor().shape()) {
        viewport()->setCursor(shape);
    }
    viewport()->update();
    emit pointerChanged();
}

void CanvasView::paintEvent(QPaintEvent* event)
{
    m_scene.beginFrame(camera(), Theme::of(palette()), devicePixelRatioF(), m_gesture.get());
    QGraphicsView::paintEvent(event);
    m_scene.endFrame();
}

void CanvasView::paintPicture(QPainter& painter, const Camera& through, double scale)
{
    m_scene.paintPicture(painter, through, Theme::of(palette()), scale);
}

void CanvasView::resizeEvent(QResizeEvent* event)
{
    m_scene.setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    m_navigator.resize(viewport()->size());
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
