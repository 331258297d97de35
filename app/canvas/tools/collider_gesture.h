#pragma once

#include "canvas/handles.h"
#include "canvas/tools/gesture.h"
#include "document/transaction.h"

#include <graze/polygon.h>

namespace graze::app {

/// A drag of one of the picked collider's handles, or of the pivot.
class ColliderGesture final : public Gesture {
public:
    ColliderGesture(Workspace& workspace, const Pointer& pointer, const HandleItem& handle);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    void paint(QPainter& painter, const Sight& sight, Labels& labels) const override;
    [[nodiscard]] Text hint() const override { return m_hint; }

private:
    /// `point` is the pointer in frame coordinates.
    [[nodiscard]] Shape dragged(Vec2 point, const Pointer& pointer) const;
    [[nodiscard]] Shape resized(Vec2 side, Vec2 move, const Pointer& pointer) const;

    Workspace& m_workspace;
    Handle m_handle;
    Text m_hint;
    Picks m_afterClick; ///< What a release without a drag leaves picked.
    Draft m_before;     ///< As it was at the press, like the next four.
    Transaction m_edit;
    Draft m_keyed;
    Placement m_space;
    Shape m_shape;
    Vec2 m_start;
    std::optional<std::pair<Polygon, PolygonFault>> m_rejected;
};

/// Why the polygon cannot be a collider.
[[nodiscard]] Text faultText(const Polygon& polygon, const PolygonFault& fault);
/// Outlines a polygon of the frame and marks where its fault is.
void paintFault(QPainter& painter, const Sight& sight, Labels& labels, const Placement& placement,
                const Polygon& polygon, const PolygonFault& fault);

} // namespace graze::app
