#include "canvas/tools/shape_maker.h"

#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "document/tidy.h"

namespace graze::app {

ShapeMaker::ShapeMaker(Workspace& workspace) : m_workspace(workspace), m_edit(workspace.document())
{
    if (workspace.editsColliders()) {
        m_owner = workspace.bench().sprite();
        m_draft =
            withNewPart(workspace.bench(), workspace.tool() == Tool::Point ? Part::Kind::Point : Part::Kind::Collider);
    }
}

Vec2 ShapeMaker::snappedPoint(const Pointer& pointer) const
{
    return tidied(
        snapped(space().toFrame(pointer.world), m_owner ? frameSnapStep(pointer) : snapStep(m_workspace, pointer)));
}

void ShapeMaker::show(const Shape& shape)
{
    const Document& document = m_workspace.document();
    if (m_owner) {
        Draft draft = m_draft;
        setShape(draft.asset, draft.picks.parts.front(), tidied(shape));
        m_shown = m_workspace.bench().drag(m_edit, draft) || m_shown;
        return;
    }
    const Sprite fresh = plainSprite(shape, document.scene().sprites.size());
    if (!m_shown) {
        m_shown = addSprites(m_edit, document, {fresh});
        return;
    }
    m_edit.editSprites(document.selection(), [&](Sprite& sprite) {
        sprite.asset = fresh.asset;
        sprite.position = fresh.position;
    });
}

void ShapeMaker::showDefault(const Pointer& pointer)
{
    const Vec2 frame = m_owner ? m_owner->asset->frameSize() : Vec2{};
    const double unit = std::max(1.0, std::round(m_owner ? std::min(frame.x, frame.y) / 12 : 16 / pointer.zoom));
    const Vec2 half = Vec2{m_workspace.tool() == Tool::Circle ? 2.0 : 3.0, 2} * unit;
    const Vec2 center = snappedPoint(pointer);
    show(shapeInBox(m_workspace.tool(), {center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y}));
}

void ShapeMaker::separateHitFromHurt()
{
    SceneSettings settings = m_workspace.scene().settings;
    const bool first = std::ranges::count(m_owner->asset->collidersOrDefault(), "hit", &Collider::layer) == 0;
    if (m_workspace.bench().layer() == "hit" && first && settings.ignore.empty()) {
        settings.ignore = {{"hit", "hit"}, {"hurt", "hurt"}};
        m_edit.setSettings(std::move(settings));
        emit m_workspace.message(
            Text::tr("Hitboxes now ignore each other, and so do hurtboxes. Edit > Collision Layers changes that."));
    }
}

void ShapeMaker::commit()
{
    if (m_shown) {
        if (!m_owner) {
            m_edit.commit(Text::tr("Add %1").arg(m_workspace.single()->name));
        } else if (m_workspace.bench().markFresh(); m_workspace.tool() == Tool::Point) {
            m_edit.commit(Text::tr("Add Point"));
        } else {
            separateHitFromHurt();
            m_edit.commit(Text::tr("Add Collider"));
        }
        m_workspace.setTool(Tool::Select);
    }
}

Shape shapeInBox(Tool tool, const Box& box)
{
    const double radius = std::min(box.width(), box.height()) / 2;
    switch (tool) {
    case Tool::Circle: return Circle{box.center(), radius};
    case Tool::Capsule:
        return Capsule{{box.left + radius, box.top + radius}, {box.right - radius, box.bottom - radius}, radius};
    case Tool::Polygon: return Polygon{{{box.center().x, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
    case Tool::Polyline: return Polygon{{{box.left, box.center().y}, {box.right, box.center().y}}, true};
    case Tool::Point: return Circle{box.center(), 0};
    case Tool::Select:
    case Tool::Ray:
    case Tool::Rect: break;
    }
    return Rect{box.left, box.top, box.width(), box.height()};
}

} // namespace graze::app
