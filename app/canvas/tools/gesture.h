#pragma once

#include "document/workspace.h"
#include "drawing/labels.h"
#include "drawing/sight.h"

namespace graze::app {

struct Pointer {
    Vec2 world;
    QPointF view;
    double zoom = 1;
    Qt::KeyboardModifiers modifiers;
    bool dragged = false; ///< It has left the spot where the button went down.

    [[nodiscard]] bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
    [[nodiscard]] bool extendsSelection() const { return has(Qt::ShiftModifier) || has(Qt::ControlModifier); }
    /// How near counts as on, in world pixels.
    [[nodiscard]] double slack() const { return 3 / zoom; }
};

/// One use of the mouse, from its first press. Destroying a gesture before its end cancels it.
class Gesture {
public:
    Gesture() = default;
    virtual ~Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

    virtual void move(const Pointer& pointer) = 0;
    /// True if that ends the gesture.
    virtual bool release(const Pointer& pointer) = 0;
    /// Enter, a double click or the right button. True if that ends the gesture.
    virtual bool confirm() { return false; }
    /// Backspace.
    virtual void takeBack() {}

    virtual void paint(QPainter& /*painter*/, const Sight& /*sight*/, Labels& /*labels*/) const {}
    [[nodiscard]] virtual Text hint() const = 0;
};

/// The grid's step where it is snapped to, otherwise 1. Ctrl inverts the choice.
[[nodiscard]] inline double snapStep(const Workspace& workspace, const Pointer& pointer)
{
    return workspace.options().grid != pointer.has(Qt::ControlModifier) ? workspace.options().gridStep : 1;
}

/// For points of a frame: whole pixels, or with Ctrl hundredths.
[[nodiscard]] inline double frameSnapStep(const Pointer& pointer)
{
    return pointer.has(Qt::ControlModifier) ? 0.01 : 1;
}

/// With Shift, only the longer part of the move.
[[nodiscard]] inline Vec2 onOneAxis(Vec2 move, const Pointer& pointer)
{
    if (!pointer.has(Qt::ShiftModifier)) {
        return move;
    }
    return std::abs(move.x) >= std::abs(move.y) ? Vec2{move.x, 0} : Vec2{0, move.y};
}

} // namespace graze::app
