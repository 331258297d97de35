#include "canvas/canvas_view.h"

#include "canvas/tools/draw_gestures.h"
#include "canvas/tools/shape_maker.h"
#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"

#include <QKeyEvent>

namespace graze::app {
namespace {

/// A walk has more keys, which stand for W, A, S and D.
int letterFor(int key, const Workspace& workspace)
{
    const std::optional<SpriteId> walker = workspace.player().walker();
    if (!walker) {
        return key;
    }
    switch (key) {
    case Qt::Key_Left: return Qt::Key_A;
    case Qt::Key_Right: return Qt::Key_D;
    case Qt::Key_Up: return Qt::Key_W;
    case Qt::Key_Down: return Qt::Key_S;
    case Qt::Key_Space: return workspace.scene().sprites[*walker].motion->jump > 0 ? Qt::Key_W : key;
    default: return key;
    }
}

bool* steeringKey(Keys& keys, int key, const Workspace& workspace)
{
    switch (letterFor(key, workspace)) {
    case Qt::Key_A: return &keys.left;
    case Qt::Key_D: return &keys.right;
    case Qt::Key_W: return &keys.up;
    case Qt::Key_S: return &keys.down;
    default: return nullptr;
    }
}

} // namespace

bool CanvasView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        Keys unused;
        const bool steers = m_workspace.player().isActive() && key.modifiers() == Qt::NoModifier &&
                            steeringKey(unused, key.key(), m_workspace) != nullptr;
        if (steers || (m_gesture && key.key() == Qt::Key_Backspace)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
    return QGraphicsView::event(event);
}

bool CanvasView::steer(const QKeyEvent& event, bool held)
{
    Keys keys = m_workspace.player().keys();
    bool* key = steeringKey(keys, event.key(), m_workspace);
    if (key == nullptr || !m_workspace.player().isActive()) {
        return false;
    }
    if (!event.isAutoRepeat()) {
        *key = held;
        m_workspace.player().setKeys(keys);
    }
    return true;
}

void CanvasView::stepBy(Vec2 direction, Qt::KeyboardModifiers modifiers)
{
    if (m_gesture) {
        return;
    }
    const Vec2 move = direction * (modifiers.testFlag(Qt::ShiftModifier) ? m_workspace.options().gridStep : 1);
    const bool nothing =
        m_workspace.editsColliders() ? m_workspace.bench().picks().parts.empty() : m_workspace.selection().empty();
    if (modifiers.testFlag(Qt::ControlModifier) || nothing || m_workspace.player().isActive()) {
        m_navigator.panBy(QPointF(direction.x, direction.y) * -40);
    } else if (!m_workspace.editsColliders()) {
        nudgeSelection(m_workspace.document(), move);
    } else {
        nudgePicked(m_workspace.bench(), move);
    }
}

bool CanvasView::hasWorkToCancel() const
{
    return m_gesture || m_workspace.player().walker() || m_workspace.tool() != Tool::Select ||
           (m_workspace.editsColliders() && !m_workspace.bench().isCharacter());
}

void CanvasView::escape()
{
    if (m_gesture) {
        m_workspace.document().interrupt();
    } else if (m_workspace.player().walker()) {
        m_workspace.player().stop();
    } else if (m_workspace.tool() != Tool::Select) {
        m_workspace.setTool(Tool::Select);
    } else if (m_workspace.editsColliders()) {
        Workbench& bench = m_workspace.bench();
        if (!bench.picks().vertices.empty()) {
            bench.pick({bench.picks().parts});
        } else if (bench.isAlone() && (!bench.picks().parts.empty() || bench.track())) {
            bench.pick({});
        } else if (!bench.isCharacter()) {
            m_workspace.setEditsColliders(false);
        }
    } else {
        m_workspace.document().select({});
    }
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    if (steer(*event, true)) {
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: stepBy({-1, 0}, event->modifiers()); break;
    case Qt::Key_Right: stepBy({1, 0}, event->modifiers()); break;
    case Qt::Key_Up: stepBy({0, -1}, event->modifiers()); break;
    case Qt::Key_Down: stepBy({0, 1}, event->modifiers()); break;
    case Qt::Key_Escape: escape(); break;
    case Qt::Key_Backspace:
        if (m_gesture) {
            m_gesture->takeBack();
            refresh();
        }
        break;
    case Qt::Key_Space:
        m_spaceHeld = true;
        refresh();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_gesture) {
            drive([](Gesture& gesture) { return gesture.confirm(); });
        } else if (m_workspace.tool() != Tool::Select && m_workspace.tool() != Tool::Ray) {
            ShapeMaker maker(m_workspace);
            const graze::Box around =
                m_workspace.editsColliders() ? frameBounds(m_workspace.bench().sprite()) : camera().visible();
            maker.showDefault({.world = around.center(), .zoom = camera().zoom});
            maker.commit();
        }
        break;
    default: event->ignore();
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    if (!steer(*event, false) && event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        refresh();
    }
}

void CanvasView::focusOutEvent(QFocusEvent* event)
{
    // The releases will go elsewhere, so nothing may stay held.
    m_workspace.player().setKeys({});
    m_spaceHeld = false;
    m_panButton = Qt::NoButton;
    if (!PolygonGesture::serves(m_workspace.tool())) {
        drive([](Gesture&) { return true; });
    }
    QGraphicsView::focusOutEvent(event);
}

} // namespace graze::app
