#include "canvas/tools/part_gestures.h"

#include "canvas/picking.h"
#include "canvas/tools/clicks.h"
#include "document/part_edits.h"
#include "document/tidy.h"

#include <graze/experimental/basics.h>

namespace graze::app {

MovePartsGesture::MovePartsGesture(Workbench& bench, const Pointer& pointer, const std::vector<Part>& under)
    : m_bench(bench), m_space(bench.sprite().placement()), m_start(m_space.toFrame(pointer.world))
{
    const auto isPicked = [&](Part part) { return bench.picks().has(part); };
    const auto picked = std::ranges::find_if(under, isPicked);
    const Part clicked = pointer.has(Qt::AltModifier) ? nextUnderneath(under, isPicked) : under.front();
    m_afterClick.parts = selectionAfterClick(bench.picks().parts, clicked, pointer);

    // A drag takes what is picked, unless something far smaller lies under the pointer too.
    const auto areaOf = [&](Part part) {
        const Box box = bounds(shapeOf(*bench.asset(), part));
        return box.width() * box.height();
    };
    const bool holdsOn =
        picked != under.end() && pointer.modifiers == Qt::NoModifier && areaOf(*picked) <= 2 * areaOf(clicked);
    bench.pick(holdsOn || bench.picks().has(clicked) ? Picks{bench.picks().parts} : m_afterClick);
    m_edit.emplace(bench.document());
    m_before = {*bench.asset(), bench.picks()};
    m_keyed = bench.keyed();
}

void MovePartsGesture::move(const Pointer& pointer)
{
    if (m_edit && pointer.dragged) {
        const Vec2 by = snapped(onOneAxis(m_space.toFrame(pointer.world) - m_start, pointer), frameSnapStep(pointer));
        Draft draft = m_keyed;
        const bool moved = reshape(draft, [&](Shape shape) { return movedBy(std::move(shape), {}, by); });
        m_bench.drag(*m_edit, moved ? draft : m_before);
    }
}

bool MovePartsGesture::release(const Pointer& pointer)
{
    if (m_edit && pointer.dragged) {
        m_edit->commit(m_before.picks.parts.front().kind == Part::Kind::Point ? Text::tr("Move Point")
                                                                              : Text::tr("Move Collider"));
    } else {
        m_edit.reset();
        m_bench.pick(m_afterClick);
    }
    return true;
}

Text MovePartsGesture::hint() const
{
    return Text::tr("Drag to move. Shift: one axis. Ctrl: fractions of a pixel. Esc: cancel.");
}

bool PartBandGesture::release(const Pointer& pointer)
{
    Workbench& bench = workspace().bench();
    const Sprite sprite = bench.sprite();
    Picks picks = pointer.extendsSelection() ? bench.picks() : Picks();
    const std::size_t earlier = picks.vertices.size();
    const std::optional<Shape> shape = bench.pickedShape();
    if (const auto* polygon = shape && pointer.dragged ? std::get_if<Polygon>(&*shape) : nullptr) {
        for (int vertex = 0; vertex < std::ssize(polygon->points); ++vertex) {
            if (meets(band(), boxAt(sprite.placement().toWorld(polygon->points[vertex])))) {
                picks.vertices.push_back(vertex);
            }
        }
        // All of them means the polygon, and whatever else is there.
        picks.vertices.resize(picks.vertices.size() - earlier == polygon->points.size() ? 0 : picks.vertices.size());
    }
    if (!picks.vertices.empty()) {
        picks.parts = bench.picks().parts;
    } else if (pointer.dragged) {
        std::ranges::copy(partsWithin(sprite, bench.shownParts(), band()), std::back_inserter(picks.parts));
    }
    bench.pick(std::move(picks));
    return true;
}

} // namespace graze::app
