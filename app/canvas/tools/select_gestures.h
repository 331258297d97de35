#pragma once

#include "canvas/tools/gesture.h"
#include "document/transaction.h"

namespace graze::app {

/// A press on sprites: selects one, and a drag then moves the selection.
class MoveGesture final : public Gesture {
public:
    /// `under` is what `spritesAt` gives, and not empty.
    MoveGesture(Workspace& workspace, const Pointer& pointer, const std::vector<SpriteId>& under);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    [[nodiscard]] Text hint() const override;

private:
    Workspace& m_workspace;
    Vec2 m_start;
    Vec2 m_grabbedPosition;
    Selection m_afterClick; ///< What a release without a drag leaves selected.
    Selection m_moved;
    std::optional<Transaction> m_edit; ///< None while a scene plays.
};

/// A press on nothing: selects what a dragged rectangle reaches.
class BandGesture : public Gesture {
public:
    BandGesture(Workspace& workspace, const Pointer& pointer);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    void paint(QPainter& painter, const Sight& sight, Labels& labels) const override;
    [[nodiscard]] Text hint() const override;

protected:
    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] const Box& band() const { return m_band; }

private:
    Workspace& m_workspace;
    Vec2 m_start;
    Box m_band;
};

} // namespace graze::app
