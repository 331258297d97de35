#pragma once

#include "canvas/tools/select_gestures.h"

#include <memory>
#include <vector>

namespace graze::app {

/// A press on a cell of a level's map, whose place is the map's to say. A click edits the tile's shapes, and a drag
/// selects.
class TileGesture final : public Gesture {
public:
    /// `under` are the sprites under the pointer, topmost first.
    TileGesture(Workspace& workspace, const Pointer& pointer, const std::vector<SpriteId>& under);

    void move(const Pointer& pointer) override { m_band.move(pointer); }
    bool release(const Pointer& pointer) override;
    void paint(QPainter& painter, const Sight& sight, Labels& labels) const override;
    [[nodiscard]] Text hint() const override { return m_band.hint(); }

private:
    Workspace& m_workspace;
    BandGesture m_band;
    SpriteId m_clicked;
};

/// A `TileGesture` where the topmost of `under` is such a cell, and otherwise a `MoveGesture`.
[[nodiscard]] std::unique_ptr<Gesture> gestureOnSprites(Workspace& workspace, const Pointer& pointer,
                                                        const std::vector<SpriteId>& under);

/// Opens the workbench where the one selected sprite is a tile of a level's map. An animated tile, which the bench
/// would show alone, waits to be asked.
void editClickedTile(Workspace& workspace);

/// Whether the workbench has a tile in its place on a level's map.
[[nodiscard]] bool editsMapTile(const Workspace& workspace);

} // namespace graze::app
