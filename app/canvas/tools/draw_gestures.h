#pragma once

#include "canvas/tools/shape_maker.h"

namespace graze::app {

/// Drags out the box that a rectangle, circle or capsule fills, or places a point.
class DrawGesture final : public Gesture {
public:
    DrawGesture(Workspace& workspace, const Pointer& pointer);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    [[nodiscard]] Text hint() const override { return toolHint(m_tool); }

    [[nodiscard]] static Text toolHint(Tool tool);

private:
    ShapeMaker m_maker;
    Tool m_tool;
    Vec2 m_start;
};

/// A polygon or a polyline, a click for each vertex.
class PolygonGesture final : public Gesture {
public:
    PolygonGesture(Workspace& workspace, const Pointer& pointer);

    void move(const Pointer& pointer) override { m_pointer = pointer; }
    bool release(const Pointer& pointer) override;
    bool confirm() override;
    void takeBack() override;
    void paint(QPainter& painter, const Sight& sight, Labels& labels) const override;
    [[nodiscard]] Text hint() const override { return toolHint(m_workspace.tool()); }

    [[nodiscard]] static bool serves(Tool tool) { return tool == Tool::Polygon || tool == Tool::Polyline; }
    [[nodiscard]] static Text toolHint(Tool tool);

private:
    [[nodiscard]] bool isOnFirstPoint() const;

    Workspace& m_workspace;
    ShapeMaker m_maker;
    Polygon m_polygon;
    Pointer m_pointer;
};

} // namespace graze::app
