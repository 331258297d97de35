#pragma once

#include "lab/subjects.h"

#include <array>

namespace graze {

struct Responder {
    SpriteId sprite = 0;
    Vec2 velocity;
    double inverseMass = 0;
    double restitution = 1;
};

/// The two sides of a response, in their roles. Where only one responds, it is the second.
struct Responders {
    std::array<Responder, 2> sides;
    WholeColliders colliders;
};

[[nodiscard]] Result<Responders> respondersOf(const World& world, const TraceInput& input, Notes& notes);

} // namespace graze
