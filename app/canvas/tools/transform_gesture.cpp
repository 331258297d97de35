#include "canvas/tools/transform_gesture.h"

#include "canvas/tools/box_drag.h"
#include "document/sprite_edits.h"
#include "document/tidy.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>

namespace graze::app {
namespace {

Vec2 fractionOf(Vec2 size, Vec2 fraction)
{
    return {size.x * fraction.x, size.y * fraction.y};
}

} // namespace

TransformGesture::TransformGesture(Workspace& workspace, const Pointer& pointer, const HandleItem& handle)
    : m_workspace(workspace), m_edit(workspace.document()), m_handle(handle.handle()), m_hint(handle.hint()),
      m_start(pointer.world), m_ids(unlockedSelection(workspace.document())),
      m_bounds(frameBounds(workspace.scene(), workspace.selection()))
{
    if (workspace.single() != nullptr) {
        m_single = *workspace.single();
    }
}

void TransformGesture::move(const Pointer& pointer)
{
    if (!pointer.dragged) {
        return;
    }
    m_cursor = pointer.view;
    if (m_handle.kind == Handle::Kind::Turn) {
        turn(pointer);
    } else if (m_handle.kind == Handle::Kind::Velocity) {
        aim(pointer);
    } else if (m_single) {
        resizeOne(pointer);
    } else {
        resizeGroup(pointer);
    }
}

void TransformGesture::resizeOne(const Pointer& pointer)
{
    const Placement placement = m_single->placement();
    const Vec2 size = m_single->asset->frameSize();
    const BoxResize resize =
        resizeBox(size * m_single->scale, m_handle.side, placement.turnBack(pointer.world - m_start),
                  !stretchesFreely(*m_single), pointer, snapStep(m_workspace, pointer));
    m_edit.editSprites(m_ids, [&](Sprite& sprite) {
        enlarge(sprite, resize.factor);
        pin(sprite, fractionOf(sprite.asset->frameSize(), resize.anchor),
            placement.toWorld(fractionOf(size, resize.anchor)));
    });
    const Vec2 shown = fractionOf(size * m_single->scale, resize.factor);
    m_reading = QStringLiteral("%1 × %2").arg(snapped(shown.x, 0.1)).arg(snapped(shown.y, 0.1));
}

void TransformGesture::resizeGroup(const Pointer& pointer)
{
    const Vec2 size{m_bounds.width(), m_bounds.height()};
    const BoxResize resize =
        resizeBox(size, m_handle.side, pointer.world - m_start, true, pointer, snapStep(m_workspace, pointer));
    const Vec2 anchor = Vec2{m_bounds.left, m_bounds.top} + fractionOf(size, resize.anchor);
    m_edit.editSprites(m_ids, [&](Sprite& sprite) {
        const Vec2 corner = sprite.placement().toWorld({});
        sprite.scale *= resize.factor.x;
        pin(sprite, {}, anchor + (corner - anchor) * resize.factor.x);
    });
    m_reading = QStringLiteral("%1%").arg(std::round(resize.factor.x * 100));
}

void TransformGesture::turn(const Pointer& pointer)
{
    const Vec2 center = m_single ? m_single->placement().anchor() : m_bounds.center();
    const double before = m_single ? m_single->rotation : 0;
    const double degrees = turnAbout(center, m_start, pointer.world, before, pointer);
    m_edit.editSprites(m_ids, [&](Sprite& sprite) {
        const Placement placement = sprite.placement();
        sprite.rotation = normalAngle(sprite.rotation + degrees);
        pin(sprite, placement.pivot(), center + rotated(placement.anchor() - center, degrees));
    });
    m_reading = QStringLiteral("%1°").arg(normalAngle(before + degrees));
}

void TransformGesture::aim(const Pointer& pointer)
{
    const QPointF arrow = pointer.view - m_handle.from;
    const Vec2 velocity = tidied(snapped(onOneAxis(velocityOfArrow(arrow), pointer), 0.1));
    m_edit.editSprites(m_ids, [&](Sprite& sprite) {
        if (Motion motion = *sprite.motion; motion.velocity != velocity) {
            motion.velocity = velocity;
            sprite.motion = motion;
        }
    });
    m_reading = QStringLiteral("%1, %2").arg(velocity.x).arg(velocity.y);
}

bool TransformGesture::release(const Pointer& /*pointer*/)
{
    const Document& document = m_workspace.document();
    const qsizetype count = std::ssize(m_ids);
    if (m_handle.kind == Handle::Kind::Turn) {
        m_edit.commit(stepName(document, Text::tr("Rotate %1"), Text::tr("Rotate %n sprite(s)", nullptr, count)));
    } else if (m_handle.kind == Handle::Kind::Velocity) {
        m_edit.commit(Text::tr("Change %1").arg(Text::tr("Velocity")));
    } else {
        m_edit.commit(stepName(document, Text::tr("Resize %1"), Text::tr("Resize %n sprite(s)", nullptr, count)));
    }
    return true;
}

void TransformGesture::paint(QPainter& /*painter*/, const Sight& sight, Labels& labels) const
{
    if (!m_reading.isEmpty()) {
        labels.add(m_reading, m_cursor, sight.theme.selection, Labels::Rank::Main);
    }
}

} // namespace graze::app
