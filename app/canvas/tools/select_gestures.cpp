#include "canvas/tools/select_gestures.h"

#include "canvas/picking.h"
#include "canvas/tools/clicks.h"
#include "canvas/tools/tile_gesture.h"
#include "document/sprite_edits.h"
#include "document/tidy.h"

#include <QPainter>

namespace graze::app {

MoveGesture::MoveGesture(Workspace& workspace, const Pointer& pointer, const std::vector<SpriteId>& under)
    : m_workspace(workspace), m_start(pointer.world)
{
    Document& document = workspace.document();
    const auto isSelected = [&](SpriteId id) { return document.isSelected(id); };
    const auto selected = std::ranges::find_if(under, isSelected);
    SpriteId clicked = under.front();
    SpriteId grabbed = clicked;
    if (pointer.has(Qt::AltModifier)) {
        clicked = grabbed = nextUnderneath(under, isSelected);
    } else if (selected != under.end() && !pointer.extendsSelection()) {
        // A drag takes what is selected even where another sprite covers it. A click takes the top one.
        grabbed = *selected;
    }

    m_afterClick = selectionAfterClick(document.selection(), clicked, pointer);
    if (!document.isSelected(grabbed)) {
        document.select(m_afterClick);
    }
    if (!workspace.player().isActive()) {
        m_edit.emplace(document);
        m_moved = unlockedSelection(document);
        m_grabbedPosition = document.sprite(grabbed).position;
    }
}

void MoveGesture::move(const Pointer& pointer)
{
    if (!m_edit || !pointer.dragged) {
        return;
    }
    const Vec2 free = pointer.world - m_start;
    const double step = snapStep(m_workspace, pointer);
    Vec2 move = step == 1 ? snapped(free, 1) : snapped(m_grabbedPosition + free, step) - m_grabbedPosition;
    if (pointer.has(Qt::ShiftModifier)) {
        (onOneAxis(free, pointer).x == 0 ? move.x : move.y) = 0;
    }
    m_edit->editSprites(m_moved, [&](Sprite& sprite) { sprite.position = shifted(sprite.position, move); });
}

bool MoveGesture::release(const Pointer& pointer)
{
    if (!pointer.dragged) {
        m_workspace.document().select(m_afterClick);
        if (!pointer.extendsSelection()) {
            editClickedTile(m_workspace);
        }
    } else if (m_edit) {
        m_edit->commit(moveName(m_workspace.document()));
    }
    return true;
}

Text MoveGesture::hint() const
{
    if (!m_edit) {
        return Text::tr("Stop playing (Shift+F5) to move sprites.");
    }
    return m_workspace.options().grid ? Text::tr("Drag to move. Shift: one axis. Ctrl: no snapping. Esc: cancel.")
                                      : Text::tr("Drag to move. Shift: one axis. Ctrl: snap to the grid. Esc: cancel.");
}

BandGesture::BandGesture(Workspace& workspace, const Pointer& pointer) : m_workspace(workspace), m_start(pointer.world)
{
}

void BandGesture::move(const Pointer& pointer)
{
    const auto [left, right] = std::minmax(m_start.x, pointer.world.x);
    const auto [top, bottom] = std::minmax(m_start.y, pointer.world.y);
    m_band = {left, top, right, bottom};
}

bool BandGesture::release(const Pointer& pointer)
{
    Selection ids = pointer.dragged ? spritesWithin(m_workspace.world(), m_band) : Selection();
    if (pointer.extendsSelection()) {
        ids.insert(ids.end(), m_workspace.selection().begin(), m_workspace.selection().end());
    }
    m_workspace.document().select(std::move(ids));
    return true;
}

void BandGesture::paint(QPainter& painter, const Sight& sight, Labels& /*labels*/) const
{
    if (m_band != Box{}) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(sight.theme.selection, sight.hairline()));
        painter.setBrush(withAlpha(sight.theme.selection, 30));
        painter.drawRect(sight.camera.toView(m_band));
    }
}

Text BandGesture::hint() const
{
    return Text::tr("Drag to select. Shift: add to the selection.");
}

} // namespace graze::app
