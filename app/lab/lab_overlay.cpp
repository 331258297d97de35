#include "lab/lab_overlay.h"

#include "canvas/hits_layer.h"
#include "canvas/picking.h"
#include "document/stepper.h"
#include "document/tidy.h"
#include "drawing/paths.h"
#include "drawing/trace_painter.h"

#include <graze/limits.h>

#include <QPainter>

namespace graze::app {
namespace {

using Shot = Stepper::Shot;

Vec2 startOf(const Shot& shot, const Scene& scene)
{
    return shot.sprite ? frameBounds(scene.sprites[*shot.sprite]).center() : shot.from;
}

Vec2 withinLimits(Vec2 point)
{
    return {std::clamp(point.x, -limits::coordinate, limits::coordinate),
            std::clamp(point.y, -limits::coordinate, limits::coordinate)};
}

/// Drags out a ray or a cast, or moves an end of one. Canceled, it puts back the one before.
class ShotGesture final : public Gesture {
public:
    enum class Part { New, Start, Tip };

    ShotGesture(Workspace& workspace, const Shot& shot, Part part, Vec2 grabbed)
        : m_workspace(workspace), m_stepper(workspace.stepper()), m_shot(shot), m_part(part), m_grabbed(grabbed),
          m_before(m_stepper.shot()), m_algorithmBefore(m_stepper.algorithm())
    {
    }

    ~ShotGesture() override
    {
        if (m_moved && m_before) {
            m_stepper.shoot(*m_before, false);
        }
        if (m_moved && m_stepper.algorithm() != m_algorithmBefore) {
            m_stepper.setAlgorithm(m_algorithmBefore);
        }
    }

    void move(const Pointer& pointer) override
    {
        if (!pointer.dragged) {
            return;
        }
        const double step = snapStep(m_workspace, pointer);
        Shot shot = m_shot;
        if (m_part == Part::Start) {
            shot.from = withinLimits(snapped(m_shot.from + pointer.world - m_grabbed, step));
            shot.move = m_shot.from + m_shot.move - shot.from;
        } else {
            shot.move = withinLimits(onOneAxis(snapped(m_shot.move + pointer.world - m_grabbed, step), pointer));
        }
        m_moved = true;
        m_stepper.shoot(shot, m_part == Part::New);
    }

    bool release(const Pointer& /*pointer*/) override
    {
        m_moved = false;
        return true;
    }

    [[nodiscard]] Text hint() const override { return Text::tr("Shift: one axis. Esc: cancel."); }

private:
    Workspace& m_workspace;
    Stepper& m_stepper;
    Shot m_shot;
    Part m_part;
    Vec2 m_grabbed;
    std::optional<Shot> m_before;
    Algorithm m_algorithmBefore;
    bool m_moved = false;
};

} // namespace

std::optional<Vec2> LabOverlay::placeOf(End end) const
{
    const std::optional<Shot> shot = m_workspace.showsLab() ? m_workspace.stepper().shot() : std::nullopt;
    if (!shot || (end == End::Start && shot->sprite)) {
        return std::nullopt;
    }
    return startOf(*shot, m_workspace.scene()) + (end == End::Tip ? shot->move : Vec2());
}

std::optional<LabOverlay::End> LabOverlay::endAt(const Pointer& pointer) const
{
    for (const End end : {End::Tip, End::Start}) {
        if (const std::optional<Vec2> place = placeOf(end);
            place && length(*place - pointer.world) <= 3.5 * pointer.slack()) {
            return end;
        }
    }
    return std::nullopt;
}

void LabOverlay::paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& /*cache*/)
{
    const Stepper& stepper = m_workspace.stepper();
    if (const Trace* trace = stepper.trace()) {
        painter.setOpacity(stepper.isLate() ? lateOpacity : 1);
        paintTrace(painter, sight, *trace, stepper.hits(), labels);
        painter.setOpacity(1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(sight.theme.selection, 1.5));
    painter.setBrush(withAlpha(sight.theme.selection, 40));
    for (const End end : {End::Start, End::Tip}) {
        if (const std::optional<Vec2> place = placeOf(end)) {
            painter.drawEllipse(sight.camera.toView(*place), 9, 9);
        }
    }
}

std::unique_ptr<Gesture> LabOverlay::press(const Pointer& pointer)
{
    using Part = ShotGesture::Part;
    if (const std::optional<End> end = endAt(pointer)) {
        return std::make_unique<ShotGesture>(m_workspace, *m_workspace.stepper().shot(),
                                             end == End::Tip ? Part::Tip : Part::Start, pointer.world);
    }
    if (m_workspace.tool() != Tool::Ray) {
        return nullptr;
    }
    Shot shot{.from = withinLimits(snapped(pointer.world, snapStep(m_workspace, pointer)))};
    if (const std::vector<SpriteId> under = spritesAt(m_workspace.world(), pointer.world, 0, m_cache);
        !under.empty() && !pointer.has(Qt::AltModifier)) {
        shot.sprite = under.front();
    }
    return std::make_unique<ShotGesture>(m_workspace, shot, Part::New, pointer.world);
}

std::optional<Text> LabOverlay::hint(const Pointer& pointer) const
{
    if (endAt(pointer)) {
        return Text::tr("Drag to move this end.");
    }
    if (m_workspace.tool() == Tool::Ray) {
        return Text::tr(
            "Drag out a ray. Start on a sprite to cast that sprite, or with Alt for a ray from inside it. S: select.");
    }
    return m_workspace.showsLab() && m_workspace.tool() == Tool::Select && !m_workspace.player().isActive()
               ? std::optional(Text::tr(
                     "N: next step. B: back. F10: play the steps. L: ray. Drag a sprite, and the algorithm runs again."))
               : std::nullopt;
}

} // namespace graze::app
