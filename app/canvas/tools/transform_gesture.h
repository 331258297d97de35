#pragma once

#include "canvas/handles.h"
#include "canvas/tools/gesture.h"
#include "document/transaction.h"

namespace graze::app {

/// A drag of one of the selection's handles: resizes, turns, or sets the velocity.
class TransformGesture final : public Gesture {
public:
    TransformGesture(Workspace& workspace, const Pointer& pointer, const HandleItem& handle);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    void paint(QPainter& painter, const Sight& sight, Labels& labels) const override;
    [[nodiscard]] Text hint() const override { return m_hint; }

private:
    void resizeOne(const Pointer& pointer);
    void resizeGroup(const Pointer& pointer);
    void turn(const Pointer& pointer);
    void aim(const Pointer& pointer);

    Workspace& m_workspace;
    Transaction m_edit;
    Handle m_handle;
    Text m_hint;
    Vec2 m_start;
    Selection m_ids;
    std::optional<Sprite> m_single; ///< As it was at the press, if only one is selected.
    Box m_bounds;
    QString m_reading;
    QPointF m_cursor;
};

} // namespace graze::app
