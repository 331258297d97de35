#include "canvas/tools/tile_gesture.h"

#include "canvas/tools/clicks.h"
#include "drawing/paths.h"

#include <graze/experimental/tile_map.h>

#include <algorithm>

namespace graze::app {

TileGesture::TileGesture(Workspace& workspace, const Pointer& pointer, const std::vector<SpriteId>& under)
    : m_workspace(workspace), m_band(workspace, pointer), m_clicked(under.front())
{
    // Picking reaches a little past a plain shape, and so into the next cell.
    const auto holder = std::ranges::find_if(
        under, [&](SpriteId id) { return contains(frameShape(workspace.scene().sprites[id]), pointer.world); });
    if (holder != under.end()) {
        m_clicked = *holder;
    }
    if (pointer.has(Qt::AltModifier)) {
        m_clicked = nextUnderneath(under, [&](SpriteId id) { return workspace.document().isSelected(id); });
    }
}

bool TileGesture::release(const Pointer& pointer)
{
    if (pointer.dragged) {
        return m_band.release(pointer);
    }
    m_workspace.document().select(selectionAfterClick(m_workspace.selection(), m_clicked, pointer));
    if (!pointer.extendsSelection()) {
        editClickedTile(m_workspace);
    }
    return true;
}

void TileGesture::paint(QPainter& painter, const Sight& sight, Labels& labels) const
{
    m_band.paint(painter, sight, labels);
}

std::unique_ptr<Gesture> gestureOnSprites(Workspace& workspace, const Pointer& pointer,
                                          const std::vector<SpriteId>& under)
{
    const std::vector<MapLayer>& layers = workspace.scene().settings.map->layers;
    const int layer = workspace.scene().sprites[under.front()].mapLayer;
    if (workspace.showsLevel() && !workspace.player().isActive() && layer >= 0 && layer < std::ssize(layers) &&
        layers[layer].kind == MapLayer::Kind::Tiles) {
        return std::make_unique<TileGesture>(workspace, pointer, under);
    }
    return std::make_unique<MoveGesture>(workspace, pointer, under);
}

void editClickedTile(Workspace& workspace)
{
    const Sprite* sprite = workspace.single();
    if (workspace.showsLevel() && !workspace.player().isActive() && sprite != nullptr &&
        isMapTile(workspace.scene(), *sprite) && sprite->asset->frames == 1) {
        workspace.setEditsColliders(true);
    }
}

bool editsMapTile(const Workspace& workspace)
{
    return workspace.showsLevel() && workspace.editsColliders() &&
           isMapTile(workspace.scene(), workspace.bench().sprite());
}

} // namespace graze::app
