#pragma once

#include "canvas/handles.h"
#include "canvas/tools/gesture.h"
#include "document/transaction.h"

#include <graze/polygon.h>

namespace graze::app {

/// A drag of the focused collider, of one of its handles, or of the pivot.
class ColliderGesture final : public Gesture {
public:
    /// Without a handle, the whole collider moves.
    ColliderGesture(Workspace& workspace, const Pointer& pointer, const HandleItem* handle);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    void paint(QPainter& painter, const Sight& sight, Labels& labels) const override;
    [[nodiscard]] Text hint() const override { return m_hint; }

private:
    /// `point` is the pointer in frame coordinates.
    [[nodiscard]] Shape dragged(const Handle& handle, Vec2 point, const Pointer& pointer) const;
    [[nodiscard]] Shape resized(Vec2 side, Vec2 move, const Pointer& pointer) const;

    Workspace& m_workspace;
    Transaction m_edit;
    std::optional<Handle> m_handle;
    Text m_hint;
    SpriteId m_id;
    Sprite m_sprite; ///< As it was at the press, like the next two.
    Shape m_shape;
    Vec2 m_start;
    std::optional<std::pair<Polygon, PolygonFault>> m_rejected;
};

/// Why the polygon cannot be a collider.
[[nodiscard]] Text faultText(const PolygonFault& fault);
/// Outlines a polygon of the frame and marks where its fault is.
void paintFault(QPainter& painter, const Sight& sight, Labels& labels, const Placement& placement,
                const Polygon& polygon, const PolygonFault& fault);

} // namespace graze::app
