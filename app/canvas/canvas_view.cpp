#include "canvas/canvas_view.h"

#include "canvas/bench_painter.h"
#include "document/hit_count.h"
#include "document/stepper.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>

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

} // namespace graze::app
