#pragma once

#include "canvas/tools/gesture.h"
#include "document/transaction.h"

namespace graze::app {

/// Turns a drawn shape into a new sprite or, while colliders are edited, into a new collider or point.
class ShapeMaker {
public:
    explicit ShapeMaker(Workspace& workspace);

    /// From the space that shapes are drawn in to the world.
    [[nodiscard]] Placement space() const { return m_owner ? m_owner->placement() : Placement(); }
    [[nodiscard]] Vec2 snappedPoint(const Pointer& pointer) const;

    /// Shows the shape in the scene, in place of the one shown before.
    void show(const Shape& shape);
    /// The current tool's shape, at a useful size.
    void showDefault(const Pointer& pointer);
    void commit();

private:
    /// A first hitbox makes only a blow count as a hit, unless the scene has rules for its layers already.
    void separateHitFromHurt();

    Workspace& m_workspace;
    Transaction m_edit;
    std::optional<Sprite> m_owner; ///< The sprite that gets the collider, as it was.
    Draft m_draft;                 ///< Its asset, with the new part.
    bool m_shown = false;
};

/// The shape of a drawing tool that fills a box.
[[nodiscard]] Shape shapeInBox(Tool tool, const Box& box);

} // namespace graze::app
